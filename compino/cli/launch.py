"""`compino` with no sub-command: the course in JupyterLab."""

from __future__ import annotations

import argparse
import signal
import sys
import webbrowser

from compino.hosting.course import all_notebooks, contents, copy_notebooks
from compino.hosting.jupyterlab import open_jupyterlab, running_address
from compino.hosting.ports import THIS_MACHINE, choose_port
from compino.language import Text, get_language, say

from .parser import add_server_options, typed_path

HELP = Text(
    "Copies the lessons to a working folder and opens them in JupyterLab. Your work is never replaced."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dir",
        type=typed_path,
        default="~/compino-notebooks",
        metavar=say("DIR"),
        help=say("the working folder (default: %(default)s)"),
    )
    parser.add_argument("--teacher", action="store_true", help=say("open the teacher's desk"))
    add_server_options(parser)
    parser.add_argument("--copy-only", action="store_true", help=say("copy the lessons and stop"))


def run(args: argparse.Namespace) -> None:
    language = get_language()
    folder = args.dir.resolve()
    copy_notebooks(all_notebooks(language), folder / language)
    print(say("Your lessons are in {folder}", folder=folder / language))
    if args.copy_only:
        return
    desk = next(notebook for notebook in all_notebooks(language) if notebook.is_teachers)
    first = f"{language}/{(desk if args.teacher else contents(language)).name}"
    # Her class may be running in it.
    if args.teacher and (address := running_address(folder, first)):
        print(say("Open {address}", address=address))
        if args.browser:
            webbrowser.open(address)
        return
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        # Closing the terminal then stops the kernels properly, and a class with them.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    port = choose_port(THIS_MACHINE, args.port, usual=8888)
    print(
        say(
            "Starting JupyterLab. If no page opens, copy the address below into a browser. "
            "To stop: Ctrl+C twice."
        )
    )
    open_jupyterlab(folder, first, port, args.browser)
