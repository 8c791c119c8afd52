"""`compino assign`"""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from compino.errors import CompinoError
from compino.language import Text, say

from .parser import SEVERAL, Parser
from .progress_bar import progress_bar

if TYPE_CHECKING:
    from compino.classroom.handout_files import Handouts
    from compino.classroom.roster import ClassList

HELP = Text("write a notebook of exercises for each student")


def add_arguments(parser: Parser) -> None:
    _add_who(parser)
    _add_what(parser)
    parser.add_argument("--title", default="", metavar=say("TEXT"), help=say("the handouts' title"))
    parser.add_argument(
        "--install-from",
        metavar="URL",
        help=say("where Colab gets Compinó: a git or wheel address (default: the wheel beside the handouts)"),
    )
    parser.add_argument(
        "--code",
        default="",
        metavar="compino-…",
        help=say("make a lost folder again, from the code at the top of a handout"),
    )
    parser.add_out(say("DIR"), say("the folder for the handouts"))


def _add_who(parser: Parser) -> None:
    parser.add_path(
        "rosters",
        say("ROSTER"),
        say("the class list, or one for each class: a spreadsheet, CSV or a name a line"),
        nargs="+",
    )
    classes = parser.add_mutually_exclusive_group()
    classes.add_argument(
        "--class",
        dest="classes",
        **SEVERAL,
        metavar=say("CLASS"),
        help=say("these classes of a list that has several"),
    )
    classes.add_argument(
        "--all-classes",
        action="store_true",
        help=say("every class of the list, each in its folder"),
    )
    parser.add_list("--only", "ID", say("only these students, by id or full name"))


def _add_what(parser: Parser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--lesson", nargs="+", type=int, metavar="N", help=say("the exercises of these lessons")
    )
    what.add_argument("--exercises", **SEVERAL, metavar="ID", help=say("exercises by id, such as or_end"))
    parser.add_path(
        "--own",
        say("FILE"),
        say("your own exercises: files saved from the teacher's page, or Python files"),
        **SEVERAL,
    )
    parser.add_argument("--starred", action="store_true", help=say("only the lesson's ★ path"))
    drawn = parser.add_mutually_exclusive_group()
    drawn.add_argument(
        "--fresh",
        action="store_true",
        help=say("exercises that the lesson does not hold, drawn for each student"),
    )
    drawn.add_argument(
        "--exam",
        action="store_true",
        help=say("a test of one period, drawn for each student, and also as PDF"),
    )
    parser.add_argument(
        "--versions", type=int, metavar="N", help=say("how many different papers a test has (default: 4)")
    )
    parser.add_argument(
        "--link",
        default="",
        metavar="SITE",
        help=say("also write link.txt, for homework that is done on this published site"),
    )
    parser.add_path(
        "--make-up", say("DIR"), say("a second try, with new draws, at the assignment in this folder")
    )


def run(args: Namespace) -> None:
    from compino.classroom.handouts import assign, assign_classes
    from compino.classroom.request import Request

    options = {name: getattr(args, name) for name in Request.__dataclass_fields__}
    with progress_bar(say("Writing")) as show:
        if len(args.rosters) > 1 or len(args.classes) > 1 or args.all_classes:
            made = assign_classes(_classes(args), args.out, on_progress=show, **options)
        else:
            name = "".join(args.classes)
            made = [assign(args.rosters[0], args.out, class_name=name, on_progress=show, **options)]
    print(*(handouts.summary + _grid_for_marks(handouts) for handouts in made), sep="\n\n")


def _grid_for_marks(made: Handouts) -> str:
    """A test on paper gets results with no marks yet, to type them into."""
    from compino.classroom import grade
    from compino.classroom.marks.grades_csv import GRADES

    if not made.key or not made.assignment.versions:
        return ""
    folder = made.key.parent / say("marks")
    grade(None, made.folder, folder)
    return "\n" + say(
        'Type the marks of the papers into {grid}, then run: compino grade --out "{folder}"',
        grid=folder / GRADES,
        folder=folder,
    )


def _classes(args: Namespace) -> list[ClassList]:
    from compino.classroom.roster import read_class, read_classes

    if args.all_classes:
        return [each for path in args.rosters for each in read_classes(path)]
    if args.classes and len(args.rosters) > 1:
        raise CompinoError(say("--class picks from one list: give only one."))
    return [read_class(path, name) for path in args.rosters for name in args.classes or [""]]
