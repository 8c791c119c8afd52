"""The notebook around the table: whether a cell is running, and what the learner has named."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from time import monotonic

from IPython.core.getipython import get_ipython

# Cells of a "Run All" follow each other more closely than this, in seconds.
_GAP_BETWEEN_CELLS = 0.5
_last_cell_event = float("-inf")
_one_at_a_time = RLock()


@contextmanager
def between_cells() -> Iterator[bool]:
    """Gives whether the notebook is at rest, and makes a cell that starts now wait for the block to end.

    A timer's message usually waits for the cell, but with kernel subshells it arrives on another thread.
    """
    with _one_at_a_time:
        shell = get_ipython()
        running = shell is not None and shell.displayhook.exec_result is not None
        yield not running and monotonic() - _last_cell_event > _GAP_BETWEEN_CELLS


def name_in_notebook(thing: object) -> str | None:
    """The learner's own name for an object, if it has one."""
    shell = get_ipython()
    variables = [] if shell is None or thing is None else list(shell.user_ns.items())
    return next((name for name, value in variables if value is thing and not name.startswith("_")), None)


def _note_cell_event(*_: object) -> None:
    global _last_cell_event
    with _one_at_a_time:
        _last_cell_event = monotonic()


if _shell := get_ipython():
    _shell.events.register("pre_run_cell", _note_cell_event)
    _shell.events.register("post_run_cell", _note_cell_event)
