"""The lines that a call of a learner's function runs, with their values."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from io import StringIO
from types import FrameType

from compino.engine.explanation import reductions, written

from .answer_table import AnswerTable
from .definitions import Definition, definition_of
from .guard import guard

MOST_LINES = 6


def call_of(name: str, function: object, arguments: Iterable[object]) -> str:
    """A call of her function. One with no name of its own goes by the `name` of the rule."""
    own = getattr(function, "__name__", "")
    name = own if own.isidentifier() and name in ("fits", "points", "after") else re.sub(r"\W+", "_", name)
    return f"{name}({', '.join(map(repr, arguments))})"


def traced(name: str, function: Callable[..., object], *arguments: object) -> list[str]:
    """A call, then each `if` and `return` that it reaches, with values for the names."""
    if isinstance(function, AnswerTable):
        return function.lines(*arguments)
    code = getattr(function, "__code__", None)
    node = code and definition_of(code)
    lines = _lines_run(function, node, arguments) if node else []
    return [call_of(name, function, arguments), *(line for line in lines if line not in ("True", "False"))]


def _lines_run(function: Callable[..., object], node: Definition, arguments: Sequence[object]) -> list[str]:
    if isinstance(node, ast.Lambda):
        return _worked_out(node.body, dict(zip((a.arg for a in node.args.args), arguments, strict=False)))
    waiting = {n.lineno: n for n in ast.walk(node) if isinstance(n, ast.If | ast.Return)}
    reached: list[tuple[ast.If | ast.Return, dict[str, object]]] = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        is_new = not reached or reached[-1][0].lineno != frame.f_lineno  # a long line is entered twice
        if event == "line" and frame.f_code is function.__code__ and frame.f_lineno in waiting and is_new:
            reached.append((waiting[frame.f_lineno], dict(frame.f_locals)))

    with redirect_stdout(StringIO()), guard(watch=watch):
        function(*arguments)
    lines: list[str] = []
    for statement, values in reached[-MOST_LINES:]:
        if isinstance(statement, ast.If):
            lines.append(f"if {written(statement.test, _numbers(values))}")
        elif statement.value:
            lines += _worked_out(statement.value, values)
    return lines


def _worked_out(expression: ast.expr, values: Mapping[str, object]) -> list[str]:
    """An expression with its values; and, if it is only sums and comparisons, each step of its and/or."""
    numbers = _numbers(values)
    names = {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}
    try:
        if names <= numbers.keys():
            return list(reductions(ast.unparse(expression), numbers)[:-1])
    except (ArithmeticError, LookupError, TypeError, ValueError):
        pass  # in a part that Python itself would have skipped
    return [written(expression, numbers)]


def _numbers(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if isinstance(value, int)}
