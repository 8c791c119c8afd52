"""`assign`: a notebook for each student, and one for the whole class."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.files.text import slug
from compino.files.writing import keep_earlier, numbered, write_whole
from compino.language import say

from .assignment import RECORD, Assignment, read_assignment, secret_in, students_in
from .enrolment import Enrolment, enrol_class
from .handout_files import Handouts, file_names, write_handouts
from .links import link_of
from .matching import is_same_class
from .options import Progress
from .request import Request
from .roster import ClassList, read_class
from .students import Student, picked

Plan = tuple[Assignment, list[str]]  # it has passed every check; with what the teacher is to be told


def assign(
    roster: AnyPath | ClassList,
    out: AnyPath,
    *,
    lesson: int | Sequence[int] | None = None,
    exercises: Sequence[str] = (),
    own: Sequence[AnyPath] = (),
    title: str = "",
    install_from: str | None = None,
    class_name: str = "",
    starred: bool = False,
    fresh: bool = False,
    exam: bool = False,
    only: Sequence[str] = (),
    make_up: AnyPath | None = None,
    code: str = "",
    versions: int | None = None,
    link: str = "",
    on_progress: Progress | None = None,
) -> Handouts:
    """Write the handouts of some lessons, of some exercise ids, or of the teacher's `own` files, into `out`.

    `class_name` picks one class of the list, and `only` some students, by id or name. `starred` keeps to the
    ★ path. `fresh` and `exam` draw each student's exercises, as does `make_up`, a first try's folder.
    A test has `versions` on paper. With `link`, a site's address, homework can be done there.
    `code` makes a lost folder again. Run again, it adds who joined, and changes nobody's id or work.
    """
    class_list = roster if isinstance(roster, ClassList) else read_class(roster, class_name)
    request = Request(
        lesson, exercises, own, title, install_from, starred, fresh, exam, only, make_up, code, versions, link
    )
    prefix = _prefix(class_list) if class_list.is_part or isinstance(roster, ClassList) else ""
    return _carry_out(request, {Path(out): _plan(request, class_list, Path(out), prefix)}, on_progress)[0]


def assign_classes(
    classes: Sequence[ClassList], out: AnyPath, *, on_progress: Progress | None = None, **options: Any
) -> list[Handouts]:
    """One assignment for several classes, each in a folder of its own. The options are those of `assign`."""
    request = Request(**options)
    if len(classes) > 1 and (request.only or request.make_up or request.code):
        raise CompinoError(say("--only, --make-up and --code are for one class at a time."))
    plans: dict[Path, Plan] = {}
    for class_list in classes:
        for name in numbered(class_list.name):  # two classes' lists may both be called "alunos.csv"
            named = replace(class_list, name=name)
            folder = Path(out, _prefix(named).rstrip("_"))
            there = plans[folder][0].students if folder in plans else students_in(folder)
            if not there or is_same_class(there, class_list.students):
                plans[folder] = _plan(request, named, folder, _prefix(named))
                break
    return _carry_out(request, plans, on_progress)


def _prefix(class_list: ClassList) -> str:
    """The end of a long name, since that is where one class differs from the next."""
    return (slug(re.sub("[ºª°]", "", class_list.name))[-30:].strip("-") or "x") + "_"


def _plan(request: Request, class_list: ClassList, folder: Path, prefix: str) -> Plan:
    assignment, notes = request.for_class(class_list.name, prefix), []
    if (folder / RECORD).exists():
        assignment = _going_on(request, assignment, folder)
        notes.append(
            say(
                "The folder already held this assignment ({name}). For a new one, choose a new folder.",
                name=" · ".join(filter(None, [assignment.code, assignment.made])),
            )
        )
    if assignment.link:
        link_of(assignment)  # it may be refused
    enrolment = _enrolled(request, class_list, assignment.students)
    return assignment.given_to(enrolment), [class_list.summary, enrolment.summary, *notes]


def _going_on(request: Request, new: Assignment, folder: Path) -> Assignment:
    """The assignment that a folder holds, with what may change in it."""
    earlier = read_assignment(folder)
    if not request.asks_for(earlier):
        raise CompinoError(
            say(
                "{folder} already holds a different assignment: choose a new folder for this one.",
                folder=folder,
            )
        )
    lasting = ("code", "made", "prefix", "secret_file", "edition", "ids", "students", "listed_as")
    return replace(
        new,
        **{name: getattr(earlier, name) for name in lasting},
        class_name=earlier.class_name or new.class_name,
        link=new.link or earlier.link,
        versions=request.versions or earlier.versions,
        secret=secret_in(folder, earlier),
    )


def _enrolled(request: Request, class_list: ClassList, before: list[Student]) -> Enrolment:
    """Who gets it, under the ids that they have had here or in the first try."""
    known = {student.id: student for student in [*request.first_try.students, *before]}
    enrolment = enrol_class(list(known.values()), class_list)
    present = enrolment.students[: len(class_list.students)]
    wanted = picked(request.only, present) if request.only else present
    return enrolment.among({student.id for student in [*before, *wanted]})


def _carry_out(request: Request, plans: dict[Path, Plan], on_progress: Progress | None) -> list[Handouts]:
    url, done = request.url, count()
    total = sum(len(file_names(assignment)) for assignment, _ in plans.values())

    def step() -> None:
        if on_progress:
            on_progress(next(done), total)

    step()
    for folder, (assignment, _) in plans.items():
        for file, name in zip(request.files, assignment.own, strict=True):
            _keep_copy(file, folder / name)
    return [write_handouts(each, folder, url, notes, step) for folder, (each, notes) in plans.items()]


def _keep_copy(file: Path, copy: Path) -> None:
    """The grader uses this copy. The teacher may have edited it, so one that differs is put aside."""
    content = file.read_bytes()
    if copy.exists() and copy.read_bytes() != content:
        keep_earlier(copy)
    write_whole(copy, content)
