"""Runs jobs in the sandbox, and stops any that takes too much time or memory."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from queue import Empty
from threading import Event
from typing import Any

from compino.arguments import whole_number
from compino.errors import CompinoError
from compino.hosting.downloads import has_pyodide
from compino.language import get_language

from .image import cannot_start
from .jobs import SLOWDOWN, Job
from .process import Process, waiting

MOST_WORKERS = 64
USUAL_WORKERS = 4  # at most: each takes about 200 MB, and more would wait for the one thread that judges
# Time is counted in CPU seconds and in looks, so a busy or suspended machine fails nobody.
LOOK_SECONDS = 0.04
MOST_LOOKS = 3000


class Stopped(Enum):
    """Why the sandbox gave no result."""

    SLOW = auto()
    MEMORY = auto()
    ENDED = auto()


Reply = dict[str, Any] | Stopped


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def as_workers(workers: int | None) -> int:
    """How many sandboxes may work at once."""
    return whole_number(
        "workers", min(usable_cores(), USUAL_WORKERS) if workers is None else workers, 1, MOST_WORKERS
    )


def start_one() -> None:
    """So that a sandbox is ready for the first job. A download, or a failure, waits for that job."""
    if has_pyodide():
        with suppress(CompinoError):
            waiting.keep(waiting.take())


@contextmanager
def runners(workers: int) -> Iterator[tuple[ThreadPoolExecutor, Event]]:
    """Threads to wait for sandboxes, and what ends their jobs when the block is left, as by Ctrl+C."""
    with ThreadPoolExecutor(workers) as pool, ExitStack() as stack:
        stack.callback((cancelled := Event()).set)
        yield pool, cancelled


class Runner:
    def __init__(self, cancelled: Event) -> None:
        # Taken now: while a thread runs the jobs, the judge goes from one language to another.
        self._cancelled, self._language = cancelled, get_language()
        self.seconds = 0.0  # that its jobs have taken, as the computer's own Python would have

    def run(self, jobs: Sequence[Job]) -> list[Reply]:
        """The reply to each job. None is affected by any other."""
        return [self._reply(job) for job in jobs]

    def _reply(self, job: Job) -> Reply:
        if self._cancelled.is_set():
            return Stopped.ENDED
        process = waiting.take()
        watch = _Watch(process, job, self._cancelled)
        try:
            reply = watch.until_done(self._language)
        finally:
            if watch.left_it_fit:
                waiting.keep(process)
            else:
                process.end()
        self.seconds += watch.cpu_seconds / SLOWDOWN
        if isinstance(reply, Stopped) and (shorter := _without_piece(job, watch.piece)):
            return self._reply(shorter)
        return reply


def _without_piece(job: Job, number: int) -> Job | None:
    """The job without the piece that stopped it, if it can do without."""
    pieces = job.program.pieces
    if not 0 <= number < len(pieces) or pieces[number].vital:
        return None
    others = tuple(piece for piece in pieces if piece != pieces[number])
    return job._replace(program=job.program._replace(pieces=others))


class _Watch:
    """Follows a process through a job. Its clocks start again at each piece."""

    def __init__(self, process: Process, job: Job, cancelled: Event) -> None:
        self._process, self._job, self._cancelled = process, job, cancelled
        self.piece = -1
        self.cpu_seconds = 0.0
        self.left_it_fit = False  # for another job

    def until_done(self, language: str) -> Reply:
        process = self._process
        if not process.is_ready:
            process.is_ready = self._next_event(float("inf")) == {"ready": True}
        if self._cancelled.is_set():
            return Stopped.ENDED
        if not process.is_ready:
            raise cannot_start(process.last_words())
        before = process.cpu_seconds
        process.send(self._job, language)
        limit = 1 + 1.5 * SLOWDOWN * self._job.seconds  # just after the guard inside should have stopped it
        while (event := self._next_event(limit)) == {"piece": True}:
            self.piece += 1
            if self.piece > len(self._job.program.pieces):
                break
        self.cpu_seconds = max(process.cpu_seconds - before, 0)
        match event:
            case {"reply": str(text), "grown": grown}:
                self.left_it_fit = not grown  # WebAssembly cannot give memory back
                return _read(text)
            case {"memory": True}:
                return Stopped.MEMORY
        return Stopped.SLOW if event is None else Stopped.ENDED

    def _next_event(self, cpu_seconds: float) -> dict[str, Any] | None:
        """None if it has not come in that time."""
        deadline = None
        for _ in range(MOST_LOOKS):
            with suppress(Empty):
                return self._process.events.get(timeout=LOOK_SECONDS)
            used = self._process.cpu_seconds
            deadline = deadline or used + cpu_seconds
            if used > deadline or self._cancelled.is_set():
                break
        return None


def _read(text: str) -> Reply:
    """An answer can write anything here."""
    with suppress(ValueError, RecursionError):
        if isinstance(reply := json.loads(text), dict):
            return reply
    return Stopped.ENDED
