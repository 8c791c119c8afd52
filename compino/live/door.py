"""Entering: a name and its three tiles, or else the teacher's tap."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple

from compino.files.text import slug
from compino.language import Text
from compino.school import SchoolClass
from compino.school.work import MOST_AUTHORS

from .news import News
from .refusals import NOT_FOUND, NOT_UNDERSTOOD, Refusal
from .seats import ONLINE, Seat, Seats
from .secrets import Secrets, is_a_secret
from .throttle import Limits, Visitor

_FORGOT = Text("Has forgotten the three tiles. Letting in gives this device the name, with new tiles.")
_DURING_A_TEST = Text("A first entry, while a test is open.")
_ASKED = Text("You chose to be asked before anyone enters.")
_ABANDONED = 10 * 60  # seconds, long enough for a phone whose screen has gone off


class Member(NamedTuple):
    """One of those who are entering. If she has no tiles yet, or forgot them, these are her new ones."""

    pupil: str
    tiles: list[str]
    forgot: bool

    @classmethod
    def read(cls, asked: object) -> Member:
        match asked:
            case {"pupil": str(pupil), "tiles": list(tiles), **more} if is_a_secret(tiles):
                return cls(pupil, tiles, more.get("forgot") is True)
        raise Refusal(400, NOT_UNDERSTOOD)


@dataclass
class Request:
    """Its number shows on her device too, so that the teacher can tell two requests for one name apart."""

    number: int
    seat: Seat
    new_tiles: dict[str, list[str]]
    why: Text


class Door:
    def __init__(self, school: SchoolClass, news: News, seats: Seats, limits: Limits) -> None:
        self._school, self._news, self._seats = school, news, seats
        self._secrets, self._limits = Secrets(school), limits
        self._requests: dict[str, Request] = {}
        self._numbers = count(1)

    # Pupils

    def roll(self) -> list[dict[str, Any]]:
        known = self._secrets.owners()
        names = sorted(self._news.names.items(), key=lambda pupil: slug(pupil[1]))
        return [{"pupil": pupil, "name": name, "isNew": pupil not in known} for pupil, name in names]

    def prove(self, member: Member, visitor: Visitor) -> bool:
        """Whether these are her tiles; False if she has none. Wrong ones are refused."""
        if member.pupil not in self._news.names:
            raise Refusal(404, NOT_FOUND)
        secret = None if member.forgot else self._secrets.of(member.pupil)
        if secret:
            is_right, is_hers = member.tiles == secret.tiles, visitor.device in secret.devices
            self._limits.guess(member.pupil, visitor, is_right=is_right, is_her_device=is_hers)
        return secret is not None

    def enter(self, members: Sequence[Member], visitor: Visitor) -> Seat:
        pupils = [member.pupil for member in members]
        if not 1 <= len(set(pupils)) == len(pupils) <= MOST_AUTHORS:
            raise Refusal(400, NOT_UNDERSTOOD)
        new_tiles = {each.pupil: each.tiles for each in members if not self.prove(each, visitor)}
        seat = Seat(self._news, visitor.device, [pupil for pupil in self._news.names if pupil in pupils])
        self._requests = {
            token: each
            for token, each in self._requests.items()
            if each.seat.device != visitor.device and each.seat.heard_within(_ABANDONED)
        }
        if why := self._reason_to_ask(members, new_tiles):
            self._limits.knocks.spend(visitor.address)
            self._requests[seat.token] = Request(next(self._numbers), seat, new_tiles, why)
        else:
            self._seat(seat, new_tiles, is_confirmed=False)
        return seat

    def _reason_to_ask(self, members: Sequence[Member], new_tiles: dict[str, list[str]]) -> Text | None:
        if any(member.forgot for member in members):
            return _FORGOT
        # An absent pupil's name would be a second try.
        unknown = [*new_tiles, *self._secrets.claims([member.pupil for member in members])]
        tests = [each for each in self._news.activities if each.kind == "test"]
        if any(test.is_open_to(pupil) for test in tests for pupil in unknown):
            return _DURING_A_TEST
        return _ASKED if self.ask_first else None

    def _seat(self, seat: Seat, new_tiles: dict[str, list[str]], *, is_confirmed: bool) -> None:
        with self._school.transaction():
            for pupil, tiles in new_tiles.items():
                self._secrets.pick(pupil, tiles, seat.sitting, is_confirmed=is_confirmed)
            for pupil in self._secrets.claims(seat.pupils):
                self._secrets.note_entry(pupil, seat.sitting, seat.device)
        # Those who are known get in even if the disk is full.
        with suppress(sqlite3.OperationalError), self._school.transaction():
            for pupil in seat.pupils:
                self._secrets.note_entry(pupil, seat.sitting, seat.device)
            self._school.store("groups")[seat.key] = True
        self._seats.add(seat)

    def request_of(self, token: str) -> Request | None:
        return self._requests.get(token)

    def withdraw(self, token: str) -> None:
        self._requests.pop(token, None)

    # The teacher

    @property
    def ask_first(self) -> bool:
        return bool(self._school.settings.get("ask"))

    @ask_first.setter
    def ask_first(self, is_on: bool) -> None:
        self._school.settings["ask"] = is_on

    def requests(self) -> list[dict[str, str]]:
        return [
            {"id": each.seat.sitting, "name": f"{each.seat.name} · #{each.number}", "why": str(each.why)}
            for each in self._requests.values()
            if each.seat.heard_within(ONLINE)
        ]

    def allow(self, id: str) -> None:
        """She has seen who is asking, so nothing is left to confirm."""
        for request in self._with_id(id):
            self._end_seats(list(request.new_tiles))
            self._seat(request.seat, request.new_tiles, is_confirmed=True)
            self.withdraw(request.seat.token)
            self.confirm(request.seat.pupils)

    def refuse(self, id: str) -> None:
        for request in self._with_id(id):
            request.seat.ended = "refused"
            self._seats.add(request.seat)
            self.withdraw(request.seat.token)

    def _with_id(self, id: str) -> list[Request]:
        return [each for each in self._requests.values() if each.seat.sitting == id]

    def claims(self) -> list[str]:
        """Those here whose first entry she has yet to confirm."""
        return list(self._secrets.claims(self._seats.pupils_here()))

    def confirm(self, pupils: Sequence[str]) -> None:
        self._secrets.confirm(pupils)

    def reset_secret(self, pupil: str) -> None:
        self._secrets.reset(pupil)
        self._end_seats([pupil])

    def _end_seats(self, pupils: list[str]) -> None:
        for seat in self._seats.all():
            if seat.may_save and set(pupils).intersection(seat.pupils):
                self._seats.end(seat, "reset")
