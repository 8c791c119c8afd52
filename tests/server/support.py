"""The teacher's server on this machine, and a teacher who uses her page as a browser would."""

import asyncio
import base64
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from compino.hosting.ports import THIS_MACHINE
from compino.server.server import Server
from compino_widgets.teacher.desk import TeacherDesk
from compino_widgets.teacher.office import Office
from tests.live.support import Visitor
from tests.support.browser import TIMEOUT_MS
from tests.support.commands import free_port


class Running:
    def __init__(self, server, loop):
        self.server, self.office, self._loop = server, server.office, loop
        self.address = f"http://{THIS_MACHINE}:{server.port}/"

    def call(self, task, *arguments, **options):
        """On the server's own loop, as a tap would be."""

        async def run():
            return task(*arguments, **options)

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(TIMEOUT_MS / 1000)

    def teacher(self):
        return Teacher(self.call(TeacherDesk, self.office), self.call)

    def visitor(self):
        return Visitor(self.address).joins(self.office.live.room.code)


@contextmanager
def running(working, site=None, port=None):
    """With no `site`, pupils get an empty one."""
    site = site or working / "site"
    site.mkdir(parents=True, exist_ok=True)
    with closing(Office(working)) as office:
        server, loops = Server(office, THIS_MACHINE, port or free_port(), partial(Path, site)), []
        is_ready = threading.Event()

        def ready():
            loops.append(asyncio.get_running_loop())
            is_ready.set()

        thread = threading.Thread(target=lambda: asyncio.run(server.serve(ready)))
        thread.start()
        try:
            assert is_ready.wait(TIMEOUT_MS / 1000)
            yield Running(server, loops[0])
        finally:
            server.quit()
            thread.join()


def nodes(node, above=()):
    """Each element, with those that it is in."""
    if isinstance(node, list):
        yield node, above
        for child in node[2:]:
            yield from nodes(child, (*above, node))


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node[2:]))


def values_of(form):
    values = {}
    for (selector, given, *children), _ in nodes(form):
        if selector.startswith("select"):
            values[given["name"]] = given["value"] or children[0][1]["value"]
        elif given.get("type") == "checkbox" and "value" in given:
            values.setdefault(given["name"], []).extend([given["value"]] * bool(given["checked"]))
        elif given.get("name"):
            values[given["name"]] = given["checked"] if given.get("type") == "checkbox" else given["value"]
    return values


class Teacher:
    """She can press only what is on the page, and a form sends only what it has."""

    def __init__(self, desk, call=lambda task, *arguments: task(*arguments)):
        self.desk, self._call, self.files = desk, call, []
        desk.listeners.append(lambda said: self.files.append(said.get("file") or said.get("shown")))

    @property
    def page(self):
        self._call(self.desk.act, "look")
        return ["div", {}, *(self.desk.state[part] for part in ("top", "main", "tray"))]

    @property
    def text(self):
        return text_of(self.page)

    @property
    def file(self):
        """The name and the bytes of the last that she was given."""
        last = [each for each in self.files if each][-1]
        return last["name"], base64.b64decode(last["base64"])

    def row(self, words):
        return next(
            text_of(node) for node, _ in nodes(self.page) if node[0][:2] == "tr" and words in text_of(node)
        )

    def tries(self, label, near="", **typed):
        """Presses the button with this label that is closest to the words `near`. Gives the error, if any."""
        found = [
            each
            for each in nodes(self.page)
            if "data-do" in each[0][1] and text_of(each[0]).startswith(label)
        ]
        assert found, f"No button {label!r} in: {self.text}"
        (_, given, *_), above = min(found, key=lambda each: _distance(*each, near, label))
        values = {}
        if given.get("type") == "submit":
            filled = values_of(next(node for node in reversed(above) if node[0].startswith("form")))
            assert typed.keys() <= filled.keys(), filled
            values = filled | typed
        return self._sends("tap", {"on": given["data-do"], "form": values})

    def presses(self, label, near="", **typed):
        error = self.tries(label, near, **typed)
        assert not error, error
        return self

    def button(self, label):
        """As it is drawn now, for `taps` to press later."""
        return next(n[1]["data-do"] for n, _ in nodes(self.page) if "data-do" in n[1] and text_of(n) == label)

    def taps(self, button):
        return self._sends("tap", {"on": button})

    def chooses(self, name, chosen):
        """In a menu or a set of ticks that acts at once."""
        control = next(node[1] for node, _ in nodes(self.page) if node[1].get("name") == name)
        assert not self._sends("tap", {"on": control["data-change"], "chosen": [chosen]})
        return self

    def uploads(self, label, name, content):
        chooser = next(
            node for node, _ in nodes(self.page) if node[0][:5] == "label" and text_of(node) == label
        )
        piece = base64.b64encode(content.encode() if isinstance(content, str) else content).decode()
        self._sends("start_upload", {"size": len(content)})
        self._sends("upload", {"name": name, "modified": time.time(), "piece": piece, "first": True})
        return self._sends("finish_upload", {"then": chooser[-1][1]["data-upload"]})

    def _sends(self, action, values):
        self._call(self.desk.receive, {"action": action, "values": values})
        deadline = time.monotonic() + 3 * TIMEOUT_MS / 1000
        while self.desk.office.jobs.pending:
            assert time.monotonic() < deadline
            time.sleep(0.1)
            self._call(self.desk.act, "look")
        return self.desk.error


def _distance(node, above, near, label):
    holder = min((len(text_of(each)) for each in above if near in text_of(each)), default=0)
    return text_of(node) != label, holder * bool(near)
