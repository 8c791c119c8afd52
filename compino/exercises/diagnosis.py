"""Naming the mistake behind a wrong answer: by how it behaves, as far as its text bears that out."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from compino.learner_code.vocabulary import as_code, meant_by

from .behaviour import Behaviour, Reply, behaviour_of, right_behaviour
from .exercise import Exercise
from .reading import Reading, bears_out, distance, new_slips
from .shapes import can_reach_end, returns_that_may_be_none
from .slips import IN_THE_TEXT, NEVER_CRASH, SLIPS
from .values import Other, same, written

# How many failed cases, and as many passed ones, each known mistake is tried on. The first look rules
# nearly all of them out, which keeps a check instant. Only a tie needs every case.
LOOKS = (8, 60)
Gist = Callable[[Reply, Any], object]
FUNCTIONS = [Other(kind) for kind in ("function", "method", "builtin_function_or_method")]


class Diagnosis(NamedTuple):
    """A mistake's name, what to tell the learner, and the number of the case that shows it best."""

    name: str
    message: str
    case: int


@dataclass(frozen=True)
class Evidence:
    """A wrong answer: how it behaved, the numbers of the cases it failed, and one right value a case."""

    exercise: Exercise
    student: str
    seen: Behaviour
    failed: Sequence[int]
    expected: Sequence[Any]
    text: Reading | None


def diagnose(evidence: Evidence) -> Diagnosis | None:
    """A known mistake matched exactly; else a general slip; else a mistake with the same verdicts."""
    return (
        _known_mistake(evidence, _exactly)
        or next(_slips(evidence), None)
        or _known_mistake(
            evidence, _in_effect if new_slips(evidence.exercise, evidence.text) else _but_for_none
        )
        or next(_weaker_signs(evidence), None)
    )


def _exactly(reply: Reply, expected: Any) -> object:
    return repr(reply.value), reply.ending, reply.changed, reply.value is None and bool(reply.printed)


def _in_effect(reply: Reply, expected: Any) -> object:
    """With `if`, `else` or a bare `return`, one wrong condition gives True, 6 or None. All mean the same."""
    is_verdict = isinstance(expected, bool) and isinstance(reply.value, int | None)
    return bool(reply.value) if is_verdict else written(reply.value), reply.ending


def _but_for_none(reply: Reply, expected: Any) -> object:
    """With no slip in the text to make a number count as true, only `None` may stand for `False`."""
    is_no = isinstance(expected, bool) and reply.value is None
    return written(False if is_no else reply.value), reply.ending


def _known_mistake(evidence: Evidence, gist: Gist) -> Diagnosis | None:
    exercise, seen = evidence.exercise, evidence.seen
    passed = sorted(set(range(len(seen.replies))) - set(evidence.failed))
    codes = [(mistake, code) for mistake in exercise.mistakes for code in mistake.codes]
    codes = [pair for pair in codes if bears_out(exercise, *pair, evidence.text)]
    if _never_varies(seen) and not new_slips(exercise, evidence.text):
        # Any number of slips lead to one answer for every case, so the text has to tell which it was.
        from_right = distance(exercise, exercise.solutions[0], evidence.text)
        codes = [
            (m, code)
            for m, code in codes
            if evidence.text and distance(exercise, code, evidence.text) <= from_right
        ]
    for size in (*LOOKS, len(seen.replies)):
        if size not in LOOKS and len({mistake.name for mistake, _ in codes}) < 2:
            break
        sample = tuple(sorted([*_spread(evidence.failed, size), *_spread(passed, size)]))
        known = {
            code: behaviour_of(exercise, code, evidence.student, sample, seen.is_stuck) for _, code in codes
        }
        codes = [(mistake, code) for mistake, code in codes if _alike(evidence, known[code], sample, gist)]
    if not codes:
        return None
    # Two mistakes can behave alike, as `a == n and b == n` and `not (a != n or b != n)` do.
    mistake, _ = min(codes, key=lambda pair: distance(exercise, pair[1], evidence.text))
    return Diagnosis(mistake.name, str(mistake.message), _clearest_case(evidence))


def _spread(numbers: Sequence[int], size: int) -> Sequence[int]:
    """The simplest cases, which hold the edges, and a seeded choice of the rest."""
    half = size // 2
    return numbers if len(numbers) <= size else [*numbers[:half], *Random(0).sample(numbers[half:], half)]


def _alike(evidence: Evidence, known: Behaviour, sample: Sequence[int], gist: Gist) -> bool:
    seen, expected = evidence.seen, evidence.expected
    if len(known.replies) != len(sample) or seen.ignores_arguments and not known.ignores_arguments:
        return False
    if gist is _exactly and bool(known.outside) != bool(seen.outside):
        return False
    pairs = zip(sample, known.replies, strict=True)
    return all(gist(reply, expected[n]) == gist(seen.replies[n], expected[n]) for n, reply in pairs)


def _clearest_case(evidence: Evidence) -> int:
    """The first case with a wrong verdict, since a mere `1` for `True` would not show the mistake."""
    for number in evidence.failed:
        reply, expected = evidence.seen.replies[number], evidence.expected[number]
        if reply.error or not isinstance(expected, bool) or bool(reply.value) != expected:
            return number
    return evidence.failed[0]


def _slips(evidence: Evidence) -> Iterator[Diagnosis]:
    """The mistakes that can be made in any exercise, and that explain a failure by themselves."""
    seen, exercise, first = evidence.seen, evidence.exercise, evidence.failed[0]
    is_called = exercise.is_function and exercise.probe is None
    answered = [number for number in evidence.failed if not seen.replies[number].error]
    for number in answered:
        reply, expected = seen.replies[number], evidence.expected[number]
        if is_called and reply.value is None:
            yield from _nothing_returned(evidence, number)
        if (
            type(reply.value) is tuple
            and len(reply.value) == 1
            and evidence.text
            and evidence.text.has_lone_comma
        ):
            yield _named("trailing-comma", number, got=as_code(written(reply.value, 40)))
        yield from _nearly(reply.value, expected, number)
    if seen.outside and not any(
        re.search(rf"\b{re.escape(seen.outside)}\b", code) for code in exercise.givens
    ):
        yield _named("reads-global", first, name=seen.outside)
    if is_called and seen.replies[first].value in FUNCTIONS:
        yield _named("not-called", first)
    changed = [number for number in evidence.failed if seen.replies[number].changed]
    if changed and not (exercise.solution and right_behaviour(exercise, evidence.student).changes_a_list):
        yield _named("changed-hand", changed[0])


def _nothing_returned(evidence: Evidence, number: int) -> Iterator[Diagnosis]:
    function = evidence.text.function if evidence.text else None
    replies, expected = evidence.seen.replies, evidence.expected[number]
    has_return = function and any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    printed = replies[number].printed
    shows_answer = printed.split()[-1:] == [str(expected)] or printed and function and not has_return
    if shows_answer and (not isinstance(function, ast.FunctionDef) or can_reach_end(function.body)):
        yield _named("print-for-return", number)
    if isinstance(function, ast.FunctionDef) and not has_return:
        yield _named("no-return", number)


def _nearly(got: Any, expected: Any, case: int) -> Iterator[Diagnosis]:
    """A value of the wrong kind, with the right one in sight."""
    shown = as_code(written(got, 40))
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        for pair in zip(got, expected, strict=False):
            yield from _nearly(*pair, case)
    if not isinstance(got, str) or same(got, expected) or isinstance(expected, Other):
        return
    if isinstance(expected, str):
        if got.strip().casefold() == expected.casefold():
            yield _named("capitals", case, got=shown, wanted=written(expected))
    elif isinstance(expected, bool):
        if got in ("True", "False") or meant_by(got.strip(), ["True", "False"]):
            yield _named("text-for-truth", case, got=shown)
    elif isinstance(expected, int | float) and (number := re.fullmatch(r" *(\d+) *% *", got)):
        yield _named("text-for-number", case, got=shown, number=number[1])
    elif got.strip() == str(expected) or isinstance(expected, int) and got.strip().isdigit():
        yield _named("text-for-value", case, got=shown)


def _weaker_signs(evidence: Evidence) -> Iterator[Diagnosis]:
    """What the text or the kind of value says, when no known mistake fits."""
    exercise, seen, number = evidence.exercise, evidence.seen, _clearest_case(evidence)
    reply, expected = seen.replies[number], evidence.expected[number]
    slips = {} if reply.error == "NameError" else new_slips(exercise, evidence.text)
    beside_the_point = NEVER_CRASH if reply.error else ()
    for slip in (slip for slip in IN_THE_TEXT if slip in slips and slip not in beside_the_point):
        code = as_code(ast.unparse(slips[slip]).replace("'", '"'), 60)
        yield Diagnosis(slip, IN_THE_TEXT[slip](code=code), number)
    if reply.error or exercise.probe:
        return
    if exercise.is_function and seen.ignores_arguments and _never_varies(seen):
        yield _named("same-answer", number)
    if reply.value in FUNCTIONS:
        yield _named("not-called", number)
    for each in evidence.failed:
        if seen.replies[each].value is None and not seen.replies[each].error:
            yield from _why_none(evidence, each)
    if isinstance(expected, bool) and type(reply.value) is int:
        yield _named("number-for-truth", number, got=reply.value)


def _never_varies(seen: Behaviour) -> bool:
    return len(seen.replies) > 1 and all(reply[:2] == seen.replies[0][:2] for reply in seen.replies)


def _why_none(evidence: Evidence, case: int) -> Iterator[Diagnosis]:
    """Only if the text leaves one way for `None` to come back."""
    text = evidence.text
    if text is None or not isinstance(text.function, ast.FunctionDef):
        return
    unsure, may_run_off = returns_that_may_be_none(text.function), can_reach_end(text.function.body)
    if may_run_off and not unsure and None not in evidence.expected:
        yield _named("missing-return", case)
    elif not may_run_off and len(unsure) == 1 and isinstance(unsure[0].value, ast.Name):
        yield _named("still-none", case, name=unsure[0].value.id)


def _named(slip: str, case: int, /, **values: object) -> Diagnosis:
    return Diagnosis(slip, SLIPS[slip](**values), case)
