"""One activity: beside its marks, its files and what she decides about the whole of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from compino.classroom import Results
from compino.classroom.marks.ledger import MARK
from compino.course.fresh import fresh_lessons
from compino.errors import CompinoError
from compino.language import say
from compino.school import Activity

from . import activity_files as files
from . import ui
from .activities import openness
from .marks_table import Marks, titles_of

PASS_MARK = 6


class ActivityPage(Marks):
    name = "activity"
    tab = "activities"

    def draw(self) -> object:
        activity, results = self.activity, self.school.marks.results(self.key)
        side = self.pupil_card(activity, results) if self.pupil else self._cards(activity, results)
        title = [activity.title, " ", openness(activity)]
        screen = ui.screen(title, self.table(activity, results), side, tools=self._tools(activity))
        return ui.el("div.c-column" + ".c-urgent" * bool(self.pupil), screen)

    def _tools(self, activity: Activity) -> Iterator[ui.Node]:
        if activity.kind == "lesson" or activity.has_handouts:  # or else it is on paper
            hand_in = partial(self.run, say("Grading…"), files.hand_in, self.school, self.key)
            yield files.open_button(self, activity)
            yield ui.upload(say("Add handed-in files…"), ".zip,.ipynb,.txt", hand_in, several=True)
            yield ui.button(say("Grade now"), files.grade, self, self.key, look="primary")

    def _cards(self, activity: Activity, results: Results) -> Iterator[ui.Node]:
        if activity.has_handouts:
            yield ui.card(say("Hand it out"), self._handouts(activity))
        if self.school.marks.has_marks(self.key):
            yield ui.card(say("Results"), self._results(results))
        yield ui.card("", self._settings(activity), self._decisions(activity, results))

    def _file(self, label: str, task: ui.Task, which: str) -> ui.Node:
        return self.job(label, task, self.school, self.key, which, look="file")

    def _handouts(self, activity: Activity) -> Iterator[ui.Node]:
        if activity.kind == "homework":
            yield self.link(
                say("Send by link, and paste the replies"), "homework-link", self.key, look="primary"
            )
        yield self._file(say("On paper"), files.handout, "papers")
        if self.school.activities.assignment(self.key).is_drawn:
            yield self._file(say("Answer keys"), files.handout, "key")
        else:
            yield self._file(say("One notebook for everyone"), files.handout, "class_notebook")
        yield self._file(say("A notebook for each student"), files.handout, "notebooks")
        yield self._file(say("For students on Colab"), files.handout, "wheel")

    def _results(self, results: Results) -> Iterator[ui.Node]:
        yield self._file(say("Class report"), files.result, "report")
        yield self._file(say("Grades"), files.result, "grades")
        yield self._file(say("Feedback to print"), files.result, "feedback_pdf")
        yield self._file(say("Feedback for each student"), files.result, "pages")
        yield self._file(say("Messages to paste"), files.result, "messages")
        if results.tournament:
            yield self._file(say("Tournament"), files.result, "tournament")
        if results.worksheet:
            yield self._file(say("Worksheet for Moodle"), files.result, "worksheet")
        fill_in = partial(
            self.run, say("Writing the results…"), files.result, self.school, self.key, "worksheet"
        )
        about = ui.soft(say("It comes back filled in, ready to send to Moodle."))
        yield ui.folding(
            "Moodle", about, ui.upload(say("Choose Moodle's grading worksheet…"), ".csv", fill_in)
        )

    def _settings(self, activity: Activity) -> ui.Node:
        off, question = len(activity.steps_off), say("Remove {name}?", name=activity.title)
        remove = ui.button(say("Remove"), self._remove, data_confirm=question)
        settings = ui.form(
            ui.text_box("title", say("Title"), activity.title, maxlength=100),
            activity.kind == "lesson" and ui.tick("starred", say("Only the ★ path"), activity.starred),
            off > 0 and ui.tick("keep_off", say("Keep steps switched off: {n}", n=off), True),
            ui.row(ui.submit(say("Save"), self._settle, look=""), remove),
        )
        return ui.folding(say("Settings"), settings)

    def _decisions(self, activity: Activity, results: Results) -> Iterator[ui.Node]:
        if titles := titles_of(results.ledger):
            label, annulled = say("Annul an exercise: everyone gets its point"), results.decisions.annulled
            boxes = ui.ticks("ids", label, titles.items(), annulled, then=ui.doing(self._annul))
            yield ui.folding(label, ui.form(boxes))
        is_a_drawn_test = activity.kind == "test" and activity.has_handouts
        if (is_a_drawn_test or activity.lesson in fresh_lessons()) and not results.ledger.make_up_for:
            yield ui.folding(say("A second try"), self._second_try(results))

    def _second_try(self, results: Results) -> ui.Node:
        present = [each for each in results.standings() if not each.has_left]
        names = [(each.student.id, f"{each.student.name} ({each.cell(MARK) or '–'})") for each in present]
        failing = [
            each.student.id for each in present if not each.is_excused and (each.mark or 0) < PASS_MARK
        ]
        return ui.form(
            ui.soft(say("For some students. The better mark counts.")),
            ui.ticks("ids", say("A second try"), names, failing),
            ui.submit(say("Make the handouts"), self._try_again),
        )

    def _settle(self, title: str, starred: bool = False, keep_off: bool = True) -> None:
        path = {"starred": starred, "steps_off": self.activity.steps_off if keep_off else []}
        self.school.activities.change(self.key, title=title.strip() or self.activity.title, **path)

    def _remove(self) -> None:
        self.school.activities.remove(self.key)
        self.go("activities")

    def _annul(self, ids: Sequence[str]) -> None:
        with self.changing() as results:
            results.annul(*results.decisions.annulled, on=False)
            results.annul(*ids)

    def _try_again(self, ids: Sequence[str]) -> None:
        if not ids:
            raise CompinoError(say("Tick at least one pupil."))
        kind = "test" if self.activity.kind == "test" else "homework"
        files.assign(self, [self.school], kind, make_up=self.key, only=ids)
