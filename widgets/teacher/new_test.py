"""Making a test: its lessons, a preview of each item to swap or drop, and its versions on paper."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from compino.classroom.request import MOST_VERSIONS, USUAL_VERSIONS
from compino.course.fresh.exam_items import default_items, get_item, minutes_for, replacement
from compino.errors import CompinoError
from compino.exercises import Exercise
from compino.exercises.credit import RULE
from compino.exercises.ordering import Ordering
from compino.exercises.tapped import Tapped
from compino.language import say

from . import ui
from .activities import last_lesson
from .activity_files import assign
from .own_exercises import own_titles
from .section import Section, lesson_choices


class NewTest(Section):
    name = "new-test"
    tab = "activities"
    has_quick_taps = True

    def enter(self) -> None:
        last = max(last_lesson(self.school), 3)
        self.own, self.seen = list[str](), list[str]()
        self._choose([last - 1, last])

    def draw(self) -> object:
        items = [self._item(number, id) for number, id in enumerate(self.ids, start=1)]
        nothing = ui.note("info", say("Tick the lessons that the test is on."))
        more = ui.button(say("Add an item"), self._add) if self.lessons else nothing
        return ui.screen(say("New test"), [items, more], ui.form(self._settings()))

    def _item(self, number: int, id: str) -> ui.Node:
        exercise, lesson = _sample(id), say("Lesson {n}", n=get_item(id).lesson)
        title = ui.row(ui.el("h2", f"{number}. {exercise.title}"), ui.badge(lesson))
        tools = ui.row(ui.small(say("Swap"), self._swap, id), ui.small(say("Drop"), self._drop, id))
        return ui.card("", ui.apart(title, tools), _preview(exercise), key=id)

    def _settings(self) -> Iterator[ui.Node]:
        ids, versions = [*self.ids, *self.own], [(count, count) for count in range(1, MOST_VERSIONS + 1)]
        yield ui.card(
            say("Items: {items}. About {minutes} minutes.", items=len(ids), minutes=minutes_for(ids)),
            ui.soft(say("Each pupil, and each version on paper, gets these items with other numbers.")),
            ui.text_box("title", say("Title (optional)"), maxlength=100),
            ui.menu("versions", say("Versions on paper"), versions, USUAL_VERSIONS),
            ui.row(ui.submit(say("Make the test"), self._make), self.link(say("Cancel"), "activities")),
        )
        lessons = ui.ticks("lessons", say("Lessons"), lesson_choices(), self.lessons, ui.doing(self._choose))
        yield ui.card(say("Lessons"), lessons)
        if titles := own_titles(self.office):
            own = ui.ticks(
                "own", say("My exercises"), titles.items(), self.own, ui.doing(setattr, self, "own")
            )
            yield ui.card(say("My exercises"), own)
        yield ui.soft(ui.prose(RULE))

    def _choose(self, lessons: Sequence[int | str]) -> None:
        self.lessons = list(map(int, lessons))
        self.ids = default_items(self.lessons)

    def _swap(self, id: str) -> None:
        if id in self.ids:  # a double tap swaps once
            self.seen.append(id)
            self.ids[self.ids.index(id)] = replacement(self.lessons, self.ids, id, self.seen)

    def _drop(self, id: str) -> None:
        self.seen.append(id)
        self.ids = [each for each in self.ids if each != id]

    def _add(self) -> None:
        self.ids.append(replacement(self.lessons, self.ids, "", self.seen))

    def _make(self, title: str, versions: str, **_ticks: object) -> None:
        if not self.ids and not self.own:
            raise CompinoError(say("The test has no item."))
        own = [self.office.exercises / name for name in self.own]
        items = {"lesson": self.lessons if self.ids else None, "exercises": self.ids, "own": own}
        assign(self, [self.school], "test", title=title, versions=int(versions), **items)


@lru_cache(maxsize=128)
def _sample(id: str) -> Exercise:
    return get_item(id).draw("")


def _preview(exercise: Exercise) -> Iterator[object]:
    """What a pupil reads, with the answer marked."""
    yield ui.lines(ui.prose(exercise.statement))
    if not isinstance(exercise, Tapped):
        yield ui.code(str(exercise.stub)), ui.folding(say("A solution"), ui.code(str(exercise.solution)))
    elif isinstance(item := exercise.item, Ordering):
        yield ui.code(item.program(item.key)), ui.soft(say("Pupils get these lines shuffled."))
    else:
        options = []
        for letter, choice in item.lettered.items():
            shown = ui.tile(choice.english) if choice.tile else ui.prose(choice)
            options.append(ui.el("li.c-key", shown, " ✓") if letter in item.key else ui.el("li", shown))
        yield ui.code(item.source), ui.el("ul.c-options", options)
