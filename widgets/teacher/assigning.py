"""The tab that makes handouts, for one class or several at once."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from compino.classroom import Results, assign
from compino.classroom.assignment import assignment_record, lesson_exercises
from compino.classroom.handouts import is_assigned
from compino.classroom.marks.ledger import MARK
from compino.classroom.roster import ClassList
from compino.course import lesson, lesson_numbers, load_exercises
from compino.course.fresh import fresh_lessons
from compino.course.outline import is_challenge, is_starred
from compino.errors import CompinoError
from compino.language import Text, say

from ..base import State
from .panel import Field, Output, Panel, lesson_choices, work_choices
from .shelf import Work

PASS_MARK = 6


class _Kind(NamedTuple):
    title: Text
    about: Text
    folder_ending: Text | None = None


KINDS = {
    "lesson": _Kind(Text("A lesson's exercises"), Text("The same for everyone. Tick those you want.")),
    "starred": _Kind(Text("Only the ★ path"), Text("What fits in one period.")),
    "fresh": _Kind(Text("Fresh homework"), Text("New exercises, drawn for each student."), Text("homework")),
    "exam": _Kind(Text("A test"), Text("Drawn too, with no check or hints. It also prints."), Text("test")),
    "again": _Kind(
        Text("A second try"), Text("For some students. The better mark counts."), Text("second-try")
    ),
}


class Assigning(Panel):
    name = "assigning"
    title = Text("Assign")
    about = Text("Makes the notebooks that your students will answer.")
    fields = {
        "own": Field(
            Text("Your own exercises (optional)"), Text("A .py file whose exercises are added."), (".py",)
        )
    }
    kind, number, first_try = "lesson", 1, ""  # a number of 0 stands for all the lessons
    question, shown = "", ""

    def describe(self) -> State:
        works = self.shelf.works()
        mixed = [(0, say("Mix exercises of several lessons"))] if self.kind == "lesson" else []
        return {
            "words": _words(),
            "classes": list(self.shelf.classes()),
            "kinds": [[name, kind.title(), kind.about()] for name, kind in KINDS.items()],
            "kind": self.kind,
            "lessons": lesson_choices(self._numbers()) + mixed,
            "lesson": self.number,
            "exercises": [self._exercises(n) for n in ([self.number] if self.number else lesson_numbers())],
            "works": work_choices({key: work for key, work in works.items() if work.handouts}),
            "firstTries": work_choices(
                {key: work for key, work in works.items() if _may_be_tried_again(work)}
            ),
            "firstTry": self.first_try,
            "students": list(_candidates(works[self.first_try])) if self.first_try in works else [],
            "question": self.question,
            "shown": self.shown,
        }

    def _numbers(self) -> Sequence[int]:
        return fresh_lessons() if self.kind in ("fresh", "exam") else lesson_numbers()

    def _exercises(self, number: int) -> State:
        def label(id: str, title: object) -> str:
            bonus = f" ({say('bonus')})" if is_challenge(id) else ""
            return f"{'★ ' * is_starred(id)}{title}{bonus}".replace("`", "")

        exercises = lesson_exercises(number, starred=self.kind == "starred")
        return {
            "title": f"{number}. {lesson(number).TITLE}",
            "ticks": [[e.id, label(e.id, e.title)] for e in exercises],
        }

    def do_choose(self, kind: str = "", number: int | None = None, first_try: str | None = None) -> None:
        self.kind = kind or self.kind
        self._clear()
        self.number = self.number if number is None else number
        self.first_try = self.first_try if first_try is None else first_try
        if self.number not in self._numbers() and (self.number or self.kind != "lesson"):
            self.number = min(self._numbers(), key=lambda number: abs(number - self.number))

    def _clear(self) -> None:
        self.question, self.shown, self.notes, self.made = "", "", [], []

    def do_show(self, key: str) -> None:
        """Offer an earlier assignment's files again."""
        work = self.shelf.works().get(key)
        self.shown, self.notes = key, []
        folder = work and work.handouts
        self.made = [*_outputs(folder, work.class_name), *_wheel(folder)] if work and folder else []

    def do_run(
        self, classes: Sequence[str] = (), ticked: Sequence[str] = (), title: str = "", answer: str = ""
    ) -> None:
        """`ticked` are exercises, or for a second try students. `answer` is "add" or "new", once asked."""
        self._clear()
        class_lists, options = (
            self._second_try(ticked) if self.kind == "again" else self._asked(classes, ticked)
        )
        options["title"] = title
        given = [None if answer == "new" else self._given_before(each, options) for each in class_lists]
        if any(given) and not answer:
            self.question = "\n".join(_already(work) for work in given if work)
            return
        for class_list, work in zip(class_lists, given, strict=True):
            folder = work.handouts if work and work.handouts else self._new_folder(class_list, title)
            made = assign(class_list, folder, on_progress=self.on_progress, **options)
            self.notes.append(
                ("good", self.shelf.shortened(made.summary.replace(class_list.summary, "").strip()))
            )
            self.made += _outputs(folder, class_list.name)
        self.made += _wheel(folder)

    def _asked(self, classes: Sequence[str], ticked: Sequence[str]) -> tuple[list[ClassList], dict[str, Any]]:
        if not classes:
            raise CompinoError(say("Tick at least one class."))
        options = self._ticked(ticked) if self.kind == "lesson" else {"lesson": self.number, self.kind: True}
        return [self.shelf.classes()[name] for name in classes], options

    def _ticked(self, ids: Collection[str]) -> dict[str, Any]:
        own = [self.picked["own"]] if "own" in self.picked else []
        if self.number and list(ids) == [exercise.id for exercise in lesson_exercises(self.number)]:
            return {"lesson": self.number, "own": own}
        if not ids and not own:
            raise CompinoError(say("Tick at least one exercise."))
        return {"exercises": [*ids, *(each.id for file in own for each in load_exercises(file))], "own": own}

    def _second_try(self, students: Sequence[str]) -> tuple[list[ClassList], dict[str, Any]]:
        work = self.shelf.works().get(self.first_try)
        if work is None or not students:
            raise CompinoError(say("Choose an assignment, and tick at least one student."))
        options = {"make_up": work.handouts or work.results, "only": students}
        return [ClassList(work.class_name, work.students)], options

    def _given_before(self, class_list: ClassList, options: dict[str, Any]) -> Work | None:
        works = [work for work in self.shelf.works().values() if work.students]
        return next(
            (w for w in reversed(works) if w.handouts and is_assigned(w.handouts, class_list, **options)),
            None,
        )

    def _new_folder(self, class_list: ClassList, title: str) -> Path:
        lesson_name = say("lesson-{n}", n=self.number) if self.number else say("exercises")
        what = title.strip() or ("" if self.kind == "again" else lesson_name)
        ending = KINDS[self.kind].folder_ending
        return self.shelf.new_folder(class_list.name, *map(str, filter(None, [what, ending])))


def _may_be_tried_again(work: Work) -> bool:
    return (
        work.lesson in fresh_lessons() and not work.is_make_up and bool(work.handouts or work.is_own_notebook)
    )


def _candidates(work: Work) -> Iterator[tuple[str, str, bool]]:
    """Each student with their mark, ticked if it is low or missing."""
    if not work.is_graded:
        yield from ((student.id, student.name, False) for student in work.students)
        return
    for each in Results(work.results).standings():
        if not each.has_left:
            is_low = not each.is_excused and (each.mark or 0) < PASS_MARK
            yield each.student.id, f"{each.student.name} ({each.cell(MARK) or '–'})", is_low


def _already(work: Work) -> str:
    name = " · ".join(filter(None, [work.label, work.made]))
    return say("{who} already has this assignment: {name}.", who=work.class_name, name=name)


def _outputs(folder: Path, class_name: str) -> Iterator[Output]:
    notebooks = sorted(folder.glob("*.ipynb"))
    shared = [path for path in notebooks if path.name.endswith(tuple(Text("whole-class.ipynb")))]
    if shared:
        yield Output(f"{class_name} · {say('One notebook for everyone')}", shared[:1])
    if own := [path for path in notebooks if path not in shared]:
        yield Output(f"{class_name} · {say('A notebook for each student')}", own, f"{folder.name}.zip")
    if assignment_record(folder)["kind"] == "exam":
        for path in sorted(folder.glob("*/*.pdf")):
            is_key = any(word in path.name for word in Text("answer-keys"))
            what = say("Answer keys") if is_key else say("Tests to print")
            yield Output(f"{class_name} · {what}", [path])


def _wheel(folder: Path) -> list[Output]:
    """One serves every class."""
    return [Output(say("For students on Colab"), [wheel]) for wheel in sorted(folder.glob("*.whl"))[-1:]]


def _words() -> State:
    return {
        "what": say("What to assign"),
        "classes": say("For which classes"),
        "exercises": say("Exercises"),
        "firstTry": say("The first try"),
        "more": say("A title, or your own exercises"),
        "title": say("Title (optional)"),
        "go": say("Make the handouts"),
        "add": say("Keep it, and add who joined"),
        "new": say("Make a new assignment"),
        "earlier": say("The files of an earlier assignment"),
    }
