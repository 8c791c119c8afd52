"""The class's addresses, and what a pupil's page may ask of them."""

from __future__ import annotations

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tornado.web import Application

from compino.hosting.server import site_app
from compino.language import speaking
from compino.school import Unknown

from .door import Member
from .gates import ClassRoute, PupilRoute
from .notebooks import Save
from .pages import SCRIPTS, DoorPage, Script, Site, Words
from .refusals import LARGEST_NOTEBOOK, NOT_FOUND, NOT_UNDERSTOOD, Refusal
from .room import CODE_PATTERN, Room
from .seats import Seat
from .secrets import Secrets
from .state import projectors_state, state_of
from .throttle import Visitor


def class_app(room: Room, site: Path, routes: Sequence[Any] = ()) -> Application:
    """`routes` are others' addresses, which come before the site's files."""
    own = [
        (rf"/({CODE_PATTERN})/?", DoorPage),
        (r"/class/door", DoorPage),
        (r"/compino/(host\.js)", Script),
        (rf"/class/({'|'.join(SCRIPTS)})", Script),
        (r"/class/words", Words),
        (r"/class/names", Names),
        (r"/class/tiles", Tiles),
        (r"/class/seat", OwnSeat),
        (r"/class/report", OwnReport),
        (r"/class/notebook", OwnNotebook),
        (r"/class/feedback", OwnFeedback),
    ]
    files = (r"/(.*)", Site, {"path": str(site.resolve()), "default_filename": "index.html"})
    return site_app(site, [*own, *routes, files], room=room)


class Entering(ClassRoute):
    def visitor(self, device: object) -> Visitor:
        if not (isinstance(device, str) and 16 <= len(device) <= 64):
            raise Refusal(400, NOT_UNDERSTOOD)
        return Visitor(device, str(self.request.remote_ip))


class Names(Entering):
    def get(self) -> None:
        self.finish({"class": self.room.school.name, "names": self.room.door.roll()})

    def post(self) -> None:
        asked = self.asked()
        if not isinstance(members := asked.get("members"), list):
            raise Refusal(400, NOT_UNDERSTOOD)
        seat = self.room.door.enter(list(map(Member.read, members)), self.visitor(asked.get("device")))
        self.finish({"token": seat.token})


class Tiles(Entering):
    """Tells one of a group at once that her tiles are wrong, before the next takes the device."""

    def post(self) -> None:
        asked = self.asked()
        self.room.door.prove(Member.read(asked), self.visitor(asked.get("device")))
        self.finish({})


class OwnSeat(PupilRoute):
    """It also answers a device that waits to be let in, and the projector."""

    def find_seat(self) -> Seat | None:
        if request := self.room.door.request_of(self.token):
            request.seat.seen = time.time()
            return request.seat
        return self.room.projector if self.token == self.room.projector.token else super().find_seat()

    async def get(self) -> None:
        if self.get_query_argument("path", None) == "":
            self.seat.step = ""  # she has left her notebook
        await self.room.news.after(self.get_query_argument("after", ""))
        self.admit()  # the news may be that she has lost her seat
        with speaking(self.language), self.room.school.database.transaction(only_reads=True):
            state = self._state()
        self.finish(state)

    def _state(self) -> dict[str, Any]:
        if request := self.room.door.request_of(self.token):
            return {"edition": self.room.news.edition, "waiting": request.number, "name": self.seat.name}
        if self.seat is self.room.projector:
            return projectors_state(self.room)
        return state_of(self.room, self.seat)

    def delete(self) -> None:
        self.room.door.withdraw(self.token)
        self.room.seats.leave(self.seat)
        self.finish({})


class OwnReport(PupilRoute):
    def post(self) -> None:
        match self.asked():
            case {"hand": bool(is_up)}:
                self.seat.hand = is_up
            case {"path": str(path), "step": str(step), "votes": dict(votes)}:
                self.room.report(self.seat, path, step, votes)
            case _:
                raise Refusal(400, NOT_UNDERSTOOD)
        self.finish({})


class OwnNotebook(PupilRoute):
    largest = LARGEST_NOTEBOOK

    def lets_in(self, seat: Seat) -> bool:
        return seat.may_save if self.request.method == "PUT" else super().lets_in(seat)

    def get(self) -> None:
        replacing = self.get_query_argument("replacing", "")
        if replacing and not self.room.school.work.has(replacing):
            raise Refusal(409, NOT_FOUND)
        revision, data = self.room.notebooks.read(self.seat, self.get_query_argument("path"))
        self.set_header("Content-Type", "application/json")
        self.set_header("X-Revision", revision)
        self.finish(data)

    async def put(self) -> None:
        path, base, copy, store = (
            self.get_query_argument(name, "") for name in ("path", "base", "copy", "store")
        )
        save = Save(path, bytes(self.body), base[:64], copy[:64], store)
        version = await self.room.save(self.seat, save, self.language)
        self.finish({"revision": version.revision, "path": version.path})


class OwnFeedback(PupilRoute):
    """A mark is one pupil's own, so in a group she gives her tiles again."""

    def post(self) -> None:
        asked, room, seat = self.asked(), self.room, self.seat
        pupil = str(asked.get("pupil"))
        if pupil not in seat.pupils or Secrets(room.school).claims([pupil]):
            raise Refusal(404, NOT_FOUND)
        visitor = Visitor(seat.device, str(self.request.remote_ip))
        if len(seat.pupils) > 1 and not room.door.prove(Member.read(asked), visitor):
            raise Refusal(404, NOT_FOUND)
        try:
            with speaking(self.language):
                self.finish({"page": room.school.marks.feedback(str(asked.get("of")), pupil)})
        except Unknown:
            raise Refusal(404, NOT_FOUND) from None
