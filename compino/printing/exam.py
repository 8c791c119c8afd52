"""An exam on paper: a version for each student, and the key to them all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from compino.exercises import Exercise
from compino.language import say
from compino.learner_code.source import tidy

from .blocks import Code, Heading, Paragraph, Together
from .paper import ACCENT, BOTTOM, INDENT, MARGIN, SOFT, WIDTH, Paper
from .solutions import typed_solution

_A_PAGE = 2  # questions; so every version has the same number of pages
_LINE = 8.0  # between the lines that she writes on


class Version(NamedTuple):
    id: str
    name: str
    exercises: Sequence[Exercise]
    reminder: str = ""


def draw_papers(title: str, caption: str, versions: Iterable[Version]) -> Paper:
    paper = Paper(title)
    for version in versions:
        starts = range(0, len(version.exercises), _A_PAGE)
        for start in starts:
            paper.new_page(f"{caption} · {start // _A_PAGE + 1}/{len(starts)}")
            _head(paper, title, version)
            if version.reminder:
                paper.prose(version.reminder, 9, colour=SOFT)
                paper.y += 4
            share = (BOTTOM - paper.y) / _A_PAGE
            for number, exercise in enumerate(version.exercises[start : start + _A_PAGE], start + 1):
                _question(paper, number, exercise, paper.y + share)
        if len(starts) > 1 and len(starts) % 2:  # printed on both sides, no sheet is shared by two students
            paper.new_page(caption)
            paper.put(say("For your rough work"), MARGIN, paper.y + 3, 10, colour=SOFT)
    return paper


def draw_key(title: str, caption: str, versions: Iterable[Version]) -> Paper:
    paper = Paper(title)
    for version in versions:
        paper.new_page(caption)
        _head(paper, f"{say('Key')} · {title}", version)
        for number, exercise in enumerate(version.exercises, start=1):
            heading = Heading(f"{number}. {exercise.title}", minor=True)
            statement, solution = Paragraph(str(exercise.statement)), Code(typed_solution(exercise))
            Together([heading, statement, solution]).draw(paper)
    return paper


def _head(paper: Paper, title: str, version: Version) -> None:
    """The title and the name are as they were typed, with no markup."""
    paper.put(title.upper(), MARGIN, paper.y + 2, 8.5, "bold", ACCENT, room=WIDTH)
    paper.put(f"{version.name} ({version.id})", MARGIN, paper.y + 10, 16, "bold", room=WIDTH)
    paper.rule(MARGIN, paper.y + 13, WIDTH, colour=ACCENT, weight=0.7)
    paper.y += 18


def _question(paper: Paper, number: int, exercise: Exercise, bottom: float) -> None:
    paper.badge(number, paper.y)
    paper.prose(str(exercise.title), 11.5, INDENT, "bold")
    paper.y += 1
    paper.prose(str(exercise.statement), 10, INDENT)
    paper.y += 2
    paper.code("\n\n".join(filter(None, [tidy(str(exercise.given)), tidy(str(exercise.stub))])), 10, INDENT)
    while paper.y + _LINE < bottom - 4:
        paper.y += _LINE
        paper.rule(MARGIN + INDENT, paper.y, WIDTH - INDENT)
    paper.y = max(paper.y, bottom)
