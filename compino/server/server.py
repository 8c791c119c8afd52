"""One port. It is open to the network only while a class is live."""

from __future__ import annotations

import asyncio
import secrets
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import Router

from compino.errors import CompinoError
from compino.hosting.ports import THIS_MACHINE, WHOLE_NETWORK, choose_port, network_hosts, taken
from compino.hosting.server import ClassServer, allow_enough_files
from compino.language import Text
from compino.live.room import Room
from compino.live.routes import class_app
from compino.play.in_class import Games
from compino.school import SchoolClass
from compino_widgets.teacher.office import LiveClass, Office

from .pages import no_class_app, teachers_app

_FIRST_PORT = 8000
_WHOLE_CLASS_AT_ONCE = 512
_MOVED = Text(
    "Another program is using port {usual}, so today the class's address has {port}. Phones will download "
    "the lessons again, and work that they had not sent waits for the usual address. To get it back, close "
    "that program and open Compinó again."
)
_ENDINGS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


class Server(Router):
    """`host` is where pupils may reach a started class."""

    def __init__(self, office: Office, host: str, port: int, build_site: Callable[[], Path]) -> None:
        self.office, self.host, self.port, self.build_site = office, host, port, build_site
        office.host = self
        self._teachers = teachers_app(office, _key_of(office))
        self._pupils = no_class_app()
        self._listener = ClassServer(self)
        self._is_over = False

    @property
    def address(self) -> str:
        return _address(self.port, _key_of(self.office))

    def addresses(self) -> list[str]:
        """Where pupils join, the likeliest first."""
        hosts = (network_hosts() or [THIS_MACHINE]) if self.host == WHOLE_NETWORK else [self.host]
        code = self.office.live.room.code if self.office.live else ""
        return [f"http://{name}:{self.port}/{code}" for name in hosts]

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> HTTPMessageDelegate | None:
        live = self.office.live
        if live and not live.was_reached:
            live.was_reached = request.remote_ip not in (THIS_MACHINE, *network_hosts())
        is_hers = request.path.split("/")[1:2] == ["teacher"]
        return (self._teachers if is_hers else self._pupils).find_handler(request, **kwargs)

    def start(self, school: SchoolClass, site: Path) -> None:
        self.stop()
        school.claim()
        room = Room(school)
        games = Games(room, site)
        self._pupils = class_app(room, site, routes=games.routes)
        self.office.live = LiveClass(self, room, games)
        games.clock.start()
        try:
            self._listen(self.host)
        except CompinoError:
            self.stop()
            raise

    def stop(self) -> None:
        self._end_class()
        self._listen(THIS_MACHINE)

    def _end_class(self) -> None:
        live, self.office.live, self._pupils = self.office.live, None, no_class_app()
        if live:
            live.games.close()
            live.room.announce()
            live.school.release()

    def _listen(self, host: str) -> None:
        """Connections that are open go on, so her page does not notice."""
        self._listener.stop()
        self._listener = ClassServer(self)
        for name in [host] if host == WHOLE_NETWORK else {THIS_MACHINE, host}:
            self._bind(name)

    def _bind(self, name: str) -> None:
        """On Windows, Tornado's thread holds the socket that was just closed for a moment longer."""
        for _ in range(20):
            with suppress(OSError):
                return self._listener.listen(self.port, name, backlog=_WHOLE_CLASS_AT_ONCE)
            time.sleep(0.05)
        raise taken(self.port)

    def quit(self) -> None:
        self._is_over = True

    def run(self, on_listening: Callable[[], object]) -> None:
        """Until she quits, presses Ctrl+C or closes the window."""
        allow_enough_files()
        for ending in (each for each in _ENDINGS if signal.getsignal(each) != signal.SIG_IGN):
            signal.signal(ending, lambda *_: self.quit())
        asyncio.run(self.serve(on_listening))

    async def serve(self, on_listening: Callable[[], object]) -> None:
        self._listen(THIS_MACHINE)
        self.office.set("running", self.port)
        try:
            on_listening()
            while not self._is_over:
                await asyncio.sleep(0.2)
        finally:
            self._end_class()
            self._listener.stop()
            await self._listener.close_all_connections()


def lasting_port(office: Office, host: str, wanted: int | None) -> int:
    """The same each time if it is free, since phones keep the lessons and their work under the address."""
    port = choose_port(host, wanted, usual=office.setting("port", _FIRST_PORT))
    if wanted or not office.setting("port"):
        office.set("port", port)
    elif port != office.setting("port"):
        office.notice = "info", _MOVED(usual=office.setting("port"), port=port)
    return port


def _key_of(office: Office) -> str:
    """It lasts, so that an open page comes back to life after a restart."""
    return str(office.classes.settings.setdefault("key", secrets.token_urlsafe(18)))


def _address(port: int, key: str) -> str:
    return f"http://{THIS_MACHINE}:{port}/teacher?key={key}"


def running_address(office: Office) -> str | None:
    """Her page's address, if its server is running."""
    if not (port := office.setting("running", 0)):
        return None
    with suppress(OSError, HTTPException), closing(HTTPConnection(THIS_MACHINE, port, timeout=5)) as asked:
        asked.request("GET", f"/teacher/running?key={_key_of(office)}")
        if asked.getresponse().getheader("Location") == "/teacher/running":
            return _address(port, _key_of(office))
    return None
