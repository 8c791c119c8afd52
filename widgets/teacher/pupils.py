"""A class's pupils, and changes to its list."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path

from compino.errors import CompinoError
from compino.language import say
from compino.live.cards import cards_pdf
from compino.live.secrets import Secrets
from compino.printing.fonts import names_replaced
from compino.school import Pupil, SchoolClass

from . import ui
from .class_lists import LONGEST_NAME, TakesLists
from .section import File, zipped


class Pupils(TakesLists):
    name = "pupils"

    def draw(self) -> object:
        if self.found:
            return self.checking()
        pupils, labels = self.school.pupils.all(leavers=True), self.school.pupils.labels()
        lines = (self._line(each, labels[each.key]) for each in pupils)
        listing = ui.table(self.title(), [say("Name"), "id", say("Secret")], lines)
        count = ui.badge(sum(not each.has_left for each in pupils))
        return ui.screen([self.title(), " ", count], listing, self._side(self.school))

    def _line(self, pupil: Pupil, label: str) -> ui.Node:
        name = self.link(label, "pupil", pupil.key, look="name")
        return ui.line(name, ui.soft(pupil.listed_id), status(self.school, pupil), key=pupil.key)

    def _side(self, school: SchoolClass) -> Iterator[ui.Node]:
        name = ui.text_box("name", say("Name"), required=True, maxlength=200)
        id = ui.text_box("id", say("School id (optional)"), maxlength=200)
        adding = ui.form(name, id, ui.submit(say("Add to the class"), self._add), clears=True)
        yield ui.card(say("A newcomer"), adding)
        about = say("When somebody joins or leaves, send the new list: everyone keeps their marks.")
        yield ui.card(say("A new list"), ui.soft(about), self.list_chooser())
        about = say("Pupils pick three tiles when they first enter. Or print cards, and hand them out.")
        yield ui.card(say("Secrets"), ui.soft(about), self.job(say("Print the cards"), cards, school))
        yield ui.card("", ui.folding(say("This class"), self._class(school)))

    def _class(self, school: SchoolClass) -> Iterator[ui.Node]:
        name = ui.text_box(
            "name", say("Name of the class"), school.name, required=True, maxlength=LONGEST_NAME
        )
        yield ui.form(name, ui.submit(say("Save"), self._rename, look=""))
        yield self.job(say("Download everyone's work"), exported, school, look="file")
        yield ui.soft(say("Saved in the folder {name}", name=school.folder))
        question = say("Take {name} off the desk? Its folder stays.", name=school.name)
        yield ui.button(say("Take this class off the desk"), self._forget, data_confirm=question)

    def _add(self, name: str, id: str) -> None:
        self.tell(say("{name} can enter now.", name=self.school.pupils.add(name, id).name))

    def _rename(self, name: str) -> None:
        self.school.name = name

    def _forget(self) -> None:
        if self.live:
            raise CompinoError(say("End the live class first."))
        self.office.classes.forget(self.school.id)
        self.page.visit("classes", None)


def status(school: SchoolClass, pupil: Pupil) -> ui.Node:
    if pupil.has_left:
        return ui.badge(say("Left the class"))
    if (secret := Secrets(school).of(pupil.key)) is None:
        return ui.badge(say("No secret yet"))
    return ui.badge(say("Confirmed"), "good") if secret.is_confirmed else ui.badge(say("To confirm"), "sun")


def cards(school: SchoolClass, *keys: str) -> File:
    replaced = names_replaced([each.student for each in school.pupils.all()])
    return File(f"{say('secret-cards')}.pdf", cards_pdf(school, keys or None), replaced)


def exported(school: SchoolClass, *ids: str) -> File:
    with tempfile.TemporaryDirectory() as scratch:
        school.export(Path(scratch), ids)
        files = [path for path in sorted(Path(scratch).rglob("*")) if path.is_file()]
        if not files:
            raise CompinoError(say("Nobody has worked on it yet."))
        return zipped(say("notebooks"), files)
