"""The widget: it follows a game, keeps it, and draws it. The clicks that make a move go to its `Mover`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from os import PathLike
from typing import TYPE_CHECKING, Any

import traitlets

from compino import bots as ready_made
from compino.drawing import game_html
from compino.engine.match import Match
from compino.engine.round import Round
from compino.engine.views import Strategy
from compino.files.saves import save
from compino.language import language_tag, say, speaking

from ..base import SILENCE, State, Widget
from .board import board
from .calls import python_panel
from .controls import note
from .keeper import Keeper
from .line import Felt
from .mover import Mover
from .notebook import name_in_notebook
from .players import rack
from .prompts import prompt, read_aloud
from .replay import Replay
from .robots import let_play
from .scene import Scene
from .scores import score_sheet, signs
from .settings import Settings
from .sitting import Sitting
from .sitting_data import saved, seating, uploaded
from .tools import tools, way_back

if TYPE_CHECKING:
    from .referee import Referee

# In milliseconds: long enough to see each tile land.
BOT_PAUSE, REPLAY_PAUSE = 1000, 800
_FILES = ("parts.js", "boards.js", "panels.js", "motion.js", "table.js", "felt.css", "table.css")


class Table(Widget):
    """A game to play by clicks: a Game, a MexicanTrain or a Match. With none, a round against one bot.

    `bots` gives a strategy for each seat that no person plays. `referee` is your own function, or
    several, to be compared with the real rules. `goal` makes a puzzle, solved after that many moves.
    `panel=False` hides the Python.
    """

    files = ("link.js", *(f"table/{name}" for name in _FILES))

    def __init__(
        self,
        game: Round | Match | None = None,
        bots: Mapping[int, Strategy] | None = None,
        referee: object = None,
        *,
        goal: int | None = None,
        panel: bool = True,
    ) -> None:
        self._referee = None if referee is None else _referee(referee)
        self._panel = panel
        self._felt = Felt()
        self._clicked = False
        self._beat = 0  # tells a timer that is still wanted from a late one
        self._deals = 0
        self.keeper = Keeper(Sitting(game, bots, goal))
        self._scene = Scene(self.keeper)
        self._sit_down()
        super().__init__()

    @property
    def _sitting(self) -> Sitting:
        return self.keeper.now

    @property
    def game(self) -> Round:
        """The round that is on the table now."""
        return self._sitting.game

    @property
    def match(self) -> Match | None:
        """The match that it belongs to, if any."""
        return self._sitting.match

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game or match that is on the table now, with who sits where."""
        save(self._sitting.playing, path, extra=seating(self._sitting))

    # Keeping the game.

    def memory(self) -> State | None:
        return self.keeper.memory()

    def recall(self, memory: Any) -> None:
        with self._drawn_later():
            self.keeper.recall(memory)
        self._sit_down()

    def supersede(self, memory: Any) -> None:
        self.keeper.supersede(memory)

    def do_save(self) -> None:
        name = f"compino-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.hand_over(name, json.dumps(saved(self._sitting)).encode())
        text = say(
            "Saved as {name}, with your downloads. To carry on, press Continue and choose it.", name=name
        )
        self._scene.note = note("good", text)

    def do_load(self, name: str, base64: str | None) -> None:
        with self._scene.noting_errors():
            self.keeper.load(uploaded(name, base64))
            self._sit_down()

    def do_back(self) -> None:
        self.keeper.go_back()
        self._sit_down()

    def _change_to(self, sitting: Sitting) -> None:
        name = name_in_notebook(self._sitting.playing)
        self.keeper.change_to(sitting)
        self._sit_down()
        if name and self._panel:
            text = say(
                "This is a new game: {name} is still the earlier one. The Save button saves this one.",
                name=name,
            )
            self._scene.note = note("info", text)

    # Following the game, whoever changes it.

    def _sit_down(self) -> None:
        """Forget whatever belonged to the round before."""
        self._sheet: str | None = None
        self._settings: Settings | None = None
        self._scene.uncovered = None
        self._deals += 1
        self._start_afresh()

    def _start_afresh(self) -> None:
        for watched in filter(None, (self.game, self.match)):
            watched.watch(self._game_changed)
        self._scene.start_afresh()
        self._beat += 1

    def _game_changed(self) -> None:
        self._start_afresh()
        if not self._clicked:
            self.refresh()

    def act(self, action: str, **values: Any) -> None:
        """A click may take many steps, and is drawn once, after the last."""
        with self._drawn_later():
            super().act(action, **values)

    @contextmanager
    def _drawn_later(self) -> Iterator[None]:
        self._clicked = True
        try:
            yield
        finally:
            self._clicked = False

    def delegate(self) -> Mover:
        return Mover(self._scene)

    # Bots and replays, which move when the page's timer asks.

    def do_tick(self, beat: int) -> None:
        if beat != self._beat:
            return
        self._beat += 1
        if replay := self._scene.replay:
            replay.seek(replay.step + replay.running, replay.running)
        elif self._sitting.bots_turn:
            let_play(self._scene, self._sitting.bots[self.game.turn])

    def do_rescue(self) -> None:
        if self._scene.bot_failed:
            let_play(self._scene, ready_made.random)

    def do_replay(self) -> None:
        self._scene.replay = None if self._scene.replay or not self.game.history else Replay(self.game)
        self._beat += 1

    def do_seek(self, step: int, running: bool) -> None:
        if self._scene.replay:
            self._scene.replay.seek(step, running)
            self._beat += 1

    # The buttons under the table.

    def do_undo(self) -> None:
        if self.keeper.aside and not self._sitting.steps_to_undo:
            self.do_back()
        else:
            self._sitting.take_back(self._sitting.steps_to_undo)

    def do_restart(self) -> None:
        self._sitting.start_again()

    def do_deal(self) -> None:
        self._change_to(self._sitting.following())

    def do_next(self) -> None:
        if self.game.over:
            self.keeper.go_on()
            self._sit_down()

    def do_open(self, sheet: str) -> None:
        self._sheet = None if sheet == self._sheet else sheet
        self._settings = Settings(self._sitting, self._panel) if self._sheet == "rules" else None

    def do_set(self, key: str, choice: int) -> None:
        if self._settings:
            self._settings.choose(key, choice)

    def do_apply(self) -> None:
        if self._settings:
            self._change_to(self._settings.deal())

    def do_resize(self, width: int) -> None:
        self._felt.width = max(100, min(int(width), 1000))

    # What the page draws.

    def refresh(self) -> None:
        """A loop may make thousands of tables that nobody sees, so the first drawing waits to be read."""
        if self.trait_has_value("state") or self._referee:  # a referee rules on every position
            super().refresh()
        else:
            with speaking(self.language):
                self.language_tag = language_tag()

    @traitlets.default("state")
    def _first_state(self) -> State:
        with self._showing_errors():
            return self.describe()
        return {}

    def describe(self) -> State:
        scene, sitting = self._scene, self._sitting
        asked = prompt(scene)
        verdicts, referee = self._referee.judge(scene) if self._referee else ({}, None)
        match_round_over = sitting.match is not None and self.game.over and self._sheet is None
        return {
            **board(scene, self._felt),
            "all_face_up": scene.all_face_up,
            "signs": signs(scene),
            "aside": self.keeper.aside and way_back(),
            "hand": rack(scene, verdicts),
            "prompt": asked,
            "note": scene.note,
            "referee": referee,
            "python": python_panel(scene, self._code_name) if self._panel else None,
            "tools": tools(scene, self._sheet),
            "opened": self._sheet,
            "deal": self._deals,
            "scores": score_sheet(sitting) if self._sheet == "scores" or match_round_over else None,
            "settings": self._settings and self._settings.describe(),
            "celebrate": asked["mood"] == "won",
            "stage": f"{len(scene.game.history)} {asked['title']} {asked['text']} {scene.draft.held}",
            "tick": self._tick(),
            "silence": str(SILENCE),
            "spoken": read_aloud(scene, asked),
        }

    @property
    def _code_name(self) -> str:
        """How the learner would reach this round in a cell, so that the calls shown can be typed."""
        if name := name_in_notebook(self.game):
            return name
        holder = name_in_notebook(self.match) or name_in_notebook(self)
        return f"{holder}.game" if holder else say("game")

    def _tick(self) -> State | None:
        if replay := self._scene.replay:
            return {"beat": self._beat, "delay": REPLAY_PAUSE} if replay.running else None
        is_waiting = self._sitting.bots_turn and not self._scene.bot_failed
        return {"beat": self._beat, "delay": BOT_PAUSE} if is_waiting else None

    def still(self) -> str:
        # A dealt hand may differ from run to run; a puzzle's does not.
        return game_html(self.game, seats=self._sitting.people if self._sitting.goal else ())


def _referee(functions: object) -> Referee:
    # It brings the whole checker with it, which a plain table should not wait for.
    from .referee import Referee

    return Referee(functions)
