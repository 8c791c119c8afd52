"""Trying out an exercise before a class meets it."""

from __future__ import annotations

from collections.abc import Iterator

from compino.errors import CompinoError
from compino.language import say
from compino.learner_code.running import problem_with, run

from .attempts import attempt
from .comparing import judge
from .exercise import Exercise
from .feedback import Result, picture


def try_code(exercise: Exercise, code: str, student: str = "") -> Result:
    """The verdict on a solution, a stub or a known mistake, as if a student had typed it."""
    made = run(exercise.answer, code, student, steps=5_000_000, seconds=5)
    if made.error is not None:
        raise CompinoError(made.problem)
    return judge(exercise, attempt(exercise.task(student), made.value), student, code)


def vet(exercise: Exercise) -> None:
    """Refuse an exercise whose cases, solution, stub or known mistakes do not work."""
    try:
        problem = next(_problems(exercise), None)
    except Exception as error:
        problem = str(error) if isinstance(error, CompinoError) else problem_with(error)
    if problem:
        raise CompinoError(say("Exercise {id!r}: ", id=exercise.id) + " ".join(problem.split()))


def _problems(exercise: Exercise) -> Iterator[str]:
    cases = exercise.task().cases
    if not cases:
        yield say("`cases` is empty.")
    if not exercise.is_function and callable(exercise.answer(exercise.solutions[0])) and not exercise.probe:
        yield say("a function needs `cases` to be tried on.")
    picture(exercise, cases[0])
    for solution in exercise.solutions:
        if not (result := try_code(exercise, solution)).passed:
            cause = " ".join(part.text for part in result.card.parts)
            yield say("the solution does not pass. ") + cause
    if any(try_code(exercise, stub).passed for stub in exercise.stubs):
        yield say("the stub already passes.")
    for mistake in exercise.mistakes:
        # On one student's tiles a mistake may happen to give the right answer.
        students = "abcde" if exercise.is_personal else [""]
        if any(all(try_code(exercise, code, s).passed for s in students) for code in mistake.codes):
            yield say("the mistake {name!r} passes: add a case that catches it.", name=mistake.name)
