"""Times `compino gradebook` on a term of 10 assignments.

    python benchmarks/gradebook.py [STUDENTS]

The target: 400 students in under 10 s.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from random import Random

import openpyxl
from grading import timed

from compino.classroom import Results
from compino.classroom.assignment import lesson_assignment
from compino.classroom.grader.hand_ins import Batch, HandIn, Verdict
from compino.classroom.marks.ledger import new_ledger
from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.exercises import Exercise

LESSONS = range(2, 12)
CARD = "x" * 2_000  # about what the checker's feedback weighs, with its pictures


def verdict(exercise: Exercise, rng: Random) -> Verdict:
    if rng.random() < 0.6:
        return Verdict("right", "Right!", exercise.solutions[0], CARD, statement=str(exercise.statement))
    return Verdict("wrong", "Not yet", exercise.stubs[0], CARD, statement=str(exercise.statement))


def prepare(folder: Path, students: int) -> list[list[float | None]]:
    """Write the results folders; give back each assignment's marks."""
    class_list = ClassList("Term", [Student(f"{n:05}", f"Student {n}") for n in range(students)])
    rng, marks = Random(1), []
    for number in LESSONS:
        task = lesson_assignment(number, class_list)
        hand_ins = [
            HandIn(each.id, (1,), None, [each], each.id, {e.id: verdict(e, rng) for e in task.exercises}, [])
            for each in task.students
            if rng.random() < 0.95
        ]
        results = Results(folder / str(number), new_ledger(task))
        results.ledger.add(Batch(hand_ins, []), "inbox")
        results.save()
        marks.append([standing.mark for standing in results.standings()])
    return marks


def measure(students: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        marks = prepare(Path(name), students)
        cost = timed(Path(name), f"gradebook {' '.join(map(str, LESSONS))} --out term.xlsx")
        columns = list(openpyxl.load_workbook(Path(name, "term.xlsx")).active.iter_cols(values_only=True))
    if [list(column[1:]) for column in columns[2:-1]] != marks:
        raise SystemExit(f"The gradebook of {students} students does not hold their marks.")
    return f"{students} students x {len(LESSONS)} assignments: {cost}"


if __name__ == "__main__":
    print(measure(int(sys.argv[1]) if sys.argv[1:] else 400))
