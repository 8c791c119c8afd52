"""Writing an assignment's folder: the notebooks, the wheel, the papers and the link."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compino.files.writing import clear_drafts, write_whole
from compino.hosting.wheel import write_wheel
from compino.language import Text, say
from compino.printing.fonts import names_replaced

from .assignment import PRIVATE_FOLDER, RECORD, Assignment, students_in
from .handout_cells import handout
from .links import MESSAGE_FILE, class_message, link_of
from .papers import print_papers
from .students import Student, file_stems

_CLASS_NOTEBOOK = Text("whole-class.ipynb")


@dataclass(frozen=True)
class Handouts:
    """What `assign` wrote."""

    folder: Path
    class_notebook: Path | None  # there is none where each student's exercises are drawn
    notebooks: list[Path]
    wheel: Path
    summary: str
    assignment: Assignment
    papers: Path | None = None  # a test or drawn homework to print, and its key
    key: Path | None = None

    @property
    def link(self) -> str:
        return self.assignment.link and link_of(self.assignment)


def write_handouts(
    assignment: Assignment,
    folder: Path,
    url: str | None = None,
    notes: Sequence[str] = (),
    step: Callable[[], None] = lambda: None,
) -> Handouts:
    """Record an assignment, and write whatever its folder lacks. Colab installs from `url`, or the wheel."""
    earlier = replace(assignment, students=students_in(folder))
    assignment.save(folder)
    clear_drafts(folder)
    wheel = write_wheel(folder, for_a_test=assignment.is_test)
    package = url or wheel.name
    paths, kept = {student: folder / name for student, name in file_names(assignment).items()}, 0
    for student, path in paths.items():
        content = _notebook(assignment, package, student)
        # The class's notebook holds everyone's tiles for a teacher's exercise, so it grows with the class.
        if not path.exists() or (not student and path.read_bytes() == _notebook(earlier, package, None)):
            write_whole(path, content)
        kept += path.read_bytes() != content  # somebody has changed it, so it stays
        step()
    papers, key = print_papers(assignment, folder) if assignment.is_drawn else (None, None)
    if assignment.link:
        write_whole(folder / MESSAGE_FILE, class_message(assignment))
    shared = paths.pop(None, None)
    made = Handouts(folder, shared, list(paths.values()), wheel, "", assignment, papers, key)
    return replace(made, summary="\n".join(filter(None, [*notes, *_summary(made, url, kept)])))


def file_names(assignment: Assignment) -> dict[Student | None, str]:
    names: dict[Student | None, str] = {} if assignment.is_drawn else {None: _CLASS_NOTEBOOK()}
    names.update((student, f"{stem}.ipynb") for student, stem in file_stems(assignment.present).items())
    return {student: assignment.prefix + name for student, name in names.items()}


def _notebook(assignment: Assignment, package: str, student: Student | None) -> bytes:
    notebook = handout(assignment, package, student)
    for cell in notebook["cells"]:
        cell["source"] = cell["source"].splitlines(keepends=True)
    return f"{json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True)}\n".encode()


def _summary(made: Handouts, url: str | None, kept: int) -> Iterator[str]:
    assignment = made.assignment
    values = {"title": assignment.title, "exercises": len(assignment.ids), "students": len(made.notebooks)}
    if made.class_notebook:
        yield say(
            "{title} (exercises: {exercises}, students: {students})\n"
            "The handouts are in {folder}: give each student theirs, or give everyone {notebook}.",
            **values,
            folder=made.folder,
            notebook=made.class_notebook.name,
        )
    else:
        yield say(
            "{title} (exercises: {exercises}, students: {students})\n"
            "The handouts are in {folder}: each is different, so give each student theirs.",
            **values,
            folder=made.folder,
        )
    if not url:
        yield say("For Colab, also give them {wheel}.", wheel=made.wheel.name)
    if made.papers:
        yield say("To print: {papers}\nKey: {key}", papers=made.papers, key=made.key)
        yield "" if assignment.versions else names_replaced(assignment.present)
    if assignment.link:
        yield say("By link: send the class the message in {file}.", file=made.folder / MESSAGE_FILE)
        yield made.link
    private = f"{RECORD}, {PRIVATE_FOLDER}/" if assignment.own or made.key else RECORD
    yield say("Keep for grading, and do not share: {private}", private=private)
    if kept:
        yield say(
            "Notebooks that were already there, different, and were left as they are: {kept}.", kept=kept
        )
