"""A class of version 1 was killed in mid-lesson. Its folder and a shared browser are in `released/`.

Ana alone, and Bia with Caio, each passed one exercise that reached the laptop and one that did not.
"""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.live.pupils import LivePupil, passes, until
from tests.live.support import CAIO, LESSON, running
from tests.support.browser import PHONE

RELEASED = Path(__file__).with_name("released")


@pytest.mark.browser
@pytest.mark.long
def test_her_seat_and_what_the_browser_had_not_sent(site_browser, built_site, tmp_path, monkeypatch):
    monkeypatch.setattr("compino.live.seats.EXPIRED", float("inf"))
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "class.sqlite").write_bytes(
        gzip.decompress((RELEASED / "class.sqlite.gz").read_bytes())
    )
    kept = json.loads(gzip.decompress((RELEASED / "browser.json.gz").read_bytes()))
    session = kept.pop("session")
    with running(tmp_path, built_site) as live:
        kept["origins"][0]["origin"] = live.address.rstrip("/")
        pupil = LivePupil.arrives(site_browser, live, {**PHONE, "storage_state": kept})
        assert passes(live) == [1, 1, 1]
        pupil.page.evaluate("(session) => Object.assign(sessionStorage, session)", session)
        pupil.page.goto(live.address)
        until(lambda: passes(live) == [2, 1, 1])

        pupil.presses("leave")
        pupil.enters(CAIO).presses("activity")
        until(lambda: passes(live) == [2, 2, 2])
        expect(pupil.cell("answer-or_face")).to_have_attribute("data-outcome", "blank")
        pupil.photograph("claim")
        live.room.door.confirm(live.room.door.claims())
        expect(pupil.cell("answer-has_six")).to_have_attribute("data-outcome", "right")
        pupil.photograph("confirmed")
        assert {each.path for each in live.school.work.notebooks(live.key(CAIO))} == {LESSON}
        pupil.page.context.close()
