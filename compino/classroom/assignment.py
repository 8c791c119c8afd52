"""What was handed out, and to whom: `assign` records it in its folder, and `grade` reads it back."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path

from compino.course import get_exercise
from compino.course.assigned import bonus_among, lesson_title, usual_ids
from compino.course.fresh import EDITION, get_family
from compino.course.fresh.exam_items import get_item
from compino.course.homework_link import seed_for
from compino.course.own_data import OwnExercise
from compino.course.own_exercises import is_data, load_exercises
from compino.errors import CompinoError
from compino.exercises import Exercise
from compino.files.versioned import as_stored, damaged, read_versioned, reading, restored, write_versioned
from compino.language import LANGUAGES, Text, get_language, say

from .enrolment import Enrolment, enrol_class
from .handout_label import Label
from .roster import ClassList
from .students import Directory, Student, id_key

RECORD, VERSION = "assignment.json", 3
PRIVATE_FOLDER = Text("teacher-only")
DRAWN = ("fresh", "exam")


@dataclass(kw_only=True)
class Particulars:
    """What an assignment and its results both record."""

    code: str
    title: str
    students: list[Student] = field(default_factory=list)  # everyone it was ever given to
    left: list[str] = field(default_factory=list)  # the ids of those no longer on the class list
    class_name: str = ""
    made: str = ""
    lesson: int | None = None  # if it is on just one
    make_up_for: str = ""  # the code of the first try

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.students)

    @property
    def has_handouts(self) -> bool:
        return not self.code.startswith("lesson-")


@dataclass(kw_only=True)
class Assignment(Particulars):
    ids: Sequence[str] = ()  # of its exercises, one a column
    kind: str = "lesson"  # or "own", "fresh", "exam"
    language: str = field(default_factory=get_language)
    made: str = field(default_factory=lambda: date.today().isoformat())
    lessons: Sequence[int] = ()
    starred: bool = False
    edition: int = EDITION  # of its drawn exercises
    versions: int = 0  # of a test on paper; with none, each student has her own
    link: str = ""  # the address of the site where it is done
    prefix: str = ""  # of its files' names
    listed_as: Mapping[str, Sequence[str]] = field(default_factory=dict)  # other ids that lists gave her
    own: Sequence[str] = ()  # the teacher's files, relative to the assignment's folder
    secret_file: str = ""
    # What those files hold:
    secret: str = field(default="", repr=False)
    own_exercises: Sequence[Exercise] = ()
    own_data: Mapping[str, OwnExercise] = field(default_factory=dict)  # those of them that are not Python

    def __post_init__(self) -> None:
        self.lessons = self.lessons or ([self.lesson] if self.lesson else [])

    @cached_property
    def exercises(self) -> list[Exercise]:
        """If they are drawn, only a sample: see `exercises_for`."""
        own = {
            each.id: replace(each, partial_credit=True) if self.is_test else each
            for each in self.own_exercises
        }
        return [own.get(id) or _exercise(self.kind, id, "", self.edition) for id in self.ids]

    @property
    def own_ids(self) -> list[str]:
        return [exercise.id for exercise in self.own_exercises]

    @property
    def bonus(self) -> list[str]:
        return bonus_among(self.ids)

    @property
    def is_drawn(self) -> bool:
        """Whether each student has exercises of her own."""
        return self.kind in DRAWN

    @property
    def is_test(self) -> bool:
        return self.kind == "exam"

    @property
    def present(self) -> list[Student]:
        """The students who are still on the class list."""
        left = set(self.left)
        return [student for student in self.students if student.id not in left]

    def rivals(self, student: Student) -> list[Student]:
        """Those whom a renumbered list has shown under this student's id, and who may so have typed it."""
        key = id_key(student.id)
        return [other for other in self.students if key in map(id_key, self.listed_as.get(other.id, ()))]

    def seed_for(self, student: Student) -> str:
        """An exam's seeds come from its secret, so nothing in a handout leads to them."""
        return hashlib.sha256(f"{self.secret}/{self.code}/{student.id}".encode()).hexdigest()[:16]

    def alias_of(self, student: Student) -> str:
        """Stands for her id in a live handout, which her partners see too."""
        return hashlib.sha256(self.seed_for(student).encode()).hexdigest()[:12]

    def with_alias(self, alias: str) -> Student | None:
        return next((each for each in self.students if alias and self.alias_of(each) == alias), None)

    def exercises_for(self, student: Student, label: Label | None = None) -> Sequence[Exercise]:
        """What this student was given, or what a notebook with this label shows."""
        seed, edition = self.seed_for(student), self.edition
        if label and self.kind == "fresh":
            seed = seed_for(self.code, label.drawn_for) if label.drawn_for else seed
            edition = label.edition or edition
        return [
            each if each.id in self.own_ids else _exercise(self.kind, each.id, seed, edition)
            for each in self.exercises
        ]

    def given_to(self, enrolment: Enrolment) -> Assignment:
        listed_as = dict(self.listed_as)
        for id, other in enrolment.listed_as.items():
            listed_as[id] = sorted({*listed_as.get(id, ()), other})
        left = [student.id for student in enrolment.left]
        return replace(self, students=list(enrolment.students), left=left, listed_as=listed_as)

    def with_own(self, files: Sequence[Path]) -> Assignment:
        """With the exercises in the teacher's files. It runs those that are Python."""
        exercises = [exercise for file in files for exercise in load_exercises(file)]
        data = {each.id: each for each in map(OwnExercise.load, filter(is_data, files))}
        return replace(self, own_exercises=exercises, own_data=data)

    def save(self, folder: Path) -> None:
        if self.secret_file:
            write_versioned(folder / self.secret_file, {"secret": self.secret})
        fields = as_stored(self, but=("ids", "secret", "own_exercises", "own_data"))
        write_versioned(folder / RECORD, fields | {"exercises": self.ids}, VERSION)


def lesson_assignment(
    number: int, class_list: ClassList, known: Sequence[Student] = (), starred: bool = False
) -> Assignment:
    """An assignment with no handouts, for grading the lesson's own notebooks."""
    return Assignment(
        code=f"lesson-{number}",
        title=lesson_title(number),
        ids=usual_ids([number], is_fresh=False, starred=starred),
        class_name=class_list.name,
        lesson=number,
        starred=starred,
    ).given_to(enrol_class(known, class_list))


def read_assignment(folder: Path) -> Assignment:
    """As its record has it. It reads none of the teacher's files."""
    path = folder / RECORD
    if not path.is_file():
        raise CompinoError(
            say(
                "There is no {record} in {folder}: give the folder where the handouts were written.",
                record=RECORD,
                folder=folder,
            )
        )
    record = read_versioned(path, {"language": str}, VERSION)
    with reading(path):
        of_old = {"kind": "own" if record["own"] else "lesson", "made": "", "edition": 1}
        assignment = restored(Assignment, of_old | record | {"ids": record["exercises"]})
    if assignment.language not in LANGUAGES or not assignment.ids or not assignment.students:
        raise damaged(path)
    return assignment


def students_in(folder: Path) -> list[Student]:
    return read_assignment(folder).students if (folder / RECORD).exists() else []


def load_assignment(folder: Path) -> Assignment:
    assignment = read_assignment(folder)
    assignment.secret = secret_in(folder, assignment)
    return assignment.with_own([folder / name for name in assignment.own])


def secret_in(folder: Path, assignment: Assignment) -> str:
    if not assignment.secret_file:
        return ""
    path = folder / assignment.secret_file
    if not path.is_file():
        raise CompinoError(
            say(
                "{path} is missing: put it back, since only it tells which questions each student got.",
                path=path,
            )
        )
    return str(read_versioned(path, {"secret": str})["secret"])


def _exercise(kind: str, id: str, seed: str, edition: int) -> Exercise:
    return _drawn(kind, id, seed, edition) if kind in DRAWN else get_exercise(id)


@lru_cache(maxsize=4096)
def _drawn(kind: str, id: str, seed: str, edition: int) -> Exercise:
    """A test of the first edition had only code to write, and no partial credit."""
    return get_item(id).draw(seed) if kind == "exam" and edition > 1 else get_family(id).draw(seed, edition)
