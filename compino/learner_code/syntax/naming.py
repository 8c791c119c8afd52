"""Repairs that turn on what a word is: a name in two pieces, a part of the game, or plain language."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from dataclasses import fields

from compino.engine.game import Game
from compino.engine.rules import Rules
from compino.engine.tiles import Tile
from compino.language import Text, say

from ..vocabulary import IF_TEXT, TIMES, is_name, meant_by, misspelt, typed_for
from .lines import Line, Repair
from .punctuation import MISSING
from .wording import STARTERS

_NO_SPACES = Text("A name has no spaces, dots or dashes. Join its words with `_`.")
_NOTHING_JOINS = Text(
    "Nothing joins `{left}` and `{right}`. A sign, a comma or a word is missing between them."
)
_WORD_BEFORE = Text(
    "Python has no word `{word}`. Take it out; or, if `{word} {next}` is one name, join it with `_`."
)
_WORD_BETWEEN = Text(
    "Python has no word `{word}`. Between two values goes a sign, such as `==` or `+`, or one of `and`, `or` "
    "and `in`."
)
_SENTENCE = Text("Python does not understand sentences, only names and signs, as in `a == 6`.")
_NOT_BETWEEN = Text(
    "`not` goes before a question, not between two values. “Is different” is `!=`, “is not inside” is "
    "`not in`, and “this and not that” is `and not`."
)
_PARTS = {*dir(Game), *dir(Tile), "append", "pop", "remove", "random", "over", "hand"}
_SETTINGS = {"at", "seed", "players", "games", "goal", "student", *(field.name for field in fields(Rules))}


def _is_known(name: str, line: Line) -> bool:
    """Whether the notebook's other lines or the game have this name."""
    is_above = any(re.search(rf"\b{name}\b", cell) for cell in line.cells_so_far[:-1])
    return is_above or name in _PARTS | _SETTINGS or line.uses(name) > line.words.count(name)


def split_name(line: Line) -> Iterator[Repair]:
    """`has move`, when there is a `has_move`."""
    for found in re.finditer(r"\b(?=(\w+)( +|[-.])(\w+))", line.text[: line.end]):
        if not line.is_in_quotes(found.start(2)) and _is_known(f"{found[1]}_{found[3]}", line):
            yield line.put(_NO_SPACES(), "_", *found.span(2))


def glued_keyword(line: Line) -> Iterator[Repair]:
    """`ora == 5`, when there is an `a`."""
    for token in line.tokens:
        found = re.fullmatch(r"(def|return|while|elif|and|not|for|or|if|in)(\w+)", token.text)
        if found and not _is_known(token.text, line) and line.uses(found[2]):
            words = say("A space is missing after `{word}`.", word=found[1])
            yield line.put(words, " ", token.start + len(found[1]))


def nothing_between(line: Line) -> Iterator[Repair]:
    """Two values with nothing to join them, or with a word that cannot."""
    for (left, right), after in zip(line.pairs(), line.words[2:], strict=False):
        if left.is_value and left.text in line.known and right.text.lower() == "not" and after != "in":
            yield line.blame(_NOT_BETWEEN())
    gaps = [(left, right) for left, right in line.pairs() if left.ends_value and right.is_value]
    is_in_the_head = line.first in ("for", "def") and line.words[2:3] not in (["in"], ["("])
    for left, right in [] if is_in_the_head else gaps[:1]:
        before, after = line.text[: left.start], line.text[right.end : line.end].lstrip()
        is_foreign = is_name(right.text) and right.text not in line.known
        words = _NOTHING_JOINS(left=left.text, right=right.text)
        if left.text.isdigit() and is_foreign and not meant_by(right.text, ["or", "and"]):
            yield line.swap(say("Write just the number, with no `{word}`.", word=right.text), "", [right])
        if left.text == ")" and "=" not in line.words[:2] and after.startswith((".", "(")):
            margin = "\n" + " " * line.indent * (line.first != "return")
            yield line.put(say("Each command goes on a line of its own."), margin, left.end, right.start)
        if is_name(left.text) and left.text not in line.known and not before.endswith("."):
            words = _WORD_BEFORE(word=left.text, next=right.text)
        elif is_foreign and after[:1] not in ",)]=":
            words = _WORD_BETWEEN(word=right.text)
        if len(gaps) > 1 and sum(is_name(word) and word not in line.known for word in _bare(line)) > 1:
            words = _SENTENCE()
        yield from (line.put(words, " + ", left.end).unshown(), line.blame(words))


def _bare(line: Line) -> set[str]:
    """The words that follow no dot and name no option."""
    return {*re.findall(r"(?<![.\w])\w+\b(?!=)", re.sub(r"\".*?\"|'.*?'", "", line.text[: line.end]))}


def twice(line: Line) -> Iterator[Repair]:
    """`def f(a, a)` and `Game(seed=1, seed=2)`."""
    if found := re.search(r"[(,] *(\w+) *(?:=.*|,.*|), *(\1) *[=,)]", line.text):
        words = say("`{name}` is in these brackets twice. Each name goes in only once.", name=found[1])
        yield line.put(words, "other", *found.span(2)).unshown()


def digit_first(line: Line) -> Iterator[Repair]:
    """`2a` is a product, or a name."""
    for token in line.tokens:
        if found := re.fullmatch(r"(\d+)_?([^\W\d]\w*)", token.text):
            yield line.swap(TIMES(), f"{found[1]} * {found[2]}", [token])
            yield line.rename(say("A name cannot start with a digit."), token.text, found[2] + found[1])
            yield line.swap(IF_TEXT(text=token.text), f'"{token.text}"', [token] * token.call)


def bad_name(line: Line) -> Iterator[Repair]:
    named = re.match(r"\s*(?:def +([\w -]+?) *\(|([\w -]+?) *=(?!=))", line.text)
    if named is None:
        return
    name, span = named[named.lastindex or 0], named.span(named.lastindex or 0)
    first, *rest = re.split(r" +|-", name)
    # In `mine yours = pair`, each word is used by itself further on.
    is_a_pair = line.first != "def" and all(
        len(part) == 1 or line.uses(part) > line.uses(name) for part in (first, *rest)
    )
    if rest and all(rest) and is_name(first) and not (misspelt(first, STARTERS) or is_a_pair):
        yield line.rename(_NO_SPACES(), name, "_".join([first, *rest]))
    if keyword.iskeyword(name) and name != "return":
        words = say(
            "`{name}` is one of Python's own words, so it cannot be a name. Choose another.", name=name
        )
        yield line.put(words, f"{name}_1", *span)


def missing_sign(line: Line) -> Iterator[Repair]:
    """`game over` and `Game(players 2)`."""
    for left, right in line.pairs():
        if is_name(left.text) and left.call and left.text in _SETTINGS and right.is_value:
            yield line.put(MISSING(sign="=", word=left.text), "=", left.end, right.start)
        elif is_name(left.text) and right.text in _PARTS - {"a", "b"} and not right.call:
            is_her_own = len(re.findall(rf"(?<![.\w]){right.text}\b", "\n".join(line.cell))) > 1
            if not is_her_own:
                yield line.put(MISSING(sign=".", word=left.text), ".", left.end, right.start)


def plain_words(line: Line) -> Iterator[Repair]:
    """A sentence typed as if it were code."""
    code = line.text[: line.end]
    for text in re.finditer(
        r"(?:[(,=\[]|return) *([^\W\d][\w .!?:]*(?:, [\w .!?:]+)*?)(?= *(?:[,)\]]|$))", code
    ):
        is_placed = not text[0].startswith(",") or line.text.count("(") + line.text.count("[")
        if is_placed and _is_prose(text[1], line, least=1) and not line.is_in_quotes(text.start(1)):
            repair = line.put(IF_TEXT(text=text[1]), f'"{text[1]}"', *text.span(1))
            if text[0].startswith("return") and " " in text[1]:
                repair = repair.unshown()._replace(words=f"{_SENTENCE()} {repair.words}")
            goes_on = re.match(r", *([^\W\d]\w*)", code[text.end(1) :])
            yield repair.unshown() if goes_on and goes_on[1] not in line.known else repair
    starts = [right.start for left, right in line.pairs() if left.ends_value and right.is_value]
    starts = [start for start in starts[:1] if re.search(r"[=(]|return", code[:start])]
    # `but not both` is part of the question, and a `#` would only hide it.
    starts = [start for start in starts if not _asks_on(code[start:])]
    is_a_command = line.has_a_body or line.first in ("pip", "lambda", "import", "from", "class", "def")
    for start in [] if is_a_command else [line.tokens[0].start, *starts]:
        if re.fullmatch(r"[\w ,.;:!?%()'-]+", code[start:]) and _is_prose(line.text[start:], line, least=2):
            words = _SENTENCE() + say(" If this is a note for people, put `#` in front of it.")
            note = line.put(words, "# ", start)
            yield note.unshown() if line.indent else note


def _asks_on(text: str) -> bool:
    joiners = "|".join(map(typed_for, ("and", "or", "not", "if", "but")))
    return bool(re.match(rf"(\w+ +)?({joiners})\b", text))


def _is_prose(text: str, line: Line, least: int) -> bool:
    """Whether half of its words or more mean nothing to Python here, and it starts no call."""
    words = re.findall(r"[^\W\d]\w*", text)
    foreign = [word for word in words if is_name(word) and word not in line.known]
    is_code = re.search(r"\w[(_]|\w\.[a-z]", text) or words[:1] and words[0] in line.known and len(words) < 4
    return len(foreign) >= max(least, len(words) / 2) and not is_code
