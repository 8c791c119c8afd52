"""`compino print`: the cards, the rules, the paper activities and the teacher's guide as PDF."""

from __future__ import annotations

import argparse

from compino.language import Text, say

from .parser import Parser

NAME = "print"
HELP = Text(
    "Makes A4 PDFs: the cards, the rules, the paper activities with their keys, and the teacher's guide."
)


def add_arguments(parser: Parser) -> None:
    parser.add_out(say("DIR"), say("the folder for the PDFs; no file is replaced"))
    parser.add_argument(
        "--lesson", type=int, metavar="N", help=say("activity, key and guide of this lesson only")
    )
    parser.add_path("--deck", say("FILE"), say("make the cards from this deck file"))


def run(args: argparse.Namespace) -> None:
    from compino.printing.kit import make_pdfs

    paths = make_pdfs(args.out, deck=args.deck, number=args.lesson)
    print(say("Ready to print:"), *paths.values(), sep="\n  ")
