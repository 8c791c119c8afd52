"""Repairs to how lines stand under one another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from compino.language import Text, say

from .lines import Line, Repair, read_alone
from .wording import ELSE_ASKS, leftover

STEP = 4
NEEDS_A_PLACE = ("else", "elif", "return", "break", "continue")
_AFTER_A_COLON = Text(
    "A line that ends in `:` needs at least one line under it, four spaces further to the right."
)


def layout_repairs(line: Line) -> Iterator[Repair]:
    """For the line that Python stopped at. The one out of place may be the line above it."""
    above = next(line.neighbours(-1), None)
    header = above if above and above.words[-1:] == [":"] and line.indent <= above.indent else None
    if above and above.words[:2] == ["else", ":"] and {*above.words} & {"==", "!=", "<", ">", "not", "in"}:
        yield above.put(ELSE_ASKS(), "", above.tokens[1].end, above.end)
    if above and above.words[-2:] == [":", "..."] and line.indent > above.indent:
        yield from leftover(above)
    if above and line.indent > above.indent:
        yield from _cut_in_the_wrong_place(above, line)
    for copy, original in zip([line, header], islice(line.neighbours(-1), 2), strict=False):
        if header and copy and copy.words == original.words:
            yield copy.rewrite(say("This line is here twice. Take one out."), "")
    between = line.cell[header.number + 1 : line.number] if header else ()
    if header:
        yield from _switched_off(header, between)
    if header and all(text.strip() and not text.startswith(" " * (header.indent + 1)) for text in between):
        yield from _moves(line, header.indent + STEP, _AFTER_A_COLON())
        if 0 < line.indent < header.indent:  # it may be where it belongs, after a block left empty
            yield header.rewrite(_AFTER_A_COLON(), f"{header.text} pass")
    elif header or line.words[-1:] == [":"] and not any(line.neighbours(1)):
        yield _with_a_body(header or line)
    uneven = [other for other in [line, *islice(line.neighbours(-1), 30)] if _is_uneven(other)]
    suspects = dict.fromkeys(filter(None, [*uneven[:2], line, above]))
    for suspect in suspects:
        for indent in _levels(suspect):
            is_in_between = line.first in ("else", "elif") and suspect.indent == line.indent < indent
            yield from _moves(suspect, indent, _why_move(line if is_in_between else suspect, indent))
    if header:
        yield _with_a_body(header)
    yield from _strays(line)


def _switched_off(header: Line, notes: Sequence[str]) -> Iterator[Repair]:
    """A block whose every line of code has a `#` in front."""
    lines = {
        number: " " * (header.indent + STEP) + code
        for number, text in enumerate(notes, header.number + 1)
        if re.match(r"return |\w+ \+?= |[\w.]+\(", code := text.lstrip(" #")) and read_alone(code)
    }
    if lines:
        yield Repair(say("The `#` makes this line a note, which Python skips."), lines)


def _cut_in_the_wrong_place(above: Line, line: Line) -> Iterator[Repair]:
    if above.words == ["return"]:
        words = say("The answer goes on the same line as `return`.")
        yield Repair(words, {above.number: f"{above.text[: above.end]} {line.text.strip()}", line.number: ""})
    elif above.first in ("def", "for", "while") and ":" in above.words[:-1]:
        colon, after = next(pair for pair in above.pairs() if pair[0].text == ":")
        words = say("When lines go under a `:`, nothing comes after it on its own line.")
        yield above.put(words, "\n" + " " * line.indent, colon.end, after.start)


def _is_uneven(line: Line) -> bool:
    """Between two steps, or more than one step past the line above."""
    above = next(line.neighbours(-1), None)
    is_too_far = above is not None and line.indent > above.indent + STEP and above.words[-1:] == [":"]
    return is_too_far or line.indent % STEP > 0


def _levels(line: Line) -> list[int]:
    """Where a line could start, nearest first."""
    levels = {0} | {
        above.indent + STEP * (above.words[-1:] == [":"]) for above in islice(line.neighbours(-1), 30)
    }
    if "\t" not in line.text:
        levels.discard(line.indent)
    return sorted(levels, key=lambda level: (abs(level - line.indent), -level))


def _moves(line: Line, indent: int, words: str) -> Iterator[Repair]:
    """Move the line alone; or with the lines that follow it, up to a blank one."""
    below = (Line(line.cell, number) for number in range(line.number, len(line.cell)))
    run = list(takewhile(lambda other: other.text.strip() and other.indent >= line.indent, below))
    for moved in ([line], run):
        texts = {
            other.number: " " * (other.indent - line.indent + indent) + other.text.lstrip() for other in moved
        }
        yield Repair(words, texts)


def _why_move(line: Line, indent: int) -> str:
    if line.first in ("else", "elif"):
        return say(
            "`{word}` must line up exactly under its `if`, and come straight after that block.",
            word=line.first,
        )
    if line.first == "return" and not line.indent:
        return say(
            "`return` only works inside a function. Put spaces in front of it, so that it sits under the "
            "`def`."
        )
    if line.first in ("break", "continue") and indent > line.indent and line.indent % STEP == 0:
        return say(
            "`{word}` only works inside a loop. Put spaces in front of it, so that it sits under the loop.",
            word=line.first,
        )
    return say(
        "The spaces in front of this line do not fit the lines around it. Use four for each step to the "
        "right."
    )


def _with_a_body(header: Line) -> Repair:
    words = _AFTER_A_COLON() + say(" Write yours in place of the `...`.")
    return header.rewrite(words, f"{header.text}\n{' ' * (header.indent + STEP)}...")


def _strays(line: Line) -> Iterator[Repair]:
    """A word whose loop, function or `if` is not there at all."""
    starts = {above.first for above in line.neighbours(-1)}
    if line.first in ("break", "continue"):
        words = say(
            "`{word}` only works inside a `for` or a `while`, and this one is outside. Take it out.",
            word=line.first,
        )
        yield line.swap(words, "pass" if line.indent else "", line.tokens[:1])
    elif line.first == "return" and len(line.tokens) > 1 and "def" not in starts:
        words = say("`return` only works inside a function, and there is no `def` above this one.")
        yield line.put(words, "", line.tokens[0].start, line.tokens[1].start)
    elif line.first == "elif" and "if" not in starts:
        words = say("`elif` only comes after an `if`. The first question starts with `if`.")
        yield line.swap(words, "if", line.tokens[:1])
    elif line.first == "else" and "if" not in starts:
        words = say("`else` only comes after an `if`, and there is none above it in this cell.")
        yield line.swap(words, "if ...", line.tokens[:1])
    elif line.first in ("else", "elif"):
        words = say("An `else` must be the last path. One that comes earlier needs `elif` and a question.")
        level = next((above for above in line.neighbours(-1) if above.indent <= line.indent), line)
        if level.first == "else":
            yield level.swap(words, "elif ...", level.tokens[:1])
