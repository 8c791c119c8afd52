"""Naming the slip behind a syntax error: by a repair that Python can read, or else by a plain fact."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from compino.language import say

from ..source import compiled, plain_python
from ..vocabulary import INSTEAD, as_code
from . import punctuation, signs, wording
from .facts import line_facts, unpaired
from .layout import layout_facts
from .lines import Cell, Fact, Line, Repair

LONGEST_CELL = 20_000
LONGEST_LINE = 400
MOST_SLIPS = 8
# Each looks for a slip that the line itself shows, the surest first. Python only confirms the repair: that a
# change parses is never the reason to offer it.
RULES = (
    punctuation.odd_characters,
    signs.split_sign,
    signs.foreign_sign,
    signs.pairing_sign,
    wording.split_name,
    wording.glued_keyword,
    wording.foreign_words,
    wording.leftover,
    wording.missing_word,
    wording.else_or_elif,
    punctuation.colon,
    punctuation.call_brackets,
    wording.cut_question,
    wording.odd_number,
    punctuation.comma,
    signs.one_equals_sign,
)


class Failure(NamedTuple):
    """How far Python gets in a cell."""

    parsed: bool
    line: int
    is_about_spaces: bool


def explain_syntax(error: SyntaxError, source: str | None = None) -> str:
    """The slip and the repaired line. With no sure repair, a fact about the line, or only where it is."""
    source = plain_python(source or _source_behind(error))
    cell = tuple(source.split("\n"))
    failure = _failure(cell) if len(source) <= LONGEST_CELL else None
    if failure is None:
        return _pointing_at(error.lineno or 1, error.text or "")
    line = Line(cell, failure.line)
    for repairs in _attempts(line) if not failure.parsed else ():
        if _gets_past(line, repairs):
            words = " ".join([*dict.fromkeys(repair.words for repair in repairs)][:2])
            changed = Line(_repaired(cell, repairs), min(repairs[0].lines))
            lead = say("Python can read line {number} like this:", number=changed.number + 1)
            return f"{words}\n{lead}\n`{as_code(changed.text.strip(), LONGEST_LINE)}`"
    for words, where in _facts(line, failure):
        return words + say(
            "\nLine {number}: `{line}`", number=where.number + 1, line=as_code(where.text.strip())
        )
    return _pointing_at(line.number + 1, line.text)


def explain_silence(cell: str) -> str:
    """A hint for `b =! 2`, which raises nothing: IPython takes it for a command to the system."""
    return INSTEAD(wrong="=!", right="!=") if re.search(r"(?m)^\w+ *=! *(\d+|\w) *$", cell) else ""


def _facts(line: Line, failure: Failure) -> Iterator[Fact]:
    yield from unpaired(line.cell) if not failure.parsed else ()
    yield from layout_facts(line, failure.is_about_spaces)
    if not failure.parsed and len(line.text) <= LONGEST_LINE:
        yield from (Fact(words, line) for words in line_facts(line))


def _source_behind(error: SyntaxError) -> str:
    """The file, if Python has it; else the one line, if that alone gives the same error."""
    if lines := linecache.getlines(error.filename or ""):
        return "".join(lines)
    line = (error.text or "").strip()
    alone = _error_in(line)
    return "\n" * ((error.lineno or 1) - 1) + line if alone and alone.msg == error.msg else ""


def _error_in(source: str, flags: int = 0) -> SyntaxError | None:
    try:
        compiled(source, "<repair>", flags=flags | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()
    return None


def _failure(cell: Cell) -> Failure | None:
    source = "\n".join(cell)
    unparsed = _error_in(source, ast.PyCF_ONLY_AST)
    if (error := unparsed or _error_in(source)) is None:
        return None
    number = min(error.lineno or 1, len(cell)) - 1
    while number and cell[number].strip()[:1] in ("", "#"):
        number -= 1
    return Failure(unparsed is None, number, isinstance(error, IndentationError))


def _repaired(cell: Cell, repairs: list[Repair]) -> Cell:
    changed = {number: text for repair in repairs for number, text in repair.lines.items()}
    return tuple(changed.get(number, text) for number, text in enumerate(cell))


def _gets_past(line: Line, repairs: list[Repair]) -> bool:
    after = _repaired(line.cell, repairs)
    changed = {number for repair in repairs for number in repair.lines}
    if (left := _failure(after)) is None or left.parsed:
        return left is None or left.line not in changed
    # Python reports a stray quote or bracket first, even when it has not understood the lines above.
    above = _failure(after[: left.line])
    is_read = above is None or above.parsed or above.is_about_spaces or Line(after, left.line).is_in_brackets
    return left.line > max(line.number, *changed) and is_read


def _attempts(line: Line) -> Iterator[list[Repair]]:
    """Each repair alone; then followed by those for the line's other slips."""
    yield from ([repair] for near in _suspects(line) for repair in _repairs_to(near))
    for first in _repairs_to(line):
        made = [first]
        while len(made) < MOST_SLIPS and (
            again := next(_repairs_to(Line(_repaired(line.cell, made), line.number)), None)
        ):
            made = [*made, again]
            yield made


def _suspects(line: Line) -> list[Line]:
    """Inside brackets, Python may stop a line or two away from the slip. So it may after a stray `...`."""
    above = [*islice(line.neighbours(-1), 8)]
    inside = [*takewhile(lambda near: near.is_in_brackets, [line, *above])]
    below = [near for near in islice(line.neighbours(1), 1) if near.is_in_brackets]
    blank = [near for near in above[:1] if near.words[-2:] == [":", "..."]]
    return [line, *above[: len(inside)], *below, *blank]


def _repairs_to(line: Line) -> Iterator[Repair]:
    """With a quote open, the rest of the line cannot be told from text."""
    if line.tokens and len(line.text) <= LONGEST_LINE:
        for rule in [punctuation.odd_characters] if line.has_a_lone_quote else RULES:
            yield from rule(line)


def _pointing_at(number: int, text: str) -> str:
    words = say("Python could not read line {number}.", number=number)
    return f"{words}\n`{as_code(text.strip())}`" if text.strip() else words
