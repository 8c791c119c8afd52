"""The truth table of a learner's code, found by running it: a row for each way its questions come out."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from compino.language import say
from compino.learner_code.guard import EndlessLoop
from compino.learner_code.running import run

from .inputs import Dial, conditions
from .program import FILENAME, Program
from .recording import QUICK_STEPS, Recording, record
from .values import shown

MOST_RUNS = 128
MOST_COLUMNS = 8
UNKNOWN = "–"


class Cell(NamedTuple):
    text: str
    skipped: bool


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    result: str


class TruthTable:
    """`rows` gives, for each row, the first positions of the dials that lead to it."""

    def __init__(self, program: Program, dials: Sequence[Dial]) -> None:
        self.columns: dict[str, list[ast.expr]] = {}
        for node in conditions(program.tree):
            text = " ".join((ast.get_source_segment(program.source, node) or "").split())
            self.columns.setdefault(text, []).append(node)
        self.turned = _turned(dials)
        self.rows: dict[Row, dict[str, int]] = {}
        if not program.has_loop and 0 < len(self.columns) <= MOST_COLUMNS:
            self._fill(program, dials)

    def _fill(self, program: Program, dials: Sequence[Dial]) -> None:
        held = {dial.name: dial.value for dial in dials}
        for positions in product(*(range(len(dial.options)) for dial in self.turned)):
            setting = list(zip(self.turned, positions, strict=True))
            recording = record(
                program, held | {dial.name: dial.options[at] for dial, at in setting}, QUICK_STEPS
            )
            if isinstance(recording.error, EndlessLoop):
                self.rows.clear()
                return
            self.rows.setdefault(self.row(recording), {dial.name: at for dial, at in setting})
        self.rows = dict(sorted(self.rows.items()))

    def row(self, recording: Recording) -> Row:
        """The row that a run belongs to."""
        seen = {node: value for moment in recording.moments for node, value in moment.seen.items()}
        cells = []
        for nodes in self.columns.values():
            asked = [seen[node] for node in nodes if node in seen]
            cells.append(Cell(str(asked[0].truth), False) if asked else _had_it_asked(nodes[0], recording))
        result = say("error") if recording.error else shown(recording.value).text
        return Row(tuple(cells), result)


def _had_it_asked(node: ast.expr, recording: Recording) -> Cell:
    """The answer to a question that Python skipped, or never got past."""
    answer = run(
        eval, compile(ast.Expression(node), FILENAME, "eval"), recording.last_scope, steps=QUICK_STEPS
    )
    return Cell(UNKNOWN if answer.error else str(shown(answer.value).truth), True)


def _turned(dials: Sequence[Dial]) -> list[Dial]:
    """As many dials as can be tried in every position at once. The others stay where they are."""
    turned: list[Dial] = []
    for dial in sorted(dials, key=lambda dial: dial.name not in ("a", "b")):
        if len(dial.options) > 1 and prod(len(d.options) for d in [*turned, dial]) <= MOST_RUNS:
            turned.append(dial)
    return turned
