"""The desk itself: its tabs, and the files that travel between the page and the computer."""

from __future__ import annotations

import base64
from pathlib import Path

from compino.language import say

from ..base import State, Widget
from .assigning import Assigning
from .classes import Classes
from .grading import Grading
from .live import Live
from .panel import Panel
from .printing import Printing
from .shelf import Shelf
from .term import Term
from .uploads import Uploads

# In the order of the tabs. Each is drawn by the script of its name.
PANELS: tuple[type[Panel], ...] = (Classes, Live, Assigning, Grading, Term, Printing)
_SCRIPTS = ("forms", "transfer", *(panel.name for panel in PANELS), "desk")


class TeacherDesk(Widget):
    """A teacher's term with forms and buttons. Its files go in a folder beside the notebook."""

    files = ("link.js", *(f"teacher/{name}.js" for name in _SCRIPTS), "teacher/desk.css")

    def __init__(self) -> None:
        shelf = Shelf(Path.cwd())
        self.uploads = Uploads(shelf)
        self.panels = {panel.name: panel(shelf, self._show_progress) for panel in PANELS}
        self.panel = self.panels[PANELS[0].name]
        super().__init__()

    def describe(self) -> State:
        panel = self.panel
        return {
            "words": _words(),
            "tabs": [[name, str(each.title)] for name, each in self.panels.items()],
            "tab": panel.name,
            "about": str(panel.about),
            "fields": {field: self._describe_field(field) for field in panel.fields},
            "notes": panel.notes,
            "outputs": [{"label": each.label, "name": each.name} for each in panel.outputs()],
            "panel": panel.describe(),
        }

    def still(self) -> str:
        return f"<p><b>{' · '.join(str(panel.title) for panel in PANELS)}</b></p>"

    def _describe_field(self, name: str) -> State:
        field, picked = self.panel.fields[name], self.panel.picked.get(name)
        options = self.uploads.options(name, field.suffixes)
        return {
            "label": str(field.label),
            "help": str(field.help),
            "empty": str(field.empty),
            "accept": ",".join(field.suffixes),
            "options": [[key, path.name] for key, path in options.items()],
            "picked": next((key for key, path in options.items() if path == picked), ""),
        }

    def delegate(self) -> Panel:
        return self.panel

    def do_tab(self, tab: str) -> None:
        self.panel = self.panels[tab]
        self.panel.enter()

    def do_pick(self, field: str, name: str) -> None:
        self.panel.pick(field, self.uploads.options(field, self.panel.fields[field].suffixes).get(name))

    def do_start_upload(self, size: int) -> None:
        self.uploads.start(size)

    def do_upload(self, name: str, modified: float, piece: str, first: bool) -> None:
        self.uploads.receive(name, modified, base64.b64decode(piece), first)

    def do_finish_upload(self, field: str) -> None:
        self.panel.pick(field, self.uploads.finish(field))

    def do_fetch(self, place: int) -> None:
        self.panel.update_outputs()
        output = self.panel.outputs()[place]
        self.hand_over(output.name, output.content())

    def _show_progress(self, done: int, total: int) -> None:
        # The state waits until the click has been dealt with, but a message goes at once.
        if done % (total // 100 + 1) == 0:
            self.send({"done": done, "total": total})


def _words() -> State:
    return {
        "title": say("Teacher's desk"),
        "upload": say("Upload…"),
        "working": say("Working…"),
        "open": say("Open"),
        "download": say("Download"),
        "cancel": say("Cancel"),
        "choose": say("Nothing chosen"),
        "lesson": say("Lesson"),
        "noClasses": say("First add a class, under Classes."),
    }
