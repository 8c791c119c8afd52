"""The first screen, with her classes and what she was last doing, and the one that backs them up."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from compino.files.writing import safe_name
from compino.language import say
from compino.school import SchoolClass

from . import ui
from .class_lists import TakesLists
from .launching import open_lessons
from .office import Host
from .section import File, Section, as_file


class Classes(TakesLists):
    name = "classes"

    def draw(self) -> object:
        if self.found:
            return self.checking()
        schools = self.office.classes.all()
        title = say("Your classes") if schools else say("Welcome to Compinó")
        cards = ui.el("div.c-cards", map(self._card, schools), self._adding(is_first=not schools))
        return ui.screen(title, [self._troubles(), self._last(), cards], tools=self._tools())

    def _tools(self) -> Iterator[ui.Node]:
        if host := self.office.host:
            yield ui.button(say("See the lessons"), self._open_lessons)
            question = say("Quit Compinó? Everything is saved.")
            yield ui.button(say("Quit Compinó"), self._quit, host, data_confirm=question)

    def _troubles(self) -> Iterator[ui.Node]:
        for each in self.office.classes.troubles():
            recover = ui.button(say("Use the last good copy"), self._recover, each.folder, look="primary")
            yield ui.note("bad", ui.stack(each, each.copy and recover))

    def _last(self) -> Iterator[ui.Node]:
        last = self.office.setting("last", {"place": "/"})
        name, class_id, *arguments = last["place"].split("/")
        for school in (each for each in self.office.classes.all() if each.id == class_id):
            label = [ui.el("small", say("Carry on where you were")), ui.el("span", last["words"], " →")]
            yield ui.button(label, self.page.visit, name, school, *arguments, look="resume")

    def _card(self, school: SchoolClass) -> ui.Node:
        latest = next(iter(school.activities.all()), None)
        is_live = self.office.live and self.office.live.school is school
        return ui.card(
            [school.name, " ", is_live and ui.badge(say("Live"), "good")],
            ui.soft(say("pupils: {n}", n=len(school.pupils.all()))),
            ui.el("p.c-grow", latest.title if latest else say("No activities yet.")),
            ui.row(
                ui.button(say("Live class"), self.page.visit, "live", school, look="primary"),
                ui.button(say("Activities"), self.page.visit, "activities", school),
            ),
            key=school.id,
        )

    def _adding(self, is_first: bool) -> ui.Node:
        typing = ui.text_box("names", say("One name a line"), rows=6, required=True)
        pasting = ui.form(typing, ui.submit(say("Read the names"), self.paste))
        return ui.el(
            "section.c-card.c-stack.c-adding",
            ui.el("h2", say("Start with your class list") if is_first else say("Add or update a class")),
            ui.soft(say("From Excel, Sheets or your school's system, or just one name a line.")),
            self.list_chooser(look="primary" if is_first else ""),
            ui.folding(say("Or paste the names"), pasting),
        )

    def _recover(self, folder: Path) -> None:
        self.office.classes.recover(folder)
        self.tell(say("The class is back, as it was in that copy."))

    def _open_lessons(self) -> None:
        open_lessons(self.office.working)
        self.tell(say("The lessons open in another tab, in a few seconds."), "info")

    def _quit(self, host: Host) -> None:
        self.tell(say("Compinó has closed. You can close this tab."))
        host.quit()


class Backup(Section):
    name = "backup"

    def draw(self) -> object:
        classes = [
            ui.apart(ui.el("strong", school.name), self.job(say("Back up"), _packed, school))
            for school in self.office.classes.all()
        ]
        about = say(
            "One file holds a class's names, work and marks. Keep it on a drive that pupils cannot open."
        )
        restoring = ui.card(
            say("Restore a class"),
            ui.soft(
                say("On this computer or another. It comes back as one more class, and replaces nothing.")
            ),
            ui.upload(say("Choose a backup…"), ".zip", self._restore),
        )
        where = ui.card(say("Where your classes are"), ui.el("code.c-code", self.office.home))
        return ui.screen(self.title(), ui.card("", ui.soft(about), classes), [restoring, where])

    def _restore(self, path: Path) -> None:
        self.tell(say("Restored: {name}.", name=self.office.classes.restore(path).name))


def _packed(school: SchoolClass) -> File:
    with tempfile.TemporaryDirectory() as scratch:
        return as_file(school.back_up(Path(scratch, safe_name(f"{school.name} {date.today()}.zip"))))
