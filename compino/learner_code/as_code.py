"""A value as a learner would type it: her rules, her tiles and her functions."""

from __future__ import annotations

from dataclasses import fields

from compino.engine.conditions import Condition
from compino.engine.deck import CLASSIC_DECK, COMPINO_DECK, Deck
from compino.engine.moves import typed
from compino.engine.rules import Rules
from compino.engine.tiles import Tile

from .definitions import lambda_body


def code_of(value: object) -> str:
    """Python that gives this value in her notebook: a def by its name, a lambda by its source."""
    if isinstance(value, Rules):
        return _rules_code(value)
    if isinstance(value, Deck):
        return _deck_code(value)
    if isinstance(value, Tile):
        return _tile_code(value)
    if isinstance(value, Condition):
        points = f", points={value.points}" if value.points else ""
        return f"Condition({typed(value.name)}, {code_of(value.test)}{points})"
    code = getattr(value, "__code__", None)
    if code and (body := lambda_body(code)):
        return f"lambda {', '.join(code.co_varnames[: code.co_argcount])}: {body}"
    return str(getattr(value, "__name__", None) or typed(value))


def _rules_code(rules: Rules) -> str:
    given = {field: getattr(rules, field.name) for field in fields(rules) if field.init}
    changes = [f"{field.name}={code_of(value)}" for field, value in given.items() if value != field.default]
    return "Rules.classic()" if rules == Rules.classic() else f"Rules({', '.join(changes)})"


def _deck_code(deck: Deck) -> str:
    for known, code in ((COMPINO_DECK, "Rules().deck"), (CLASSIC_DECK, "Rules.classic().deck")):
        if deck[: len(known)] == known:
            extra = ", ".join(map(_tile_code, deck[len(known) :]))
            return f"[*{code}, {extra}]" if extra else code
    return f"[{', '.join(map(_tile_code, deck))}]"


def _tile_code(tile: Tile) -> str:
    return f"Tile({code_of(tile.a)}, {code_of(tile.b)})" if tile.condition else typed(tile.text)
