"""The `compino` command.

A sub-command is any module here with `HELP`, `add_arguments(parser)` and `run(args)`. It goes by the
module's name, or else by its `NAME`. The language is set before either function is called. Every module is
imported to find the commands, so heavy imports wait inside `run`.
"""

from __future__ import annotations

import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from compino.errors import CompinoError
from compino.files.paths import cause_of
from compino.language import LANGUAGES, listed, say, set_language, speaking

from .parser import Parser
from .system_language import system_language

_WITH_NO_COMMAND = "launch"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The exit status is 0 when done, and 2 for a wrong call or unusable input."""
    _survive_narrow_consoles()
    with speaking(system_language()):
        try:
            _run(_take_language(sys.argv[1:] if argv is None else argv))
        except CompinoError as error:
            return _refuse(str(error))
        except OSError as error:
            return _refuse(_describe(error))
        except KeyboardInterrupt:
            print(say("Stopped."), file=sys.stderr)
            return 130
    return 0


def _take_language(words: Sequence[str]) -> list[str]:
    """Obey --lang wherever it stands, so that even the help is translated; return the other words."""
    parser = Parser("compino", with_help=False)
    parser.add_argument("--lang")
    args, others = parser.read_known(words)
    if args.lang is not None:
        try:
            set_language(args.lang)
        except ValueError as error:
            raise CompinoError(str(error)) from None
    return others


def _run(words: list[str]) -> None:
    if words and not words[0].startswith("-"):
        name, *words = words
        command = _command(name)
        parser = Parser(f"compino {name}", str(command.HELP))
    else:
        command = import_module(f".{_WITH_NO_COMMAND}", __name__)
        parser = Parser("compino", str(command.HELP), commands=_summaries)
    command.add_arguments(parser)
    parser.add_argument(
        "--lang", metavar="|".join(LANGUAGES), help=say("the language (default: the system's)")
    )
    command.run(parser.read(words))


def commands() -> dict[str, ModuleType]:
    """The sub-commands, by the names that are typed."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != _WITH_NO_COMMAND]
    modules = {name: import_module(f".{name}", __name__) for name in names}
    return {
        getattr(module, "NAME", name): module for name, module in modules.items() if hasattr(module, "HELP")
    }


def _command(name: str) -> ModuleType:
    known = commands()
    if name not in known:
        raise CompinoError(
            say(
                "There is no command {name!r}: the commands are {commands}.",
                name=name,
                commands=listed(known),
            )
        )
    return known[name]


def _summaries() -> dict[str, str]:
    return {name: str(command.HELP) for name, command in commands().items()}


def _describe(error: OSError) -> str:
    if path := error.filename2 or error.filename:
        return say("Could not use {path}: {cause}.", path=path, cause=cause_of(error))
    return say("Could not finish: {cause}.", cause=cause_of(error))


def _refuse(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 2


def _survive_narrow_consoles() -> None:
    """A name that cp1252 cannot spell must not end a command in a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
