"""Hints about names: one that Python does not know, and one of Python's or ours that she has taken."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from collections.abc import Iterator
from types import FunctionType

from compino.language import Text, listed, say

from .crash import Crash
from .guard import is_learners
from .loop_facts import called, names_in
from .name_guesses import constants, misplaced, mistyped, nearby, suitable_names
from .source import names_given, statements
from .surroundings import surroundings
from .vocabulary import (
    ASKERS,
    DID_YOU_MEAN,
    HAND_IT_OVER,
    IF_TEXT,
    IN_QUOTES,
    INSTEAD,
    VISUALISERS,
    as_code,
    closest,
    lessons_names,
    meant_by,
)

_MODULES = ("random", "math", "time", "itertools", "statistics")
_TAKEN = Text(
    "The name `{name}` already had a job, and now it holds a value of yours. Give your value another name."
)
_IMPORT_IT = Text("Python does not know `{name}` yet. Put this line at the top of the cell: `{line}`")
_TAKES_TEXT = (
    r"\b(student|at|draw|language) *= *{0}\b|\b(hint|check|my_tiles|Condition|Predict|Parsons)\( *{0}\b"
)


def home_of(name: str) -> str | None:
    """The package that a lesson's set-up cell takes this name from."""
    if name in VISUALISERS:
        return "compino_widgets"
    return "compino" if name in sys.modules["compino"].__all__ else None


def taken_name(name: str, value: object, is_local: bool = False) -> str:
    """For a name of Python's or of the lesson's that now holds some data: how to get it back."""
    home = home_of(name)
    is_tool = callable(value) or type(value) is type(sys)
    if is_tool or not (home or callable(getattr(builtins, name, None))):
        return ""
    way_back = say(
        " Then, to get the old `{name}` back, run this line once: `{line}`",
        name=name,
        line=f"from {home} import {name}" if home else f"del {name}",
    )
    return _TAKEN(name=name) + ("" if is_local else way_back)


def unknown_name(crash: Crash) -> str:
    """For a NameError, and for a function's own variable that has no value yet."""
    if isinstance(crash.error, UnboundLocalError):
        return _no_value_yet(crash)
    name = getattr(crash.error, "name", None)
    if not name:
        return ""
    unknown = say("Python does not know the name `{name}`. ", name=name)
    reads = [node for node in crash.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    use = next((node for node in reads if node.id == name), None)
    glued = re.fullmatch(r"(return|not)_?(\w+)", name)
    if glued and glued[2] in crash.names and not crash.calls(name):
        return INSTEAD(wrong=name, right=f"{glued[1]} {glued[2]}")
    words = ["return", *["break", "continue"] * (crash.statement == name and len(crash.around) > 1)]
    values = [] if re.search(rf"\bdraw={name}", crash.statement) else constants(crash)
    if word := closest(name, words) or meant_by(name, ["not"] if crash.calls(name) else values):
        return INSTEAD(wrong=name, right=word)
    return _not_imported(name, crash) or (unknown + next(_likely_causes(name, use, crash), "")).strip()


def wrong_import(crash: Crash) -> str:
    """For one of the lesson's names, misspelt or asked of the other package."""
    ours = lessons_names()
    for name in (node.name for node in crash.nodes if isinstance(node, ast.alias)):
        meant = name if name in ours else closest(name, ours)
        if meant and f"'{name}'" in str(crash.error) and "from compino" in crash.statement:
            return DID_YOU_MEAN(name=f"from {home_of(meant)} import {meant}")
    modules = [getattr(node, "module", None) or getattr(node, "name", "") for node in crash.nodes]
    if (name := str(getattr(crash.error, "name", None))) in modules and isinstance(
        crash.error, ModuleNotFoundError
    ):
        if home := home_of(name):
            return DID_YOU_MEAN(name=f"from {home} import {name}")
        if meant := closest(name, ["compino", "compino_widgets", *_MODULES]):
            return DID_YOU_MEAN(name=meant)
    return ""


def _no_value_yet(crash: Crash) -> str:
    own, known = crash.frame.f_code.co_varnames, crash.frame.f_locals
    names = [node.id for node in crash.nodes if isinstance(node, ast.Name) and node.id in own]
    for name in reversed([name for name in names if name not in known]):
        if re.search(rf"'{name}'", str(crash.error)):
            outside = (crash.frame.f_builtins | crash.frame.f_globals).get(name)
            if callable(outside) and crash.calls(name):
                return _TAKEN(name=name)
            words = say("`{name}` is used before it has a value. ", name=name)
            return words + next(_first_value(name, crash), "")
    return say("This variable is used before it has a value. Give it one first, inside the function.")


def _first_value(name: str, crash: Crash) -> Iterator[str]:
    """For a variable that the code builds up, or gives a value on a line that has not run."""
    lines = crash.givers(name)
    is_a_list = re.search(rf"\b{name}\.append\(", ast.unparse(crash.function or crash.cell))
    is_built_up = lines and re.match(rf"{name} ([-+*]=|= .*\b{name}\b)", ast.unparse(lines[0]))
    if is_built_up or is_a_list and not lines:
        for other in _only_started(crash, [] if is_a_list else 0):
            yield say("The one that has a first value is `{other}`. Use one name throughout.", other=other)
        line = f"{name} = {'[]' if is_a_list else 0}"
        yield say("Give it a first value on a line that is sure to run before, such as `{line}`.", line=line)
    elif lines and isinstance(lines[0], ast.For) and lines[0].lineno >= crash.line:
        yield say(
            "The `for` at line {line} gives it one, so use it only inside that loop.", line=lines[0].lineno
        )
    elif lines:
        yield say(
            "It gets one at line {line}, but that line has not run. Give it a first value further up, "
            "outside any `if` or loop.",
            line=lines[0].lineno,
        )


def _only_started(crash: Crash, start: object) -> Iterator[str]:
    """The variables that begin as a total or a list does, and that no line adds to."""
    code = ast.unparse(crash.function or crash.cell)
    for name in re.findall(rf"(?m)^ *(\w+) = {re.escape(repr(start))}$", code):
        if len(crash.givers(name)) == 1 and f"{name}.append(" not in code and name in crash.frame.f_locals:
            yield name


def _not_imported(name: str, crash: Crash) -> str:
    if name in _MODULES and re.search(rf"(?<![\w.]){name}\.\w+\(", crash.statement):
        return _IMPORT_IT(name=name, line=f"import {name}")
    home = home_of(name)
    is_hers = (
        name.lower() in names_given(crash.cell.body, inner=True) - {name} and name.lower() in crash.names
    )
    if home is None or is_hers and not crash.calls(name):
        return ""
    if surroundings.sets_itself_up() or "start_lesson" in crash.names:
        return _IMPORT_IT(name=name, line=f"from {home} import {name}")
    return say(
        "Python does not know `{name}` yet. Run the set-up cell at the top of the notebook, then this "
        "one again.",
        name=name,
    )


def _likely_causes(name: str, use: ast.Name | None, crash: Crash) -> Iterator[str]:
    """Surest first. The last is no guess: it says what the code lacks."""
    parent = crash.parent(use) if use else None
    yield from _text_without_quotes(name, parent, crash)
    yield from _parameter_in_a_call(name, parent, crash)
    yield from _out_of_reach(name, crash)
    yield from misplaced(name, parent, crash)
    suited = suitable_names(use, parent, crash)
    if not closest(name, nearby(suited, crash)):
        is_read = crash.uses(name) > 1
        if is_read and re.search(rf"(?m)^ *(\w+, *)*{name}(, *\w+)* *==", crash.source):
            yield say("`==` only asks. To give it a value, use one `=`.")
        if re.search(rf"(?m)^ *{name} *: *[\w\[\"]", crash.source):
            yield INSTEAD(wrong=f"{name}:", right=f"{name} =")
        yield from _left_in_another_cell(name, crash)
    yield from mistyped(name, use, suited, crash)
    yield from _first_value(name, crash)
    yield _never_given(name, parent, crash)


def _never_given(name: str, parent: ast.AST | None, crash: Crash) -> str:
    if crash.calls(name) and f"def {name}(" not in crash.code_so_far:
        return say("No `def {name}` has run in this notebook.", name=name) + _never_used(crash)
    if crash.function and (parameters := [f"`{each.arg}`" for each in crash.function.args.args]):
        words = say(
            "This function is given only {names}, and none of its lines gives `{name}` a value.",
            names=listed(parameters),
            name=name,
        )
        return words + _in_its_place(name, parent, crash.function, crash)
    words = say("No line that has run gives it a value.")
    if called(parent) == "check":
        words = say("`check` looks for your answer under that name, and no line above gives it a value.")
    elif called(parent) in ("print", "play", "share") or isinstance(parent, ast.List) and name.istitle():
        return f"{words} {IF_TEXT(text=name)}"
    made = _made_above(crash)
    if made and "*" not in made and (called(parent) == "check" or isinstance(parent, ast.Expr)):
        return words + say(
            " This cell makes only {names}.", names=listed(f"`{each}`" for each in sorted(made))
        )
    return words + _never_used(crash)


def _made_above(crash: Crash) -> set[str]:
    return names_given([line for line in crash.cell.body if line.lineno < crash.line])


def _never_used(crash: Crash) -> str:
    """She may have renamed it in only one place."""
    made = _made_above(crash) - {"*"}
    unused = [name for name in made if crash.uses(name) == 1]
    return say(" This cell makes `{name}`, and never uses it.", name=unused[0]) if len(unused) == 1 else ""


def _in_its_place(name: str, parent: ast.AST | None, function: ast.FunctionDef, crash: Crash) -> str:
    """A variable that she made and never read; or text, in a function that answers in words."""
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    made = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    unread = made - {node.id for node in names if isinstance(node.ctx, ast.Load)}
    if len(unread) == 1 and unread <= {*crash.frame.f_locals} - {"i", "_"}:
        return say(" It makes `{name}`, and never uses it.", name=unread.pop())
    answers = {*re.findall(r"(?m)return ('.*'|[^\W\d]\w*)$", ast.unparse(function))}
    in_words = answers - {name, "True", "False", "None", *made, *crash.names}
    return f" {IF_TEXT(text=name)}" if isinstance(parent, ast.Return) and in_words else ""


def _parameter_in_a_call(name: str, call: ast.AST | None, crash: Crash) -> Iterator[str]:
    """`TileGrid(fits(a, b))` copies the `def` line, whose names have no value outside it."""
    function = crash.names.get(called(call) or "")
    code = function.__code__ if isinstance(function, FunctionType) and not crash.function else None
    if call and code and is_learners(code.co_filename) and name in code.co_varnames[: code.co_argcount]:
        words = say(
            "It exists only inside the function `{function}`, and this line is outside it.",
            function=called(call),
        )
        outer = crash.parent(call)
        is_handed_on = (
            isinstance(outer, ast.Call | ast.List | ast.Dict | ast.keyword) and called(outer) != "print"
        )
        yield words + (
            HAND_IT_OVER(name=called(call)) if is_handed_on else say(" In a call, put a real value.")
        )


def _text_without_quotes(name: str, parent: ast.AST | None, crash: Crash) -> Iterator[str]:
    for node in crash.nodes:
        is_tile = isinstance(node, ast.BinOp) and re.fullmatch(
            r"\d+ - (R\d?|[A-Z]+\(\d+, \d+\))", ast.unparse(node)
        )
        if is_tile and name in ast.unparse(node):
            yield IN_QUOTES(name=crash.text(node))
    if name in ("OR", "AND") and parent and isinstance(crash.parent(parent), ast.keyword):
        yield IN_QUOTES(name=crash.text(parent))
    if name in ("OR", "AND", "R") and name.lower() not in crash.names:
        yield say(
            'A special face is written only in the text of a tile, in quotes, as in `Tile("0-OR(1,6)")`. '
            "Anywhere else, use numbers, and `or` and `and` between whole questions."
        )
    other = parent.left if isinstance(parent, ast.Compare) else None
    is_beside_text = other and isinstance(crash.names.get(crash.text(other)), str)
    if (isinstance(parent, ast.Return) or is_beside_text) and name.lower() in _words_in_quotes(crash):
        yield IN_QUOTES(name=name.lower())
    for call in (node for node in crash.nodes if isinstance(node, ast.Call) and called(node) in ASKERS):
        if call.args and isinstance(question := call.args[0], ast.Compare | ast.BoolOp | ast.UnaryOp):
            yield from [IN_QUOTES(name=crash.text(question))] * (name in names_in(question))
    is_a_label = isinstance(parent, ast.Dict) and name in map(ast.unparse, filter(None, parent.keys))
    if is_a_label or any(re.search(_TAKES_TEXT.format(name), ast.unparse(node)) for node in crash.nodes[1:]):
        yield IN_QUOTES(name=name)


def _words_in_quotes(crash: Crash) -> set[str]:
    """The words that the lesson's code returns or compares as text, such as "play"."""
    usual = ["play", "draw", "pass", "left", "right", "both", "again", "skip", "reverse"]
    return {*usual, *re.findall(r'(?:return|==) "(\w{3,})"', crash.code_so_far.lower())}


def _out_of_reach(name: str, crash: Crash) -> Iterator[str]:
    for statement in crash.cell.body:
        if statement.lineno > crash.line and name in names_given([statement]) and not crash.function:
            yield say(
                "It only gets its value further down, at line {line}. Python goes from top to bottom.",
                line=statement.lineno,
            )
        elif isinstance(statement, ast.FunctionDef) and not crash.function:
            own = names_given([statement], inner=True) - {statement.name}
            words = say(
                "It exists only inside the function `{function}`, and this line is outside it.",
                function=statement.name,
            )
            yield from [words] if name in own and not crash.calls(name) else []


def _left_in_another_cell(name: str, crash: Crash) -> Iterator[str]:
    """Inside a function only another function counts: the lesson's `tile` is not the one that she means."""
    for cell in reversed(surroundings.earlier_cells()):
        for statement in statements(cell):
            if name in names_given([statement]) and (not crash.function or crash.calls(name)):
                yield say(
                    "It comes from a cell further up, which has to run first. Run the cell with `{line}`, "
                    "then this one again.",
                    line=as_code(cell.split("\n")[statement.lineno - 1], 50),
                )
