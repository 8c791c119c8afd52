"""A random term, played against a model that knows only who wrote what, and what reached the laptop."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

import pytest

from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.course import get_exercise
from compino.hosting.course import all_notebooks
from compino.language import LANGUAGES, speaking
from compino.live.door import Member
from compino.live.notebooks import Save
from compino.live.refusals import Refusal
from compino.live.room import Room
from compino.live.seats import Seat
from compino.live.secrets import TILES, Secrets
from compino.live.state import state_of
from compino.live.throttle import Visitor
from compino.school import lesson_path
from tests.live.support import open_class

CLASS = ClassList("8A", [Student(f"10{n}", name) for n, name in enumerate(["Ana", "Bia", "Caio", "Davi"])])
EXERCISES = ("or_face", "has_six", "number_end", "or_end")


@dataclass
class File:
    notebook: dict
    revision: str
    copy: str
    unsent: bool = False


@dataclass
class Device:
    """It keeps its stores as sync.js does."""

    name: str
    token: str = ""
    store: str = ""
    pupils: tuple = ()
    is_online: bool = True
    stores: dict = field(default_factory=lambda: defaultdict(dict))


def lines_in(notebook):
    """Each edit leaves a numbered line, which nobody deletes."""
    return set(re.findall(r"line (\d+)!", json.dumps(notebook)))


def lesson_in(language):
    """Only the cells that the term changes, for speed."""
    notebook = all_notebooks(language)[3].content()
    cells = [
        cell for cell in notebook["cells"] if cell["id"].removeprefix("answer-") in ("setup", *EXERCISES)
    ]
    return json.dumps(notebook | {"cells": cells})


class Term:
    def __init__(self, folder, seed):
        self.folder, self.rng = folder, Random(seed)
        self.room = Room(open_class(folder, CLASS))
        self.activity = self.school.activities.open(self.school.activities.lesson(3).key).key
        self.pupils = [pupil.key for pupil in self.school.pupils.all()]
        self.devices = [Device(f"device {n}") for n in range(3)]
        self.lessons = {language: lesson_in(language) for language in LANGUAGES}
        self.tiles = {}
        # The model.
        self.authors, self.solves, self.accepted, self.before_her_claim = {}, {}, set(), {}

    @property
    def school(self):
        return self.room.school

    # What may happen

    def enter(self, device):
        device.is_online = True
        pupils = self.rng.sample(self.pupils, self.rng.choice([1, 1, 1, 2, 2, 3]))
        for pupil in pupils:
            if pupil not in self.tiles:
                self.tiles[pupil], self.before_her_claim[pupil] = (
                    self.rng.sample(TILES, 3),
                    set(self.accepted),
                )
        members = [Member(pupil, self.tiles[pupil], False) for pupil in pupils]
        seat = self.room.door.enter(members, Visitor(device.name, device.name))
        device.token, device.pupils = seat.token, tuple(pupils)
        self.sync(device)

    def enter_as_another(self, device):
        for pupil, tiles in list(self.tiles.items())[:1]:
            with pytest.raises(Refusal):
                self.room.door.enter([Member(pupil, tiles[::-1], False)], Visitor("another", "another"))

    def write(self, device):
        if not device.token:
            return
        files, language = device.stores[device.store], self.rng.choice(LANGUAGES)
        path = self.rng.choice([lesson_path(3, language), *files])
        file = files.setdefault(path, File(json.loads(self.lessons[language]), "", str(self.rng.random())))
        line, exercise, is_right = str(len(self.authors)), self.rng.choice(EXERCISES), self.rng.random() < 0.3
        with speaking(file.notebook["metadata"]["compino"]["lesson"].partition("/")[0]):
            answer = get_exercise(exercise).cell(solved=is_right)
        next(cell for cell in file.notebook["cells"] if cell["id"] == f"answer-{exercise}")["source"] = answer
        file.notebook["cells"].append({"cell_type": "markdown", "id": line, "source": f"line {line}!"})
        file.unsent, self.authors[line] = True, set(device.pupils)
        if self.rng.random() < 0.7:
            self.sync(device)

    def sync(self, device):
        if not (device.is_online and device.token):
            return
        seat = self.room.seats.find(device.token)
        state = None if seat.ended else state_of(self.room, seat)
        device.store = state["id"] if state else device.store
        for store, files in device.stores.items():
            if seat.may_save and any(pupil in store for pupil in seat.pupils):
                for path in [path for path, file in files.items() if file.unsent]:
                    self.send(seat, path, files[path], "" if store == device.store else store)
        if state:
            self.fetch(seat, device.stores[device.store])
        else:
            device.token = ""

    def send(self, seat, path, file, store):
        save = Save(path, json.dumps(file.notebook).encode(), file.revision, file.copy, store)
        version = self.room.notebooks.save(seat, save)
        self.accepted |= lines_in(file.notebook)
        for cell in file.notebook["cells"]:
            if cell["id"].startswith("answer-") and "..." not in "".join(cell["source"]):
                for pupil in self.authors[max(lines_in(file.notebook), key=int)]:
                    self.solves.setdefault(pupil, set()).add(cell["id"])
        if self.rng.random() < 0.9:  # or else the reply is lost
            file.revision, file.unsent = version.revision, False

    def fetch(self, seat, files):
        latest = state_of(self.room, seat)["files"]
        for path in {*files, *latest}:
            if path in files and (files[path].unsent or files[path].revision == latest.get(path)):
                continue
            files.pop(path, None)
            if path in latest:
                revision, data = self.room.notebooks.read(seat, path)
                files[path] = File(json.loads(data), revision, f"{len(self.authors)} {seat.sitting} {path}")
                self.check_reading(seat.pupils, lines_in(files[path].notebook))

    def lose_the_network(self, device):
        device.is_online = not device.is_online or self.rng.random() < 0.5

    def close_the_tab(self, device):
        device.token = ""

    def wipe(self, device):
        device.token = ""
        device.stores.clear()

    def confirm(self, _device):
        self.room.door.confirm(self.pupils)
        self.before_her_claim.clear()

    def reset_secret(self, _device):
        pupil = self.rng.choice(self.pupils)
        self.room.door.reset_secret(pupil)
        self.tiles.pop(pupil, None)
        self.before_her_claim.pop(pupil, None)

    def rename(self, _device):
        self.school.pupils.rename(self.rng.choice(self.pupils), self.rng.choice(["Ana", "Eva Modelo", "Gil"]))
        self.room.announce()

    def restart(self, _device):
        self.school.close()
        self.room = Room(open_class(self.folder))

    def go_on(self):
        weights = {self.write: 20, self.enter: 8, self.sync: 3, self.lose_the_network: 4, self.confirm: 2}
        rare = [
            self.enter_as_another,
            self.close_the_tab,
            self.wipe,
            self.reset_secret,
            self.rename,
            self.restart,
        ]
        weights |= dict.fromkeys(rare, 1)
        self.rng.choices(list(weights), weights.values())[0](self.rng.choice(self.devices))

    # What must hold

    def check_reading(self, readers, lines):
        assert all(set(readers) <= self.authors[line] for line in lines)
        assert not any(lines & self.before_her_claim.get(pupil, set()) for pupil in readers)

    def check_nothing_is_lost(self):
        for pupil in set(self.pupils) - set(Secrets(self.school).claims(self.pupils)):
            seen = self.room.notebooks.sight_of(Seat(self.room.news, "any", [pupil])).versions.values()
            lines = lines_in([self.school.work.data(version.number).decode() for version in seen])
            assert lines == {line for line in self.accepted if pupil in self.authors[line]}

    def check_marks(self):
        """A mark is every exercise that she has ever got right, so it cannot fall."""
        marks = self.school.marks
        marks.grade(self.activity)
        totals = {each.student.id: each.total or 0 for each in marks.results(self.activity).standings()}
        for pupil in self.pupils:
            assert totals[marks.student_id(self.activity, pupil)] == len(self.solves.get(pupil, ()))


@pytest.mark.parametrize("seed", range(8))
def test_no_accepted_answer_disappears_and_nobody_reads_what_is_not_hers(tmp_path, seed):
    term = Term(tmp_path, seed)
    for _ in range(150):
        term.go_on()
        term.check_nothing_is_lost()
    assert len(term.accepted) > 10
    term.school.close()


def test_no_mark_falls(tmp_path):
    term = Term(tmp_path, "marks")
    for _ in range(4):
        for _ in range(40):
            term.go_on()
        term.check_marks()
    assert term.solves
    term.school.close()
