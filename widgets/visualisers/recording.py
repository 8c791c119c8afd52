"""Runs a program once, under the guard, and keeps what happened at each line."""

from __future__ import annotations

import ast
import inspect
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from types import FrameType, FunctionType
from typing import Any

from compino.learner_code.guard import STEPS
from compino.learner_code.running import Output, run
from compino.learner_code.source import is_data, remember

from .instrument import RECORDER, instrumented
from .program import FILENAME, Program
from .values import Shown, shown

MOST_MOMENTS = 500
SECONDS = 1.5
# For code that is run on dozens of cases at each click.
QUICK_STEPS = 5_000


@dataclass(frozen=True)
class Loop:
    """A `for` that is under way: what it walks, and how many passes it has begun."""

    node: ast.For
    walked: Shown
    passes: int = 0


@dataclass(frozen=True)
class Moment:
    """Just after one line ran. `seen` has the value of each part of it, in the order they were worked out."""

    node: ast.stmt
    seen: dict[ast.AST, Shown]
    variables: dict[str, Shown]
    loops: tuple[Loop, ...]
    printed: str


@dataclass
class Recording:
    """One run. `value` is what a function returned, or the last expression of bare code."""

    moments: list[Moment] = field(default_factory=list)
    is_cut: bool = False
    value: Any = None
    printed: str = ""
    error: BaseException | None = None
    problem: str = ""
    error_line: int = 0
    last_scope: dict[str, Any] = field(default_factory=dict)


def record(program: Program, values: Mapping[str, Any], steps: int = STEPS) -> Recording:
    """Run the program on copies of these values and of the notebook's, so that looking changes nothing."""
    names = [node.id for node in program.names] if program.function else program.read_first
    outside = _copied({name: program.scope[name] for name in names if name in program.scope})
    recorder = _Recorder(program)
    remember(program.source, FILENAME)
    scope = {"__name__": "__main__", **outside, RECORDER: recorder}
    code = instrumented(program.tree, program.function is not None)
    if program.function:
        exec(code, scope)
        call = _call(scope[program.function.__code__.co_name], program.function, _copied(values))
        result = run(call, steps=steps, seconds=SECONDS)
        recorder.recording.value = result.value
    else:
        result = run(exec, code, scope | _copied(values), steps=steps, seconds=SECONDS)
    return recorder.finished(result.printed, result.error, result.problem)


def _call(twin: FunctionType, original: FunctionType, values: dict[str, Any]) -> Callable[[], Any]:
    twin.__defaults__, twin.__kwdefaults__ = original.__defaults__, original.__kwdefaults__
    bound = inspect.BoundArguments(inspect.signature(original), values)
    return partial(twin, *bound.args, **bound.kwargs)


def _copied(values: Mapping[str, Any]) -> dict[str, Any]:
    copies, memo = dict(values), dict[int, Any]()
    for name, value in values.items():
        if is_data(value):
            try:
                copies[name] = deepcopy(value, memo)
            except Exception:
                continue  # an open file or a generator: there is only the one
    return copies


class _Recorder:
    """Receives the reports of instrumented code. Each call has its own, since a function may call itself."""

    def __init__(self, program: Program) -> None:
        self.recording = Recording()
        self._program = program
        self._nodes: list[Any] = list(ast.walk(program.tree))
        parameters = [node.arg for node in self._nodes if isinstance(node, ast.arg)]
        self._names = dict.fromkeys([*parameters, *program.read_first, *(n.id for n in program.names)])
        self._seen: defaultdict[FrameType, dict[ast.AST, Shown]] = defaultdict(dict)
        self._loops: defaultdict[FrameType, dict[ast.For, tuple[object, int]]] = defaultdict(dict)

    def seen(self, number: int, value: Any) -> Any:
        if not self.recording.is_cut:
            self._seen[sys._getframe(1)][self._nodes[number]] = shown(value)
        return value

    def did(self, number: int, value: Any = None) -> Any:
        node = self._nodes[number]
        if node is self._program.tree.body[-1]:
            self.recording.value = value if isinstance(node, ast.Expr) else None
        self._keep(node, sys._getframe(1))
        return value

    def enter(self, number: int, walked: Any) -> Any:
        self._loops[sys._getframe(1)][self._nodes[number]] = (walked, 0)
        return walked

    def advance(self, number: int) -> None:
        node, frame = self._nodes[number], sys._getframe(1)
        walked, passes = self._loops[frame][node]
        self._loops[frame][node] = (walked, passes + 1)
        self._keep(node, frame)

    def leave(self, number: int) -> None:
        node, frame = self._nodes[number], sys._getframe(1)
        del self._loops[frame][node]
        self._keep(node, frame)

    def _keep(self, node: ast.stmt, frame: FrameType) -> None:
        moments = self.recording.moments
        self.recording.is_cut = len(moments) >= MOST_MOMENTS
        if self.recording.is_cut:
            return
        own = set(frame.f_code.co_varnames)
        scope = {name: value for name, value in frame.f_globals.items() if name not in own}
        self.recording.last_scope = scope = scope | dict(frame.f_locals)
        variables = {
            name: shown(scope[name]) for name in self._names if name in scope and is_data(scope[name])
        }
        # A loop left by `break` is still on the list, but this line is outside it.
        loops = [Loop(loop, shown(w), n) for loop, (w, n) in self._loops[frame].items() if _holds(loop, node)]
        printed = sys.stdout.take() if isinstance(sys.stdout, Output) else ""
        moments.append(Moment(node, self._seen.pop(frame, {}), variables, tuple(loops), printed))

    def finished(self, printed: str, error: BaseException | None, problem: str) -> Recording:
        frames = traceback.walk_tb(error.__traceback__ if error else None)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        printed = "".join(moment.printed for moment in self.recording.moments) + printed
        line = lines[-1] if lines else 0
        return replace(self.recording, printed=printed, error=error, problem=problem, error_line=line)


def _holds(loop: ast.For, node: ast.stmt) -> bool:
    return loop.lineno <= node.lineno <= (loop.end_lineno or 0)
