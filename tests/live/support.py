"""A class served on this machine, and visitors who speak to it as its pages do."""

import json
import uuid
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.course import get_exercise
from compino.hosting.course import all_notebooks
from compino.live.room import Room
from compino.live.routes import class_app
from compino.live.secrets import TILES
from compino.school import SchoolClass
from tests.hosting.site_support import served

ANA, BIA, CAIO = "Ana Exemplo", "Bia <img src=x onerror=alert(1)>", "Caio Exemplo"
CLASS = ClassList("8A", [Student("00710", ANA), Student("00711", BIA), Student("00712", CAIO)])
LESSON, COPY = "en/03-the-or-tile.ipynb", "03-the-or-tile (2).ipynb"
WRONG_TILES = [TILES[8], TILES[6], TILES[7]]


def tiles_of(name):
    """Those that she picks, unless a test says otherwise."""
    first = ord(name[0]) % 5
    return list(TILES[first::2][:3])


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict

    @property
    def json(self):
        return json.loads(self.text)


class Visitor:
    """One browser: its cookies, and its seat once it has one."""

    def __init__(self, address):
        self.address, self.cookies, self.token, self.device = address, [], "", str(uuid.uuid4())

    def ask(self, method, route, body=None, headers=None, **query):
        connection = HTTPConnection("127.0.0.1", urlsplit(self.address).port, timeout=120)
        sent = {"Cookie": "; ".join(self.cookies), "X-Seat": self.token, **(headers or {})}
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            connection.request(
                method, f"{route}?{urlencode(query)}", data, {k: v for k, v in sent.items() if v}
            )
            reply = connection.getresponse()
            self.cookies += [cookie.partition(";")[0] for cookie in reply.headers.get_all("Set-Cookie", [])]
            return Reply(reply.status, reply.read().decode(), dict(reply.headers))
        finally:
            connection.close()

    def get(self, route, **query):
        return self.ask("GET", route, **query)

    def joins(self, code):
        assert self.get(f"/{code}").status == 200
        return self

    def tries(self, *names, **proof):
        """`proof` may have other `tiles` than her own, and `forgot`."""
        keys = {each["name"]: each["pupil"] for each in self.get("/class/names").json["names"]}
        members = [{"pupil": keys[name], "tiles": tiles_of(name), **proof} for name in names]
        reply = self.ask("POST", "/class/names", {"members": members, "device": self.device})
        self.token = reply.json.get("token", "")
        return reply

    def taps(self, *names, **proof):
        assert self.tries(*names, **proof).status == 200
        return self

    @property
    def state(self):
        return self.get("/class/seat").json

    def saves(self, notebook, path=LESSON, headers=None, **query):
        return self.ask("PUT", "/class/notebook", notebook, headers, path=path, **query)

    def reads(self, path=LESSON, **query):
        return self.get("/class/notebook", path=path, **query)

    def continues(self, notebook, path=LESSON):
        return self.saves(notebook, path, base=self.state["files"][path])

    def reports(self, step="", **votes):
        return self.ask("POST", "/class/report", {"path": LESSON, "step": step, "votes": votes})

    def asks_feedback(self, of, pupil, **proof):
        return self.ask("POST", "/class/feedback", {"of": of, "pupil": pupil, **proof})


class Running(NamedTuple):
    address: str
    room: Room

    @property
    def school(self):
        return self.room.school

    def key(self, name):
        return next(each.key for each in self.school.pupils.all(leavers=True) if each.name == name)

    def visitor(self):
        return Visitor(self.address).joins(self.room.code)

    def pupil(self, *names):
        """Seated, and confirmed by the teacher."""
        visitor = self.visitor().taps(*names)
        self.room.door.confirm(self.room.door.claims())
        self.room.announce()
        return visitor

    def opens(self, kind="lesson", number=3, **options):
        activities = self.school.activities
        made = (
            activities.lesson(number)
            if kind == "lesson"
            else activities.assign(kind, lesson=number, **options)
        )
        opened = activities.open(made.key)
        self.room.announce()
        return opened

    def marks(self, key):
        self.school.marks.grade(key)
        self.room.announce()
        return {each.student.name: each.total for each in self.school.marks.results(key).standings()}


def open_class(folder, class_list=CLASS):
    if (folder / "class.sqlite").exists():
        return SchoolClass(folder)
    school = SchoolClass.create(folder, class_list.name)
    school.pupils.read_list(class_list)
    return school


@contextmanager
def running(folder, site, port=0, class_list=CLASS):
    with open_class(folder / "class", class_list) as school:
        room = Room(school)
        with served(class_app(room, site), port=port) as address:
            yield Running(address, room)
            room.announce()


def lesson(*solved, record=None, **sources):
    """Lesson 3 with these exercises solved, or with these texts in their cells."""
    notebook = all_notebooks("en")[3].content()
    notebook["metadata"]["compino"]["record"] = {"version": 1, **(record or {})}
    return with_answers(notebook, {id: get_exercise(id).cell(solved=True) for id in solved} | sources)


def with_answers(notebook, sources):
    for cell in notebook["cells"]:
        cell["source"] = sources.get(cell["id"].removeprefix("answer-"), cell["source"])
    return notebook
