"""The line at which a learner's code failed, worked through again on the real values.

Python's wording changes with its version, and says little of the cause. So each harmless step of the line is
tried again, in order, until one fails in the same way. None of the learner's own code is run.
"""

from __future__ import annotations

import ast
import inspect
import linecache
import operator
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from copy import copy
from itertools import product
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from compino.engine.moves import Move
from compino.engine.round import Round
from compino.engine.tiles import Tile

from .guard import is_learners_frame
from .source import names_given, never_returns, statements
from .surroundings import surroundings
from .vocabulary import as_code

UNKNOWN: Any = object()
_MEASURES = (len, sum, min, max, abs, round, sorted)
HARMLESS_FUNCTIONS = (*_MEASURES, range, int, float, str, bool, list, tuple, set, Tile)
_LOOKS_INSIDE = ("len", "range", "sum", "min", "max", "list", "sorted")
HARMLESS_METHODS = ("legal_moves", "view", "count", "index")
_ROUTINES = (FunctionType, MethodType, BuiltinFunctionType)
_SCALARS = (type(None), type(...), bool, int, float, str, range, slice, *_ROUTINES)
_COPIED = (list, tuple, str, int, Tile, Move, Round)
_LONGEST_LIST = 10_000
_MOST_LAPS = 500
# One of each kind of value, to stand in for what a function gave back.
_SAMPLES = (None, 1, 0.5, True, "a", [1], (1,), Tile(1, 2), Move("1-2"))
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitXor: operator.xor,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_SIGNS: dict[type, Callable[[Any], Any]] = {
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_LAP_FRAMES = ("comp>", "<genexpr>")
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def is_plain(value: object, depth: int = 3) -> bool:
    """Whether looking at this value runs only Python's code or ours, and uses nothing up."""
    if isinstance(value, list | tuple | set | frozenset | dict) and not _is_learners(value):
        items = [*value, *value.values()] if isinstance(value, dict) else value
        return depth > 0 and len(value) <= _LONGEST_LIST and all(is_plain(item, depth - 1) for item in items)
    ours = type(value).__module__.startswith("compino.")
    return ours or type(value) in _SCALARS or isinstance(value, type | ModuleType)


def _is_learners(value: object) -> bool:
    return type(value).__module__.partition(".")[0] not in ("builtins", "compino")


def learners_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """The learner's calls that the error passed through, outermost first, each with its line."""
    frames = traceback.walk_tb(error.__traceback__)
    return [(frame, line) for frame, line in frames if line and is_learners_frame(frame)]


class Crash:
    """An error with the innermost line of the learner's. Without the source, `nodes` is empty."""

    def __init__(self, error: BaseException, frame: FrameType, line: int) -> None:
        self.error, self.frame, self.line = error, frame, line
        self.names = frame.f_builtins | frame.f_globals | dict(frame.f_locals)
        self.source = "".join(linecache.getlines(frame.f_code.co_filename))
        self.cell = ast.Module(statements(self.source), [])
        self.around = [
            node for node in ast.walk(self.cell) if isinstance(node, ast.stmt) and self._spans(node)
        ]
        here = [node for node in self.around if node.lineno == self.around[-1].lineno]
        self.nodes = [node for statement in here for node in _own_nodes(statement)]
        self.culprit: ast.AST | None = None
        self._values: dict[ast.AST, Any] = {}
        self._unsure: set[type] = set()
        self._laps_left = _MOST_LAPS
        self.stood_in: list[ast.expr] = []  # the parts of which only the kind is known
        for statement in here:
            self._replay(statement)
        if self.culprit is None and isinstance(error, TypeError):
            self._try_samples()

    @property
    def function(self) -> ast.FunctionDef | None:
        """The function that the line is in."""
        return next((node for node in reversed(self.around) if isinstance(node, ast.FunctionDef)), None)

    @property
    def statement(self) -> str:
        """The line's code, evenly spaced, without the block under it."""
        here = (node for node in self.nodes if isinstance(node, ast.stmt))
        return "\n".join(ast.unparse(node).partition("\n")[0] for node in here)

    @property
    def code_so_far(self) -> str:
        """The cells above, those that IPython has run, and those that the error passed through."""
        history = run if isinstance(run := self.names.get("_ih"), list) else []
        callers = ("".join(linecache.getlines(f.f_code.co_filename)) for f, _ in learners_frames(self.error))
        return "\n".join([*surroundings.earlier_cells(), *map(str, history), *callers])

    def value(self, node: ast.AST) -> Any:
        """What a part of the line came to, or UNKNOWN."""
        return self._values.get(node, UNKNOWN)

    def text(self, node: ast.AST) -> str:
        """A part of the line as she typed it."""
        return as_code(" ".join((ast.get_source_segment(self.source, node) or ast.unparse(node)).split()), 60)

    def uses(self, name: str) -> int:
        return len(re.findall(rf"\b{name}\b", self.source))

    def calls(self, name: str) -> bool:
        return any(isinstance(node, ast.Call) and ast.unparse(node.func) == name for node in self.nodes)

    def parent(self, node: ast.AST) -> ast.AST | None:
        return next((outer for outer in self.nodes if node in ast.iter_child_nodes(outer)), None)

    def givers(self, name: str) -> list[ast.Assign | ast.AugAssign | ast.For]:
        """The lines of this function, or of the cell outside its functions, that give the name a value."""
        outside = [line for line in self.cell.body if not isinstance(line, ast.FunctionDef)]
        nodes = [
            node for line in (self.function.body if self.function else outside) for node in ast.walk(line)
        ]
        lines = [node for node in nodes if isinstance(node, ast.Assign | ast.AugAssign | ast.For)]
        targets = {line: line.targets[0] if isinstance(line, ast.Assign) else line.target for line in lines}
        return [line for line in lines if name in names_given([ast.Expr(targets[line])])]

    def would_work(self, part: ast.expr, value: object) -> bool:
        """Whether the step that failed could be taken, with this value in place of one of its parts."""
        values, self._values = self._values, self._values | {part: value}
        try:
            return self.culprit is not None and self._work_out(self.culprit) is not UNKNOWN
        except Exception:
            return False
        finally:
            self._values = values

    def _try_samples(self) -> None:
        """Her functions are not run again. But if only one kind of value gives this very error, at only one
        step, then that is what came back."""
        found = []
        for node in self.nodes:
            parts = [part for part in operands(node) if self._values.get(part) is UNKNOWN]
            for values in product(_SAMPLES, repeat=len(parts)) if 0 < len(parts) < 3 else ():
                known, self._values = self._values, self._values | dict(zip(parts, values, strict=True))
                try:
                    self._work_out(node)
                except Exception as again:
                    found += [(node, parts, self._values)] * self._is_the_error(again) * bool(again.args)
                self._values = known
        if len(found) == 1 and self._is_deepest():
            [(self.culprit, self.stood_in, self._values)] = found

    def _spans(self, node: ast.stmt) -> bool:
        return node.lineno <= self.line <= (node.end_lineno or 0)

    def _replay(self, node: ast.AST) -> None:
        inside = self.frame.f_code.co_name
        if isinstance(node, ast.Lambda) and inside != "<lambda>":
            return
        if isinstance(node, _COMPREHENSIONS) and not inside.endswith(_LAP_FRAMES):
            items = [*self._laps(node.generators, [*_own_children(node)][: -len(node.generators)])]
            is_a_list = isinstance(node, ast.ListComp | ast.GeneratorExp) and all(map(is_plain, items))
            self._values[node] = items if is_a_list and not self.culprit else UNKNOWN
            return
        for child in self._parts_run(node):
            if self.culprit is None:
                self._replay(child)
            if isinstance(node, ast.BoolOp) and self._settles(node, child):
                self._values[node] = self.value(child)
                return
        try:
            self._values[node] = UNKNOWN if self.culprit else self._work_out(node)
        except Exception as again:
            self._values[node] = UNKNOWN
            # An earlier step of the same kind, which could not be tried again, may be the one that failed.
            if self._is_the_error(again) and (type(node) not in self._unsure or isinstance(node, ast.Call)):
                self.culprit = node
        if self.value(node) is UNKNOWN and not isinstance(getattr(node, "ctx", None), ast.Store):
            self._unsure.add(type(node))

    def _laps(self, loops: list[ast.comprehension], results: list[ast.AST]) -> Iterator[Any]:
        """What a comprehension makes. From Python 3.12 it has no frame to keep its variables in."""
        if not loops:
            for result in results:
                self._replay(result)
                yield self.value(result)
            return
        loop, names = loops[0], self.names
        self._replay(loop)
        items = self.value(loop.iter)
        is_known = is_plain(items) and isinstance(items, list | tuple | range | str | Tile)
        if not is_known or self.value(loop) is UNKNOWN or len(items) > self._laps_left:
            yield UNKNOWN
            return
        self._laps_left -= len(items)
        for item in items:
            targets = getattr(loop.target, "elts", None)
            given = zip(targets, item, strict=False) if targets else [(loop.target, item)]
            self.names = names | {ast.unparse(target): value for target, value in given}
            for test in loop.ifs:
                self._replay(test)
                if not (is_known := is_plain(self.value(test))) or not self.value(test):
                    yield from [] if is_known else [UNKNOWN]
                    break
            else:
                yield from self._laps(loops[1:], results)
            if self.culprit:
                return
        self.names = names

    def _parts_run(self, node: ast.AST) -> Iterator[ast.AST]:
        """In the order that Python takes them."""
        if isinstance(node, ast.IfExp):
            yield node.test
            if is_plain(test := self.value(node.test)):
                yield node.body if test else node.orelse
        elif isinstance(node, ast.comprehension) and not self.frame.f_code.co_name.endswith(_LAP_FRAMES):
            yield node.iter
        else:
            yield from [node.value, *node.targets] if isinstance(node, ast.Assign) else _own_children(node)

    def _is_the_error(self, again: Exception) -> bool:
        """A step that is only imitated raises with no message, and must have failed on this very line."""
        is_alike = str(again) == str(self.error) if again.args else self._is_deepest()
        return type(again) is type(self.error) and is_alike

    def _is_deepest(self) -> bool:
        *_, (deepest, _) = traceback.walk_tb(self.error.__traceback__)
        # `Rules` checks its options in a wrapper, one call further in.
        return deepest is self.frame or deepest.f_back is self.frame and ast.Call not in self._unsure

    def _settles(self, node: ast.BoolOp, operand: ast.AST) -> bool:
        value = self.value(operand)
        return is_plain(value) and (bool(value) == isinstance(node.op, ast.Or))

    def _work_out(self, node: ast.AST) -> Any:
        match node:
            case ast.Constant(value=value):
                return value
            case ast.Name(id=name):
                return self.names.get(name, UNKNOWN)
            case ast.Call():
                return self._call(node)
            case ast.List(elts=items, ctx=ast.Load()):
                return self._apply(lambda *values: list(values), *items)
            case ast.Tuple(elts=items, ctx=ast.Load()):
                return self._apply(lambda *values: values, *items)
            case ast.Dict(keys=keys, values=values) if all(keys):
                pairs = [part for pair in zip(keys, values, strict=True) for part in pair if part]
                return self._apply(lambda *parts: dict(zip(parts[::2], parts[1::2], strict=True)), *pairs)
            case ast.Attribute(value=owner, attr=name, ctx=ast.Load()):
                if self.value(owner) is UNKNOWN and name == getattr(self.error, "name", None):
                    self._values[owner] = getattr(self.error, "obj", UNKNOWN)
                return self._apply(lambda value: getattr(value, name), owner)
            case ast.Attribute(value=owner, attr=name) if isinstance(self.value(owner), _COPIED):
                return self._apply(lambda value: setattr(copy(value), name, None), owner)
            case ast.Subscript(value=owner, slice=index, ctx=ast.Store()) if self._is_assigned(node):
                return self._apply(lambda items, at: operator.setitem(copy(items), at, None), owner, index)
            case ast.Subscript(value=owner, slice=index):
                return self._apply(operator.getitem, owner, index)
            case ast.Slice(lower=start, upper=stop, step=None):
                ends = [end for end in (start, stop) if end]
                return self._apply(
                    lambda *_: slice(*(end and self.value(end) for end in (start, stop))), *ends
                )
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _SIGNS:
                return self._apply(_SIGNS[type(sign)], operand)
            case ast.For(iter=items, target=target) | ast.comprehension(iter=items, target=target):
                if isinstance(target, ast.Tuple):
                    return self._apply(lambda values: [_unpack(each, target.elts) for each in values], items)
                return self._apply(iter, items)
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=value):
                return self._apply(lambda values: _unpack(values, names), value)
        match operation(node):
            case (left, op, right) if isinstance(node, ast.AugAssign) and type(op) in _OPERATORS:
                in_place = getattr(operator, "i" + _OPERATORS[type(op)].__name__.rstrip("_"))
                return self._apply(lambda first, second: in_place(copy(first), second), left, right)
            case (left, op, right) if type(op) in _OPERATORS:
                return self._apply(_OPERATORS[type(op)], left, right)
        return UNKNOWN

    def _is_assigned(self, node: ast.AST) -> bool:
        return isinstance(self.parent(node), ast.Assign)

    def _apply(self, function: Callable[..., Any], *parts: ast.AST) -> Any:
        values = [self.value(part) for part in parts]
        return function(*values) if all(map(is_plain, values)) else UNKNOWN

    def _call(self, call: ast.Call) -> Any:
        function = self.value(call.func)
        if function is not UNKNOWN and not callable(function):
            raise TypeError
        if not is_plain(function) or _is_spread(call):
            return UNKNOWN
        if (
            inspect.isfunction(function) or inspect.ismethod(function) or isinstance(function, type)
        ) and not _fits(call, function):
            raise TypeError
        if isinstance(owner := getattr(function, "__self__", None), list):
            # The real call may have changed the list already, so only a refusal can be trusted.
            if not call.keywords:
                self._apply(getattr(copy(owner), function.__name__), *call.args)
            return None if function.__name__ == "append" else UNKNOWN
        is_ours = is_plain(owner) and getattr(call.func, "attr", "") in HARMLESS_METHODS and owner is not None
        is_ours = is_ours or function is getattr(
            sys.modules.get("compino.course.session"), "my_tiles", UNKNOWN
        )
        if function not in HARMLESS_FUNCTIONS and not is_ours:
            return None if never_returns(function) else UNKNOWN
        return UNKNOWN if call.keywords else self._apply(function, *call.args)


def _is_spread(call: ast.Call) -> bool:
    return any(isinstance(given, ast.Starred) for given in call.args) or not all(k.arg for k in call.keywords)


def _fits(call: ast.Call, function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind(*call.args, **{str(keyword.arg): None for keyword in call.keywords})
    except (TypeError, ValueError) as refusal:
        return isinstance(refusal, ValueError)  # some of Python's own have no signature
    return True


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
        case ast.Call(func=ast.Name(id=name) as function, args=given) if name in _LOOKS_INSIDE:
            return [function, *given]
        case ast.Call(func=part) | ast.Attribute(value=part) | ast.Assign(value=part):
            return [part]
        case ast.For(iter=part) | ast.comprehension(iter=part):
            return [part]
        case ast.Subscript(value=owner, slice=index):
            return [owner, index]
    sides = operation(node)
    return [sides[0], sides[2]] if sides else []


def _unpack(values: Any, names: list[ast.expr]) -> Any:
    if not hasattr(type(values), "__iter__"):
        raise TypeError
    if len(values) != len(names) and not any(isinstance(name, ast.Starred) for name in names):
        raise ValueError
    return values


def _own_children(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement or expression, without the block under it."""
    return (
        child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.stmt | ast.excepthandler)
    )


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in _own_children(node):
        yield from _own_nodes(child)
