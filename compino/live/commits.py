"""Saves that arrive together share one commit, so that a slow disk keeps up with a large class."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from compino.errors import CompinoError
from compino.school import SchoolClass, Version

_GATHERING = 0.005  # seconds


class Commits:
    def __init__(self, school: SchoolClass) -> None:
        self._school = school
        self._waiting: list[tuple[Callable[[], Version], asyncio.Future[Version]]] = []

    async def run(self, write: Callable[[], Version]) -> Version:
        """Gives what `write` returned, once it is on the disk."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(_GATHERING, self._commit)
        done: asyncio.Future[Version] = loop.create_future()
        self._waiting.append((write, done))
        return await done

    def _commit(self) -> None:
        batch, self._waiting = self._waiting, []
        try:
            with self._school.transaction():
                outcomes = [self._attempt(write) for write, _ in batch]
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, done), outcome in zip(batch, outcomes, strict=True):
            done.set_exception(outcome) if isinstance(outcome, Exception) else done.set_result(outcome)

    def _attempt(self, write: Callable[[], Version]) -> Version | Exception:
        """One pupil's refusal undoes her save alone."""
        try:
            with self._school.transaction():
                return write()
        except CompinoError as refusal:
            return refusal
