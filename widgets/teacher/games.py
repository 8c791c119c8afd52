"""The class at play: dealing, its tables, the standings, and pupils' own games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from compino.language import Text, say

from . import ui
from .office import LiveClass
from .starting import InClass, projector_card

_ABOUT = Text("Play deals everyone who is here into tables, each on their own device. No mark depends on it.")


class Games(InClass):
    name = "games"

    def draw_started(self, live: LiveClass) -> object:
        tables = [_table(live, each) for each in live.games.tables()]
        offers = [(each.key, _title(each)) for each in live.games.hall.offers.values()]
        question = say("This ends the games that are going on. Deal again?") if tables else None
        tools = ui.row(
            ui.submit(Text("Play", context="the class"), live.games.deal, data_confirm=question),
            ui.button(say("Let them choose their tables"), live.games.open),
            live.games.is_open and ui.button(say("End play"), _end, live),
        )
        dealing = ui.card("", ui.form(ui.soft(_ABOUT), ui.menu("key", say("Game"), offers), tools))
        main = [self.open_tests(live), dealing, ui.el("div.c-cards", tables)]
        own = list(_own_games(live))
        side = ui.card(say("Standings"), standings(live)), own and ui.card(say("The pupils' games"), own)
        return ui.screen(self.title(), main, side, tools=projector_card(live, "door", "standings"))


def _table(live: LiveClass, shown: dict[str, str]) -> ui.Node:
    what = f"table:{shown['id']}"
    project = ui.small(say("Project it"), live.project, what, aria_pressed=what == live.projected)
    names = ui.el("p.c-grow", (ui.el("span.c-player", name) for name in shown["names"]))
    return ui.card(shown["title"], names, ui.soft(shown["status"]), project, key=shown["id"])


def _own_games(live: LiveClass) -> Iterator[ui.Node]:
    for offer in (each for each in live.games.hall.offers.values() if each.author):
        question = say("Remove {name}?", name=offer.title)
        remove = ui.small(say("Remove"), live.games.hall.remove_game, offer.key, data_confirm=question)
        yield ui.apart(ui.el("span", _title(offer)), remove, key=offer.key)


def _title(offer: Any) -> str:
    return " · ".join(filter(None, [str(offer.title), offer.author]))


def _end(live: LiveClass) -> None:
    live.games.end()
    live.project("standings")


def standings(live: LiveClass, most: int | None = None) -> ui.Node:
    lines = [
        ui.line(each["name"], each["wins"], each["rounds"]) for each in live.games.hall.standings()[:most]
    ]
    head = [say("Name"), say("Wins"), say("Rounds")]
    return ui.table(say("Standings"), head, lines) if lines else ui.soft(say("No round has ended yet."))
