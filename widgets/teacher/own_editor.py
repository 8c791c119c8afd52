"""Writing an exercise with no Python, and trying it as a pupil would."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from compino.course.own_data import LONGEST, LONGEST_CHOICE, MOST_CHOICES, SUFFIX, OwnExercise
from compino.errors import CompinoError
from compino.exercises.tapped import Tapped
from compino.exercises.vetting import try_code
from compino.files.writing import free_name
from compino.language import say

from . import ui
from .own_exercises import KINDS
from .section import Section

_LETTERS = "ABCDEF"[:MOST_CHOICES]


class OwnEditor(Section):
    name = "own-editor"
    tab = "own-exercises"
    trying: OwnExercise | None = None
    verdict: ui.Node | None = None

    def enter(self, what: str) -> None:
        """With a kind of exercise, or the name of one of her files."""
        self.path = None if what in KINDS else self.office.exercises / Path(unquote(what)).name
        self.fields: dict[str, Any] = OwnExercise.load(self.path).fields if self.path else {}
        self.has_choices = what == "choices" or "choices" in self.fields
        self.fits: set[str] = set(self.fields.get("fits", ()))
        self.both_ways = all(tile[::-1] in self.fits for tile in self.fits)

    def draw(self) -> object:
        words = self._box("title", say("Title")), self._box("statement", say("What the pupil reads"), rows=3)
        tools = ui.row(
            ui.submit(say("Try it as a pupil"), self._try, look=""),
            ui.submit(say("Save"), self._save),
            self.link(say("Cancel"), "own-exercises"),
        )
        editor = ui.form(ui.card("", words, self._choices() if self.has_choices else self._grid()), tools)
        return ui.screen(self.title(), editor, self.trying and self._trial(self.trying))

    def _box(self, name: str, label: str, rows: int = 1) -> ui.Node:
        return ui.text_box(name, label, self.fields.get(name, ""), rows=rows, maxlength=LONGEST[name])

    def _grid(self) -> Iterator[ui.Node]:
        turning = ui.small(say("A tile may be turned"), self._turn, aria_pressed=self.both_ways)
        yield ui.row(ui.el("b", say("Tap the tiles that should fit ({n} so far)", n=len(self.fits))), turning)
        tiles = [f"{a}-{b}" for a, b in product(range(7), repeat=2)]
        buttons = (
            ui.button(ui.tile(tile), self._tap, tile, aria_pressed=tile in self.fits) for tile in tiles
        )
        yield ui.el("div.c-tile-grid", buttons, data_arrows=7)
        yield self._box("hint", say("A hint (optional)"))

    def _choices(self) -> Iterator[ui.Node]:
        yield self._box("code", say("Code to show with it (optional)"), rows=3)
        written = dict(zip(_LETTERS, self.fields.get("choices", ()), strict=False))
        boxes = (
            ui.text_box(f"choice_{each}", each, written.get(each, ""), maxlength=LONGEST_CHOICE)
            for each in _LETTERS
        )
        yield ui.el("div.c-ticks", boxes)
        right = _LETTERS[self.fields["right"]] if "right" in self.fields else ""
        yield ui.menu("right", say("The right choice"), [(each, each) for each in ("", *_LETTERS)], right)

    def _trial(self, own: OwnExercise) -> ui.Node:
        exercise = own.exercise()
        if isinstance(exercise, Tapped):
            cells = {exercise.cell_with(letter): each for letter, each in exercise.item.lettered.items()}
            choices = (ui.button(ui.prose(each), self._pick, own, cell) for cell, each in cells.items())
            answer = ui.stack(ui.code(exercise.item.source), choices)
        else:
            box = ui.text_box("text", say("Your answer"), str(exercise.stub), rows=4, spellcheck="false")
            example = ui.soft(ui.prose(say("For example: `return a == 6 or b == 6`")))
            answer = ui.form(ui.el("div.c-python", box), example, ui.submit(say("Run"), self._run, own))
        return ui.card(
            exercise.title, ui.lines(ui.prose(exercise.statement)), answer, self.verdict, key="trial"
        )

    def _turn(self) -> None:
        self.both_ways = not self.both_ways
        self.fits |= {tile[::-1] for tile in self.fits if self.both_ways}
        self.trying = None

    def _tap(self, tile: str) -> None:
        ways = {tile, tile[::-1]} if self.both_ways else {tile}
        self.fits = self.fits - ways if tile in self.fits else self.fits | ways
        self.trying = None

    def _typed(self, typed: dict[str, str]) -> OwnExercise:
        words = {name: typed.get(name, "").rstrip() for name in LONGEST}
        if not self.has_choices:
            return OwnExercise.read(words | {"fits": sorted(self.fits)})
        choices = {each: text for each in _LETTERS if (text := typed[f"choice_{each}"].strip())}
        if not choices:
            raise CompinoError(say("Write 2 to {most} different choices.", most=MOST_CHOICES))
        right = list(choices).index(typed["right"]) if typed["right"] in choices else -1
        return OwnExercise.read(words | {"choices": list(choices.values()), "right": right})

    def _try(self, **typed: str) -> None:
        self.trying, self.verdict = self._typed(typed), None

    def _pick(self, own: OwnExercise, cell: str) -> None:
        self.verdict = _verdict(own, cell.partition("\nask(")[0])

    def _run(self, own: OwnExercise, text: str) -> None:
        self.run(say("Running…"), _verdict, own, text, then=partial(setattr, self, "verdict"))

    def _save(self, **typed: str) -> None:
        exercise = self._typed(typed)
        exercise.save(self.path or free_name(self.office.exercises / f"{exercise.id}{SUFFIX}"))
        self.go("own-exercises")
        self.tell(say("Saved. Give it to a class here, or tick it when you make a test."))


def _verdict(own: OwnExercise, answer: str) -> ui.Node:
    """The checker's own words and pictures."""
    try:
        result = try_code(own.exercise(), answer)
    except CompinoError as problem:
        return ui.note("bad", ui.prose(problem))
    pictures = re.findall(r'<img[^>]* src="(data:image/svg[^"]*)"', result.html)
    return ui.note(
        "good" if result.passed else "bad",
        ui.el("b", result.card.badge),
        (ui.lines(ui.prose(part.text)) for part in result.card.parts if part.text),
        (ui.el("img.c-case", src=source, alt="") for source in pictures),
    )
