"""`compino` with no sub-command: the course in JupyterLab."""

from __future__ import annotations

import argparse
import signal
import sys

from compino.hosting.course import all_notebooks, contents, copy_notebooks
from compino.hosting.jupyterlab import open_jupyterlab
from compino.hosting.ports import THIS_MACHINE, WHOLE_NETWORK, choose_port
from compino.language import Text, get_language, say

from .parser import Parser, add_server_options
from .teacher import USUAL_FOLDER, hide_old_desk, open_desk

HELP = Text(
    "Copies the lessons to a working folder and opens them in JupyterLab. Your work is never replaced."
)


def add_arguments(parser: Parser) -> None:
    parser.add_path(
        "--dir", say("DIR"), say("the working folder (default: %(default)s)"), default=USUAL_FOLDER
    )
    parser.add_argument("--teacher", action="store_true", help=say("open the teacher's desk"))
    parser.add_argument(
        "--host",
        default=WHOLE_NETWORK,
        metavar="IP",
        help=say("with --teacher, where pupils reach a started class (default: the whole network)"),
    )
    add_server_options(parser)
    parser.add_argument("--copy-only", action="store_true", help=say("copy the lessons and stop"))


def run(args: argparse.Namespace) -> None:
    language = get_language()
    folder = args.dir.resolve()
    if args.teacher and not args.copy_only:
        open_desk(folder, args)
        return
    hide_old_desk(folder)
    copy_notebooks(all_notebooks(language), folder / language)
    print(say("Your lessons are in {folder}", folder=folder / language))
    if args.copy_only:
        return
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        # Closing the terminal then stops the kernels properly.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    port = choose_port(THIS_MACHINE, args.port, usual=8888)
    print(
        say(
            "Starting JupyterLab. If no page opens, copy the address below into a browser. "
            "To stop: Ctrl+C twice."
        )
    )
    open_jupyterlab(folder, f"{language}/{contents(language).name}", port, args.browser)
