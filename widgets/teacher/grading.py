"""The tab that grades what came back, shows the marks, and changes them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from compino.classroom import Results, grade
from compino.classroom.assignment import load_assignment
from compino.classroom.grading import results_of
from compino.classroom.marks.ledger import MARK
from compino.classroom.reports.news import MOODLE
from compino.classroom.roster import ClassList
from compino.errors import CompinoError
from compino.language import Text, say

from ..base import State
from .marks_grid import describe_grid
from .panel import Field, Output, Panel, lesson_choices, work_choices
from .shelf import Work
from .uploads import SUBMISSIONS

OWN_NOTEBOOK = "*"  # the choice of a lesson's own notebook, which has no handouts


class Grading(Panel):
    name = "grading"
    title = Text("Grade")
    about = Text(
        "Runs each student's answers on this computer. A late notebook is added to the marks already there."
    )
    fields = {
        SUBMISSIONS: Field(
            Text("What the students handed in"),
            Text("The zip from Moodle, Canvas or Classroom, as it came; or all the notebooks at once."),
            (".zip", ".ipynb", ".txt"),
        ),
        "worksheet": Field(
            Text("Moodle's grading worksheet (optional)"),
            Text("It comes back filled in, ready to send to Moodle."),
            (".csv",),
        ),
    }
    key = ""
    results: Results | None = None
    student = ""  # whose grades are being changed

    def describe(self) -> State:
        return {
            "words": _words(),
            "works": work_choices(self.shelf.works()),
            "work": self.key,
            "ownNotebook": OWN_NOTEBOOK,
            "classes": list(self.shelf.classes()),
            "lessons": lesson_choices(),
            "grid": describe_grid(self.results, self.student) if self.results else None,
        }

    def outputs(self) -> list[Output]:
        if (results := self.results) is None or not results.ledger.versions:
            return []
        files = {
            say("Class report"): results.report,
            say("Tournament"): results.tournament,
            say("Grades"): results.grades,
            say("Worksheet for Moodle"): results.worksheet,
            say("Feedback to print"): results.feedback_pdf,
            say("Messages to paste"): results.messages,
        }
        outputs = [Output(label, [path]) for label, path in files.items() if path]
        return [
            *outputs,
            Output(say("Feedback for each student"), results.pages, f"{results.folder.name}.zip"),
        ]

    def enter(self) -> None:
        works = self.shelf.works()
        latest = max(works, key=lambda key: (self.shelf.beside / key).stat().st_mtime, default="")
        self.do_choose(self.key or latest)

    def do_choose(self, key: str) -> None:
        """Show an assignment's marks without grading. Those of a test on paper can then be typed."""
        if key != self.key:
            self.picked = {}
        self.key, self.student, self.results, self.notes = key, "", None, []
        if work := self.shelf.works().get(key):
            self._show(_opened(work))

    def do_run(self, class_name: str = "", number: int = 1, starred: bool = False) -> None:
        """The class, the lesson and the ★ path are only for a lesson's own notebook."""
        out, what = self._lesson(class_name, number, starred) if self.key == OWN_NOTEBOOK else self._work()
        submissions, worksheet = self.needed(SUBMISSIONS), self.picked.get("worksheet")
        self.notes = []
        results = grade(submissions, out=out, worksheet=worksheet, on_progress=self.on_progress, **what)
        self.key = next(key for key, work in self.shelf.works().items() if work.results == out)
        self.student = ""
        self._show(results)

    def _work(self) -> tuple[Path, dict[str, Any]]:
        work = self.shelf.works().get(self.key)
        if work is None:
            raise CompinoError(say("First fill in “{label}”.", label=say("Assignment")))
        if work.is_own_notebook:
            roster = self.shelf.class_of(work.students) or ClassList(work.class_name, work.students)
            return work.results, {"lesson": work.lesson, "roster": roster}
        return work.results, {"assignment": work.handouts or work.results}

    def _lesson(self, class_name: str, number: int, starred: bool) -> tuple[Path, dict[str, Any]]:
        if class_name not in self.shelf.classes():
            raise CompinoError(say("First add a class, under Classes."))

        def is_this_one(work: Work) -> bool:
            return work.is_own_notebook and (work.class_name, work.lesson) == (class_name, number)

        earlier = next(filter(is_this_one, self.shelf.works().values()), None)
        new = self.shelf.new_folder(class_name, say("lesson-{n}", n=number), say("in-class"))
        what = {"lesson": number, "roster": self.shelf.classes()[class_name], "starred": starred}
        return earlier.results if earlier else new, what

    def do_student(self, id: str) -> None:
        self.student = id

    def do_change(self, typed: Mapping[str, str], comment: str, excused: bool) -> None:
        with self._changing() as results:
            results.change(self.student, {MARK: "", **typed}, comment)
            results.excuse(self.student, on=excused)
        self.student = ""

    def do_annul(self, id: str, on: bool) -> None:
        with self._changing() as results:
            results.annul(id, on=on)

    def update_outputs(self) -> None:
        if self.results and self.results.is_behind:
            with self._changing():
                pass

    @contextmanager
    def _changing(self) -> Iterator[Results]:
        """The results as they are on the disk now: Excel or another window may have changed them."""
        results = _opened(self.shelf.works()[self.key])
        yield results
        results.save()
        self._show(results)

    def _show(self, results: Results) -> None:
        self.results = results
        graded, *to_look_at = results.news
        notes = {
            "good": [graded, self.saved_in(results.folder)] if results.ledger.versions else [],
            "bad": results.warnings,
            "info": [*to_look_at, *([MOODLE()] if results.worksheet else [])],
        }
        self.notes = [(mood, "\n".join(lines)) for mood, lines in notes.items() if lines]


def _opened(work: Work) -> Results:
    """The handouts are loaded only for students whom the results do not have yet."""
    results = Results(work.results) if work.is_graded or not work.handouts else None
    if results and set(work.students) <= set(results.ledger.students):
        return results
    return results_of(load_assignment(work.handouts or work.results), work.results)


def _words() -> State:
    return {
        "work": say("Assignment"),
        "ownNotebook": say("A lesson's own notebook…"),
        "class": say("Class"),
        "starred": say("Only the ★ path"),
        "go": say("Grade the submissions"),
    }
