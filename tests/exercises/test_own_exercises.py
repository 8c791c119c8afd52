"""Teachers' own exercises: the how-to's file, files that are wrong, and sealed copies for handouts."""

import base64
import re
import zlib
from pathlib import Path

import pytest

from compino import CompinoError, check, hint, my_tiles, start_lesson
from compino.course import get_exercise, load_exercises, unseal
from compino.course.sealing import seal
from compino.exercises.exercise import Edit, Exercise, Mistake
from compino.exercises.vetting import try_code

DOCS = Path(__file__).parents[2] / "docs"
FROZEN = Path(__file__).with_name("sealed-v1.txt")
SMALL = """from compino.exercises import *
E = Exercise("dobro", "Ação", "", "def dobro(n): ...", "def dobro(n): return 2 * n", [1, 2])
"""


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.py").write_text(text, encoding=encoding)
        return load_exercises(tmp_path / "mine.py")

    return load


def count_heavy(hand, least=10):
    return sum(tile.points >= least for tile in hand)


@pytest.mark.parametrize(
    ("page", "file"),
    [("en/own-exercises.md", "my_exercises.py"), ("pt/exercicios-proprios.md", "meus_exercicios.py")],
)
def test_the_how_to_works_as_written(page, file, tmp_path, monkeypatch):
    definition, trial = blocks(page)
    monkeypatch.chdir(tmp_path)
    Path(file).write_text(definition, encoding="utf-8")
    exec(trial, {})
    heavy = get_exercise(re.search(r'id="(\w+)"', definition)[1])
    assert check(heavy.id, count_heavy).passed
    assert check(heavy.id, lambda hand: count_heavy(hand, 11)).mistake == heavy.mistakes[0].name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_notepad_saves_it(load, encoding):
    assert load(SMALL, encoding)[0].title == "Ação"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("E = Exercise", "Exercise", "has no exercise"),
        ("[1, 2])", "[1, 2]", "mine.py, line 2"),
        ("[1, 2]", "missing", "line 2: Python does not know the name `missing`"),
        ("[1, 2]", "[]", "`cases` is empty"),
        (", [1, 2]", "", "needs `cases`"),
        ('"dobro"', '"or_end"', "already belongs"),
        ('"dobro"', '"../x"', "only letters"),
        ("def dobro(n): ...", "dobro(", "valid Python"),
        ("2 * n", "n / 0", "solution does not pass"),
        ("(n): ...", "(n): return n + n", "stub already passes"),
        ("[1, 2]", "[2], mistakes=[Mistake('m', 'dobro = lambda n: n * n', '')]", "add a case"),
        ("[1, 2]", "[1], hints='one'", "must be a list"),
        ("[1, 2]", "[1], requires=['for loop']", "not one keyword"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(load, old, new, words):
    with pytest.raises(CompinoError, match=re.escape(words)):
        load(SMALL.replace(old, new))


def test_a_sealed_exercise_checks_answers_without_holding_the_solution(load):
    heavy, lightest = load(blocks("en/own-exercises.md")[0])
    for text in (seal(heavy), seal(lightest, "007", "008")):
        assert (
            b"points for" not in (inside := zlib.decompress(base64.b64decode(text))) and b">=" not in inside
        )
        unseal(text)
    assert get_exercise("count_heavy") is not heavy
    assert check("count_heavy", count_heavy).passed and not check("count_heavy", len).passed
    assert check("count_heavy", lambda hand: ...).outcome == "blank"
    assert "one tile at a time" in repr(hint("count_heavy"))
    start_lesson(student="008")
    assert my_tiles("my_lightest") == lightest.tiles_for("008")
    right = lightest.answer(lightest.solution, "008")
    assert [n for n in range(25) if check("my_lightest", n)] == [right]
    start_lesson(student="009")
    with pytest.raises(CompinoError, match="not on the class list"):
        my_tiles("my_lightest")


def test_a_sealed_exercise_that_cannot_be_judged_says_so(load):
    unseal(seal(*load(SMALL.replace("[1, 2]", "[1, 2], accept=lambda got, n: got == 2 * n"))))
    assert check("dobro", lambda n: 0).outcome == check("dobro", lambda n: 2 * n).outcome == "unjudged"
    assert check("dobro", lambda n: ...).outcome == "blank"


def test_version_1_of_a_sealed_exercise_still_opens():
    unseal(FROZEN.read_text(encoding="utf-8"))
    assert check("dobro", lambda n: n + n).passed and not check("dobro", lambda n: n).passed


@pytest.mark.parametrize(
    ("text", "words"), [("eJyr", "damaged"), (base64.b64encode(zlib.compress(b'{"version": 99}')), "newer")]
)
def test_a_damaged_or_newer_seal_is_refused(text, words):
    with pytest.raises(CompinoError, match=words):
        unseal(text)


@pytest.mark.parametrize(
    "code",
    [
        "n + 2",
        "total = n + 2\nreturn total",
        Edit("2 * n", "n + 2"),
        "def double(n):\n    return n + 2",
        "def wrong(n):\n    return n + 2",
        "double = lambda n: n + 2",
    ],
)
def test_a_mistake_is_a_whole_answer_a_body_an_expression_or_an_edit(code):
    mistakes = [Mistake("added", code, "You added 2.")]
    stub, solution = "def double(n):\n    return ...", "def double(n):\n    return 2 * n"
    exercise = Exercise("double", "Double", "Double it.", stub, solution, range(5), mistakes=mistakes)
    assert try_code(exercise, "def double(n):\n    return 2 + n").mistake == "added"


@pytest.mark.parametrize("code", ["3 + 4", "area = 3 + 4", "wrong = 7", Edit("*", "+")])
def test_a_mistake_in_a_value_may_be_just_the_expression(code):
    mistakes = [Mistake("added", code, "You added.")]
    exercise = Exercise("area", "Area", "3 by 4.", "area = ...", "area = 3 * 4", mistakes=mistakes)
    assert try_code(exercise, "area = 7").mistake == "added"
