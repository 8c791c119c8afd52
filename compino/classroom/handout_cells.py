"""What an assignment puts on each student's handout."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from compino.course.handout import Json, Sheet, literal
from compino.course.sealing import seal, seal_draw, seal_own, seal_question
from compino.course.typed_ids import tidy_ids
from compino.exercises import Exercise
from compino.language import listed, say

from .assignment import Assignment
from .students import Student

# With --no-deps nothing that Colab ships is upgraded; a handout uses no widgets.
_INSTALL = """\
import importlib.util, pathlib, subprocess, sys, zipfile

package = {package}
missing = not importlib.util.find_spec("compino")
{fetch}\
if missing:
    subprocess.check_call([sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", package])
    subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", "executing"])
    importlib.invalidate_caches()"""
_ASK_FOR_WHEEL = """\

class Stop(Exception):
    def _render_traceback_(self):
        return [str(self)]

def is_compino(path):
    return zipfile.is_zipfile(path) and "compino/__init__.py" in zipfile.ZipFile(path).namelist()

while missing and not is_compino(package):
    try:
        from google.colab import files
    except ImportError:
        raise Stop({not_colab}) from None
    print({request}, package)
    try:
        uploaded = list(files.upload().values())
    except (Exception, KeyboardInterrupt):
        uploaded = []
    if not uploaded:
        raise Stop({cancelled})
    for data in uploaded:
        if not is_compino(package):
            pathlib.Path(package).write_bytes(data)
    if not is_compino(package):
        print({wrong_file})
"""


def handout(assignment: Assignment, package: str, student: Student | None) -> Json:
    """One student's notebook, or with `None` the class's. `package` is an address, or a wheel's name."""
    installing = _INSTALL.format(package=literal(package), fetch="" if "://" in package else _ask_for_wheel())
    sheet = _sheet(assignment, student, signed=student.id if student else "")
    return replace(sheet, installing=installing).notebook()


def live_handout(assignment: Assignment, student: Student, partners: Sequence[Student] = ()) -> Json:
    """For a live class, where work reaches the teacher by itself. A group has the first one's questions.

    Her partners keep a copy, so it is signed with her name, and has an alias in place of her id.
    """
    names = listed(each.name for each in (student, *partners))
    stamp = {"alias": assignment.alias_of(student), "edition": assignment.edition}
    sheet = _sheet(assignment, student, signed=student.name)
    return replace(sheet, way="live", name=names, class_name="", stamp=stamp).notebook()


def _sheet(assignment: Assignment, student: Student | None, signed: str) -> Sheet:
    exercises = assignment.exercises_for(student) if student else assignment.exercises
    dealt_to = [tidy_ids(each) for each in ([signed] if student else [s.id for s in assignment.students])]
    return Sheet(
        "file",
        assignment.code,
        assignment.title,
        assignment.language,
        exercises,
        list(filter(None, (_sealed(assignment, exercise, student, dealt_to) for exercise in exercises))),
        is_exam=assignment.is_test,
        id=signed,
        name=student.name if student else "",
        class_name=assignment.class_name if assignment.prefix else "",
        stamp={"student": signed, "edition": assignment.edition},
    )


def _sealed(assignment: Assignment, exercise: Exercise, student: Student | None, dealt_to: list[str]) -> str:
    """What tells the package of an exercise that no lesson holds."""
    if assignment.is_test:
        return seal_question(exercise, dealt_to[0])
    if exercise.id in assignment.own_data:
        return seal_own(assignment.own_data[exercise.id])
    if exercise.id in assignment.own_ids:
        return seal(exercise, *dealt_to)
    if student and assignment.is_drawn:
        return seal_draw(exercise.id, assignment.seed_for(student), assignment.edition)
    return ""


def _ask_for_wheel() -> str:
    words = {
        "request": say("Upload the file that came with this notebook:"),
        "wrong_file": say("That is not the file. Try again."),
        "cancelled": say("No file was uploaded. Run this cell again when you have it."),
        "not_colab": say(
            "Compinó is not installed here. Open this notebook on the course's site, or install Compinó."
        ),
    }
    return _ASK_FOR_WHEEL.format(**{name: literal(text) for name, text in words.items()})
