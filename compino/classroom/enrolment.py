"""An id never changes owner: a class list that is read again is matched to the students already known."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import count

from compino.language import Text

from .students import Student, id_key, ids_made_from, name_words, roll_call

_MOST_COMPARED = 200  # changed names; beyond this the lists are not of one class anyway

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
    listed_as: Mapping[str, str] = field(default_factory=dict)  # her id: the list's, where they differ

    def among(self, ids: Container[str]) -> Enrolment:
        """What concerns only these students."""
        groups = self.students, self.joined, self.left, self.renamed
        listed_as = {id: other for id, other in self.listed_as.items() if id in ids}
        students, joined, left, renamed = ([each for each in group if each.id in ids] for group in groups)
        return Enrolment(students, joined, left, renamed, listed_as)

    @property
    def summary(self) -> str:
        changes = {
            _JOINED: self.joined,
            _LEFT: self.left,
            _RENAMED: self.renamed,
            _RENUMBERED: [student for student in self.students if student.id in self.listed_as],
        }
        return "\n".join(text(who=roll_call(who)) for text, who in changes.items() if who)


def enrol(known: Sequence[Student], listed: Sequence[Student]) -> Enrolment:
    """Who was known keeps her id, who joins gets one that nobody has had, and who left stays."""
    if not known:
        return Enrolment(listed)
    pairs = pair_up(known, listed)
    owned = {id_key(student.id) for student in known}
    taken = owned | {id_key(student.id) for student in listed}
    now: dict[Student, Student] = {}
    for student in listed:
        id = pairs[student].id if student in pairs else student.id
        if student not in pairs and id_key(id) in owned:
            id = next(other for other in _ids_after(student) if id_key(other) not in taken)
            taken.add(id_key(id))
        now[student] = Student(id, student.name)
    still_here = set(pairs.values())
    left = [student for student in known if student not in still_here]
    return Enrolment(
        students=[*now.values(), *left],
        joined=[now[student] for student in listed if student not in pairs],
        left=left,
        renamed=[now[student] for student, before in pairs.items() if _words(student) != _words(before)],
        listed_as={now[s].id: s.id for s in listed if id_key(now[s].id) != id_key(s.id)},
    )


def is_same_class(known: Sequence[Student], listed: Sequence[Student]) -> bool:
    """Whether most of the shorter list is in the other. Names that are only alike never decide it alone."""
    pairs = pair_up(known, listed)
    exact = sum(_words(student) == _words(before) for student, before in pairs.items())
    return 2 * min(len(pairs), 2 * exact) > min(len(known), len(listed))


def pair_up(known: Sequence[Student], listed: Sequence[Student]) -> dict[Student, Student]:
    """For each listed student who was known, who she was. In doubt she is new, and takes nobody's marks."""
    before, now = _by_name(known), _by_name(listed)
    ids_last = _ids_last(known, listed)
    pairs: dict[Student, Student] = {}
    for name, namesakes in now.items():
        pairs.update(_pair_namesakes(before.get(name, []), namesakes, ids_last))
    paired = set(pairs.values())
    gone, new = [s for s in known if s not in paired], [s for s in listed if s not in pairs]
    return pairs | _pair_corrected(gone[:_MOST_COMPARED], new[:_MOST_COMPARED], ids_last)


def _words(student: Student) -> tuple[str, ...]:
    return tuple(name_words(" ".join(reversed(student.name.split(",")))))


def _by_name(students: Sequence[Student]) -> dict[tuple[str, ...], list[Student]]:
    found = defaultdict(list)
    for student in students:
        found[_words(student)].append(student)
    return found


def _ids_last(known: Sequence[Student], listed: Sequence[Student]) -> bool:
    """Whether both lists have the same registration numbers. Roll numbers are short, or change hands."""
    owners = {id_key(student.id): _words(student) for student in known}
    shared = [(owners[id_key(s.id)], _words(s)) for s in listed if id_key(s.id) in owners]
    names = set(owners.values()) & set(map(_words, listed))
    changed_hands = any(old != new and (old in names or new in names) for old, new in shared)
    return bool(shared) and not changed_hands and all(re.search(r"\d{3}", s.id) for s in [*known, *listed])


def _pair_namesakes(known: list[Student], listed: list[Student], ids_last: bool) -> dict[Student, Student]:
    """By id where it can be trusted, and otherwise in the order of the lists."""
    by_id = {id_key(student.id): student for student in known}
    pairs = {student: by_id.pop(id_key(student.id)) for student in listed if id_key(student.id) in by_id}
    if ids_last or not by_id:
        return pairs
    if len(known) == len(listed):
        return dict(zip(listed, known, strict=True))
    return pairs | dict(zip((s for s in listed if s not in pairs), by_id.values(), strict=False))


def _pair_corrected(gone: list[Student], new: list[Student], ids_last: bool) -> dict[Student, Student]:
    likely = [
        (student, before)
        for student in new
        for before in gone
        if (id_key(student.id) == id_key(before.id) or not ids_last)
        and _is_corrected(_words(before), _words(student), ids_last)
    ]
    ends = [each for pair in likely for each in pair]
    return {student: before for student, before in likely if ends.count(student) == ends.count(before) == 1}


def _is_corrected(old: tuple[str, ...], new: tuple[str, ...], same_id: bool) -> bool:
    """A surname added, or a slip mended. Mário is not Maria, unless he has her registration number."""
    if len(old) != len(new):
        shorter, longer = sorted([old, new], key=len)
        return old[:1] == new[:1] and {*shorter} <= {*longer} and (same_id or len(shorter) > 1)
    slips = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    if len(slips) != 1 or not "".join(slips[0]).isalpha():
        return False
    likeness = SequenceMatcher(None, *slips[0]).ratio()
    return likeness > 0.7 if same_id else likeness > 0.8 and old[0] == new[0]


def _ids_after(student: Student) -> Iterator[str]:
    """Ids for a newcomer whose own is taken: a roll goes on, and any other gives way to her name."""
    if re.fullmatch(r"\d{1,3}", student.id):
        return (f"{number:0{len(student.id)}}" for number in count(int(student.id)))
    return ids_made_from(student.name)
