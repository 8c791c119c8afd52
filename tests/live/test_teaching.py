"""What the teacher sees, and how she leads."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from compino import CompinoError
from compino.course.registry import find_question
from compino.course.steps import lesson_steps
from compino.live.board import Board
from compino_widgets.teacher import board as pieces
from compino_widgets.teacher import leading
from compino_widgets.teacher.office import Focus, LiveClass
from tests.live.support import ANA, BIA, CAIO, LESSON, Visitor, lesson, with_answers
from tests.server.support import text_of

SLIP = "# Ana's\ndef or_face(a):\n    return a == 2 or 5"
STEPS = [step.key for step in lesson_steps(3)]


def stuck(tries, clock):
    work = {"outcome": "wrong", "mistake": "bare-value", "tries": tries, "since": clock, "when": clock}
    return lesson(
        or_face=SLIP, record={"exercises": {"or_face": work}, "picks": {"or_first": {"picked": ["True"]}}}
    )


def test_the_board_goes_by_the_laptops_clock(live, monkeypatch):
    key, ana, bia, caio = live.opens().key, *map(live.pupil, (ANA, BIA, CAIO))
    with monkeypatch.context() as patch:
        patch.setattr("compino.live.summary.time", lambda: time.time() - 7 * 60 - 5)
        bia.saves(stuck(1, clock=2**40))
    bia.saves(stuck(3, clock=2**40))
    ana.saves(stuck(1, clock=0))
    caio.saves(
        lesson(record={"exercises": {"or_face": {"outcome": "right", "tries": 1}, "x": 1}, "picks": 3})
    )
    assert caio.state["open"] == [{"title": "Lesson 3: The OR tile", "path": LESSON}]

    board, focus = Board(live.room, key), Focus(LiveClass(None, live.room, None))
    assert [board.work(pupil)["or_face"]["outcome"] for pupil in board.names] == ["wrong", "wrong", "right"]
    assert text_of(pieces.stuck(focus, board)).endswith(
        f"{BIA}A 2 or a 5 · 7 min · tries: 3{ANA}A 2 or a 5 · 0 min · tries: 1"
    )
    mistake = board.commonest_mistake(board.titles)
    assert (mistake.pupils, mistake.code) == (2, "def or_face(a):\n    return a == 2 or 5")
    assert "number on its own" in mistake.words and board.commonest_mistake(["has_six"]) is None
    step = next(each for each in lesson_steps(3) if "or_first" in each.predictions)
    assert (
        "Answered: 2 of 3" in (card := text_of(leading.step_card(None, focus, board, step)))
        and "✓ True2" in card
    )


def test_she_is_stuck_if_a_pass_and_a_failure_came_in_one_save(live):
    key = live.opens().key
    work = {"or_face": {"outcome": "right", "tries": 1}, "has_six": {"outcome": "wrong", "tries": 1}}
    live.pupil(ANA).saves(lesson(record={"exercises": work}))
    assert list(Board(live.room, key).stuck) == [live.key(ANA)]


def test_who_is_on_which_step_and_whose_hand_is_up(live):
    key, pair = live.opens().key, live.pupil(ANA, CAIO)
    pair.reports(STEPS[2])
    pair.ask("POST", "/class/report", {"hand": True})
    board = Board(live.room, key)
    assert board.on_step(STEPS[2]) == [f"{ANA} and {CAIO}"] and board.hands() == [
        live.key(ANA),
        live.key(CAIO),
    ]
    assert [pieces.company(board, pupil) for pupil in board.names] == [f"with {CAIO}", "", f"with {ANA}"]
    live.room.lower_hand(live.key(CAIO))
    assert not pair.get("/class/seat", path="").json["isHandUp"]
    assert Board(live.room, key).on_step(STEPS[2]) == []


def test_the_pace_reaches_the_step_that_she_brings_them_to_and_ends_with_the_lesson(live):
    key, lead = live.school.activities.lesson(3).key, live.room.lead
    lead.pace(key, STEPS[1])
    lead.bring(key, STEPS[3])
    live.room.announce()
    late = live.pupil(ANA)
    assert (late.state["call"]["step"], late.state["leads"][0]["upTo"]) == (STEPS[3], STEPS[3])
    lead.bring(key, STEPS[0])
    assert late.state["leads"][0]["upTo"] == STEPS[3]
    live.school.activities.close(key)
    live.room.announce()
    assert (late.state["call"], late.state["leads"][0]["upTo"]) == (None, None)


def test_steps_that_are_off_are_hidden_and_a_pace_on_one_falls_back_to_the_step_before(live):
    key, ana = live.opens().key, live.pupil(ANA)
    live.room.lead.pace(key, STEPS[2])
    live.school.activities.change(key, steps_off=[STEPS[2]])
    live.room.announce()
    assert (ana.state["leads"][0]["off"], ana.state["leads"][0]["upTo"]) == ([STEPS[2]], STEPS[1])
    with pytest.raises(CompinoError, match="switched off"):
        live.room.lead.bring(key, STEPS[2])


def test_a_page_that_is_waiting_hears_of_a_pause_at_once(live, monkeypatch):
    monkeypatch.setattr("compino.live.news.LONGEST_WAIT", 1000)
    ana = live.pupil(ANA)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ana.get, "/class/seat", after=ana.state["edition"])
        ana.reports()
        assert not waiting.done()
        live.room.lead.paused = True
        live.room.announce()
        assert waiting.result().json["isPaused"]


def test_past_so_many_waiting_pages_the_next_is_answered_at_once(live, monkeypatch):
    monkeypatch.setattr("compino.live.news.LONGEST_WAIT", 1000)
    monkeypatch.setattr("compino.live.news.MOST_WAITING", 0)
    ana = live.pupil(ANA)
    assert ana.get("/class/seat", after=ana.state["edition"]).json["name"] == ANA


def test_a_held_prediction(live):
    key, lead, ana, pair = live.opens().key, live.room.lead, live.pupil(ANA), live.pupil(BIA, CAIO)
    others = [0] * (len(find_question("or_first").choices) - 2)

    def held():
        return ana.state["leads"][0]["held"].get("or_first")

    def votes(who, round, choice):
        who.reports(or_first={"round": round, "choice": choice})

    lead.hold(key, "or_first")
    for who, choice in ((ana, 1), (ana, 0), (ana, 99), (pair, 1)):
        votes(who, 1, choice)
    assert held() == {"round": 1, "tallies": [], "isRevealed": False}
    lead.vote.show_tally()
    assert held()["tallies"] == [[1, 1, *others]]
    lead.vote.again()
    lead.vote.again()
    votes(pair, 1, 0)
    votes(ana, 2, 1)
    assert "Voted: 1 of 2" in text_of(pieces.vote(Board(live.room, key), lead.vote))
    assert held() == {"round": 2, "tallies": [[1, 1, *others]], "isRevealed": False}
    lead.vote.reveal()
    votes(ana, 2, 0)
    assert held() == {"round": 2, "tallies": [[1, 1, *others], [0, 1, *others]], "isRevealed": True}
    lead.end_vote()
    assert held() is None


def test_the_projector_follows_her_and_is_nobody(live):
    key, projector = live.opens().key, Visitor(live.address)
    live.pupil(ANA).saves(lesson())
    projector.token = live.room.projector_address(key).partition("#")[2]
    live.room.lead.bring(key, STEPS[2])
    assert projector.state["call"]["step"] == STEPS[2] and "Exemplo" not in str(projector.state)
    assert projector.saves(lesson()).status == 401 and len(live.room.present()) == 1


def test_a_call_to_the_tables_takes_nobody_from_a_test(live):
    ana, bia = live.pupil(ANA), live.pupil(BIA)
    live.school.activities.open(live.school.activities.assign("test", lesson=3).key, live.key(ANA))
    live.room.lead.call_to_tables()
    assert (ana.state["call"], list(bia.state["call"])) == (None, ["id"])
    live.room.lead.end_tables()
    assert bia.state["call"] is None


def test_a_test_is_closed_and_then_accepted_or_extended_for_one(live):
    ana, bia, caio = map(live.pupil, (ANA, BIA, CAIO))
    test, activities = live.opens("test"), live.school.activities
    blanks = {pupil: pupil.reads(test.path).json for pupil in (ana, bia, caio)}

    def answers(pupil, name):
        hers = [each for each in activities.exercises(test.key, live.key(name)) if each.is_function]
        pupil.saves(with_answers(blanks[pupil], {hers[-1].id: str(hers[-1].solution)}), test.path)

    activities.open(test.key, live.key(CAIO))
    activities.close(test.key)
    live.room.announce()
    assert ana.reads(test.path).status == 404 and (ana.state["files"], ana.state["closed"]) == (
        {},
        [test.path],
    )
    for pupil, name in ((ana, ANA), (bia, BIA), (caio, CAIO)):
        answers(pupil, name)
    live.school.activities.accept_late(test.key, live.key(ANA))
    marks = live.marks(test.key)
    assert marks[ANA] > 0 and marks[CAIO] > 0 and marks[BIA] is None
    assert ana.asks_feedback(test.key, live.key(ANA)).status == 404


def test_a_device_that_she_has_left_cannot_answer_her_test(live):
    friend, _ = live.pupil(ANA), live.pupil(ANA)
    test = live.opens("test")
    friend.saves(lesson(), test.path)
    assert live.school.work.late(test.key) == [live.key(ANA)]
