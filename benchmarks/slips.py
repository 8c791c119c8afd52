"""Beginners' slips: how each is made in a line of code, and what a message that names it says.

The patterns that count as naming a slip are model-labelled. They are searched for in the English message,
and in the name of the mistake that `check` found.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

Change = str | Callable[[re.Match[str]], str]


class Slip(NamedTuple):
    """In `named`, {old} is the text that was there, and {new} what took its place."""

    name: str
    where: str
    change: Change
    named: str
    is_logic: bool = False

    def made_in(self, code: str) -> Iterator[tuple[str, str]]:
        """The code with this slip in each place in turn, and the pattern of a message that names it."""
        quiet = [found.span() for found in re.finditer(r'"[^"\n]*"|#.*', code)]
        for found in re.finditer(self.where, code, re.MULTILINE):
            if any(
                start < found.start() < end - 1 or code[start] == "#" and start <= found.start() <= end
                for start, end in quiet
            ):
                continue
            new = self.change(found) if callable(self.change) else found.expand(self.change)
            named = self.named.replace("{old}", re.escape(found[0].strip())).replace(
                "{new}", re.escape(new.strip())
            )
            yield code[: found.start()] + new + code[found.end() :], named


def _swapped(found: re.Match[str]) -> str:
    word = found[0]
    return word[0] + word[2] + word[1] + word[3:]


_TRANSLATED = {"or": "ou", "and": "e", "not": "não", "if": "se", "for": "para", "while": "enquanto"}
_TRANSLATED |= {"return": "retorne", "else": "senão", "True": "verdadeiro", "False": "falso", "in": "em"}
_INSTEAD = "write `{old}` in place of `{new}`"
_MEANT = r"(Did you mean|write) `([\w.\[\]()]+\.)?{old}`"
_SPACES = "spaces|line up|needs at least one line"
_USED = r"(?<![\w.])(?<!def )(?<!for )"
_VARIABLES = "hand|tile|game|total|count|best|moves?|view|stock|turns|drawn|playable|puzzle|rules|marked"

TYPING = [
    Slip("colon left out", r":$", "", "must end with a colon"),
    Slip("semicolon for colon", r":$", ";", "must end with a colon"),
    Slip("colon too many", r"^ +return .*[\w)]$", r"\g<0>:", "should not end with `:`"),
    Slip("= for ==", r"(?<= )==(?= )", "=", "use two: `==`"),
    Slip("sign backwards", r"[!<>]=", lambda found: found[0][::-1], _INSTEAD),
    Slip("space in a sign", r"[!=<>]=", lambda found: " ".join(found[0]), _INSTEAD),
    Slip("&& or ||", r"\b(and|or)\b", lambda found: "&&" if found[0] == "and" else "||", _INSTEAD),
    Slip("Portuguese word", rf"\b({'|'.join(_TRANSLATED)})\b", lambda found: _TRANSLATED[found[0]], _INSTEAD),
    Slip(
        "capital keyword",
        r"\b(if|for|def|return|while|else|or|and|not)\b",
        lambda found: found[0].title(),
        _INSTEAD,
    ),
    Slip("misspelt keyword", r"\b(return|while|else|elif)\b", _swapped, _INSTEAD),
    Slip("else if", r"\belif\b", "else if", _INSTEAD),
    Slip("else with a question", r"\belif\b", "else", "`else` takes no condition"),
    Slip("def left out", r"^def ", "", "`def` is missing"),
    Slip("in left out", r"(?<=for )(\w+) in\b", r"\1", "`in` is missing"),
    Slip("or left out", r" (or|and)(?= )", "", "Join them with"),
    Slip("name not repeated", r"(?<= or )\w+ (?===)", "", "a name before the sign"),
    Slip("comma left out", r",(?= |$)", "", "comma is missing"),
    Slip("closing bracket left out", r"[)\]]", "", "never closed|do not pair up"),
    Slip("opening bracket left out", r"(?<=\w)\(", " ", "to pair up with|do not pair up"),
    Slip("wrong closing bracket", r"\)", "]", "do not pair up"),
    Slip("quote left out", r'"', "", "quote has no partner"),
    Slip("curly quotes", r'"([^"\n]*)"', r"“\1”", "curly quotes"),
    Slip("not indented", r"(?<=:\n) {4}", "", _SPACES),
    Slip("a space too many", r"(?<=\n) *(?=\w)", r"\g<0> ", _SPACES),
    Slip("a space too few", r"^ (?= +\w)", "", _SPACES),
    Slip("... left in", r"(?<=return )(?=\w)", "... ", "Delete the `...`"),
    Slip("print with no brackets", r"print\((.*)\)$", r"print \1", "`print` needs round brackets"),
    Slip("space in a name", r"\b([a-z]+)_([a-z]+)\b", r"\1 \2", "name has no spaces"),
]
NAMES_AND_VALUES = [
    Slip(
        "misspelt name",
        _USED + rf"({_VARIABLES}|print|range|Tile|Table|Game)\b(?! =|=|.*\):$)",
        _swapped,
        _MEANT,
    ),
    Slip("misspelt part", r"(?<=\.)[a-z_]{4,}", _swapped, _MEANT),
    Slip(
        "capital in a name",
        _USED + rf"({_VARIABLES}|print|len|range)\b(?! =|=|.*\):$)",
        lambda found: found[0].title(),
        _MEANT + "|with a capital",
    ),
    Slip(
        "capital left out",
        r"\b(Tile|Table|Game|Rules|True|False|None)\b",
        lambda found: found[0].lower(),
        _MEANT,
    ),
    Slip("quotes left out", r'"([a-z_]+)"', r"\1", "goes in quotes|name of the exercise, in quotes"),
    Slip(
        "call left out", r"(?:(?<=legal_moves)|(?<=view)|(?<=pass_turn))\(\)", "", "when called|never-stored"
    ),
    Slip(
        "call on a value",
        r"\.(points|over|is_double|is_special|hand|tiles)\b",
        r"\g<0>()",
        "take the brackets off",
    ),
    Slip("round brackets for a position", r"(?<=\w)\[(\w+)\]", r"(\1)", "goes in square brackets"),
    Slip(
        "square brackets for a call",
        r"\b(len|range|Tile|print)\(([^()]+)\)",
        r"\1[\2]",
        "takes round brackets",
    ),
    Slip("len left out", r"\blen\((\w+)\)", r"\1", "`len"),
    Slip("range left out", r"\brange\((\w+)\)", r"\1", r"write `range\("),
    Slip("points left out", r"(?<=\w)\.points\b", "", "its `?points"),
    Slip("in backwards", r"(?<=if )(\w+) in (\w+)\b(?!\[)", r"\2 in \1", "Did you mean `{old}`"),
    Slip("append kept", r"(\w+)\.append\(", r"\1 = \g<0>", "`append` changes the list"),
    Slip(
        "first value left out",
        r"^    \w+ = (0|\[\]|None|False)\n",
        "",
        "before it has a value|does not know the name",
    ),
    Slip("name taken", r"^(?=.*\b(len|range|Tile|print)\()(?=\w)", r"\1 = 0\n", "already had a job"),
    Slip("comma at the end", r"^(\w+ = |    return ).*[\w)\]]$", r"\g<0>,", "Take the comma off"),
    Slip("argument left out", r"(?<=take_turn\()bots.random|(?<=append\()\w+", "", "in this call: 0"),
]
LOGIC = [
    Slip(
        "and for or",
        r"\bor\b",
        "and",
        "and-for-or|nothing-fits|impossible|both-ends|is None or` before",
        True,
    ),
    Slip("or for and", r"\band\b", "or", "or-for-and|negation", True),
    Slip("!= for ==", r"==", "!=", "opposite|backwards|negation", True),
    Slip("bare value", r"(?<= or )\w+ == ", "", "bare-", True),
    Slip("quoted", r"(?<=[=!]= )\w+\b(?![.(])", r'"\g<0>"', "quoted|always-no", True),
    Slip("brackets left out", r"(?<=and )\(([^()]* or [^()]*)\)", r"\1", "missing-brackets", True),
    Slip("not left out", r"\bnot ", "", "missing-not", True),
    Slip("print for return", r"return (.*)", r"print(\1)", "print-for-return", True),
    Slip("return left out", r"(?<= )return ", "", "no-return|never-stored", True),
    Slip(
        "return in the loop",
        r"(?<=\n)    return .*(?=\n\n)",
        r"    \g<0>",
        "return-in|gave-up-early|one-turn|one-draw|spaces in front",
        True,
    ),
    Slip("sum not stored", r"(\w+) = (?=\1 \+)", "", "never-stored|never-counted", True),
    Slip("== for =", r"(?<=    )(\w+) = (?=\1 \+)", r"\1 == ", "never-stored|never-counted", True),
    Slip("reset in the loop", r"^(    \w+ = (?:0|\[\]))\n(    for .*)", r"\2\n    \1", "reset", True),
    Slip("capital in a word", r'(?<=return )"\w', lambda found: found[0].upper(), "capitals", True),
]
SLIPS = [*TYPING, *NAMES_AND_VALUES, *LOGIC]
