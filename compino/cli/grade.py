"""`compino grade`"""

from __future__ import annotations

import faulthandler
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from compino.errors import CompinoError
from compino.language import Text, say

from .parser import Parser, add_class_option
from .progress_bar import progress_bar

HELP = Text("grade a folder or a zip: grades, feedback and a class report")
_EXITED = Text("An exercise of your own called `exit()`, so nothing was graded. Take that out of its file.")
_CHANGES = {
    "annul": Text("exercises whose point everyone gets"),
    "excuse": Text("students excused from this assignment"),
    "keep": Text("students whose typed mark stands, though their work came after it"),
}
_FOR_A_FOLDER = ("submissions", "assignment", "lesson", "roster", "starred", "accept", "worksheet", *_CHANGES)


def add_arguments(parser: Parser) -> None:
    parser.add_path(
        "submissions",
        say("SUBMISSIONS"),
        say("a folder, a notebook, an LMS's zip or a text of replies; without it, only your changes apply"),
        nargs="?",
    )
    parser.add_out(say("DIR"), say("the folder for the results, or a class's folder"))
    parser.add_path("--assignment", say("DIR"), say("the folder that `compino assign` wrote"))
    parser.add_argument(
        "--lesson", type=int, metavar="N", help=say("grade the lesson's own notebook, with --roster")
    )
    parser.add_path("--roster", say("FILE"), say("the class list: CSV, xlsx or a name a line"))
    add_class_option(parser)
    parser.add_argument("--starred", action="store_true", help=say("only the lesson's ★ path"))
    for name, what in _CHANGES.items():
        parser.add_list(f"--{name}", "ID", what())
    parser.add_list(
        "--accept", say("KEY"), say("replies that wait, by the key in brackets; KEY=ID says whose")
    )
    parser.add_path("--worksheet", "CSV", say("Moodle's grading worksheet, to fill in"))
    parser.add_argument(
        "--workers", type=int, metavar="N", help=say("notebooks at a time (default: one a core)")
    )


def run(args: Namespace) -> None:
    from compino.classroom.head_start import head_start

    with _never_silent():
        head_start()
        from compino.school import holds_a_class

        (_grade_a_class if holds_a_class(args.out) else _grade_into_a_folder)(args)


@contextmanager
def _never_silent() -> Iterator[None]:
    """Left to itself, Python says nothing of a crash, of a request to end, or of `exit()`."""
    if sys.__stderr__ and not faulthandler.is_enabled():
        faulthandler.enable(sys.__stderr__)
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except SystemExit:
        raise CompinoError(_EXITED()) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def _grade_into_a_folder(args: Namespace) -> None:
    from compino.classroom import grade
    from compino.classroom.replies import REPLIES

    given = {name: getattr(args, name) for name in (*_FOR_A_FOLDER, "class_name", "out", "workers")}
    with progress_bar(say("Grading")) as show:
        results = grade(**given, on_progress=show)
    print(results.summary)
    if any(each.batch == REPLIES for each in results.ledger.refusals):
        print(
            say("To count a reply that waits, grade again with --accept KEY, or KEY=ID to say whose it is.")
        )


def _grade_a_class(args: Namespace) -> None:
    from compino.school import SchoolClass

    if any(getattr(args, name) for name in _FOR_A_FOLDER):
        raise CompinoError(
            say(
                "{folder} is a class, so give only --out. Add files and change marks on the teacher's page.",
                folder=args.out,
            )
        )
    with SchoolClass(args.out) as school, progress_bar(say("Grading")) as show:
        graded = school.marks.grade(workers=args.workers, on_progress=show)
    summaries = [f"{results.ledger.title}\n{results.summary}" for results in graded]
    print("\n\n".join(summaries) or say("Nobody has worked on it yet."))
