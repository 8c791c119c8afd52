import ast
import re
from dataclasses import replace

import pytest

from compino import Game, Tile, hint, start_lesson
from compino.course import get_exercise, lesson, lesson_numbers, session
from compino.course.fresh import all_families
from compino.course.hinting import last_help, twin_parts
from compino.course.notebook import _shipped_cells
from compino.course.record import Record
from compino.exercises.vetting import try_code
from compino.language import LANGUAGES, speaking
from compino.learner_code.source import last_defined, tidy
from compino_widgets import Parsons
from compino_widgets.visualisers.pieces import cut

EXERCISES = [exercise for number in lesson_numbers() for exercise in lesson(number).EXERCISES]


@pytest.fixture(autouse=True)
def new_session():
    session.resume(Record())
    yield
    session.resume(Record())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_each_exercise_ends_in_a_puzzle_that_can_be_solved_or_a_twin_that_works(exercise, language):
    with speaking(language):
        assert last_help(exercise)
        (_runs_as_it_says if last_help(exercise) == "twin" else _can_be_put_in_order)(exercise)


def _runs_as_it_says(exercise):
    code, names = tidy(str(exercise.twin.code)), {"Game": Game, "Tile": Tile}
    exec(code, names)
    if example := re.search(r"^(.+)  # (.+)\Z", code, re.MULTILINE):
        assert eval(example[1], names) == ast.literal_eval(example[2])
    if exercise.is_function and exercise.id != "my_face":  # where any fair rule passes
        copied = f"{code}\n{exercise.names[0]} = {last_defined(code.rpartition(chr(10) * 2)[0] or code)}"
        assert not try_code(exercise, copied).passed


def _can_be_put_in_order(exercise):
    puzzle, solution = Parsons(exercise.id), tidy(str(exercise.solution))
    depths = [len(line) - len(line.lstrip()) for line in solution.splitlines() if line.strip()]
    for text, depth in zip(cut(solution), depths, strict=True):
        piece = next(each["piece"] for each in puzzle.state["pile"] if each["text"] == text)
        puzzle.act("place", piece=piece, depth=depth // 4)
    puzzle.act("run")
    assert puzzle.state["verdict"]["mood"] == "good"


@pytest.mark.parametrize(
    ("name", "kind", "shown"), [("or_end", "twin", "def blank_or"), ("first_fit", "lines", "return None")]
)
def test_the_last_help_comes_only_after_every_hint_and_is_recorded(name, kind, shown):
    for _ in get_exercise(name).hints:
        assert shown not in repr(hint(name)) and not session.record().work(name).helped
    assert shown in repr(hint(name)) and session.record().work(name).helped == kind


def test_a_teachers_own_solution_is_never_shown():
    exercise = get_exercise("first_fit")
    assert last_help(exercise) == "lines" and last_help(replace(exercise, id="hers")) == ""


def test_a_test_has_no_last_help():
    start_lesson(exercises=["or_end"], exam=True)
    assert all("This is a test" in repr(hint("or_end")) for _ in range(5))
    assert not session.record().work("or_end").helped


def test_a_drawn_exercises_twin_is_another_draw():
    for family in all_families():
        exercise = family.draw("twin 0")
        shown = [part.text for part in twin_parts(exercise)]
        assert last_help(exercise) and str(exercise.solution) not in shown
        assert shown[-2].startswith(f"def {family.id}(")


@pytest.mark.parametrize("mistyped", ["3", 13, None])
def test_a_mistyped_lesson_has_no_cells_and_costs_no_hint(mistyped):
    assert _shipped_cells(mistyped) == [] != _shipped_cells(3)
