"""What a widget gets from the cell that shows it: room on the page, and a place in the notebook's record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from compino.course import page, session
from compino.language import say
from compino.learner_code.running import notebook_shell

MOST_WIDGETS = 12
_taken: set[str] = set()


@dataclass
class _Run:
    """A run is known by the result of the one before it, since some hosts never number their cells."""

    follows: object = None
    shown: int = 0


_run = _Run()


def has_room() -> bool:
    """Count one more widget in the running cell. Thousands, shown by a loop, would freeze the page."""
    if (shell := notebook_shell()) is None:
        return True
    if _run.follows is not shell.last_execution_result:
        _run.follows, _run.shown = shell.last_execution_result, 0
    _run.shown += 1
    if _run.shown == MOST_WIDGETS + 1:
        print(
            say(
                "Only the first {n} are shown. To see just the last one, put that line after the loop.",
                n=MOST_WIDGETS,
            )
        )
    return _run.shown <= MOST_WIDGETS


@dataclass(frozen=True)
class Entry:
    """An entry of the record, for a widget that has a name of its own."""

    section: str
    key: str

    def take(self) -> tuple[Any, bool]:
        """The memory, and whether to go on from it."""
        return getattr(session.record(), self.section).get(self.key), True

    def put(self, memory: Any) -> None:
        session.remember(self.section, self.key, memory)


@dataclass(frozen=True)
class _CellEntry(Entry):
    source: str

    def take(self) -> tuple[Any, bool]:
        """It goes on only once a visit, with the same code: whoever runs a cell again wants a fresh start."""
        kept = super().take()[0] or {}
        is_first = self.key not in _taken
        _taken.add(self.key)
        return kept.get("memory"), is_first and kept.get("source") == self.source

    def put(self, memory: Any) -> None:
        super().put(None if memory is None else {"source": self.source, "memory": memory})


def named_entry(section: str, key: str) -> Entry | None:
    return Entry(section, key) if page.is_alive() else None


def next_entry() -> Entry | None:
    """The entry of the widget that the running cell is about to show."""
    if (cell := page.running()) is None:
        return None
    return _CellEntry("widgets", f"{cell.id}/{_run.shown}", page.digest(cell.source))


def forget() -> None:
    """Start a new visit."""
    _run.shown = 0
    _taken.clear()
