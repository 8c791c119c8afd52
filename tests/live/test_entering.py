"""Nobody enters as another, and nobody is kept from her lesson."""

import io
import json

import pytest
from pypdf import PdfReader

from compino.live.cards import cards_pdf
from compino.live.door import Member
from compino.live.refusals import Refusal
from compino.live.secrets import Secrets
from compino.live.throttle import Visitor
from tests.live.support import ANA, BIA, CAIO, COPY, LESSON, WRONG_TILES, lesson, tiles_of


def test_after_sitting_as_a_pair_neither_enters_as_the_other(live):
    pair = live.pupil(ANA, CAIO)
    pair.ask("DELETE", "/class/seat")
    assert pair.tries(CAIO, tiles=tiles_of(ANA)).status == 403
    assert pair.taps(CAIO).state["name"] == CAIO


def test_a_group_has_at_most_three(live):
    live.school.pupils.add("Davi Novo")
    live.room.announce()
    assert (
        live.visitor().tries(ANA, BIA, CAIO, "Davi Novo").status
        == live.visitor().tries(ANA, ANA).status
        == 400
    )
    assert len(live.pupil(ANA, BIA, CAIO).state["members"]) == 3


def test_her_tiles_move_her_to_another_device_which_is_told_and_still_sends(live):
    phone, computer = live.pupil(ANA), live.pupil(ANA)
    assert "another device" in phone.state["problem"] and phone.reads().status == 401
    assert phone.saves(lesson("or_end")).status == 200 and computer.reads().json == lesson("or_end")


def test_guesses_run_out_but_not_those_of_her_own_device_or_address(live):
    door, ana = live.room.door, live.key(ANA)

    def tries(tiles, device, address):
        try:
            door.enter([Member(ana, tiles, False)], Visitor(device, address))
        except Refusal as refusal:
            return refusal.status
        return 200

    assert tries(tiles_of(ANA), "her phone", "a") == 200
    assert [tries(WRONG_TILES, "his phone", "b") for _ in range(6)] == [403] * 5 + [429]
    assert [tries(WRONG_TILES, f"private tab {n}", "b") for n in range(6)] == [403] * 5 + [429]
    assert tries(tiles_of(ANA), "private tab", "b") == 429
    assert tries(tiles_of(ANA), "a school computer", "c") == 200
    assert [tries(WRONG_TILES, f"tab {n}", f"address {n}") for n in range(21)] == [403] * 20 + [429]
    assert tries(tiles_of(ANA), "her phone", "b") == 200


def test_forgotten_tiles_cost_the_teacher_one_tap_and_who_is_refused_is_told(live):
    live.pupil(ANA).saves(lesson("or_end"))
    other, ana = (live.visitor().taps(ANA, tiles=WRONG_TILES, forgot=True) for _ in range(2))
    assert ana.reads().status == ana.saves(lesson()).status == 401
    his, hers = live.room.door.requests()
    assert hers["name"] == f"{ANA} · #{ana.state['waiting']}" != his["name"]
    live.room.door.refuse(his["id"])
    assert "did not let you in" in other.state["problem"] and other.saves(lesson()).status == 401
    live.room.door.allow(hers["id"])
    assert ana.reads().json == lesson("or_end") and not live.room.door.requests()
    assert (live.visitor().tries(ANA).status, live.visitor().tries(ANA, tiles=WRONG_TILES).status) == (
        403,
        200,
    )


def test_the_teacher_is_asked_if_she_wishes_and_for_a_first_entry_during_a_test(live):
    live.pupil(ANA)
    live.opens("test")
    assert "waiting" in live.visitor().taps(BIA).state and "waiting" not in live.visitor().taps(ANA).state
    live.room.door.ask_first = True
    assert "waiting" in live.visitor().taps(ANA).state


def test_a_first_entry_works_at_once_and_sees_what_was_stored_once_confirmed(live):
    key, before = live.opens().key, live.pupil(ANA)
    before.saves(lesson("or_end"))
    own_store = before.state["id"]
    live.marks(key)
    live.room.door.reset_secret(live.key(ANA))
    assert "erased" in before.state["problem"] and before.saves(lesson()).status == 401

    claim = live.visitor().taps(ANA, tiles=WRONG_TILES)
    state = claim.state
    assert (state["files"], state["feedback"], state["hasHiddenWork"]) == ({}, [], True)
    assert state["id"] != own_store and live.room.door.claims() == [live.key(ANA)]
    assert claim.reads().status == claim.asks_feedback(key, live.key(ANA)).status == 404
    claim.saves(lesson("or_face"), copy="today")
    claim = live.visitor().taps(ANA, tiles=WRONG_TILES)
    assert list(claim.state["files"]) == [COPY] == [claim.state["open"][0]["path"]]

    live.room.door.confirm(live.room.door.claims())
    assert (claim.reads().json, claim.reads(COPY).json) == (lesson("or_end"), lesson("or_face"))
    assert claim.state["id"] == own_store and claim.asks_feedback(key, live.key(ANA)).status == 200


def test_a_claim_to_a_name_with_no_work_hides_nothing_that_the_teacher_restores(live):
    ana = live.visitor().taps(ANA)
    for notebook in (lesson("or_end"), lesson()):
        ana.saves(notebook)
    live.school.work.restore(live.school.work.history(live.key(ANA))[-1].number)
    assert ana.reads().json == lesson("or_end") and not ana.state["hasHiddenWork"]


@pytest.mark.parametrize("way", ["moved", "accepted"])
def test_work_that_comes_under_a_claimed_name_later_shows_once_confirmed(live, way):
    ana, school = live.key(ANA), live.school
    homework = school.activities.assign("homework", lesson=3)
    path, author = (LESSON, live.key(BIA)) if way == "moved" else (homework.path, ana)
    school.work.add([author], path, json.dumps(lesson("or_end")).encode(), sitting="monday")
    claim = live.visitor().taps(ANA)
    if way == "moved":
        live.room.move_sitting("monday", author, ana)
    else:
        school.activities.open(homework.key)
        live.room.announce()
    assert not any(claim.state["files"].values()) and claim.state["hasHiddenWork"]
    assert claim.reads(path).json != lesson("or_end")
    live.room.door.confirm(live.room.door.claims())
    assert claim.reads(path).json == lesson("or_end") and not claim.state["hasHiddenWork"]


def test_a_wrong_tap_is_put_right_with_her_tiles_and_her_last_save(live):
    live.pupil(CAIO).saves(lesson("has_six"))
    live.room.door.reset_secret(live.key(CAIO))
    caio_as_ana = live.pupil(ANA)
    caio_as_ana.saves(lesson("or_face"), copy="his")
    (seat,) = live.room.present()
    live.room.move_sitting(seat.sitting, live.key(ANA), live.key(CAIO))
    assert "own name" in caio_as_ana.state["problem"]
    caio_as_ana.saves(lesson("or_face", "or_end"), copy="his")

    caio = live.visitor().taps(CAIO, tiles=tiles_of(ANA))
    assert (caio.reads().json, caio.reads(COPY).json) == (lesson("or_face", "or_end"), lesson("has_six"))
    assert live.visitor().taps(ANA, tiles=WRONG_TILES).state["files"] == {}


def test_newcomers_namesakes_renames_and_leavers_while_the_class_runs(live):
    homework, ana, bia = live.opens("homework"), live.pupil(ANA), live.pupil(BIA)
    newcomer = live.school.pupils.add(CAIO, "00999")
    live.school.pupils.rename(live.key(ANA), "Ana Modelo")
    live.school.pupils.set_left(live.key(BIA))
    live.room.announce()

    names = {each["pupil"]: each["name"] for each in ana.get("/class/names").json["names"]}
    assert len(set(names.values())) == 3 and "00999" not in str(names.values()) and BIA not in names.values()
    assert ana.state["name"] == "Ana Modelo" and "no longer" in bia.state["problem"]
    assert live.pupil(names[newcomer.key]).reads(homework.path).status == 200


@pytest.mark.parametrize("printings", [1, 2])
def test_cards_keep_the_tiles_that_were_picked_and_give_the_others_theirs(live, printings):
    live.pupil(ANA).saves(lesson())
    (pdf,) = {cards_pdf(live.school) for _ in range(printings)}
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert ANA in text and CAIO in text and "00710" not in text
    assert list(live.visitor().taps(ANA).state["files"]) == [LESSON]
    live.visitor().taps(CAIO, tiles=Secrets(live.school).of(live.key(CAIO)).tiles)
    assert live.room.door.claims() == []
