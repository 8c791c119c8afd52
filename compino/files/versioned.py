"""Versioned JSON: the format of everything that Compinó stores."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import NoneType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from compino.errors import CompinoError
from compino.language import say

from .text import decoded
from .writing import write_whole

Record = TypeVar("Record")
_fields: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def write_versioned(path: Path, fields: Mapping[str, object], version: int = 1) -> None:
    write_whole(path, json.dumps({"version": version, **fields}, ensure_ascii=False, indent=1) + "\n")


def read_versioned(path: Path, kinds: Mapping[str, Any], newest: int = 1) -> dict[str, Any]:
    """A file's fields. Those in `kinds` are there, and are restored as those types."""
    with reading(path):
        record = json.loads(decoded(path.read_bytes()))
        if restored(int, record["version"]) <= newest:
            return {**record, **{name: restored(kind, record[name]) for name, kind in kinds.items()}}
    raise CompinoError(say("{path} was written by a newer Compinó: update this one.", path=path))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever does not fit the format is told as a damaged file."""
    try:
        yield
    except (LookupError, TypeError, ValueError, RecursionError):
        raise damaged(path) from None


def restored(kind: type[Record], stored: Any) -> Record:
    """JSON as the type that it was written from. A field with a default may be absent."""
    value: Record = _restored(kind, stored)
    return value


def as_stored(record: object, but: Container[str] = ()) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple, with each row in its lists as a dict."""

    def plain(value: object) -> object:
        if isinstance(value, list):
            return list(map(plain, value))
        return as_stored(value) if _fields(type(value)) else value

    return {name: plain(getattr(record, name)) for name in _fields(type(record)) if name not in but}


def as_token(fields: Mapping[str, object], version: int) -> str:
    """The same format as one short word, to keep inside a notebook."""
    return base64.b64encode(zlib.compress(json.dumps({"version": version, **fields}).encode())).decode()


def from_token(token: str, largest: int = 0) -> Any:
    """A token's fields, with its version. Raises ValueError if it is damaged or past `largest` bytes."""
    try:
        return json.loads(zlib.decompressobj().decompress(base64.b64decode(token), largest))
    except (zlib.error, RecursionError) as error:
        raise ValueError(error) from error


def damaged(path: Path) -> CompinoError:
    return CompinoError(
        say("{path} is damaged: run the command that made it again, into a new folder.", path=path)
    )


def _restored(kind: Any, stored: Any) -> Any:
    holder, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        return None if stored is None else _restored(parts[0], stored)
    if holder in (dict, Mapping):
        return {key: _restored(parts[1], each) for key, each in _checked(dict, stored).items()}
    if holder:
        items = [_restored(parts[0], each) for each in _checked(list, stored)]
        return tuple(items) if holder is tuple else items
    if fields := _fields(kind):
        named = dict(zip(fields, stored, strict=True)) if isinstance(stored, list) else _checked(dict, stored)
        return kind(**{name: _restored(fields[name], each) for name, each in named.items() if name in fields})
    return _checked(int | float if kind is float else kind, stored)


def _checked(kind: Any, stored: Any) -> Any:
    if not isinstance(stored, kind):
        raise TypeError(kind)
    return stored
