"""How each of the engine's objects shows itself in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from compino.engine.deck import COMPINO_DECK, Deck
from compino.engine.explanation import Explanation
from compino.engine.match import Match
from compino.engine.moves import Move
from compino.engine.round import Round
from compino.engine.tiles import Tile, TileList
from compino.engine.views import View
from compino.language import AS_TEXT, listed, say

from .games import game_html
from .tiles import RECONSTRUCTION, tiles_html


def html(thing: object) -> str:
    match thing:
        case Tile():
            return tiles_html([thing])
        case Deck() if thing == COMPINO_DECK:
            return f"{tiles_html(thing)}<p>{RECONSTRUCTION}</p>"
        case Deck() | TileList():
            return tiles_html(thing)
        case Move():
            return f"{tiles_html(thing.tiles)}<code>{escape(repr(thing))}</code>"
        case View():
            return tiles_html(thing.hand)
        case Round():
            return game_html(thing)
        case Match():
            return _score_sheet(thing) + game_html(thing.game)
        case Explanation():
            lines = "<br>".join(escape(thing.message).splitlines())
            return f"<p {AS_TEXT}>{'✔' if thing.legal else '✘'} {lines}</p>"
    raise TypeError(f"There is no picture of a {type(thing).__name__}.")


def _score_sheet(match: Match) -> str:
    rows = [
        _row("th", [say("Round"), *match.names]),
        *(_row("td", [number, *row]) for number, row in enumerate(match.scores, start=1)),
        _row("th", [say("Total"), *match.totals]),
    ]
    teams = "".join(
        f"<div {AS_TEXT}>{escape(listed(match.names[seat] for seat in team))}: <b>{total}</b></div>"
        for team, total in zip(match.game.teams, match.team_totals, strict=True)
    )
    return f"<table {AS_TEXT}>{''.join(rows)}</table>{teams}"


def _row(tag: str, cells: Sequence[object]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
