"""Who may ask for what. Every route of the class is built on one of these."""

from __future__ import annotations

import json
import sqlite3
from secrets import compare_digest
from typing import Any

from tornado.web import RequestHandler, stream_request_body

from compino.errors import CompinoError
from compino.language import LANGUAGES, speaking

from .refusals import DISK_FULL, NO_CODE, NO_SEAT, NOT_UNDERSTOOD, TOO_LARGE, WRONG_CODE, Refusal
from .room import Room
from .seats import ENDINGS, Seat


@stream_request_body
class Route(RequestHandler):
    """Refuses before it reads a body, and answers a refusal with a sentence."""

    largest = 10_000  # bytes

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "")
        return asked if asked in LANGUAGES else self.room.language

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")

    def prepare(self) -> None:
        self.body = bytearray()
        self.admit()
        size = self.request.headers.get("Content-Length", "0")
        if not size.isdecimal() or len(size) > 12 or int(size) > self.largest:
            raise Refusal(413, TOO_LARGE)
        self.request.connection.set_max_body_size(self.largest)  # type: ignore[union-attr]

    def admit(self) -> None:
        self.room.limits.addresses.spend(str(self.request.remote_ip))

    def data_received(self, chunk: bytes) -> None:
        self.body += chunk

    def asked(self) -> dict[str, Any]:
        try:
            return {**json.loads(self.body)}
        except (ValueError, TypeError, RecursionError):
            raise Refusal(400, NOT_UNDERSTOOD) from None

    def take_code(self, typed: str) -> None:
        """Each wrong guess is counted, and past the limit not even a right one is looked at."""
        self.room.limits.codes.check(str(self.request.remote_ip))
        if not compare_digest(typed.encode(errors="replace"), self.room.code.encode()):
            self.room.limits.codes.spend(str(self.request.remote_ip))
            raise Refusal(403, WRONG_CODE)
        self.set_cookie(self._cookie, self.room.cookie, httponly=True, samesite="Lax")

    @property
    def gave_the_code(self) -> bool:
        """The cookie is too long to guess, so a neighbour's guessing locks nobody out."""
        given = self.get_cookie(self._cookie) or ""
        return compare_digest(given.encode(errors="replace"), self.room.cookie.encode())

    @property
    def _cookie(self) -> str:
        return f"compino-pass-{self.room.school.id}"

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", [None, None])[1]
        status, words = status_code, NOT_UNDERSTOOD.into(self.language)
        if isinstance(error, sqlite3.OperationalError):
            error = Refusal(507, DISK_FULL)
        if isinstance(error, CompinoError):
            with speaking(self.language):
                status, words = getattr(error, "status", 400), str(error)
        self.set_status(status)
        self.refuse(words)

    def refuse(self, words: str) -> None:
        self.finish({"problem": words})

    def log_exception(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        if not isinstance(error, CompinoError):
            super().log_exception(kind, error, traceback)


class ClassRoute(Route):
    """For those who have given the class's code."""

    def admit(self) -> None:
        super().admit()
        if not self.gave_the_code:
            raise Refusal(403, NO_CODE)


class PupilRoute(Route):
    """For a pupil who has entered. All that it reaches, it reaches through her seat."""

    seat: Seat

    @property
    def token(self) -> str:
        return self.request.headers.get("X-Seat", "")

    def admit(self) -> None:
        seat = self.find_seat()
        if seat is None or not self.lets_in(seat):
            super().admit()
            raise Refusal(401, ENDINGS[seat.ended] if seat else NO_SEAT)
        self.room.limits.seats.spend(seat.token)
        self.seat = seat

    def find_seat(self) -> Seat | None:
        return self.room.seats.find(self.token)

    def lets_in(self, seat: Seat) -> bool:
        return not seat.ended
