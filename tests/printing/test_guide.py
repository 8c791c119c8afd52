from pathlib import Path

import pytest

import compino
from compino.course import lesson, lesson_numbers
from compino.course.notes import step_notes
from compino.course.registry import lesson_plan
from compino.exercises import attempt, judge
from compino.exercises.exercise import IN_SCOPE
from compino.language import speaking
from compino.learner_code.source import tidy
from compino.printing.blocks import Grid
from compino.printing.curriculum import BIMESTERS, periods
from compino.printing.solutions import typed_solution
from tools.sync import ROOT, guide


@pytest.fixture(scope="module")
def files():
    return {path.relative_to(ROOT / "docs"): data.decode() for path, data in guide()}


@pytest.mark.parametrize("number", lesson_numbers())
def test_a_lessons_page_has_its_codes_and_every_solution(files, number):
    plan, page = lesson_plan(number), files[Path(f"en/guide/lesson-{number:02}.md")]
    assert plan.bncc and plan.csta and all(code in page for code in [*plan.bncc, *plan.csta])
    assert page.count("**Answer:**") == len(lesson(number).QUESTIONS)
    for exercise in lesson(number).EXERCISES:
        assert all(line.strip() in page for line in typed_solution(exercise).splitlines())


@pytest.mark.parametrize("number", lesson_numbers())
def test_the_portuguese_answers_pass_when_typed_in_the_portuguese_cells(number):
    with speaking("pt"):
        for exercise in lesson(number).EXERCISES:
            scope = {name: getattr(compino, name) for name in IN_SCOPE}
            scope["my_tiles"] = lambda _, exercise=exercise: exercise.tiles_for()
            code = typed_solution(exercise)
            exec(f"{tidy(str(exercise.given))}\n{code}", scope)
            result = judge(exercise, attempt(exercise.task(), scope[exercise.name]), source=code)
            assert result.passed, (code, result.message)


@pytest.mark.parametrize("count", [8, 16, 24])
def test_a_bimester_has_as_many_periods_as_it_says(count):
    assert len(periods(BIMESTERS[count])) == count


def test_a_bimesters_tests_start_from_the_first_lesson():
    tests = [period for period in periods(BIMESTERS[24]) if "Test" in period]
    assert tests == ["**Test** on lessons 1 to 5", "**Test** on lessons 6 to 9"]


def test_the_portuguese_guide_has_the_skills_in_words_and_no_csta(files):
    pages = [text for path, text in files.items() if path.parts[0] == "pt"]
    assert not any("CSTA" in page for page in pages)
    assert "EF07CO02:** ler um programa" in files[Path("pt/guia/aula-10.md")]


def test_the_screen_and_the_guide_share_their_notes(files):
    notes = step_notes(3)
    assert notes["ask-or_third"].minutes == 5 and notes["ask-or_third"].notes.endswith("Right answer: `6`.")
    assert notes["about-grid"].notes in files[Path("en/guide/lesson-03.md")]


@pytest.mark.parametrize("number", lesson_numbers())
def test_every_task_on_paper_has_a_key_that_matches_it(number):
    for task in lesson_plan(number).activity.tasks:
        assert task.ringed or task.boxes or task.grid or str(task.answer), task.prompt
        assert set(task.ringed) <= set(task.tiles), task.prompt
        assert len(task.boxes) in (0, len(task.tiles)), task.prompt


def test_signs_in_prose_stay_text_in_markdown():
    table = Grid(["a"], [["**2 * 3** <b>\n`a < b` 6|2 my_tiles"]], [1])
    assert table.markdown().splitlines()[-1] == r"| **2 \* 3** \<b> `a < b` 6\|2 my_tiles |"
