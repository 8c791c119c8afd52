"""A class's term: a column for each activity, and each pupil's mean."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from compino.classroom.marks.cells import written
from compino.classroom.options import Progress
from compino.classroom.term import sheet
from compino.classroom.term.classes import Cell
from compino.classroom.term.gradebook import typed_scale, write_gradebook
from compino.errors import CompinoError
from compino.language import say
from compino.school import Pupil, SchoolClass

from . import ui
from .section import File, Section, as_file


class Gradebook(Section):
    name = "gradebook"

    def draw(self) -> object:
        marks, scale = self.school.marks, float(self.office.setting("scale", 10))
        behind = " · ".join(each.title for each in self.school.activities.all() if marks.ungraded(each.key))
        grade = self.job(say("Grade now"), _grade_all, self.school, look="small")
        warning = behind and ui.note("info", ui.row(say("Not yet graded: {what}", what=behind), grade))
        if not (term := marks.term()).columns:
            return ui.screen(
                self.title(), [warning, ui.card("", ui.soft(say("Nothing has been graded yet.")))]
            )
        (_, _, *titles, _), *rows = sheet.table(term, scale)
        pupils = {pupil.id: pupil for pupil in self.school.pupils.all(leavers=True)}
        lines = (self._line(each, pupils) for each in rows)
        listing = ui.table(self.title(), [say("Name"), *titles, say("Mean")], lines)
        legend = ui.soft(say("An empty cell is work that was not handed in, and counts as 0."))
        side = ui.card(say("To keep or print"), self._files(scale)), self._weights(scale)
        return ui.screen(self.title(), [warning, legend, listing], side)

    def _line(self, cells: Sequence[Cell], pupils: dict[str, Pupil]) -> ui.Node:
        id, name, *marks, mean = (each if isinstance(each, str) else written(each) for each in cells)
        who = ui.fitted(name)
        if pupil := pupils.get(id):
            left = pupil.has_left and ui.badge(say("Left the class"))
            who = ui.row(self.link(who, "pupil", pupil.key, look="name"), left)
        return ui.line(who, *marks, ui.el("b", mean))

    def _files(self, scale: float) -> Iterator[ui.Node]:
        yield self.job(say("Spreadsheet of this class"), _book, [self.school], scale, "sheet", look="file")
        if len(schools := self.office.classes.all()) > 1:
            yield self.job(say("Spreadsheet of all my classes"), _book, schools, scale, "sheet", look="file")
        yield self.job(say("What to teach again"), _book, [self.school], scale, "page", look="file")
        yield self.job(say("A page for each family"), term_pages, self.school, look="file")

    def _weights(self, scale: float) -> ui.Node:
        graded = [each for each in self.school.marks.graded() if not each.first_try]
        weighing = ui.form(
            ui.soft(say("A weight of 0 leaves it out of the mean.")),
            (ui.number_line(f"of_{each.key}", each.title, written(each.weight)) for each in graded),
            ui.number_line("scale", say("Top mark"), written(scale)),
            ui.submit(say("Save"), self._weigh, look=""),
        )
        return ui.card(say("Weights"), weighing)

    def _weigh(self, scale: str, **weights: str) -> None:
        with self.school.transaction():
            for name, weight in weights.items():
                self.school.activities.change(name.removeprefix("of_"), weight=weight)
        self.office.set("scale", typed_scale(scale))


def _grade_all(school: SchoolClass, on_progress: Progress) -> str:
    school.marks.bring_up_to_date(on_progress)
    return say("The marks are saved.")


def _book(schools: Sequence[SchoolClass], scale: float, which: str) -> File:
    """A tab for each class that has marks. Work that is newer than its mark is graded first."""
    for school in schools:
        school.marks.bring_up_to_date()
    terms = [term for school in schools if (term := school.marks.term()).columns]
    if not terms:
        raise CompinoError(say("Nothing has been graded yet."))
    with tempfile.TemporaryDirectory() as scratch:
        book = write_gradebook(terms, Path(scratch, f"{say('gradebook')}.xlsx"), scale)
        return as_file(getattr(book, which), "\n".join(book.news))


def term_pages(school: SchoolClass, *pupils: str) -> File:
    return File(f"{say('term')}.html", school.marks.term_pages(pupils).encode())
