"""The tables of a live class: what the teacher can do, and the addresses that pupils reach."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import Any

from tornado.routing import Rule

from compino.course.class_games import LARGEST
from compino.errors import CompinoError
from compino.language import LANGUAGES, say, speaking
from compino.live.gates import PupilRoute
from compino.live.refusals import NO_SEAT
from compino.live.room import Room
from compino.live.seats import Seat
from compino.school import SchoolClass
from compino_widgets.base import State

from .class_phone import ClassPhone, is_open
from .clock import Clock
from .hall import Hall
from .held_table import Player
from .paced_files import AskedSlowly, Pace, PacedFiles
from .phone import PhoneCarrier
from .seating import deal_everyone
from .storing import Changes
from .viewer import WEB, status_of, title_of


class Games:
    def __init__(self, room: Room, site: Path) -> None:
        self.room = room
        self.hall = Hall(_InTheClass(room.school))
        self.clock = Clock(self.hall, is_paused=lambda: room.lead.paused)
        self.connections: set[ClassCarrier] = set()
        self.routes = [
            (r"/play/", ClassCarrier, {"games": self}),
            (r"/class/games", SentGame, {"games": self}),
            Rule(AskedSlowly(), PacedFiles, {"path": str(site.resolve()), "pace": Pace()}),
        ]

    def close(self) -> None:
        """The pages keep knocking, and are back in their seats when the class starts again."""
        for connection in list(self.connections):
            connection.hang_up()
        self.clock.close()

    @property
    def is_open(self) -> bool:
        return is_open(self.hall)

    def deal(self, key: str = "compino") -> None:
        """Seat everyone who is present. Whoever comes later today gets a seat on arriving."""
        offer = self.hall.offer(key)
        self._begin(dealing=[key, date.today().isoformat()], where={})
        self.hall.close(*self.hall.tables.values())
        with speaking(self.room.language):
            deal_everyone(self.hall, offer, [player_of(seat) for seat in self.room.present()])
        self.hall.show(None)

    def open(self) -> None:
        """Pupils open tables of their own choosing."""
        self._begin(dealing=None)
        self.hall.show(None)

    def _begin(self, **notes: object) -> None:
        is_new = self.hall.notes.get("began") != (today := date.today().isoformat()) or not self.is_open
        self.hall.note(
            **notes, began=today, ended=None, standings={} if is_new else self.hall.notes["standings"]
        )
        self.room.lead.call_to_tables()

    def end(self) -> None:
        self.hall.note(dealing=None, ended=date.today().isoformat(), where={})
        self.hall.close(*self.hall.tables.values())
        self.room.lead.end_tables()

    def tables(self) -> list[State]:
        return [
            {"id": id, "title": title_of(table), "names": table.now.game.names, "status": status_of(table)}
            for id, table in self.hall.tables.items()
        ]


class _InTheClass:
    def __init__(self, school: SchoolClass) -> None:
        self._school, self._records = school, school.store("play")

    def read(self) -> dict[str, Any]:
        return dict(self._records)

    def write(self, changes: Changes) -> None:
        with self._school.transaction():
            for name, record in changes.items():
                if record is None:
                    self._records.pop(name, None)
                else:
                    self._records[name] = record


def player_of(seat: Seat) -> Player:
    return Player(seat.key, seat.name, tuple(seat.pupils))


class ClassCarrier(PhoneCarrier):
    shows = ClassPhone
    script = WEB / "in_class.js"

    def initialize(self, games: Games) -> None:
        self._games = games

    def language(self) -> str:
        asked = self.get_query_argument("lang", "")
        return asked if asked in LANGUAGES else self._games.room.language

    def widget(self) -> ClassPhone:
        player = player_of(self._seat())
        phone = ClassPhone(self._games.hall, player)
        self._games.connections.add(self)
        return phone

    def on_close(self) -> None:
        self._games.connections.discard(self)
        super().on_close()

    def check(self) -> None:
        self._seat()

    def _seat(self) -> Seat:
        if seat := self._games.room.seat(self.get_query_argument("seat", "")):
            return seat
        raise CompinoError(NO_SEAT())


class SentGame(PupilRoute):
    largest = 2 * LARGEST  # so that whatever her own Python has passed gets in

    def initialize(self, games: Games) -> None:
        self._games = games

    def post(self) -> None:
        with speaking(self.language):
            offer = self._games.hall.take_game(player_of(self.seat), str(self.asked().get("game")))
            sent = say("“{title}” is in the class's list of games.", title=offer.title)
            self.finish({"sent": sent, "play": say("Go and play")})
