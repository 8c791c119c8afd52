"""Leading a lesson: its steps, the one that she is looking at, and a held vote."""

from __future__ import annotations

from collections import Counter

from compino.course.notes import step_notes
from compino.course.registry import find_question
from compino.course.steps import Step, lesson_steps
from compino.errors import CompinoError
from compino.language import listed, say
from compino.live.board import Board
from compino.live.lead import Vote, steps_on
from compino.live.step_needs import after_switching
from compino.school import Activity

from . import board as pieces
from . import ui
from .office import Focus, LiveClass
from .section import Section


def all_steps(activity: Activity) -> dict[str, Step]:
    """By key, with those that are switched off."""
    return {step.key: step for step in lesson_steps(activity.lesson or 0)} if steps_on(activity) else {}


def _keys_after(activity: Activity, step: str | None) -> list[str]:
    keys = list(all_steps(activity))
    return keys[keys.index(step) + 1 :] if step in keys else keys


def next_step(board: Board) -> str | None:
    """The next that is on, after the one to which she last brought the class, which may now be off."""
    later = _keys_after(board.activity, board.current)
    return next((step.key for step in steps_on(board.activity) if step.key in later), None)


def _switch(section: Section, key: str, step: str, on: bool) -> None:
    """The mark follows, and the ★ path becomes a choice of steps."""
    activities = section.school.activities
    activity = activities.get(key)
    before, whole = {each.key for each in steps_on(activity)}, all_steps(activity)
    if not (kept := after_switching(activity.lesson or 0, before, step, on)):
        raise CompinoError(say("A lesson needs at least one step."))
    activities.change(key, starred=False, steps_off=[each for each in whole if each not in kept])
    if others := [ui.plain(each.title) for each in whole.values() if each.key in (before ^ kept) - {step}]:
        words = say("These steps share code with it, so they went along: {steps}", steps=" · ".join(others))
        section.tell(words, "info")


def steps(focus: Focus, board: Board, shown: str) -> ui.Node:
    lead = focus.live.room.lead
    on, is_free = steps_on(board.activity), board.limit is None
    beyond = [] if is_free else _keys_after(board.activity, board.limit)

    def line(step: Step) -> ui.Node:
        key, here = step.key, len(board.on_step(step.key))
        title = ui.el("span", key == board.current and "▶ ", ui.plain(step.title))
        state = {
            "aria_pressed": key == shown,
            "data_in_sight": key == shown,
            "data_do": ui.doing(focus.look_at, key),
        }
        button = ui.el("button.c-step", title, here > 0 and ui.badge(here, "sun"), type="button", **state)
        return ui.el("li" + ".c-off" * (step not in on) + ".c-beyond" * (key in beyond), button, key=key)

    pace = ui.switch(
        say("Pace"),
        ui.small(say("Free"), lead.pace, focus.activity, None, aria_pressed=is_free),
        ui.small(say("Up to this step"), lead.pace, focus.activity, shown, aria_pressed=not is_free),
    )
    lines = map(line, all_steps(board.activity).values())
    return ui.el("section.c-card.c-steps", ui.el("h2", say("Pace")), pace, ui.el("ol", lines), key="steps")


def step_card(section: Section, focus: Focus, board: Board, step: Step) -> ui.Node:
    is_on, here = step in steps_on(board.activity), board.on_step(step.key)
    minutes, notes = step_notes(board.activity.lesson or 0).get(step.key, (0, ""))
    switching = say("Switch off") if is_on else say("Switch on")
    return ui.card(
        [ui.plain(step.title), " ", minutes > 0 and ui.badge(say("{n} min", n=minutes))],
        ui.row(
            is_on and ui.small(say("Bring everyone here"), focus.bring, step.key, look="primary"),
            ui.small(switching, _switch, section, focus.activity, step.key, not is_on, look="quiet"),
        ),
        notes and ui.el("p", ui.prose(notes)),
        is_on and [_question(focus.live, board, id) for id in step.predictions],
        here and ui.folding(say("On this step: {n}", n=len(here)), ui.soft(listed(here))),
        key="step",
    )


def _question(live: LiveClass, board: Board, id: str) -> ui.Node:
    """Its tally stays shut until she opens it, or it would sway those who have not answered."""
    question, picks = find_question(id), board.picks(id)
    counts = Counter(picks.values())
    bars = (
        ui.bar([each is question.right and "✓ ", ui.prose(each)], counts[each.english], len(picks))
        for each in question.choices
    )
    answered = say("Answered: {n} of {all}", n=len(picks), all=len(board.seat_of.keys() | picks.keys()))
    hold = ui.small(say("Hold a vote"), live.hold, id)
    tally = picks and ui.folding(answered, bars)
    return ui.el("div.c-stack.c-question", pieces.asking(question), hold, tally, key=id)


def vote_card(live: LiveClass, board: Board, held: Vote) -> ui.Node:
    buttons = ui.row(
        held.phase == "voting" and ui.small(say("Show the tally"), held.show_tally, look="primary"),
        held.phase == "tally" and ui.small(say("Talk, and vote again"), held.again),
        held.phase == "tally" and ui.small(say("Reveal the answer"), held.reveal, look="primary"),
        ui.small(say("End the vote"), live.room.lead.end_vote, look="primary" * (held.phase == "revealed")),
    )
    return ui.card(say("Vote {n}", n=len(held.rounds)), buttons, pieces.vote(board, held), key="vote")
