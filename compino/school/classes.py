"""All of a teacher's classes: those in her own folder, and those that she opened elsewhere."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from threading import RLock

from compino.classroom.marks.cells import distinct
from compino.classroom.matching import is_same_class
from compino.classroom.options import several
from compino.classroom.roster import ClassList
from compino.classroom.students import natural
from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.files.text import slug
from compino.files.writing import clear_drafts, free_name
from compino.language import say

from . import copies, old_desk
from .copies import DamagedClass
from .database import Database, Store, Unknown, version_of
from .school_class import SchoolClass

_INDEX = "teacher.sqlite"


class Classes:
    def __init__(self, home: AnyPath, beside: Sequence[AnyPath] = ()) -> None:
        """An earlier release's desk, in any of the folders `beside`, is moved into `home`."""
        self.home = Path(home).resolve()
        self.home.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not version_of(self.home / _INDEX):  # it holds nothing that cannot be chosen again
            with copies.drafting(self.home / _INDEX) as draft:
                Database.create(draft).close()
        self._index, self._turn = Database(self.home / _INDEX), RLock()
        self.settings, self._listed = self._index.settings, Store(self._index, "listed")
        self._open: dict[Path, SchoolClass] = {}
        old_desk.take_in(self.home, map(Path, several(beside)))

    def all(self) -> list[SchoolClass]:
        """By name. One that cannot be opened is among the `troubles`."""
        return sorted(self._survey()[0], key=lambda school: natural(school.name))

    def troubles(self) -> list[DamagedClass]:
        return self._survey()[1]

    def get(self, id: str) -> SchoolClass:
        for school in self.all():
            if school.id == id:
                return school
        raise Unknown(say("That class is no longer on your list."))

    def like(self, class_list: ClassList, likeliest: SchoolClass | None = None) -> SchoolClass | None:
        """The class that this list would bring up to date. Two lists may have one name."""
        for school in sorted(self.all(), key=lambda each: each is not likeliest):
            if is_same_class([pupil.student for pupil in school.pupils.all()], class_list.students):
                return school
        return None

    def add(self, class_list: ClassList, name: str = "") -> SchoolClass:
        [name] = distinct([name.strip() or class_list.name], taken=[school.name for school in self.all()])
        school = self.open(self._new_folder(name), replace(class_list, name=name))
        school.pupils.read_list(class_list)
        return school

    def open(self, folder: AnyPath, class_list: ClassList | None = None) -> SchoolClass:
        """A class anywhere, which is hers from now on. With a list, it is made if there is none."""
        folder = Path(folder).resolve()
        if class_list and not copies.holds_a_class(folder):
            SchoolClass.create(folder, class_list.name).close()
            self._open.pop(folder, None)
        school = self._opened(folder)
        self._listed[self._name_of(folder)] = True
        return school

    def forget(self, id: str) -> None:
        """Take it off the list. Its folder stays."""
        folder = self.get(id).folder
        self._listed[self._name_of(folder)] = False
        self._open.pop(folder).close()

    def recover(self, folder: AnyPath) -> SchoolClass:
        """Go back to a damaged class's last good copy."""
        copies.recover(Path(folder))
        return self.open(folder)

    def restore(self, backup: AnyPath) -> SchoolClass:
        """As a class of its own, so that it replaces nothing."""
        clear_drafts(self.home)
        draft = self.home / f".~draft-{secrets.token_hex(4)}"
        copies.unpack(Path(backup), draft)
        with SchoolClass(draft) as school:
            others = self.all()
            [school.name] = distinct([school.name], taken=[each.name for each in others])
            folder = self._new_folder(school.name)
        return self.open(draft.replace(folder))

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
        self._index.close()

    def _new_folder(self, name: str) -> Path:
        return free_name(self.home / (slug(name)[:40] or "x"))

    def _name_of(self, folder: Path) -> str:
        return folder.name if folder.parent == self.home else str(folder)

    def _survey(self) -> tuple[list[SchoolClass], list[DamagedClass]]:
        listed = {path.name: True for path in sorted(self.home.glob("[!.]*"))} | dict(self._listed)
        schools, troubles = [], []
        for folder in (self.home / name for name, is_listed in listed.items() if is_listed):
            try:
                schools += [self._opened(folder)] if copies.holds_a_class(folder) else []
            except DamagedClass as trouble:
                troubles.append(trouble)
            except CompinoError as error:
                troubles.append(DamagedClass(folder, str(error)))
        return schools, troubles

    def _opened(self, folder: Path) -> SchoolClass:
        with self._turn:
            if folder not in self._open:
                school = SchoolClass(folder)
                if school.id in (other.id for other in self._open.values()):  # one is a copy of the other
                    school.settings["id"] = secrets.token_hex(4)
                self._open[folder] = school
            return self._open[folder]
