"""The course on paper."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

from compino.files.decks import load_deck
from compino.language import Text, say
from compino.printing.kit import make_pdfs

from . import ui
from .section import File, Section, as_file, lesson_choices

_ABOUT = Text("Makes A4 PDFs: cards to cut out, the rules, paper activities, answer keys and your guide.")
Papers = dict[str, File]


class Printing(Section):
    name = "print"

    def enter(self) -> None:
        self.deck: Path | None = None
        self.made: Papers = {}

    def draw(self) -> object:
        deck = self.deck.name if self.deck else say("The 52 tiles (a reconstruction)")
        about = ui.soft(say("For cards of your own: a file with one tile a line, like 6-2 or 3-AND(2,6)."))
        chooser = ui.upload(say("Upload…"), ui.SHEETS, self._take_deck)
        asking = ui.form(
            ui.soft(_ABOUT),
            ui.menu("number", say("Lesson"), [(0, say("All the lessons")), *lesson_choices()], 0),
            ui.folding(say("Deck (optional)"), about, ui.row(chooser, deck)),
            ui.submit(say("Make the PDFs"), self._make),
        )
        papers = [ui.button(title, self._open, title, look="file") for title in self.made]
        return ui.screen(self.title(), ui.card("", asking), papers and ui.card(say("Ready"), papers))

    def _open(self, title: str) -> None:
        self.show(self.made[title])

    def _take_deck(self, path: Path) -> None:
        self.tell(say("Tiles: {n}", n=len(load_deck(path))))
        self.deck = self.office.keep_upload(path)

    def _make(self, number: str) -> None:
        self.made = {}
        self.run(say("Making the PDFs…"), _papers, self.deck, int(number) or None, then=self.made.update)


def _papers(deck: Path | None, number: int | None, on_progress: Callable[[int, int], None]) -> Papers:
    with tempfile.TemporaryDirectory() as scratch:
        made = make_pdfs(scratch, deck=deck, number=number, on_progress=on_progress)
        return {title: as_file(path) for title, path in made.items()}
