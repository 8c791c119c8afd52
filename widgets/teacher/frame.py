"""What is on the screen wherever she is: the bar at the top, and the tray in the corner."""

from __future__ import annotations

from collections.abc import Iterator

from compino.drawing.tiles import tile_svg
from compino.engine.tiles import Tile
from compino.language import LANGUAGES, Text, get_language, say
from compino.live.words import OWN_NAME

from . import ui
from .office import Office
from .section import CLASS_TABS, HOME_TABS, TABS, Section

TITLE = Text("Teacher's desk")
_LOGO = ui.picture(tile_svg(Tile("3-5")), "")


def top(section: Section, speak: ui.Task) -> ui.Node:
    visit, live, hers = section.page.visit, section.office.live, section.shown_class
    school = hers if section.is_of_a_class else None
    waiting = len(section.office.questions(school)) if school else 0
    tabs = (
        ui.button(title, visit, name, hers, look="tab", aria_pressed=name in (section.name, section.tab))
        for name, title in (CLASS_TABS if school else HOME_TABS).items()
    )
    on_air = live and ui.button(ui.el("span", live.headcount()), visit, "live", live.school, look="on-air")
    others = (code for code in LANGUAGES if code != get_language())
    return ui.el(
        "header.c-top",
        ui.button([_LOGO, say("My classes") if school else "Compinó"], visit, "classes", hers, look="home"),
        school and ui.el("strong.c-class-name", school.name, title=school.name),
        ui.el("nav", tabs, aria_label=TITLE()),
        waiting > 0 and ui.button([TABS["waiting"], ui.el("b", waiting)], visit, "waiting", hers, look="due"),
        ui.el("div.c-ends", on_air, (ui.button(OWN_NAME.into(code), speak, code) for code in others)),
    )


def tray(office: Office) -> ui.Node:
    return ui.el("aside.c-tray", _requests(office), _news(office), aria_live="polite")


def _requests(office: Office) -> Iterator[ui.Node]:
    if (live := office.live) is None:
        return
    if live.room.trouble:
        yield ui.note("bad", live.room.trouble)
    for each in live.room.door.requests():
        yield ui.el(
            "div.c-card.c-request",
            ui.el("div", ui.el("strong", each["name"]), " ", say("wants to enter"), ui.soft(each["why"])),
            ui.small(say("Let in"), live.room.door.allow, each["id"], look="primary"),
            ui.small(say("Refuse"), live.room.door.refuse, each["id"]),
            key=each["id"],
        )


def _news(office: Office) -> Iterator[ui.Node]:
    for job in office.jobs.pending[:1]:
        done, total = job.progress
        amount = {"value": done, "max": total} if done else {}
        title = ui.apart(ui.el("strong", job.label), ui.small(say("Cancel"), office.jobs.stop, look="quiet"))
        yield ui.card("", title, ui.el("progress", aria_label=job.label, **amount), key="job")
    if office.notice:
        close = ui.small(say("Close"), setattr, office, "notice", None, look="quiet")
        yield ui.el("div.c-notice", ui.note(*office.notice), close, key="notice")


def words() -> dict[str, str]:
    return {
        "sending": say("Sending…"),
        "print": say("Print"),
        "download": say("Download"),
        "close": say("Close"),
    }
