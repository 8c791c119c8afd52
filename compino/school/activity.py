"""One thing that a class is given to do, and one column of its gradebook."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from compino.hosting.course import all_notebooks
from compino.language import Text

KINDS = {"lesson": Text("Lesson"), "homework": Text("Homework"), "test": Text("Test")}


class Activity(NamedTuple):
    key: str
    kind: str
    title: str
    lesson: int | None = None
    is_open: bool = False
    opened: float = 0
    folder: str = ""  # the name of its handouts' folder, and the start of its results'
    code: str = ""  # what its notebooks and its ledger call it
    has_handouts: bool = False
    asked: Sequence[str] = ()  # the pupils who owe it
    is_for_some: bool = False  # so opening it asks nobody else
    open_for: Sequence[str] = ()  # the pupils to whom it is open by name
    ids: Mapping[str, str] = {}  # by key, where handouts made outside the class gave a pupil another id
    first_try: str = ""  # the activity whose column it shares
    starred: bool = False
    steps_off: Sequence[str] = ()
    weight: float = 1.0

    @property
    def path(self) -> str:
        """Of its handout, among a pupil's files."""
        return f"{self.key}.ipynb" if self.has_handouts else ""

    def asking(self, pupils: Iterable[str]) -> Activity:
        return self._replace(asked=sorted({*self.asked, *pupils}))

    def is_being_sat(self, pupils: Iterable[str]) -> bool:
        """Whether it is a test that one of these can still answer."""
        return self.kind == "test" and (self.is_open or not set(self.open_for).isdisjoint(pupils))

    @property
    def takes_newcomers(self) -> bool:
        """Who joins while homework or a test is open owes it. A lesson may be left open all term."""
        return self.is_open and self.kind != "lesson" and not self.is_for_some

    def is_open_to(self, pupil: str) -> bool:
        return pupil in self.open_for or (self.is_open and (self.kind == "lesson" or self.is_asked_of(pupil)))

    def is_asked_of(self, pupil: str) -> bool:
        return pupil in self.asked or self.takes_newcomers


def lesson_key(number: int) -> str:
    return f"lesson-{number}"


@cache
def lesson_path(number: int, language: str) -> str:
    """Where the site keeps a lesson among a pupil's files."""
    return next(f"{language}/{each.name}" for each in all_notebooks(language) if each.number == number)
