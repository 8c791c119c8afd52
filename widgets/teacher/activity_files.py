"""What several screens do to an activity, and the slow parts of it, which a job does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from compino.classroom import Results
from compino.classroom.options import Progress
from compino.classroom.papers import paper_for_everyone
from compino.course import load_exercises
from compino.errors import CompinoError
from compino.language import say
from compino.school import Activity, SchoolClass

from . import ui
from .grading_job import grade_now
from .section import File, Section, as_file, zipped


def open_button(section: Section, activity: Activity, look: str = "") -> ui.Node:
    label = say("Close it") if activity.is_open else say("Open for the class")
    return ui.button(label, open_or_close, section, activity.key, not activity.is_open, look=look)


def open_or_close(section: Section, key: str, on: bool, pupil: str | None = None) -> None:
    school = section.school
    (school.activities.open if on else school.activities.close)(key, pupil)
    section.office.forget_questions()
    if on and section.live and pupil is None:
        section.live.follow(key)  # or her live screen and the wall would stay on the last one
        section.live.project("door")
    if not on and school.marks.ungraded(key):
        grade(section, key)


def grade(section: Section, key: str) -> None:
    section.run(say("Grading…"), grade_now, section.school.folder, key, again=True)  # more may have come


def hand_in(school: SchoolClass, key: str, path: Path, on_progress: Progress) -> str:
    return _news(school.marks.hand_in(key, path, on_progress))


def _news(results: Results) -> str:
    return "\n".join([*results.news, *results.warnings])


def result(school: SchoolClass, key: str, which: str, worksheet: Path | None = None) -> File:
    results = school.marks.publish(key, worksheet)
    words = _news(results) if which == "worksheet" else "\n".join(results.warnings)
    return _file(results, which)._replace(words=words)


def handout(school: SchoolClass, key: str, which: str) -> File:
    assignment = school.activities.assignment(key)
    if which == "papers" and not assignment.is_drawn:
        return File(f"{say('homework-to-print')}.pdf", paper_for_everyone(assignment))
    return _file(school.activities.handouts(key), which)


def _file(made: object, which: str) -> File:
    match getattr(made, which):
        case Path() as path:
            return as_file(path)
        case [first, *others]:
            return zipped(first.parent.name, [first, *others])
    raise CompinoError(say("This activity has no such file."))


def assign(section: Section, schools: Sequence[SchoolClass], kind: str, **options: Any) -> None:
    """She is then taken to it, in the first of these classes."""
    label = say("Making the test…") if kind == "test" else say("Making the handouts…")
    visit = partial(section.go, "activity", school=schools[0])
    section.run(label, _assign, schools, kind, options, then=visit)


def _assign(schools: Sequence[SchoolClass], kind: str, options: dict[str, Any], on_progress: Progress) -> str:
    if kind == "homework" and "exercises" in options:
        options["exercises"] += [each.id for file in options["own"] for each in load_exercises(file)]
    made = [school.activities.assign(kind, on_progress=on_progress, **options) for school in schools]
    return made[0].key
