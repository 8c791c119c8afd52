"""The teacher's page as a widget: which section she is on, and what passes to and from the browser."""

from __future__ import annotations

import base64
import pkgutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from mimetypes import guess_type
from pathlib import Path
from typing import Any

from compino.classroom.reports.pages import TOURNAMENT
from compino.errors import CompinoError
from compino.language import say
from compino.school import SchoolClass, Unknown

from ..base import State, Widget
from . import frame, ui
from .office import Office, working_folder_of
from .section import SECTIONS, File, Section
from .uploads import Upload

HOME = "classes"
_STYLES = sorted(f"teacher/{path.name}" for path in Path(__file__).parent.glob("*.css"))
FILES = ("link.js", "teacher/tree.js", "teacher/transfer.js", "teacher/desk.js", *_STYLES)


class TeacherDesk(Widget):
    """A teacher's classes, lessons and marks. Its files lie outside the folder that JupyterLab shows."""

    files = FILES

    def __init__(self, office: Office | None = None) -> None:
        self.office = office or Office(working_folder_of(Path.cwd()))
        self._upload: Upload | None = None
        self._drawn: tuple[int, ui.Node] | None = None  # the section, and how many changes it had seen
        # Of earlier drawings too: a tap may be on one that a newer is about to replace.
        self._offered: dict[str, ui.Task] = {}
        live = self._offered_during = self.office.live
        self.visit("live" if live else HOME, live.school if live else None)
        super().__init__()

    def visit(self, name: str, school: SchoolClass | None, *arguments: str) -> None:
        section = sections()[name](self, school)
        section.enter(*arguments)
        self.section = section
        self.place = "/".join([name, school.id if school else "", *arguments])
        if school and section.is_of_a_class:
            self.office.set("last", {"place": self.place, "words": f"{school.name} · {section.title()}"})

    def give(self, file: File) -> None:
        """A PDF or a page opens over this one, to read, print or download. A tournament needs its scripts."""
        is_shown = file.name.endswith((".pdf", ".html")) and file.name != TOURNAMENT
        content = base64.b64encode(file.content).decode()
        facts = {"name": file.name, "type": guess_type(file.name)[0], "base64": content}
        self.send({"shown" if is_shown else "file": facts})

    def describe(self) -> State:
        self._withdraw_stale_offers()
        office, main = self.office, self._main()
        return {
            "top": self._offering(frame.top(self.section, self._speak)),
            "main": main,
            "tray": self._offering(frame.tray(office)),
            "place": self.place,
            "title": f"{self.section.title()} · Compinó",
            "isAlone": office.host is not None,
            "pace": "busy" if office.jobs.pending else "live" if office.live else "idle",
            "words": frame.words(),
        }

    def _main(self) -> ui.Node:
        if self.section.follows_pupils or not self._drawn or self._drawn[0] != self.office.changes:
            try:
                drawn = self.section.draw()
            except Unknown:  # another window has removed what this one showed
                self.visit(HOME, None)
                drawn = self.section.draw()
            except CompinoError as error:  # the rest of the page goes on
                drawn = ui.note("bad", error)
            main = ui.el("div.c-main", drawn, key=self.place, tabindex=0)
            self._drawn = self.office.changes, self._offering(main)
        return self._drawn[1]

    def _offering(self, drawn: ui.Node) -> ui.Node:
        self._offered.update({action: action.call for action in ui.actions_in(drawn)})
        return drawn

    def _withdraw_stale_offers(self) -> None:
        """A button that was drawn for one live class must not act on the next."""
        if self._offered_during is not self.office.live:
            self._offered_during = self.office.live
            self._offered.clear()
            self._drawn = None

    def still(self) -> str:
        return f"<p><b>{frame.TITLE}</b></p>"

    def act(self, action: str, **values: Any) -> None:
        """A look is not a tap of hers, so it leaves an error on the screen."""
        if action == "look":
            self._look()
        else:
            super().act(action, **values)

    def do_tap(self, on: str, chosen: Sequence[object] = (), form: Mapping[str, object] = {}) -> None:
        self._withdraw_stale_offers()
        if on not in self._offered:
            raise CompinoError(say("The page changed before your tap arrived. Look again, and then tap."))
        self._call(self._offered[on], *chosen, **form)

    def _call(self, task: ui.Task, /, *arguments: object, **named: object) -> None:
        self.office.notice = None
        try:
            task(*arguments, **named)
        finally:
            self.office.changed()
            if not self.section.has_quick_taps:
                self.office.forget_questions()

    def _look(self) -> None:
        jobs = self.office.jobs
        if jobs.pending and jobs.pending[0].outcome.done():
            with self._showing_errors():
                jobs.finish_one()
            self.office.changed()
            self.office.forget_questions()
        if not jobs.pending and self._upload and self._upload.is_whole:
            self._upload.discard()
            self._upload = None
        self.refresh()

    def do_return_to(self, place: str) -> None:
        """By an address, which may be of something that has gone since."""
        name, _, rest = place.partition("/")
        class_id, *arguments = rest.split("/")
        with suppress(CompinoError, KeyError, TypeError):
            self._call(self.visit, name, self.office.classes.get(class_id) if class_id else None, *arguments)

    def _speak(self, language: str) -> None:
        self.language = self.office.language = language

    # Uploads

    def do_start_upload(self, size: int) -> None:
        if self._upload and self.office.jobs.pending:
            raise CompinoError(say("Wait for the job that is running, then send it again."))
        if self._upload:
            self._upload.discard()
        self._upload = Upload(size)

    def do_upload(self, name: str, modified: float, piece: str, first: bool) -> None:
        self._arriving().add(name, modified, base64.b64decode(piece), first)

    def do_finish_upload(self, then: str) -> None:
        path = self._arriving().finish()
        try:
            self.do_tap(then, [path])
        except CompinoError as error:
            raise CompinoError(str(error).replace(str(path), path.name)) from None

    def _arriving(self) -> Upload:
        if self._upload is None:
            raise CompinoError(say("The connection was lost on the way: send it again."))
        return self._upload


@cache
def sections() -> dict[str, type[Section]]:
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        import_module(f".{module.name}", __package__)
    return {each.name: each for each in SECTIONS if hasattr(each, "name")}
