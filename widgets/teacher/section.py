"""One screen of the teacher's page."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from compino.course import lesson, lesson_numbers
from compino.errors import CompinoError
from compino.language import Text, say
from compino.school import SchoolClass

from . import ui
from .office import LiveClass, Office

CLASS_TABS = {
    "live": Text("Live class"),
    "games": Text("Games"),
    "activities": Text("Activities"),
    "pupils": Text("Pupils"),
    "gradebook": Text("Gradebook"),
}
HOME_TABS = {
    "classes": Text("Classes"),
    "own-exercises": Text("My exercises"),
    "print": Text("Print"),
    "backup": Text("Backup"),
}
TABS = {**CLASS_TABS, **HOME_TABS, "waiting": Text("Waiting for you")}
SECTIONS: list[type[Section]] = []


class File(NamedTuple):
    name: str
    content: bytes
    words: str = ""  # what making it had to say


class Page(Protocol):
    office: Office
    section: Section

    def visit(self, name: str, school: SchoolClass | None, *arguments: str) -> None: ...
    def give(self, file: File) -> None: ...


class Section:
    """A subclass has a `name`, a `draw`, and an `enter` for any arguments that its address has."""

    name: ClassVar[str]
    tab: ClassVar[str] = ""  # the section that it lies under, if any
    follows_pupils: ClassVar[bool] = False  # whether it is drawn again each second
    has_quick_taps: ClassVar[bool] = False  # so none of them works out again what waits for her

    def __init_subclass__(cls) -> None:
        SECTIONS.append(cls)

    def __init__(self, page: Page, school: SchoolClass | None) -> None:
        self.page, self.office, self.shown_class = page, page.office, school
        self.is_of_a_class = (self.tab or self.name) not in HOME_TABS

    @property
    def school(self) -> SchoolClass:
        if self.shown_class is None:
            raise CompinoError(say("First add a class, under Classes."))
        return self.shown_class

    @property
    def live(self) -> LiveClass | None:
        """None unless it is this class that has been started."""
        live = self.office.live
        return live if live and live.school is self.shown_class else None

    def enter(self, *arguments: Any) -> None:
        """She has just arrived."""

    def title(self) -> str:
        return str(TABS.get(self.tab or self.name, ""))

    def draw(self) -> object:
        raise NotImplementedError

    def go(self, name: str, *arguments: str, school: SchoolClass | None = None) -> None:
        """A job that ends after she has gone elsewhere does not pull her away."""
        if self.page.section is self:
            self.page.visit(name, school or self.shown_class, *arguments)

    def link(self, label: object, *place: str, look: str = "") -> ui.Node:
        return ui.button(label, self.go, *place, look=look)

    def job(self, label: str, task: ui.Task, *arguments: object, look: str = "") -> ui.Node:
        """A button that runs it, under the same words."""
        return ui.button(label, self.run, f"{label}…", task, *arguments, look=look)

    def other_classes(self) -> list[tuple[str, str]]:
        return [(each.id, each.name) for each in self.office.classes.all() if each is not self.shown_class]

    def tell(self, words: str, mood: str = "good") -> None:
        self.office.notice = mood, words

    def run(
        self,
        label: str,
        task: ui.Task,
        *arguments: object,
        then: Callable[[Any], object] | None = None,
        again: bool = False,
    ) -> None:
        """Do something slow in another process. By default, she is shown what comes of it."""
        self.office.jobs.add(label, partial(task, *arguments), then or self.show, again)

    def show(self, made: File | str) -> None:
        if isinstance(made, str):
            self.tell(made)
            return
        self.page.give(made)
        if made.words:
            self.tell(made.words, "info")


def lesson_choices(numbers: Sequence[int] = ()) -> list[tuple[int, str]]:
    return [(number, f"{number}. {lesson(number).TITLE}") for number in numbers or lesson_numbers()]


def as_file(path: Path, words: str = "") -> File:
    return File(path.name, path.read_bytes(), words)


def zipped(name: str, paths: Sequence[Path]) -> File:
    packed, root = io.BytesIO(), os.path.commonpath([path.parent for path in paths])
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in paths:
            archive.write(path, path.relative_to(root))
    return File(f"{name}.zip", packed.getvalue())
