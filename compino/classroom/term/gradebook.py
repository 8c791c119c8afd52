"""`gradebook`: a term's marks in one sheet, and a page on what to teach again."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from compino.errors import CompinoError, quoted
from compino.files.paths import AnyPath
from compino.files.writing import keep_earlier, write_whole
from compino.language import say

from ..marks.cells import value_of
from ..marks.ledger import LEDGER, TOP_MARK, Ledger
from ..options import several
from ..reports.news import KEPT
from ..results import OUR_FILES, Results
from ..students import roll_call
from .classes import ClassTerm, by_class
from .ideas import ideas_page

LARGEST = 1_000  # scale or weight


@dataclass(frozen=True)
class Gradebook:
    """What `gradebook` wrote."""

    sheet: Path
    page: Path
    news: list[str]

    @property
    def summary(self) -> str:
        files = {
            say("Gradebook"): self.sheet,
            say("What to teach again"): self.page,
        }
        return "\n".join([*self.news, *(f"{what}: {path}" for what, path in files.items())])


def gradebook(
    results: Sequence[AnyPath],
    out: AnyPath,
    *,
    weights: Sequence[float | str] = (),
    scale: float | str = TOP_MARK,
) -> Gradebook:
    """Join results folders into `out`, an .xlsx with a tab a class or a .csv of one class.

    `weights` has one for each folder, or one for each assignment that every class did.
    """
    opened = [each for folder in several(results) for each in _results_in(Path(folder))]
    classes = by_class(opened)
    if weights:
        _weigh(classes, opened, list(map(typed_weight, weights)))
    return write_gradebook(classes, Path(out), scale)


def write_gradebook(classes: Sequence[ClassTerm], path: Path, scale: float | str) -> Gradebook:
    from .sheet import csv_of, is_same_sheet, workbook_of  # slow to import

    top = typed_scale(scale)
    _check_place(path, classes)
    content = csv_of(classes[0], top) if path.suffix.lower() == ".csv" else workbook_of(classes, top)
    page, news = ideas_page(classes, top), [line for term in classes for line in _about(term)]
    if path.is_file() and not is_same_sheet(path.read_bytes(), content):
        news.append(KEPT(name=keep_earlier(path).name))  # she may have written in it
    write_whole(path, content)
    page_path = path.with_name(f"{path.stem}-{say('ideas')}.html")
    return Gradebook(path, write_whole(page_path, page), news)


def _results_in(folder: Path) -> list[Results]:
    """A live class's folder stands for all the results in it, in the order of the lessons."""
    inner = [] if (folder / LEDGER).exists() else sorted(folder.glob(f"*/{LEDGER}"))
    return sorted((Results(path.parent) for path in inner), key=lambda r: _in_order(r.ledger)) or [
        Results(folder)
    ]


def _in_order(ledger: Ledger) -> tuple[float, bool, str]:
    """A lesson comes before its homework and its test."""
    return ledger.lesson or math.inf, ledger.has_handouts, ledger.made


def typed_scale(typed: float | str) -> float:
    return _number(say("Top mark"), typed, lowest=1)


def typed_weight(typed: float | str) -> float:
    return _number(say("Weight"), typed, lowest=0)


def _number(name: str, typed: float | str, lowest: int) -> float:
    number = value_of(typed, places=9) if isinstance(typed, str) else typed
    if isinstance(number, int | float) and lowest <= number <= LARGEST:
        return number
    raise CompinoError(
        say(
            "{name}: {value} is not a number from {lowest} to {highest}.",
            name=name,
            value=quoted(typed),
            lowest=lowest,
            highest=LARGEST,
        )
    )


def _check_place(path: Path, classes: Sequence[ClassTerm]) -> None:
    if not classes:
        raise CompinoError(say("Choose at least one set of results."))
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise CompinoError(
            say("The gradebook's name must end in .xlsx or .csv, and {name} does not.", name=path.name)
        )
    if path.name.lower() in OUR_FILES and path.with_name(LEDGER).exists():
        raise CompinoError(
            say("{path} belongs to a results folder: give the gradebook another name.", path=path)
        )
    if path.suffix.lower() == ".csv" and len(classes) > 1:
        raise CompinoError(
            say(
                "{other} holds results of another class than {first}, and a .csv takes only one: "
                "leave it out, or write an .xlsx.",
                first=classes[0].joined[0].folder,
                other=classes[1].joined[0].folder,
            )
        )


def _weigh(classes: Sequence[ClassTerm], opened: list[Results], weights: Sequence[float]) -> None:
    sizes = {len(term.columns) for term in classes}
    if len(weights) != len(opened) and sizes != {len(weights)}:
        raise CompinoError(
            say(
                "Give one weight for each results folder (weights: {weights}, folders: {folders}).",
                weights=len(weights),
                folders=len(opened),
            )
        )
    for term in classes:
        for place, column in enumerate(term.columns):
            column.weight = weights[opened.index(column.results) if len(weights) == len(opened) else place]
        if not any(column.weight for column in term.columns):
            raise CompinoError(say("Every weight of {name} is 0.", name=term.name))


def _about(term: ClassTerm) -> Iterator[str]:
    missing = sum(c.counts_for(s) and c.mark(s, 1) is None for c in term.columns for s in term.students)
    yield say(
        "{name} (students: {students}, assignments: {assignments}, missing hand-ins counted as 0: {missing})",
        name=term.name,
        students=len(term.students),
        assignments=len(term.columns),
        missing=missing,
    )
    for column in term.columns:
        if waiting := [student for student in term.students if column.waits_for(student)]:
            title = column.results.ledger.title
            yield say(
                "Waiting for you in “{title}”, and left out of the mean: {who}",
                title=title,
                who=roll_call(waiting),
            )
    if term.kept_apart:
        yield say(
            "Nothing tells who these were before, so they have new rows: {who}",
            who=roll_call(term.kept_apart),
        )
