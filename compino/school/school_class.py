"""A class: one folder, one database, and the one object that owns them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.language import say

from . import copies, questions, version1
from .adoption import adopt_newcomers, adopt_strays
from .copies import DamagedClass
from .database import FILE, VERSION, Database, Unknown, lock, version_of
from .export import export
from .parts import Parts
from .pupils import Pupil
from .questions import Asked, Question
from .transfer import transfer


class SchoolClass(Parts):
    """Its folder holds all of it, so threads and other processes may all use one class at once."""

    def __init__(self, folder: AnyPath) -> None:
        folder = Path(folder).resolve()
        if not copies.holds_a_class(folder):
            raise CompinoError(say("There is no class in {folder}.", folder=folder))
        version = version_of(folder / FILE)
        if version > VERSION:
            raise CompinoError(
                say("{path} was written by a newer Compinó: update this one.", path=folder / FILE)
            )
        if version == 0:
            raise DamagedClass(folder)
        if version == 1:
            version1.upgrade(folder)
        copies.copy_for_today(folder)
        super().__init__(Database(folder / FILE))
        self._held = ExitStack()
        if copies.WAS_A_COPY in self.settings:
            with self.transaction():
                adopt_newcomers(self)
                adopt_strays(self)
                self.settings.pop(copies.WAS_A_COPY, None)

    @classmethod
    def create(cls, folder: AnyPath, name: str) -> SchoolClass:
        """A class with no pupils, in a folder that has never held one."""
        folder = Path(folder)
        if copies.holds_a_class(folder):
            raise CompinoError(say("There is already a class in {folder}.", folder=folder))
        with copies.drafting(folder / FILE) as draft, closing(Database.create(draft)) as database:
            database.settings["name"] = name
        return cls(folder)

    def claim(self) -> None:
        """Be the only one to serve this class, until `release` or `close`."""
        self._held.close()
        self._held.enter_context(closing(lock(self.folder)))
        copies.copy_for_today(self.folder)

    def release(self) -> None:
        self._held.close()
        copies.copy_for_today(self.folder, unless_within=0)

    def close(self) -> None:
        self.database.close()
        self.release()

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        """Another process opens it for itself."""
        return SchoolClass, (self.folder,)

    def __enter__(self) -> SchoolClass:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def back_up(self, path: AnyPath) -> Path:
        """All of the class, as one zip."""
        return copies.back_up(self.folder, Path(path))

    def export(self, out: AnyPath, only: Sequence[str] = ()) -> list[Path]:
        """A folder for each pupil, or for those with these ids or names."""
        return export(self, Path(out), only)

    def move_sitting(self, sitting: str, wrong: str, right: str) -> None:
        """Give what was done under a wrong name to its real author. The marks follow."""
        with self.transaction():
            known = {each.key for each in self.activities.all()}
            for key in self.work.reassign(sitting, wrong, right) & known:
                self.activities.ask(key, [right])
                if self.marks.has_marks(key):
                    self.marks.follow_work(key, afresh=[wrong])

    def move_pupil(self, pupil: str, other: SchoolClass) -> Pupil:
        """To another class, with her work and her marks. Here she becomes a leaver."""
        return transfer(pupil, self, other)

    def questions(self) -> list[Question]:
        return [question for question, _ in self._asked()]

    def answer(self, key: str, choice: str) -> None:
        with self.transaction():
            for question, take in self._asked():
                if question.key == key and choice in question.choices:
                    take(choice)
                    return
        raise Unknown(say("That question has been answered already."))

    def _asked(self) -> Iterator[Asked]:
        yield from questions.about_the_list(self.pupils)
        for activity in self.activities.all():
            yield from questions.about_late_work(activity, self)
            if self.marks.has_replies(activity.key):
                yield from questions.about_replies(activity, self)
            if self.marks.has_marks(activity.key):
                yield from questions.about_marks(activity, self.marks)
