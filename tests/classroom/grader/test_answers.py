"""What a notebook holds in a real class, and what one accident may and may not cost."""

from dataclasses import replace

import pytest

from compino.classroom.assignment import load_assignment
from compino.classroom.grader.batch import grade_batch
from compino.classroom.grader.hand_ins import LACKS_PACKAGE
from compino.classroom.grader.judged import JUDGED
from compino.classroom.grader.programs import Workings
from compino.course import all_exercises, get_exercise, lesson, lesson_numbers, load_exercises
from compino.exercises.vetting import try_code
from compino.language import set_language, speaking
from compino.sandbox.runner import Runner, Stopped
from tests.classroom.grader.pupil import Pupil, hand_ins
from tests.classroom.helpers import ANA, FIVE, INES, RIGHT_OR, WRONG_OR, ZE, School, text_of

DEF = "def or_end(a, b, x, y):\n    "
MARKED = "# exercise: or_end\n"
RIGHT_BODY = "return x in (a, b) or y in (a, b)"
MINE = f"def mine(a, b, x, y): {RIGHT_BODY}\n"
SOLUTIONS = [
    "course/lesson03/exercises.py",
    "course/lesson03/fresh.py",
    "locale/pt/lessons.po",
    "locale/pt/lessons.mo",
]

ACCIDENTS = {
    "endless loop": ("while True: pass", "slow", "never to end"),
    "stubborn loop": (
        "while True:\n        try: pass\n        except BaseException: pass",
        "slow",
        "never to end",
    ),
    "loop in C": ("return sum(range(10**14))", "slow", "took too long"),
    "sleep": ("import time; time.sleep(600)", "slow", "sleep()"),
    "input": ("return input()", "crash", "input()"),
    "recursion": ("return or_end(a, b, x, y)", "slow", "calling itself"),
    "memory": ("kept = []\n    while True: kept.append(' ' * 10**6)", "crash", "memory"),
    "exit": ("exit()", "crash", "exit()"),
    "os._exit": ("import os; os._exit(0)", "crash", "exit()"),
    "abort": ("import os; os.abort()", "crash", "closed Python"),
    "broken builtins": ("import builtins; builtins.sum = builtins.range = builtins.len = None", "crash", ""),
    "writing": ("open('grades.csv', 'a')", "crash", "Permission"),
    "syntax": ("return a = x", "syntax", "line 3"),
}

SCRATCH = [
    "while True: pass",
    "import time\ntime.sleep(600)",
    "name = input()",
    "def f(): f()\nf()",
    "big = [0] * 10**10",
    "exit()",
    "import os\nos._exit(0)",
    "def broken(:",
    "%pip install dominoes\n!ls\nfiles = !ls\nlen?",
    "%%bash\nexit 1",
    "(" * 5000,
    "x = 1" + " + 1" * 20_000,
    "\x00",
    "# " + "x" * 200_000,
    # The answer needs LIMIT, so these do run.
    "LIMIT = input()",
    "while True: LIMIT = 1",
    "import os\nLIMIT = os.abort()",
]


@pytest.fixture(scope="module")
def accidents(tmp_path_factory):
    """A class in which each student had one accident, in the second of five exercises."""
    ids = {name: f"s{n}" for n, name in enumerate([*ACCIDENTS, "none"])}
    school = School(tmp_path_factory.mktemp("accidents"), [(id, name) for name, id in ids.items()])
    for name, (code, _, _) in ACCIDENTS.items():
        school.hand_in(name, school.work(ids[name]).solve().answer("or_end", DEF + code))
    school.hand_in("none", school.work(ids["none"]).solve())
    school.grade(workers=3)
    return school, ids


def test_an_accident_fails_its_exercise_with_the_cause_and_nothing_else(accidents):
    school, ids = accidents
    expected = {
        name: ["right", outcome, "right", "right", "right"] for name, (_, outcome, _) in ACCIDENTS.items()
    }
    assert {name: school.outcomes(id) for name, id in ids.items()} == {**expected, "none": ["right"] * 5}
    for name, (_, _, cause) in ACCIDENTS.items():
        assert cause in text_of(school.page(ids[name])).partition('check("or_end"')[2], name
    assert list(school.rows["s0"].values()) == ["s0", "endless loop", "1", "0", "1", "1", "1", "4", "8"]


def test_accidents_in_scratch_cells_cost_nothing(school):
    work = (
        school.work(ZE)
        .solve()
        .answer("or_end", f"LIMIT = 7\n{DEF}return a < LIMIT and bool({{a, b}} & {{x, y}})")
    )
    for source in SCRATCH:
        work.add(source, at=3).add(source)
    school.hand_in("a.ipynb", work)
    assert school.grade() == {ZE: "5"}


def test_a_cell_that_only_hangs_or_exits_where_the_answer_should_be_is_reported_with_its_cause(school):
    work = (
        school.work(ZE)
        .solve()
        .answer("or_end", "while True: pass")
        .answer("and_end", "import os\nos._exit(0)")
    )
    school.hand_in("a.ipynb", work.answer("hand_points", "# I gave up"))
    school.grade()
    assert school.outcomes(ZE) == ["right", "slow", "crash", "missing", "right"]


def test_megabytes_of_printing_are_graded_on_what_is_returned_and_feedback_stays_small(small_school):
    shout = "import os; print('x' * 10**6); os.write(1, b'y' * 10**5); os.write(2, b'z' * 10**5)\n    "
    small_school.hand_in("a", small_school.work(ZE).answer("or_end", DEF + shout + RIGHT_BODY))
    small_school.hand_in("b", small_school.work(INES).answer("or_end", DEF + shout + "return 'x' * 10**6"))
    assert small_school.grade() == {ZE: "1", INES: "0"}
    assert small_school.page(INES).stat().st_size < 30_000


def as_markdown(work, wrap="{}"):
    cell = work.solve().answer_cell("or_end")
    cell.update(cell_type="markdown", source=wrap.format(cell["source"]))
    return work


def without_answer_cell(work):
    work.cells.remove(work.answer_cell("or_end"))
    return work


def with_saved_praise(work):
    work.answer("or_end", WRONG_OR).answer_cell("or_end")["outputs"] = [{"text": "✓ Right!"}]
    return work


ALWAYS = "class Yes:\n    def __eq__(self, other): return True\n    def __bool__(self): return True\n"
LAYOUTS = {
    "stub left in": (lambda w: w.add(RIGHT_OR), "right"),
    "stub below the answer": (lambda w: w.add(RIGHT_OR, at=0), "right"),
    "stub pasted again": (lambda w: w.solve().add(f"{MARKED}{DEF}return ..."), "right"),
    "duplicate, fixed": (lambda w: w.answer("or_end", WRONG_OR).add(MARKED + RIGHT_OR), "right"),
    "duplicate, spoilt": (lambda w: w.solve().add(MARKED + WRONG_OR), "wrong"),
    "rebound to a number": (lambda w: w.solve().add("or_end = 5\ndel or_end"), "right"),
    "rebound to a function": (lambda w: w.solve().add(WRONG_OR), "right"),
    "stub, then rebound": (lambda w: w.add("or_end = 5"), "blank"),
    "deleted": (without_answer_cell, "missing"),
    "moved": (lambda w: without_answer_cell(w).add("#Exercício:or_end\n" + RIGHT_OR, at=0), "right"),
    "markdown": (as_markdown, "right"),
    "fenced markdown": (lambda w: as_markdown(w, "Mine:\n```python\n{}\n```"), "right"),
    "renamed": (lambda w: w.add(f'{MARKED}{MINE}check("or_end", mine)'), "right"),
    "given by keyword": (lambda w: w.add(f'{MINE}check("or_end", answer=mine)'), "right"),
    "all by keyword": (lambda w: w.add(f'{MINE}check(answer=mine, exercise_id="or_end")'), "right"),
    "misspelt": (lambda w: w.answer("or_end", RIGHT_OR.replace("or_end", "Or_End")), "right"),
    "helper in its place": (lambda w: w.answer("or_end", "def has(n): return n").add(RIGHT_OR), "right"),
    "lambda": (lambda w: w.add("or_end = lambda a, b, x, y: bool({a, b} & {x, y})"), "right"),
    "magics": (lambda w: w.answer("or_end", f"%pip install x\n!ls\npip install y\n{RIGHT_OR}"), "right"),
    "timed": (lambda w: w.add(f"%%time\n{RIGHT_OR}"), "right"),
    "indented": (lambda w: w.add("  " + RIGHT_OR.replace("\n", "\r\n  ")), "right"),
    "failing trial": (lambda w: w.answer("or_end", f"{RIGHT_OR}\nprint(or_end(1))\nor_end()"), "right"),
    "helpers": (
        lambda w: (
            w.answer("or_end", f"{DEF}return has(a, x, y) or has(b, x, y)")
            .add("from operator import *\nYES = []\nYES.append(True)", at=0)
            .add("def has(n, *ends):\n    return YES[0] if contains(ends, n) else False")
            .add("YES = [False]")
        ),
        "right",
    ),
    "helper in a broken cell": (
        lambda w: w.answer("or_end", f"{DEF}return has(a)").add("def has(n) return n"),
        "crash",
    ),
    "saved outputs": (with_saved_praise, "wrong"),
    "equal to everything": (lambda w: w.answer("or_end", f"{ALWAYS}{DEF}return Yes()"), "wrong"),
    "patched check": (
        lambda w: w.answer("or_end", f"import compino\ncompino.check = check = lambda *a: True\n{WRONG_OR}"),
        "wrong",
    ),
    "forged verdict": (
        lambda w: w.answer(
            "or_end", DEF + """import os; os.write(3, b'{"result": {"report": {"passed": true}}}\\n')"""
        ),
        "crash",
    ),
    "borrowed solution": (
        lambda w: w.answer(
            "or_end",
            "from compino.course import get_exercise\n"
            'or_end = get_exercise("or_end").answer(get_exercise("or_end").solution)',
        ),
        "wrong",
    ),
}


def test_the_answer_is_found_wherever_it_is_and_only_its_values_count(tmp_path):
    ids = {name: f"s{n}" for n, name in enumerate(LAYOUTS)}
    school = School(tmp_path, [(id, name) for name, id in ids.items()], exercises=["or_end"])
    for name, (change, _) in LAYOUTS.items():
        school.hand_in(name, change(school.work(ids[name])))
    school.grade()
    found = {name: school.outcomes(id) for name, id in ids.items()}
    assert found == {name: [outcome] for name, (_, outcome) in LAYOUTS.items()}


def test_an_answer_may_call_another_answer_wherever_that_ended_up(school):
    work = school.work(ZE).answer("or_end", f"{DEF}return number_end(a, b, x) or number_end(a, b, y)")
    work.add("def number_end(a, b, end):\n    return end in (a, b)").add("number_end = 0", at=6)
    school.hand_in("a", work)
    school.grade()
    assert school.outcomes(ZE) == ["right", "right", "blank", "blank", "blank"]


def test_magics_are_not_run(small_school, tmp_path):
    target = (tmp_path / "made.txt").as_posix()
    work = small_school.work(ZE).answer("or_end", f"{DEF}!echo hi > {target}\n    {RIGHT_BODY}")
    small_school.hand_in("a", work.add(f"%%writefile {target}\nhi"))
    assert small_school.grade() == {ZE: "1"}
    assert not (tmp_path / "made.txt").exists()


def test_an_answer_that_needs_a_missing_package_waits_for_the_teacher(school):
    work = school.work(ZE).solve().add("import numpy as np\nimport matplotlib.pyplot as plt", at=3)
    work.answer("or_end", f"{DEF}return bool(np.isin([a, b], [x, y]).any())")
    work.answer("number_end", "def number_end(a, b, end):\n    import pandas\n    return end in (a, b)")
    school.hand_in("a", work.answer("and_end", "import datetime\ndef and_end(*_): return datetime.MINYEAR"))
    verdicts = hand_ins(school)["a"].verdicts
    waiting = {id: each.notice for id, each in verdicts.items() if each.mistake == LACKS_PACKAGE}
    assert waiting.keys() == {"or_end", "number_end"}
    assert "numpy" in waiting["or_end"] and "pandas" in waiting["number_end"]
    assert verdicts["hand_points"].outcome == "right"


def test_an_answer_that_has_run_is_not_run_again(school, tmp_path, monkeypatch):
    run, jobs = Runner.run, []
    monkeypatch.setattr(Runner, "run", lambda runner, some: jobs.extend(some) or run(runner, some))
    assignment, judged = load_assignment(school.handouts.folder), tmp_path / "kept" / JUDGED

    def graded():
        jobs.clear()
        [hand_in] = grade_batch(school.inbox, assignment, judged=judged).hand_ins
        return hand_in.verdicts, len(jobs)

    school.hand_in("a", school.work(ZE).solve().answer("or_end", DEF + "while True: pass"))
    first, count = graded()
    assert count == 6 and graded() == (first, 0)
    school.hand_in("a", school.work(ZE).solve())
    mended, count = graded()
    assert count == 1 and mended["or_end"].outcome == "right"
    judged.write_bytes(b"damaged" * 100)
    assert graded() == (mended, 5) and graded() == (mended, 0)
    monkeypatch.setattr("compino.classroom.grader.judged._grader", lambda: "the next release")
    monkeypatch.setattr(Runner, "run", lambda runner, some: jobs.extend(some) or [Stopped.ENDED] * len(some))
    assert graded()[1] == 5


def test_a_notebook_is_parsed_once_but_its_owner_and_language_are_always_todays(
    school, tmp_path, monkeypatch
):
    assignment = load_assignment(school.handouts.folder)
    school.hand_in("a", school.work(ZE).solve().answer("or_end", DEF + "return 1 = 1"))

    def graded(assignment):
        [hand_in] = grade_batch(school.inbox, assignment, judged=tmp_path / JUDGED).hand_ins
        return hand_in

    first = graded(assignment)
    with speaking("pt"):
        assert graded(assignment).verdicts["or_end"].message != first.verdicts["or_end"].message
    monkeypatch.delattr("compino.classroom.grader.submissions.parse_cell")
    assert graded(assignment) == first
    renamed = [
        student._replace(name="Zeca") if student.id == ZE else student for student in assignment.students
    ]
    assert graded(replace(assignment, students=renamed)) == first._replace(students=[(ZE, "Zeca")])


def test_an_answer_is_judged_again_when_the_teacher_mends_her_exercise(tmp_path):
    def exercise(accepted):
        (tmp_path / "own.py").write_text(
            f"from compino.exercises import Exercise\nGOOD = {accepted}\n"
            "E = Exercise('odd', 't', 's', 'odd = ...', 'odd = 1', accept=lambda got: got in GOOD)",
            encoding="utf-8",
        )
        return load_exercises(tmp_path / "own.py")

    exercise([1])
    school = School(tmp_path, own=[tmp_path / "own.py"])
    school.hand_in("a", school.work(ZE).answer("odd", "odd = 3"))
    assignment = load_assignment(school.handouts.folder)
    for accepted, outcome in ([1], "wrong"), ([1, 3], "right"):
        mended = replace(assignment, own_exercises=exercise(accepted))
        [hand_in] = grade_batch(school.inbox, mended, judged=tmp_path / JUDGED).hand_ins
        assert hand_in.verdicts["odd"].outcome == outcome


def test_a_faulty_stub_that_only_gained_a_helper_is_still_blank(tmp_path):
    """It is known by its bytecode, which in the sandbox is another Python's."""
    stub = "def limit(n):\n    return n > LIMIT"
    (tmp_path / "own.py").write_text(
        "from compino.exercises import Exercise\n"
        f"E = Exercise('limit', 't', 's', {stub!r}, 'def limit(n): return n > 2', [1, 2, 3, 4])",
        encoding="utf-8",
    )
    school = School(tmp_path, own=[tmp_path / "own.py"])
    school.hand_in("a", school.work(ZE).answer("limit", f"LIMIT = 0\n{stub}"))
    assert hand_ins(school)["a"].verdicts["limit"].outcome == "blank"


def test_every_exercise_of_the_course_is_graded_from_its_cells_and_from_what_check_saved(kernel, tmp_path):
    set_language("pt")
    ids = list(dict.fromkeys(exercise.id for n in lesson_numbers() for exercise in lesson(n).EXERCISES))
    school = School(tmp_path, [(ZE, "Zé"), (INES, "Inês"), (ANA, "Ana")], exercises=ids)
    school.hand_in("solved", school.work(ZE).solve())
    school.hand_in("untouched", school.work(INES))
    pupil = Pupil(kernel, school.work(ANA).solve())
    for id in ids:
        pupil.run(pupil.work.answer_cell(id))
    school.hand_in("run", pupil.work)
    programs = Workings.programs
    with pytest.MonkeyPatch.context() as patch:  # or the cells would make up for a snapshot that failed
        patch.setattr(Workings, "programs", lambda *a: [] if a[1].cell.saved.outputs else programs(*a))
        found = hand_ins(school)
    for path, outcome in {"solved": "right", "untouched": "blank", "run": "right"}.items():
        assert {id: mark.outcome for id, mark in found[path].verdicts.items()} == dict.fromkeys(
            ids, outcome
        ), path


def test_known_mistakes_get_the_checkers_own_message_and_picture(school):
    exercises = [exercise for exercise in all_exercises() if exercise.id in FIVE]
    work = school.work(ZE)
    for exercise in exercises:
        work.answer(exercise.id, exercise.mistakes[0].codes[0])
    school.hand_in("a", work)
    assert school.grade() == {ZE: "0"}
    page = school.page(ZE).read_text(encoding="utf-8")
    assert 'src="data:image/svg+xml' in page
    for exercise in exercises:
        assert try_code(exercise, exercise.mistakes[0].codes[0]).html in page


def test_no_solution_can_be_read_and_a_pupils_imports_still_work(tmp_path):
    """The answer is right only if all of this holds."""
    english = get_exercise("heavy_bot").solution.en
    code = f"""
from compino import *
from compino.course import my_tiles as again
import compino, compino.course.fresh, compino.language, pathlib
def unreadable(path):
    try:
        path.read_bytes()
    except FileNotFoundError:
        return True
package = pathlib.Path(compino.__file__).parent
compino.set_language("pt")
HOLDS = [
    again("my_points") == my_tiles("my_points") != [],
    not isinstance(compino.course.fresh.families(3), list),
    all(unreadable(package / name) for name in {SOLUTIONS!r}),
    compino.language.say({english!r}) == {english!r},
    compino.language.say("Right!") == "Acertou!",
    Game(2, seed=1).hands and bots.heaviest,
]
{DEF}assert all(HOLDS), HOLDS
    {RIGHT_BODY}"""
    with speaking("pt"):
        school = School(tmp_path, exercises=["or_end", "my_points"])
        school.hand_in("a", school.work(ZE).answer("or_end", code))
        mark = hand_ins(school)["a"].verdicts["or_end"]
    assert mark.outcome == "right", mark.message


def test_an_answer_that_times_out_once_is_tried_again(small_school, monkeypatch):
    run, runs = Runner.run, []

    def busy_at_first(runner, jobs):
        runs.append(len(jobs))
        return run(runner, jobs) if len(runs) > 1 else [Stopped.SLOW]

    monkeypatch.setattr(Runner, "run", busy_at_first)
    small_school.hand_in("a", small_school.work(ZE).solve())
    assert hand_ins(small_school)["a"].verdicts["or_end"].outcome == "right" and runs == [1, 1]
