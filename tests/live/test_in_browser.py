"""Pupils at the door and in a lesson, in Chromium, while the teacher leads."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from compino.course import get_exercise
from compino.language import speaking
from compino.live.board import Board
from tests.live.pupils import LivePupil, passes, until
from tests.live.support import ANA, BIA, CAIO, WRONG_TILES, lesson, running, tiles_of
from tests.support.access import overflow
from tests.support.browser import TIMEOUT_MS
from tests.support.lab import key

pytestmark = pytest.mark.browser


@pytest.fixture(autouse=True)
def _in_portuguese():
    with speaking("pt"):
        yield


def test_the_door(site_browser, live):
    live.opens()
    live.pupil(ANA).saves(lesson("or_face"))
    phone = LivePupil.arrives(site_browser, live)
    page = phone.page
    expect(key(page, "name")).to_have_text([ANA, BIA, CAIO])
    assert (
        page.evaluate("performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)") < 80_000
    )
    live.school.pupils.add("Maria Eduarda Albuquerque dos Santos Nascimento")
    expect(key(page, "name")).to_have_count(4)
    phone.photograph("1-names")
    assert not overflow(page.locator("main"))

    phone.presses("name", CAIO)
    phone.taps_tiles(["1-1", "2-2", "3-3"])
    expect(page.locator("main")).to_contain_text("fáceis")
    phone.taps_tiles(WRONG_TILES[:2])
    phone.photograph("2-pick")
    phone.presses("not-me")
    phone.presses("name", ANA)
    phone.taps_tiles(WRONG_TILES)
    expect(page.locator("main")).to_contain_text("não são as suas")
    phone.taps_tiles(WRONG_TILES[:1])
    phone.photograph("3-wrong")
    phone.presses("forgot")
    phone.taps_tiles(WRONG_TILES)
    phone.photograph("4-remember")
    phone.presses("remembered")
    expect(key(page, "waiting")).to_have_text("#1")
    phone.photograph("5-waiting")
    live.room.door.refuse(live.room.door.requests()[0]["id"])
    expect(page.locator("main")).to_contain_text("não liberou")

    phone.enters(ANA, CAIO, new=[CAIO])
    expect(page.locator("h1")).to_have_text(f"{ANA} e {CAIO}")
    live.room.door.confirm(live.room.door.claims())
    live.marks("lesson-3")
    live.opens("test")
    expect(page.locator("main")).to_contain_text("individual")
    expect(key(page, "feedback")).to_have_count(1)  # Caio has sent nothing
    phone.photograph("6-hall")
    phone.press(key(page, "feedback").first)
    phone.photograph("7-feedback-pad")
    phone.taps_tiles(tiles_of(ANA))
    expect(page.frame_locator("dialog iframe").locator("body")).to_contain_text(ANA)
    phone.presses("close")

    live.room.lead.paused = True
    expect(page.locator(".c-curtain")).to_be_visible()
    phone.photograph("8-pause")
    live.room.lead.paused = False
    expect(page.locator(".c-curtain")).to_have_count(0)
    phone.presses("sit-alone")
    phone.enters(BIA)
    live.room.door.allow(until(live.room.door.requests)[0]["id"])
    expect(key(page, "activity")).to_have_count(2)
    live.school.activities.close(live.room.news.activities[0].key)
    live.room.lead.call_to_tables()
    page.wait_for_url("**/play/*")
    page.context.close()


@pytest.mark.long
def test_a_class(site_browser, built_site, tmp_path):
    or_face, has_six = get_exercise("or_face"), get_exercise("has_six")
    with running(tmp_path, built_site) as live:
        lead, activity = live.room.lead, live.opens().key
        ana = LivePupil.arrives(site_browser, live).enters(ANA)
        ana.presses("activity")
        expect(key(ana.notebook, "whole")).to_be_visible()
        expect(key(ana.notebook, "starred")).to_have_count(0)  # The mark follows the teacher's path.
        lead.pace(activity, "title")
        lead.hold(activity, "or_first")
        pair = LivePupil.arrives(site_browser, live).enters(BIA, CAIO)  # late, and brought to the vote
        for choice, pupil in enumerate((ana, pair)):
            pupil.tap(f"choice-{choice}", "predict-or_first")
        until(lambda: len(lead.vote.rounds[-1]) == 2)
        lead.vote.show_tally()
        pair.tap("hand")
        until(lambda: Board(live.room, activity).hands() == [live.key(BIA), live.key(CAIO)])
        pair.photograph("9-tally")
        live.room.door.confirm(live.room.door.claims())
        lead.end_vote()
        lead.pace(activity, None)
        ana.solves(or_face)
        until(lambda: passes(live) == [1, 0, 0])

        lead.paused = True
        expect(pair.page.locator(".c-curtain")).to_be_visible()
        pair.page.context.set_offline(True)
        expect(pair.page.locator(".c-curtain")).to_have_count(0)
        pair.solves(or_face)
        expect(pair.page.locator("#notices")).to_contain_text("Sem conexão")
        pair.photograph("10-offline")
        pair.waits_until_saved()
        lead.paused = False
        expect(ana.page.locator(".c-curtain")).to_have_count(0)
        device = pair.page.context
        pair.page.close()
        device.set_offline(False)

    ana.solves(has_six)
    with running(tmp_path, built_site, urlsplit(live.address).port) as live:
        until(lambda: passes(live) == [2, 0, 0])
        caio = LivePupil(device.new_page())
        caio.page.set_default_timeout(2 * TIMEOUT_MS)
        caio.page.goto(live.address + live.room.code)
        caio.enters(CAIO, new=[]).presses("activity")
        until(lambda: passes(live) == [2, 1, 1])  # the pair's, which this browser had kept
        expect(caio.cell("answer-or_face")).to_have_attribute("data-outcome", "right")
        device.close()

        history = live.school.work.history(live.key(ANA))
        live.school.work.restore(
            next(v for v in history if not v.summary["exercises"]["has_six"]["tries"]).number
        )
        expect(ana.page.locator("#notices")).to_contain_text("atualizado")
        expect(ana.cell("answer-has_six")).to_have_attribute("data-outcome", "blank")

        test = live.opens("test")
        ana.press(ana.page.locator("#notices").get_by_role("button", name="Abrir"))
        ana.sees("Prova")
        ana.photograph("11-test")
        live.school.activities.close(test.key)
        expect(ana.page.locator("#notices")).to_contain_text("encerrou")
        expect(ana.page.locator("#contents")).not_to_contain_text("Prova")
        ana.photograph("12-contents")
        live.pupil(ANA)
        expect(ana.page.locator("main")).to_contain_text("outro aparelho")
        ana.page.context.close()
