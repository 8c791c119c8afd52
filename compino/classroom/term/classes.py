"""Which results are of the same class, and which of their students are the same child."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from compino.errors import CompinoError
from compino.language import Text, say

from ..enrolment import enrol
from ..marks.cells import to_one_decimal
from ..marks.decisions import EXCUSED
from ..marks.ledger import Ledger
from ..marks.standings import Standing
from ..matching import is_same_class
from ..results import Results
from ..students import Student

_NOT_ASKED, _WAITING = "–", Text("waiting", context="a mark")

Cell = str | float | None


@dataclass
class Column:
    """An assignment, with any second tries at it."""

    results: Results
    tries: dict[str, list[Standing]]  # by the student's id in the term
    weight: float = 1

    def best(self, student: Student) -> Standing | None:
        """The try that counts; None for a student of whom this assignment was not asked."""
        asked = [
            each for each in self.tries.get(student.id, []) if each.mark is not None or not each.has_left
        ]
        return max(asked, key=_merit, default=None)

    def mark(self, student: Student, scale: float) -> float | None:
        best = self.best(student)
        if best is None or best.share is None or self.waits_for(student):
            return None
        return to_one_decimal(best.share * scale)

    def cell(self, student: Student, scale: float) -> Cell:
        best = self.best(student)
        if self.waits_for(student):
            return _WAITING()
        return _NOT_ASKED if best is None else EXCUSED() if best.is_excused else self.mark(student, scale)

    def waits_for(self, student: Student) -> bool:
        """Whether what would count waits for the teacher, or for the grader."""
        best = self.best(student)
        if best is None or best.is_excused:
            return False
        is_ungraded = best.student.id in best.ledger.ungraded and (best.mark is None or best.ledger.is_test)
        return best.is_waiting or is_ungraded

    def counts_for(self, student: Student) -> bool:
        best = self.best(student)
        return best is not None and not best.is_excused and not self.waits_for(student)


@dataclass
class ClassTerm:
    name: str = ""
    students: list[Student] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    joined: list[Results] = field(default_factory=list)
    kept_apart: list[Student] = field(default_factory=list)  # namesakes whom nothing told apart
    by_key: dict[str, str] = field(default_factory=dict)  # the id here of each pupil of a class

    def mean(self, student: Student, scale: float) -> float | None:
        """Of the marks as the sheet shows them. A missing hand-in counts as 0."""
        counted = [column for column in self.columns if column.counts_for(student)]
        weight = sum(column.weight for column in counted)
        points = sum(column.weight * (column.mark(student, scale) or 0) for column in counted)
        return to_one_decimal(points / weight) if weight else None

    def has_left(self, student: Student) -> bool:
        """By the latest assignment that most of the class had."""
        for_most = [column for column in self.columns if 2 * len(column.tries) > len(self.students)]
        latest = max(reversed(for_most), key=lambda column: column.results.ledger.made, default=None)
        if latest and student.id not in latest.tries and not self.by_key:
            return True
        hers = [
            (each.ledger.made, each.has_left) for c in self.columns for each in c.tries.get(student.id, [])
        ]
        return max(hers, default=("", False))[1]

    def is_class_of(self, ledger: Ledger) -> bool:
        """A class's own results know all its pupils, even in a column that is for one who moved in."""
        keys = {key for each in self.joined for key in each.ledger.keys.values()}
        if keys and ledger.keys:
            return 2 * len(keys.intersection(ledger.keys.values())) > min(len(keys), len(ledger.keys))
        return is_same_class(self.students, ledger.students)

    def add(self, results: Results) -> None:
        """A second try shares the first one's column, and so does a lesson that was graded in two ways."""
        ledger, column = results.ledger, self.first_try_of(results)
        for earlier in (each for each in self.joined if each.ledger.code == ledger.code and not column):
            raise CompinoError(
                say(
                    "{first} and {second} are results of the same assignment: give only one of them.",
                    first=earlier.folder,
                    second=results.folder,
                )
            )
        self.joined.append(results)
        self.name = self.name or ledger.class_name
        ids = self._ids_in_term(ledger, column if ledger.make_up_for else None)
        if column is None:
            self.columns.append(column := Column(results, {}, ledger.weight))
        for standing in results.standings():
            column.tries.setdefault(ids[standing.student.id], []).append(standing)

    def first_try_of(self, results: Results) -> Column | None:
        ledger = results.ledger
        for column in self.columns:
            first = column.results.ledger
            if first.code == ledger.make_up_for or (first.code == ledger.code and first.ids != ledger.ids):
                return column
        return None

    def _ids_in_term(self, ledger: Ledger, first_try: Column | None) -> dict[str, str]:
        """A class knows its pupils, and a second try has the first one's ids. Others are matched."""
        known = {tries[0].student.id: id for id, tries in first_try.tries.items()} if first_try else {}
        known |= {id: self.by_key[key] for id, key in ledger.keys.items() if key in self.by_key}
        answers = {student.id: known[student.id] for student in ledger.students if student.id in known}
        keyed = set(self.by_key.values())
        if ledger.keys and self.students and all(student.id in keyed for student in self.students):
            answers = {student.id: known.get(student.id, "") for student in ledger.students}
        enrolment = enrol(self.students, ledger.students, answers=answers)
        if unsure := [doubt.line for doubt in enrolment.doubts]:
            self.kept_apart += unsure
            enrolment = enrol(self.students, ledger.students, answers=answers | {s.id: "" for s in unsure})
        has_its_own_list = not self.students or not (first_try or ledger.keys)
        self.students = list(enrolment.students) if has_its_own_list else [*self.students, *enrolment.joined]
        ids = {line.id: student.id for line, student in enrolment.lines.items()}
        self.by_key |= {key: ids[id] for id, key in ledger.keys.items() if id in ids}
        return ids


def by_class(all_results: Sequence[Results]) -> list[ClassTerm]:
    """A class is told by its students, since two lists may have one name."""
    classes: list[ClassTerm] = []
    for results in sorted(all_results, key=lambda each: bool(each.ledger.make_up_for)):
        _class_of(results, classes).add(results)
    for number, term in enumerate(classes, start=1):
        term.name = term.name or say("Class {n}", n=number)
    return classes


def _class_of(results: Results, classes: list[ClassTerm]) -> ClassTerm:
    """The one student of a second try may have a namesake in another class."""
    fitting = [each for each in classes if each.is_class_of(results.ledger)]
    if not fitting:
        classes.append(ClassTerm())
        return classes[-1]
    return max(fitting, key=lambda c: (bool(c.first_try_of(results)), c.name == results.ledger.class_name))


def _merit(standing: Standing) -> tuple[float, bool, bool]:
    return -1 if standing.share is None else standing.share, standing.is_excused, standing.is_waiting
