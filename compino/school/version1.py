"""Version 1 of class.sqlite, which held one notebook for each pupil and path."""

from __future__ import annotations

import json
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

from compino.classroom.results import read_ledger
from compino.classroom.students import Student
from compino.errors import CompinoError

from .adoption import adopt, adopt_strays
from .copies import drafting
from .database import FILE, Database, copy_database, lock, version_of
from .judging import judgement_of
from .parts import Parts
from .work import Version

EARLIER = "class-version-1.sqlite"


def upgrade(folder: Path) -> None:
    """Only the last step, a rename, changes the class. After a kill at any other, it all starts again."""
    with closing(lock(folder)):
        if version_of(folder / FILE) != 1:
            return
        with closing(sqlite3.connect(folder / FILE)) as old:
            old.execute("PRAGMA journal_mode = DELETE")  # its log must not outlive it
        with drafting(folder / EARLIER) as draft:
            copy_database(folder / FILE, draft)
        with (
            drafting(folder / FILE) as draft,
            closing(Database.create(draft)) as database,
            closing(sqlite3.connect(folder / EARLIER)) as old,
            database.transaction(),
        ):
            _carry_over(old, Parts(database))


def _carry_over(old: sqlite3.Connection, school: Parts) -> None:
    school.settings.update(old.execute("SELECT name, value FROM settings"))
    keys = {}
    for id, name, handle, is_present in old.execute("SELECT * FROM students ORDER BY rowid"):
        keys[id] = school.pupils.enter(Student(id, name), key=handle, has_left=not is_present).key
    for token, device, ids, seen in old.execute("SELECT token, device, ids, seen FROM seats WHERE admitted"):
        school.store("seats")[token] = {
            "device": device,
            "pupils": [keys[id] for id in json.loads(ids)],
            "seen": seen,
        }
    for row in old.execute("SELECT * FROM activities ORDER BY is_open DESC, opened DESC"):
        _carry_activity(school, *row)
    adopt_strays(school)
    _carry_notebooks(old, school, keys)
    for activity in school.marks.graded():
        _carry_verdicts(school, activity.key)


def _carry_activity(school: Parts, name: str, kind: str, lesson: int, opened: float, is_open: bool) -> None:
    """A lesson and its ★ path were two. The one in use goes on, and the other's marks share its column."""
    activity = adopt(school, name)
    if activity is None and kind in ("lesson", "starred"):
        if any(each.key == f"lesson-{lesson}" for each in school.activities.all()):
            return
        activity = school.activities.lesson(lesson)._replace(folder=name, starred=kind == "starred")
    if activity and not activity.first_try:
        school.activities.keep(activity._replace(is_open=bool(is_open), opened=opened))


def _carry_verdicts(school: Parts, key: str) -> None:
    """So that only what is newer than its mark shows as not graded. The next grading judges all again."""
    with suppress(CompinoError):
        graded = {each.digest[:16]: each for each in read_ledger(school.marks.folder(key)).hand_ins}
        same = [each for each in school.work.counting(key) if each.revision in graded]
        school.marks.judging.remember({v.number: judgement_of(graded[v.revision]) for v in same}, "version 1")


def _carry_notebooks(old: sqlite3.Connection, school: Parts, keys: dict[str, str]) -> None:
    """A pair's was stored twice, once for each of the two."""
    rows = old.execute(
        "SELECT json_group_array(student), path, late, device, edited, summary, content FROM notebooks "
        "GROUP BY path, late, device, edited, revision ORDER BY late, edited"
    )
    for ids, path, is_late, device, edited, summary, content in rows:
        authors, activity = tuple(sorted(keys[id] for id in json.loads(ids))), school.activities.key_for(path)
        sitting = "-".join([device[:8], *authors])
        version = Version(
            authors, path, activity, sitting, device, edited, bool(is_late), json.loads(summary)
        )
        school.work.keep(school.work.put(version, zlib.decompress(content)).number)
