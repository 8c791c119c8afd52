"""Rounds between bots. This process referees, and the sandbox is sent only what a bot may see."""

from __future__ import annotations

import hashlib
import pickle
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from random import Random
from threading import Event
from typing import NamedTuple

from compino.engine.game import Game
from compino.engine.moves import Move
from compino.engine.rules import Rules
from compino.language import Text
from compino.sandbox.bots import choices
from compino.sandbox.jobs import SLOWDOWN, Job, Program
from compino.sandbox.runner import Reply, Runner, Stopped

from ..grader.verdicts import STOPPED

THINKING_SECONDS = 60  # of CPU, for all of a bot's moves
_TURNS_AT_ONCE, _SECONDS_AT_ONCE = 60, 3

_TOO_SLOW = Text("It used up its {n} seconds of thinking for the whole tournament.")
_NO_MOVE = Text("The answer stopped before it gave a result.")


@dataclass(eq=False)
class Bot:
    name: str
    program: Program
    fault: str = ""  # why it is out
    thought: float = 0
    turns: int = 0


class Table(NamedTuple):
    bots: tuple[Bot, Bot]
    game: Game


class Arena:
    def __init__(self, pool: ThreadPoolExecutor, cancelled: Event) -> None:
        self._pool, self._cancelled, self._rules = pool, cancelled, Rules()

    def table(self, first: Bot, second: Bot, number: object) -> Table:
        """Each round has its own deal: one played again with the seats swapped would show a rival's hand."""
        facts = repr([first.name, first.program.source, second.name, second.program.source, number])
        game = Game(2, seed=hashlib.sha256(facts.encode()).hexdigest()[:16], rules=self._rules)
        return Table((first, second), game)

    def play(self, tables: Sequence[Table]) -> None:
        """All the rounds go on together, so that a bot is asked for many moves at once."""
        while tables := [table for table in tables if _awaits_a_choice(table)]:
            turns: dict[Bot, list[Game]] = defaultdict(list)
            for bots, game in tables:
                turns[bots[game.turn]].append(game)
            asked = [
                self._pool.submit(_take_turns, bot, games, self._cancelled) for bot, games in turns.items()
            ]
            # With a timeout, because on Windows Ctrl+C does not end an endless wait.
            while wait(asked, timeout=0.5).not_done:
                pass
            for each in asked:
                each.result()


def _awaits_a_choice(table: Table) -> bool:
    """Take the steps in which there is nothing to choose."""
    game = table.game
    while not game.over and len(moves := game.legal_moves()) < 2:
        if moves:
            game.play(moves[0])
        elif game.can_draw:
            game.draw()
        else:
            game.pass_turn()
    return not game.over and not any(bot.fault for bot in table.bots)


def _take_turns(bot: Bot, games: Sequence[Game], cancelled: Event) -> None:
    for start in range(0, len(games), _TURNS_AT_ONCE):
        some = games[start : start + _TURNS_AT_ONCE]
        for game, move in zip(some, _ask(bot, some, cancelled), strict=False):
            game.play(move)
        if bot.fault:
            return


def _ask(bot: Bot, games: Sequence[Game], cancelled: Event) -> list[Move]:
    """The bot's move in each game; or none, and its fault is noted."""
    bot.turns += len(games)
    chance = Random(f"{bot.name}/{bot.turns}")  # it tells nothing of any deal
    views = [game.view() for game in games]
    for view in views:
        view.rng = chance
    job = Job(bot.program, pickle.dumps(partial(choices, views)), {}, seconds=_SECONDS_AT_ONCE)
    runner = Runner(cancelled)
    [reply] = runner.run([job])
    if reply is Stopped.SLOW:  # the machine may have been busy
        [reply] = runner.run([job])
    bot.thought += runner.seconds
    if bot.thought > THINKING_SECONDS:
        bot.fault = _TOO_SLOW(n=THINKING_SECONDS * SLOWDOWN)
        return []
    match reply:
        case {"report": {"chosen": list(chosen)}} if _are_places(chosen, games):
            return [view.legal_moves()[place] for view, place in zip(views, chosen, strict=True)]
    bot.fault = _fault_in(reply)
    return []


def _are_places(chosen: list[object], games: Sequence[Game]) -> bool:
    places = [range(len(game.legal_moves())) for game in games]
    return len(chosen) == len(games) and all(
        type(place) is int and place in legal for place, legal in zip(chosen, places, strict=True)
    )


def _fault_in(reply: Reply) -> str:
    match reply:
        case {"report": {"problem": str(problem)}} | {"failure": str(problem)} if problem:
            return problem[:300].encode(errors="replace").decode()
    return STOPPED[reply]() if isinstance(reply, Stopped) else _NO_MOVE()
