"""Code that Python cannot read, as lines and tokens that a repair can change."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from ..source import names_given, statements
from ..surroundings import surroundings
from ..vocabulary import is_name, lessons_names

Cell = tuple[str, ...]
PARTNERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(
    r""" f?"[^"]*" | f?'[^']*' | \#.* | \w+ | \.\.+ | && | \|\| | [-+*/]= | [=!<>]+ | \+\+ | \S """, re.X
)


class Repair(NamedTuple):
    """What was wrong, and the new text of each line that changes. Lines count from 0."""

    words: str
    lines: dict[int, str]
    is_guess: bool = False
    is_shown: bool = True

    def unshown(self) -> Repair:
        """For a repair that only proves where the fault is: what belongs there is for her to say."""
        return self._replace(is_shown=False)


class Token(NamedTuple):
    """A word or sign. `inside` is the bracket that it stands in; `call` if that follows a name."""

    text: str
    start: int
    end: int
    inside: str = ""
    call: bool = False

    @property
    def is_value(self) -> bool:
        constant = self.text in ("True", "False", "None") or self.text.isdigit()
        return constant or is_name(self.text) or len(self.text) > 1 and self.text[-1] in "\"'"

    @property
    def ends_value(self) -> bool:
        return self.is_value or self.text in PARTNERS.values()


@dataclass(frozen=True)
class Line:
    """One line of a cell."""

    cell: Cell
    number: int

    @property
    def text(self) -> str:
        return self.cell[self.number]

    @property
    def indent(self) -> int:
        return len(self.text.expandtabs(4)) - len(self.text.expandtabs(4).lstrip())

    @cached_property
    def tokens(self) -> list[Token]:
        """Those of this line, without its comment."""
        opened: list[tuple[str, bool]] = []
        for text in self.cell[: self.number]:
            _scan(text, opened)
        return _scan(self.text, opened)

    @cached_property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    @property
    def first(self) -> str:
        return self.words[0] if self.words else ""

    @property
    def end(self) -> int:
        """Where the code stops, and a comment may start."""
        return self.tokens[-1].end if self.tokens else 0

    @cached_property
    def brackets_pair_up(self) -> bool:
        """In the whole cell."""
        opened: list[tuple[str, bool]] = []
        closers = [
            token for text in self.cell for token in _scan(text, opened) if token.text in PARTNERS.values()
        ]
        return not opened and all(PARTNERS.get(token.inside) == token.text for token in closers)

    @cached_property
    def cells_so_far(self) -> list[str]:
        return [*surroundings.earlier_cells(), "\n".join(self.cell)]

    @cached_property
    def known(self) -> set[str]:
        """The names that have a value: Python's, the lesson's, and those of this cell and the ones above."""
        above = (name for cell in self.cells_so_far[:-1] for name in _names_in(cell))
        return {*vars(builtins), *lessons_names(), *above, *names_given(readable(self.cell), inner=True)}

    def is_in_quotes(self, column: int) -> bool:
        return any(token.start < column < token.end and token.text[-1] in "\"'" for token in self.tokens)

    @property
    def has_a_body(self) -> bool:
        return any(below.indent > self.indent for below in islice(self.neighbours(1), 1))

    def uses(self, word: str) -> int:
        """How often the cell has this word."""
        return len(re.findall(rf"(?<!\w){re.escape(word)}(?!\w)", "\n".join(self.cell)))

    def pairs(self) -> Iterator[tuple[Token, Token]]:
        """Each token with the next."""
        return zip(self.tokens, self.tokens[1:], strict=False)

    def neighbours(self, step: int) -> Iterator[Line]:
        """The lines that hold code, going down (1) or up (-1) from this one."""
        numbers = range(self.number + step, len(self.cell) if step > 0 else -1, step)
        return (Line(self.cell, n) for n in numbers if self.cell[n].strip()[:1] not in ("", "#"))

    def put(self, words: str, text: str, start: int, end: int | None = None) -> Repair:
        """The repair that inserts a text, or puts it in place of a stretch of the line."""
        return self.rewrite(words, self.text[:start] + text + self.text[start if end is None else end :])

    def swap(self, words: str, text: str, tokens: list[Token]) -> Repair:
        """The repair that puts a text in place of each of these tokens. A word gets room to stand alone."""
        line = self.text
        for token in reversed(tokens):
            before, after = line[: token.start], line[token.end :]
            left = " " * (text.isalpha() and (before[-1:].isalnum() or before.endswith((")", "]"))))
            right = " " * (text.isalpha() and after[:1].isalnum())
            line = before + left + text + right + after
        return self.rewrite(words, line)

    def blame(self, words: str) -> Repair:
        """For a fault that is sure as it stands. Python has only to get past the line without it."""
        stand_in = "elif ...:" if self.first == "elif" else "if ...: " + "..." * (not self.has_a_body)
        return self.put(words, stand_in, self.tokens[0].start, len(self.text)).unshown()

    def rename(self, words: str, old: str, new: str) -> Repair:
        """The repair that changes a name on every line."""
        texts = (re.sub(rf"(?<![\w\"']){re.escape(old)}(?!\w)", new, text) for text in self.cell)
        return Repair(words, {n: text for n, text in enumerate(texts) if text != self.cell[n]})

    def rewrite(self, words: str, text: str) -> Repair:
        return Repair(words, {self.number: text})


def readable(cell: Cell) -> list[ast.stmt]:
    """The cell's statements; if it has a slip, those of each line that can be read alone."""
    lines = (statement for number, text in enumerate(cell) for statement in read_alone(text, number))
    return statements("\n".join(cell)) or list(lines)


@lru_cache(maxsize=256)
def read_alone(text: str, number: int = 0) -> list[ast.stmt]:
    code = "\n" * number + re.sub(r"^elif\b", "if", text.strip())
    return statements(code) or statements(code + "\n pass")


@lru_cache(maxsize=64)
def _names_in(cell: str) -> set[str]:
    return names_given(statements(cell))


def _scan(text: str, opened: list[tuple[str, bool]]) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        if found[0].startswith("#"):
            break
        token = Token(found[0], *found.span(), *(opened[-1] if opened else ("", False)))
        if token.text in PARTNERS:
            opened.append((token.text, bool(tokens) and tokens[-1].ends_value))
        elif token.text in PARTNERS.values() and opened:
            opened.pop()
        tokens.append(token)
    return tokens
