"""Where the course stands in a school's year: the BNCC skills that it covers, and a bimester's plan."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from compino.course import lesson
from compino.course.registry import lesson_plan
from compino.language import Text, say

from .blocks import Block, Grid, Heading, Items, Paragraph

# In our own words. The official wording is in the BNCC's Computing annex.
SKILLS = {
    "EF03CO02": Text("write and follow steps that repeat until a condition is met"),
    "EF04CO03": Text("write and follow steps with one repetition inside another"),
    "EF05CO03": Text("work out “not”, “and” and “or” on statements that are true or false"),
    "EF05CO04": Text("write and follow steps with sequence, repetition and choice"),
    "EF06CO02": Text("program with sequence, repetition and choice in a programming language"),
    "EF06CO05": Text("tell a problem's inputs and outputs, and their types"),
    "EF07CO02": Text("read a program to find its faults and remove them"),
    "EF07CO05": Text("split a problem into parts, and reuse the parts already solved"),
    "EF08CO02": Text("solve problems with lists in a programming language"),
    "EF08CO03": Text("use the classic ways of going through a list, such as searching"),
    "EM13CO11": Text("build a simple model and simulate it to make predictions"),
}


class Bimester(NamedTuple):
    """Lessons go in order from the first: `whole` ones take two periods, and ★ paths one."""

    last_lesson: int
    whole: Sequence[int]
    tests_after: Sequence[int]


BIMESTERS = {
    8: Bimester(last_lesson=7, whole=[], tests_after=[7]),
    16: Bimester(last_lesson=9, whole=range(1, 7), tests_after=[9]),
    24: Bimester(last_lesson=12, whole=[*range(1, 10), 12], tests_after=[5, 9]),
}


def skills(codes: Sequence[str]) -> Items:
    return Items([f"**BNCC {code}:** {SKILLS[code]}." for code in codes])


def periods(bimester: Bimester) -> list[str]:
    """What each period holds."""
    found = []
    first_tested = 1
    for number in range(1, bimester.last_lesson + 1):
        title = f"{number}. {lesson(number).TITLE}"
        found += [title, say("{n}, second period", n=number)] if number in bimester.whole else [f"{title} ★"]
        if number in bimester.tests_after:
            found.append(say("**Test** on lessons {first} to {last}", first=first_tested, last=number))
            first_tested = number + 1
    return found


def bimester_plans() -> list[Block]:
    """One page."""
    columns = [periods(bimester) for bimester in BIMESTERS.values()]
    rows = [
        [str(place + 1), *(column[place] if place < len(column) else "" for column in columns)]
        for place in range(max(BIMESTERS))
    ]
    about = say(
        "Choose the column for the periods that you have. ★ is the lesson's one-period path. Set homework on "
        "the lessons that you shorten."
    )
    header = [say("Period"), *(say("{n} periods", n=count) for count in BIMESTERS)]
    return [
        Heading(say("A bimester"), on_new_page=True),
        Paragraph(about),
        Grid(header, rows, [1.2, 4, 4, 4]),
    ]


def skills_of(number: int) -> str:
    """A lesson's skills, for a table."""
    return "; ".join(f"{code}: {SKILLS[code]}" for code in lesson_plan(number).bncc)
