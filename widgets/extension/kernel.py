"""The extension's other half: each `do_<call>` answers the page, which asks through `serve`."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

import ipywidgets

from compino.course import get_exercise, page, registry, session
from compino.course.hinting import hints_card, last_help
from compino.course.makers import set_in_a_test
from compino.course.record import VERSION, Record, stamp_of, stored_record
from compino.course.typed_ids import tidy_ids
from compino.errors import CompinoError
from compino.hosting.copies import Copies
from compino.hosting.course import Notebook, contents, original_of
from compino.hosting.editions import Edition, Json, is_untouched, upgraded
from compino.language import get_language, language_tag, set_language
from compino.learner_code.running import notebook_shell

from .. import cell_run
from ..base import FOLDER
from ..visualisers import predict
from .guides import Guide, shipped_guides
from .handout import Handout, from_link
from .words import words

_CELL_KEYS = ("id", "cell_type", "source", "metadata")
_LAST_TABLES = ("play", "play-game")


def serve(text: str) -> None:
    request, answer = json.loads(text), {}
    if request["call"] == "open":
        page.begin_visit(request["visit"])
    try:
        answer = {"value": globals()[f"do_{request['call']}"](**request["values"])}
    except CompinoError as error:
        answer = {"problem": str(error)}
    finally:
        page.tell(reply=request["number"], **answer)
        if request["call"] == "open" and not answer.get("value"):
            page.begin_visit("")


def do_open(
    notebook: Json, path: str, pupil: str | None, is_hosted: bool, is_projector: bool = False
) -> Json | None:
    """Start afresh with this notebook, and say how to show it. None if it is not the course's.

    A host page says who the pupil is. In JupyterLab, the folder does.
    """
    notebook = from_link(notebook, pupil)
    original, handout = original_of(notebook, PurePosixPath(path).name), Handout(notebook)
    if original and original[0].path.parent.resolve() == Path.cwd().resolve():
        return None  # the package's own file, opened by an author
    if original or handout or is_hosted:
        _reset()
    if original:
        plan = _open_shipped(notebook, *original, pupil, is_hosted)
        return _for_the_wall(plan) if is_projector else plan
    return _open_handout(notebook, handout, is_hosted) if handout else None


def _reset() -> None:
    """One Python may serve lesson after lesson, and pupil after pupil."""
    ipywidgets.Widget.close_all()
    notebook_shell().reset(new_session=False)
    cell_run.forget()
    registry.forget_own()
    set_in_a_test(False)
    session.resume(Record())


def _open_shipped(copy: Json, shipped: Notebook, old: Edition, pupil: str | None, is_hosted: bool) -> Json:
    set_language(shipped.language)
    content = shipped.content()
    notebook = upgraded(copy, old, content)
    record = Record.read(notebook["metadata"])
    kind = "contents" if shipped.number == 0 else "desk" if shipped.is_teachers else "lesson"
    place = {} if is_hosted else _place(is_blank=kind == "lesson" and is_untouched(copy, old))
    record.name = pupil or place.get("owner") or record.name
    session.resume(record)
    return {**_plan(notebook, shipped_guides(content)), **place, "kind": kind}


def _for_the_wall(plan: Json) -> Json:
    """Nobody answers on a projector, so the course's own functions play at the lesson's last table."""
    for guide in plan["guides"]:
        if guide["exercise"] and (exercise := get_exercise(guide["exercise"])).is_function:
            notebook_shell().user_ns[exercise.name] = exercise.answer(str(exercise.solution))
        elif guide["id"] in _LAST_TABLES:
            guide["role"] = "live"
    return plan


def _open_handout(notebook: Json, handout: Handout, is_hosted: bool) -> Json:
    record = Record.read(notebook["metadata"])
    record.name, record.dealt_to = handout.typed_id, None
    session.resume(record)
    handout.set_up(notebook_shell().user_ns)
    place = {} if is_hosted else _place(is_blank=False)
    facts = {"kind": "handout", "isExam": handout.is_exam, "names": handout.names, "asksId": handout.asks_id}
    return {**_plan(notebook, handout.guides(), is_exam=handout.is_exam), **place, **facts}


def _place(is_blank: bool) -> Json:
    """Where a notebook lies among the pupils' copies. A blank lesson beside the contents is everybody's."""
    copies, first_page = Copies(Path.cwd(), get_language()), contents(get_language()).name
    homes = [f"../../{first_page}", first_page] if copies.own else [first_page]
    home = next((path for path in homes if Path(path).is_file()), None)
    return {"owner": copies.own, "home": home, "isShared": bool(home and is_blank and not copies.own)}


def _plan(notebook: Json, guides: list[Guide], is_exam: bool = False) -> Json:
    record = session.record()
    exercises = {id_: asdict(record.work(id_)) for id_ in record.exercises}
    stored = {
        **stored_record(notebook["metadata"]),
        **asdict(record),
        "exercises": exercises,
        "version": VERSION,
    }
    return {
        "stamp": {**stamp_of(notebook["metadata"]), "record": stored},
        "cells": [{key: cell[key] for key in _CELL_KEYS} for cell in notebook["cells"]],
        "guides": list(map(asdict, guides)),
        "hints": {
            each.exercise: {} if is_exam else _hints(each.exercise) for each in guides if each.exercise
        },
        "words": words(),
        "languageTag": language_tag(),
        "theme": (FOLDER / "theme.css").read_text(encoding="utf-8"),
    }


def _hints(exercise_id: str) -> Json:
    """What the hint button offers next, if anything, and what it has given."""
    exercise, work = get_exercise(exercise_id), session.record().work(exercise_id)
    has_more = work.hints < len(exercise.hints)
    return {
        "next": "hint" if has_more else "more_help" if not work.helped and last_help(exercise) else "",
        "card": hints_card(exercise, work)._repr_html_() if work.hints or work.helped else "",
        "hasPuzzle": work.helped == "lines" == last_help(exercise),
    }


def do_follow(left_out: list[str], puzzles: dict[str, int], held: dict[str, Json]) -> None:
    """Go by her path, and by the questions that the teacher holds."""
    holds = {
        id_: page.Hold(hold["round"], hold.get("tallies", ()), hold.get("isRevealed", False))
        for id_, hold in held.items()
    }
    page.follow(page.Path(left_out, puzzles), holds)
    predict.follow_holds()


def do_cells(cells: list[list[str]]) -> None:
    page.show(page.Cell(*cell) for cell in cells)


def do_hint(exercise_id: str) -> Json:
    session.hint(exercise_id)
    return _hints(exercise_id)


def do_sign(name: str, notebook: Json) -> dict[str, Any]:
    """Take her name, or in a handout her id. Gives the cells that have to change, by id."""
    handout = Handout(notebook)
    session.sign(tidy_ids(name) if handout else name)
    return handout.signed(session.record().name)
