"""Answers to an exam that are the same beyond chance. That is a reason to look, and proves nothing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from compino.classroom.assignment import Assignment
from compino.classroom.students import Student
from compino.exercises.tapped import Tapped
from compino.language import Text, listed

from .hand_ins import HandIn

LONG_ANSWER = 12  # words and signs, under the `def` line

_ALIKE = Text("{students} gave the same answer, word for word, to {exercises}.")
_NO_PROOF = Text(
    "This proves nothing: those who study together write alike. Asking each to explain it will tell more."
)


class _Match(NamedTuple):
    students: tuple[Student, ...]
    exercise: str
    is_striking: bool  # enough by itself; any other takes a second match


def alike_notes(hand_ins: Iterable[HandIn], assignment: Assignment) -> list[str]:
    """Sentences for the report of an exam, from the hand-in that counts for each student."""
    if not assignment.is_test:
        return []
    papers = list({tuple(hand_in.students): hand_in for hand_in in hand_ins}.values())
    by_group: dict[tuple[Student, ...], list[_Match]] = defaultdict(list)
    # The same letters, for different questions, agree by chance.
    for id in (each.id for each in assignment.exercises if not isinstance(each, Tapped)):
        for match in _matches(papers, id):
            by_group[match.students].append(match)
    notes = [
        _ALIKE(students=listed(students), exercises=listed(match.exercise for match in matches))
        for students, matches in by_group.items()
        if len(matches) > 1 or matches[0].is_striking
    ]
    return [*notes, _NO_PROOF()] if notes else []


def _matches(papers: Sequence[HandIn], id: str) -> Iterator[_Match]:
    same: dict[tuple[str, ...], list[HandIn]] = defaultdict(list)
    for paper in papers:
        if id in paper.verdicts and paper.verdicts[id].outcome not in ("blank", "missing"):
            same[_words(paper.verdicts[id].source)].append(paper)
    for words, group in same.items():
        right = sum(paper.verdicts[id].outcome == "right" for paper in group)
        has_comment = "#" in words
        # Two right answers to one question are bound to look alike, and so are a class's usual slips.
        if len(group) < 2 or (right == len(group) and not has_comment):
            continue
        if right or len(group) <= max(3, len(papers) / 4):
            students = tuple(student for paper in group for student in paper.students)
            yield _Match(students, id, bool(right) or has_comment or len(words) >= LONG_ANSWER)


def _words(source: str) -> tuple[str, ...]:
    """What the student typed, however it is spaced."""
    own = re.sub(r"(?m)\A#.*|^def .*:$|^check\(.*", "", source)
    return tuple(re.findall(r"\w+|[=!<>]=|\S", own))
