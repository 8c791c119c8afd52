import json
import re

import ipywidgets
import nbformat
import pytest

from compino import Game, bots, set_language
from compino.classroom import assign
from compino.course import get_exercise, page
from compino.errors import CompinoError
from compino.hosting.course import learner_notebooks
from compino.language import LANGUAGES
from compino_widgets import cell_run

MACHINERY = re.compile(r"Shift|Ctrl|\[ \]|\*\*\w+ → |start_lesson|\b(Predict|Parsons|hint)\(")


def lesson(number, language="en"):
    return learner_notebooks(language)[number].content()


def handout(path):
    return nbformat.read(path, as_version=4)


def unasked(plan):
    return [guide["source"] for guide in plan["guides"] if guide["role"] in ("unseen", "live")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_notebook_opens_alive_with_rules_that_play_and_names_no_key_or_menu(browser_page, language):
    for notebook in learner_notebooks(language)[1:]:
        for guide in browser_page.open(notebook.content(), "Ana")["guides"]:
            if guide["role"] in ("unseen", "live"):
                shown = browser_page.run(guide["id"])
                assert not getattr(shown, "error", ""), (notebook.name, guide["id"])
                if guide["role"] == "live" and isinstance(getattr(shown, "game", None), Game):
                    for seed in range(5):  # "Play again" deals from the whole deck of her rules
                        Game(4, seed, shown.game.rules).play_out([bots.random] * 4)
            if guide["role"] not in ("unseen", "plain"):
                assert not MACHINERY.search(guide["source"]), (notebook.name, guide["id"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_projector_the_last_table_plays_with_no_answer_written(browser_page, language):
    for notebook in learner_notebooks(language)[1:13]:
        guides = browser_page.open(notebook.content(), is_projector=True)["guides"]
        unasked = [each["id"] for each in guides if each["role"] in ("unseen", "live")]
        shown = {id: browser_page.run(id) for id in unasked}
        table = shown.get("play") or shown["play-game"]
        assert table.state["hand"] and not table.error, notebook.name
        assert browser_page.record["exercises"] == {}


def test_a_mark_lasts_as_long_as_the_code_that_earned_it(browser_page):
    right = get_exercise("or_end").cell(solved=True)
    browser_page.open(lesson(3))
    wrong = right.replace(" or ", " and ")
    for source in (wrong, wrong, right):
        browser_page.run("answer-or_end", source)
    browser_page.reopen()
    browser_page.run("answer-or_end")
    work = browser_page.record["exercises"]["or_end"]
    assert (work["outcome"], work["tries"], work["code"]) == ("right", 2, [right])

    browser_page.reopen()
    assert "1 of 6" in repr(browser_page.run("progress"))
    browser_page.cell("answer-or_end")["source"] = wrong
    card = repr(browser_page.run("progress"))
    assert "0 of 6" in card and "Changed since" in card


def test_a_mark_also_belongs_to_a_function_in_another_cell(browser_page):
    function, _, check = get_exercise("or_end").cell(solved=True).rpartition("\n\n")
    browser_page.open(lesson(3))
    browser_page.run("answer-or_end", function)
    browser_page.run("answer-any_end", check)
    assert browser_page.record["exercises"]["or_end"]["code"] == [function, check]


def test_tiles_follow_her_name_until_she_has_worked_with_them(browser_page):
    exercise = get_exercise("my_positions")
    browser_page.open(lesson(8))
    browser_page.call("sign", name="Anna", notebook=browser_page.notebook)
    assert browser_page.run("tiles-my_positions") == exercise.tiles_for("Anna")
    browser_page.run("answer-my_positions", exercise.cell(solved=True))
    browser_page.reopen(pupil="Ana")
    assert browser_page.run("tiles-my_positions") == exercise.tiles_for("Anna") != exercise.tiles_for("Ana")
    assert browser_page.record["name"] == "Ana" and "1 of 6" in repr(browser_page.run("progress"))


def test_the_next_notebook_finds_nothing_of_the_last(browser_page, released):
    browser_page.open(handout(released / "own/handouts/00710_ana-exemplo.ipynb"))
    sealed = next(iter(browser_page.plan["hints"]))
    browser_page.open(lesson(3), "Ana")
    browser_page.run("answer-or_end", get_exercise("or_end").cell(solved=True))
    widget = browser_page.run("predict-or_first")
    browser_page.tap(widget, "pick", choice=0)

    browser_page.open(lesson(3), "Bia")
    assert "or_end" not in browser_page.shell.user_ns and widget.comm is None
    assert "0 of 6" in repr(browser_page.run("progress"))
    assert browser_page.run("predict-or_first").state["verdict"] is None
    with pytest.raises(CompinoError):
        get_exercise(sealed)


def test_a_widget_goes_on_once_and_starts_afresh_when_its_cell_is_run_again(browser_page):
    browser_page.open(lesson(3))
    browser_page.tap(browser_page.run("answer-or_end", 'Predict(code="2 + 2")'), "guess", text="5")
    browser_page.reopen()
    assert [browser_page.run("answer-or_end").state["guess"] for _ in range(2)] == ["5", None]


def test_a_solved_puzzle_stays_solved(browser_page):
    browser_page.open(lesson(1))
    table = browser_page.run("puzzle-or")
    browser_page.tap(table, "pick", index=1)
    browser_page.tap(table, "place", at="right")
    assert table.solved
    browser_page.reopen()
    assert browser_page.run("puzzle-or").solved


@pytest.mark.parametrize(
    "damage",
    [
        {"exercises": 5, "name": [], "dealt_to": 1},
        {"exercises": {"repeat_pair": {"outcome": "great", "code": [1], "hints": "3"}, "gone": {}}},
        {"picks": {"repeat_range": {"picked": ["no such choice"]}}},
        {"parsons": {"repeat_pair": {"lines": [["import os", 0]], "solved": True}}},
    ],
)
def test_a_damaged_record_reads_as_nothing_done(browser_page, damage):
    notebook = lesson(8)
    notebook["metadata"]["compino"]["record"] = {"version": 1, **damage}
    browser_page.open(notebook)
    assert "0 of 6" in repr(browser_page.run("progress"))
    for cell in ("predict-repeat_range", "parsons-repeat_pair"):
        widget = browser_page.run(cell)
        assert (widget.state["verdict"], widget.error) == (None, "")


def test_a_newer_record_is_left_alone(browser_page):
    notebook = lesson(3)
    notebook["metadata"]["compino"]["record"] = {"version": 2}
    assert "newer" in browser_page.open(notebook) and not page.is_alive()


def test_only_the_packages_own_text_runs_unasked(browser_page):
    notebook = lesson(1)
    trusted = unasked(browser_page.open(notebook))
    for cell in notebook["cells"]:
        cell.update(source="harm()", metadata={"tags": ["unseen"]})
        notebook["metadata"]["compino"]["given"][cell["id"]] = page.digest("harm()")
    assert unasked(browser_page.open(notebook)) == trusted


@pytest.mark.parametrize("name", ["lesson3/inbox/00710_ana-exemplo", "own/inbox/00710_ana-exemplo"])
def test_a_released_handouts_set_up_is_read_and_never_run(browser_page, released, name):
    notebook, trace = handout(released / f"{name}.ipynb"), json.dumps(str(released / "ran"))
    notebook.cells[1].source += f"\nopen({trace}, 'w')"
    notebook.cells[2].source = notebook.cells[2].source.replace('"00710"', "00710")
    notebook.cells.append(nbformat.v4.new_code_cell(f"progress(open({trace}, 'w'))"))
    plan = browser_page.open(notebook, "Bia")
    assert plan["names"] == {"00710": "Ana Exemplo"}
    assert browser_page.record["name"] == "00710" and not (released / "ran").exists()
    assert all(source.startswith(("my_tiles(", "progress()")) for source in unasked(plan))
    answers = [guide["id"] for guide in plan["guides"] if guide["exercise"]]
    assert any(browser_page.run(cell_id).passed for cell_id in answers)


def test_a_handout_asks_for_the_id_before_it_deals_or_judges(browser_page, released):
    assign(released / "class.csv", released / "new", lesson=3)
    set_language("en")
    browser_page.open(handout(released / "new/whole-class.ipynb"))
    assert browser_page.run("tiles-my_or") == []
    assert "First type your id" in browser_page.run("answer-my_or").message
    changes = browser_page.call("sign", name="“00711” e 00710", notebook=browser_page.notebook)
    assert 'student_id = "00711, 00710"' in changes["identity"]
    assert browser_page.run("tiles-my_or") == get_exercise("my_or").tiles_for("00711")


def test_an_exam_has_no_hints_and_no_check_to_put_back(browser_page, released):
    made = assign(released / "class.csv", released / "exam", lesson=3, exam=True)
    notebook = handout(made.notebooks[0])
    given = {cell.id: cell.source for cell in notebook.cells}
    del notebook.cells[list(given).index([id_ for id_ in given if id_.startswith("answer-")][-1])]
    plan = browser_page.open(notebook)
    assert plan["isExam"] and [guide["id"] for guide in plan["guides"]] == list(given)
    assert all(guide["source"] == given[guide["id"]] for guide in plan["guides"] if guide["exercise"])
    assert browser_page.call("hint", exercise_id=next(iter(plan["hints"])))["card"] == ""


def test_widgets_made_in_a_loop_do_not_flood_the_page(browser_page, capsys, monkeypatch):
    browser_page.open(lesson(3))
    models, open_model = [], ipywidgets.Widget.open
    monkeypatch.setattr(ipywidgets.Widget, "open", lambda self: (models.append(self), open_model(self)))
    browser_page.run("answer-or_end", "for _ in range(40):\n    Predict(code='1')")
    assert models == []
    browser_page.run("answer-or_end", "for _ in range(40):\n    display(Predict(code='1'))")
    assert len(models) == 2 * cell_run.MOST_WIDGETS  # each has a layout too
    assert capsys.readouterr().out.count("Only the first") == 1


def test_each_cell_has_its_own_room_where_cells_are_not_numbered(browser_page):
    room = "__import__('compino_widgets').cell_run.has_room()"
    assert all(browser_page.shell.run_cell(room).result for _ in range(cell_run.MOST_WIDGETS + 1))
