"""All that a pupil's page needs to keep in step with the class."""

from __future__ import annotations

from typing import Any

from compino.course.steps import lesson_steps
from compino.language import LANGUAGES, get_language
from compino.school import Activity, Version, lesson_path

from .lead import Call, steps_on
from .notebooks import is_open_to, stem
from .room import Room
from .seats import Seat

Json = dict[str, Any]


def state_of(room: Room, seat: Seat) -> Json:
    open_ = [each for each in room.news.activities if _can_open(each) and is_open_to(seat.pupils, each)]
    seen, store, is_partial, unconfirmed = room.notebooks.sight_of(seat)
    tests = [each for each in room.news.activities if each.kind == "test" and each.path]
    return {
        "edition": room.news.edition,
        "id": store,
        "name": seat.name,
        "members": {pupil: room.news.names[pupil] for pupil in seat.pupils},
        "hasHiddenWork": is_partial,
        "files": {each.path: "" for each in open_ if each.path}
        | {path: seen[path].revision for path in seen},
        "closed": room.notebooks.shut(seat),
        "open": [{"title": each.title, "path": _where_she_works(each, seen)} for each in open_],
        "sitAlone": [
            each.title for each in tests if each not in open_ and any(map(each.is_open_to, seat.pupils))
        ],
        "feedback": [
            [each.key, each.title, pupil]
            for pupil in seat.pupils
            if pupil not in unconfirmed
            for each in room.news.activities
            if pupil in room.news.returned.get(each.key, ())
        ],
        "isPaused": room.lead.paused,
        "isHandUp": seat.hand,
        # Nothing takes her away from a test.
        "call": None if any(each in open_ for each in tests) else _call(room, room.lead.call, seen),
        "leads": _leads(room),
    }


def projectors_state(room: Room) -> Json:
    """It follows the lesson that she leads, as a seat with nobody at it."""
    key = room.projector.activity
    step = room.lead.current(key) or ""
    return {
        "edition": room.news.edition,
        "id": f"{room.school.id}-projector",
        "name": room.school.name,
        "isProjector": True,
        "call": _call(room, Call(f"{key} {step} {room.lead.call}", key, step), {}) if key else None,
        "leads": _leads(room),
    }


def _can_open(activity: Activity) -> bool:
    """A test on paper has no notebook."""
    return activity.kind == "lesson" or bool(activity.path)


def _paths(activity: Activity) -> list[str]:
    """That in her language first."""
    if activity.path or not activity.lesson:
        return [activity.path]
    languages = sorted(LANGUAGES, key=lambda language: language != get_language())
    return [lesson_path(activity.lesson, language) for language in languages]


def _where_she_works(activity: Activity, seen: dict[str, Version]) -> str:
    """Its usual path, unless she has only a copy, as a claim has beside work that it may not see."""
    usual = _paths(activity)[0]
    return usual if usual in seen else next((path for path in seen if stem(path) == stem(usual)), usual)


def _call(room: Room, call: Call | None, seen: dict[str, Version]) -> Json | None:
    if call is None or not call.activity:
        return call and {"id": call.id}
    activity = next((each for each in room.news.activities if each.key == call.activity), None)
    if activity is None or (not activity.is_open and call is room.lead.call):  # removed, or closed
        return None
    where = {"path": _where_she_works(activity, seen), "stems": [stem(path) for path in _paths(activity)]}
    return {"id": call.id, "step": call.step, **where}


def _leads(room: Room) -> list[Json]:
    lessons = [each for each in room.news.activities if each.kind == "lesson"]
    return [_lead(room, each) for each in lessons]


def _lead(room: Room, activity: Activity) -> Json:
    """A lesson that is closed is hers to go through at will."""
    on, vote = {step.key for step in steps_on(activity)}, room.lead.vote
    is_held = activity.is_open and vote and vote.activity == activity.key
    return {
        "stems": [stem(path) for path in _paths(activity)],
        "off": [step.key for step in lesson_steps(activity.lesson or 0) if step.key not in on],
        "upTo": room.lead.limit(activity) if activity.is_open else None,
        "held": {vote.question.id: vote.for_pupils()} if vote and is_held else {},
    }
