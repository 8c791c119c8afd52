"""What all of a teacher's open pages share: her classes, her jobs, and the class that is live."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from compino.files.writing import write_beside
from compino.language import LANGUAGES, get_language, say
from compino.live.room import Room
from compino.school import Classes, Question, SchoolClass

from .jobs import Jobs

_SAME_LESSON = 2 * 3600  # seconds


class LiveClass:
    """A class that has been started. Its `games` are compino.play's, from a layer above."""

    was_reached = False  # by a device other than this computer
    projected = "door"
    address = 0  # which of this computer's addresses is shown

    def __init__(self, host: Host, room: Room, games: Any) -> None:
        self.host, self.school, self.room, self.games = host, room.school, room, games
        self.started = time.monotonic()
        # After a restart in the middle of a lesson, she is back at it.
        recent = (each for each in self.school.activities.all() if time.time() - each.opened < _SAME_LESSON)
        self.follow(next((each.key for each in recent if each.is_open), ""))

    def follow(self, activity: str) -> None:
        self.activity = activity

    def project(self, what: str) -> None:
        self.projected = what

    def hold(self, question: str) -> None:
        self.room.lead.hold(self.activity, question)
        self.projected = "lesson"

    def headcount(self) -> str:
        return say("{name} · here now: {n}", name=self.school.name, n=len(self.room.seats.pupils_here()))


class Focus:
    """The step and the pupil that one page shows. Each has its own, since another may be on the wall."""

    step = pupil = ""

    def __init__(self, live: LiveClass) -> None:
        self.live, self.activity = live, live.activity

    def look_at(self, step: str) -> None:
        self.step, self.pupil = step, ""

    def bring(self, step: str) -> None:
        self.live.room.lead.bring(self.activity, step)
        self.live.project("lesson")
        self.step = step


class Host(Protocol):
    """The server that carries the page. A notebook has none."""

    build_site: Callable[[], Path]

    def start(self, school: SchoolClass, site: Path) -> None: ...
    def stop(self) -> None: ...
    def addresses(self) -> list[str]: ...
    def quit(self) -> None: ...


class Office:
    def __init__(self, working: Path) -> None:
        """`working` is the folder of the lessons, in which JupyterLab opens."""
        self.working, self.home = working, home_for(working)
        self.classes = Classes(self.home, beside=[working, *(working / code for code in LANGUAGES)])
        (self.home / ".gitignore").write_text("*\n")  # the lessons may lie in a repository
        self.exercises = self.home / "exercises"
        self.jobs = Jobs()
        self.host: Host | None = None
        self.live: LiveClass | None = None
        self.notice: tuple[str, str] | None = None  # its mood and its words
        self.language: str = get_language()  # of her pages
        self.changes = 0
        self._questions: dict[str, list[Question]] = {}

    def setting(self, name: str, default: Any = "") -> Any:
        return self.classes.settings.get(name, default)

    def set(self, name: str, value: Any) -> None:
        if self.setting(name) != value:
            self.classes.settings[name] = value

    def keep_upload(self, path: Path) -> Path:
        return write_beside(self.home / "uploads" / path.name, path.read_bytes())

    def questions(self, school: SchoolClass) -> list[Question]:
        """All that waits for her. It is slow to work out, so it is kept until something changes."""
        if school.id not in self._questions:
            self._questions[school.id] = school.questions()
        return self._questions[school.id]

    def changed(self) -> None:
        """After each tap and each job: every page should hear of it, her pupils' too."""
        self.changes += 1
        if live := self.live:
            live.room.announce()
            if all(each.key != live.activity for each in live.school.activities.all()):
                live.follow("")

    def forget_questions(self) -> None:
        self._questions.clear()

    def close(self) -> None:
        self.jobs.close()
        self.classes.close()


def home_for(working: Path) -> Path:
    """Beside the working folder, and hidden: JupyterLab shows it from no folder, however high it starts."""
    if working == Path.home() or not os.access(working.parent, os.W_OK):
        return working / ".compino-teacher"
    return working.parent / f".{working.name}-teacher"


def working_folder_of(notebooks: Path) -> Path:
    return notebooks.parent if notebooks.name in LANGUAGES else notebooks
