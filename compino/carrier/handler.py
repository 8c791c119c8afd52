"""One address gives the page and, to the page's script, the socket that carries its widget."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from tornado.httputil import HTTPServerRequest
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from compino.errors import CompinoError
from compino.hosting.ports import THIS_MACHINE
from compino.language import get_language, say, speaking
from compino.live.throttle import Throttle
from compino_widgets.base import State, Widget

from .page import page

TRAITS = ("state", "error", "language", "language_tag")
BEAT = 4  # seconds between signs of life; model.js counts on it
BURST = 3  # seconds' worth of messages that may come at once
NOT_UNDERSTOOD = 1003


def is_from_this_computer(request: HTTPServerRequest) -> bool:
    """The name counts too: a web page can point a name of its own at this computer."""
    return request.remote_ip == THIS_MACHINE and request.host_name in (THIS_MACHINE, "localhost")


class Carrier(WebSocketHandler):
    """A subclass names what it `shows` and writes `widget`, which decides who may connect."""

    shows: ClassVar[type[Widget]]
    most_bytes: ClassVar[int] = 2 * 2**20  # in one message from the page
    most_per_second: ClassVar[int] = 200
    script: ClassVar[Path | None] = None  # runs before the page connects: see model.js
    carried: Widget | None = None

    def widget(self) -> Widget:
        """The widget, which is closed with this connection. A `CompinoError` refuses it, with its words."""
        raise NotImplementedError

    def check(self) -> None:
        """Every few seconds, while connected. A `CompinoError` ends the connection, with its words."""

    def language(self) -> str:
        return get_language()

    @property
    def max_message_size(self) -> int:
        return self.most_bytes

    @property
    def ping_interval(self) -> float:
        return 10

    async def get(self, *args: Any, **kwargs: Any) -> None:
        if "Upgrade" in self.request.headers:
            await super().get(*args, **kwargs)
            return
        shown = page(str(self.shows._esm), str(self.shows._css), self.language(), self.script)
        self.set_header("Content-Security-Policy", shown.policy)
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Referrer-Policy", "same-origin")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(shown.gzipped)
        else:
            self.write(shown.html)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        try:
            with speaking(self.language()):
                self.carried = self.widget()
        except CompinoError as error:
            self.refuse(str(error))
            return
        self._loop = IOLoop.current()
        self._taps = Throttle(BURST * self.most_per_second, self.most_per_second)
        self._sent = {name: getattr(self.carried, name) for name in TRAITS}
        self._write({"opened": self._sent})
        self.carried.observe(self._changed, TRAITS)
        self.carried.listeners.append(self._said)
        self._beat = PeriodicCallback(self._give_sign_of_life, BEAT * 1000)
        self._beat.start()

    def refuse(self, reason: str) -> None:
        """End the connection for good. The page shows the reason in place of the widget."""
        self._write({"refused": reason})
        self.hang_up()

    def hang_up(self) -> None:
        """End the connection at once. The page will try again."""
        self.close()
        self.on_close()

    def on_message(self, message: str | bytes) -> None:
        if self.carried is None:
            return
        try:
            click = json.loads(message)
        except (ValueError, RecursionError):
            click = None
        match click:
            case {"action": str(), "values": dict()} if self._taps.allows(""):
                self._taps.spend("")
                self.carried.receive(click)
            case {"action": str(action), "values": dict()}:
                with speaking(self.carried.language):
                    self.carried.error = say("Too many taps at once. Wait a moment.")
                self._said({"answered": action, "failed": True})
            case _:
                self.close(NOT_UNDERSTOOD)

    def on_close(self) -> None:
        if self.carried is None:
            return
        self._beat.stop()
        self.carried.unobserve(self._changed, TRAITS)
        self.carried.listeners.remove(self._said)
        self.carried.close()
        self.carried = None

    def _give_sign_of_life(self) -> None:
        try:
            with speaking(self.language()):
                self.check()
        except CompinoError as error:
            self.refuse(str(error))
        else:
            self._write({})

    # A widget's long job may call these two from its own thread, so they go through the loop.

    def _changed(self, _change: object) -> None:
        self._loop.add_callback(self._send_news)

    def _said(self, custom: State) -> None:
        self._loop.add_callback(self._send_news, custom)

    def _send_news(self, custom: State | None = None) -> None:
        """Only what has changed is sent, down to the parts of the state."""
        if self.carried is None:
            return
        before, self._sent = self._sent, {name: getattr(self.carried, name) for name in TRAITS}
        changed = _differences(before, self._sent)
        parts = None
        if "state" in changed and before["state"].keys() == changed["state"].keys():
            parts = _differences(before["state"], changed.pop("state"))
        news = {"changed": changed, "parts": parts, "custom": custom}
        if any(news.values()):
            self._write({kind: content for kind, content in news.items() if content})

    def _write(self, message: State) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(json.dumps(message, separators=(",", ":")))
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())  # it may close first


def _differences(before: State, now: State) -> State:
    return {key: value for key, value in now.items() if value != before[key]}
