"""A game's tiles as cards to print, invented ones included."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from html import escape
from os import PathLike
from pathlib import Path

from compino.drawing import spoken, tile_svg
from compino.drawing.svg import image
from compino.engine.deck import COMPINO_DECK
from compino.engine.rules import Rules
from compino.engine.tiles import TileLike
from compino.files.writing import write_beside
from compino.language import language_tag, say

from .base import SILENCE, State, Widget
from .table.controls import picture
from .table.recipe import rules_recipe

# The PDF library does not run in a browser's Python, so there the cards are a page that the browser prints.
SUFFIX = ".html" if sys.platform == "emscripten" else ".pdf"
_PAGE = """<!doctype html><html lang="{tag}"><meta charset="utf-8"><title>Compinó</title>
<style>@page {{ size: A4; margin: 12mm }} main {{ display: grid; grid-template-columns: repeat(3, 57mm) }}
img {{ width: 55mm; padding: 1mm; outline: 0.1mm dashed gray; break-inside: avoid }}
pre {{ white-space: pre-wrap; break-inside: avoid }}</style>
<main>{cards}</main><pre>{rules}</pre><script>onload = () => print()</script></html>"""


class Cards(Widget):
    """Cards to cut out, for a `Rules` or a list of tiles. Your own faces and rules get a last page."""

    files = ("link.js", "cards.js", "cards.css")

    def __init__(self, rules: Rules | Iterable[TileLike] | None = None) -> None:
        if not isinstance(rules, Rules):
            rules = Rules() if rules is None else Rules(deck=rules)  # type: ignore[arg-type]
        self._rules = rules
        super().__init__()

    def save(self, path: str | PathLike[str], *, colour: bool = True) -> Path:
        """Write the cards, beside any file that has that name, and give their path."""
        return write_beside(Path(path).with_suffix(SUFFIX), self._printable(colour))

    def do_save(self, colour: bool) -> None:
        self.hand_over((say("cards-colour") if colour else say("cards")) + SUFFIX, self._printable(colour))

    def describe(self) -> State:
        deck = sorted(self._rules.deck, key=lambda tile: tile in COMPINO_DECK)  # her own first
        return {
            "title": say("Cards to print: {n}", n=len(deck)),
            "tiles": [picture(tile) for tile in deck],
            "colour": say("Download in colour"),
            "mono": say("Download in black and white"),
            "silence": str(SILENCE),
        }

    def _printable(self, colour: bool) -> bytes:
        deck, usual = self._rules.deck, self._rules in (Rules(), Rules.classic())
        code = "" if usual else rules_recipe(self._rules)
        if SUFFIX == ".html":
            cards = "".join(image(tile_svg(tile, mono=not colour), spoken(tile)) for tile in deck)
            return _PAGE.format(tag=language_tag(), cards=cards, rules=escape(code)).encode()
        from compino.printing.cards import draw_cards

        return bytes(draw_cards(deck, mono=not colour, rules=code).output())
