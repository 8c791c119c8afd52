"""Deck files: one tile a line with an optional count, in plain text, CSV or a workbook."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from compino.arguments import MOST_ITEMS
from compino.engine.conditions import Condition
from compino.engine.tiles import Tile, TileList, as_tile
from compino.errors import CompinoError, quoted
from compino.language import say

from .paths import AnyPath
from .rows import Row, Sheet, at_line, blaming
from .sheets import past_limit, read_sheet
from .text import folded

_MOST_CELLS = 20_000
_LONGEST_LINE = 200
_TILE_HEADER = re.compile(r"(tile|pedra|peca|card|carta|domino)s?")
_COUNT_HEADER = re.compile(r"\b(count|copies|copias|quant\w*|qtde?|qty|amount|how many|times|vezes)\b")
_POINTS_HEADER = re.compile(r"points|pontos")
_COMMENT = re.compile(r"\s*(?://|#(?!N/[AD]$|[A-ZÚ/0]+[!?]$))")  # but #N/A and #REF! are Excel's errors
_COUNTED = [
    re.compile(r"(?i)(?P<tile>.+?)[ ,;:=*x×(]+(?P<count>\d{1,9})(?:[.,]0+)? ?[x×]?\)?"),
    re.compile(r"(?i)(?P<count>\d{1,9})[ ,;:*x×]+(?P<tile>.+)"),
]
_MONTH = r"(jan|fe[bv]|mar|a[pb]r|ma[yi]|jun|jul|aug|ago|se[pt]|o[cu]t|nov|de[cz])[a-zç]*\.?"
# As Excel and Sheets show one: 06/fev, 2-Jun, jun/00, 06/02/2026, 2026-02-06, 06/02, or the day's number.
_DATE = re.compile(
    rf"(?i)\b(\d+([-/. ]| de ){_MONTH}|{_MONTH}[-/ ]\d+"
    r"|\d+(?P<mark>[-/.])\d\d?(?P=mark)\d\d+|0\d/\d\d|[34]\d{4})\b"
)


def load_deck(path: AnyPath, conditions: Iterable[Condition] = ()) -> TileList:
    """The tiles in a deck file, in order. `conditions` are the faces of your own that the file names."""
    conditions = _as_conditions(conditions)
    sheet = read_sheet(path, wanted=lambda tab: any(_holds_tile(row, conditions) for row in tab.rows[:20]))
    if sum(len(row.cells) for row in sheet.rows) > _MOST_CELLS:
        raise past_limit(sheet.name, say("{n} cells", n=_MOST_CELLS))
    deck = TileList()
    for row, text in _entries(sheet, conditions):
        with blaming(sheet, row.line):
            tile, count = _entry(text, conditions)
            if len(deck) + count > MOST_ITEMS:
                raise CompinoError(say("a deck holds up to {most} tiles.", most=MOST_ITEMS))
        deck += [Tile(tile) for _ in range(count)]
    if not deck:
        raise CompinoError(
            say("{name} has no tiles: write one on each line, like 6-2 or 3-AND(2,6).", name=sheet.name)
        )
    return deck


def _as_conditions(given: object) -> list[Condition]:
    conditions: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    if all(isinstance(condition, Condition) for condition in conditions):
        return conditions
    raise CompinoError(say("conditions must be a list of Condition faces, not {given}.", given=quoted(given)))


def _entries(sheet: Sheet, conditions: Sequence[Condition]) -> Iterator[tuple[Row, str]]:
    """The text of each tile and its count, without titles, header, comments or a total."""
    rows = [row for row in map(_as_typed, sheet.rows) if any(row.cells)]
    rows = [row for row in rows if not re.match(r"(total|soma|sum)\b", folded(sheet.whole(row)))]
    for place, row in enumerate(rows):
        if _holds_tile(row, conditions):
            break
        if any(_TILE_HEADER.fullmatch(folded(cell)) for cell in row.cells):
            yield from _under_header(sheet, row, rows[place + 1 :])
            return
    titles = next((place for place, row in enumerate(rows) if not _is_title(sheet.whole(row))), len(rows))
    yield from ((row, sheet.whole(row)) for row in rows[titles:])


def _as_typed(row: Row) -> Row:
    """The row without its comment, and with AND(2,6) in one cell again where a CSV cut it at the comma."""
    cells: list[str] = []
    for cell in row.cells:
        text, *comment = _COMMENT.split(cell, maxsplit=1)
        if cells and re.search(r"\(\s*\d+$", cells[-1]):
            cells[-1] += "," + text
        else:
            cells.append(text)
        if comment:
            break
    return row._replace(cells=tuple(cells))


def _holds_tile(row: Row, conditions: Sequence[Condition]) -> bool:
    for cell in row.cells:
        with suppress(CompinoError):
            return bool(_entry(cell, conditions))
    return False


def _is_title(text: str) -> bool:
    """Words with nothing of a tile about them, so that a mistyped first tile is never skipped."""
    return bool(re.search(r"[^\W\d]{3}", text)) and not re.search(r"\b\d\d?\b|\w[-|–]\w", text)


def _under_header(sheet: Sheet, header: Row, rows: Sequence[Row]) -> Iterator[tuple[Row, str]]:
    names = [folded(cell) for cell in header.cells]
    tiles = next(column for column, name in enumerate(names) if _TILE_HEADER.fullmatch(name))
    counts = next((column for column, name in enumerate(names) if _COUNT_HEADER.search(name)), None)
    if counts is None:
        _refuse_unnamed_counts(sheet, header, rows)
    for row in rows:
        cells = (row.cell(tiles), row.cell(counts)) if counts is not None else row.cells[tiles : tiles + 1]
        past_header = row.cells[len(names) :] if len(names) == 1 else ()
        yield row, ", ".join(filter(None, (*cells, *past_header))) or sheet.whole(row)


def _refuse_unnamed_counts(sheet: Sheet, header: Row, rows: Sequence[Row]) -> None:
    for column, name in enumerate(header.cells):
        numbers = len(header.cells) > 1 and any(row.cell(column).isdecimal() for row in rows)
        if numbers and not any(known.fullmatch(folded(name)) for known in (_TILE_HEADER, _POINTS_HEADER)):
            problem = say(
                'the column {name} holds numbers: call it "count" if they are counts, or else delete it.',
                name=quoted(name),
            )
            raise at_line(sheet, header.line, problem)


def _entry(text: str, conditions: Sequence[Condition]) -> tuple[Tile, int]:
    """The tile on a line, and how many of it."""
    if date := _DATE.search(text[:_LONGEST_LINE]):
        raise CompinoError(
            say(
                "the spreadsheet turned a tile into a date ({date}); format the column as Text "
                "and type it again, or write 6|2 for 6-2.",
                date=date[0],
            )
        )
    with suppress(CompinoError):
        return as_tile(text, conditions), 1
    counted = [found for form in _COUNTED if len(text) <= _LONGEST_LINE and (found := form.fullmatch(text))]
    readings = {
        (as_tile(found["tile"], conditions), int(found["count"]))
        for found in counted
        if _is_tile(found["tile"], conditions)
    }
    if len(readings) > 1:
        raise CompinoError(
            say(
                "it is not clear which number in {text} is the count: write it like 6-2 x3.",
                text=quoted(text),
            )
        )
    if not readings:
        _refuse_bad_count(text, conditions)
    # With no reading, as_tile says what is wrong with the tile.
    return readings.pop() if readings else (as_tile(_without_count(text), conditions), 1)


def _refuse_bad_count(text: str, conditions: Sequence[Condition]) -> None:
    for gap in re.finditer("[,;]? ", text[:_LONGEST_LINE]):
        if _is_tile(text[: gap.start()], conditions):
            raise CompinoError(
                say(
                    "after the tile comes a whole number of copies, or # and a comment; not {rest}.",
                    rest=quoted(text[gap.end() :]),
                )
            )


def _is_tile(text: str, conditions: Sequence[Condition]) -> bool:
    with suppress(CompinoError):
        return bool(as_tile(text, conditions))
    return False


def _without_count(text: str) -> str:
    return re.sub(r"(?<=\D\d|.\D)[,;]? x?\d+$", "", text)
