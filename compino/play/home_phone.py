"""A player's page under `compino play`. It has a name to type, files, and room for people who share it."""

from __future__ import annotations

import secrets
from hashlib import sha256
from typing import Any

from compino.errors import CompinoError
from compino.language import LANGUAGES, language_tag, say, speaking
from compino.live.words import OWN_NAME
from compino_widgets.base import State
from compino_widgets.table.controls import control
from compino_widgets.table.screen import Screen
from compino_widgets.table.sitting import Sitting, usual_name
from compino_widgets.table.sitting_data import restored, uploaded
from compino_widgets.table.tools import continue_button, download, save_button

from .hall import Hall
from .held_table import HeldTable, Player
from .offers import OURS, offer_like
from .phone import Phone

LONGEST_NAME = 20
KEPT_BY_BROWSERS = 1  # the version of the games that the page used to keep in the browser's storage


class HomePhone(Phone):
    def __init__(self, hall: Hall, key: str, invitation: State | None) -> None:
        self._invitation = invitation
        names = hall.notes["names"]
        if key not in names:
            hall.note(names={**names, key: usual_name(len(names), is_bot=False)})
        super().__init__(hall, Player(key, hall.notes["names"][key]), shows_python=False)

    def do_language(self, language: str) -> None:
        if language in LANGUAGES:
            self.language = language
            self.hall.note(languages={**self.hall.notes.get("languages", {}), self.key: language})

    def do_rename(self, name: str, seat: int) -> None:
        table, name = self.waiting_table, " ".join(name.split())[:LONGEST_NAME]
        if not (name and table and seat in table.seats_of(self.key)):
            return
        table.give(seat, Player(self.key, name))
        if seat == table.seats_of(self.key)[0]:
            self.player = Player(self.key, name)
            self.hall.note(names={**self.hall.notes["names"], self.key: name})
        self.hall.reseated(table)

    def do_share_device(self) -> None:
        if table := self.waiting_table:
            names = (usual_name(seat, is_bot=False) for seat in range(1, 20))
            table.seat(Player(self.key, next(name for name in names if name not in table.now.game.names)))
            self.hall.reseated(table)

    def do_save(self) -> None:
        if (table := self.table) and (screen := self.screen) and table.keys == {self.key}:
            table.is_private = True
            download(self, screen.scene)
            self.hall.reseated(table)

    def do_load(self, name: str, base64: str | None) -> None:
        self.hall.join(self._hold(uploaded(name, base64), secrets.token_hex(6)), self.player)

    def do_bring(self, kept: Any) -> None:
        """A game from the browser's storage. Two tabs that bring the same one make one table."""
        match kept:
            case {"version": version, "memory": {"now": now, **more}} if version == KEPT_BY_BROWSERS:
                for game in filter(None, [more.get("aside"), now]):
                    table_id = sha256(f"{self.key} {game}".encode(errors="replace")).hexdigest()[:12]
                    if table_id not in self.hall.tables:
                        self.hall.reseated(self._hold(game, table_id))
            case _:
                raise CompinoError(say("This game is damaged, or was kept by a newer Compinó."))

    def _hold(self, data: object, table_id: str) -> HeldTable:
        sitting = restored(data, Sitting(OURS["compino"].deal(2), {}))
        people = sitting.people or [0]
        names = [name if sitting.game.named else usual_name(n, False) for n, name in enumerate(sitting.names)]
        players = [Player(self.key, names[seat]) if seat in people else None for seat in sitting.seats]
        table = HeldTable(offer_like(sitting.game), sitting, players)
        table.id, table.is_dealt, table.is_private = table_id, True, True
        self.hall.add(table, self.key)
        return table

    def describe_hall(self) -> State:
        return {
            **super().describe_hall(),
            "languages": [*map(self._language, LANGUAGES)],
            "load": {**continue_button(), "label": say("Continue a saved game")},
            "invitation": self._invite(),
        }

    def describe_waiting(self, table: HeldTable) -> State:
        return {
            **super().describe_waiting(table),
            "name": {"label": say("Your name"), "longest": LONGEST_NAME},
            "another": control("share_device", say("+ Someone else on this device")),
            "invitation": self._invite(),
        }

    def describe_game(self, table: HeldTable, screen: Screen) -> State:
        """A file shows every hand, so only a table that is all on this device can be saved."""
        state = super().describe_game(table, screen)
        return {**state, "tools": state["tools"] + [save_button()] * (table.keys == {self.key})}

    def _invite(self) -> State | None:
        title = say("To join, scan this or type the address, on the same Wi-Fi")
        return self._invitation and {**self._invitation, "title": title}

    def _language(self, code: str) -> State:
        with speaking(code):
            name, tag = str(OWN_NAME), language_tag()
        values = {"language": code}
        return control("language", name, key=code, values=values, pressed=code == self.language, tag=tag)
