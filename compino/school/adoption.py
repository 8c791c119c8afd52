"""Handouts and results that were made before a class owned them become one of its activities."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from os.path import getmtime
from pathlib import Path
from typing import TypeVar

from compino.classroom.assignment import RECORD, Assignment, read_assignment
from compino.classroom.marks.ledger import LEDGER, Ledger
from compino.classroom.matching import match
from compino.classroom.results import read_ledger
from compino.classroom.students import Student
from compino.course.outline import is_starred
from compino.errors import CompinoError

from .activity import Activity
from .parts import Parts

Record = TypeVar("Record")


def adopt(school: Parts, name: str) -> Activity | None:
    """From the class's folders `name` and `name-results`, if either can be read. It writes no file."""
    records: list[Assignment | Ledger] = [
        *recorded(read_ledger, [school.folder / f"{name}-results"]).values(),
        *recorded(read_assignment, [school.folder / name]).values(),
    ]
    if not records:
        return None
    record, activities = records[-1], school.activities.all()
    keys = _keys(school, list({each.id: each for one in records for each in one.students}.values()))
    known = {each.code: each.key for each in activities if not each.first_try}
    first_try = known.get(record.make_up_for) or known.get(record.code, "")
    is_lesson = not record.has_handouts
    key = record.code if is_lesson and not first_try else name
    activity = Activity(
        key=f"{name}-2" if key in {each.key for each in activities} else key,
        kind="lesson" if is_lesson else "test" if record.is_test else "homework",
        title=record.title,
        lesson=record.lesson,
        opened=datetime.fromisoformat(record.made).timestamp() if record.made else time.time(),
        folder=name,
        code=record.code,
        has_handouts=(school.folder / name / RECORD).exists(),
        asked=sorted(keys.values()),
        is_for_some=bool(first_try),
        ids={key: student.id for student, key in keys.items() if school.pupils.get(key).id != student.id},
        first_try=first_try,
        starred=is_lesson and all(map(is_starred, record.ids)),
    )
    return school.activities.keep(activity)


def recorded(read: Callable[[Path], Record], folders: Iterable[Path]) -> dict[Path, Record]:
    """What each of these folders holds, where it can be read."""
    found = {}
    for folder in folders:
        with suppress(CompinoError):
            found[folder] = read(folder)
    return found


def adopt_strays(school: Parts) -> None:
    """The folders that no activity owns, such as those made after the copy that a class has gone back to."""
    paths = [*school.folder.glob(f"*/{RECORD}"), *school.folder.glob(f"*-results/{LEDGER}")]
    names = dict.fromkeys(path.parent.name.removesuffix("-results") for path in sorted(paths, key=getmtime))
    owned = {each.folder for each in school.activities.all()}
    for name in (each for each in names if each not in owned):
        adopt(school, name)


def adopt_newcomers(school: Parts) -> None:
    """The pupils whom only results know: they joined after the copy that the class has gone back to."""
    paths = sorted(school.folder.glob(f"*-results/{LEDGER}"), key=getmtime, reverse=True)
    for ledger in recorded(read_ledger, (path.parent for path in paths)).values():
        known = {each.key for each in school.pupils.all(leavers=True)}
        for student in ledger.students:
            if (key := ledger.keys.get(student.id)) and key not in known:
                school.pupils.add(student.name, student.id, key)
                school.pupils.set_left(key, student.id in ledger.left)


def _keys(school: Parts, students: Sequence[Student]) -> dict[Student, str]:
    """Who each of them is. One whom the class cannot place keeps her marks, as a leaver."""
    pupils = {pupil.id: pupil for pupil in school.pupils.all(leavers=True)}
    pairs = match([pupil.student for pupil in pupils.values()], students).pairs
    keys = {student: pupils[known.id].key for student, known in pairs.items()}
    for student in (each for each in students if each not in pairs):
        keys[student] = school.pupils.add(student.name, student.id).key
        school.pupils.set_left(keys[student])
    return keys
