"""A class's activities: making them, and opening and closing them for all or for one."""

from __future__ import annotations

import json
import secrets
import shutil
import time
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import PurePosixPath
from typing import Any

from compino.classroom.assignment import Assignment
from compino.classroom.handout_files import Handouts
from compino.classroom.term.gradebook import typed_weight
from compino.course import lesson_numbers
from compino.course.assigned import lesson_title
from compino.errors import CompinoError
from compino.exercises import Exercise
from compino.files.text import slug
from compino.files.writing import numbered
from compino.language import LANGUAGES, say

from .activity import KINDS, Activity, lesson_key, lesson_path
from .assigned import Assigned
from .database import Database, Unknown
from .pupils import Pupils

_COLUMNS = "key", "kind", "title", "lesson", "is_open", "opened", "folder"  # the rest are its settings


class Activities:
    def __init__(self, database: Database, pupils: Pupils) -> None:
        self._database, self._pupils = database, pupils

    def all(self) -> list[Activity]:
        """The last opened first."""
        return self._where("1")

    def get(self, key: str) -> Activity:
        for activity in self._where("key = ?", str(key)):
            return activity
        raise Unknown.key(key)

    def assigned(self, activity: Activity | str) -> Assigned:
        """An activity, or the one with this key."""
        activity = activity if isinstance(activity, Activity) else self.get(activity)
        return Assigned(activity, self._database, self._pupils)

    def key_for(self, path: str) -> str:
        """The activity that a pupil's file belongs to, as do its copies, such as "name (2)"."""
        name = PurePosixPath(path).name
        stems = {each.key: each.key for each in self.all() if each.has_handouts} | _lessons_by_stem()
        return stems.get(max(filter(name.startswith, stems), key=len, default=""), "")

    # Making them

    def lesson(self, number: int) -> Activity:
        """A class has one for each lesson, made when it is first needed."""
        key = lesson_key(number)
        with self._database.transaction():
            if found := self._where("key = ?", key):
                return found[0]
            names = numbered(f"{slug(KINDS['lesson']())}-{number}")
            drafts = (Activity(key, "lesson", lesson_title(number), number, folder=each) for each in names)
            return self._new(next(each for each in drafts if not self.assigned(each).has_results))

    def assign(self, kind: str, **options: Any) -> Activity:
        """Homework or a test, with the options of `classroom.assign`. `make_up` is an activity's key."""
        if kind not in ("homework", "test"):
            raise Unknown.key(kind)
        number = options.get("lesson")
        draft = _draft(kind, "", number if isinstance(number, int) else None)
        first_try = self.assigned(options["make_up"]) if options.get("make_up") else None
        if first_try:
            draft = draft._replace(first_try=first_try.activity.key, ids=first_try.activity.ids)
        return self._new(self.assigned(draft).create(first_try, options))

    def on_paper(self, title: str) -> Activity:
        """A column whose marks are all typed."""
        return self._new(_draft("test", _title(title)))

    def _new(self, draft: Activity) -> Activity:
        return self.keep(
            self._asking_everyone(draft)._replace(opened=time.time(), code=draft.code or draft.key)
        )

    def remove(self, key: str) -> None:
        assigned = self.assigned(key)
        used = "SELECT 1 FROM versions WHERE activity = ? UNION ALL SELECT 1 FROM marks WHERE activity = ?"
        with self._database.transaction():
            if self._database.run(used, key, key) or assigned.has_results:
                title = assigned.activity.title
                raise CompinoError(
                    say("“{title}” has work or marks, so it stays. Give it a weight of 0.", title=title)
                )
            self._database.run("DELETE FROM activities WHERE key = ?", key)
            for second_try in (each for each in self.all() if each.first_try == key):
                self.keep(second_try._replace(first_try=""))
        if assigned.activity.has_handouts:
            shutil.rmtree(assigned.handouts, ignore_errors=True)

    # Changing them

    def open(self, key: str, pupil: str | None = None) -> Activity:
        """For all, or for one pupil alone. Late work that still waits for the teacher then counts."""
        with self._database.transaction():
            if pupil is None:
                activity = self._asking_everyone(self.get(key))._replace(is_open=True, opened=time.time())
            else:
                activity = self.get(key).asking([self._pupils.get(pupil).key])
                activity = activity._replace(open_for=sorted({*activity.open_for, pupil}))
            self.accept_late(key, *([pupil] if pupil else activity.asked))
            return self.keep(activity)

    def close(self, key: str, pupil: str | None = None) -> Activity:
        """Closing it for all leaves it open to those who have it by name."""
        with self._database.transaction():
            activity = self.get(key)
            if pupil is not None:
                return self.keep(activity._replace(open_for=sorted({*activity.open_for} - {pupil})))
            activity = self._asking_everyone(activity) if activity.takes_newcomers else activity
            return self.keep(activity._replace(is_open=False))

    def change(self, key: str, *, title: str | None = None, **settings: Any) -> Activity:
        """Set `starred`, `steps_off` or `weight`. Marks follow at their next reading."""
        kinds: dict[str, Any] = {"starred": bool, "steps_off": list, "weight": typed_weight}
        with self._database.transaction():
            activity = self.get(key)._replace(
                **{name: kinds[name](value) for name, value in settings.items()}
            )
            return self.keep(activity if title is None else activity._replace(title=_title(title)))

    def ask(self, key: str, pupils: Iterable[str]) -> Activity:
        """Make sure that these pupils have a row in its marks."""
        with self._database.transaction():
            activity = self.get(key)
            asking = activity.asking(pupils)
            return activity if asking == activity else self.keep(asking)

    def is_late(self, key: str, authors: Iterable[str]) -> bool:
        """A lesson may be done at any time."""
        return any(
            a.has_handouts and not all(map(a.is_open_to, authors)) for a in self._where("key = ?", key)
        )

    def accept_late(self, key: str, *pupils: str) -> None:
        """What waits for the teacher. What she has refused stays so, unless she restores it."""
        for pupil in pupils:
            hers = "activity = ? AND is_late = 1 AND instr(authors, ?)"
            self._database.run(f"UPDATE versions SET is_late = 0 WHERE {hers}", key, pupil)

    def keep(self, activity: Activity) -> Activity:
        rest = activity._asdict()
        row = [rest.pop(name) for name in _COLUMNS]
        self._database.run("REPLACE INTO activities VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row, json.dumps(rest))
        return activity

    def _asking_everyone(self, activity: Activity) -> Activity:
        return activity.asking(pupil.key for pupil in self._pupils.all() if not activity.is_for_some)

    # What they hand out

    def assignment(self, key: str) -> Assignment:
        return self.assigned(key).whole

    def exercises(self, key: str, pupil: str | None = None) -> list[Exercise]:
        """Those that count. With a pupil, as they were drawn for her."""
        return self.assigned(key).exercises(pupil)

    def handout(self, key: str, pupil: str, *partners: str) -> bytes | None:
        """Her notebook as she first gets it in a live class. A group gets its first member's."""
        activity = self.get(key)
        is_hers = activity.has_handouts and activity.is_asked_of(pupil)
        return self.assigned(activity).live_handout([pupil, *partners]) if is_hers else None

    def handouts(self, key: str) -> Handouts:
        """Its files, with those of whoever has joined since."""
        with self._database.transaction():
            activity = self.keep(self._asking_everyone(self.get(key)))
        return self.assigned(activity).write()

    def _where(self, condition: str, *values: object) -> list[Activity]:
        rows = self._database.run(f"SELECT * FROM activities WHERE {condition} ORDER BY opened DESC", *values)
        return [_stored(dict(zip(_COLUMNS, row, strict=True)), settings) for *row, settings in rows]


def _stored(row: dict[str, Any], settings: str) -> Activity:
    return Activity(**{**row, "is_open": bool(row["is_open"]), "code": row["key"], **json.loads(settings)})


@cache
def _lessons_by_stem() -> dict[str, str]:
    lessons = product(lesson_numbers(), LANGUAGES)
    return {PurePosixPath(lesson_path(number, code)).stem: lesson_key(number) for number, code in lessons}


def _draft(kind: str, title: str, lesson: int | None = None) -> Activity:
    key = "-".join(filter(None, [slug(KINDS[kind]()), str(lesson or ""), secrets.token_hex(3)]))
    return Activity(key, kind, title, folder=key)


def _title(typed: str) -> str:
    if not typed.strip():
        raise CompinoError(say("Give it a title."))
    return " ".join(typed.split())[:200]
