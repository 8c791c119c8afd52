"""One step of a line, such as a sum, a call or a look into a list: what it works on, and taking it again."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from copy import copy

from .harmless import HINT, is_harmless_function, is_plain
from .source import compiled

_LOOKS_INSIDE = ("len", "range", "sum", "min", "max", "list", "sorted")
# A word in the name of one of Python's instructions, and the steps that it may be taking.
_STEPS_OF: dict[str, tuple[type[ast.AST], ...]] = {
    "CALL": (ast.Call,),
    "ATTR": (ast.Attribute,),
    "METHOD": (ast.Attribute,),
    "SUBSCR": (ast.Subscript,),
    "BINARY": (ast.BinOp, ast.AugAssign, ast.Subscript),
    "INPLACE": (ast.AugAssign,),
    "UNARY": (ast.UnaryOp,),
    "COMPARE": (ast.Compare,),
    "CONTAINS": (ast.Compare,),
    "ITER": (ast.For, ast.comprehension),
    "UNPACK": (ast.For, ast.comprehension, ast.Assign),
}


def steps_of(instruction: str) -> tuple[type[ast.AST], ...]:
    return next((kinds for word, kinds in _STEPS_OF.items() if word in instruction), ())


def operation(node: ast.AST | None) -> tuple[ast.expr, ast.AST, ast.expr] | None:
    """The two sides of a sum or a comparison, with the sign between them."""
    match node:
        case (
            ast.BinOp(left=left, op=op, right=right)
            | ast.AugAssign(target=left, op=op, value=right)
            | ast.Compare(left=left, ops=[op, *_], comparators=[right, *_])
        ):
            return left, op, right
    return None


def operands(node: ast.AST | None) -> list[ast.expr]:
    """The parts whose values a step works on."""
    match node:
        case ast.Call(func=ast.Name(id=name) as function, args=given, keywords=[]) if name in _LOOKS_INSIDE:
            return [function, *given]
        case ast.Call(func=part) | ast.Attribute(value=part) | ast.UnaryOp(operand=part):
            return [part]
        case (
            ast.For(iter=part) | ast.comprehension(iter=part) | ast.Assign(targets=[ast.Tuple()], value=part)
        ):
            return [part]
        case ast.Subscript(value=owner, slice=index):
            return [owner, index]
    sides = operation(node)
    return [sides[0], sides[2]] if sides else []


def can_retake(step: ast.AST, values: Sequence[object]) -> bool:
    """Whether the step can be taken on these values with no harm done."""
    if isinstance(step, ast.Call) and callable(values[0]):
        is_whole = len(values) == 1 + len(step.args) + len(step.keywords)
        return is_whole and is_harmless_function(values[0]) and all(map(is_plain, values))
    sets_a_part = isinstance(step, ast.Attribute) and not isinstance(step.ctx, ast.Load)
    return not sets_a_part and all(map(is_plain, values))


def retake(step: ast.AST, values: Sequence[object]) -> Exception | None:
    """The error that the step gives on copies of these values, if any."""
    copies = [copy(value) if isinstance(value, list | dict | set) else value for value in values]
    try:
        exec(compiled(_as_code(step), HINT), {"values": copies})
    except Exception as error:
        return error
    return None


def _as_code(step: ast.AST) -> str:
    first, second = ast.Name("values[0]"), ast.Name("values[1]")
    match step:
        case ast.Call():
            return "values[0](*values[1:])"
        case ast.Attribute(attr=name):
            return f"values[0].{name}"
        case ast.Subscript(ctx=ast.Store()) if isinstance(getattr(step, "parent", None), ast.Assign):
            return "values[0][values[1]] = None"
        case ast.For(target=names) | ast.comprehension(target=names):
            return f"for {ast.unparse(names)} in values[0]: pass"
        case ast.Assign(targets=[names]):
            return f"{ast.unparse(names)} = values[0]"
        case ast.UnaryOp(op=sign):
            return ast.unparse(ast.UnaryOp(sign, first))
        case ast.BinOp(op=sign):
            return ast.unparse(ast.BinOp(first, sign, second))
        case ast.AugAssign(op=sign):
            return ast.unparse(ast.AugAssign(first, sign, second))
        case ast.Compare(ops=[comparison, *_]):
            return ast.unparse(ast.Compare(first, [comparison], [second]))
    return "values[0][values[1]]"
