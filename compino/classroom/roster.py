"""A class list, as Excel, Sheets, an LMS or a text editor saved it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from compino.errors import CompinoError, quoted
from compino.files.paths import AnyPath
from compino.files.rows import Row, Sheet, at_line
from compino.files.sheets import read_sheets
from compino.files.text import folded
from compino.language import Text, listed, say

from .roster_table import NOT_A_STUDENT, Table, find_table, known_header
from .roster_words import BEFORE_A_CLASS
from .students import Student, ids_made_from, roll_call

MAX_STUDENTS = 10_000
MAX_CHARACTERS = 200
_MOST_LINES_SHOWN = 20

_READ = Text("Students read for {name} ({n}): {who}")
_IDS_FROM = Text("The ids come from column “{name}”.")
_IDS_MADE = Text("The ids were made from the names.")
_JOINED = Text("{classes} were read as one class. To pick one, use --class.")
_OTHER_TABS = Text("Tabs in which no list was found: {tabs}.")
_LEFT_OUT = Text("Left out ({n}):")

_NO_NAME = Text("the id {id} has no name beside it")
_NO_ID = Text("{name} has no id; fill it in, or remove the column of ids")
_SAME_ID = Text("{name} has the same id as {other}, {id}")
_ROUNDED_ID = Text(
    "the spreadsheet shortened an id to {id}; format the column as text and type the ids again"
)
_COMMA_IN_ID = Text("the id {id} holds a comma or a semicolon, which pupils use to separate two ids")
_EXTRA_CELLS = Text(
    "it has more cells than the header; put a name that holds a comma between quotation marks"
)
_TOO_LONG = Text("a name or an id is longer than the limit of {limit} characters")


class LeftOut(NamedTuple):
    """A line of the file that gave no student."""

    line: int
    text: str
    reason: Text

    def __str__(self) -> str:
        return say("line {line}: {text} ({reason})", **self._asdict())


@dataclass(frozen=True)
class ClassList:
    """One class, and how it was read."""

    name: str
    students: Sequence[Student]
    id_column: str = ""  # "" if the ids were made from the names
    left_out: Sequence[LeftOut] = ()
    is_part: bool = False  # its file has other classes
    joins: Sequence[str] = ()  # the classes that were read as one
    other_tabs: Sequence[str] = ()

    @property
    def summary(self) -> str:
        """Who was read, which column gave the ids, and what was left out."""
        lines = [
            _READ(name=self.name, n=len(self.students), who=roll_call(self.students)),
            _IDS_FROM(name=self.id_column) if self.id_column else _IDS_MADE(),
        ]
        if self.joins:
            lines.append(_JOINED(classes=listed(self.joins)))
        if self.other_tabs:
            lines.append(_OTHER_TABS(tabs=listed(self.other_tabs)))
        if self.left_out:
            people_first = sorted(self.left_out, key=lambda each: each.reason == NOT_A_STUDENT)
            lines.append(_LEFT_OUT(n=len(self.left_out)))
            lines += [f"  {each}" for each in sorted(people_first[:_MOST_LINES_SHOWN])]
        return "\n".join(lines)


def read_roster(path: AnyPath) -> list[Student]:
    """The students of a class list, in its order. If it has no ids, each is made from the name."""
    return list(read_class(path).students)


def read_classes(path: AnyPath) -> list[ClassList]:
    """Every class of a file: one for each tab, each value in a column of classes, or each heading."""
    return [read() for read in _classes(_tables(path), Path(path)).values()]


def read_class(path: AnyPath, name: str = "") -> ClassList:
    """The class of this name. With no name it is the file's whole table, if there is only one."""
    tables = _tables(path)
    classes = _classes(tables, Path(path))
    values = {"file": Path(path).name, "classes": listed(classes), "name": quoted(name)}
    if name:
        found = [each for each in classes if _class_key(each) == _class_key(name)]
        if name in classes or len(found) == 1:
            return classes[name if name in classes else found[0]]()
        raise CompinoError(say("{file} has no class {name}: it has {classes}.", **values))
    if len(classes) == 1:
        return next(iter(classes.values()))()
    if len(tables) == 1 and not _has_repeated_ids(tables[0]):
        return replace(_class_list(Path(path).stem, tables[0]), joins=list(classes))
    raise CompinoError(say("{file} has several classes ({classes}): pick one with --class.", **values))


def _class_key(name: str) -> str:
    """The same for "8º A", "8a" and "Turma 8A"."""
    return re.sub(f"^(?:{BEFORE_A_CLASS})| ", "", folded(re.sub("[ºª°]", "", name)))


def _has_repeated_ids(table: Table) -> bool:
    """As when each class has its own roll."""
    students = {(row.cell(table.id), table.name_in(row)) for row in table.kept().rows}
    return table.id is not None and len({id for id, _ in students}) < len(students)


def _tables(path: AnyPath) -> list[Table]:
    """The tabs that list students. One that has a header is surely a list; the others may be anything."""
    sheets = read_sheets(path)
    tables, faults = [], []
    for sheet in [sheet for sheet in sheets if known_header(sheet)] or sheets:
        named = replace(sheet, name=f"{sheet.name} [{sheet.title}]") if len(sheets) > 1 else sheet
        try:
            table = find_table(named)
        except CompinoError as fault:
            if known_header(sheet):
                raise
            faults.append(fault)
            continue
        if not all(map(table.why_left_out, table.rows)):
            tables.append(table)
    if not tables:
        raise faults[0] if faults else CompinoError(say("{name} lists no students.", name=sheets[0].name))
    read = {table.sheet.title for table in tables}
    others = [sheet.title for sheet in sheets if sheet.title not in read]
    return [replace(table, other_tabs=others) for table in tables]


def _classes(tables: Sequence[Table], file: Path) -> dict[str, Callable[[], ClassList]]:
    """A way to read each class, so that a fault in one does not stand in the way of another."""
    parts: dict[str, Table] = {}
    for table in tables:
        groups, tab = _groups(table), table.sheet.title
        for group, rows in groups.items():
            if len(tables) > 1:
                name = f"{tab} {group}".strip() if len(groups) > 1 else tab
            else:
                name = group or file.stem
            parts[name] = replace(table, rows=rows)
    return {name: partial(_class_list, name, part, is_part=len(parts) > 1) for name, part in parts.items()}


def _groups(table: Table) -> dict[str, list[Row]]:
    """The rows by class. One that names none goes with the row above, as under a merged cell."""
    names: dict[str, str] = {}
    for name in filter(None, map(table.class_in, [*(() if table.group else table.above), *table.rows])):
        names.setdefault(_class_key(name), name)
    groups: dict[str, list[Row]] = {}
    name = next(iter(names.values()), "")
    for row in table.rows:
        name = names.get(_class_key(table.class_in(row)), name) if table.class_in(row) else name
        groups.setdefault(name, []).append(row)
    classes = {name: rows for name, rows in groups.items() if not all(map(table.why_left_out, rows))}
    return classes if table.group or len(classes) > 1 else {"": list(table.rows)}


def _class_list(name: str, table: Table, is_part: bool = False) -> ClassList:
    sheet = table.sheet
    entries, left_out = {}, [LeftOut(row.line, _shown(table, row), NOT_A_STUDENT) for row in table.above]
    for row in table.rows:
        if reason := table.why_left_out(row):
            left_out.append(LeftOut(row.line, _shown(table, row), reason))
        elif sheet.is_cut_at_commas and table.header and any(row.cells[len(table.header.cells) :]):
            raise at_line(sheet, row.line, _EXTRA_CELLS())
        else:
            entries[row.line] = Student(re.sub(r"^(\d+)\.0$", r"\1", row.cell(table.id)), table.name_in(row))
    if len(entries) > MAX_STUDENTS:
        raise CompinoError(
            say("{name} lists {count} students: the limit is 10,000.", name=sheet.name, count=len(entries))
        )
    if table.id is None:
        students, id_column = _with_made_ids(entries.values()), ""
    else:
        students = _first_name_first(list(entries.values()))
        id_column = table.heading(table.id) or str(table.id + 1)
    checked = _checked(sheet, dict(zip(entries, students, strict=True)))
    return ClassList(name, checked, id_column, left_out, is_part, other_tabs=table.other_tabs)


def _shown(table: Table, row: Row) -> str:
    hidden = table.name if row.cell(table.chosen_name) and row not in table.above else ()
    text = " · ".join(cell for column, cell in enumerate(row.cells) if cell and column not in hidden)
    return text if len(text) <= 70 else text[:69] + "…"


def _first_name_first(students: list[Student]) -> Iterable[Student]:
    """Canvas writes every name as "Lima, Bia"."""
    with_comma = [student for student in students if re.fullmatch("[^,]+, [^,]+", student.name)]
    if 2 * len(with_comma) < len(students):  # a chosen name may be the only one written the usual way
        return students
    return [Student(id, " ".join(reversed(name.split(", ")))) for id, name in students]


def _with_made_ids(students: Iterable[Student]) -> Iterable[Student]:
    """Ids that stay the same when the list is sorted or somebody joins."""
    used, unused_ids = set(), cache(ids_made_from)  # namesakes go on from where the last one stopped
    for _, name in students:
        used.add(id := next(each for each in unused_ids(name) if each not in used))
        yield Student(id, name)


def _checked(sheet: Sheet, entries: dict[int, Student]) -> list[Student]:
    students: dict[str, Student] = {}
    for line, student in entries.items():
        other = students.setdefault(student.id, student)
        if fault := _fault(student, other):
            raise at_line(sheet, line, fault(**student._asdict(), other=other.name, limit=MAX_CHARACTERS))
    return list(students.values())


def _fault(student: Student, with_same_id: Student) -> Text | None:
    faults = [
        (_TOO_LONG, max(map(len, student)) > MAX_CHARACTERS),
        (_NO_NAME, not student.name),
        (_NO_ID, not student.id),
        (_ROUNDED_ID, re.fullmatch(r"\d(?:[.,]\d+)?E\+\d+", student.id, re.IGNORECASE)),
        (_COMMA_IN_ID, re.search("[,;]", student.id)),
        (_SAME_ID, folded(with_same_id.name) != folded(student.name)),
    ]
    return next((fault for fault, found in faults if found), None)
