"""Looking at a learner's values again, without running any function of hers or changing anything."""

from __future__ import annotations

import ast
import sys
import traceback
from collections.abc import Mapping
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from compino.engine.tiles import Tile

from .source import compiled

UNKNOWN: Any = object()
HINT = "<frozen hint>"  # a file's name that is no learner's
_MEASURES = (len, sum, min, max, abs, round, sorted)
HARMLESS_FUNCTIONS = (*_MEASURES, range, int, float, str, bool, list, tuple, set, Tile)
HARMLESS_METHODS = ("legal_moves", "view", "count", "index")
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_ROUTINES = (FunctionType, MethodType, BuiltinFunctionType)
_SCALARS = (type(None), type(...), bool, int, float, str, range, slice, *_ROUTINES)
_LONGEST_LIST = 10_000


def is_plain(value: object, depth: int = 3) -> bool:
    """Whether looking at this value runs only Python's code or ours, and uses nothing up."""
    if (
        type(value) in (list, tuple, set, frozenset, dict)
        or _is_ours(value)
        and isinstance(value, list | tuple)
    ):
        return depth > 0 and _holds_plain_items(value, depth - 1)
    return _is_ours(value) or type(value) in _SCALARS or isinstance(value, type | ModuleType)


def _holds_plain_items(holder: Any, depth: int) -> bool:
    items = [*holder, *holder.values()] if isinstance(holder, dict) else holder
    return len(holder) <= _LONGEST_LIST and all(is_plain(item, depth) for item in items)


def _is_ours(value: object) -> bool:
    return type(value).__module__.startswith("compino.")


def is_harmless_function(function: object) -> bool:
    my_tiles = getattr(sys.modules.get("compino.course.session"), "my_tiles", len)
    return any(function is known for known in (*HARMLESS_FUNCTIONS, my_tiles))


def evaluate(expression: ast.AST, names: Mapping[str, Any]) -> Any:
    """What an expression comes to. UNKNOWN if it fails, or if working it out could do harm."""
    if isinstance(expression, ast.Name):
        return names.get(expression.id, UNKNOWN)
    if isinstance(expression, ast.Slice):
        ends = [end and evaluate(end, names) for end in (expression.lower, expression.upper, expression.step)]
        return slice(*ends) if all(map(is_plain, ends)) else UNKNOWN
    if isinstance(expression, ast.GeneratorExp):
        expression = ast.ListComp(expression.elt, expression.generators)
    if not isinstance(expression, ast.expr) or not _is_harmless(expression, names):
        return UNKNOWN
    try:
        return eval(compiled(ast.unparse(expression), HINT, "eval"), dict(names))
    except Exception:
        return UNKNOWN


def failing_lap(loop: Comprehension, names: Mapping[str, Any], error: BaseException) -> dict[str, Any]:
    """A comprehension's variables when it raised this error.

    From Python 3.12 it has no frame to keep them in. A generator still has, so it is run again as one.
    """
    item = ast.Tuple([loop.key, loop.value], ast.Load()) if isinstance(loop, ast.DictComp) else loop.elt
    try:
        if _is_harmless(loop, names):
            generator = ast.unparse(ast.GeneratorExp(item, loop.generators))
            list(eval(compiled(generator, HINT, "eval"), dict(names)))
    except Exception as again:
        for frame, _ in traceback.walk_tb(again.__traceback__):
            if frame.f_code.co_name == "<genexpr>" and is_alike(again, error):
                return dict(frame.f_locals)
    return {}


def is_alike(again: BaseException | None, error: BaseException) -> bool:
    return type(again) is type(error) and str(again) == str(error)


def _is_harmless(expression: ast.AST, names: Mapping[str, Any]) -> bool:
    return all(_is_harmless_step(node, names) for node in ast.walk(expression))


def _is_harmless_step(node: ast.AST, names: Mapping[str, Any]) -> bool:
    match node:
        case ast.Name(id=name):
            return is_plain(names.get(name))
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            return is_harmless_function(names.get(name))
        case ast.Call(func=ast.Attribute(value=owner, attr=method), keywords=[]):
            return method in HARMLESS_METHODS and not isinstance(evaluate(owner, names), type | ModuleType)
    # A power in a branch that never ran could take for ever.
    return not isinstance(node, ast.Call | ast.NamedExpr | ast.Pow | ast.LShift)
