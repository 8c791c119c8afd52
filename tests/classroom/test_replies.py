import re
import textwrap
import zipfile
from dataclasses import replace
from random import Random

import pytest

from compino import CompinoError, set_language
from compino.classroom import assign
from compino.classroom.chats import has_replies
from compino.classroom.links import class_message, link_for, site_address
from compino.classroom.replies import Inbox
from compino.course import lesson_numbers, registry
from compino.course.homework_link import Link, fingerprint
from compino.course.own_data import OwnExercise
from compino.course.reply import Reply
from compino.files.chat_text import packed, unpacked
from tests.classroom.helpers import ANA, CAIO, INES, ZE, School, write_roster

SITE = "https://escola.example/compino/"


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_own", {})
    return School(tmp_path, lesson=4, fresh=True, link=SITE)


def message(handouts, name, solved=99, opened_as=None, copy="phone", **changes):
    """What a site would send, from nothing but the link."""
    link, opened_as = Link.read(handouts.link.rpartition(".")[2]), opened_as or name
    exercises = link.exercises_for(opened_as)
    link.notebook(opened_as)
    cells = [exercise.cell(solved=True) for exercise in exercises[:solved] if not exercise.is_personal]
    reply = Reply(link.code, name, opened_as, opened_as, copy, fingerprint(exercises), cells)
    return reply._replace(**changes).message("Homework")


def inbox_with(school, text):
    inbox = Inbox(school.out, school.handouts.assignment)
    inbox.add(text)
    inbox.save()
    return inbox


def accepted(inbox):
    return [[student.id for student in each.vouched] for each in inbox.arrivals() if not each.trouble]


@pytest.mark.parametrize(
    "typed", ["escola.example/compino", f" {SITE}index.html?lang=pt ", f"<HTTPS{SITE[5:]}>"]
)
def test_a_sites_address_may_be_typed_or_copied(typed):
    assert site_address(typed) == SITE


@pytest.mark.parametrize("lesson", lesson_numbers())
def test_a_link_is_short_and_so_is_the_reply_to_a_whole_lesson(tmp_path, lesson):
    set_language("pt")
    made = assign(write_roster(tmp_path / "8A.csv"), tmp_path / "out", lesson=lesson, link=SITE)
    assert len(made.link) < 200
    assert len(message(made, "Zé Fictício da Conceição")) < 1500


def test_a_whole_exported_chat_is_graded_by_running_the_code(school, tmp_path):
    other = School(tmp_path / "last week", lesson=3, link=SITE)
    chat = f"""\
30/12/2026 09:00 - Prof: {class_message(school.handouts.assignment)}
30/12/2026 09:10 - Zé: {message(other.handouts, "Zé Fictício")}
30/12/2026 10:15 - Zé: {message(school.handouts, "ze ficticio", solved=1)}
30/12/2026 10:16 - Caio: COMPINO MUITO LEGAL
30/12/2026 10:17 - Zé: agora vai
{message(school.handouts, "ze ficticio")}
30/12/2026 10:18 - +55 44 99999-0000: {message(school.handouts, "Inês e Caio", solved=2)}
30/12/2026 10:19 - Ana: {message(school.handouts, "Ana Fictícia")}
"""
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.writestr("_chat.txt", chat)
    (tmp_path / "chat.txt").write_text(chat, encoding="utf-16")
    for name in "chat.txt", "chat.zip":
        assert has_replies(tmp_path / name)
        assert school.grade(tmp_path / name) == {ZE: "3", INES: "2", CAIO: "2"}
        assert school.report().count("is not exactly one pupil") == 1
    (key,) = (each.key for each in Inbox(school.out, school.handouts.assignment).waiting())
    assert school.grade(tmp_path / "chat.txt", accept=[f"{key}={ANA}"])[ANA] == "3"
    assert "is not exactly one pupil" not in school.report()


@pytest.mark.parametrize(
    "chat",
    [
        lambda text: "\r\n".join(textwrap.wrap(text, 7)),
        lambda text: textwrap.indent(textwrap.fill(text, 50), "> "),
        lambda text: "```" + re.sub(r"(\S+)", r"*_\1_*", text) + "```",
        lambda text: "\u200b".join(text).replace(" ", "\u00a0"),
        lambda text: text.replace(" ", "<br>"),
        lambda text: f"[10:15, 30/12/2026] Zé: {text[:200]}\n[10:15, 30/12/2026] Zé: {text[200:]} VALEU 234",
    ],
)
def test_a_reply_survives_a_chat(school, chat):
    assert accepted(inbox_with(school, chat(message(school.handouts, "Inês Fictícia")))) == [[INES]]


def test_a_damaged_reply_is_named_until_it_comes_again_and_never_misread(school):
    whole, rng = message(school.handouts, "Inês Fictícia"), Random(1)
    for place in rng.sample([n for n in range(60, len(whole) - 10) if whole[n] != " "], 6):
        changed = whole[:place] + ("B" if whole[place] == "A" else "A") + whole[place + 1 :]
        for damaged in whole[:place], whole[:place] + whole[place + 1 :], changed:
            inbox = Inbox(school.out, school.handouts.assignment)
            inbox.add(f"{damaged}\n{message(school.handouts, 'Caio')}")
            (waiting,) = inbox.waiting()
            assert (
                "damaged" in waiting.cause and waiting.students[0].id == INES and accepted(inbox) == [[CAIO]]
            )
    inbox.add(whole)
    assert not inbox.waiting() and accepted(inbox) == [[CAIO], [INES]]


@pytest.mark.parametrize(
    "line", ["30/12/26, 9:15\u202fPM - {}: ", "\u200e[30/12/2026, 21:15:02] {}: ", "{}, [30/12/2026 21:15]\n"]
)
def test_two_senders_for_one_name_wait_even_on_different_days(school, line):
    inbox_with(school, line.format("Inês") + message(school.handouts, "Inês Fictícia"))
    inbox = inbox_with(school, line.format("Rui") + message(school.handouts, "Inês Fictícia", solved=1))
    hers, his = inbox.waiting()
    assert "Inês and Rui" in hers.cause and not accepted(inbox)
    inbox.decide(hers.key)
    inbox.add(line.format("Inês") + message(school.handouts, "Inês Fictícia", solved=2, copy="tablet"))
    assert not inbox.waiting() and accepted(inbox) == [[INES], [INES]]


def test_choosing_a_pupils_own_reply_leaves_her_partner_the_groups(school, tmp_path):
    chat = tmp_path / "chat.txt"
    for sender, name, solved in ("Inês", "Inês e Caio", 2), ("Caio", "Caio", 1):
        text = f"30/12/2026 10:18 - {sender}: {message(school.handouts, name, solved)}"
        chat.write_text(text, encoding="utf-8")
        school.grade(chat)
    _, his = Inbox(school.out, school.handouts.assignment).waiting()
    assert school.grade(chat, accept=[his.key]) == {INES: "2", CAIO: "1"}


def test_with_no_sender_in_the_text_the_device_tells(school):
    again = [message(school.handouts, "Caio", solved=count) for count in (1, 2)]
    assert not inbox_with(school, "\n".join(again)).waiting()
    assert len(inbox_with(school, message(school.handouts, "Caio", copy="another")).waiting()) == 3


def test_a_classmates_answers_under_her_own_name_wait(school):
    (waiting,) = inbox_with(school, message(school.handouts, "Caio", opened_as="Inês")).waiting()
    assert "questions of Inês Fictícia" in waiting.cause


def test_another_version_is_noticed_at_both_ends(school):
    inbox = inbox_with(school, message(school.handouts, "Caio", fingerprint="00000000"))
    (waiting,) = inbox.waiting()
    assert "another version" in waiting.cause and not accepted(inbox)
    with pytest.raises(CompinoError, match="another version"):
        inbox.decide(waiting.key)
    link = link_for(school.handouts.assignment)
    fields = unpacked(link.token)
    for token in packed([*fields[:-1], "00000000"]), packed([2, *fields[1:], "more"]), packed([1, "x"]):
        with pytest.raises(CompinoError, match="different versions"):
            Link.read(token)
    with pytest.raises(CompinoError, match="cut off"):
        Link.read(replace(link, title="Another").token[:-12])


def test_an_earlier_reply_that_is_graded_later_lowers_no_mark(school, tmp_path):
    first, last = (message(school.handouts, "Caio", solved) for solved in (1, 3))
    for text in last, f"{first}\n{last}":
        (tmp_path / "chat.txt").write_text(text, encoding="utf-8")
        assert school.grade(tmp_path / "chat.txt") == {CAIO: "3"}


def test_a_text_with_no_reply_to_this_assignment_says_so(school):
    with pytest.raises(CompinoError, match="no reply to this assignment"):
        inbox_with(school, "bom dia")


def test_her_own_exercises_go_in_the_link(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "_own", {})
    OwnExercise("Duplos {x}", "Só os `duplos`.", fits=[f"{n}-{n}" for n in range(7)]).save(
        tmp_path / "a.json"
    )
    OwnExercise("Qual?", "Escolha.", choices=["or", "and"], right=1).save(tmp_path / "b.json")
    school = School(tmp_path, own=[tmp_path / "a.json", tmp_path / "b.json"], link=SITE)
    (tmp_path / "chat.txt").write_text(message(school.handouts, "Caio"), encoding="utf-8")
    assert school.grade(tmp_path / "chat.txt") == {CAIO: "2"}
