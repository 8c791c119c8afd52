"""Where a learner's function or lambda stands in her cell."""

from __future__ import annotations

import ast
import linecache
from functools import lru_cache
from types import CodeType

from .source import statements

Definition = ast.Lambda | ast.FunctionDef


def definition_of(code: CodeType) -> Definition | None:
    """None if Python no longer has the text."""
    return _definition(code, _cell_of(code))


def lambda_body(code: CodeType) -> str | None:
    """What follows the colon of a lambda, as it was typed, if Python still has the text."""
    node = definition_of(code)
    if not isinstance(node, ast.Lambda):
        return None
    text = ast.get_source_segment(_cell_of(code), node.body) or "\n"
    return ast.unparse(node.body) if "\n" in text else text


def _cell_of(code: CodeType) -> str:
    return "".join(linecache.getlines(code.co_filename))


@lru_cache(maxsize=64)
def _definition(code: CodeType, cell: str) -> Definition | None:
    nodes = (node for statement in statements(cell) for node in ast.walk(statement))
    kind = ast.Lambda if code.co_name == "<lambda>" else ast.FunctionDef
    found = [
        n for n in nodes if isinstance(n, Definition) and type(n) is kind and n.lineno == code.co_firstlineno
    ]
    if len(found) > 1:
        found = [node for node in found if isinstance(node, ast.Lambda) and _compiles_to(node, code)]
    return found[0] if found else None


def _compiles_to(node: ast.Lambda, code: CodeType) -> bool:
    """Tells apart the lambdas that share a line."""
    *_, made = (c for c in compile(ast.Expression(node), "<rule>", "eval").co_consts if type(c) is CodeType)
    return all(
        getattr(made, f) == getattr(code, f) for f in ("co_code", "co_consts", "co_names", "co_varnames")
    )
