"""Repairs to quotes, brackets, commas and colons."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from compino.engine.tiles import Tile
from compino.language import Text, say

from ..vocabulary import INSTEAD, ONE_TEXT, is_name
from .lines import PARTNERS, Line, Repair, Token

BLOCKS = ("if", "elif", "else", "for", "while", "def")
_QUESTION_SIGNS = {"==", "!=", "<", ">", "<=", ">=", "and", "or", "in"}
_CALLED = ("print", "len", "range", "Tile", "Table", "play", "append", "take_turn", "hint", "my_tiles")
_STRAIGHT = str.maketrans("“”„‘’´`", "\"\"\"''''")
_TILE_OR_WORD = r"(?:\w|-|(?<=[A-Z])\(\d+, ?\d+\))+"
_LONE_QUOTE = Text("A quote has no partner. Text needs the same one at each end.")
_NO_COMMA = Text("A comma is missing after `{word}`.")
MISSING = Text("A `{sign}` is missing after `{word}`.")


def odd_characters(line: Line) -> Iterator[Repair]:
    if (straight := line.text.translate(_STRAIGHT)) != line.text:
        words = say(
            'Python only knows straight quotes, `"6-2"`, and not curly quotes or accents. On a phone, hold '
            "the quote key down to choose them."
        )
        yield line.rewrite(words, straight.replace("''", '"'))
        yield line.rewrite(words, re.sub("[“”„‘’´`]", '"', line.text))
    invisible = {c: " " * c.isspace() for c in line.text if unicodedata.category(c) in ("Zs", "Cf")}
    if invisible.keys() - {" "}:
        words = say(
            "There is an invisible character here, often from copying and pasting. Delete the line and type "
            "it again."
        )
        yield line.rewrite(words, "".join(invisible.get(c, c) for c in line.text))


def quotes_in_quotes(line: Line) -> Iterator[Repair]:
    for inner, outer in ("'\"", "\"'"):
        plain = "[^'\"=()]"
        if found := re.search(rf"(?<!\w){inner}({plain}+(?:{inner}\w{plain}*)+{inner}?){inner}", line.text):
            words = say(
                "The `{inner}` inside the text ends it too soon. Put `{outer}` at the two ends.",
                inner=inner,
                outer=outer,
            )
            if not re.search(f", *{inner}", found[1]) and line.text.count('"') % 2 == 0:
                yield line.put(words, outer + found[1] + outer, *found.span())
    if found := re.search(r"(\w+)'s +(\w+)", line.text):
        part = f"{found[1]}.{found[2]}"
        if hasattr(Tile, found[2]) and not line.is_in_quotes(found.start(1)):
            yield line.put(INSTEAD(wrong=found[0], right=part), part, *found.span())
    for tile in re.finditer(r'(?:Tile|play)\((["\w-]+(?:\(["\d,]+\)"?)?)\)', line.text):
        if re.search(r'[^(]"[^)]', tile[1]) and "-" in tile[1]:
            yield line.put(ONE_TEXT(), '"' + tile[1].replace('"', "") + '"', *tile.span(1))
    found = re.search(r'\w(?<!print)\("[^",]*(")(?=[\w(])([^",]*[\w)])(")[^",]*"[,)]', line.text)
    if found:
        words = say("The whole text goes in one pair of quotes, with none inside it.")
        yield line.put(words, found[2], found.start(1), found.end(3))
    if found := re.search(r'"" *([\w -]+)(?=[,)\]])|(?<=[=(])([\w -]+)""', line.text):
        yield line.put(
            say("The text goes between the two quotes."), f'"{found[1] or found[2]}"', *found.span()
        )


def lone_quote(line: Line) -> Iterator[Repair]:
    for triple in re.findall("\"\"\"|'''", line.text)[:1]:
        words = say("Three quotes open a text that is never closed.")
        yield line.rewrite(words, line.text.replace(triple, triple[0]))
        yield line.rewrite(words, line.text + triple)
    for quote in {"'", '"'} & set(line.words):
        if "'" in line.text and '"' in line.text:
            yield line.rewrite(_LONE_QUOTE(), line.text.replace("'", '"'))
        yield from (line.put(_LONE_QUOTE(), quote, place) for place in _places_for(quote, line.text))
        extras = re.finditer(rf"(?<!\d-\d){quote}(?!\d-\w)", line.text)  # a tile needs its quotes
        yield from (line.put(_LONE_QUOTE(), "", *extra.span()) for extra in extras)
        yield line.blame(_LONE_QUOTE())


def _places_for(quote: str, text: str) -> Iterator[int]:
    """Round a tile or a word that has a quote on one side; then wherever a text could end or start."""
    for word in re.finditer(_TILE_OR_WORD, text):
        opened, closed = text[: word.start()].endswith(quote), text[word.end() :].startswith(quote)
        if opened != closed:
            yield word.end() if opened else word.start()
    yield from (end.start() for end in re.finditer(r"[,)\]]|:?$", text) if quote in text[: end.start()])
    yield from reversed([start.end() for start in re.finditer(r"[(\[]|(?:=+|,) ?|return ", text)])


def lone_bracket(line: Line) -> Iterator[Repair]:
    if line.brackets_pair_up:
        return
    for text in line.tokens:
        # A bracket of the question in `"(a or b) and c"`, typed on the wrong side of the quote.
        lack = text.text.count(")") - text.text.count("(") if len(text.text) > 1 else 0
        words = say("This bracket belongs inside the quotes.")
        if lack > 0 and line.text[: text.start].endswith("(("):
            yield line.put(words, text.text[0] + "(", text.start - 1, text.start + 1)
        elif lack < 0 and line.text[text.end :].startswith(")"):
            yield line.put(words, ")" + text.text[-1], text.end - 1, text.end + 1)
    opened: list[Token] = []
    for token in line.tokens:
        if token.text in PARTNERS:
            opened.append(token)
        elif token.text in PARTNERS.values():
            if PARTNERS.get(token.inside) != token.text:
                yield from _unopened(line, token, opened[-1] if opened else None)
                return
            del opened[-1:]
    for token in opened[-1:]:
        yield from _unclosed(line, token)


def _unopened(line: Line, closer: Token, other: Token | None) -> Iterator[Repair]:
    """A closing bracket that meets no opening one, or one of another kind."""
    opener = next(left for left, right in PARTNERS.items() if right == closer.text)
    if closer.inside:
        words = say(
            "The brackets do not pair up: a `{left}` meets a `{right}`.",
            left=closer.inside,
            right=closer.text,
        )
        yield line.swap(words, PARTNERS[closer.inside], [closer])
        if other:
            yield line.put(words, f"({line.text[other.end : closer.start]})", other.start, closer.end)
            yield from _unclosed(line, other)
    words = say("A `{right}` has no `{left}` to pair up with.", left=opener, right=closer.text)
    yield from (line.swap(words, "", [each]) for each in reversed(line.tokens) if each.text == closer.text)
    for left, right in line.pairs():
        if right.start < closer.start and (right.is_value or right.text in ("not", *PARTNERS)):
            yield line.put(words, opener, left.end if left.is_value and right.is_value else right.start)


def _unclosed(line: Line, opener: Token) -> Iterator[Repair]:
    """Every place is offered, so that a repair is shown only when no other makes as much sense."""
    closer = PARTNERS[opener.text]
    words = say("A `{left}` is never closed: it needs its `{right}`.", left=opener.text, right=closer)
    for last in [line, *line.neighbours(1)][:12]:
        if last.words[-1:] == [","] and opener.text == "(":
            yield last.put(words, closer, last.end)
        ends = [token for token in last.tokens if token.ends_value or token is opener]
        ends = [end for end in ends if end.start >= opener.start] if last is line else ends[-1:]
        yield from (last.put(words, closer, end.end) for end in reversed(ends))
    yield from (
        line.swap(words, "", [right]) for left, right in line.pairs() if left.text == right.text == "("
    )


def colon(line: Line) -> Iterator[Repair]:
    last = line.tokens[-1]
    if line.first in BLOCKS and last.text != ":":
        words = say("A line that starts with `{word}` must end with a colon, `:`.", word=line.first)
        yield line.put(words, ":", last.start if last.text in ";,." else last.end, last.end)
    if line.first in BLOCKS and (
        early := re.match(r"([^:]*\w\)?) *:( *(?:and|or|in|[=!<>]).*?):?$", line.text)
    ):
        yield line.rewrite(say("The colon, `:`, goes at the very end of the line."), f"{early[1]}{early[2]}:")
    elif line.first not in BLOCKS and last.text in ":." and not line.has_a_body:
        words = say("This line should not end with `{sign}`.", sign=last.text)
        yield line.swap(words, "", [last])


def comma(line: Line) -> Iterator[Repair]:
    """Only where brackets hold a list of things: `(a == 1 b == 2)` lacks a word, not a comma."""
    gaps = [
        left
        for left, right in line.pairs()
        if left.ends_value and left.text not in _CALLED and right.is_value
        if not left.text.endswith('("') and '""' not in (left.text, right.text)
        if right.call or right.inside in ("[", "{")
    ]
    if gaps and gaps[0].inside == "{" and not line.text[: gaps[0].start].rstrip().endswith(":"):
        yield line.put(MISSING(sign=":", word=gaps[0].text), ":", gaps[0].end)
    if stray := re.search(r'(?<="\))\] *(Tile\([^()]*\))', line.text):
        words = say("Another tile goes inside the list, before the `]`, with a comma in front.")
        yield line.put(words, f", {stray[1]}]", *stray.span())
    if gaps:
        ends = [Token("", gap.end, gap.end) for gap in gaps]
        yield line.swap(_NO_COMMA(word=gaps[0].text), ",", ends)
    for found in re.finditer(r"\( *(\w+) *\[\]", line.text):
        if any(f"def {found[1]}(" in cell for cell in line.cells_so_far):
            yield line.put(_NO_COMMA(word=found[1]), ", ", found.end(1), found.end() - 2)
    unpacked = re.match(r" *(?:for +)?(\w+) +(\w+) *(=|in )", line.text)
    if unpacked and all(
        is_name(name) and (len(name) == 1 or line.uses(name) > 1) for name in unpacked.group(1, 2)
    ):
        yield line.put(_NO_COMMA(word=unpacked[1]), ",", unpacked.end(1))
    last = line.tokens[-1]
    if last.ends_value and any(below.tokens[0].inside for below in islice(line.neighbours(1), 1)):
        yield line.put(_NO_COMMA(word=last.text), ",", last.end)
    words = say("There is one comma too many.")
    for left, right in line.pairs():
        if right.text == "," and (right is last or not left.ends_value):
            yield line.swap(words, "", [right])


def call_brackets(line: Line) -> Iterator[Repair]:
    """`print total`, `len hand` and `def f a, b:`."""
    for name, after in line.pairs():
        defined = line.first == "def" and name is line.tokens[1] and is_name(name.text)
        is_hers = name is line.tokens[0] and any(f"def {name.text}(" in cell for cell in line.cells_so_far)
        if (defined or is_hers or name.text in _CALLED) and after.text not in "([":
            words = say(
                "`{name}` needs round brackets after it, with what it is given inside them.", name=name.text
            )
            stops = (
                () if name.text == "print" else (":", *_QUESTION_SIGNS, *[",", "]"] * (name.inside == "["))
            )
            end = next((t.start for t in line.tokens if t.start > name.start and t.text in stops), line.end)
            given = line.text[name.end : end].rstrip()
            if after.is_value or defined:
                yield line.put(words, f"({given.strip()})", name.end, name.end + len(given))
                yield from [line.blame(words)] if name.text == "print" else []
