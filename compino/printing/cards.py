"""A deck as cards to cut out."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import wrap

from compino.drawing.tiles import RECONSTRUCTION
from compino.engine.deck import COMPINO_DECK
from compino.engine.tiles import Tile
from compino.language import say

from .paper import ACCENT, INK, MARGIN, SOFT, WIDTH, Paper

COLUMNS, ROWS = 3, 9
_CARD_WIDTH, _CARD_HEIGHT, _RIM = 57.0, 29.5, 1.0
_CODE_LINES = 44  # on a page
_LEFT, _TOP = (210 - COLUMNS * _CARD_WIDTH) / 2, 16.5


def draw_cards(deck: Sequence[Tile], *, mono: bool, rules: str = "") -> Paper:
    """The tiles on a grid of straight cuts. Blank cards fill the last row, to draw on.

    `rules` is the Python of any invented faces and house rules, for a last page.
    """
    paper = Paper(say("Cards"))
    if sorted(map(str, deck)) == sorted(map(str, COMPINO_DECK)):
        paper.caption = str(RECONSTRUCTION)
    starts = range(0, len(deck), COLUMNS * ROWS)
    for sheet, start in enumerate(starts, start=1):
        paper.add_page()
        _heading(paper, len(deck), sheet, len(starts))
        _grid(paper, deck[start : start + COLUMNS * ROWS], mono)
    if rules:
        _rules_page(paper, rules)
    return paper


def blank_tile(paper: Paper, x: float, top: float, height: float) -> None:
    """An empty tile, for one of the pupil's own."""
    paper.panel(x, top, 2 * height, height, edge=INK, weight=0.4)
    paper.rule(x + height, top + 0.13 * height, 0, 0.74 * height, INK, 0.4)


def _rules_page(paper: Paper, code: str) -> None:
    paper.add_page()
    paper.banner("Compinó", say("House rules"))
    lines = [part for line in code.splitlines() for part in wrap(line, 90, subsequent_indent=" " * 8) or [""]]
    for start in range(0, len(lines), _CODE_LINES):
        paper.code("\n".join(lines[start : start + _CODE_LINES]), 10)


def _heading(paper: Paper, size: int, sheet: int, sheets: int) -> None:
    paper.put("Compinó", MARGIN, 12.5, 13, "bold", ACCENT)
    note = say(
        "Cut along the dashed lines · tiles: {size} · sheet {sheet} of {sheets}",
        size=size,
        sheet=sheet,
        sheets=sheets,
    )
    paper.put(note, MARGIN + WIDTH, 12.5, 8.5, colour=SOFT, anchor=1)


def _grid(paper: Paper, tiles: Sequence[Tile], mono: bool) -> None:
    rows, height = -(-len(tiles) // COLUMNS), _CARD_HEIGHT - 2 * _RIM
    for place in range(rows * COLUMNS):
        row, column = divmod(place, COLUMNS)
        x, top = _LEFT + column * _CARD_WIDTH + _RIM, _TOP + row * _CARD_HEIGHT + _RIM
        if place < len(tiles):
            paper.tile(tiles[place], x, top, height, mono)
        else:
            blank_tile(paper, x + 0.9, top + 0.45, height - 0.9)
    paper.set_dash_pattern(dash=1.2, gap=1.2)
    for row in range(rows + 1):
        paper.rule(_LEFT - 4, _TOP + row * _CARD_HEIGHT, COLUMNS * _CARD_WIDTH + 8, 0, SOFT, 0.15)
    for column in range(COLUMNS + 1):
        paper.rule(_LEFT + column * _CARD_WIDTH, _TOP - 2, 0, rows * _CARD_HEIGHT + 4, SOFT, 0.15)
    paper.set_dash_pattern()
