"""The live board's pieces: pupils by exercises, the commonest mistake, and the votes."""

from __future__ import annotations

import time
from collections.abc import Container, Iterator
from functools import lru_cache

from compino.course import lesson
from compino.exercises.feedback import LOOKS
from compino.exercises.questions import Question
from compino.language import get_language, listed, say
from compino.live.board import Board
from compino.live.lead import Vote

from . import ui
from .office import Focus

_SIGNS = {"right": "✓", "wrong": "✗", "crash": "!", "slow": "∞", "unjudged": "✎"}
_HAND = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" stroke="#33261a" stroke-width="2.4" '
    'stroke-linecap="round"><path d="M7 12V4m3 8V2m3 10V3m3 10V6M7 16l-4-5"/>'
    '<path d="M7 11h9v3c0 5-9 5-9 1z" fill="#33261a"/></svg>'
)
_ONE_COLUMN = 16  # pupils
_MOST_STUCK = 5


def grid(focus: Focus, board: Board) -> ui.Node:
    """In two columns, so that forty pupils fit a laptop's screen."""
    rows = [_row(focus, board, pupil) for pupil in board.names]
    half = len(rows) if len(rows) <= _ONE_COLUMN else (len(rows) + 1) // 2
    numbers = [ui.el("th", ui.el("abbr", n, title=title), scope="col") for n, _, title in _numbered(board)]
    head = ui.el("thead", ui.el("tr", ui.el("th", ui.el("span.c-spoken", say("Name")), scope="col"), numbers))
    tables = (ui.el("table", head, ui.el("tbody", part)) for part in (rows[:half], rows[half:]) if part)
    return ui.el("section.c-card.c-grid", tables, key="grid")


def _numbered(board: Board) -> Iterator[tuple[int, str, str]]:
    """A lesson's exercises keep the numbers that pupils see, even when some are switched off."""
    number = board.activity.kind == "lesson" and board.activity.lesson
    ids = [each.id for each in lesson(number).EXERCISES] if number else list(board.titles)
    return ((ids.index(id) + 1, id, ui.plain(title)) for id, title in board.titles.items())


def raised_hand() -> ui.Node:
    """Drawn, since not every computer has the emoji."""
    return ui.el("span.c-hand", ui.picture(_HAND, say("Hand up")))


def company(board: Board, pupil: str) -> str:
    group = board.seat_of[pupil].pupils if pupil in board.seat_of else []
    others = [board.names[each] for each in group if each != pupil and each in board.names]
    return say("with {who}", who=listed(others)) if others else ""


def name_button(focus: Focus, pupil: str, *label: object) -> ui.Node:
    return ui.button(label, setattr, focus, "pupil", pupil, look="name")


def _row(focus: Focus, board: Board, pupil: str) -> ui.Node:
    seat, partners = board.seat_of.get(pupil), company(board, pupil)
    hand = seat and seat.hand and raised_hand()
    group = partners and ui.el("span.c-soft", "+", title=partners)
    name = name_button(focus, pupil, hand, ui.fitted(board.names[pupil]), group)
    cells = (_cell(each["outcome"], each["tries"], get_language()) for each in board.work(pupil).values())
    return ui.line(
        name, *cells, key=pupil, looks=".c-here" * bool(seat) + ".c-chosen" * (pupil == focus.pupil)
    )


@lru_cache(maxsize=256)
def _cell(outcome: str, tries: int, language: str) -> ui.Node:
    """Saves wait while the grid is drawn, and nearly all of its cells are one of a few."""
    count = outcome != "right" and tries > 1 and ui.el("small", tries)
    return ui.el(f"td.c-is-{outcome}", _SIGNS.get(outcome), count, title=LOOKS[outcome][2].into(language))


def progress(board: Board) -> Iterator[ui.Node]:
    """How many have passed each exercise. It names nobody."""
    works = {pupil: board.work(pupil) for pupil in board.names}
    active = [w for p, w in works.items() if p in board.seat_of or any(each["tries"] for each in w.values())]
    for number, id, title in _numbered(board):
        yield ui.bar(
            f"{number}. {title}", sum(work[id]["outcome"] == "right" for work in active), len(active)
        )


def stuck(focus: Focus, board: Board) -> ui.Node | None:
    lines = []
    for pupil, last in sorted(board.stuck.items(), key=lambda item: item[1]["since"])[:_MOST_STUCK]:
        title, tries = ui.plain(board.titles[last["id"]]), last["tries"]
        minutes = min(max(int(time.time() - last["since"]) // 60, 0), 99)
        words = say("{title} · {minutes} min · tries: {tries}", title=title, minutes=minutes, tries=tries)
        lines.append(ui.el("div", name_button(focus, pupil, board.names[pupil]), ui.soft(words)))
    return ui.card(say("Stuck the longest"), lines, key="stuck") if lines else None


def mistake(board: Board, preferably: Container[str] = ()) -> ui.Node | None:
    found = board.commonest_mistake(preferably) or board.commonest_mistake(board.titles)
    if not found:
        return None
    which = ui.el("b", f"{ui.plain(board.titles[found.exercise])} · {found.pupils} ×")
    shown = which, ui.code(found.code), ui.lines(ui.prose(found.words))
    return ui.card(say("The commonest mistake now"), shown, key="mistake")


def asking(question: Question) -> list[object]:
    return [ui.el("b", ui.prose(question.statement)), ui.code(question.source)]


def vote(board: Board, held: Vote) -> ui.Node:
    """The right choice is marked only once she has revealed it, since her screen may be on the wall."""
    voters, answers = held.rounds[-1].keys(), []
    for choice, *earlier, latest in zip(held.question.choices, *held.tallies(), strict=True):
        is_marked = held.phase == "revealed" and choice is held.question.right
        label = [is_marked and "✓ ", ui.prose(choice)]
        before = earlier and ui.soft(say("Before: {counts}", counts=" → ".join(map(str, earlier))))
        shown = label if held.phase == "voting" else [ui.bar(label, latest, len(voters)), before]
        answers.append(ui.el("div.c-answer" + ".c-right" * is_marked, shown))
    expected = {seat.key for seat in board.seats} | voters  # a group has one vote
    voted = say("Voted: {n} of {all}", n=len(voters), all=len(expected))
    return ui.stack(asking(held.question), answers, ui.soft(voted))
