"""One pupil: her name and secret, and each version of her work, where a mix-up is put right."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from compino.errors import CompinoError
from compino.files.notebooks import read_notebook
from compino.language import Text, listed, say
from compino.live.room import Room
from compino.live.secrets import Secrets
from compino.school import Pupil, Version

from . import ui
from .gradebook import term_pages
from .pupils import cards, exported, status
from .section import Section

_RESETTING = Text("If it was forgotten, or someone else picked it, reset it: the pupil then picks new tiles.")


class PupilPage(Section):
    name = "pupil"
    tab = "pupils"

    def enter(self, key: str, version: str = "") -> None:
        self.key, self.version = self.school.pupils.get(key).key, version

    @property
    def room(self) -> Room:
        """Seats outlast the end of a class, so they need putting right even then."""
        return self.live.room if self.live else Room(self.school)

    def title(self) -> str:
        return self.school.pupils.get(self.key).name

    def draw(self) -> object:
        pupil = self.school.pupils.get(self.key)
        tools = (
            self.job(say("A page for the family"), term_pages, self.school, pupil.key),
            self.job(say("Download the work"), exported, self.school, pupil.id),
        )
        main = self._notebook(self.school.work.get(int(self.version))) if self.version else self._history()
        return ui.screen([pupil.name, " ", status(self.school, pupil)], main, self._side(pupil), tools=tools)

    def _side(self, pupil: Pupil) -> Iterator[ui.Node]:
        name = ui.text_box("name", say("Name to show"), pupil.name, required=True, maxlength=200)
        save = ui.submit(say("Save"), self._rename, look="")
        yield ui.card("", ui.form(name, ui.row(save, ui.soft(f"id: {pupil.id}"))))
        secret = Secrets(self.school)
        confirm = ui.button(say("Confirm the first entry"), secret.confirm, [self.key], look="primary")
        reset = ui.button(say("Reset the secret"), self._reset)
        card = self.job(say("Print the card"), cards, self.school, self.key)
        tools = ui.row(secret.claims([self.key]) and confirm, reset, card)
        yield ui.card(say("Secret"), ui.soft(_RESETTING), tools)
        label = say("Put back in the class") if pupil.has_left else say("Mark as having left")
        leave = ui.button(label, self.school.pupils.set_left, self.key, not pupil.has_left)
        others, move = self.other_classes(), ui.submit(say("Move"), self._move, look="")
        moving = others and ui.form(ui.menu("to", say("Move, with the marks, to"), others), move)
        yield ui.card(say("Leaving"), leave, moving)

    def _history(self) -> list[ui.Node]:
        sittings = defaultdict(list)
        for version in self.school.work.history(self.key):
            sittings[version.sitting].append(version)
        names = self.school.pupils.labels()
        titles = {each.key: each.title for each in self.school.activities.all()}
        shown = [self._sitting(versions, names, titles) for versions in sittings.values()]
        return shown or [ui.card("", ui.soft(say("No work yet.")))]

    def _sitting(self, versions: Sequence[Version], names: dict[str, str], titles: dict[str, str]) -> ui.Node:
        def line(version: Version) -> ui.Node:
            label = f"{_when(version)} · {titles.get(version.activity, version.path)}"
            read = self.link(label, "pupil", self.key, str(version.number), look="name")
            return ui.row(read, version.is_late and ui.badge(say("late"), "sun"))

        last, *earlier = versions
        partners = listed(names[key] for key in last.authors if key != self.key)
        others = [
            (each.key, names[each.key]) for each in self.school.pupils.all() if each.key not in last.authors
        ]
        move = ui.submit(say("Move the work"), self._move_sitting, last.sitting, look="")
        moving = ui.form(ui.menu("to", say("Who really did it"), [("", ""), *others]), move)
        return ui.card(
            [_when(last), partners and f" · {say('with {who}', who=partners)}"],
            line(last),
            earlier and ui.folding(say("Earlier versions: {n}", n=len(earlier)), map(line, earlier)),
            # A file's or a reply's mark goes by the name in it.
            last.is_live and ui.folding(say("Someone else did this"), moving),
            key=last.sitting,
        )

    def _notebook(self, version: Version) -> ui.Node:
        """Its source alone, as text: no output is shown and nothing runs."""
        cells = read_notebook(self.school.work.data(version.number)).cells
        shown = (
            ui.code(each.source) if each.is_code else ui.el("p.c-soft.c-lines", each.source) for each in cells
        )
        restore = ui.button(say("Restore this version"), self._restore, look="primary")
        tools = ui.row(version.is_live and restore, self.link(say("Back"), "pupil", self.key))
        return ui.card(f"{_when(version)} · {version.path}", tools, shown, key="notebook")

    def _rename(self, name: str) -> None:
        self.school.pupils.rename(self.key, name)
        self.tell(say("Saved: {names}.", names=self.title()))

    def _reset(self) -> None:
        self.room.door.reset_secret(self.key)
        self.tell(say("{name} picks new tiles at the next entry.", name=self.title()))

    def _move(self, to: str) -> None:
        other = self.office.classes.get(to)
        words = say("{name} is now in {other}, with the marks.", name=self.title(), other=other.name)
        self.run(say("Moving…"), self.school.move_pupil, self.key, other, then=lambda _: self.tell(words))

    def _move_sitting(self, sitting: str, to: str) -> None:
        if not to:
            raise CompinoError(say("Choose who really did it."))
        self.room.move_sitting(sitting, self.key, to)
        self.tell(say("That work is now {name}'s.", name=self.school.pupils.get(to).name))

    def _restore(self) -> None:
        self.school.work.restore(int(self.version))
        self.tell(say("That version is the latest again. The others are kept."))
        self.go("pupil", self.key)


def _when(version: Version) -> str:
    at = time.localtime(version.time)
    day = {"year": at.tm_year, "month": at.tm_mon, "day": at.tm_mday}
    return say("{year}-{month:02}-{day:02}, {clock}", **day, clock=time.strftime("%H:%M", at))
