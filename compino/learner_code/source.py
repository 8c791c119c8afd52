"""What can be learnt about code without running it, from its text or, failing that, its bytecode."""

from __future__ import annotations

import ast
import builtins
import dis
import hashlib
import inspect
import io
import keyword
import linecache
import re
import textwrap
import tokenize
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

from .guard import is_learners

_BOOKKEEPING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def tidy(code: str) -> str:
    """Code without the indentation and blank edges of a triple-quoted string."""
    return textwrap.dedent(code).strip("\n").rstrip()


def plain_python(cell: str) -> str:
    """A cell as IPython reads it, line for line: without its magics, and moved to the margin."""
    code = re.sub(r"(?m)^( *)(%%?[a-z]|![a-z]+ +[\w.-]).*", r"\1pass", cell.replace("\r\n", "\n"))
    return textwrap.dedent(code)


def remember(code: str, filename: str) -> None:
    """Let tracebacks and hints find the lines of code that has no file."""
    linecache.cache[filename] = (len(code), None, code.splitlines(True), filename)


def compiled(code: str | ast.Module, filename: str, mode: str = "exec", flags: int = 0) -> Any:
    """As `compile`, without Python's warnings about her slip a second time."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(code, filename, mode, flags, dont_inherit=True)


def statements(code: str) -> list[ast.stmt]:
    """The top-level statements of a cell, magics aside; none if it is not valid Python."""
    for text in (code, re.sub(r"(?m)^[%!].*", "", code)):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            return list(compiled(text, "<cell>", flags=ast.PyCF_ONLY_AST).body)
    return []


def last_defined(code: str) -> str | None:
    """The name given by the last top-level `def` or assignment."""
    for statement in reversed(statements(code)):
        if isinstance(statement, ast.FunctionDef):
            return statement.name
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            return statement.targets[0].id
    return None


def names_given(code: list[ast.stmt], inner: bool = False) -> set[str]:
    """The names that this code gives a value to. With `inner`, its functions' own names too."""
    found: set[str] = set()
    nodes: list[ast.AST] = [*code]
    for node in nodes:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name=name):
                found.add(name)
            case ast.alias(name=name, asname=other):
                found.add(other or name)
        if inner or not isinstance(node, ast.FunctionDef | ast.Lambda | ast.comprehension):
            nodes += ast.iter_child_nodes(node)
    return found


def never_returns(function: object) -> bool:
    """Whether this is a learner's function whose text gives nothing back."""
    is_hers = isinstance(function, FunctionType) and is_learners(function.__code__.co_filename)
    code = statements(source_of(function) or "") if is_hers else []
    nodes = [node for statement in code for node in ast.walk(statement)]
    gives = any(isinstance(node, ast.Return | ast.Yield) and node.value for node in nodes)
    return [type(statement) for statement in code] == [ast.FunctionDef] and not gives


def has_blank(code: list[ast.stmt]) -> bool:
    """Whether a `...` stands where a value should. One left alone on its line does no harm."""
    nodes = [node for statement in code for node in ast.walk(statement)]
    alone = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return any(isinstance(n, ast.Constant) and n.value is Ellipsis and n not in alone for n in nodes)


def words_in(code: list[ast.stmt]) -> Counter[str]:
    """How often each keyword, name and operator is used. Comments and strings do not count."""
    lines = io.StringIO("\n".join(map(ast.unparse, code))).readline
    return Counter(
        t.string for t in tokenize.generate_tokens(lines) if t.type in (tokenize.NAME, tokenize.OP)
    )


def is_word(word: str) -> bool:
    """Whether `words_in` could ever find this."""
    return word.isidentifier() or keyword.iskeyword(word) or word in tokenize.EXACT_TOKEN_TYPES


def source_of(function: object) -> str | None:
    """The text of a function, if Python still has it."""
    try:
        return textwrap.dedent(inspect.getsource(function)) if isinstance(function, FunctionType) else None
    except (OSError, TypeError, SyntaxError, tokenize.TokenError):
        return None


def with_helpers(function: object) -> list[FunctionType]:
    """A learner's function, and each function of theirs that it calls, however indirectly."""
    found = [function] if isinstance(function, FunctionType) else []
    for caller in found:
        for name in (name for code in code_objects(caller.__code__) for name in code.co_names):
            helper = caller.__globals__.get(name)
            if (
                type(helper) is FunctionType
                and helper not in found
                and is_learners(helper.__code__.co_filename)
            ):
                found.append(helper)
    return found


def is_unfinished(function: object) -> bool:
    """Whether a function still holds a stub's `...`, or does nothing at all."""
    if not isinstance(function, FunctionType):
        return function is Ellipsis
    steps = list(_instructions(function))
    if any(step.opname.endswith("_CONST") and _is_blank(step.argval) for step in steps):
        return True
    # The compiler drops what comes after a `return`, and a `...` that is a line or a condition of its own.
    nodes = [node for statement in statements(source_of(function) or "") for node in ast.walk(statement)]
    if all(
        step.opname in _BOOKKEEPING and (step.argval is None or step.opname == "RESUME") for step in steps
    ):
        return not any(isinstance(node, ast.Name) and node.id not in vars(builtins) for node in nodes)
    bodies = [node.body for node in nodes if isinstance(node, ast.If | ast.For | ast.While)]
    tests = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
    return any(
        ast.unparse(part) == "..." for part in [*tests, *(body[-1] for body in bodies if len(body) == 1)]
    )


def shows_dots(value: object) -> bool:
    """Whether it is unfinished with a `...` that she can see."""
    return is_unfinished(value) and "..." in (source_of(value) or "...")


def _is_blank(constant: object) -> bool:
    return constant is Ellipsis or isinstance(constant, tuple | frozenset) and Ellipsis in constant


def fingerprint(function: FunctionType) -> str:
    """The same text for two functions with the same body, whatever their names and comments."""
    steps = [
        (step.opname, step.arg if step.opcode in dis.haslocal else step.argrepr.partition(" at 0x")[0])
        for step in _instructions(function)
        if step.opname != "NOP"
    ]
    return hashlib.sha256(repr(steps).encode("utf-8", "replace")).hexdigest()[:16]


def has_logic(function: FunctionType) -> bool:
    """Whether a function loops, compares or keeps a value."""
    marks = ("FOR_ITER", "STORE_FAST", "CONTAINS_OP", "COMPARE_OP")
    return any(step.opname.startswith(marks) for step in _instructions(function))


def reads_parameters(function: FunctionType) -> bool:
    """Whether a function looks at anything that it is given."""
    code = function.__code__
    return len(unused_parameters(function)) < code.co_argcount or bool(code.co_flags & inspect.CO_VARARGS)


def outside_data(function: FunctionType) -> dict[str, object]:
    """The variables that a function takes from outside itself, functions and modules aside."""
    found = (globals_read(function) | closure_of(function)).items()
    return {name: value for name, value in found if is_data(value)}


def is_data(value: object) -> bool:
    """Whether it is a value to show or keep, unlike a function or a module."""
    return not callable(value) and not inspect.ismodule(value)


def closure_of(function: FunctionType) -> dict[str, object]:
    """What a function takes from the function that made it, by name."""
    found = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            found[name] = cell.cell_contents
    return found


def globals_read(function: FunctionType) -> dict[str, object]:
    """What a function takes from its notebook, by name."""
    names = (step.argval for step in _instructions(function) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def unused_parameters(function: FunctionType) -> list[str]:
    """The parameters that a function never reads."""
    code = function.__code__
    read = set(code.co_cellvars)
    for step in dis.get_instructions(code):
        if "LOAD_FAST" in step.opname:
            read.update(step.argval if isinstance(step.argval, tuple) else [step.argval])
    return [name for name in code.co_varnames[: code.co_argcount] if name not in read]


def writes_globals(function: FunctionType) -> bool:
    """Whether a function gives a new value to a variable outside itself."""
    return any(step.opname == "STORE_GLOBAL" for step in _instructions(function))


def _instructions(function: FunctionType) -> Iterator[dis.Instruction]:
    for code in code_objects(function.__code__):
        yield from dis.get_instructions(code)


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)
