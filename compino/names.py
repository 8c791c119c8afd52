"""Public names that load at first use, and the import paths of release 0.1, which keep working."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

# A released module, and those that now hold its names.
MOVED_MODULES = {
    "compino.bots": ["compino.engine.bots"],
    "compino.decks": ["compino.files.decks"],
    "compino.faces": ["compino.engine.faces", "compino.engine.notation", "compino.engine.conditions"],
    "compino.game": ["compino.engine.game"],
    "compino.match": ["compino.engine.match"],
    "compino.moves": ["compino.engine.moves"],
    "compino.rules": ["compino.engine.deck", "compino.engine.rules"],
    "compino.saving": ["compino.files.saves"],
    "compino.tiles": ["compino.engine.tiles"],
    "compino.train": ["compino.engine.train"],
    "compino.views": ["compino.engine.views"],
    "compino.exercises.error_hints": ["compino.learner_code.error_hints"],
    "compino.exercises.judging": ["compino.exercises.comparing"],
    "compino.exercises.registry": ["compino.course"],
    "compino.exercises.running": ["compino.learner_code.running"],
    "compino.exercises.sealing": ["compino.course"],
    "compino.exercises.session": ["compino.course"],
    "compino.exercises.source": ["compino.learner_code.source"],
}
MOVED_FROM_EXERCISES = {
    **dict.fromkeys(
        ("all_exercises", "get_exercise", "lesson", "lesson_numbers", "lesson_of", "load_exercises"),
        "compino.course",
    ),
    **dict.fromkeys(
        ("check", "hint", "my_tiles", "progress", "seal", "set_student", "start_lesson", "unseal"),
        "compino.course",
    ),
    "explain_error": "compino.learner_code.error_hints",
    "is_unfinished": "compino.learner_code.source",
    "run": "compino.learner_code.running",
    "source_of": "compino.learner_code.source",
}


def on_first_use(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """A package's `__getattr__`, which imports each name from its home."""

    def find(name: str) -> Any:
        if name in homes:
            value = getattr(import_module(homes[name], package), name)
        elif f"{package}.{name}" in MOVED_MODULES:
            value = import_module(f"{package}.{name}")
        else:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        setattr(sys.modules[package], name, value)
        return value

    return find


def on_first_call(module: str, name: str) -> Callable[..., Any]:
    """A function that is imported from its module only when it is called."""
    home = cache(lambda: import_module(module))
    return lambda *arguments: getattr(home(), name)(*arguments)


class MovedModules:
    """Lets Python import each of `MOVED_MODULES`."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED_MODULES else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in map(import_module, MOVED_MODULES[module.__name__]):
            vars(module).update({name: value for name, value in vars(home).items() if name[0] != "_"})
            module.__doc__ = home.__doc__
