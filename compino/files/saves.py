"""Saved games on disk. Saving never replaces a file that holds something the new one does not."""

from __future__ import annotations

import errno
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from compino.engine.house_rules import HouseRules
from compino.engine.match import Match
from compino.engine.round import Round
from compino.errors import CompinoError
from compino.language import say

from .game_data import FORMAT, VERSION, Conditions, Data, as_data, damaged, from_data
from .paths import AnyPath, cause_of, typed_path
from .text import unicode_text
from .writing import free_name, write_whole

MOST_MEGABYTES = 5


def save(game: Round | Match, path: AnyPath, extra: Mapping[str, object] | None = None) -> None:
    """Write a game or match, and any `extra` keys. Another game of that name is kept beside it."""
    file, data = _as_path(path), as_data(game)
    try:
        if not file.parent.exists():  # more likely a slip than a wish for a new folder
            raise FileNotFoundError(errno.ENOENT, file.parent)
        if file.exists() and file.stat().st_size:
            _keep_if_other(file, data)
        # Plain ASCII, which stays the same in whatever encoding an editor saves it.
        write_whole(file, json.dumps({"version": VERSION, **data, **(extra or {})}, indent=1) + "\n")
    except OSError as error:
        raise CompinoError(say("Could not save {file}: {why}.", file=file, why=cause_of(error))) from None


def load(path: AnyPath, conditions: Conditions = (), rules: HouseRules | None = None) -> Any:
    """The game or match saved in a file. A file holds no code, so give your `rules` or `conditions` again."""
    file = _as_path(path)
    return from_data(_read(file), conditions, rules, name=file)


def _read(file: Path) -> Any:
    try:
        if file.stat().st_size <= MOST_MEGABYTES * 2**20:
            return json.loads(unicode_text(file.read_bytes()))
    except OSError as error:
        raise CompinoError(say("Could not open {file}: {why}.", file=file, why=cause_of(error))) from None
    except (ValueError, RecursionError):
        raise damaged(file) from None
    raise CompinoError(
        say("{file} is over {most} MB, too large to be a saved game.", file=file, most=MOST_MEGABYTES)
    )


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise CompinoError(say('Give a file name in quotes, such as "my-game.json".'))
    return typed_path(path)


def _keep_if_other(file: Path, data: Data) -> None:
    """Copy an unrelated saved game aside. One that this game went on from is simply replaced."""
    with file.open("rb") as stream:
        if FORMAT not in unicode_text(stream.read(200)):
            raise CompinoError(
                say("{file} already exists and is not a saved game: choose another name.", file=file)
            )
    with suppress(CompinoError, LookupError, TypeError):
        if _continues(data["games"], _read(file)["games"]):
            return
    write_whole(free_name(file, first=1), file.read_bytes())


def _continues(new: list[Data], old: list[Data]) -> bool:
    """Whether the new save holds all that the old one did."""
    return len(new) >= len(old) and all(
        {**now, "steps": now["steps"][: len(then["steps"])]} == then
        for now, then in zip(new, old, strict=False)
    )
