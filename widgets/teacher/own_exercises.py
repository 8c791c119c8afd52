"""Her own exercises, a file each: giving one to a class, and passing them to and from colleagues."""

from __future__ import annotations

from pathlib import Path

from compino.course import load_exercises
from compino.course.own_data import SUFFIX, OwnExercise
from compino.course.own_exercises import is_data
from compino.errors import CompinoError
from compino.files.writing import safe_name, write_beside
from compino.language import Text, say

from . import ui
from .activity_files import assign
from .office import Office
from .section import Section, as_file

KINDS = {
    "tiles": (Text("Tiles that fit"), Text("You tap the tiles. Pupils write the condition in Python.")),
    "choices": (Text("A question with choices"), Text("You write the choices. Pupils tap one.")),
}


class OwnExercises(Section):
    name = "own-exercises"

    def draw(self) -> object:
        kinds = (ui.choice(*words, self.go, "own-editor", kind) for kind, words in KINDS.items())
        bring = ui.row(
            ui.upload(say("Add a colleague's file…"), f"{SUFFIX},.py", self._add),
            ui.soft(say("A .py file is a program, and runs on your computer: add only one that you trust.")),
        )
        new = ui.card(say("New exercise"), ui.el("div.c-choices", kinds), bring)
        kept = (self._card(name, title) for name, title in own_titles(self.office).items())
        return ui.screen(self.title(), [new, ui.el("div.c-cards", kept)])

    def _card(self, name: str, title: str) -> ui.Node:
        path = self.office.exercises / name
        classes = [(each.id, each.name) for each in self.office.classes.all()]
        menu = ui.menu("class_id", say("Class"), classes, self.shown_class.id if self.shown_class else "")
        tools = ui.row(
            is_data(path) and self.link(say("Edit or try"), "own-editor", name, look="small"),
            ui.small(say("File for a colleague"), self._download, path),
            # A class that was given it has a copy of its own.
            ui.small(say("Remove"), _remove, path, data_confirm=say("Remove {name}?", name=title)),
        )
        giving = classes and ui.form(menu, ui.submit(say("Give to the class"), self._give, path))
        return ui.card(title, giving, tools, key=name)

    def _add(self, path: Path) -> None:
        folder, content = self.office.exercises, path.read_bytes()
        if is_data(path):
            write_beside(folder / f"{OwnExercise.load(path).id}{SUFFIX}", content)
        else:
            kept = folder / f"{safe_name(path.stem)}.py"
            self.run(say("Trying the exercises…"), _vet, path, then=lambda _: write_beside(kept, content))

    def _download(self, path: Path) -> None:
        self.show(as_file(_still_there(path)))

    def _give(self, path: Path, class_id: str) -> None:
        assign(self, [self.office.classes.get(class_id)], "homework", own=[_still_there(path)])


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)


def _still_there(path: Path) -> Path:
    """Another window may have removed it."""
    if not path.exists():
        raise CompinoError(say("There is no exercise {id!r}.", id=path.stem))
    return path


def own_titles(office: Office) -> dict[str, str]:
    """By the names of their files: those that she made on the page, and Python files."""
    paths = [path for pattern in ("[!.]*.json", "[!.]*.py") for path in office.exercises.glob(pattern)]
    return {path.name: _title_of(path) for path in sorted(paths)}


def _title_of(path: Path) -> str:
    try:
        return OwnExercise.load(path).title if is_data(path) else path.name
    except CompinoError:
        return path.name  # so that she can still remove it


def _vet(path: Path) -> None:
    load_exercises(path)
