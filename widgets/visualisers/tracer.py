"""The loop tracer: a learner's code one line at a time, forwards and back."""

from __future__ import annotations

import ast
import json
from collections import Counter

from compino.drawing import tiles_html
from compino.language import Text, listed, say

from ..base import State
from .program import NotReady, Program
from .recording import MOST_MOMENTS, Loop, Moment, record
from .reduction import expression_of, reduce_briefly
from .values import Gallery, Shown, code_html, shown, with_tiles
from .visualiser import SHARED, Visualiser

PLAIN_LINES = {
    ast.FunctionDef: Text("The function starts."),
    ast.Return: Text("`return` hands back the answer and ends the function."),
    ast.Break: Text("`break` leaves the loop."),
    ast.Continue: Text("`continue` jumps to the next pass."),
    ast.Pass: Text("`pass` does nothing."),
}


class LoopTracer(Visualiser):
    """Steps through a function, `LoopTracer(hand_points, hand)`, or through code in quotes."""

    files = (*SHARED, "visualisers/tracer.js", "visualisers/tracer.css")
    title = Text("Step by step")

    def __init__(self, code: object, /, *args: object, **values: object) -> None:
        with self._reading_code():
            self._program = program = Program(code)
            given = {name: with_tiles(value) for name, value in program.bind(args, values).items()}
            if program.signature and not set(program.inputs) <= set(given):
                raise NotReady(program.needs())
            self._given = {name: shown(value) for name, value in given.items()}
            self._recording = record(program, given)
        super().__init__()

    def scene(self, gallery: Gallery) -> State:
        # Most values stay the same from step to step, so steps hold only their numbers.
        values: dict[str, int] = {}

        def numbered(value: Shown) -> int:
            return values.setdefault(json.dumps(gallery.value(value)), len(values))

        steps = self._steps()
        for step in steps:
            step["boxes"] = [[name, numbered(value), pins] for name, (value, pins) in step["boxes"].items()]
        return {
            "lines": self._program.lines,
            "steps": steps,
            "values": [json.loads(value) for value in values],
            "words": {
                "first": say("From the start"),
                "back": say("Back"),
                "next": say("Next"),
                "play": Text("Play", context="animate")(),
                "pause": say("Pause"),
                "slider": say("Step"),
                "count": say("Step {n} of {all}"),
                "line": say("Line"),
                "variables": say("Variables"),
                "printed": Text("Printed", context="a heading over the output")(),
                "before": say("before"),
            },
        }

    def _steps(self) -> list[State]:
        steps: list[State] = []
        if not self._program.function:
            ready = say("Ready to start.")
            steps.append({"line": 0, "why": ready, "boxes": {n: (v, []) for n, v in self._given.items()}})
        passes: Counter[ast.stmt] = Counter()
        before = self._given
        for moment in self._recording.moments:
            steps.append(
                {
                    "line": moment.node.lineno,
                    "why": _what_happened(moment, before, passes),
                    "reduction": reduce_briefly(self._program.source, moment),
                    "boxes": _boxes(self._program, moment),
                    "printed": moment.printed,
                }
            )
            before = moment.variables
        return [*steps, self._last_step(steps[-1]["boxes"] if steps else {})]

    def _last_step(self, boxes: State) -> State:
        recording = self._recording
        step: State = {
            "line": recording.error_line,
            "boxes": boxes,
            "mood": "bad" if recording.error else "good",
        }
        if recording.error:
            why = recording.problem
        elif recording.value is not None or any(isinstance(m.node, ast.Return) for m in recording.moments):
            why = say("Finished! The result is `{value}`.", value=shown(recording.value).text)
        elif self._program.function:
            why = say("Finished with no `return`, so the result is `None`.")
            step["mood"] = "info"
        else:
            why = say("Finished!")
        if recording.is_cut:
            why += say(" Only the first {n} steps are shown.", n=MOST_MOMENTS)
        return {**step, "why": why}

    def picture(self) -> str:
        items = [item for value in self._given.values() for item in value.items or (value,)]
        tiles = [tile for item in items for tile in item.tiles]
        return code_html(self._program.source) + (tiles_html(tiles) if tiles else "")


def _what_happened(moment: Moment, before: dict[str, Shown], passes: Counter[ast.stmt]) -> str:
    node = moment.node
    test = expression_of(node)
    is_true = test in moment.seen and moment.seen[test].truth
    if isinstance(node, ast.For):
        return _about_for(node, moment)
    if isinstance(node, ast.While):
        return _about_while(node, is_true, passes)
    if isinstance(node, ast.If):
        if is_true:
            return say("The answer is yes, so the lines inside run.")
        return say("The answer is no, so the lines inside are skipped.")
    if moment.printed:
        return say("`print` writes on the screen.")
    targets = getattr(node, "targets", None) or [getattr(node, "target", ast.Pass())]
    return str(PLAIN_LINES.get(type(node), "")) or _now_holding(targets, moment) or _changes(moment, before)


def _changes(moment: Moment, before: dict[str, Shown]) -> str:
    changed = [f"`{name}`" for name, value in moment.variables.items() if before.get(name, value) != value]
    if changed:
        return say("This line changes {names}.", names=listed(changed))
    return say("The line runs.")


def _about_for(node: ast.For, moment: Moment) -> str:
    for loop in moment.loops:
        if loop.node is node:
            return say("Pass {n}. ", n=loop.passes) + _now_holding([node.target], moment)
    return say("Nothing is left in `{walked}`, so this loop ends.", walked=ast.unparse(node.iter))


def _about_while(node: ast.While, is_true: bool, passes: Counter[ast.stmt]) -> str:
    for inner in ast.walk(node):
        if inner is not node and isinstance(inner, ast.While):
            passes[inner] = 0
    passes[node] = passes[node] + 1 if is_true else 0
    if is_true:
        return say("The answer is yes, so pass {n} begins.", n=passes[node])
    return say("The answer is no, so this loop ends.")


def _now_holding(targets: list[ast.expr], moment: Moment) -> str:
    names = [node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
    stored = [name.id for name in names if isinstance(name.ctx, ast.Store) and name.id in moment.variables]
    return " ".join(
        say("Now `{name}` is `{value}`.", name=name, value=moment.variables[name].text) for name in stored
    )


def _boxes(program: Program, moment: Moment) -> dict[str, tuple[Shown, list[tuple[int, str]]]]:
    """Each variable, and whatever else a loop is walking, with pins on the items that are in use."""
    boxes: dict[str, tuple[Shown, list[tuple[int, str]]]] = {n: (v, []) for n, v in moment.variables.items()}
    for loop in moment.loops:
        name, target = _walked(loop, moment)
        if name in boxes or loop.walked.items is not None:
            boxes.setdefault(name, (loop.walked, []))[1].append((loop.passes - 1, target))
    for name, index in _indexed(program, moment):
        if (place := moment.variables[index].text).isdecimal():
            boxes[name][1].append((int(place), f"{name}[{index}]"))
    return boxes


def _walked(loop: Loop, moment: Moment) -> tuple[str, str]:
    """The name of what a loop walks, and of its item."""
    match loop.node:
        case ast.For(
            iter=ast.Call(func=ast.Name(id="enumerate"), args=[ast.Name(id=name), *_]),
            target=ast.Tuple(elts=[_, item]),
        ) if name in moment.variables:
            return name, ast.unparse(item)
    return ast.unparse(loop.node.iter), ast.unparse(loop.node.target).strip("()")


def _indexed(program: Program, moment: Moment) -> list[tuple[str, str]]:
    """Each `hand[i]` in the code, as ("hand", "i"), unless the loop that counts i is over."""
    nodes = list(ast.walk(program.tree))
    counters = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.For)}
    counters -= {ast.unparse(loop.node.target) for loop in moment.loops}
    found = []
    for node in nodes:
        match node:
            case ast.Subscript(value=ast.Name(id=name), slice=ast.Name(id=index)) if index not in counters:
                found.append((name, index))
    return [pair for pair in dict.fromkeys(found) if set(pair) <= set(moment.variables)]
