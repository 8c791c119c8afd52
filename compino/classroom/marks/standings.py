"""Where each student stands: what they sent, what it earned, and the teacher's last word."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..grader.hand_ins import LACKS_PACKAGE, HandIn, Refusal, Verdict, best_of, ranked
from ..students import Student
from .cells import means, to_one_decimal, written
from .decisions import EXCUSED, Decisions, typed_score
from .ledger import MARK, TOP_MARK, TOTAL, Item, Ledger


@dataclass(frozen=True)
class Standing:
    student: Student
    hand_ins: Sequence[HandIn]  # the first one counts
    refusals: Sequence[Refusal]
    ledger: Ledger
    decisions: Decisions

    @property
    def verdicts(self) -> Mapping[str, Verdict]:
        return self.hand_ins[0].verdicts if self.hand_ins else {}

    @property
    def overrides(self) -> dict[str, float]:
        return self.decisions.scores[self.student.id]

    @property
    def comments(self) -> dict[str, str]:
        return self.decisions.comments[self.student.id]

    @property
    def general_comments(self) -> list[str]:
        """Those that are on no one exercise."""
        return [self.comments[column] for column in (TOTAL, MARK) if self.comments.get(column)]

    @property
    def is_excused(self) -> bool:
        return self.student.id in self.decisions.excused

    @property
    def has_left(self) -> bool:
        return self.student.id in self.ledger.left

    @property
    def is_untouched(self) -> bool:
        return bool(self.hand_ins) and self.hand_ins[0].is_untouched

    @property
    def has_partial_credit(self) -> bool:
        return any(0 < verdict.points < 1 for verdict in self.verdicts.values())

    @property
    def is_overtaken(self) -> bool:
        """Whether work has come since the teacher typed her grades, and she has not yet chosen."""
        return bool(self.overrides) and self.ledger.overtaken.get(self.student.id) == self.overrides

    @property
    def unrunnable(self) -> list[Item]:
        """The answers that the grader could not run, and that the teacher has not graded."""
        lacking = {id for id, verdict in self.verdicts.items() if verdict.mistake == LACKS_PACKAGE}
        open_ids = lacking - self.overrides.keys() - self.decisions.annulled
        return [] if MARK in self.overrides else [item for item in self.ledger.items if item.id in open_ids]

    @property
    def is_waiting(self) -> bool:
        """Whether the teacher has to look before this mark, or the lack of one, may count in a mean."""
        is_unread = bool(self.refusals) and not self.overrides and (self.is_untouched or not self.verdicts)
        is_outdone = self.is_overtaken and any((self.earned(c) or 0) > s for c, s in self.overrides.items())
        return not self.is_excused and (is_unread or is_outdone or bool(self.unrunnable))

    @property
    def total(self) -> float | None:
        return self.score(TOTAL)

    @property
    def mark(self) -> float | None:
        return self.score(MARK)

    @property
    def share(self) -> float | None:
        """The mark before it is rounded, from 0 to 1."""
        if self.is_excused:
            return None
        return self.overrides[MARK] / TOP_MARK if MARK in self.overrides else self.ledger.share(self.total)

    def score(self, column: str) -> float | None:
        """The points for an exercise, the total or the mark; None, and not zero, with nothing to grade."""
        if column == MARK and self.is_excused:
            return None
        if column in self.decisions.annulled and (self.verdicts or self.overrides):
            return 1.0
        return self.achieved(column)

    def achieved(self, column: str) -> float | None:
        """The score, had the exercise not been annulled."""
        return self.overrides[column] if column in self.overrides else self.earned(column)

    def earned(self, column: str) -> float | None:
        """The score, had the teacher not set this very one."""
        if column == MARK:
            share = self.ledger.share(self.total)
            return None if share is None else to_one_decimal(share * TOP_MARK)
        if column == TOTAL:
            scores = [score for score in map(self.score, self.ledger.ids) if score is not None]
            return round(sum(scores), 2) if scores else None
        return self.verdicts[column].points if self.verdicts else None

    def cell(self, column: str) -> str:
        """The score as grades.csv shows it."""
        return EXCUSED() if column == MARK and self.is_excused else written(self.score(column))

    def to_mend(self) -> list[Item]:
        """The exercises that cost points. A challenge costs none."""
        return [item for item in self.ledger.items if not item.is_bonus and self.score(item.id) != 1]

    def decide(self, typed: Mapping[str, str]) -> None:
        """Take what the teacher typed, by column. An empty text gives the say back to the grader."""
        for column in (each for each in self.ledger.columns if each in typed):
            if column == MARK and means(typed[column], EXCUSED):
                self.decisions.excused.add(self.student.id)
                continue
            if column == MARK:
                self.decisions.excused.discard(self.student.id)
            score = typed_score(self.ledger, column, typed[column]) if typed[column].strip() else None
            # A total or a mark that only follows the other cells goes on following them.
            if score is None or (column in (TOTAL, MARK) and score == self.earned(column)):
                self.overrides.pop(column, None)
            elif score != self.score(column):
                self.overrides[column] = score


def standings(ledger: Ledger, decisions: Decisions) -> list[Standing]:
    sent, refused = defaultdict(list), defaultdict(list)
    for hand_in in ledger.hand_ins:
        for student in hand_in.students:
            sent[student.id].append(hand_in)
    for refusal in ledger.refusals:
        refused[refusal.student].append(refusal)
    live = {each.students[0].id: each for each in ledger.live}
    counted = {s.id: _counting_first(ranked(sent[s.id]), live.get(s.id), ledger) for s in ledger.students}
    return [Standing(s, counted[s.id], refused[s.id], ledger, decisions) for s in ledger.students]


def _counting_first(sent: list[HandIn], live: HandIn | None, ledger: Ledger) -> list[HandIn]:
    """In a test the last one counts. Otherwise a pass stays: live, in any reply, or in her newest file.

    Replies are pasted in any order, so the last to arrive may be the first that she sent.
    """
    states = [*filter(None, [live]), *(each for each in sent if each.is_reply)]
    files = [each for each in sent if not each.is_reply]
    if not states:
        return files
    states = ranked([*states, *files[:1]])
    return [*(states if ledger.is_test else [best_of(states)]), *files[1:]]
