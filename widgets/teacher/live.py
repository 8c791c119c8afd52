"""The class as it happens: who is here, what is open, who is stuck, and the lesson's lead."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from compino.course.steps import Step
from compino.language import listed, say
from compino.live.board import Board
from compino.live.seats import Seat

from . import board as pieces
from . import door, leading, ui
from .activities import lesson_menu
from .activity_files import grade, open_button, open_or_close
from .office import Focus, LiveClass
from .starting import InClass, projector_card


class Live(InClass):
    name = "live"
    help_step: int | None = None
    _focus: Focus | None = None

    def draw_started(self, live: LiveClass) -> object:
        lead = live.room.lead
        label = say("Resume") if lead.paused else say("Pause")
        pause = ui.small(label, setattr, lead, "paused", not lead.paused, aria_pressed=lead.paused)
        screen = self._activity(live, pause) if live.activity else self._lobby(live, pause)
        return ui.el("div.c-live", self.open_tests(live, but=live.activity), screen)

    def _entrance(self, live: LiveClass) -> ui.Node:
        return door.entrance(live, self.help_step, partial(setattr, self, "help_step"))

    # Before an activity is chosen

    def _lobby(self, live: LiveClass, pause: ui.Node) -> Iterator[ui.Node]:
        question = say("End the class? All its work is saved.")
        end = ui.small(say("End the class"), live.host.stop, data_confirm=question)
        yield ui.heading(say("Live class"), projector_card(live, "door"), pause, end)
        left = ui.column(self._entrance(live), _claims(live), _present(live))
        yield ui.el("div.c-lobby", left, ui.column(self._opening(live)))

    def _opening(self, live: LiveClass) -> Iterator[ui.Node]:
        lessons = lesson_menu(self.school, say("Lesson"))
        path = ui.tick(
            "starred", [say("Only the ★ path"), " ", ui.el("small", say("What fits in one period."))]
        )
        opening = ui.form(lessons, path, ui.submit(say("Open for the class"), self._open_lesson))
        yield ui.card(say("Today's lesson"), opening)
        others = []
        for each in sorted(self.school.activities.all(), key=lambda each: not each.is_open):
            if each.kind == "lesson" or each.has_handouts:
                title = ui.button(each.title, live.follow, each.key, look="name")
                others.append(ui.apart(title, open_button(self, each, "small"), key=each.key))
        homework = self.link(say("Homework"), "new-homework", look="small")
        yield ui.card(
            say("Activities"), others, ui.row(homework, self.link(say("A test"), "new-test", look="small"))
        )

    def _open_lesson(self, number: str, starred: bool) -> None:
        lesson = self.school.activities.lesson(int(number))
        for earlier in (each for each in self.school.activities.all() if each.kind == "lesson"):
            self.school.activities.close(earlier.key)  # pupils can still go back to it
        if starred:
            self.school.activities.change(lesson.key, starred=True)
        open_or_close(self, lesson.key, on=True)

    # During one

    def _activity(self, live: LiveClass, pause: ui.Node) -> Iterator[ui.Node]:
        if not self._focus or (self._focus.live, self._focus.activity) != (live, live.activity):
            self._focus = Focus(live)
        focus, board = self._focus, Board(live.room, live.activity)
        title, following = board.activity.title, leading.next_step(board)
        steps = leading.all_steps(board.activity)
        step = steps.get(focus.step) or steps.get(board.current or "") or next(iter(steps.values()), None)
        yield ui.apart(
            ui.row(ui.small(["← ", say("Class")], live.follow, ""), ui.el("h1", title, title=title)),
            ui.row(
                following and ui.small([say("Next step"), " ▶"], focus.bring, following, look="primary"),
                not steps and open_button(self, board.activity, "small"),
                pause,
                ui.small(say("Grade now"), grade, self, live.activity),
                projector_card(live, "door", *["lesson"] * bool(steps), "progress"),
            ),
        )
        yield ui.el(
            "div.c-columns",
            step and leading.steps(focus, board, step.key),
            ui.el("div.c-column.c-wide", _claims(live), pieces.grid(focus, board), tabindex=0),
            ui.el("div.c-column.c-side", self._side(focus, board, step), tabindex=0),
        )

    def _side(self, focus: Focus, board: Board, step: Step | None) -> Iterator[object]:
        live = focus.live
        if door.is_unreached(live):
            yield self._entrance(live)
        if focus.pupil in board.names:
            yield self._pupil(focus, board, focus.pupil)
        if board.vote:
            yield leading.vote_card(live, board, board.vote)
        if hands := board.hands():
            names = (pieces.name_button(focus, key, pieces.raised_hand(), board.names[key]) for key in hands)
            yield ui.card(say("Hands up"), names, key="hands")
        yield step and leading.step_card(self, focus, board, step)
        yield pieces.mistake(board, step.exercises if step else ())
        yield pieces.stuck(focus, board)
        marks = self.link(say("See the marks"), "activity", live.activity, look="small")
        yield ui.card(say("Progress"), pieces.progress(board), marks, key="progress")

    def _pupil(self, focus: Focus, board: Board, pupil: str) -> ui.Node:
        written, work = board.code(pupil), board.work(pupil).items()
        partners = pieces.company(board, pupil)
        passed = {id: each["outcome"] == "right" for id, each in work if each["outcome"] != "blank"}
        answers = [
            [ui.el("b", "✓ " * passed[id], ui.plain(board.titles[id])), ui.code(written[id])]
            for id in sorted(filter(written.get, passed), key=passed.__getitem__)
        ]
        tools = ui.row(
            pupil in board.hands()
            and ui.small(say("Lower the hand"), focus.live.room.lower_hand, pupil, look="primary"),
            self.link(say("Pupil's page"), "pupil", pupil, look="small"),
            ui.small(say("Close"), setattr, focus, "pupil", ""),
        )
        shown = partners and ui.soft(partners), tools, answers or ui.soft(say("Nothing yet."))
        return ui.card(board.names[pupil], shown, key="pupil")


def _present(live: LiveClass) -> ui.Node:
    def name(seat: Seat) -> ui.Node:
        if seat.hand:
            return ui.small([pieces.raised_hand(), seat.name], live.room.lower_hand, seat.pupils[0])
        return ui.badge(seat.name, "good")

    seats, entry = live.room.present(), live.room.door
    asking = ui.tick(
        "on", say("Ask me before anyone enters"), entry.ask_first, ui.doing(setattr, entry, "ask_first")
    )
    names = ui.row(map(name, seats)) if seats else ui.soft(say("Nobody yet."))
    return ui.card(say("Here now"), names, ui.form(asking), key="present")


def _claims(live: LiveClass) -> ui.Node | None:
    if not (keys := live.room.door.claims()):
        return None
    names = listed(live.room.news.names[key] for key in keys)
    first_timers = ui.folding(say("Here for the first time: {n}", n=len(keys)), names)
    confirm = ui.small(say("Confirm everyone"), live.room.door.confirm, keys, look="primary")
    return ui.el("div.c-claims", first_timers, confirm, key="claims")
