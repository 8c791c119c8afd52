"""A class in progress: who is here, and what they and their teacher can do. It runs no pupil's code."""

from __future__ import annotations

import secrets
import sqlite3

from compino.language import get_language, speaking
from compino.school import SchoolClass, Version

from .commits import Commits
from .door import Door
from .lead import Lead
from .news import News
from .notebooks import Notebooks, Save
from .refusals import DISK_FULL
from .seats import Seat, Seats
from .secrets import Secrets
from .throttle import Limits

# No 0 and o, or 1 and l, to be misread from the back of the room.
_DIGITS, _LETTERS = "23456789", "abcdefghjkmnpqrstuvwxyz"
CODE_PATTERN = r"\d[a-zA-Z\d]{5}"


def new_code() -> str:
    return secrets.choice(_DIGITS) + "".join(secrets.choice(_DIGITS + _LETTERS) for _ in range(5))


class Room:
    def __init__(self, school: SchoolClass) -> None:
        self.school, self.news, self.language = school, News(school), get_language()
        self.code: str = school.settings.setdefault("code", new_code())
        self.cookie: str = school.settings.setdefault("pass", secrets.token_urlsafe(18))
        self.seats = Seats(school, self.news)
        self.limits = Limits()
        self.door = Door(school, self.news, self.seats, self.limits)
        self.lead = Lead(school)
        self.notebooks = Notebooks(school, self.news)
        self.projector = Seat(
            self.news, "", [], school.settings.setdefault("projector", secrets.token_hex(12))
        )
        self._commits = Commits(school)
        self._unsaved: set[str] = set()

    def announce(self) -> None:
        """After each of the teacher's taps, and at the end, so that the pupils' pages hear of it at once."""
        self.lead.end_stray_vote()
        self.news.announce()

    # Pupils

    def seat(self, token: str) -> Seat | None:
        """The seat that this token proves, whose pupils then count as present."""
        seat = self.seats.find(token)
        return seat if seat and not seat.ended else None

    def present(self) -> list[Seat]:
        return self.seats.present()

    async def save(self, seat: Seat, save: Save, language: str) -> Version:
        """A refusal is worded in her `language`."""

        def write() -> Version:
            with speaking(language):
                return self.notebooks.save(seat, save)

        try:
            version = await self._commits.run(write)
        except sqlite3.OperationalError:
            self._unsaved.add(seat.key)
            raise
        self._unsaved.discard(seat.key)
        return version

    def report(self, seat: Seat, path: str, step: str, votes: dict[str, object]) -> None:
        """Where she is in her notebook, and how she has voted."""
        seat.activity, seat.step = self.school.activities.key_for(path), step[:100]
        if vote := self.lead.vote:
            match votes.get(vote.question.id):
                case {"round": int(round), "choice": int(choice)}:
                    vote.cast(seat.key, round, choice)

    # The teacher

    @property
    def trouble(self) -> str:
        return str(DISK_FULL) if any(seat.key in self._unsaved for seat in self.present()) else ""

    def lower_hand(self, pupil: str) -> None:
        for seat in self.seats.of([pupil]):
            seat.hand = False

    def projector_address(self, activity: str) -> str:
        """The lesson as pupils see it, on the step that she has brought them to. It saves nothing."""
        self.projector.activity = self.school.activities.get(activity).key
        return f"/{self.code}#{self.projector.token}"

    def move_sitting(self, sitting: str, wrong: str, right: str) -> None:
        """Gives a sitting's work to its real author, with whatever her device has yet to send."""
        with self.school.transaction():
            self.notebooks.move_sitting(sitting, wrong, right)
            tiles_went = Secrets(self.school).hand_over(sitting, wrong, right)
        for seat in (each for each in self.seats.all() if each.sitting == sitting):
            seat.pupils = list(dict.fromkeys(right if pupil == wrong else pupil for pupil in seat.pupils))
            self.seats.end(seat, "moved")
        if tiles_went:  # so no seat may stand on them
            self.door.reset_secret(wrong)
