"""What a pupil's browser loads: the door's page, its scripts and words, and the site."""

from __future__ import annotations

import re
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template

from compino.hosting.server import SiteFiles
from compino.language import Text, language_tag, say, speaking

from .gates import ClassRoute, Route
from .refusals import NO_CODE, Refusal
from .words import words

_WEB = Path(__file__).with_name("web")
# Importing the widgets, which are a layer above, is not needed to share their look.
_WIDGETS = Path(getattr(find_spec("compino_widgets"), "origin", "")).parent
SCRIPTS = {
    "theme.css": _WIDGETS / "theme.css",
    "element.js": _WIDGETS / "extension" / "compino" / "element.js",
    **{path.name: path for path in _WEB.iterdir() if path.suffix in (".js", ".css")},
}
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_QUESTION_MAKERS = re.compile(r"practice\.\w+\.bin", re.IGNORECASE)
_NOT_IN_A_TEST = Text("Practice is off while a test is open.")


class Page(Route):
    """A refusal is a page too, which asks for the class's code."""

    def refuse(self, words: str) -> None:
        with speaking(self.language):
            self.show("code.html", words=words, enter=say("Enter"))

    def show(self, name: str, **blanks: str) -> None:
        page = Template((_WEB / name).read_text(encoding="utf-8"))
        self.finish(
            page.substitute({name: escape(text) for name, text in blanks.items()}, tag=language_tag())
        )


class DoorPage(Page):
    def get(self, code: str = "") -> None:
        typed = "".join((code or self.get_query_argument("code", "")).lower().split())
        if not (typed or self.gave_the_code):
            raise Refusal(403, NO_CODE)
        if not self.gave_the_code or typed not in ("", self.room.code):
            self.take_code(typed)
        with speaking(self.language):
            self.show("door.html", no_script=say("Compinó needs JavaScript."))


class Site(Page, ClassRoute, SiteFiles):
    def admit(self) -> None:
        """A class that arrives at once asks for thousands of files, so these are not counted."""
        if not self.gave_the_code:
            super().admit()

    def set_default_headers(self) -> None:
        """The site says what a browser may keep."""

    def set_extra_headers(self, path: str) -> None:
        """What draws practice questions would also answer a test's."""
        super().set_extra_headers(path)
        if _QUESTION_MAKERS.search(self.absolute_path or ""):
            if any(test.is_being_sat(self.room.seats.pupils_here()) for test in self.room.news.activities):
                raise Refusal(403, _NOT_IN_A_TEST)
            self.set_header("Cache-Control", "no-store")


class Script(ClassRoute):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", _TYPES[SCRIPTS[name].suffix])
        self.set_header("Cache-Control", "no-cache")
        self.finish(SCRIPTS[name].read_bytes())


class Words(ClassRoute):
    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")
        with speaking(self.language):
            self.finish(words())
