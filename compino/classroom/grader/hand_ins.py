"""What the grader gives back. It is all plain data, so that it can be stored."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from compino.classroom.students import Student
from compino.language import Text

from .lms import Sender

OUTCOMES = {
    "right": Text("right"),
    "wrong": Text("wrong"),
    "blank": Text("blank"),
    "missing": Text("missing"),
    "syntax": Text("syntax error"),
    "crash": Text("crash"),
    "slow": Text("too slow"),
}
# In place of a mistake's name: the answer could not be judged, and waits for the teacher.
LACKS_PACKAGE = "lacks-package"
BOT_EXERCISE = "my_bot"


class Verdict(NamedTuple):
    """What the grader made of one answer."""

    outcome: str  # a key of OUTCOMES
    message: str = ""
    source: str = ""
    html: str = ""  # the checker's own feedback, with its pictures
    mistake: str = ""
    diagnosis: str = ""
    excerpt: str = ""  # where a syntax error is
    notice: str = ""  # what the teacher must be told about it
    program: str = ""  # a bot's, as JSON, for the tournament
    statement: str = ""  # of the exercise as this student had it
    credit: float = 0.0  # the part of its point that an answer in a test earns without being right

    @property
    def points(self) -> float:
        return 1.0 if self.outcome == "right" else self.credit

    @property
    def own_lines(self) -> list[str]:
        """The code, without its check and the comments, in which partners sign their names."""
        return [line for line in self.source.splitlines() if not re.match(r"\s*(#|check\(|$)", line)]


class HandIn(NamedTuple):
    """A notebook that was graded."""

    path: str
    times: tuple[float, ...]
    sender: Sender | None
    students: list[Student]
    digest: str
    verdicts: dict[str, Verdict]
    notes: list[str]
    borrowed: bool = False  # sent by a student whose id is not in it

    @property
    def is_reply(self) -> bool:
        """Whether it came as a message, whose path ends in its key."""
        return bool(re.search(r"\[[0-9a-f]{8}\]$", self.path))

    @property
    def is_untouched(self) -> bool:
        return all(verdict.outcome == "blank" for verdict in self.verdicts.values())


class Refusal(NamedTuple):
    """A file that could not be graded."""

    path: str
    cause: str
    student: str  # an id, or "" where nobody can tell
    batch: str = ""  # the folder or zip that it came in


class Batch(NamedTuple):
    hand_ins: list[HandIn]
    refusals: list[Refusal]
    foreign: Sequence[Refusal] = ()  # those of the refusals that belong to another assignment


def ranked(hand_ins: Iterable[HandIn]) -> list[HandIn]:
    """Newest first, and at equal times as given.

    But a classmate's upload, or an untouched handout, never displaces a student's work.
    """
    hand_ins = list(hand_ins)
    all_numbered = all(each.sender and each.sender.upload for each in hand_ins)

    def rank(each: HandIn) -> tuple[object, ...]:
        upload = each.sender.upload if each.sender and all_numbered else None
        return not each.borrowed, not each.is_untouched, tuple(upload or ()), tuple(each.times)

    return sorted(hand_ins, key=rank, reverse=True)


def best_of(newest_first: Sequence[HandIn]) -> HandIn:
    """A pass stays: for each exercise the best answer, and of equal ones the newest."""

    def merit(verdict: Verdict) -> tuple[float, bool, bool]:
        return verdict.points, verdict.outcome not in ("blank", "missing"), verdict.outcome != "missing"

    ids = dict.fromkeys(id for each in newest_first for id in each.verdicts)
    verdicts = {
        id: max((each.verdicts[id] for each in newest_first if id in each.verdicts), key=merit) for id in ids
    }
    notes = list(dict.fromkeys(note for each in newest_first for note in each.notes))
    return newest_first[0]._replace(verdicts=verdicts, notes=notes)
