"""One player's page: the hall, then a table that is waiting for its deal, then the game."""

from __future__ import annotations

from typing import Any

from compino.carrier import Carrier
from compino.errors import CompinoError
from compino.language import say
from compino_widgets.base import State
from compino_widgets.table.controls import control, note
from compino_widgets.table.screen import Screen

from . import pages
from .hall import Hall
from .held_table import HeldTable, Player
from .viewer import Viewer

# These mean something only in the position that was on the screen.
MOVES = {"pick", "place", "turn", "draw", "pass", "announce", "catch", "uncover", "undo", "next"}


class Phone(Viewer):
    keeps_unfinished = True  # whether a game that everyone has left waits for them

    def __init__(self, hall: Hall, player: Player, shows_python: bool) -> None:
        self.player = player
        super().__init__(hall, player.key, shows_python)
        if table := self.table:
            table.give_back(self.key)
            hall.reseated(table)

    @property
    def table(self) -> HeldTable | None:
        return self.hall.table_of(self.key)

    def close(self) -> None:
        was_open = self in self.hall.viewers
        super().close()
        if was_open:
            self.hall.show(None)

    def act(self, action: str, seen: str = "", **values: Any) -> None:
        """`seen` is the table's version as the page drew it, so the second of two taps does nothing."""
        table, screen = self.table, self.screen
        is_stale = action in MOVES and not (table and table.version == seen)
        if is_stale or not (screen or hasattr(self, f"do_{action}")):
            return
        if table and screen and action in MOVES:
            self._wake(table)
        version = table and table.version
        super().act(action, **values)
        if table and screen and table.version != version:
            self.hall.moved(table)

    def delegate(self) -> Screen | None:
        return self.screen

    def _wake(self, table: HeldTable) -> None:
        if table.give_back(self.key):
            self.hall.changed(table)
        if table.now.persons_turn and table.now.game.turn in table.seats_of(self.key):
            table.wait_afresh()

    # In the hall.

    def do_start(self, game: str) -> None:
        offer = self.hall.offer(game)
        table = HeldTable.opened(offer, offer.fewest)
        self.hall.add(table, self.key)
        self.hall.join(table, self.player)

    def do_join(self, table: str) -> None:
        if table not in self.hall.tables:
            raise CompinoError(say("This table has closed."))
        self.hall.join(self.hall.tables[table], self.player)

    def do_forget(self, table: str) -> None:
        if self.table is None and table in self.hall.tables:
            self.hall.give_up(self.hall.tables[table], self.key)

    def do_leave(self) -> None:
        self.hall.leave(self.key, self.keeps_unfinished)

    # Before the deal.

    @property
    def waiting_table(self) -> HeldTable | None:
        return self.table if self.table and not self.table.is_dealt else None

    def do_set(self, key: str, choice: int) -> None:
        if table := self.waiting_table:
            choices = table.choices()
            choices.choose(key, choice)
            table.arrange(choices.deal())
            self.hall.reseated(table)

    def do_move(self, seat: int) -> None:
        if (table := self.waiting_table) and seat in table.now.bots:
            old = table.seats_of(self.key)[0]
            player = table.players[old]
            table.give(old, None)
            table.give(seat, player)
            self.hall.reseated(table)

    def do_deal(self) -> None:
        if table := self.waiting_table:
            table.deal()
            self.hall.reseated(table)

    # In the game.

    def do_pick(self, index: int) -> None:
        if (screen := self.screen) is None:
            return
        scene = screen.scene
        if scene.sitting.stopped or scene.may_move:
            screen.do_pick(index)
        else:
            name = scene.sitting.names[scene.game.turn]
            scene.note = note("info", say("Not yet: it is {name}'s turn.", name=name))

    def do_catch(self, seat: int) -> None:
        if (table := self.table) and (screen := self.screen) and screen.scene.here != [seat]:
            steps = table.now.game.steps
            screen.do_catch(seat)
            if table.now.game.steps != steps:
                table.played()

    def do_undo(self) -> None:
        if (table := self.table) and table.may_undo(self.key):
            table.now.game.undo()
            table.played()

    def do_replay(self) -> None:
        if (screen := self.screen) and screen.scene.sitting.game.over:
            screen.do_replay()

    def do_next(self) -> None:
        """The clock deals when everyone is ready, so that nobody's result is snatched away."""
        if (table := self.table) and table.now.game.over:
            if not table.ready:
                table.wait_afresh()
            table.ready.add(self.key)
            self.hall.show(table)

    def do_wake(self) -> None:
        if table := self.table:
            self._wake(table)

    def do_python(self) -> None:
        self.shows_python = not self.shows_python

    # What the page draws.

    def describe(self) -> State:
        table, screen = self.table, self.screen
        if table is None:
            shown = {"hall": self.describe_hall()}
        elif screen is None:
            shown = {"waiting": self.describe_waiting(table)}
        else:
            shown = self.describe_game(table, screen)
        failing = say("The games cannot be stored: the computer's disk may be full.")
        return {"spoken": "", **shown, "trouble": self.hall.saver.is_failing and failing}

    def describe_hall(self) -> State:
        return pages.hall(self.hall, self.key)

    def describe_waiting(self, table: HeldTable) -> State:
        return pages.waiting_room(table, self.key)

    def describe_game(self, table: HeldTable, screen: Screen) -> State:
        state = super().describe_game(table, screen)
        asked = pages.own_prompt(self.hall, table, screen, self.key)
        return {
            **state,
            "prompt": {**state["prompt"], **asked},
            "seen": table.version,
            "leave": control("leave", say("Leave"), icon="back", name=say("Leave the table")),
            "tools": pages.tools(table, screen, self.key, self.shows_python),
            "source": screen.sheet == "rules" and pages.source(table),
        }


class PhoneCarrier(Carrier):
    most_bytes = 4096
    most_per_second = 15

    def get_compression_options(self) -> dict[str, int]:
        """The tiles' pictures repeat, so this makes a move a few packets."""
        return {"compression_level": 1, "mem_level": 4}
