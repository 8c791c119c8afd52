"""`compino gradebook`"""

from __future__ import annotations

from argparse import Namespace

from compino.language import Text, say

from .parser import Parser

HELP = Text("join a term's results into one sheet, and see what to teach again")


def add_arguments(parser: Parser) -> None:
    parser.add_path(
        "results",
        say("RESULTS"),
        say("the folders that `compino grade` wrote, or classes' folders"),
        nargs="+",
    )
    parser.add_out(say("FILE"), say("an .xlsx, with a tab a class, or a .csv"))
    parser.add_list("--weights", say("W"), say("a weight for each folder (default: all 1)"))
    parser.add_argument("--scale", default="10", metavar="N", help=say("the top mark (default: 10)"))


def run(args: Namespace) -> None:
    from compino.classroom import gradebook
    from compino.school import SchoolClass, holds_a_class

    for folder in filter(holds_a_class, args.results):
        with SchoolClass(folder) as school:
            school.marks.bring_up_to_date()
    print(gradebook(args.results, args.out, weights=args.weights, scale=args.scale).summary)
