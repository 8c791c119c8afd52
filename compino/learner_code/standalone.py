"""The code that a learner's values need away from her notebook: her imports, variables and functions."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from types import FunctionType, ModuleType

from compino.engine.conditions import Condition
from compino.engine.rules import Rules
from compino.engine.tiles import Tile

from .as_code import code_of
from .guard import is_learners
from .source import closure_of, globals_read, source_of, tidy

COURSE_NAMES = ("Condition", "Game", "Match", "MexicanTrain", "Move", "Rules", "Tile", "bots")
MOST_ITEMS = 1000


class _Unwritable(Exception):
    """No Python that we can write makes this value."""


class Standalone:
    """`parts` define, in order, all that `code_of` each value mentions, but for the `COURSE_NAMES`."""

    def __init__(self, values: Iterable[object]) -> None:
        self.left_out: list[str] = []  # her names for what cannot be written
        self._imports: list[str] = []
        self._definitions: list[str] = []
        self._named: dict[str, object] = {}
        for value in values:
            try:
                self._written(value)
            except _Unwritable:
                self.left_out.append(code_of(value))

    @property
    def parts(self) -> list[str]:
        return ["\n".join(self._imports)] * bool(self._imports) + self._definitions

    def _written(self, value: object, depth: int = 0) -> str:
        """An expression for the value, once all that it mentions is defined."""

        def each(items: Iterable[object]) -> list[str]:
            return [self._written(item, depth + 1) for item in items]

        if depth > 10 or isinstance(value, list | tuple | set | dict) and len(value) > MOST_ITEMS:
            raise _Unwritable
        match value:
            case Rules():
                each([*value.functions.values(), *(tile for tile in value.deck if tile.condition)])
            case Tile():
                each(filter(None, [value.condition]))
                return code_of(value) if value.condition else repr(value)
            case Condition():
                each([value.test])
            case dict():
                return "{" + ", ".join(map("{}: {}".format, each(value), each(value.values()))) + "}"
            case list():
                return f"[{', '.join(each(value))}]"
            case tuple():
                return f"({', '.join(each(value))}{',' * (len(value) == 1)})"
            case set() | frozenset():
                return "{" + ", ".join(sorted(each(value))) + "}" if value else "set()"
            case FunctionType(__name__="<lambda>") if code_of(value).startswith("lambda"):
                self._define_what_it_uses(value)
            case int() | float() | str() | range() | None:
                return repr(value)
            case _ if (name := getattr(value, "__name__", "")).isidentifier():
                self._define(name, value)
            case _:
                raise _Unwritable
        return code_of(value)

    def _define_what_it_uses(self, function: FunctionType) -> None:
        for name, value in (globals_read(function) | closure_of(function)).items():
            try:
                self._define(name, value)
            except _Unwritable:
                self.left_out.append(name)

    def _define(self, name: str, value: object) -> None:
        if name in self._named:
            if self._named[name] is not value and self._named[name] != value:
                raise _Unwritable  # two functions each have a value of their own by this name
            return
        self._named[name] = value
        if name in COURSE_NAMES and value is getattr(sys.modules["compino"], name):
            return
        is_hers = isinstance(value, FunctionType) and is_learners(value.__code__.co_filename)
        if not is_hers and (line := _import_of(name, value)):
            self._imports.append(line)
        elif getattr(value, "__name__", "") != name:
            self._definitions.append(f"{name} = {self._written(value)}")
        elif isinstance(value, FunctionType) and (source := source_of(value)):
            self._define_what_it_uses(value)
            self._definitions.append(tidy(source))
        else:
            raise _Unwritable


def _import_of(name: str, value: object) -> str | None:
    """The line that gives this name to a module, or to something that a library has."""
    own = getattr(value, "__name__", "")
    if isinstance(value, ModuleType):
        return f"import {own}" if own == name else f"import {own} as {name}"
    # `random.random` is a method of an object that its module keeps.
    for home in (getattr(value, "__module__", None), type(getattr(value, "__self__", None)).__module__):
        if home != "__main__" and getattr(sys.modules.get(home or ""), own, ()) is value:
            return f"from {home} import {own}" + ("" if own == name else f" as {name}")
    return None
