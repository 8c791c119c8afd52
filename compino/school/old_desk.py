"""The folder of the earlier release's desk: desk.json, and its classes' handouts, results and live work."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from compino.classroom.assignment import RECORD, Particulars, read_assignment
from compino.classroom.marks.ledger import LEDGER
from compino.classroom.matching import is_same_class
from compino.classroom.results import read_ledger
from compino.classroom.roster import ClassList
from compino.errors import CompinoError
from compino.files.text import slug
from compino.files.versioned import read_versioned
from compino.files.writing import free_name, numbered

from .adoption import adopt, recorded
from .database import FILE, lock
from .school_class import SchoolClass

FOLDERS = ("my-classes", "minhas-turmas")
EARLIER, _MOVING, _READY = "earlier-desk", ".moving", ".ready"
Folders = dict[str, Path]  # an assignment's handouts and its results, by the end of their names in a class


def take_in(home: Path, beside: Iterable[Path]) -> None:
    """Copy each desk's classes into `home`, and move its folder there as it is.

    The classes are built out of sight. One rename says that they are whole, and what follows it can be
    repeated, so a kill at any point neither loses a class nor doubles one.
    """
    _finish(home)
    for old in (place / name for place in beside for name in FOLDERS if (place / name).is_dir()):
        if (home / _READY).exists():
            return
        with suppress(CompinoError):  # a class of it is running, so it waits for the next start
            for path in old.glob(f"*/{FILE}"):
                lock(path.parent).close()
            shutil.rmtree(home / _MOVING, ignore_errors=True)
            (home / _MOVING).mkdir()
            _build(old, home / _MOVING)
            (home / _MOVING / ".from").write_text(str(old.resolve()), encoding="utf-8")
            (home / _MOVING).rename(home / _READY)
            _finish(home)


def _finish(home: Path) -> None:
    ready = home / _READY
    for folder in sorted(ready.glob("[!.]*")):
        folder.rename(free_name(home / folder.name))
    for note in ready.glob(".from"):
        if (old := Path(note.read_text(encoding="utf-8"))).exists():
            (home / EARLIER).mkdir(exist_ok=True)
            try:
                shutil.move(old, free_name(home / EARLIER / old.name))
            except OSError:  # on Windows, a sheet that is open holds its folder until the next start
                return
    shutil.rmtree(ready, ignore_errors=True)


def _build(old: Path, home: Path) -> None:
    desk: dict[str, Any] = {"classes": [], "weights": {}}
    with suppress(CompinoError, FileNotFoundError):  # without it, the classes are those of the folders
        desk = read_versioned(old / "desk.json", {"classes": list[ClassList], "weights": dict})
    schools: dict[SchoolClass, dict[Path, str]] = {}  # with the activity that each old folder has become
    try:
        for path in sorted(old.glob(f"*/{FILE}")):
            schools |= _live_class(path.parent, home)
        for class_list in desk["classes"]:
            school = _class_of(class_list, schools, home)
            school.name = class_list.name
            school.pupils.read_list(class_list)  # the desk's list was the later, and went to the live class
        for record, folders in sorted(_assignments(old), key=lambda each: bool(each[0].make_up_for)):
            class_list = ClassList(record.class_name or old.name, record.students)
            if old in next(iter(folders.values())).parents or _known(class_list, schools):
                school = _class_of(class_list, schools, home)
                schools[school] |= _copy_in(folders, school)
        weights = {old.parent / name: weight for name, weight in desk["weights"].items()}
        for school, keys in schools.items():
            for folder in keys.keys() & weights.keys():
                with suppress(CompinoError):
                    school.activities.change(keys[folder], weight=weights[folder])
    finally:
        for school in schools:
            school.close()


def _live_class(folder: Path, home: Path) -> dict[SchoolClass, dict[Path, str]]:
    """A damaged one is copied all the same, and says so on the teacher's page."""
    copy = shutil.copytree(folder, home / folder.name, ignore=shutil.ignore_patterns("site", "log.txt"))
    with suppress(CompinoError):
        school = SchoolClass(copy)
        names = {each.folder + end: each.key for each in school.activities.all() for end in ("", "-results")}
        return {school: {folder / name: key for name, key in names.items()}}
    return {}


def _known(class_list: ClassList, schools: Iterable[SchoolClass]) -> SchoolClass | None:
    fitting = [
        school
        for school in schools
        if is_same_class([pupil.student for pupil in school.pupils.all(leavers=True)], class_list.students)
    ]
    return max(fitting, key=lambda school: school.name == class_list.name, default=None)


def _class_of(class_list: ClassList, schools: dict[SchoolClass, dict[Path, str]], home: Path) -> SchoolClass:
    if school := _known(class_list, schools):
        return school
    school = SchoolClass.create(free_name(home / (slug(class_list.name)[:40] or "x")), class_list.name)
    schools[school] = {}
    school.pupils.read_list(class_list)
    return school


def _assignments(old: Path) -> Iterator[tuple[Particulars, Folders]]:
    """All that the desk listed outside the live classes, with those that the commands made beside it."""
    results = recorded(read_ledger, _holding(LEDGER, old))
    for folder, assignment in recorded(read_assignment, _holding(RECORD, old)).items():
        folders = {"": folder}
        for graded, ledger in results.items():
            if ledger.code == assignment.code and is_same_class(ledger.students, assignment.students):
                folders["-results"] = graded
                del results[graded]
                break
        yield assignment, folders
    yield from ((ledger, {"-results": folder}) for folder, ledger in results.items())


def _holding(name: str, old: Path) -> list[Path]:
    paths = {*old.parent.glob(f"*/{name}"), *old.parent.glob(f"*/*/{name}"), *old.glob(f"*/*/{name}")}
    others = [old.parent / each for each in FOLDERS if each != old.name]
    folders = (path.parent for path in sorted(paths, key=lambda path: (path.stat().st_mtime, path)))
    return [each for each in folders if not (each.parent / FILE).exists() and each.parent not in others]


def _copy_in(folders: Folders, school: SchoolClass) -> dict[Path, str]:
    names = map(slug, numbered(slug(next(iter(folders.values())).name) or "x"))
    name = next(n for n in names if not any((school.folder / (n + end)).exists() for end in ("", "-results")))
    for end, source in folders.items():
        shutil.copytree(source, school.folder / (name + end))
    activity = adopt(school, name)
    return dict.fromkeys(folders.values(), activity.key) if activity else {}
