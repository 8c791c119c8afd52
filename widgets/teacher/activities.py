"""A class's activities, the ways to add one, and what waits for the teacher in any of them."""

from __future__ import annotations

from compino.language import say
from compino.school import Question, SchoolClass
from compino.school.activity import KINDS, Activity

from . import ui
from .section import Section, lesson_choices


class Activities(Section):
    name = "activities"

    def draw(self) -> object:
        activities = self.school.activities.all()
        head = [say("Activity"), say("Kind"), say("For the class"), say("Marks")]
        listing = ui.table(self.title(), head, map(self._line, activities))
        nothing = ui.card("", ui.soft(say("Lessons, homework and tests appear here, each with its marks.")))
        return ui.screen(self.title(), listing if activities else nothing, self._adding())

    def _line(self, activity: Activity) -> ui.Node:
        if ungraded := self.school.marks.ungraded(activity.key):
            marks = ui.badge(say("to grade: {n}", n=len(ungraded)), "sun")
        elif self.school.marks.has_marks(activity.key):
            marks = ui.badge(say("Graded"), "good")
        else:
            marks = ui.badge(say("Nothing yet"))
        title = self.link(activity.title, "activity", activity.key, look="name")
        return ui.line(title, KINDS[activity.kind], openness(activity), marks, key=activity.key)

    def _adding(self) -> list[ui.Node]:
        homework = self.link(say("Homework"), "new-homework", look="primary")
        others = self.link(say("A test"), "new-test"), self.link(say("My exercises"), "own-exercises")
        lessons = lesson_menu(self.school, say("A lesson, done live or handed in"))
        on_paper = ui.text_box("title", say("Something on paper, whose marks you type"), maxlength=100)
        adding = ui.card(
            say("Add a column of marks"),
            ui.form(lessons, ui.submit(say("Add the lesson"), self._add_lesson, look="")),
            ui.form(on_paper, ui.submit(say("Add it"), self._add_paper, look="")),
        )
        return [ui.card(say("Set work"), ui.row(homework, others)), adding]

    def _add_lesson(self, number: str) -> None:
        self.go("activity", self.school.activities.lesson(int(number)).key)

    def _add_paper(self, title: str) -> None:
        self.go("activity", self.school.activities.on_paper(title).key)


class Waiting(Section):
    name = "waiting"

    def draw(self) -> object:
        cards = [self._card(each) for each in self.office.questions(self.school)]
        return ui.screen(self.title(), cards or ui.note("good", say("Nothing waits for you.")))

    def _card(self, asked: Question) -> ui.Node:
        answers = (
            ui.button(label, self.school.answer, asked.key, each) for each, label in asked.choices.items()
        )
        marks = asked.activity and self.link(say("See the marks"), "activity", asked.activity, look="quiet")
        return ui.card("", ui.lines(asked.text), ui.row(answers, marks), key=asked.key)


def openness(activity: Activity) -> ui.Node | None:
    """One that is not open in class still takes files and replies, so it is not called closed."""
    return ui.badge(say("Open now"), "good") if activity.is_open else None


def last_lesson(school: SchoolClass) -> int:
    """The one that the class has reached, or 0."""
    return max((each.lesson or 0 for each in school.activities.all() if each.kind == "lesson"), default=0)


def lesson_menu(school: SchoolClass, label: str) -> ui.Node:
    """With the class's next lesson chosen."""
    choices = lesson_choices()
    return ui.menu("number", label, choices, min(last_lesson(school) + 1, len(choices)))
