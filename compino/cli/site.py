"""`compino site`: the course as a static site, and a server for it."""

from __future__ import annotations

import argparse
from pathlib import Path

from compino.files.paths import typed_path
from compino.hosting.ports import WHOLE_NETWORK, announce
from compino.language import Text, say

from .parser import add_server_options

HELP = Text("Builds the course as a static site that runs in the browser, with no internet.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=typed_path,
        default="compino-site",
        metavar=say("DIR"),
        help=say("the site's folder (default: %(default)s)"),
    )
    parser.add_argument(
        "--pyodide",
        type=typed_path,
        metavar=say("FILE"),
        help=say("a Pyodide that you downloaded (archive or folder)"),
    )
    parser.add_argument("--serve", action="store_true", help=say("then serve it to this network"))
    add_server_options(parser, host=WHOLE_NETWORK)


def run(args: argparse.Namespace) -> None:
    from compino.hosting.server import serve, site_app
    from compino.hosting.site import keep_port, port_for

    if args.serve:
        port_for(args.out, args.host, args.port)  # a wrong one is refused before the wait
    size = build(args.out, args.pyodide)
    print(say("The site is in {out} ({size} MB).", out=args.out, size=round(size / 1e6)))
    if args.serve:
        port = port_for(args.out, args.host, args.port)
        keep_port(args.out, port)
        serve(site_app(args.out), args.host, port, lambda: announce(args.host, port, args.browser))


def class_site() -> Path:
    """The one copy that serves every class, in the cache."""
    from compino.files.locking import one_at_a_time
    from compino.hosting.downloads import cached

    folder = cached("class-site", __file__, lambda _folder: None)
    with one_at_a_time(folder / "building.lock"):
        build(folder / "site")
    return folder / "site"


def build(out: Path, pyodide: Path | None = None) -> int:
    """Build the site, unless it is up to date. Returns its size in bytes."""
    from compino.hosting.pages import Widgets
    from compino.hosting.site import build_site, size_of
    from compino_widgets.contents import Contents, describe_course
    from compino_widgets.extension.words import words

    widgets = Widgets(str(Contents._esm), str(Contents._css), describe_course, words)
    build_site(out, widgets, pyodide)
    return size_of(out)
