"""The kinds of value that `assign`, `grade` and `gradebook` all take."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import TypeVar

Progress = Callable[[int, int], object]  # is told how many are done, and of how many
Item = TypeVar("Item")


def several(given: Sequence[Item]) -> Sequence[Item]:
    """Where a list is expected, one text or path will do."""
    return [given] if isinstance(given, str | PathLike) else given  # type: ignore[list-item]
