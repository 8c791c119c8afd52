"""The condition explorer: a condition worked out step by step, and its truth table."""

from __future__ import annotations

import ast
from typing import Any

from compino import Tile
from compino.engine.faces import Special
from compino.language import Text, say

from ..base import State
from .inputs import FACES, Dial, dials
from .program import Program
from .recording import Recording, record
from .reduction import counts_as, reduce
from .truth_table import TruthTable
from .values import END_NAMES, Gallery, call_text, code_html, shown
from .visualiser import SHARED, Visualiser

MOST_LINES = 12
FACE_NAMES = ("a", "b", "c", "d", "x", "y", "face", *END_NAMES)


class ConditionExplorer(Visualiser):
    """Works out a condition step by step: `ConditionExplorer("a == 1 or a == 6", a=3)`, or a function."""

    files = (*SHARED, "visualisers/explorer.js", "visualisers/explorer.css")
    title = Text("Condition explorer")

    def __init__(self, condition: object, /, *args: object, **values: object) -> None:
        with self._reading_code():
            self._program = Program(condition)
            self._given = self._program.bind(args, values)
            self._dials = {dial.name: dial for dial in dials(self._program, self._given)}
            self._table = TruthTable(self._program, list(self._dials.values()))
        super().__init__()

    def do_turn(self, name: str, by: int) -> None:
        self._dials[name].turn(by)
        if self._dials[name] not in self._table.turned:
            self._table = TruthTable(self._program, list(self._dials.values()))

    def do_try_row(self, row: int) -> None:
        for name, position in list(self._table.rows.values())[row].items():
            self._dials[name].position = position

    @property
    def _values(self) -> dict[str, Any]:
        return self._given | {name: dial.value for name, dial in self._dials.items()}

    def scene(self, gallery: Gallery) -> State:
        recording = record(self._program, self._values)
        needs_listing = len(self._program.tree.body) > 1 or self._program.function
        return {
            "lines": self._program.lines if needs_listing else [],
            "dials": [_dial(dial, gallery) for dial in self._dials.values()],
            "tile": _tile(self._values, gallery),
            "setting": call_text(self._dials, self._values),
            "steps": self._steps(recording),
            "outcome": outcome(recording),
            "table": self._truth_table(recording, gallery) if self._table.rows else None,
            "words": {
                "values": say("Change the values"),
                "steps": say("How Python works it out"),
                "next": say("Next step"),
                "all": say("Show all"),
                "again": say("From the start"),
            },
        }

    def _steps(self, recording: Recording) -> list[State]:
        reduced = [(moment.node, reduce(self._program.source, moment)) for moment in recording.moments]
        reduced = [(node, steps) for node, steps in reduced if steps]
        found = [
            {**step, "line": node.lineno, "first": number == 0}
            for node, steps in reduced[:MOST_LINES]
            for number, step in enumerate(steps)
        ]
        if len(reduced) > MOST_LINES:
            why = say("And so on. `LoopTracer` shows every pass.")
            found.append({"parts": [["…", ""]], "why": why, "line": 0, "first": True})
        if recording.error_line:
            line = self._program.lines[recording.error_line - 1].strip()
            found.append({"parts": [[line, ""]], "why": "", "line": recording.error_line, "first": True})
        return found

    def _truth_table(self, recording: Recording, gallery: Gallery) -> State:
        table, now = self._table, self._table.row(recording)
        turned = [dial.name for dial in table.turned]
        held = [name for name in self._dials if name not in turned]
        rows = []
        for row, positions in table.rows.items():
            example = {name: self._dials[name].options[at] for name, at in positions.items()}
            example = self._values if row == now else example
            text = call_text(turned, example)
            tile = _tile(example, gallery) if len(turned) == 1 or set(turned) == {"a", "b"} else None
            rows.append(
                {"cells": row.cells, "result": row.result, "now": row == now, "text": text, "tile": tile}
            )
        return {
            "title": say("Truth table"),
            "held": say("with `{values}`", values=call_text(held, self._values)) if held else "",
            "columns": list(table.columns),
            "result": say("Result"),
            "example": say("Try it") if turned else "",
            "rows": rows,
            "key": say("Struck out: Python did not need to look."),
        }

    def picture(self) -> str:
        return code_html(self._program.source)


def outcome(recording: Recording) -> State:
    """How a run ended: its value, and a sentence if that needs one."""
    if recording.error:
        return {"problem": recording.problem}
    value, remark = shown(recording.value), ""
    if recording.value is None and not any(isinstance(m.node, ast.Return) for m in recording.moments):
        remark = say("Nothing came back: the code ended with no `return`.")
        if recording.printed:
            remark += say(" `print` only shows a value.")
    elif not value.is_bool and isinstance(recording.value, int):
        last = [node for moment in recording.moments[-1:] for node in moment.seen]
        remark = counts_as(value) if last and isinstance(last[-1], ast.BoolOp) else ""
    truth = recording.value if value.is_bool else None
    return {"label": say("Result"), "text": value.text, "truth": truth, "remark": remark}


def _dial(dial: Dial, gallery: Gallery) -> State:
    is_face = isinstance(dial.value, Special) or (dial.name in FACE_NAMES and _is_pips(dial.value))
    return {
        **dial_words(dial.name),
        "value": gallery.value(shown(dial.value)),
        "face": gallery.face(dial.value) if is_face else None,
        "kind": "switch" if isinstance(dial.value, bool) else "dial" if len(dial.options) > 1 else "fixed",
    }


def dial_words(name: str) -> State:
    """A dial's name, and what its two buttons are called."""
    return {
        "name": name,
        "down": say("Previous value of {name}", name=name),
        "up": say("Next value of {name}", name=name),
    }


def _is_pips(value: object) -> bool:
    return type(value) is int and value in FACES


def _tile(values: dict[str, Any], gallery: Gallery) -> str | None:
    """The picture of the tile a-b, if the values have one."""
    faces = [values.get("a"), values.get("b")]
    return gallery.tile(Tile(*faces)) if all(map(_is_pips, faces)) else None
