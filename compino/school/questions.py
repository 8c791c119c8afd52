"""What waits for the teacher, by name. None of it is guessed, and none of it counts as 0 meanwhile."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from compino.classroom.marks.ledger import MARK
from compino.classroom.replies import REPLIES
from compino.classroom.reports import news
from compino.errors import CompinoError
from compino.language import say

from .activity import Activity
from .marks import Marks
from .parts import Parts
from .pupils import Pupils


class Question(NamedTuple):
    key: str
    kind: str  # "namesake", "file", "overtaken", "unrunnable", "late", "reply" or "sheet"
    text: str
    pupil: str  # a key, or "" where it is not known whose
    activity: str
    choices: dict[str, str]  # their labels


Asked = tuple[Question, Callable[[str], object]]  # with what takes the choice


def about_the_list(pupils: Pupils) -> Iterator[Asked]:
    labels, by_id = pupils.labels(), {pupil.id: pupil for pupil in pupils.all(leavers=True)}
    for line, candidates in pupils.doubts():
        choices = {
            pupil.key: say("{name}, who was {id}", name=labels[pupil.key], id=pupil.listed_id)
            for pupil in (by_id[each.id] for each in candidates)
        }
        text = say("Who is {line} on the new list?", line=line)
        question = Question(
            f"list/{line.id}", "namesake", text, "", "", choices | {"new": say("A new pupil")}
        )
        yield question, partial(_settle, pupils, line.id)


def _settle(pupils: Pupils, listed_id: str, choice: str) -> None:
    pupils.settle(listed_id, "" if choice == "new" else pupils.get(choice).id)


def about_late_work(activity: Activity, school: Parts) -> Iterator[Asked]:
    def take(pupil: str, choice: str) -> None:
        decide = school.activities.accept_late if choice == "accept" else school.work.refuse_late
        decide(activity.key, pupil)

    for pupil in school.work.late(activity.key):
        name, key = school.pupils.labels()[pupil], f"{activity.key}/late/{pupil}"
        text = say("{name}: work on “{title}” came after it had closed.", name=name, title=activity.title)
        choices = {"accept": say("Accept it"), "refuse": say("Do not count it")}
        yield Question(key, "late", text, pupil, activity.key, choices), partial(take, pupil)


def about_replies(activity: Activity, school: Parts) -> Iterator[Asked]:
    def take(reply: str, choice: str) -> None:
        school.marks.decide_reply(activity.key, reply, choice == "accept")

    keys = school.activities.assigned(activity).keys
    for each in school.marks.inbox(activity.key).waiting():
        pupil = keys[each.students[0].id] if each.students else ""
        choices = {"accept": say("Accept it")} if pupil and each.can_accept else {}
        text = " · ".join(filter(None, [activity.title, each.name, each.sender])) + f": {each.cause}"
        key, choices["refuse"] = f"{activity.key}/reply/{each.key}", say("Do not count it")
        yield Question(key, "reply", text, pupil, activity.key, choices), partial(take, each.key)


def about_marks(activity: Activity, marks: Marks) -> Iterator[Asked]:
    try:
        results = marks.results(activity.key)
    except CompinoError as error:  # a slip in a sheet, which only she can mend
        yield (
            Question(f"{activity.key}/sheet", "sheet", f"{activity.title} · {error}", "", activity.key, {}),
            str,
        )
        return

    def asked(kind: str, about: str, id: str, text: str, choices: dict[str, str]) -> Asked:
        pupil, key = results.ledger.keys.get(id, ""), f"{activity.key}/{kind}/{id}/{about}"
        question = Question(key, kind, f"{activity.title} · {text}", pupil, activity.key, choices)
        return question, partial(_decide, marks, activity.key, id, about)

    for refusal in (each for each in results.ledger.refusals if each.batch != REPLIES):
        standing = results.standing(refusal.student) if refusal.student else None
        choices = {"set aside": say("Set the file aside")}
        if standing and standing.is_waiting:
            choices = {"zero": say("Give 0"), "excuse": say("Excuse from it")}
        elif standing and (standing.overrides or standing.is_excused):
            continue
        yield asked("file", refusal.path, refusal.student, news.unread(refusal, standing), choices)
    for each in results.standings():
        if each.is_overtaken and not each.is_excused:
            choices = {"keep": say("Keep my mark"), "regrade": say("Use the work's mark")}
            yield asked("overtaken", "", each.student.id, news.overtaken(each), choices)
        for item in each.unrunnable if not each.is_excused else ():
            choices = {"right": say("It is right"), "wrong": say("It is wrong")}
            yield asked("unrunnable", item.id, each.student.id, news.unrunnable(each, item), choices)


def _decide(marks: Marks, key: str, id: str, about: str, choice: str) -> None:
    with marks.changing(key) as results:
        match choice:
            case "set aside":
                results.ledger.refusals = [each for each in results.ledger.refusals if each.path != about]
            case "zero":
                results.standing(id).overrides[MARK] = 0
            case "excuse":
                results.excuse(id)
            case "keep":
                results.keep(id)
            case "regrade":
                results.standing(id).overrides.clear()
            case _:
                results.standing(id).overrides[about] = float(choice == "right")
