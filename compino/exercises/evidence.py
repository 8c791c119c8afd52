"""What `check` judged, kept in the metadata of its output so that the grader can run it again."""

from __future__ import annotations

import ast
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from compino.files.versioned import as_token, from_token
from compino.learner_code.running import guarded_call, notebook_shell
from compino.learner_code.snapshot import Place, Snapshot, freeze
from compino.learner_code.source import statements

KEY, VERSION = "compino_judged", 1
LARGEST = 1_000_000


class Evidence(NamedTuple):
    """A learner can forge all of it: it says what to run, and never what to score."""

    exercise: str
    student: str  # whose tiles were dealt
    when: str  # tells one student's check from a copy of it
    cell: str  # the one that called `check`
    origin: str  # the last statement to give the answer its value
    snapshot: Snapshot | None
    outcome: str = ""


def evidence_of(exercise_id: str, answer: object, student: str) -> Evidence | None:
    """Take it before the answer is tried, which may change its values. Outside a notebook there is none."""
    shell = notebook_shell()
    history = getattr(getattr(shell, "history_manager", None), "input_hist_raw", None)
    if not history:
        return None
    snapshot, _ = guarded_call(freeze, (answer, shell.user_ns), 10_000, 1)
    origin, _ = guarded_call(_origin, (history,), 10_000, 1)
    when = repr(time.time()) if student else ""
    return Evidence(exercise_id, student, when, history[-1], origin or "", snapshot)


def evidence_metadata(evidence: Evidence | None, outcome: str) -> dict[str, str]:
    """The evidence as an output's metadata."""
    if evidence is None or outcome == "blank":
        return {}
    return {KEY: as_token(evidence._replace(outcome=outcome)._asdict(), VERSION)}


def read_evidence(metadata: Mapping[str, object]) -> Evidence | None:
    """The evidence in an output's metadata, unless it is missing, damaged or of another version."""
    try:
        fields = from_token(str(metadata[KEY]), LARGEST)
        if fields["version"] != VERSION:
            return None
        words = {name: _clean(fields[name]) for name in Evidence._fields if name != "snapshot"}
        return Evidence(snapshot=fields["snapshot"] and read_snapshot(*fields["snapshot"]), **words)
    except (KeyError, TypeError, ValueError, IndexError, OverflowError, RecursionError):
        return None


def read_snapshot(cells: Sequence[str], places: Sequence[Sequence[int]], pickled: str) -> Snapshot:
    """A snapshot from its JSON, with nothing thawed."""
    return Snapshot(list(map(_clean, cells)), [Place(*map(int, place)) for place in places], str(pickled))


def _clean(text: object) -> str:
    return str(text).encode("utf-8", "replace").decode("utf-8")


def _origin(history: Sequence[str]) -> str:
    name = None
    for cell in reversed(history):
        for statement in reversed(statements(cell)):
            if name and _gives_a_value(statement, name):
                return ast.unparse(statement)
            name = _checked_name(statement) if name is None else name
        if not name:
            break
    return ""


def _checked_name(statement: ast.stmt) -> str | None:
    """What a statement gives to `check`: a name, "" for anything else, or None if it has no check."""
    for node in ast.walk(statement):
        match node:
            case ast.Call(ast.Name("check") | ast.Attribute(attr="check"), given, named):
                for answer in [*given[1:2], *(each.value for each in named if each.arg == "answer")]:
                    return answer.id if isinstance(answer, ast.Name) else ""
    return None


def _gives_a_value(statement: ast.AST, name: str) -> bool:
    match statement:
        case ast.FunctionDef(defined):
            return defined == name
        case ast.Name(target, ast.Store()) | ast.Expr(ast.Call(ast.Attribute(ast.Name(target)))):
            return target == name
    return any(_gives_a_value(part, name) for part in ast.iter_child_nodes(statement))
