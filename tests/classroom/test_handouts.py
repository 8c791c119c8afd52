import json
import re
import shutil
import subprocess
import sys
import venv

import nbformat
import pytest
from nbclient import NotebookClient

from compino import set_language
from compino.classroom import assign
from compino.classroom.assignment import lesson_assignment, load_assignment
from compino.classroom.grader.arrivals import Arrival
from compino.classroom.grader.batch import grade_files
from compino.classroom.handout_cells import live_handout
from compino.classroom.handouts import assign_classes
from compino.classroom.roster import read_class
from compino.course import lesson, registry
from compino.course.outline import is_starred
from compino.errors import CompinoError
from tests.classroom.helpers import INES, STUDENTS, ZE, School, Work, write_roster

OWN = """
from compino import Rules
from compino.exercises import Exercise, Mistake

GAP = Exercise(
    id="gap",
    title="The gap",
    statement="Return how far apart `a` and `b` are.",
    stub="def gap(a, b):\\n    return ...",
    solution="def gap(a, b):\\n    return max(a, b) - min(a, b)",
    cases=[(a, b) for a in range(7) for b in range(7)],
    hints=["Which is bigger?", "Subtract."],
    mistakes=[Mistake("negative", "def gap(a, b):\\n    return a - b", "A gap is never negative.")],
)
MY_SUM = Exercise(
    id="my_sum",
    title="Your points",
    statement="Add up your tiles.",
    stub="my_sum = ...",
    solution='my_sum = sum(tile.points for tile in my_tiles("my_sum"))',
    tiles=lambda rng: rng.sample(Rules.classic().deck, 5),
    hints=["One tile at a time.", "Add."],
)
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_own", {})
    (tmp_path / "meus exercícios.py").write_text(OWN, encoding="utf-8")
    return tmp_path / "meus exercícios.py"


@pytest.fixture
def roster(tmp_path):
    return write_roster(tmp_path / "roster.csv")


def outputs_of(work):
    """What each code cell shows after Run All in a real kernel. An error in any cell raises."""
    notebook = NotebookClient(nbformat.reads(work.data.decode(), as_version=4), timeout=120).execute()
    shown = (
        [out.get("text") or out.data["text/plain"] for out in cell.get("outputs", [])]
        for cell in notebook.cells
    )
    return ["".join(texts) for texts in shown if texts]


@pytest.mark.parametrize("language, marker", [("en", "# exercise: "), ("pt", "# exercício: ")])
def test_each_student_gets_a_valid_notebook_with_their_name_and_no_solution(
    roster, tmp_path, language, marker
):
    set_language(language)
    told = []
    handouts = assign(roster, tmp_path / "out", lesson=3, on_progress=lambda *counts: told.append(counts))
    assert told[0] == (0, 6) and told[-1] == (6, 6)
    assert len(set(handouts.notebooks)) == 5
    for (id, name), path in zip(STUDENTS, handouts.notebooks, strict=True):
        notebook = nbformat.read(path, as_version=4)
        nbformat.validate(notebook)
        assert name in notebook.cells[0].source and id in notebook.cells[0].source
        answers = [cell.source for cell in notebook.cells if cell.source.startswith(marker)]
        assert answers == [exercise.cell() for exercise in lesson(3).EXERCISES]
    shared = handouts.class_notebook.read_text(encoding="utf-8")
    assert not any(id in shared or name in shared for id, name in STUDENTS)


def test_a_handout_runs_untouched_and_when_solved_agrees_with_the_grader(tmp_path, own):
    set_language("pt")
    school = School(tmp_path, lesson=6, own=[own])
    count = len(lesson(6).EXERCISES) + 2
    assert f"0 de {count}" in outputs_of(school.work(ZE))[-1]
    work = school.work().type_id(f"\u200e{INES} e “{ZE}”").solve()
    assert f"{count} de {count}" in outputs_of(work)[-1]
    school.hand_in("a", work)
    assert school.grade() == {ZE: str(count), INES: str(count)}


def test_a_teachers_exercises_are_graded_from_the_folder_and_their_solutions_stay_out_of_handouts(
    tmp_path, own
):
    school = School(tmp_path, own=[own])
    for path in school.handouts.folder.glob("*.*"):
        assert b"max(a, b)" not in path.read_bytes() and b"tile.points" not in path.read_bytes()
    mine = registry.get_exercise("my_sum").tiles_for(ZE)
    for id, code in (ZE, "abs(a - b)"), (INES, "a - b"):
        work = school.work(id).answer("gap", f"def gap(a, b): return {code}")
        school.hand_in(id, work.answer("my_sum", f"my_sum = {sum(tile.points for tile in mine)}"))
    own.unlink()
    registry._own.clear()
    assert school.grade() == {ZE: "2", INES: "0"}
    assert "A gap is never negative." in school.report()


def test_the_graders_copy_of_her_file_is_kept_if_she_changed_it(roster, tmp_path, own):
    copy = tmp_path / "out" / assign(roster, tmp_path / "out", own=own).assignment.own[0]
    copy.write_text("# mine", encoding="utf-8")
    assign(roster, tmp_path / "out", own=own)
    [earlier] = copy.parent.glob("*-earlier.py")
    assert (copy.read_bytes(), earlier.read_bytes()) == (own.read_bytes(), b"# mine")


COLAB = """
import pathlib
def upload():
    files = UPLOADS.pop(0)
    if files is None:
        raise TypeError("'NoneType' object is not subscriptable")
    return {name: pathlib.Path(path).read_bytes() for name, path in files.items()}
"""


def test_on_a_colab_like_python_the_handout_asks_until_it_has_the_wheel(tmp_path, real_wheel):
    school = School(tmp_path, exercises=["or_end"])
    venv.create(tmp_path / "colab", symlinks=sys.platform != "win32")
    python = tmp_path / "colab" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    content, wheel, wrong = tmp_path / "content", school.handouts.wheel, str(school.handouts.notebooks[0])
    shutil.copytree(pytest.importorskip("pip").__path__[0], content / "pip")
    cells = ["".join(c["source"]) for c in school.work(ZE).solve().cells if c["cell_type"] == "code"]
    script = "\n".join([*cells, "print(check('or_end', or_end).passed, sys.modules['compino'].__file__)"])

    def run(*uploads):
        if uploads:
            (content / "google/colab").mkdir(parents=True, exist_ok=True)
            (content / "google/colab/files.py").write_text(f"UPLOADS = {[*uploads]}{COLAB}", encoding="utf-8")
        done = subprocess.run([python, "-BX", "utf8", "-c", script], cwd=content, capture_output=True)
        return (done.stdout + done.stderr).decode().strip()

    assert run().endswith("on the course's site, or install Compinó.")
    for cancelled in {}, None:
        said = run({"mine.ipynb": wrong}, cancelled)
        assert "That is not the file" in said and said.endswith("Run this cell again when you have it.")
    said = run({wheel.name: wrong}, {"copy (1).whl": str(wheel), "mine.ipynb": wrong})
    assert said.count("Upload the file") == 2 and f"True {tmp_path / 'colab'}" in said


@pytest.mark.parametrize(
    "given, installed",
    [
        ("https://example.org/me/compino", "git+https://example.org/me/compino"),
        ("git+https://example.org/me/compino.git@v1", "git+https://example.org/me/compino.git@v1"),
        (
            "https://example.org/compino-0.1.0-py3-none-any.whl",
            "https://example.org/compino-0.1.0-py3-none-any.whl",
        ),
    ],
)
def test_the_teacher_may_give_an_address_to_install_from(tmp_path, given, installed):
    set_up = "".join(
        School(tmp_path, exercises=["or_end"], install_from=given).work().cell("package =")["source"]
    )
    assert f'package = "{installed}"' in set_up and "upload" not in set_up


def test_names_and_ids_stay_text_in_a_notebook(tmp_path):
    id = 'x" + str(1) + "'
    school = School(tmp_path, [(id, "<b>$a$ *b* `c`")], exercises=["or_end"])
    work = school.work(id)
    assert "`` <b>$a$ *b* `c` ``" in "".join(work.cells[0]["source"])
    assert f"student_id = {json.dumps(id)}\n" in work.cell("start_lesson(")["source"]
    school.hand_in("a", work.solve())
    assert school.grade() == {id: "1"}


def test_assigning_again_adds_newcomers_and_overwrites_nothing(roster, tmp_path):
    first = assign(roster, tmp_path / "out", exercises=["or_end"])
    first.notebooks[0].write_text("a pupil's work", encoding="utf-8")
    write_roster(roster, [*STUDENTS, ("00715", "Nova Fictícia")])
    again = assign(roster, tmp_path / "out", exercises=["or_end"])
    assert again.notebooks[:5] == first.notebooks and again.notebooks[5].exists()
    assert first.notebooks[0].read_text(encoding="utf-8") == "a pupil's work"
    assert again.summary.endswith("left as they are: 1.") and "Joined: Nova Fictícia (00715)" in again.summary
    with pytest.raises(CompinoError, match="already holds a different assignment"):
        assign(roster, tmp_path / "out", lesson=4)


def test_the_same_command_next_month_is_another_assignment_unless_given_the_code(roster, tmp_path):
    first = assign(roster, tmp_path / "march/aula4", lesson=4, fresh=True)
    second = assign(roster, tmp_path / "april/aula4", lesson=4, fresh=True)
    found = assign(roster, tmp_path / "found", lesson=4, fresh=True, code=first.assignment.code)
    assert first.assignment.code != second.assignment.code
    assert first.notebooks[0].read_bytes() == found.notebooks[0].read_bytes()


@pytest.mark.parametrize(
    "what, cause",
    [
        ({}, "Choose what to assign"),
        ({"lesson": 3, "exercises": ["or_end"]}, "Choose what to assign"),
        ({"lesson": 13}, "no lesson 13"),
        ({"exercises": ["or_ends"]}, "Did you mean 'or_end'"),
        ({"lesson": 1, "fresh": True}, "fresh exercises for lessons 2 to 9"),
        ({"lesson": 3, "fresh": True, "exam": True}, "not both"),
        ({"exercises": ["or_end"], "exam": True}, "exercise of lesson 3.*--lesson 3 --exam"),
        ({"exercises": ["two_ways"]}, "add --fresh or --exam"),
        ({"exercises": ["tap_two_ways"], "fresh": True}, "item of a test"),
        ({"lesson": [3, 13], "exam": True}, "no lesson 13"),
        ({"lesson": 3, "versions": 2}, "is for a test"),
        ({"lesson": 3, "exam": True, "versions": 0}, "from 1 to 10"),
        ({"lesson": 3, "exam": True, "link": "example.org"}, "cannot go by link"),
        ({"lesson": 3, "link": "my site"}, "not the address of a site"),
        ({"lesson": 3, "link": "example.org/" + "x" * 250}, "would pass 300"),
        ({"lesson": 3, "exam": True, "code": "compino-00000000"}, "A test cannot be made again"),
        ({"lesson": 3, "only": ["Ana Fictícia"]}, "exactly one student"),
        ({"exercises": ["or_end"], "starred": True}, "needs a lesson"),
        ({"lesson": 3, "install_from": "compino"}, "not the address"),
    ],
)
def test_a_wrong_request_writes_nothing(roster, tmp_path, what, cause):
    with pytest.raises(CompinoError, match=cause):
        assign(roster, tmp_path / "out", **what)
    assert not (tmp_path / "out").exists()


def write_roll(path, names):
    path.parent.mkdir(exist_ok=True)
    path.write_text(
        "Nº;Nome\n" + "".join(f"{n};{name}\n" for n, name in enumerate(names, 1)), encoding="utf-8"
    )
    return path


def test_when_the_roll_is_renumbered_no_handout_changes_owner(tmp_path, own):
    roll, out = tmp_path / "roll.csv", tmp_path / "out"
    first = assign(write_roll(roll, ["Bia Lima", "Eva Reis", "Rui Dias"]), out, own=own)
    shared = first.class_notebook.read_bytes()
    again = assign(write_roll(roll, ["Ada Melo", "Bia Lima", "Rui Dias"]), out, own=own)
    task = load_assignment(out)
    assert task.students == [("4", "Ada Melo"), ("1", "Bia Lima"), ("3", "Rui Dias"), ("2", "Eva Reis")]
    assert (task.code, task.left) == (first.assignment.code, ["2"])
    assert [[rival.id for rival in task.rivals(student)] for student in task.students] == [
        [],
        ["4"],
        [],
        ["1"],
    ]
    assert [path.stem for path in again.notebooks] == ["4_ada-melo", "1_bia-lima", "3_rui-dias"]
    assert "not the list's: Ada Melo (4); Bia Lima (1)\n" in again.summary
    assert again.class_notebook.read_bytes() != shared  # it has Ada's tiles too


def test_another_class_with_a_list_of_the_same_name_replaces_nobody(tmp_path):
    a, b = (
        read_class(write_roll(tmp_path / folder / "alunos.csv", names))
        for folder, names in {"a": ["Bia Lima", "Rui Dias"], "b": ["Eva Reis", "Ivo Melo"]}.items()
    )
    made = assign_classes([a, b], tmp_path / "out", lesson=3)
    assert [each.notebooks[0].name for each in made] == [
        "alunos_1_bia-lima.ipynb",
        "alunos-2_1_eva-reis.ipynb",
    ]
    assert made[0].assignment.code != made[1].assignment.code
    assert [each.folder for each in assign_classes([b], tmp_path / "out", lesson=3)] == [made[1].folder]
    folder = made[0].folder
    for refused in lambda: assign(b, folder, lesson=3), lambda: lesson_assignment(3, b, known=a.students):
        with pytest.raises(CompinoError, match="another class"):
            refused()
    assert load_assignment(folder).students == a.students


def test_a_released_folder_takes_a_newcomer(released):
    folder = next(released.rglob("lesson3/handouts"))
    before = load_assignment(folder)
    set_language("pt")
    roster = write_roster(released / "roster.csv", [*before.students, ("00799", "Nova Fictícia")])
    after = assign(roster, folder, lesson=3).assignment
    assert (after.code, after.students[:-1]) == (before.code, before.students)


def test_the_starred_path_is_part_of_the_lesson_and_a_challenge_is_a_bonus(roster, tmp_path):
    whole, short = (assign(roster, tmp_path / str(s), lesson=3, starred=s).assignment for s in (False, True))
    assert short.ids == list(filter(is_starred, whole.ids)) and 0 < len(short.ids) < len(whole.ids)
    assert whole.bonus and not short.bonus
    assert not assign(roster, tmp_path / "hard", exercises=whole.bonus).assignment.bonus


def statements(assignment):
    return [tuple(str(each.statement) for each in assignment.exercises_for(s)) for s in assignment.students]


def test_fresh_work_differs_by_student_and_checks_her_own_draw(roster, tmp_path):
    made = assign(roster, tmp_path / "out", lesson=4, fresh=True)
    task = load_assignment(made.folder)
    assert made.class_notebook is None and len(set(statements(task))) == len(STUDENTS)
    work, mine = Work(made.notebooks[1]), task.exercises_for(task.students[1])
    for exercise in mine:
        work.answer_cell(exercise.id)["source"] = exercise.cell(solved=True)
    assert f"{len(mine)} of {len(mine)}" in outputs_of(work)[-1]


def test_a_second_try_has_new_draws_for_a_few_under_the_ids_that_they_had(tmp_path):
    roll = tmp_path / "roll.csv"
    first = assign(write_roll(roll, ["Bia Lima", "Rui Dias"]), tmp_path / "first", lesson=4, fresh=True)
    write_roll(roll, ["Ada Melo", "Bia Lima", "Rui Dias"])
    second = assign(roll, tmp_path / "second", make_up=first.folder, only=["Rui Dias"]).assignment
    assert (second.students, second.make_up_for) == ([("2", "Rui Dias")], first.assignment.code)
    assert second.ids == first.assignment.ids and statements(second)[0] not in statements(first.assignment)


def test_a_live_handout_asks_for_no_download_and_shows_a_group_by_name_alone(roster, tmp_path):
    task = assign(roster, tmp_path / "out", lesson=3).assignment
    notebook = live_handout(task, task.students[0], task.students[1:3])
    nbformat.validate(nbformat.from_dict(notebook))
    prose = " ".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "markdown")
    assert "Zé Fictício da Conceição, Inês Fictícia and Ana Fictícia" in prose
    assert not re.search("(?i)download|send", prose) and "0071" not in json.dumps(notebook).replace(
        task.code, ""
    )


def test_in_a_live_class_she_is_graded_on_the_tiles_that_her_handout_dealt(roster, tmp_path, own):
    task = assign(roster, tmp_path / "out", own=own).assignment
    for student in task.students[1:3]:  # the second has a namesake
        (tmp_path / "live.ipynb").write_text(json.dumps(live_handout(task, student)), encoding="utf-8")
        points = sum(tile.points for tile in task.exercises[1].tiles_for(student.name))
        work = Work(tmp_path / "live.ipynb").answer("my_sum", f"my_sum = {points}")
        (hand_in,) = grade_files([Arrival("a", (0,), work.data, vouched=[student])], task).hand_ins
        assert (hand_in.verdicts["my_sum"].outcome, hand_in.verdicts["my_sum"].notice) == ("right", "")


def test_a_test_runs_as_an_ordinary_notebook_and_takes_typed_letters(roster, tmp_path):
    made = assign(roster, tmp_path / "out", exercises=["tap_two_ways", "two_ways"], exam=True, versions=1)
    work = Work(made.notebooks[0])
    work.cell("ask(")["source"] = 'tap_two_ways = "a, c"\nask("tap_two_ways", tap_two_ways)'
    tapped, written = outputs_of(work)
    assert "does not say whether an answer is right" in tapped and "Not started" in written
