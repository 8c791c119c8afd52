"""Starting a class, and what every screen of a started one has."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from compino.errors import CompinoError
from compino.language import Text, say
from compino.live.notebooks import is_open_to

from . import ui
from .activity_files import open_or_close
from .launching import is_on_a_hub, open_own_page
from .office import LiveClass
from .section import Section

_ABOUT = Text(
    "Pupils scan a code and tap their names. This computer keeps their work, and you see who is stuck."
)
_ON_A_HUB = Text(
    "Pupils cannot reach this server. For a live class, open Compinó on your own computer. "
    "From here you can set homework and tests, and grade them."
)
_ELSEWHERE = Text("A live class runs outside Jupyter. This page opens in another tab: start it there.")
_PROJECTED = {
    "door": Text("The address"),
    "lesson": Text("The step"),
    "progress": Text("Progress"),
    "standings": Text("Standings"),
}


class InClass(Section):
    """A screen of the live class, which offers to start it first."""

    follows_pupils = has_quick_taps = True

    def draw(self) -> object:
        return (
            self.draw_started(self.live) if self.live else ui.el("section.c-card.c-welcome", self._welcome())
        )

    def draw_started(self, live: LiveClass) -> object:
        raise NotImplementedError

    def _welcome(self) -> list[ui.Node]:
        if is_on_a_hub() and not self.office.host:
            return [ui.el("h1", say("Live class")), ui.el("p", _ON_A_HUB)]
        other = self.office.live
        question = other and say("This ends the live class of {name}. Go on?", name=other.school.name)
        return [
            ui.el("h1", self.school.name),
            ui.el("p", _ABOUT),
            ui.button(say("Start the class"), self._start, look="primary large", data_confirm=question),
            ui.soft(
                say("The first start needs the internet, and a few minutes. Keep Compinó open in class.")
            ),
        ]

    def _start(self) -> None:
        if (host := self.office.host) is None:
            open_own_page(self.office.working)
            self.tell(str(_ELSEWHERE), "info")
        elif not self.school.pupils.all():
            raise CompinoError(say("This class has no pupils yet."))
        else:
            self.run(
                say("Getting the lessons ready…"), host.build_site, then=partial(host.start, self.school)
            )

    def open_tests(self, live: LiveClass, but: str = "") -> Iterator[ui.Node]:
        """Nothing takes a pupil away from a test, so one that she forgot to close would seem a fault."""
        seats = live.room.present()
        for test in (each for each in live.room.news.activities if each.kind == "test" and each.path):
            if test.key != but and any(is_open_to(seat.pupils, test) for seat in seats):
                words = say("{test} is still open, so its pupils do not follow you.", test=test.title)
                yield ui.note(
                    "info", ui.row(words, ui.small(say("Close it"), self._close_test, live, test.key))
                )

    def _close_test(self, live: LiveClass, key: str) -> None:
        """Whoever has more time for it, and is not here, keeps that."""
        for pupil in live.room.seats.pupils_here():
            self.school.activities.close(key, pupil)
        open_or_close(self, key, on=False)


def projector_card(live: LiveClass, *choices: str) -> ui.Node:
    label = say("Projector")
    opener = ui.el("a.c-button.c-small", label, " ↗", href="/teacher/projector", target="compino-projector")
    buttons = (
        ui.small(_PROJECTED[each], live.project, each, aria_pressed=each == live.projected)
        for each in choices
    )
    return ui.el("div.c-row.c-projector", opener, len(choices) > 1 and ui.switch(label, buttons))
