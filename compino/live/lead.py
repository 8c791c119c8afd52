"""How the teacher leads: the pace, a pause, a call to a step or to the tables, and a held prediction."""

from __future__ import annotations

import secrets
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from compino.course.registry import find_question
from compino.course.steps import Step, lesson_steps
from compino.errors import CompinoError
from compino.exercises.questions import Question
from compino.language import say
from compino.school import Activity, SchoolClass


class Call(NamedTuple):
    """Each page follows it once. With no activity it leads to the tables."""

    id: str
    activity: str = ""
    step: str = ""


@dataclass
class Vote:
    activity: str
    step: str
    question: Question
    phase: str = "voting"  # then "tally" or "revealed"
    rounds: list[dict[str, int]] = field(default_factory=lambda: [{}])  # a choice for each seat's key

    def cast(self, seat_key: str, round: int, choice: int) -> None:
        """She may change her vote until the next round, or the answer."""
        is_open = self.phase != "revealed"
        if is_open and round == len(self.rounds) and choice in range(len(self.question.choices)):
            self.rounds[-1][seat_key] = choice

    def show_tally(self) -> None:
        self.phase = "tally"

    def again(self) -> None:
        if self.rounds[-1]:  # so that a double tap makes one round
            self.rounds.append({})
        self.phase = "voting"

    def reveal(self) -> None:
        self.phase = "revealed"

    def tallies(self) -> list[list[int]]:
        counts = [Counter(votes.values()) for votes in self.rounds]
        return [[count[choice] for choice in range(len(self.question.choices))] for count in counts]

    def for_pupils(self) -> dict[str, Any]:
        """The round that is still open would sway those who have not voted."""
        tallies = self.tallies()[:-1] if self.phase == "voting" else self.tallies()
        return {"round": len(self.rounds), "tallies": tallies, "isRevealed": self.phase == "revealed"}


def steps_on(activity: Activity) -> list[Step]:
    """Those that the teacher has not switched off. Homework and tests have none."""
    steps = lesson_steps(activity.lesson) if activity.kind == "lesson" and activity.lesson else ()
    return [
        step
        for step in steps
        if step.key not in activity.steps_off and (step.is_starred or not activity.starred)
    ]


def _from(step: str, activity: Activity) -> list[str]:
    """The keys of this step and of those after it."""
    keys = [each.key for each in steps_on(activity)]
    if step not in keys:
        raise CompinoError(say("That step is not in this lesson, or is switched off."))
    return keys[keys.index(step) :]


class Lead:
    """The pace outlasts a restart. A pause, a call and a vote do not, so that no next class meets them."""

    paused = False
    call: Call | None = None
    vote: Vote | None = None

    def __init__(self, school: SchoolClass) -> None:
        self._school, self._places = school, school.store("pace")

    def limit(self, activity: Activity) -> str | None:
        """The last step that pupils may reach, or None at their own pace. It is never one that is off."""
        limit = self._place(activity.key).get("limit")
        keys = [step.key for step in lesson_steps(activity.lesson)] if limit and activity.lesson else []
        if limit not in keys:
            return None
        on, reached = [step.key for step in steps_on(activity)], keys[: keys.index(limit) + 1]
        return next((key for key in reversed(reached) if key in on), next(iter(on), None))

    def current(self, activity: str) -> str | None:
        """The step that she last brought them to."""
        return self._place(activity).get("current")

    def pace(self, activity: str, step: str | None) -> None:
        if step is not None:
            _from(step, self._school.activities.get(activity))
        self._move(activity, limit=step)

    def bring(self, activity: str, step: str) -> None:
        """Opens the lesson if need be, lets the pace reach that far, and ends a vote left behind."""
        lesson = self._school.activities.get(activity)
        further, limit = _from(step, lesson), self.limit(lesson)
        if not lesson.is_open:
            self._school.activities.open(activity)
        vote = self.vote
        if vote and (vote.phase == "revealed" or (vote.activity, vote.step) != (activity, step)):
            self.vote = None
        self.call = Call(secrets.token_hex(4), activity, step)
        self._move(activity, current=step, limit=limit if limit in (None, *further) else step)

    def call_to_tables(self) -> None:
        self.call, self.paused, self.vote = Call(secrets.token_hex(4)), False, None

    def end_tables(self) -> None:
        if self.call and not self.call.activity:
            self.call = None

    def hold(self, activity: str, question: str) -> None:
        """Everyone is brought to the prediction, where a tap is now a vote."""
        steps = steps_on(self._school.activities.get(activity))
        step = next((each for each in steps if question in each.predictions), None)
        if step is None:
            raise CompinoError(say("There is no question called {id!r}.", id=question))
        self.bring(activity, step.key)
        if not (self.vote and self.vote.question.id == question):  # the phones would not vote again
            self.vote = Vote(activity, step.key, find_question(question))

    def end_vote(self) -> None:
        self.vote = None

    def end_stray_vote(self) -> None:
        """One whose lesson she has closed or removed, or whose step she has switched off."""
        if vote := self.vote:
            lessons = (each for each in self._school.activities.all() if each.key == vote.activity)
            if all(step.key != vote.step for each in lessons if each.is_open for step in steps_on(each)):
                self.end_vote()

    def _place(self, activity: str) -> dict[str, str | None]:
        return dict(self._places.get(activity, {}))

    def _move(self, activity: str, **changes: str | None) -> None:
        self._places[activity] = self._place(activity) | changes
