"""A value in a learner's words, and where it came from."""

from __future__ import annotations

import ast
import inspect
import re
from types import CodeType, ModuleType

from compino.engine.faces import Special
from compino.engine.moves import Move
from compino.engine.round import Round
from compino.engine.tiles import Tile
from compino.engine.views import View
from compino.errors import quoted
from compino.language import Text, say

from ..crash import Crash, is_plain, learners_frames
from ..loop_facts import called
from ..vocabulary import as_code

KINDS: dict[type | tuple[type, ...], Text] = {
    bool: Text("a yes or a no"),
    (int, float): Text("a number"),
    str: Text("a text"),
    Tile: Text("a tile"),
    Special: Text("a special face"),
    Move: Text("a move"),
    list: Text("a list"),
    tuple: Text("a group of values"),
    dict: Text("a dictionary"),
    range: Text("a run of numbers"),
    Round: Text("a whole game"),
    View: Text("a bot's view of the game"),
}


def what(crash: Crash, part: ast.AST) -> str:
    """Such as "`end` is a number: `3`. "."""
    value, text = crash.value(part), crash.text(part)
    kind = next((words for kinds, words in KINDS.items() if isinstance(value, kinds)), None)
    if kind is None:
        return ""
    said = say("`{name}` is {kind}", name=text, kind=kind)
    is_spelt_out = isinstance(part, ast.Constant | ast.List | ast.Tuple) or text.startswith("Tile(")
    if is_spelt_out or isinstance(value, Round | View) or not is_plain(value) or part in crash.stood_in:
        return f"{said}. "
    return f"{said}: `{as_code(quoted(value))}`. "


def parts_of(value: object) -> list[str]:
    """What may follow its dot. For a module of ours, only its functions."""
    names = [name for name in dir(value) if not name.startswith("_")]
    if isinstance(value, ModuleType) and value.__name__.startswith("compino."):
        return [name for name in names if inspect.isfunction(getattr(value, name))]
    return names


def holds_pieces(value: object) -> bool:
    """Whether this is a list of tiles or of moves."""
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(v, Tile | Move) for v in value)


def out_of_range(crash: Crash, owner: ast.expr, position: object) -> str:
    size, name = len(crash.value(owner)), crash.text(owner)
    if not size:
        return say("Here `{name}` is empty, so it has no position {position}.", name=name, position=position)
    return say(
        "`{name}` has no position {position}. Positions start at 0, and its last one is {last}.",
        name=name,
        position=position,
        last=size - 1,
    )


def origin(crash: Crash, part: ast.AST) -> str:
    """The slip is often not where the value is used, but where it was given. Only if one place can have."""
    if not isinstance(part, ast.Name):
        return ""
    code = crash.frame.f_code
    callers = [each for each in learners_frames(crash.error) if each[0] is crash.frame.f_back]
    is_a_parameter = part.id in code.co_varnames[: code.co_argcount]
    match crash.givers(part.id):
        case [ast.For(iter=items) as loop] if loop in crash.around[:-1]:
            counted = re.fullmatch(r"range\(len\((\w+)\)\)", crash.text(items))
            if counted and part is not getattr(crash.culprit, "slice", None):
                return say(
                    "\n`{name}` is a position in `{items}`. The item there is `{items}[{name}]`.",
                    name=part.id,
                    items=counted[1],
                )
            if isinstance(crash.names.get(crash.text(items)), Tile):
                words = say(
                    "\n`{items}` is one tile, not a list of tiles, so `{name}` is each of its two faces.",
                    name=part.id,
                    items=crash.text(items),
                )
                return words + origin(crash, items)
            words = say(
                "\n`{name}` is each item of `{items}` in turn.", name=part.id, items=crash.text(items)
            )
            return "" if crash.text(items).startswith("range(") else words + origin(crash, items)
        case [ast.Assign() as line] if is_a_parameter and (line.lineno < crash.line or len(crash.around) > 2):
            return say("\n`{name}` is given a new value in `{line}`.", name=part.id, line=crash.text(line))
        case [_, *_] as lines if not is_a_parameter and isinstance(crash.culprit, ast.Attribute):
            lines = [line for line in lines if not crash.text(line).endswith("= None")]
            is_odd = crash.function and isinstance(crash.value(part), int | str)
            if is_odd and len(lines) == 1 and isinstance(lines[0], ast.Assign):
                return say("\n`{name}` got its value in `{line}`.", name=part.id, line=crash.text(lines[0]))
        case [] if is_a_parameter and callers and callers[0][0].f_code is not code:
            return _handed_over(Crash(crash.error, *callers[0]), code, part.id)
    return ""


def _handed_over(caller: Crash, code: CodeType, name: str) -> str:
    """What the call gave for this parameter."""
    calls = [node for node in caller.nodes if isinstance(node, ast.Call) and called(node) == code.co_name]
    if len(calls) != 1:
        return ""
    words = say("\n`{name}` got its value from the call in `{line}`.", name=name, line=caller.text(calls[0]))
    parameters = code.co_varnames[: code.co_argcount]
    for given in calls[0].args[parameters.index(name) :][:1]:
        if sorted(map(caller.text, calls[0].args)) == sorted(parameters) and caller.text(given) != name:
            in_order = f"{code.co_name}({', '.join(parameters)})"
            return words + say(" Values go by their place, not by their name: `{code}`.", code=in_order)
        words += origin(caller, given)
    return words
