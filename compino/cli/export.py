"""`compino export`"""

from __future__ import annotations

from argparse import Namespace

from compino.language import Text, say

from .parser import Parser

HELP = Text("write a folder for each pupil of a class, with her notebooks and her feedback")


def add_arguments(parser: Parser) -> None:
    parser.add_path("folder", say("CLASS"), say("the class's folder"))
    parser.add_out(say("DIR"), say("where the pupils' folders go"))
    parser.add_list("--only", "ID", say("only these pupils"))


def run(args: Namespace) -> None:
    from compino.school import SchoolClass

    with SchoolClass(args.folder) as school:
        folders = school.export(args.out, args.only)
    print(say("A folder for each pupil ({n}) is in {folder}.", n=len(folders), folder=args.out))
