"""What she may have meant by a name that Python does not know."""

from __future__ import annotations

import ast
import builtins
import inspect
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from compino.engine.tiles import Tile
from compino.engine.views import View
from compino.language import say

from .crash import Crash, is_plain
from .loop_facts import called
from .source import names_given
from .vocabulary import DID_YOU_MEAN, INSTEAD, closest, meant_by, number_meant

# Those that a beginner may be after. Any other would be a wild guess.
_BUILT_IN = (
    "print",
    "len",
    "range",
    "sum",
    "min",
    "max",
    "list",
    "int",
    "str",
    "abs",
    "sorted",
    "any",
    "all",
)


def constants(crash: Crash) -> list[str]:
    """In a function that answers in words, `none` may be one of them."""
    answers_in_words = crash.function and "return '" in ast.unparse(crash.function)
    return ["True", "False"] if answers_in_words else ["True", "False", "None"]


def misplaced(name: str, parent: ast.AST | None, crash: Crash) -> Iterator[str]:
    """The word is right, and its place or the sign beside it is not."""
    call = crash.parent(parent) if parent else None
    if name in _options_of(crash.value(getattr(call, "func", crash.cell))):
        if isinstance(parent, ast.Compare) and f"{name} == " in crash.statement:
            yield INSTEAD(wrong=f"{name}==", right=f"{name}=")
        elif isinstance(parent, ast.keyword) and parent.arg in crash.names.keys() - {name}:
            yield DID_YOU_MEAN(name=f"{name}={parent.arg}")
    if isinstance(parent, ast.Attribute):
        if is_plain(owner := crash.names.get(parent.attr, ...)) and name in dir(owner):
            yield DID_YOU_MEAN(name=f"{parent.attr}.{name}")
        elif isinstance(parent.ctx, ast.Store) and len(name + parent.attr) == 2:
            yield INSTEAD(wrong=crash.text(parent), right=f"{name}, {parent.attr}")
    if found := re.fullmatch(rf"([\w\[\]]+) = \(({name}, \w+)\)", crash.statement):
        yield DID_YOU_MEAN(name=f"{found[2]} = {found[1]}")
    own = crash.frame.f_locals
    if isinstance(parent, ast.For) and isinstance(own.get(items := crash.text(parent.target)), list):
        yield DID_YOU_MEAN(name=f"for {name} in {items}:")
    found = re.fullmatch(r"(\w+?)_?(\d|(?<=_)[ijn])", name)
    if found and isinstance(own.get(found[1]), list) and crash.function:
        yield DID_YOU_MEAN(name=f"{found[1]}[{found[2]}]")
    counters = [crash.text(loop.target) for loop in crash.around if isinstance(loop, ast.For)]
    if len(counters) == 2 and counters[0] == counters[1] and len(name) == len(counters[0]) == 1:
        yield say("Both `for` lines use `{used}`. Call one of the two `{name}`.", used=counters[0], name=name)
    if re.match(rf"for .* and {name} in ", crash.statement):
        yield say("One `for` goes through one thing. For two counters, put one `for` inside another.")


def _options_of(function: object) -> Collection[str]:
    is_ours = callable(function) and getattr(function, "__module__", "").startswith("compino")
    return inspect.signature(function).parameters if is_ours and callable(function) else ()


def suitable_names(use: ast.Name | None, parent: ast.AST | None, crash: Crash) -> list[str]:
    hers = [other for other in crash.names if other[:1].isalpha() and other not in vars(builtins)]
    return [other for other in (*hers, *_BUILT_IN) if _suits(crash.names.get(other), use, parent)]


def _suits(value: object, use: ast.Name | None, parent: ast.AST | None) -> bool:
    """Whether this value could stand where the unknown name does: `Game` is no answer for `game.play`."""
    if isinstance(parent, ast.Call) and parent.func is use:
        return callable(value)
    if isinstance(parent, ast.Attribute):
        on_class = isinstance(value, type) and not hasattr(getattr(value, parent.attr, None), "__self__")
        return is_plain(value) and not on_class and parent.attr in dir(value)
    return use is None or not isinstance(value, type | type(len))


def nearby(names: list[str], crash: Crash) -> list[str]:
    """Those that this cell gives a value."""
    given = names_given(crash.cell.body, inner=True)
    return [name for name in names if name in given]


def mistyped(name: str, use: ast.Name | None, suited: list[str], crash: Crash) -> Iterator[str]:
    """Another name, a part of some value, or a number. Surest first."""
    parent = crash.parent(use) if use else None
    suited = sorted(suited, key=lambda other: other[0].isupper() != name[0].isupper())
    near = nearby(suited, crash)
    is_plural = name + "s" in near and isinstance(crash.names[name + "s"], list)
    if is_plural and not _is_used_as_a_list(use, parent):
        yield say("There is a list `{name}s`. For each item in turn: `for {name} in {name}s:`.", name=name)
    # A function has no business with the variables that other cells left behind.
    far = [other for other in suited if not crash.function or callable(crash.names[other]) or other == "bots"]
    far = [] if called(parent) == "check" else [*far, *constants(crash) * (not crash.calls(name))]
    near = [other for other in suited if other.lower() in map(str.lower, near)]  # `Game` beside `game`
    twin = closest(name, near) or crash.calls(name) and meant_by(name, far)
    if meant := twin or _with_its_owner(name, crash) or closest(name, far):
        yield DID_YOU_MEAN(name=meant)
    if number := not crash.calls(name) and number_meant(name):
        yield INSTEAD(wrong=name, right=number)
    if isinstance(parent, ast.Compare) and (test := meant_by(name, ["% 2 == 0", "% 2 == 1"])):
        yield say("Ask what is left after dividing by 2, as in `a {test}`.", test=test)
    if isinstance(parent, ast.Subscript) and (end := meant_by(name.upper(), ["first", "last"])):
        yield INSTEAD(wrong=f"[{name}]", right="[0]" if end == "first" else "[-1]")
    yield from _among_her_own(name, [each for each in suited if each in crash.frame.f_locals], parent, crash)


def _is_used_as_a_list(use: ast.Name | None, parent: ast.AST | None) -> bool:
    match parent:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
            return items is use
        case ast.Call():
            return called(parent) in vars(builtins)
    return isinstance(parent, ast.For | ast.Subscript | ast.Attribute | ast.Return)


def _among_her_own(name: str, own: list[str], parent: ast.AST | None, crash: Crash) -> Iterator[str]:
    """A distant spelling counts if no line reads that value, or if it has the part that is asked for."""
    unread = [each for each in own if crash.function and crash.uses(each) == 1]
    for meant in get_close_matches(name, own if isinstance(parent, ast.Attribute) else unread, 1, 0.7):
        yield DID_YOU_MEAN(name=meant)
    if crash.function and len(name) == 2 and {*name} <= {*own}:
        yield say(
            "Letters side by side make one name. `{left}` and `{right}` are two.", left=name[0], right=name[1]
        )
    tiles = [each for each in own if crash.function and isinstance(crash.names[each], Tile)]
    if name in ("a", "b") and len(tiles) == 1 and not crash.givers(name) and not {"a", "b"} & {*own}:
        yield say("To name the two faces, open the tile first: `a, b = {tile}`.", tile=tiles[0])
    for view in (each for each in own if isinstance(crash.names[each], View) and name.endswith("moves")):
        yield say("Get it from the view first: `{code}`.", code=f"{name} = {view}.legal_moves()")


def _with_its_owner(name: str, crash: Crash) -> str | None:
    """For `play("6-2")`, `points` or `tile is double`, with no game or tile before a dot."""
    if found := re.search(rf"(\w+) (?:is|==) (not )?{name}\b", crash.statement):
        if isinstance(crash.names.get(found[1]), list) and meant_by(name.upper(), ["empty"]):
            return f"len({found[1]}) {'>' if found[2] else '=='} 0"
        parts = [part for part in (f"is_{name}", name) if part in dir(type(crash.names.get(found[1])))]
        return f"{found[2] or ''}{found[1]}.{parts[0]}" if parts else None
    if name in ("random", "heaviest", "lookahead") and "bots" in crash.names:
        return f"bots.{name}"
    owner, _, part = name.partition("_")
    if is_plain(value := crash.names.get(owner, ...)) and not isinstance(value, type) and part in dir(value):
        return f"{owner}.{part}"
    if found := re.search(rf"\b{name}\((\w+)\)", crash.statement):
        value = crash.names.get(found[1])
        if is_plain(value) and name in dir(value) and not callable(getattr(type(value), name, None)):
            return f"{found[1]}.{name}"
    for owner, value in reversed(crash.names.items()) if len(name) > 2 else ():
        is_ours = (type(value) is list or type(value).__module__.startswith("compino.")) and name in dir(
            value
        )
        is_ours = is_ours and callable(getattr(type(value), name, None)) == crash.calls(name)
        is_on_the_line = any(getattr(node, "attr", "") == name for node in crash.nodes)
        if is_ours and not is_on_the_line and re.search(rf"\b{re.escape(owner)}\b", crash.source):
            return f"{owner}.{name}"
    return None
