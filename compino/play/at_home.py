"""`compino play`: the tables with no class. A device is known by its cookie, and let in by the code."""

from __future__ import annotations

import secrets
from hashlib import sha256
from pathlib import Path
from typing import Any

import segno

from compino.carrier import is_from_this_computer
from compino.errors import CompinoError
from compino.language import Text, get_language
from compino.live.room import new_code
from compino.live.throttle import Throttle

from .clock import Clock
from .hall import Hall
from .home_phone import HomePhone
from .phone import PhoneCarrier
from .storing import Folder
from .viewer import WEB

DAYS = 400  # the longest that browsers keep a cookie
_NO_CODE = Text("To join, open the whole address that the other screen shows, with its code.")


class Home:
    def __init__(self, folder: Path) -> None:
        self.hall = Hall(Folder(folder))
        self.clock = Clock(self.hall)
        self.language = get_language()
        self.code: str = self.hall.notes.get("code") or new_code()
        self.hall.note(code=self.code)
        self.guesses = Throttle(burst=10, per_second=0.2)
        self.invitation: dict[str, Any] | None = None
        self.routes = [(r"/(\w*)", HomeCarrier, {"home": self})]

    def address(self, host: str, port: int) -> str:
        return f"http://{host}:{port}/{self.code}"

    def invite_to(self, hosts: list[str], port: int) -> None:
        for host in hosts[:1]:
            address = self.address(host, port)
            picture = segno.make(address, micro=False).svg_data_uri(light="white", omitsize=True)
            self.invitation = {"address": address, "picture": picture}


def games_folder(port: int) -> Path:
    """Each port has its own, so that two servers never write to one."""
    return Path.home() / ".compino-play" / str(port)


class HomeCarrier(PhoneCarrier):
    shows = HomePhone
    script = WEB / "at_home.js"
    most_bytes = 7 * 2**20  # a saved game of 5 MB, in base64

    def initialize(self, home: Home) -> None:
        self._home = home

    def prepare(self) -> None:
        self._device = self.get_cookie("compino-player") or secrets.token_hex(16)
        self.set_cookie("compino-player", self._device, expires_days=DAYS, httponly=True, samesite="Lax")
        self._key = sha256(self._device.encode()).hexdigest()[:16]

    def language(self) -> str:
        return str(self._home.hall.notes.get("languages", {}).get(self._key, self._home.language))

    def widget(self) -> HomePhone:
        home = self._home
        if not (is_from_this_computer(self.request) or self._key in home.hall.notes["names"]):
            home.guesses.spend(str(self.request.remote_ip))
            if self.path_args[0].lower() != home.code:
                raise CompinoError(_NO_CODE())
        home.clock.start()
        return HomePhone(home.hall, self._key, home.invitation)
