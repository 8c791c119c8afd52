"""Whatever a learner hands to a visualiser: a function, a lambda, or code in quotes."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
import textwrap
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from types import FunctionType
from typing import Any

import compino
from compino.errors import CompinoError, quoted
from compino.exercises.exercise import IN_SCOPE
from compino.language import Text, say
from compino.learner_code.definitions import lambda_body
from compino.learner_code.guard import is_learners
from compino.learner_code.running import problem_with
from compino.learner_code.source import (
    closure_of,
    compiled,
    has_blank,
    is_data,
    is_unfinished,
    source_of,
    statements,
    tidy,
)

FILENAME = "<compino>"
LONGEST_CODE = 10_000
DEEPEST_CODE = 50
TOO_MUCH = Text("That is too much code to show. Try a smaller part of it.")
NOT_STARTED = Text(
    "This code is not written yet. Put yours in place of the `...`, run its cell, then run this one again."
)
NOT_CODE = Text(
    "Only a value arrived: `{value}`. Put a condition in quotes, or give a function's name with no brackets."
)


class NotReady(CompinoError):
    """The code cannot be shown yet. A visualiser gives the reason in a note."""


class Program:
    """Code as it is shown, as a tree, and with the names that it can see."""

    def __init__(self, code: object, *, notebook: bool = True) -> None:
        self.function: FunctionType | None = None
        self.signature: inspect.Signature | None = None
        self.scope: dict[str, Any] = {}
        if is_unfinished(code):
            raise NotReady(str(NOT_STARTED))
        if isinstance(code, str):
            self.source = _tidy_text(code)
            self.scope = {name: getattr(compino, name) for name in IN_SCOPE if name in code}
            self.scope |= vars(sys.modules["__main__"]) if notebook else {}
        elif callable(code):
            self.signature = _signature(code)
            self.source = self._read(code, self.signature)
        else:
            raise NotReady(NOT_CODE(value=quoted(code)))
        self._analyse()

    def _analyse(self) -> None:
        self.tree, self.lines = parse(self.source), self.source.split("\n")
        self.names = sorted(_names_in(self.tree), key=lambda node: (node.lineno, node.col_offset))
        self.read_first = self._read_first()

    def rewritten(self, source: str) -> Program:
        """The same function with another text, which must still be one `def`."""
        twin = copy(self)
        twin.source = source
        twin._analyse()
        if [type(node) for node in twin.tree.body] != [ast.FunctionDef]:
            raise NotReady(say("The `def` line comes first, and every other line goes inside it, indented."))
        return twin

    def _read(self, code: Callable[..., Any], signature: inspect.Signature) -> str:
        """A `def` stays a function and a lambda becomes its body. With no source, all there is is a call."""
        if isinstance(code, FunctionType) and is_learners(code.__code__.co_filename):
            self.scope = code.__globals__ | closure_of(code)
            if code.__name__ == "<lambda>" and (body := lambda_body(code.__code__)):
                return body
            match statements(source := tidy(source_of(code) or "")):
                case [ast.FunctionDef(name=name, decorator_list=[])] if name == code.__code__.co_name:
                    self.function = code
                    return source
        name = getattr(code, "__name__", "")
        name = name if name.isidentifier() else say("function")
        self.scope = {name: code}
        plain = [p.name for p in signature.parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
        return f"{name}({', '.join(plain)})"

    @property
    def inputs(self) -> list[str]:
        """The names that need a value: a function's parameters, or the variables that bare code reads."""
        if self.signature is None:
            return [name for name in self.read_first if not self._is_tool(name)]
        parameters = self.signature.parameters.values()
        return [p.name for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]

    def _read_first(self) -> list[str]:
        """The names that the code reads before it gives them a value, in order."""
        nodes = list(ast.walk(self.tree))
        updated = {node.target for node in nodes if isinstance(node, ast.AugAssign)}
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        own |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
        own |= {n.id for c in nodes if isinstance(c, ast.comprehension) for n in _names_in(c.target)}
        found = []
        # Within one line, reading comes before writing: `total = total + 1`.
        for node in sorted(self.names, key=lambda node: (node.lineno, isinstance(node.ctx, ast.Store))):
            if node.id not in own and (isinstance(node.ctx, ast.Load) or node in updated):
                found.append(node.id)
            own.add(node.id)
        return found

    @property
    def has_loop(self) -> bool:
        return any(isinstance(node, ast.For | ast.While) for node in ast.walk(self.tree))

    def _is_tool(self, name: str) -> bool:
        return not is_data(self.scope[name]) if name in self.scope else hasattr(builtins, name)

    def bind(self, args: Sequence[object], named: Mapping[str, object]) -> dict[str, Any]:
        """The values that were given, by name. Those not given take the default, or the notebook's value."""
        if self.signature is None:
            free = [name for name in self.inputs if name not in named]
            if len(args) > len(free):
                raise NotReady(self.needs())
            known = {name: self.scope[name] for name in free if name in self.scope}
            return known | dict(zip(free, args, strict=False)) | dict(named)
        try:
            bound = self.signature.bind_partial(*args, **named)
        except TypeError:
            raise NotReady(self.needs()) from None
        bound.apply_defaults()
        return dict(bound.arguments)

    def needs(self) -> str:
        """A sentence that says which values the code takes."""
        if not self.inputs:
            return say("This code takes no values.")
        return say("This code takes one value for each of: `{names}`.", names=", ".join(self.inputs))


def parse(source: str) -> ast.Module:
    """The tree of some code, or `NotReady` with a plain hint at what Python cannot read."""
    try:
        compiled(source, FILENAME)
        tree: ast.Module = compiled(source, FILENAME, flags=ast.PyCF_ONLY_AST)
    except (SyntaxError, ValueError) as error:
        raise NotReady(problem_with(error, source)) from None
    except (RecursionError, MemoryError):
        raise NotReady(str(TOO_MUCH)) from None
    level: list[ast.AST] = [tree]
    for _ in range(DEEPEST_CODE):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise NotReady(str(TOO_MUCH))
    if not tree.body:
        raise NotReady(str(NOT_STARTED))
    return tree


def _tidy_text(code: str) -> str:
    if len(code) > LONGEST_CODE:
        raise NotReady(str(TOO_MUCH))
    source = tidy(code.replace("\r\n", "\n").replace("\r", "\n"))
    first, _, rest = source.partition("\n")
    if not statements(source) and rest.startswith(" ") and not first.rstrip().endswith(":"):
        # The first line began right after the quotes, and the others are indented.
        source = f"{first}\n{textwrap.dedent(rest)}"
    if source == "..." or has_blank(statements(source)):
        raise NotReady(str(NOT_STARTED))
    return source


def _signature(code: Callable[..., Any]) -> inspect.Signature:
    try:
        return inspect.signature(code)
    except (TypeError, ValueError):
        raise NotReady(NOT_CODE(value=quoted(code))) from None


def _names_in(node: ast.AST) -> list[ast.Name]:
    return [name for name in ast.walk(node) if isinstance(name, ast.Name)]
