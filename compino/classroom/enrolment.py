"""An id never changes owner: a class list that is read again is matched to the students already known."""

from __future__ import annotations

import re
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from compino.errors import CompinoError
from compino.language import Text, listed, say

from .matching import Doubt, is_same_class, match, words
from .roster import ClassList
from .students import Student, id_key, ids_made_from, roll_call

_NEW = Text("new", context="after a name on a class list")
_IN_DOUBT = Text("Still to be told apart: {who}")
_JOINED = Text("Joined: {who}")
_LEFT = Text("No longer on the list (their marks stay): {who}")
_RENAMED = Text("Names corrected: {who}")
_RENUMBERED = Text(
    "An id never changes owner, so these must use the one shown here, and not the list's: {who}"
)


@dataclass(frozen=True)
class Enrolment:
    students: Sequence[Student]  # those on the list, in its order, then those who left
    joined: Sequence[Student] = ()
    left: Sequence[Student] = ()
    renamed: Sequence[Student] = ()
    lines: Mapping[Student, Student] = field(default_factory=dict)  # who each line of the list is
    doubts: Sequence[Doubt] = ()

    def among(self, ids: Container[str]) -> Enrolment:
        """What concerns only these students."""
        groups = {
            name: [each for each in getattr(self, name) if each.id in ids]
            for name in ("students", "joined", "left", "renamed")
        }
        lines = {line: student for line, student in self.lines.items() if student.id in ids}
        return replace(self, lines=lines, **groups)

    @property
    def listed_as(self) -> dict[str, str]:
        """By her id, the list's, where they differ."""
        return {now.id: line.id for line, now in self.lines.items() if id_key(now.id) != id_key(line.id)}

    @property
    def summary(self) -> str:
        renumbered = self.listed_as
        changes = {
            _JOINED: self.joined,
            _LEFT: self.left,
            _RENAMED: self.renamed,
            _RENUMBERED: [student for student in self.students if student.id in renumbered],
            _IN_DOUBT: [doubt.line for doubt in self.doubts],
        }
        return "\n".join(text(who=roll_call(who)) for text, who in changes.items() if who)


def enrol(
    known: Sequence[Student],
    lines: Sequence[Student],
    *,
    numbers: Mapping[str, str] = {},
    gone: Collection[str] = (),
    answers: Mapping[str, str] | None = None,
) -> Enrolment:
    """Who was known keeps her id, who joins gets one that nobody has had, and who left stays.

    The options are those of `match`. With no `answers` they are read from the list, and a doubt is refused.
    """
    if not known:
        return Enrolment(lines, lines={line: line for line in lines})
    lines, given = _answers_in(lines, known) if answers is None else (lines, answers)
    pairs, doubts = match(known, lines, numbers, gone, given)
    if doubts and answers is None:
        raise _asking(doubts[0])
    owned, open_lines = {id_key(student.id) for student in known}, {doubt.line for doubt in doubts}
    taken = owned | {id_key(line.id) for line in lines}
    now: dict[Student, Student] = {}
    for line in (each for each in lines if each not in open_lines):
        id = pairs[line].id if line in pairs else free_id(line, taken if id_key(line.id) in owned else ())
        taken.add(id_key(id))
        now[line] = Student(id, line.name)
    still_here, unsure = set(pairs.values()), dict.fromkeys(s for doubt in doubts for s in doubt.candidates)
    left = [student for student in known if student not in still_here and student not in unsure]
    return Enrolment(
        students=[*now.values(), *unsure, *left],
        joined=[student for line, student in now.items() if line not in pairs],
        left=left,
        renamed=[now[line] for line, before in pairs.items() if words(line) != words(before)],
        lines=now,
        doubts=doubts,
    )


def enrol_class(known: Sequence[Student], class_list: ClassList) -> Enrolment:
    """Match a list to the students already in a folder. Another class's list is refused."""
    refuse_another_class(known, class_list)
    return enrol(known, class_list.students)


def refuse_another_class(known: Sequence[Student], class_list: ClassList) -> None:
    if known and not is_same_class(known, _answers_in(class_list.students, known)[0]):
        raise CompinoError(
            say(
                "That folder has another class ({known}…), not {name} ({listed}…): choose a new folder.",
                known=known[0].name,
                name=class_list.name,
                listed=class_list.students[0].name,
            )
        )


def free_id(student: Student, taken: Container[str]) -> str:
    """Her own id, unless its key is taken: then a roll goes on, and any other gives way to her name."""
    if id_key(student.id) not in taken:
        return student.id
    others = ids_made_from(student.name)
    if re.fullmatch(r"\d{1,3}", student.id):
        others = (f"{number:0{len(student.id)}}" for number in count(int(student.id)))
    return next(id for id in others if id_key(id) not in taken)


def _answers_in(lines: Sequence[Student], known: Sequence[Student]) -> tuple[list[Student], dict[str, str]]:
    """The lines without what the teacher wrote after a name, "(7)" or "(new)", and those answers."""
    meanings = dict.fromkeys(_NEW, "") | {student.id: student.id for student in known}
    plain, answers = [], {}
    for line in lines:
        found = re.fullmatch(r"(.+) \((.+)\)", line.name)
        if found and found[2] in meanings:
            answers[line.id] = meanings[found[2]]
        plain.append(line._replace(name=found[1]) if found and line.id in answers else line)
    return plain, answers


def _asking(doubt: Doubt) -> CompinoError:
    return CompinoError(
        say(
            "Who is {line} on the new list? Before there was {known}. In the list, write the id from before "
            "after the name, as in “{name} ({id})”, or “{name} ({new})” for somebody else. "
            "Nothing was changed.",
            line=doubt.line,
            known=listed(map(str, doubt.candidates)),
            name=doubt.line.name,
            id=doubt.candidates[0].id,
            new=_NEW,
        )
    )
