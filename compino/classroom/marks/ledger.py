"""grading.json: all that was ever graded into a results folder. It needs no other file, and only grows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from compino.errors import CompinoError, quoted
from compino.files.text import folded
from compino.files.versioned import as_stored, damaged, reading, restored, write_versioned
from compino.language import Text, listed, say

from ..assignment import Assignment, Particulars
from ..grader.hand_ins import OUTCOMES, Batch, HandIn, Refusal, Verdict, ranked
from ..matching import match
from ..students import Student, no_such_student, only

LEDGER, VERSION = "grading.json", 3
TOTAL, MARK = "total", "mark"
TOP_MARK = 10

_MARK_WORD = Text("mark", context="column")
_SENT = ("hand_ins", "live")  # stored with only the ids of their students


class Item(NamedTuple):
    """An exercise, as far as the marks need it."""

    id: str
    title: str
    is_bonus: bool


@dataclass(kw_only=True)
class Ledger(Particulars):
    items: list[Item]
    hand_ins: list[HandIn] = field(default_factory=list)  # the latest batch first
    refusals: list[Refusal] = field(default_factory=list)
    alike: list[str] = field(default_factory=list)  # notes on identical answers in a test
    published: dict[str, float] = field(default_factory=dict)  # each student's mark, as last written
    own_columns: dict[str, dict[str, str]] = field(default_factory=dict)
    versions: list[str] = field(default_factory=list)  # of grades.csv, the latest last
    overtaken: dict[str, dict[str, float]] = field(default_factory=dict)  # typed scores that work came after
    uploaded: list[str] = field(default_factory=list)  # whose mark has ever been in the file for Moodle
    # Only in a class's results:
    live: list[HandIn] = field(default_factory=list)  # for each student, what her saved versions come to
    keys: dict[str, str] = field(default_factory=dict)  # the pupil that each id is
    weight: float = 1
    is_test: bool = False
    ungraded: set[str] = field(default_factory=set)  # whose newest work is still to be graded; never stored

    @cached_property
    def ids(self) -> list[str]:
        return [item.id for item in self.items]

    @cached_property
    def columns(self) -> list[str]:
        return [*self.ids, TOTAL, MARK]

    @cached_property
    def needed(self) -> int:
        """The total that gives the top mark: challenges are a bonus."""
        return sum(not item.is_bonus for item in self.items) or len(self.items)

    def share(self, total: float | None) -> float | None:
        return None if total is None or not self.items else min(1.0, total / self.needed)

    def column(self, typed: str) -> str:
        known = dict.fromkeys(map(folded, _MARK_WORD), MARK) | {folded(each): each for each in self.columns}
        if folded(typed) not in known:
            raise self._no_exercise(typed)
        return known[folded(typed)]

    def item(self, typed: str) -> Item:
        if self.column(typed) not in self.ids:
            raise self._no_exercise(typed)
        return self.items[self.ids.index(self.column(typed))]

    def _no_exercise(self, typed: str) -> CompinoError:
        return CompinoError(
            say(
                "{text} is not an exercise of this assignment, which has {ids}.",
                text=quoted(typed),
                ids=listed(self.ids),
            )
        )

    def student(self, id: str, name: str = "") -> Student:
        """By id; or by name, since Excel rounds long ids. Beside another child's name, an id is refused."""
        by_name = only(self.directory.named(name)) if not id or "E+" in id.upper() else None
        student = self.directory.meant_by(id) or by_name
        if student is None:
            raise no_such_student(id or name)
        if name and not _may_be_one(name, student.name):
            raise CompinoError(
                say("the id {id} is {owner}'s, not {name}'s", id=student.id, owner=student.name, name=name)
            )
        return student

    def add(self, batch: Batch, name: str) -> None:
        """Take in a batch. A file that comes again replaces only its own earlier entry."""
        self.hand_ins = _merged(self.hand_ins, batch.hand_ins)
        new = [refusal._replace(batch=name) for refusal in batch.refusals]
        mended = {student.id for hand_in in batch.hand_ins for student in hand_in.students}
        paths = {each.path for each in batch.hand_ins} | {each.path for each in new}
        self.refusals = new + [
            each
            for each in self.refusals
            if each.batch != name and each.student not in mended and each.path not in paths
        ]

    def is_of_class(self, students: Sequence[Student]) -> bool:
        """Whether each id still has its owner: handouts made again from a new list may have moved them."""
        known = {student.id: student for student in self.students}
        kept = [(student, known[student.id]) for student in students if student.id in known]
        pairs = match(self.students, students).pairs
        return bool(kept) and all(
            before in (now, pairs.get(now)) or (now not in pairs and _may_be_one(now.name, before.name))
            for now, before in kept
        )

    def following(self, assignment: Assignment) -> Ledger:
        """These results with the assignment's present titles and class list. Who left keeps their row."""
        listed = {student.id for student in assignment.students}
        gone = [student for student in self.students if student.id not in listed]
        ledger = replace(
            self,
            title=assignment.title,
            items=[Item(e.id, str(e.title), e.id in assignment.bonus) for e in assignment.exercises]
            or (self.items if assignment.has_handouts else []),  # a lesson may have every step off
            students=[*assignment.students, *gone],
            class_name=assignment.class_name,
            lesson=assignment.lesson,
            make_up_for=assignment.make_up_for,
            left=[*assignment.left, *(student.id for student in gone)],
            is_test=assignment.is_test,
        )
        ledger.fill_gaps()
        return ledger

    def fill_gaps(self) -> None:
        """What was graded on the ★ path alone has no verdict on the rest of its lesson."""
        for each in (*self.hand_ins, *self.live):
            each.verdicts.update({id: Verdict("missing") for id in self.ids if id not in each.verdicts})

    def save(self, folder: Path) -> None:
        write_versioned(folder / LEDGER, self.record(), VERSION)

    def record(self) -> dict[str, Any]:
        sent = {name: list(map(_stored, getattr(self, name))) for name in _SENT}
        return {"assignment": self.code, **as_stored(self, but=("code", "ungraded", *_SENT)), **sent}


def new_ledger(assignment: Assignment) -> Ledger:
    return Ledger(code=assignment.code, title="", items=[], made=assignment.made).following(assignment)


def ledger_from(record: dict[str, Any], path: Path) -> Ledger:
    if not record.keys() >= {"refusals", "versions", "published"}:  # a new ledger's defaults would lose marks
        raise damaged(path)
    with reading(path):
        students = {each["id"]: each for each in record["students"]}
        for hand_in in *record["hand_ins"], *record.get("live", ()):
            hand_in["students"] = [students[id] for id in hand_in["students"]]
        ledger = restored(Ledger, record | {"code": record["assignment"]})
        outcomes = {
            each.verdicts[id].outcome for each in (*ledger.hand_ins, *ledger.live) for id in ledger.ids
        }
    if not outcomes <= OUTCOMES.keys():
        raise damaged(path)
    return ledger


def _stored(hand_in: HandIn) -> dict[str, Any]:
    verdicts = {id: {k: v for k, v in each._asdict().items() if v} for id, each in hand_in.verdicts.items()}
    return hand_in._asdict() | {"students": [each.id for each in hand_in.students], "verdicts": verdicts}


def _merged(known: Sequence[HandIn], arrived: Sequence[HandIn]) -> list[HandIn]:
    """The latest first. A file that comes again keeps its time, since a new download is no new work."""
    # "aula (1)" and "Cópia de aula" were made after "aula".
    arrived = sorted(arrived, key=lambda each: (len(each.path), each.path), reverse=True)
    again = {_content(each): each for each in reversed(ranked(arrived))}
    seen = set(map(_content, known))
    # Version 1 kept no digest, so there a file is told by its name.
    names = {(PurePosixPath(each.path).name, student.id) for each in arrived for student in each.students}
    return [each for each in arrived if _content(each) not in seen] + [
        again.get(_content(each), each)._replace(path=each.path, times=each.times)
        for each in known
        if each.digest or (PurePosixPath(each.path).name, each.students[0].id) not in names
    ]


def _content(hand_in: HandIn) -> tuple[object, ...]:
    return hand_in.digest, hand_in.borrowed, *(student.id for student in hand_in.students)


def _may_be_one(name: str, other: str) -> bool:
    """Whether two names may be one child's, shortened or corrected."""
    return name == other or bool(set(folded(name).split()) & set(folded(other).split()))
