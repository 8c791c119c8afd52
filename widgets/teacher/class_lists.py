"""Reading a class list, which she checks before it makes or updates a class."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

from compino.classroom.roster import ClassList, read_classes
from compino.errors import CompinoError
from compino.files.writing import write_whole
from compino.language import listed, say

from . import ui
from .section import Section

LONGEST_NAME = 60


class TakesLists(Section):
    """While it has `found` some classes, it draws `checking` in place of itself."""

    found: Sequence[ClassList] = ()

    def list_chooser(self, look: str = "") -> ui.Node:
        return ui.upload(say("Choose the class list…"), ui.SHEETS, self.read, look=look)

    def read(self, path: Path) -> None:
        self.found = read_classes(path)

    def paste(self, names: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            self.read(write_whole(Path(scratch, f"{say('Class')}.txt"), names))

    def checking(self) -> ui.Node:
        cancel = ui.button(say("Cancel"), self.go, self.name)
        return ui.form(
            ui.heading(say("Check who was read")),
            (self._found(place, each) for place, each in enumerate(self.found)),
            ui.row(ui.submit(say("Save the ticked classes"), self._keep), cancel),
        )

    def _found(self, place: int, found: ClassList) -> ui.Node:
        known = self.office.classes.like(found, self.shown_class)
        title = f"{found.name} · {say('pupils: {n}', n=len(found.students))}"
        changes = known and [say("This updates your class {name}.", name=known.name), "\n"]
        name = (known or found).name
        return ui.card(
            "",
            ui.tick("chosen", ui.el("strong", title), True, value=str(place)),
            ui.el(
                "ol.c-roll", (ui.el("li", each.name, " ", ui.el("small", each.id)) for each in found.students)
            ),
            ui.lines(found.summary.partition("\n")[2]),  # its first line is those names
            known
            and ui.note("info", changes, known.pupils.preview(found) or say("Nobody has joined or left.")),
            ui.text_box(f"name_{place}", say("Name of the class"), name, maxlength=LONGEST_NAME),
        )

    def _keep(self, chosen: Sequence[str], **names: str) -> None:
        if not chosen:
            raise CompinoError(say("Tick at least one class."))
        kept = [self._keep_one(self.found[int(place)], names[f"name_{place}"]) for place in chosen]
        self.go(self.name)
        self.tell(say("Saved: {names}.", names=listed(kept)))

    def _keep_one(self, found: ClassList, typed: str) -> str:
        name = " ".join(typed.split())[:LONGEST_NAME] or found.name
        if (known := self.office.classes.like(found, self.shown_class)) is None:
            return self.office.classes.add(found, name).name
        known.pupils.read_list(found)
        known.name = name
        return name
