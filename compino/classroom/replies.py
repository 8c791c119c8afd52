"""The replies to an assignment's link: whose each is, and which of them wait for the teacher."""

from __future__ import annotations

import hashlib
import json
import re
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from compino.course.handout import code_cell
from compino.course.homework_link import fingerprint
from compino.course.reply import FromAnotherVersion, Reply, read_reply
from compino.errors import CompinoError, quoted
from compino.files.versioned import read_versioned, write_versioned
from compino.language import Text, Written, listed, say

from .assignment import Assignment
from .chats import Found, found_in, text_of
from .grader.arrivals import Arrival
from .grader.signatures import BETWEEN_PARTNERS, Signatures
from .links import link_for
from .students import Student, picked

REPLIES = "replies.json"
_MOST_IN_A_GROUP = 3

_DAMAGED = Text("This reply is cut off or damaged. Ask for it again.")
_OTHER_VERSION = Text(
    "This reply comes from a site with another version of Compinó, whose questions may differ, so it was not "
    "graded. Publish the site again, and ask for the reply again."
)
_NOBODY = Text("{name} is not exactly one pupil on the list. Say whose reply this is.")
_BORROWED = Text("This reply has the questions of {other}, whose name the link was opened with.")
_RIVALS = Text("Different replies under this name came from {senders}. Choose the one that counts.")


@dataclass
class _Entry:
    key: str
    name: str
    sender: str
    time: float  # the laptop's
    reply: Reply | None = None
    is_of_another_version: bool = False
    owners: list[str] | None = None  # the ids that the teacher gave it; none at all if she discarded it


class Waiting(NamedTuple):
    key: str
    name: str
    sender: str
    students: list[Student]
    cause: str
    can_accept: bool
    cells: Sequence[str]


class Inbox:
    """It keeps every reply in a results folder, so that a second sender is noticed on any later day."""

    def __init__(self, folder: Path, assignment: Assignment) -> None:
        self._path, self._assignment = folder / REPLIES, assignment
        self._signatures = Signatures(assignment.students, assignment.title)
        self._names: dict[str, list[Student]] = {}
        self._fingerprints: dict[str, str] = {}
        stored = read_versioned(self._path, {"replies": list[_Entry]}) if self._path.exists() else {}
        self._entries: dict[str, _Entry] = {entry.key: entry for entry in stored.get("replies", ())}

    def save(self) -> None:
        write_versioned(self._path, {"replies": [asdict(entry) for entry in self._entries.values()]})

    def add(self, chat: Path | str) -> None:
        """Take this assignment's replies from a text."""
        found = found_in(chat if isinstance(chat, str) else text_of(chat))
        entries = list(filter(None, map(self._entry, found)))
        if not entries:
            raise CompinoError(
                say(
                    "There is no reply to this assignment in that text. Its replies have the word {word}.",
                    word=self._assignment.code.replace("-", "").upper(),
                )
            )
        for entry in entries:
            entry.time = max([entry.time, *(each.time + 0.001 for each in self._entries.values())])
            self._entries.setdefault(entry.key, entry)

    def _entry(self, found: Found) -> _Entry | None:
        try:
            reply = read_reply(found.text)
        except ValueError as error:
            start = re.sub("[^A-Z2-7]", "", found.text)[:40]
            key, is_other = _key(found.name, start), isinstance(error, FromAnotherVersion)
            entry = _Entry(key, found.name or found.sender, found.sender, time.time(), None, is_other)
            return entry if found.code == self._assignment.code else None
        entry = _Entry(_key(*reply), reply.name, found.sender, time.time(), reply)
        return entry if reply.code == self._assignment.code else None

    def decide(self, key: str, students: Sequence[Student] | None = None) -> None:
        """Give a reply to these students, or to those whom it names, and take its rivals from them.

        A group's rival reply stays its other members'. With an empty list, the reply itself is discarded.
        """
        if (entry := self._entries.get(key)) is None:
            raise CompinoError(say("There is no reply {key}.", key=quoted(key)))
        owners = self._owners(entry) if students is None else students
        if students != [] and (problem := self._unreadable(entry) or (not owners and self._doubt(entry))):
            raise CompinoError(problem)
        entry.owners = [student.id for student in owners]
        for rival in self._rivals(entry):
            rival.owners = [student.id for student in self._owners(rival) if student not in owners]

    def accept(self, typed: str) -> None:
        """As the command takes it: a reply's key, or KEY=ID to say whose it is."""
        key, _, ids = typed.strip("[] ").partition("=")
        self.decide(key, picked([ids], self._assignment.students) if ids else None)

    def waiting(self) -> list[Waiting]:
        return [
            Waiting(
                entry.key,
                entry.name,
                entry.sender,
                self._owners(entry),
                cause,
                not self._unreadable(entry),
                entry.reply.cells if entry.reply else (),
            )
            for entry in self._open()
            if (cause := self._unreadable(entry) or self._doubt(entry))
        ]

    def arrivals(self) -> list[Arrival]:
        """Each reply as a notebook, oldest first; or, if it waits, as the reason why."""
        causes = {each.key: each.cause for each in self.waiting()}
        return [self._arrival(entry, causes.get(entry.key, "")) for entry in self._open()]

    def _arrival(self, entry: _Entry, cause: str) -> Arrival:
        name = re.sub(r"[/\\_]", " ", entry.name)
        arrival = Arrival(f"{name} [{entry.key}]".strip(), (entry.time,), vouched=self._owners(entry))
        if cause or not entry.reply:
            return arrival._replace(trouble=Written(lambda: cause))
        partners = self._named(entry.reply.signed)  # if they are others, the teacher has accepted that
        return arrival._replace(data=self._notebook(entry.reply), partners=partners)

    def _notebook(self, reply: Reply) -> bytes:
        """Her handout, with what she wrote in place of the cells that it was written in."""
        notebook = link_for(self._assignment).notebook(reply.drawn_for, reply.signed)
        cells = notebook["cells"]
        blank = {
            cell["source"].partition("\n")[0]: cell for cell in cells if cell["id"].startswith("answer-")
        }
        place = next(n for n, cell in enumerate(cells) if cell["id"] == "identity")
        for number, source in enumerate(reply.cells):
            if cell := blank.pop(source.partition("\n")[0], None):
                cell["source"], place = source, cells.index(cell)
            else:
                place += 1
                cells.insert(place, code_cell(source, f"own-{number}"))
        return json.dumps(notebook).encode()

    def _open(self) -> list[_Entry]:
        """Not those discarded, nor one that could not be read and has been sent again."""
        kept = [entry for entry in self._entries.values() if entry.owners != []]
        sent = {student: e.time for e in kept if not self._unreadable(e) for student in self._owners(e)}
        return [
            entry
            for entry in kept
            if not self._unreadable(entry)
            or not any(sent.get(s, 0) > entry.time for s in self._owners(entry))
        ]

    def _owners(self, entry: _Entry) -> list[Student]:
        if entry.owners is None:
            return self._named(entry.name)
        return list(filter(None, map(self._assignment.directory.with_id, entry.owners)))

    def _unreadable(self, entry: _Entry) -> str:
        if entry.reply is None:
            return _OTHER_VERSION() if entry.is_of_another_version else _DAMAGED()
        return "" if entry.reply.fingerprint == self._fingerprint(entry.reply.drawn_for) else _OTHER_VERSION()

    def _doubt(self, entry: _Entry) -> str:
        owners = self._owners(entry)
        if not owners or not entry.reply:
            return _NOBODY(name=quoted(entry.name))
        if entry.owners is not None:
            return ""
        if rivals := self._rivals(entry):
            senders = dict.fromkeys(each.sender or say("an unknown sender") for each in (entry, *rivals))
            return _RIVALS(senders=listed(senders) if len(senders) > 1 else say("different devices"))
        for name in entry.reply.drawn_for, entry.reply.signed:
            if (others := self._named(name)) and not set(others) & set(owners):
                return _BORROWED(other=others[0].name)
        return ""

    def _rivals(self, entry: _Entry) -> list[_Entry]:
        owners = set(self._owners(entry))
        return [e for e in self._entries.values() if owners & set(self._owners(e)) and _clash(entry, e)]

    def _named(self, text: str) -> list[Student]:
        """Those whom a name, or a group's names, surely mean; else nobody."""
        if text not in self._names:
            whole = self._assignment.directory.meant_by(text)
            parts = [text] if whole else list(filter(str.strip, BETWEEN_PARTNERS.split(text)))
            found = [self._assignment.directory.read(p)[0] or self._signatures.typed(p) for p in parts]
            students = list(dict.fromkeys(student for each in found for student in each))
            self._names[text] = students if all(found) and len(students) <= _MOST_IN_A_GROUP else []
        return self._names[text]

    def _fingerprint(self, name: str) -> str:
        if name not in self._fingerprints:
            self._fingerprints[name] = fingerprint(link_for(self._assignment).exercises_for(name))
        return self._fingerprints[name]


def _clash(one: _Entry, other: _Entry) -> bool:
    """Whether they differ and come from different senders or, where a sender is unknown, devices."""
    if not one.reply or not other.reply or one.reply.cells == other.reply.cells:
        return False
    return one.sender != other.sender if one.sender and other.sender else one.reply.copy != other.reply.copy


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]
