"""The rules of Compinó on one page. The engine judges every example on it."""

from __future__ import annotations

from typing import NamedTuple

from compino.engine.faces import NUMBER_RULE, And, Or, Repeat
from compino.engine.game import Game
from compino.engine.rules import MOST_PLAYERS, Rules
from compino.engine.tiles import Tile
from compino.language import Text, say

from .paper import ACCENT, INDENT, INK, LINE, MARGIN, SOFT, WIDTH, Paper


class Kind(NamedTuple):
    """A kind of end, shown on one tile, with moves to try on it."""

    name: Text
    rule: Text
    python: str
    tile: str
    tries: tuple[tuple[str, ...], ...]


KINDS = (
    Kind(
        Text("A number"),
        Text("Takes any tile with the same number."),
        NUMBER_RULE,
        "6-2",
        (("2-4",), ("2-R",), ("3-5",)),
    ),
    Kind(
        Text("OR"),
        Text("Takes a tile with one of its two numbers, or with both."),
        Or.rule,
        "0-OR(1,6)",
        (("1-3",), ("6-1",), ("4-5",)),
    ),
    Kind(
        Text("AND"),
        Text("Takes only the plain tile with both numbers, either way round."),
        And.rule,
        "3-AND(2,6)",
        (("2-6",), ("6-2",), ("6-6",)),
    ),
    Kind(
        Text("Repeat"),
        Text("Takes two tiles at once: the first is free, and the second must fit the first."),
        "",
        "5-R",
        (("4-2", "2-1"), ("5-3",)),
    ),
)
_STEPS = (
    Text("Shuffle the tiles face down. Each player takes **{hand}**. The rest are the stock."),
    Text(
        "Whoever has the **highest double** lays it. With no double, agree who starts. Play goes "
        "counter-clockwise."
    ),
    Text(
        "On your turn, play at **one of the two ends**. If you can play, you must.* "
        "A special tile joins by its number, so its special face becomes the new end.*"
    ),
    Text("Nothing fits? **Draw one tile.** Play if you now can; if not, or with no stock, **pass**."),
    Text(
        "The first with no tiles **wins**. If nobody can play or draw, the fewest points win; a tie is "
        "shared.*"
    ),
)
_SCORED_HAND = (Tile("0-0"), Tile("3-AND(2,6)"), Tile("5-R"))
_TILE = 13.0


def draw_rules_sheet() -> Paper:
    paper = Paper(say("Rules"))
    paper.add_page()
    paper.banner(say("Dominoes for 2 to {most} players", most=MOST_PLAYERS), say("How to play Compinó"))
    for number, step in enumerate(_STEPS, start=1):
        paper.badge(number, paper.y)
        paper.prose(step(hand=Rules().hand_size), indent=INDENT)
        paper.y += 2.2
    _heading(paper, say("What each end accepts"))
    for kind in KINDS:
        _kind(paper, kind)
    _heading(paper, Text("Counting points", context="a heading in the rules")())
    _points(paper)
    _small_print(paper)
    return paper


def accepts(kind: Kind, tiles: tuple[str, ...]) -> bool:
    """Whether these tiles may be played on the right end of the kind's tile."""
    game = Game.from_position(table=[kind.tile], hands=[[*tiles, "0-0"], ["0-0"]], stock=["0-0"])
    return game.explain(*tiles, at="right").legal


def _heading(paper: Paper, text: str) -> None:
    paper.y += 1.5
    paper.prose(text, 12.5, font="bold", colour=ACCENT)
    paper.y += 1


def _kind(paper: Paper, kind: Kind) -> None:
    top, left = paper.y, MARGIN + 42
    paper.panel(MARGIN, top, WIDTH, 31, edge=LINE)
    paper.put(str(kind.name), MARGIN + 20.5, top + 7, 11, "bold", anchor=0.5)
    paper.tile(Tile(kind.tile), MARGIN + 4, top + 10.5, 16.5)
    paper.show(paper.wrap(str(kind.rule), WIDTH - 44, 9), left, top + 2.5)
    paper.put(kind.python, left, top + 11, 8.5, "code", ACCENT)
    for tiles in kind.tries:
        for tile in tiles:
            paper.tile(Tile(tile), left, top + 14.5, _TILE)
            left += 2 * _TILE
        verdict, colour = (say("✓ yes"), INK) if accepts(kind, tiles) else (say("✗ no"), SOFT)
        paper.put(verdict, left + 1.5, top + 22.4, 10, "bold", colour)
        left += 19
    paper.y = top + 33.5


def _points(paper: Paper) -> None:
    text = say(
        "Add up every number on the tiles left in your hand. A repeat face counts {repeat}.",
        repeat=Repeat.points,
    )
    paper.prose(text)
    x, top = MARGIN, paper.y + 2
    for place, tile in enumerate(_SCORED_HAND, start=1):
        paper.tile(tile, x, top, _TILE)
        paper.put(str(tile.points), x + _TILE, top + _TILE + 4.5, 10, "bold", anchor=0.5)
        sign = "+" if place < len(_SCORED_HAND) else "="
        paper.put(sign, x + 2 * _TILE + 5, top + 8, 13, "bold", anchor=0.5)
        x += 2 * _TILE + 10
    total = sum(tile.points for tile in _SCORED_HAND)
    paper.put(say("{n} points", n=total), x, top + 8, 13, "bold")
    paper.y = top + _TILE + 8


def _small_print(paper: Paper) -> None:
    text = say(
        "* Our ruling, where the published rules are silent. In the Python lines, `a` is the face that "
        "touches, `b` is the other, and `x` and `y` are the end's two numbers. Manna Compinó is a game by "
        "the Manna Team (manna.team/compino); this course is not affiliated with them."
    )
    paper.prose(text, 7.5, colour=SOFT)
