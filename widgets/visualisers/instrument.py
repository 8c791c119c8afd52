"""Rewrites a copy of some code so that it reports each value and each line as Python itself runs it.

`if a == 1:` becomes, roughly, `if did(seen(seen(a) == seen(1))):`. Nothing is simulated, so short-circuits,
errors and loops are the real ones.
"""

from __future__ import annotations

import ast
from copy import deepcopy
from functools import lru_cache
from types import CodeType
from typing import TypeVar

from compino.learner_code.source import compiled

from .program import FILENAME

Node = TypeVar("Node", bound=ast.stmt | ast.expr)
RECORDER = "__recorder__"
# These have variables of their own, or a syntax that allows no call inside.
SEALED = (ast.Lambda, ast.GeneratorExp, ast.ListComp, ast.SetComp, ast.DictComp, ast.JoinedStr)


@lru_cache(maxsize=16)
def instrumented(tree: ast.Module, is_function: bool) -> CodeType:
    """The code with its reports. Each names a node by its place in `ast.walk(tree)`."""
    twin = deepcopy(tree)
    twin = _Reporter(twin).visit(twin)
    if is_function:
        _drop_heading(twin.body[0])
    code: CodeType = compiled(ast.fix_missing_locations(twin), FILENAME)
    return code


def _drop_heading(definition: ast.FunctionDef) -> None:
    """Defaults and annotations were worked out when the learner ran the `def`, and are not run again."""
    definition.returns, definition.args.defaults = None, []
    definition.args.kw_defaults = [None] * len(definition.args.kwonlyargs)
    for node in ast.walk(definition.args):
        if isinstance(node, ast.arg):
            node.annotation = None


class _Reporter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self._numbers = {node: number for number, node in enumerate(ast.walk(tree))}

    def _report(self, hook: str, node: ast.stmt | ast.expr, *values: ast.expr) -> ast.expr:
        method = ast.Attribute(ast.Name(RECORDER, ast.Load()), hook, ast.Load())
        call = ast.Call(method, [ast.Constant(self._numbers[node]), *values], [])
        return _on_line_of(values[0] if values else node, call)

    def _statement(self, hook: str, node: ast.stmt) -> ast.Expr:
        return _on_line_of(node, ast.Expr(self._report(hook, node)))

    def _watched(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute):
                node.func.value = self._watched(node.func.value)
            node.args = [self._watched(argument) for argument in node.args]
            for keyword in node.keywords:
                keyword.value = self._watched(keyword.value)
        elif not isinstance(node, SEALED):
            for field, part in ast.iter_fields(node):
                setattr(node, field, self._watched_field(part))
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        return (
            node if stored or isinstance(node, ast.Starred | ast.Slice) else self._report("seen", node, node)
        )

    def _watched_field(self, part: object) -> object:
        if isinstance(part, list):
            return [self._watched_field(item) for item in part]
        return self._watched(part) if isinstance(part, ast.expr) else part

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        node.body.insert(0, self._statement("did", node))
        return node

    def visit_If(self, node: ast.If | ast.While) -> ast.stmt:
        self.generic_visit(node)
        node.test = self._report("did", node, self._watched(node.test))
        return node

    visit_While = visit_If

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.iter = self._report("enter", node, node.iter)
        node.body.insert(0, self._statement("advance", node))
        node.orelse.insert(0, self._statement("leave", node))
        return node

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        value = self._watched(node.value) if node.value else _on_line_of(node, ast.Constant(None))
        node.value = self._report("did", node, value)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        is_docstring = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        if not (is_docstring and node.col_offset):
            node.value = self._report("did", node, self._watched(node.value))
        return node

    def visit_Assign(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.stmt]:
        if node.value:
            node.value = self._watched(node.value)
        return [node, self._statement("did", node)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def visit_Delete(self, node: ast.stmt) -> list[ast.stmt]:
        return [node, self._statement("did", node)]

    def visit_Break(self, node: ast.stmt) -> list[ast.stmt]:
        return [self._statement("did", node), node]

    visit_Continue = visit_Pass = visit_Break


def _on_line_of(old: ast.stmt | ast.expr, new: Node) -> Node:
    """Errors and the guard must name the learner's own line."""
    new.lineno = new.end_lineno = old.lineno
    new.col_offset = new.end_col_offset = 0
    return new
