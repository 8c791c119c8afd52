"""An activity as the grader and the handouts know it: an assignment, with the class's pupils of today."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from compino.classroom.assignment import Assignment, load_assignment
from compino.classroom.enrolment import free_id
from compino.classroom.handout_cells import live_handout
from compino.classroom.handout_files import Handouts, write_handouts
from compino.classroom.handouts import assign
from compino.classroom.marks.ledger import LEDGER
from compino.classroom.roster import ClassList
from compino.classroom.students import Student, id_key
from compino.course.assigned import usual_ids
from compino.course.outline import is_starred
from compino.course.steps import lesson_steps
from compino.exercises import Exercise
from compino.language import say, speaking

from .activity import Activity
from .database import Database, Unknown
from .pupils import Pupil, Pupils


class Assigned:
    """It remembers what it has read, so make another after any change to the class."""

    def __init__(self, activity: Activity, database: Database, roll: Pupils) -> None:
        self.activity, self.roll, self._settings = activity, roll, database.settings
        self.handouts = database.folder / activity.folder
        self.results = database.folder / f"{activity.folder}-results"
        # Of the notebook that pupils work in, where they get no handout.
        self._lesson = activity.lesson if activity.kind == "lesson" and not activity.has_handouts else None

    @property
    def has_results(self) -> bool:
        return (self.results / LEDGER).exists()

    # Who

    @cached_property
    def _pupils(self) -> list[Pupil]:
        return self.roll.all(leavers=True)

    @cached_property
    def students(self) -> dict[str, Student]:
        """Every pupil under the id that she has in this activity, by key."""
        ids, students = self.activity.ids, {}
        taken = set(map(id_key, ids.values()))
        for pupil in self._pupils:
            id = ids.get(pupil.key) or free_id(pupil.student, taken)
            students[pupil.key] = Student(id, pupil.name)
            taken.add(id_key(id))
        return students

    @cached_property
    def keys(self) -> dict[str, str]:
        """The pupil that each of those ids is."""
        return {student.id: key for key, student in self.students.items()}

    def student(self, pupil: str) -> Student:
        if student := self.students.get(pupil):
            return student
        raise Unknown.key(pupil)

    def authors(self, students: Iterable[Student]) -> tuple[str, ...]:
        return tuple(sorted(self.keys[student.id] for student in students))

    def owing(self, also: Collection[str] = ()) -> list[Student]:
        """Those who have a row in its marks, with those of the ids `also`."""
        asked = {p.key for p in self._pupils if not p.has_left and self.activity.is_asked_of(p.key)}
        asked.update(self.activity.asked)
        return [student for key, student in self.students.items() if key in asked or student.id in also]

    # What

    @cached_property
    def whole(self) -> Assignment:
        """With every pupil and every exercise: all is graded, so that a setting can change what counts."""
        return self._with_pupils(self._made())

    def counted(self, also: Collection[str] = (), has_items: bool = False) -> Assignment:
        """With the exercises that make its mark, and the pupils who owe it.

        Marks that have their items need no handouts, and so outlive them.
        """
        made = self._with_pupils(self._bare()) if has_items else self.whole
        return replace(made, students=self.owing(also), ids=self._counting(made.ids))

    def exercises(self, pupil: str | None) -> list[Exercise]:
        made = self._made()
        counting = self._counting(made.ids)
        given = made.exercises if pupil is None else made.exercises_for(self.student(pupil))
        return [exercise for exercise in given if exercise.id in counting]

    def _made(self) -> Assignment:
        return _loaded(self.handouts, self.activity.code) if self.activity.has_handouts else self._bare()

    def _bare(self) -> Assignment:
        """What the class knows of it without its handouts."""
        activity = self.activity
        return Assignment(
            code=activity.code,
            title=activity.title,
            ids=usual_ids([self._lesson], is_fresh=False, starred=False) if self._lesson else [],
            kind="exam" if activity.kind == "test" else "lesson",
            made=date.fromtimestamp(activity.opened).isoformat(),
            lesson=activity.lesson,
        )

    def _with_pupils(self, made: Assignment) -> Assignment:
        ids = {pupil: self.students[pupil.key].id for pupil in self._pupils}
        renumbered = {id: [pupil.listed_id] for pupil, id in ids.items() if pupil.listed_id != id}
        return replace(
            made,
            title=self.activity.title,
            class_name=self._settings["name"],
            students=list(self.students.values()),
            left=[id for pupil, id in ids.items() if pupil.has_left],
            listed_as={**renumbered, **made.listed_as},
        )

    def _counting(self, ids: Sequence[str]) -> list[str]:
        """Those of a lesson's ★ path, and of its steps that are on."""
        if self._lesson is None:
            return list(ids)
        steps = (step for step in lesson_steps(self._lesson) if step.key in self.activity.steps_off)
        off = {id for step in steps for id in step.exercises}
        path = [id for id in ids if self.activity.starred and is_starred(id)] or ids
        return [id for id in path if id not in off]

    # Handouts

    def create(self, first_try: Assigned | None, options: Mapping[str, Any]) -> Activity:
        """Write a new activity's handouts. Gives the activity as they came out."""
        is_for_some, is_test = bool(options.get("only")), self.activity.kind == "test"
        options = {**options, "exam": is_test}
        listed = [self.students[pupil.key] for pupil in self._pupils if not pupil.has_left]
        if first_try and first_try.activity.has_handouts:
            first_try.whole.save(first_try.handouts)
            options |= {"make_up": first_try.handouts, "only": options.get("only") or [s.id for s in listed]}
            listed = list(self.students.values())  # the first try's very list, so nobody is matched again
        elif first_try:
            title = options.get("title") or say("Second try · {title}", title=first_try.activity.title)
            options |= {"make_up": None, "lesson": first_try.activity.lesson, "title": title}
            options["fresh"] = not is_test
        made = assign(ClassList(self._settings["name"], listed), self.handouts, **options).assignment
        return self.activity._replace(
            title=made.title,
            lesson=made.lesson,
            code=made.code,
            has_handouts=True,
            asked=[key for key, student in self.students.items() if student in made.present],
            is_for_some=is_for_some,
        )

    def write(self) -> Handouts:
        return write_handouts(replace(self.whole, students=self.owing()), self.handouts)

    def live_handout(self, pupils: Sequence[str]) -> bytes:
        return _handout(self.handouts, self.activity.code, *map(self.student, pupils))


@lru_cache(maxsize=64)
def _loaded(folder: Path, _code: str) -> Assignment:
    return load_assignment(folder)


@lru_cache(maxsize=256)
def _handout(folder: Path, code: str, student: Student, *partners: Student) -> bytes:
    assignment = _loaded(folder, code)
    with speaking(assignment.language):
        return json.dumps(live_handout(assignment, student, partners)).encode()
