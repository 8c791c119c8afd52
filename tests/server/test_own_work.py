"""Tests, her own exercises and homework by link, on the teacher's page."""

import io
import re
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from compino.course import registry
from tests.classroom.test_handouts import OWN
from tests.classroom.test_replies import SITE, message
from tests.live.support import CAIO
from tests.server.support import nodes


@pytest.fixture
def teacher(served, school, monkeypatch):
    monkeypatch.setattr(registry, "_own", {})
    return served.teacher().presses("Activities")


def test_she_writes_an_exercise_tries_it_and_passes_it_on(served, school, teacher):
    teacher.presses("My exercises").presses("Tiles that fit")
    words = {"title": "Sixes", "statement": "It has a <b>6</b>."}
    assert "at least one" in teacher.tries("Save", **words)
    grid = next(node for node, _ in nodes(teacher.page) if node[0] == "div.c-tile-grid")
    for six in grid[-7:]:
        served.call(teacher.desk.act, "tap", on=six[1]["data-do"])
    teacher.presses("Try it as a pupil", **words)
    for code, said in (
        ("a == 6", "Only one face"),
        ("a == 6 or", "line 2"),
        ("a == 6 or b == 6", "all 49 cases"),
    ):
        assert said in teacher.presses("Run", text=f"def ex_sixes(a, b):\n    return {code}").text
    name, content = teacher.presses("Save", **words).presses("File for a colleague").file
    stale = teacher.button("File for a colleague")
    assert "Sixes" not in teacher.presses("Remove").text
    assert "There is no exercise" in teacher.taps(stale)
    assert "not an exercise" in teacher.uploads("Add a colleague's file…", name, b"{}")
    assert teacher.uploads("Add a colleague's file…", name, content) == ""
    assert "13 so far" in teacher.presses("Edit or try").text
    teacher.presses("Cancel").presses("Give to the class").presses("Open for the class")
    (activity,) = school.activities.all()
    assert (activity.title, activity.is_open) == ("Sixes", True)
    assert b"def ex_sixes(a, b)" in school.activities.handout(activity.key, school.pupils.all()[0].key)


def test_a_test_has_the_items_that_she_previewed_and_her_own(served, school, teacher):
    teacher.presses("My exercises").presses("A question with choices")
    typed = {"title": "Which", "statement": "?", "choice_A": "or", "choice_C": "and", "right": "C"}
    assert "Right!" in teacher.presses("Try it as a pupil", **typed).presses("and").text
    teacher.presses("Save", **typed)
    assert teacher.uploads("Add a colleague's file…", "mine.py", OWN) == ""
    teacher.presses("Classes").presses("Activities").presses("A test")
    teacher.chooses("lessons", ["3", "4", "5"]).chooses("own", ["ex_which.json", "mine.py"])
    before = list(teacher.desk.section.ids)
    teacher.presses("Swap", near="1. ").presses("Drop", near="2. ")
    chosen = list(teacher.desk.section.ids)
    assert chosen[0] not in before and chosen[1:] == before[2:]
    teacher.presses("Make the test", versions="2")
    (activity,) = school.activities.all()
    assert school.activities.assignment(activity.key).ids == [*chosen, "ex_which", "gap", "my_sum"]
    key = PdfReader(io.BytesIO(teacher.presses("Answer keys").file[1]))
    assert re.findall(r"Version \w", key.pages[0].extract_text()) == ["Version A", "Version B"]


def test_homework_goes_by_link_and_replies_become_marks(school, teacher):
    teacher.presses("Homework").presses("Set the homework", number="3").presses("Send by link")
    assert "No site yet?" in teacher.text and teacher.presses("On paper").file[1].startswith(b"%PDF")
    assert "not the address" in teacher.tries("Use this site", address="my site")
    link = re.search(r"https://\S+", teacher.presses("Use this site", address=SITE).text)[0]
    caio = next(pupil for pupil in school.pupils.all() if pupil.name == CAIO)
    nameless = message(SimpleNamespace(link=link), "o craque", solved=2)
    assert "no reply" in teacher.tries("Grade the replies", chat="bom dia")
    assert "not exactly one pupil" in teacher.presses("Grade the replies", chat=nameless).text
    assert "Whose is it?" not in teacher.presses("Accept this one", pupil=caio.key).text
    assert teacher.presses("See the marks").row(CAIO).endswith("6.7")


def test_the_sites_folder_is_a_copy_of_what_a_class_is_served(served, teacher):
    (served.server.build_site() / "index.html").write_text("the site", encoding="utf-8")
    teacher.presses("Homework").presses("Only the ★ path").presses("Set the homework", number="3")
    assert "Homework · Lesson 3" in teacher.presses("Send by link").text
    folder = served.office.working / "compino-site"
    assert f"The site is in {folder}." in teacher.presses("Make the site's folder").text
    assert (folder / "index.html").read_text(encoding="utf-8") == "the site"
