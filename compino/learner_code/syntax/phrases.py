"""Slips that show as a phrase: each is a pattern, what takes its place, and what to say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from keyword import iskeyword
from typing import NamedTuple

from compino.language import Text, say

from ..vocabulary import INSTEAD, ONE_EQUALS, is_name, typed_for
from .lines import Line, Repair, Token, read_alone
from .punctuation import BLOCKS

_NAME = r"[^\W\d]\w*"
_VALUE_ENDS = r"(?<=[\w)\]]) +"
_ASKS = r"^ *(?:if|elif|while) .*?"
_NEED_A_VALUE = ("or", "and", "return", "if", "elif", "while", "in", ",", ":")
_OPEN_ENDED = (*"-+*/<>=[", "==", "!=", "<=", ">=", "+=", "in", "not", "or", "and", "if", "elif", "while")
_TAKE_OUT = Text("Take out `{wrong}`: Python does not use it here.")
_TWICE = Text("`{wrong}` is typed twice in a row.")
_UNFINISHED = Text("Something is missing after `{wrong}`. Write it in place of the `...`.")
_NO_COLON = Text("A colon, `:`, is missing before `{wrong}`.")
_COMMA_FOR_WORD = Text("A comma does not join questions. Use `and` or `or`.")
_CHOOSE_ONE = Text("Python has no `{wrong}`. Choose `and` or `or`: `or` also says yes when both sides do.")
_ONE_A_LINE = Text("Each `=` goes on a line of its own.")
_NAME_FIRST = Text("The name goes on the left of `=`, and its value on the right.")
_NO_QUOTES = Text("A name takes no quotes.")
_NAMES_ONLY = Text("Only a name can stand where `{wrong}` is. Python gives that name its value.")
_FOR_NEEDS_A_NAME = Text("Between `for` and `in` goes a name, which gets each item in turn.")
_FOR_OR_IF = Text("After `for` goes a name, not `{wrong}`. To ask whether `{wrong}` is there, use `if`.")
_PAIRS = Text("Pairs with a `:` go between curly brackets, `{{` and `}}`.")
_LIST_ENDS = Text("`{wrong}` is not an item of the list. Put the `]` before it.")
_IF_ON_ITS_OWN = Text("An `if` goes at the start of its own line, and ends with `:`.")


class Phrase(NamedTuple):
    """The group `it` is replaced, and is `{wrong}` in the words unless a group `said` is."""

    pattern: str
    repair: str
    words: Text = INSTEAD


def _phrases() -> Iterator[Phrase]:
    for sign in ("==", "!=", ">", "<"):
        yield Phrase(rf"{_VALUE_ENDS}(?P<it>{typed_for(sign)}) +\S", sign)
    yield Phrase(
        rf"{_VALUE_ENDS}(?P<it>(?:is +)?{typed_for('not')}(?: *==?|(?= +\d))|=[/!]=|/=|== *not(?= ))", "!="
    )
    yield Phrase(rf"(?P<it>(?P<sign>[<>]) *{typed_for('or')} *==?)", r"\g<sign>=")
    yield Phrase(rf"\b(?P<said>{_NAME})(?P<it> +(?P=said))\b", "", _TWICE)
    yield Phrase(r"(?P<it>²)", " ** 2")
    yield Phrase(rf"{_VALUE_ENDS}(?P<it>{typed_for('not in')}) ", "not in")
    yield Phrase(rf"{_VALUE_ENDS}(?P<it>{typed_for('is in')}) ", "in")
    yield Phrase(rf"{_VALUE_ENDS}not (?P<it>{typed_for('in')}) ", "in")
    yield Phrase(rf"{_VALUE_ENDS}(?P<it>not is) ", "is not")
    yield Phrase(rf"(?P<it>(?P<name>{_NAME}(?:\.\w+)?) +not)(?= +and| +or|:|$)", r"not \g<name>")
    yield Phrase(r"\w(?P<it>\.(?P<position>\d+))\b(?<!\d\.\d)", r"[\g<position>]")
    yield Phrase(r"^(?P<it>import (?P<names>.+) from (?P<home>\w+))$", r"from \g<home> import \g<names>")
    yield Phrase(rf"{_VALUE_ENDS}(?P<it>is *==?)", "==")
    yield Phrase(r"(?P<it>(?P<sign>[-+]) +=)", r"\g<sign>=")
    yield Phrase(rf"^ *(?P<it>(?P<name>{_NAME}) *\+\+)$", r"\g<name> += 1")
    yield Phrase(rf"^ *{_NAME} *(?P<it>:=|<-)", "=")
    yield Phrase(r"^ *(?P<it>//)", "#")
    yield Phrase(r"^(?P<it>>>> *)", "", _TAKE_OUT)
    yield Phrase(rf"^ *(?P<it>{typed_for('if')} +(?:else|{typed_for('not')})|else if):$", "else")
    yield Phrase(rf"(?:if|while|return|and|or) +(?P<it>no) +{_NAME}", "not")
    yield Phrase(rf"{_ASKS}{_VALUE_ENDS}(?P<it>on) +\w", "in")
    yield Phrase(rf"(?P<it>(?P<whole>{_NAME}) +{typed_for('has')} +(?P<part>\w+))", r"\g<part> in \g<whole>")
    yield Phrase(rf"(?P<it>(?P<game>{_NAME})[ .]not[ .]over)\b", r"not \g<game>.over")
    yield Phrase(r"(?P<it>['\"]{2}(?P<text>[\w -]+)['\"]{2})", r'"\g<text>"')
    yield Phrase(rf"^ *{_NAME} *=[\d +*-]+?(?P<it> *(?P<said>= *\d+))$", "", _TAKE_OUT)
    yield Phrase(r"=(?P<it>(?P<thousands>\d+),000)\b", r"\g<thousands>000")
    yield Phrase(rf"^(?P<margin> *){_NAME} *= *\w+(?P<it>,? +){_NAME} *=(?!=)", r"\n\g<margin>", _ONE_A_LINE)
    yield Phrase(rf"{_ASKS}(?P<it> +(?P<said>{typed_for(':')}) *:?)$", ":")
    yield Phrase(r"^ *(?:if|elif|else|while|for|def)\b.*?(?P<it> *(?P<said>\{))$", ":")
    yield Phrase(
        rf"(?:{_ASKS}[^:,]|^ *else)(?P<it>(?:,| {typed_for(':')})? +(?P<said>print|return|break)\b)",
        r": \g<said>",
        _NO_COLON,
    )
    for joiner in (" and", " or"):
        yield Phrase(rf"{_ASKS}[=<>].*?(?P<it>,) +{_NAME} *[=<>!]", joiner, _COMMA_FOR_WORD)
    for joiner in ("and", "or"):
        yield Phrase(r"(?P<it>\b(?:and|e) */ *(?:or|ou))\b", joiner, _CHOOSE_ONE)
    yield Phrase(r"(?P<it>\|(?P<inside>[^|]+)\|)", r"abs(\g<inside>)")
    yield Phrase(rf"{_VALUE_ENDS}(?<!is )(?P<it>not None)\b", "is not None")
    yield Phrase(rf"^ *(?P<it>{typed_for('while not')}) .*:$", "while not")
    yield Phrase(
        rf"^ *(?P<it>{typed_for('repeat')} +(?P<n>\w+)( +{typed_for('times')})?):$", r"for i in range(\g<n>)"
    )
    yield Phrase(rf"^ *(?P<it>{typed_for('for')} *{typed_for('each')}) ", "for")
    yield Phrase(r"^ *for +\w+ +(?P<it>on|at|from|de|da|do) ", "in")
    yield Phrase(r"^ *(?P<it>for *\((?P<head>\w+ +in .*)\)):$", r"for \g<head>")
    yield Phrase(r"^ *for +(?P<it>in) ", "item in", _FOR_NEEDS_A_NAME)
    yield Phrase(r"^ *(?P<it>for) +(?P<said>\d+|Tile\(.*?\)) +in ", "if", _FOR_OR_IF)
    yield Phrase(r"^ *(?P<it>(?P<a>[a-z]) *[-;|] *(?P<b>[a-z])) *= *[a-z]\w+$", r"\g<a>, \g<b>")
    yield Phrase(rf"^ +(?P<it>(?P<name>{_NAME}) *\[\])$", r"\g<name> = []")
    yield Phrase(
        rf"^ *(?:def +\w+\(.*?|for +|)(?P<it>[\"'](?P<name>{_NAME})[\"']) *(?:[,)].*:$|in |=(?!=))",
        r"\g<name>",
        _NO_QUOTES,
    )
    yield Phrase(r"^ *def +\w+\((?:.*, *)?(?P<it>\d+|\w+ *== *\w+) *[,)]", "value", _NAMES_ONLY)
    yield Phrase(rf"^ *(?P<it>(?P<said>var|let|const|int) +){_NAME} *=", "", _TAKE_OUT)
    yield Phrase(r"^ *return(?P<it> *(?P<said>:|=|->|if(?!.*:$)))(?= )", "", _TAKE_OUT)
    yield Phrase(r"^ *(?P<it>(?P<said>return(?= +if )|elif(?= +else:)) +).*:$", "", _TAKE_OUT)
    yield Phrase(rf"^ *{_NAME}(?P<it> +(?P<said>{typed_for('and')})) +{_NAME} *= *\D", ",")
    yield Phrase(rf"[(,] *(?P<it>\"(?P<name>{_NAME})\") *=(?!=)", r"\g<name>", _NO_QUOTES)
    yield Phrase(r"^ *(?P<it>(?P<word>if|elif|while): *(?P<test>.+?):?)$", r"\g<word> \g<test>:")
    yield Phrase(
        r"^ *(?P<it>(?P<then>(?:return |[\w.]+(?:\(| *\+?= )).+?) +(?P<test>if [^:]+):?)$",
        r"\g<test>: \g<then>",
        _IF_ON_ITS_OWN,
    )
    yield Phrase(r"[\w)](?P<it>\.)[.(\[]", "", _TAKE_OUT)
    yield Phrase(r"[(\[].*?(?P<it>;|->|\.(?= ))(?=.*[)\]])", ",")
    yield Phrase(r"\[[^\[\]=]+(?P<it>(?P<rest>, *(?P<said>\w+=)[^\[\]]+)\])", r"]\g<rest>", _LIST_ENDS)
    yield Phrase(
        r"[=(,] *(?P<it>[\[(](?P<pairs>(?:\d+|\"[^\"]*\") *:(?! *\d)[^\[\]]+?)[\])])(?=[,)]|$)",
        r"{\g<pairs>}",
        _PAIRS,
    )
    yield Phrase(r"\w\((?P<it>\"[^\"]*\" *:.+?)(?:, *\w+=.*)?\)$", r"{\g<it>}", _PAIRS)
    yield Phrase(r"\{(?:.*, *)?(?:\d+|\"[^\"]*\")(?P<it> *(?P<said>=))", ":")
    yield Phrase(rf"(?<!print)\((?:.*, *)?{_NAME}(?P<it> *(?P<said>:) *)", "=")
    yield Phrase(r"^ *(?:return|\w+ *=)[^\[{]*\w (?P<it>:) \w", "/")
    # A number or a sum may also be the start of a question.
    for value, words in (
        (r"Tile\(.*\)|\[.*\]", _NAME_FIRST),
        (r"\d+|[\w.]+(?: +- +| *[+*] *)[\w.]+", ONE_EQUALS),
    ):
        yield Phrase(rf"^ *(?P<it>(?P<value>{value}) *= *(?P<name>{_NAME}))$", r"\g<name> = \g<value>", words)


@cache
def _all_phrases() -> list[Phrase]:
    return list(_phrases())


def phrases(line: Line) -> Iterator[Repair]:
    for phrase in _all_phrases():
        yield from _repair(line, phrase)


def unfinished(line: Line) -> Iterator[Repair]:
    """Last of all, since a `...` can follow almost anything."""
    for token, after in zip_longest(line.tokens, line.words[1:], fillvalue=":"):
        if isinstance(token, Token) and token.text in _OPEN_ENDED:
            is_apart = line.text[token.end :].startswith(" ")
            if after in ":,)]" or is_apart and after in _OPEN_ENDED and after not in ("[", "-", "not"):
                yield line.put(
                    _UNFINISHED(wrong=token.text), " ..." if token.text != "[" else "...", token.end
                )


def one_too_many(line: Line) -> Iterator[Repair]:
    """A word or sign of Python's beside another, as in `or or`; or a character that is neither."""
    for left, right in line.pairs():
        is_doubled = (
            left.text in _NEED_A_VALUE and right.text in _NEED_A_VALUE[:-1] or left.text == right.text
        )
        is_doubled = is_doubled and right.text not in "()[]" and not right.text.isdigit()
        is_foreign = not (right.text.isascii() or right.is_value)
        if is_doubled or is_foreign:
            extra = left if left.text == "," and right.text in ("or", "and") else right
            yield line.put(_TAKE_OUT(wrong=extra.text), "", len(line.text[: extra.start].rstrip()), extra.end)


def stray_sign(line: Line) -> Iterator[Repair]:
    """A value with no name after one that has; or the only sign without which the line can be read."""
    if found := re.search(r"(\w+ *= *[^,=]+), *(?!\w+ *=[^=])(\S.*)\)", line.text):
        words = say(
            "After `{named}`, each value in the brackets needs a name of its own too. Values with no name go "
            "first.",
            named=found[1],
        )
        yield line.put(words, "", *found.span(2)).unshown()
    signs = [
        token for token in line.tokens if not (token.text[-1].isalnum() or token.text[-1] in "=.,()[]{}\"'")
    ]
    repairs = [line.swap(_TAKE_OUT(wrong=sign.text), "", [sign]) for sign in signs]
    working = {each.lines[line.number]: each for each in repairs if read_alone(each.lines[line.number])}
    yield from working.values() if len(working) == 1 else ()


def out_of_shape(line: Line) -> Iterator[Repair]:
    """Where no small repair works: the form that such a line must have."""
    for token in line.tokens[1:] if line.first != "async" else ():
        if token.text in (*BLOCKS, "return") and not token.inside:
            words = say(
                "`{word}` cannot stand here. It goes at the start of a line of its own.", word=token.text
            )
            yield line.blame(words)
    if any(is_name(left.text) and right.text == "{" for left, right in line.pairs()):
        yield line.blame(
            say(
                "No `{` comes straight after a name. A call takes `( )`, a position `[ ]`, and an option `=`."
            )
        )
    if line.first == "def":
        yield line.blame(
            say("A `def` line has this form, with only names in the brackets: `def my_rule(a, b):`")
        )
    elif line.first == "for":
        yield line.blame(
            say("A `for` line has this form: `for tile in hand:`, or `for i in range(7):` to count.")
        )
    elif not iskeyword(line.first) and line.words[-1] == ":":
        yield line.blame(
            say("A line that ends in `:` must start with `if`, `elif`, `else`, `for`, `while` or `def`.")
        )


def _repair(line: Line, phrase: Phrase) -> Iterator[Repair]:
    found = re.search(phrase.pattern, line.text[: line.end])
    if found and not line.is_in_quotes(found.start("it")):
        right = found.expand(phrase.repair)
        wrong = found.groupdict().get("said") or found["it"]
        yield line.put(phrase.words(wrong=wrong.strip(), right=right.strip()), right, *found.span("it"))
