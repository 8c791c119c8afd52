"""Repairs to the words and signs of a line."""

from __future__ import annotations

import builtins
import re
from collections.abc import Iterator
from itertools import islice
from keyword import iskeyword

from compino.language import Text, say

from ..vocabulary import (
    DID_YOU_MEAN,
    IN_QUOTES,
    INSTEAD,
    ONE_EQUALS,
    SIGNS,
    is_name,
    is_within,
    meant_by,
    misspelt,
)
from .lines import Line, Repair
from .punctuation import BLOCKS

STARTERS = ("if", "elif", "else", "for", "while", "def", "return", "from", "import", "not")
_JOINERS = ("and", "or")
_KEYWORDS = (*_JOINERS, "in", *STARTERS)
_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")
ELSE_ASKS = Text("`else` takes no condition. Write just `else:`, or use `elif` to ask another question.")
_ONE_LINE = Text("`or` and `and` need a question on each side, all on the same line.")


def foreign_words(line: Line) -> Iterator[Repair]:
    """Words and signs of another language, of mathematics or of another programming language."""
    if (pair := re.fullmatch(r" *\w+ *= *\d+ +(\w+) +\d+ *", line.text)) and meant_by(pair[1], ["and"]):
        words = say('To keep two numbers together, make a tile, `Tile("6-2")`, or a list, `[6, 2]`.')
        yield line.blame(words)
        return
    is_a_list = "," in line.words and {*line.words}.isdisjoint((*_COMPARISONS, "if", "return", "in", "not"))
    for wrong, right in dict.fromkeys(_translations(line)):
        tokens = [token for token in line.tokens if token.text == wrong]
        right = "," if right == "and" and is_a_list and "(" not in {each.inside for each in tokens} else right
        for meant in [right, ","] if right == "and" and tokens[0].inside else [right]:
            repair = line.swap(INSTEAD(wrong=wrong, right=meant), meant, tokens)
            yield line.rewrite(repair.words, repair.lines[line.number].replace(" , ", ", "))
    for left, after in line.pairs():
        both = f"{left.text} {after.text}"
        meant = "elif" if both.lower() == "else if" else left.text + after.text
        if meant in ("elif", *_COMPARISONS):
            yield line.put(INSTEAD(wrong=both, right=meant), meant, left.start, after.end)
        if (left.text, after.text) == (".", "pass"):
            yield line.swap(INSTEAD(wrong="pass", right="pass_turn"), "pass_turn", [after])
        elif after.text == "pass":
            yield line.swap(IN_QUOTES(name="pass"), '"pass"', [after])


def _translations(line: Line) -> Iterator[tuple[str, str]]:
    is_word = is_name(line.first)
    if starter := meant_by(line.first, STARTERS) or (misspelt(line.first, STARTERS) if is_word else None):
        yield line.first, starter
    yield from ((word, SIGNS[word]) for word in line.words if word in SIGNS and word != "!")
    yield from (("!", "not") for left, right in line.pairs() if left.text == "!" and right.text not in ",):=")
    for left, right in line.pairs():
        if (right.is_value or right.text == "in") and meant_by(left.text, ["not"]):
            yield left.text, "not"
        if left.ends_value and (joiner := meant_by(right.text, [*_JOINERS, "in", "is"])):
            yield right.text, joiner
        if left.ends_value and right.text == "x" and not right.call:
            yield "x", "*"


def near_miss(line: Line) -> Iterator[Repair]:
    """One letter away from a word of Python's, as `end` for `and`, or the other way round."""
    hers = sorted(line.known.intersection(re.findall(r"\w+", "\n".join(line.cell))))
    for token in line.tokens:
        for word in hers if token.text in _KEYWORDS else _KEYWORDS:
            if (
                min(len(word), len(token.text)) > 1
                and is_within(1, token.text, word)
                and not (token.text in hers and len(word) < len(token.text))
                and token.text not in ("xor", "nor")
            ):
                yield line.swap(DID_YOU_MEAN(name=word), word, [token])


def missing_word(line: Line) -> Iterator[Repair]:
    needs = Text("The word `{word}` is missing here.")
    gaps = [left for left, right in line.pairs() if left.ends_value and right.is_value]
    is_a_search = re.fullmatch(r" *(if|return)( not)? +\d+ +[a-z]\w*:? *", line.text)
    if line.first == "for" and "in" not in line.words or is_a_search:
        yield from (line.put(needs(word="in"), " in", gap.end) for gap in gaps if len(gaps) == 1)
        yield line.swap(needs(word="in"), "in", [token for token in line.tokens if token.text == "="])
    if not line.has_a_body or line.first in BLOCKS or line.words[-1] != ":":
        return
    if re.fullmatch(r"\w+\([\w, ]*\): *", line.text) and not hasattr(builtins, line.first):
        yield line.put(needs(word="def"), "def ", 0)
    elif {*line.words} & {*_COMPARISONS, "in", "not"}:
        other = "for" if re.fullmatch(r" *[a-z]\w* in \w+: *", line.text) else "while"
        words = say("The line must start with `if` or with `{word}`.", word=other)
        yield from (line.put(words, f"{word} ", line.tokens[0].start) for word in ("if", other))


def one_equals_sign(line: Line) -> Iterator[Repair]:
    signs = [token for token in line.tokens if token.text == "=" and not token.call]
    signs = [
        sign
        for sign in signs
        if not re.search(r"\(.*, *\w+ *$", line.text[: sign.start]) or "in" in line.words
    ]
    names_a_value = is_name(line.first) and line.words[1:2] == ["="]
    if names_a_value and line.words[3:4] not in (["and"], ["or"]):
        del signs[:1]
    if signs and line.first not in ("for", "def"):
        yield line.swap(ONE_EQUALS(), "==", signs)


def half_a_question(line: Line) -> Iterator[Repair]:
    signs = (*_COMPARISONS, "in")
    asked = re.findall(r"([\w.]+(?:\(\w+\)|\[\w+\])?(?: *[-+*%] *[\w.]+)*) *(?:[=!]=|[<>]| in )", line.text)
    parameters = re.findall(r"\w+(?=[,)].*:)", "\n".join(t for t in line.cell if t.startswith("def ")))
    asked = [side for side in asked if not iskeyword(side)] + [p for p in parameters if line.uses(p) == 1]
    gaps = [
        right
        for left, right in line.pairs()
        if left.text in _JOINERS and (right.text in signs or line.text[right.start :].startswith("not in "))
    ]
    if asked and gaps:
        words = say(
            "Each side of `or` and `and` is a whole question, with a name before the sign: "
            "`a == 1 or a == 6`."
        )
        yield from (line.swap(words, f"{name} {gaps[0].text}", gaps) for name in [*asked, "..."])
    if line.words[-1] in _JOINERS:
        yield from (
            _joined(line, below) for below in islice(line.neighbours(1), 1) if below.indent >= line.indent
        )
        yield line.put(_ONE_LINE(), " ...", line.end)
    if line.first in _JOINERS:
        yield from (_joined(above, line) for above in islice(line.neighbours(-1), 1))
        if line.has_a_body:
            words = say(
                "A line cannot start with `{word}`. To ask another question, use `elif`.", word=line.first
            )
            yield line.blame(words)


def _joined(first: Line, second: Line) -> Repair:
    both = f"{first.text[: first.end].removesuffix(':')} {second.text.strip()}"
    return Repair(_ONE_LINE(), {first.number: both, second.number: ""})


def only_a_question(line: Line) -> Iterator[Repair]:
    """A function whose only line starts a block, with nothing under it."""
    is_alone = [above.first for above in islice(line.neighbours(-1), 1)] == ["def"] and not any(
        below.indent for below in islice(line.neighbours(1), 1)
    )
    if line.first in ("if", "while") and is_alone and ":" not in line.words:
        words = say(
            "`{word}` needs a `:`, and lines under it. To give back the answer to the question itself, write "
            "`return` in its place.",
            word=line.first,
        )
        yield line.swap(words, "return", line.tokens[:1])


def else_or_elif(line: Line) -> Iterator[Repair]:
    if line.words == ["elif", ":"]:
        words = say("`elif` needs a question before the `:`. For “in every other case”, use `else:`.")
        yield line.swap(words, "else", line.tokens[:1])
    elif line.first == "else" and line.words[1:2] not in ([], [":"]):
        yield line.swap(ELSE_ASKS(), "elif", line.tokens[:1])


def odd_number(line: Line) -> Iterator[Repair]:
    for right in line.tokens:
        if re.fullmatch(r"0+[1-9]\d*", right.text):
            words = say("A number cannot start with 0.")
            # An id without its zeros is another id.
            if len(right.text) > 2 or re.search(r"(student|matr[ií]cula)\w* *= *$", line.text[: right.start]):
                yield line.swap(f"{words} {IN_QUOTES(name=right.text)}", f'"{right.text}"', [right])
            else:
                yield line.swap(words, right.text.lstrip("0"), [right])
    if percents := [right for left, right in line.pairs() if left.text.isdigit() and right.text == "%"]:
        words = say("Write just the number, with no `{word}`.", word="%")
        yield line.swap(words, "", percents)


def leftover(line: Line) -> Iterator[Repair]:
    for token in line.tokens:
        if token.text.startswith("..") or token.text == "…":
            words = say("Delete the `...`: your answer goes in its place.")
            yield line.put(words, "", token.start, token.end + line.text[token.end :].startswith(" "))
            yield line.rewrite(words, re.sub(r"\.\.\. ?", "", line.text))
        elif token.text == "?":
            words = say("In Python a question has no `?`, and is asked with signs: `a == 6`, `a != 6`.")
            yield from (line.swap(words, "", [token])._replace(is_guess=True), line.blame(words))


def side_by_side(line: Line) -> Iterator[Repair]:
    """Two values with nothing between them, where the rest of the code tells what is missing."""
    signs = [token.start for token in line.tokens if token.text in (*_COMPARISONS, "in", "is", "not")]
    for left, right in line.pairs():
        if not left.ends_value or not (right.is_value or right.text == "not") or right.call:
            continue
        ends_a_question = left.text == ")" or left.text.startswith("is_")
        are_questions = signs and signs[0] < right.start <= signs[-1]
        are_questions = are_questions or ends_a_question and line.first in ("if", "elif", "while", "return")
        are_known = (
            line.first in ("if", "elif", "while", "return")
            and line.uses(left.text) > 1
            and line.uses(right.text) > 1
        )
        if are_questions or are_known and is_name(left.text) and is_name(right.text):
            words = say("Two questions stand side by side. Join them with `and` or `or`.")
            yield from (line.put(words, f" {joiner}", left.end) for joiner in _JOINERS)
        elif line.uses(left.text) > 1 and re.fullmatch(
            rf" *(\w+, *{re.escape(left.text)} +\w|{re.escape(left.text)} +[\d\"]).*", line.text
        ):
            words = say("To give a name to a value, put `=` between them.")
            yield line.put(words, " =", left.end)
