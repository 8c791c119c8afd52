"""A test, or drawn homework, as papers to print and their key."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from compino.files.writing import write_beside
from compino.language import say

from .assignment import PRIVATE_FOLDER, Assignment
from .students import Student


def print_papers(assignment: Assignment, folder: Path) -> tuple[Path, Path]:
    from compino.printing.exam import Version, draw_papers
    from compino.printing.exam_key import draw_key
    from compino.printing.fonts import printed_name

    if assignment.versions:
        letters = ascii_uppercase[: assignment.versions]
        drawn = [assignment.exercises_for(Student(f"version {letter}", "")) for letter in letters]
        versions = [
            Version(say("Version {letter}", letter=letter), exercises, asks_her_name=True)
            for letter, exercises in zip(letters, drawn, strict=True)
        ]
    else:
        versions = [
            Version(f"{printed_name(each.id, each.name)} ({each.id})", assignment.exercises_for(each))
            for each in assignment.present
        ]
    private = (
        (folder / assignment.secret_file).parent if assignment.secret_file else folder / PRIVATE_FOLDER()
    )

    def printed(name: str, draw: Callable[..., Any]) -> Path:
        paper = draw(assignment.title, f"{assignment.class_name} · {assignment.code}", versions)
        return write_beside(private / f"{assignment.prefix}{name}.pdf", bytes(paper.output()))

    name = say("tests-to-print") if assignment.is_test else say("homework-to-print")
    return printed(name, draw_papers), printed(say("answer-keys"), draw_key)


def paper_for_everyone(assignment: Assignment) -> bytes:
    """Homework that is the same for all. An exercise on each pupil's own tiles needs a screen."""
    from compino.printing.exam import Version, draw_papers

    exercises = [exercise for exercise in assignment.exercises if not exercise.is_personal]
    return bytes(
        draw_papers(assignment.title, assignment.class_name, [Version("", exercises, True)]).output()
    )
