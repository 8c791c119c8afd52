"""Who is at which device. A pupil has one seat at a time, and a seat outlasts a restart."""

from __future__ import annotations

import secrets
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from compino.language import Text, listed
from compino.school import SchoolClass

from .news import News

ONLINE = 10  # seconds since a device was last heard
EXPIRED = 12 * 3600
_STORED_EVERY = 3600
_MOST_ENDED = 10  # for the same pupils, whose devices have yet to be told
_STORED = ("device", "pupils", "seen", "sitting", "ended")

ENDINGS = {
    "elsewhere": Text("A name from here has entered on another device. Your work is kept: tap your name."),
    "moved": Text("Your teacher has moved this work to whoever wrote it. Tap your own name."),
    "off the list": Text("A name from here is no longer on the class's list. Talk to your teacher."),
    "reset": Text("Your teacher has erased the three tiles of a name from here. Tap your name again."),
    "refused": Text("Your teacher did not let you in. Check that you tapped your own name, and talk to her."),
}


def group_key(pupils: Iterable[str]) -> str:
    return "-".join(sorted(pupils))


@dataclass
class Seat:
    """A pupil, or a group, in one tab of one browser."""

    news: News = field(repr=False)
    device: str
    pupils: list[str]
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    sitting: str = field(default_factory=lambda: secrets.token_hex(6))
    seen: float = field(default_factory=lambda: time.time())
    ended: str = ""  # one of ENDINGS
    stored: float = 0
    activity: str = ""
    step: str = ""
    hand: bool = False

    @property
    def key(self) -> str:
        return group_key(self.pupils)

    @property
    def name(self) -> str:
        return listed(self.news.names[pupil] for pupil in self.pupils if pupil in self.news.names)

    @property
    def may_save(self) -> bool:
        """What was typed before a seat ended still arrives, unless the teacher doubts who sat there."""
        return self.ended not in ("reset", "refused")

    def heard_within(self, seconds: float) -> bool:
        return time.time() - self.seen < seconds


class Seats:
    def __init__(self, school: SchoolClass, news: News) -> None:
        self._news, self._stored = news, school.store("seats")
        self._seats = {token: Seat(news, token=token, **facts) for token, facts in self._stored.items()}
        for seat in list(self._seats.values()):
            if not seat.heard_within(EXPIRED):
                self.leave(seat)

    def add(self, seat: Seat) -> None:
        if not seat.ended:
            for other in self.of(seat.pupils):
                self.end(other, "elsewhere")
        for other in [each for each in self.all() if each.key == seat.key and each.ended][:-_MOST_ENDED]:
            self.leave(other)
        self._seats[seat.token] = seat
        self._store(seat)

    def end(self, seat: Seat, why: str) -> None:
        seat.ended = why
        self._store(seat)
        self._news.announce()

    def leave(self, seat: Seat) -> None:
        self._seats.pop(seat.token, None)
        with suppress(sqlite3.OperationalError):
            self._stored.pop(seat.token, None)

    def find(self, token: str) -> Seat | None:
        """The seat of a device that has just been heard from. It may have ended."""
        seat = self._seats.get(token)
        if seat is None or not seat.heard_within(EXPIRED):
            return None
        seat.seen = time.time()
        if not seat.ended and not all(pupil in self._news.names for pupil in seat.pupils):
            self.end(seat, "off the list")
        if seat.seen - seat.stored > _STORED_EVERY:
            self._store(seat)
        return seat

    def all(self) -> list[Seat]:
        return list(self._seats.values())

    def of(self, pupils: Iterable[str]) -> list[Seat]:
        wanted = set(pupils)
        return [seat for seat in self.all() if not seat.ended and wanted.intersection(seat.pupils)]

    def present(self) -> list[Seat]:
        return [seat for seat in self.of(self._news.names) if seat.heard_within(ONLINE)]

    def pupils_here(self) -> list[str]:
        return [pupil for seat in self.present() for pupil in seat.pupils if pupil in self._news.names]

    def _store(self, seat: Seat) -> None:
        seat.stored = seat.seen
        # With a full disk pupils still get in and work; after a restart they tap their names again.
        with suppress(sqlite3.OperationalError):
            self._stored[seat.token] = {name: getattr(seat, name) for name in _STORED}
