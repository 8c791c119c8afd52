"""What every tab of the desk shares."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from compino.course import lesson, lesson_numbers
from compino.errors import CompinoError
from compino.language import Text, say

from ..base import State
from .shelf import Shelf, Work

SHEETS = (".csv", ".xlsx", ".xls", ".ods", ".tsv", ".txt")


class Field(NamedTuple):
    """A file that the teacher uploads, or picks from those beside the notebook."""

    label: Text
    help: Text
    suffixes: Sequence[str]
    empty: Text = Text("Nothing chosen")


@dataclass(frozen=True)
class Output:
    """Something to open or download: one file, or several as a zip called `zip_name`."""

    label: str
    paths: Sequence[Path]
    zip_name: str = ""

    @property
    def name(self) -> str:
        return self.zip_name or self.paths[0].name

    def content(self) -> bytes:
        if not self.zip_name:
            return self.paths[0].read_bytes()
        packed, root = io.BytesIO(), os.path.commonpath([path.parent for path in self.paths])
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in self.paths:
                archive.write(path, path.relative_to(root))
        return packed.getvalue()


class Panel:
    """A subclass writes `describe` and a `do_<action>` for each click; `<name>.js` draws it."""

    name: ClassVar[str]
    title: ClassVar[Text]
    about: ClassVar[Text]
    fields: ClassVar[Mapping[str, Field]] = {}

    def __init__(self, shelf: Shelf, on_progress: Callable[[int, int], None]) -> None:
        self.shelf, self.on_progress = shelf, on_progress
        self.picked: dict[str, Path] = {}
        self.notes: list[tuple[str, str]] = []  # on the last job: "good", "info" or "bad", and what to say
        self.made: list[Output] = []

    def describe(self) -> State:
        raise NotImplementedError

    def outputs(self) -> Sequence[Output]:
        return self.made

    def enter(self) -> None:
        """The tab is being opened."""

    def update_outputs(self) -> None:
        """One of the outputs is about to be read."""

    def pick(self, field: str, path: Path | None) -> None:
        self.picked.pop(field, None)
        if path is not None:
            self.picked[field] = path

    def needed(self, field: str) -> Path:
        if field not in self.picked:
            raise CompinoError(say("First fill in “{label}”.", label=self.fields[field].label))
        return self.picked[field]

    def saved_in(self, folder: Path) -> str:
        return say("Saved in the folder {name}", name=self.shelf.name_of(folder))


def lesson_choices(numbers: Sequence[int] = ()) -> list[tuple[int, str]]:
    return [(number, f"{number}. {lesson(number).TITLE}") for number in numbers or lesson_numbers()]


def work_choices(works: Mapping[str, Work]) -> list[tuple[str, str]]:
    return [(key, f"{work.class_name} · {work.label}") for key, work in works.items()]
