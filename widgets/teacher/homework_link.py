"""Homework by link: the message for the class, and the replies that come back."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from compino.classroom.links import class_message, link_of, site_address
from compino.classroom.replies import Waiting
from compino.errors import CompinoError
from compino.files.writing import free_name
from compino.language import say

from . import ui
from .activity_files import grade, handout
from .door import qr
from .section import Section


class HomeworkLink(Section):
    name = "homework-link"
    tab = "activities"

    def enter(self, key: str) -> None:
        self.key = key

    def draw(self) -> object:
        title, site = self.school.activities.get(self.key).title, self.office.setting("site")
        giving, scan = self._link(site) if site else (self._no_site(), None)
        pasted = ui.text_box("chat", say("Paste one reply, or many"), rows=4)
        chat = ui.upload(say("Add an exported chat…"), ".txt,.zip", self._take)
        replies = ui.form(pasted, ui.row(ui.submit(say("Grade the replies"), self._take), chat), clears=True)
        main = [
            map(self._waiting, self.school.marks.inbox(self.key).waiting()),
            ui.card(say("1. Send the link"), giving),
            ui.card(say("2. Grade the replies"), replies),
        ]
        paper = self.job(say("On paper"), handout, self.school, self.key, "papers")
        side = scan, ui.card(say("For those with no phone"), paper)
        return ui.screen(title, main, side, tools=self.link(say("See the marks"), "activity", self.key))

    def _no_site(self) -> list[object]:
        about = say("Pupils do it on a published copy of the course. You are asked for its address once.")
        steps = (
            say("Use a colleague's, if it has your version of Compinó; or make the site's folder here."),
            say("Put that folder on any https host of static pages, such as GitHub Pages or the school's."),
            say("Type its address above. Until then, give the homework on paper."),
        )
        getting_one = ui.el("h2", say("No site yet?")), ui.numbered(steps), self._site_button()
        return [ui.lines(about), self._address_form(""), getting_one]

    def _site_button(self) -> ui.Node:
        if (host := self.office.host) is None:
            return ui.soft(ui.prose(say("In a terminal, `compino site` makes that folder.")))
        return self.job(say("Make the site's folder"), _copy_site, host.build_site, self.office.working)

    def _address_form(self, site: str) -> ui.Node:
        box = ui.text_box("address", say("The site's address"), site, placeholder="https://", inputmode="url")
        return ui.form(box, ui.submit(say("Use this site"), self._use_site))

    def _link(self, site: str) -> tuple[object, ui.Node | None]:
        """The message to send, and the card to scan."""
        assignment = replace(self.school.activities.assignment(self.key), link=site)
        another = ui.folding(
            say("Another site, or a newer one"), self._address_form(site), self._site_button()
        )
        try:
            message, address = class_message(assignment), link_of(assignment)
        except CompinoError as refusal:
            return [ui.note("info", refusal), another], None
        about = ui.soft(say("Paste it in the class's group. It names nobody."))
        sending = (
            ui.el("p.c-lines.c-message", message.strip()),
            ui.row(ui.copy_button(message), about),
            another,
        )
        return sending, ui.card(say("The link, to scan"), ui.el("div.c-scan", qr(address)))

    def _waiting(self, reply: Waiting) -> ui.Node:
        pupils = [("", ""), *self.school.pupils.labels().items()]
        whose = reply.can_accept and not reply.students and ui.menu("pupil", say("Whose is it?"), pupils)
        accept = reply.can_accept and ui.submit(say("Accept this one"), self._decide, reply.key, True)
        sender = reply.sender and say("sent by {sender}", sender=reply.sender)
        return ui.card(
            " · ".join(filter(None, [reply.name, sender])),
            ui.lines(reply.cause),
            reply.cells and ui.folding(say("Its code"), map(ui.code, reply.cells)),
            ui.form(whose, ui.row(accept, ui.button(say("Discard"), self._decide, reply.key, False))),
            key=reply.key,
        )

    def _use_site(self, address: str) -> None:
        self.office.set("site", site_address(address))

    def _take(self, chat: Path | str) -> None:
        self.school.marks.add_replies(self.key, chat)
        grade(self, self.key)

    def _decide(self, reply: str, is_accepted: bool, pupil: str = "") -> None:
        self.school.marks.decide_reply(self.key, reply, is_accepted, pupil)
        grade(self, self.key)


def _copy_site(build: Callable[[], Path], working: Path) -> str:
    folder = shutil.copytree(build(), free_name(working / "compino-site"))
    return say("The site is in {folder}. Publish that folder, and type its address here.", folder=folder)
