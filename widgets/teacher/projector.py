"""What the wall shows. She chooses it on her own page; only the games have names."""

from __future__ import annotations

from urllib.parse import urlencode

from compino.language import say
from compino.live.board import Board

from ..base import State, Widget
from . import board as pieces
from . import door, ui
from .desk import FILES
from .games import standings
from .office import LiveClass, Office

_MOST_STANDINGS = 10


class Projector(Widget):
    files = FILES

    def __init__(self, office: Office) -> None:
        self.office = office
        super().__init__()

    def describe(self) -> State:
        live = self.office.live
        shown = self._started(live) if live else ui.el("h1", say("No class has been started."))
        title = f"{say('Projector')} · Compinó"
        return {
            "main": ui.el("div.c-wall", shown),
            "place": "",
            "title": title,
            "isAlone": True,
            "pace": "live",
        }

    def do_look(self) -> None:
        self.language = self.office.language

    def _started(self, live: LiveClass) -> list[object]:
        address = door.address_of(live)
        knocks = len(live.room.door.requests())
        foot = ui.el(
            "footer",
            ui.el("span", live.headcount()),
            knocks > 0 and ui.el("b.c-badge.c-sun", say("Waiting to enter: {n}", n=knocks)),
            ui.el("b", address.removeprefix("http://"), translate="no"),
        )
        lesson = _lesson(live)
        covering = self._chosen(live)
        if not (lesson and live.projected == "lesson"):
            covering = covering or _entrance(live, address)
        under = ui.el("div.c-layer" + ".c-covered" * bool(covering), lesson, key="lesson")
        return [ui.el("div.c-screen", under, covering and ui.el("div.c-layer", covering)), foot]

    def _chosen(self, live: LiveClass) -> ui.Node | None:
        what, _, table = live.projected.partition(":")
        if what == "standings":
            return ui.el("div.c-slide", ui.el("h1", say("Standings")), standings(live, _MOST_STANDINGS))
        if what == "table" and any(each["id"] == table for each in live.games.tables()):
            return _frame(f"/teacher/table?{urlencode({'table': table})}", say("Table"))
        if what not in ("lesson", "progress") or not live.activity:
            return None
        board = Board(live.room, live.activity)
        if what == "progress":
            is_secret = board.activity.kind == "test"  # a wrong answer's mend is the right one
            cards = ui.card("", pieces.progress(board)), not is_secret and pieces.mistake(board)
            return ui.el("div.c-slide", ui.el("h1", board.activity.title), ui.el("div.c-halves", cards))
        return ui.el("div.c-slide", pieces.vote(board, board.vote)) if board.vote else None


def _lesson(live: LiveClass) -> ui.Node | None:
    """It stays loaded under whatever else is shown, since its Python takes a while to start."""
    activity = live.school.activities.get(live.activity) if live.activity else None
    if activity is None or activity.kind != "lesson":
        return None
    frame = _frame(live.room.projector_address(activity.key), activity.title)
    return ui.el("div.c-layer", frame, key=activity.key)


def _frame(address: str, title: str) -> ui.Node:
    return ui.el("iframe", src=address, title=title, key=address)


def _entrance(live: LiveClass, address: str) -> ui.Node:
    mood = "bad" if door.is_unreached(live) else "info"
    help = ui.note(mood, ui.el("b", say("It does not open on a phone?")), ui.numbered(door.FOR_PUPILS))
    return ui.el("div.c-slide.c-entrance", door.sign(address), help)
