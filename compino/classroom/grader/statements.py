"""A student's cells as top-level statements, each with the names that it reads and writes. Nothing is run."""

from __future__ import annotations

import ast
import dis
import re
import textwrap
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import CodeType

from compino.files.notebooks import Cell
from compino.language import say

MAX_CELL_CHARACTERS = 100_000
_MARKER = re.compile(r"(?im)^[ \t]{0,20}#[ \t]{0,9}exerc(?:ise|[ií]\u0301?cio) ?:[ \t]{0,9}([\w-]+)")
_CHECK = re.compile(r"""\bcheck ?\((?:[^()]{0,200}exercise_id ?=)?\s{0,20}["']([\w-]+)["']""")
_MAY_HOLD_MAGICS = re.compile(r"(?m)^[ \t]|^(?:[%!?]|>>>|pip |ls\b|cd )|= ?[%!]|\?$")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    code: CodeType
    cell: ParsedCell
    is_made_up: bool = False  # the cell does not hold it in these words

    @cached_property
    def shape(self) -> str:
        """The same for two statements that differ only in spaces and comments."""
        return ast.dump(self.node)

    @cached_property
    def text(self) -> str:
        """As it was typed, so that an error points at the right place."""
        if self.is_made_up:
            return ast.unparse(self.node)
        lines = [line.encode() for line in self.cell.lines[self.line - 1 : self.node.end_lineno]]
        lines[-1] = lines[-1][: self.node.end_col_offset]
        lines[0] = lines[0][self.node.col_offset :]
        return b"\n".join(lines).decode()

    @property
    def line(self) -> int:
        return min(node.lineno for node in [self.node, *getattr(self.node, "decorator_list", [])])

    @cached_property
    def reads(self) -> set[str]:
        return _names(self.code, ("LOAD_NAME", "LOAD_GLOBAL"), deep=True)

    @cached_property
    def binds(self) -> set[str]:
        return _names(self.code, ("STORE_NAME", "STORE_GLOBAL"), deep=False)

    @cached_property
    def changes(self) -> set[str]:
        """Names whose values it may change in place, as `hand.append(tile)` and `points[0] = 1` do."""
        return _changed_in(_run_at_once(self.node))

    @cached_property
    def changes_when_called(self) -> set[str]:
        """The globals that the functions in it may change, or give new values to."""
        in_place = _changed_in(ast.walk(self.node)) & self.reads
        return in_place | _names(self.code, ("STORE_GLOBAL",), deep=True)

    @cached_property
    def calls(self) -> list[ast.Call]:
        return [node for node in _run_at_once(self.node) if isinstance(node, ast.Call)]

    def given_to_check(self, exercise_id: str) -> ast.expr | None:
        for call in self.calls:
            given = dict(zip(("exercise_id", "answer"), call.args, strict=False))
            given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
            match call.func, given.get("exercise_id"):
                case ast.Name("check") | ast.Attribute(attr="check"), ast.Constant(id) if id == exercise_id:
                    return given.get("answer")
        return None

    @property
    def imports_everything(self) -> bool:
        return isinstance(self.node, ast.ImportFrom) and self.node.names[0].name == "*"


@dataclass(eq=False)
class ParsedCell:
    number: int
    source: str
    saved: Cell
    markers: set[str]  # the exercises that it says that it answers
    checks: set[str]  # those that it gives to `check`, even if it cannot be read
    statements: list[Statement] = field(default_factory=list)
    error: SyntaxError | None = None

    @property
    def filename(self) -> str:
        return f"<cell {self.number}>"

    @property
    def is_code(self) -> bool:
        return self.saved.is_code

    @cached_property
    def lines(self) -> list[str]:
        return self.source.split("\n")

    @property
    def shapes(self) -> list[str]:
        return [statement.shape for statement in self.statements]

    def claims(self, exercise_id: str) -> bool:
        return exercise_id.casefold() in self.markers or exercise_id in self.checks

    def compiled(self, node: ast.stmt, is_made_up: bool) -> Statement:
        code = compile(ast.Module([node], []), self.filename, "exec", dont_inherit=True)
        return Statement(node, code, self, is_made_up)


def parse_cell(number: int, cell: Cell) -> ParsedCell:
    source = cell.source[: MAX_CELL_CHARACTERS + 1]
    markers = {id.casefold() for id in _MARKER.findall(source)}
    parsed = ParsedCell(number, source, cell, markers, set(_CHECK.findall(source) if cell.is_code else ()))
    if not cell.is_code:
        if not parsed.markers and "def " not in source:
            return parsed
        parsed.source = textwrap.dedent("\n".join(source.split("```")[1::2]) or source).removeprefix("python")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for node in _nodes(parsed):
                parsed.statements.append(parsed.compiled(node, isinstance(node, ast.Import | ast.ImportFrom)))
            parsed.shapes  # noqa: B018 (a tree too deep to walk fails here, and not later)
    except SyntaxError as error:
        parsed.statements, parsed.error = [], error.with_traceback(None)
    except (ValueError, RecursionError, MemoryError, OverflowError):
        parsed.statements, parsed.error = [], SyntaxError(_beyond_reading())
    return parsed


def _nodes(cell: ParsedCell) -> Iterator[ast.stmt]:
    if len(cell.source) > MAX_CELL_CHARACTERS:
        raise OverflowError
    try:
        tree = ast.parse(cell.source, cell.filename)
    except SyntaxError:
        if not _MAY_HOLD_MAGICS.search(cell.source):
            raise
        cell.source = _without_magics(cell.source)
        tree = ast.parse(cell.source, cell.filename)
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):  # one name each, so only what is used gets loaded
            yield from (
                ast.copy_location(type(node)(**{**vars(node), "names": [a]}), node) for a in node.names
            )
        else:
            yield node


def _without_magics(source: str) -> str:
    """Python as IPython reads it: magics become calls to `get_ipython()`, which the grader ignores."""
    from IPython.core.inputtransformer2 import TransformerManager

    source = re.sub(r"(?m)^(%%(?:time|timeit|capture)\b|(?:pip|ls|cd)(?: [\w.-]|$))", r"# \1", source)
    try:
        return str(TransformerManager().transform_cell(source))
    except RuntimeError:  # hundreds of magics
        return source


def _beyond_reading() -> str:
    return say("the cell is past the limit of 100,000 characters, is nested too deeply, or is not text")


def root_name(node: ast.expr) -> str | None:
    """`hand` in `hand[0].points`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def _changed_in(nodes: Iterable[ast.AST]) -> set[str]:
    def target(node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Call(ast.Attribute() as changed) | ast.AugAssign(changed):
                return changed
            case ast.Attribute(ctx=context) | ast.Subscript(ctx=context):
                return None if isinstance(context, ast.Load) else node
        return None

    return {name for node in nodes if (changed := target(node)) and (name := root_name(changed))}


def _run_at_once(top: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that are not inside a function or a class."""
    waiting = [top]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, _SCOPES):
            waiting += ast.iter_child_nodes(node)


@lru_cache(maxsize=2000)  # a class shares most of its code
def _instructions(code: CodeType) -> list[tuple[str, str]]:
    return [(step.opname, step.argval) for step in dis.get_instructions(code) if step.opcode in dis.hasname]


def _names(code: CodeType, operations: tuple[str, ...], deep: bool) -> set[str]:
    """Python's compiler knows which names are global, so ask the bytecode."""
    names = {name for operation, name in _instructions(code) if operation in operations}
    inner = [constant for constant in code.co_consts if deep and isinstance(constant, CodeType)]
    return names.union(*(_names(each, operations, deep) for each in inner))
