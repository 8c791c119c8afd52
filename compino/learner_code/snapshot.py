"""An answer as it stands in a notebook, with the helpers and values that it uses, to be run elsewhere.

It is a pickle, in which a learner's function is only a place in a cell's text: bytecode would not suit
another Python. Thawing one runs whatever it holds, so only the grader's child process does that.
"""

from __future__ import annotations

import ast
import base64
import io
import linecache
import pickle
from importlib import import_module
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from .source import code_objects, compiled, globals_read, remember

LARGEST = 200_000
Scope = dict[str, Any]


class Place(NamedTuple):
    """Where a function is written."""

    cell: int
    line: int
    nth: int  # one line may start several


class Snapshot(NamedTuple):
    cells: list[str]
    places: list[Place]
    pickled: str


def freeze(answer: object, scope: Scope) -> Snapshot:
    """The answer, whose functions have `scope` as their globals. Raises if some part of it cannot travel."""
    file = _SmallFile()
    freezer = _Freezer(file, scope)
    freezer.dump(answer)
    return Snapshot(freezer.cells, freezer.places, base64.b64encode(file.getvalue()).decode("ascii"))


def thaw(snapshot: Snapshot, scope: Scope) -> object:
    """The answer again. The globals that it had are put into `scope`."""

    class Thawer(pickle.Unpickler):
        def persistent_load(self, key: Any) -> object:
            if key == "scope":
                return scope
            cell, line, nth = snapshot.places[key]
            return _functions_at(snapshot.cells[cell], f"<cell {cell + 1}>", line)[nth]

    for number, text in enumerate(snapshot.cells, start=1):
        remember(text, f"<cell {number}>")
    return Thawer(io.BytesIO(base64.b64decode(snapshot.pickled))).load()


class _SmallFile(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() + len(data) > LARGEST:
            raise OverflowError
        return super().write(data)


class _Freezer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, scope: Scope) -> None:
        super().__init__(file, protocol=4)
        self._scope = scope
        self.cells: list[str] = []
        self.places: list[Place] = []

    def persistent_id(self, value: object) -> object:
        if isinstance(value, CodeType):
            self.places.append(self._place(value))
            return len(self.places) - 1
        return "scope" if value is self._scope else None

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType):
            return import_module, (value.__name__,)
        if isinstance(value, CellType):
            return _new_cell, (), [value.cell_contents], None, None, _fill_cell
        if isinstance(value, FunctionType) and value.__globals__ is self._scope:
            parts = (value.__code__, self._scope, value.__closure__)
            state = (globals_read(value), value.__defaults__, value.__kwdefaults__, vars(value))
            return _new_function, parts, state, None, None, _fill_function
        return NotImplemented

    def _place(self, code: CodeType) -> Place:
        text = "".join(linecache.getlines(code.co_filename))
        written = _functions_at(text, code.co_filename, code.co_firstlineno)
        found = [n for n, each in enumerate(written) if each.co_name == code.co_name]
        if len(found) > 1:
            found = [n for n in found if _body(written[n]) == _body(code)]
        if text not in self.cells:
            self.cells.append(text)
        return Place(self.cells.index(text), code.co_firstlineno, found[0])


def _functions_at(text: str, filename: str, line: int) -> list[CodeType]:
    cell = compiled(text, filename, flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    # Comprehensions are left out, since only older Pythons make functions of them.
    written = (c for c in code_objects(cell) if c.co_name.isidentifier() or c.co_name == "<lambda>")
    return [code for code in written if code.co_firstlineno == line]


def _body(code: CodeType) -> object:
    return code.co_code, code.co_consts, code.co_names


# Saved notebooks name the four functions below, so they must keep their names and their module.


def _new_function(code: CodeType, scope: Scope, closure: tuple[CellType, ...] | None) -> FunctionType:
    return FunctionType(code, scope, closure=closure)


def _fill_function(function: FunctionType, state: tuple[Any, ...]) -> None:
    used, function.__defaults__, function.__kwdefaults__, attributes = state
    function.__globals__.update(used)
    vars(function).update(attributes)


def _new_cell() -> CellType:
    return CellType()


def _fill_cell(cell: CellType, contents: list[object]) -> None:
    [cell.cell_contents] = contents
