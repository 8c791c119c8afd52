"""Setting homework: a lesson's exercises or drawn ones, for this class and any others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from compino.course import lesson_numbers
from compino.course.assigned import lesson_exercises, usual_title
from compino.course.fresh import fresh_lessons
from compino.course.outline import is_challenge, is_starred
from compino.errors import CompinoError
from compino.exercises import Exercise
from compino.language import Text, say

from . import ui
from .activities import last_lesson
from .activity_files import assign
from .section import Section, lesson_choices

_KINDS = {
    "fresh": (Text("Fresh homework"), Text("New exercises, drawn for each student.")),
    "lesson": (Text("A lesson's exercises"), Text("The same for everyone. Tick those you want.")),
    "starred": (Text("Only the ★ path"), Text("What fits in one period.")),
}
_MIXED = 0


class NewHomework(Section):
    name = "new-homework"
    tab = "activities"
    has_quick_taps = True
    own: Sequence[Path] = ()

    def enter(self) -> None:
        self.number = last_lesson(self.school) or 1
        self._choose_kind("fresh")

    def draw(self) -> object:
        kinds = (
            ui.choice(*words, self._choose_kind, kind, aria_pressed=kind == self.kind)
            for kind, words in _KINDS.items()
        )
        mixed = [(_MIXED, say("Mix exercises of several lessons"))] if self.kind == "lesson" else []
        choices = lesson_choices(self.numbers) + mixed
        lessons = ui.menu("number", say("Lesson"), choices, self.number, then=ui.doing(self._choose_lesson))
        return ui.form(
            ui.heading(say("New homework")),
            ui.card(say("What to assign"), ui.el("div.c-choices", kinds), lessons, self._exercises()),
            ui.card("", self._options()),
            ui.row(ui.submit(say("Set the homework"), self._make), self.link(say("Cancel"), "activities")),
        )

    def _exercises(self) -> Iterator[ui.Node]:
        if self.kind == "starred":
            yield ui.soft(" · ".join(map(_label, lesson_exercises(self.number, starred=True))))
        elif self.kind == "lesson" and self.number == _MIXED:
            yield from (ui.folding(title, _boxes(number, False)) for number, title in lesson_choices())
        elif self.kind == "lesson":
            yield _boxes(self.number, True)

    def _options(self) -> Iterator[object]:
        if others := self.other_classes():
            yield ui.el("h2", say("Also for")), ui.ticks("others", say("Also for"), others)
        yield ui.text_box("title", say("Title (optional)"), maxlength=100)
        about = self.own[0].name if self.own else say("A .py file whose exercises are added.")
        chooser = ui.upload(say("Upload…"), ".py", self._take_own)
        yield ui.folding(say("Your own exercises (optional)"), ui.row(chooser, ui.soft(about)))

    def _choose_kind(self, kind: str) -> None:
        self.kind, self.numbers = kind, fresh_lessons() if kind == "fresh" else lesson_numbers()
        self.number = min(self.numbers, key=lambda number: abs(number - self.number))

    def _choose_lesson(self, number: str) -> None:
        self.number = int(number)

    def _take_own(self, path: Path) -> None:
        self.own = [self.office.keep_upload(path)]

    def _make(
        self, number: str, title: str, exercises: Sequence[str] = (), others: Sequence[str] = ()
    ) -> None:
        if not title.strip() and self.number != _MIXED and (exercises or self.kind != "lesson"):
            title = usual_title([int(number)], "fresh")  # or it would have its lesson's own title
        options: dict[str, Any] = {"lesson": int(number), "title": title, "own": self.own}
        if self.kind != "lesson":
            options[self.kind] = True
        elif not exercises and not self.own:
            raise CompinoError(say("Tick at least one exercise."))
        elif self.number == _MIXED or len(exercises) < len(lesson_exercises(self.number)):
            options |= {"lesson": None, "exercises": exercises}
        assign(self, [self.school, *map(self.office.classes.get, others)], "homework", **options)


def _boxes(number: int, are_ticked: bool) -> ui.Node:
    labels = {each.id: _label(each) for each in lesson_exercises(number)}
    return ui.ticks("exercises", say("Exercises"), labels.items(), labels if are_ticked else ())


def _label(exercise: Exercise) -> str:
    bonus = f" ({say('bonus')})" if is_challenge(exercise.id) else ""
    return f"{'★ ' * is_starred(exercise.id)}{ui.plain(exercise.title)}{bonus}"
