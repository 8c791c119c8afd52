"""The grader's word on each stored version, and what a pupil's versions come to. None is judged twice."""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import metadata
from typing import Any

from compino.classroom.grader.arrivals import Arrival
from compino.classroom.grader.batch import grade_files
from compino.classroom.grader.hand_ins import HandIn, Refusal, Verdict, best_of
from compino.classroom.grader.judged import JUDGED
from compino.classroom.options import Progress
from compino.classroom.reports.insights import advice
from compino.classroom.reports.words import WORDS
from compino.language import get_language, listed

from . import pieces
from .assigned import Assigned
from .database import Database
from .thinning import as_it_passed
from .work import Version, Work

_RELEASE = metadata.version("compino")
FOR_GOOD = ""  # the basis of a verdict from another class, which this one could not repeat
Judgement = list[dict[str, Any]]  # what concerns the whole notebook, and then each verdict


class Judging:
    def __init__(self, database: Database, work: Work) -> None:
        self._database, self._work = database, work

    def unjudged(self, key: str, basis: str | None = None) -> list[Version]:
        """With a basis, also those that were judged on another."""
        query = "SELECT version, basis FROM judged JOIN versions ON version = number WHERE activity = ?"
        judged = {
            number
            for number, its in self._database.run(query, key)
            if basis in (None, its) or its == FOR_GOOD
        }
        return [each for each in self._work.counting(key) if each.number not in judged]

    def judge(
        self, assigned: Assigned, workers: int | None, on_progress: Progress | None
    ) -> dict[int, Judgement]:
        """Run what is new. It takes seconds, and stores nothing: see `remember`."""
        with self._database.transaction():
            new = self.unjudged(assigned.activity.key, basis_of(assigned))
            for version in new:
                self._work.keep(version.number)  # or the next save could replace what earns a pass
        if not new:
            return {}
        files, known = self._arrivals(assigned, new), assigned.results / JUDGED
        batch = grade_files(files, assigned.whole, judged=known, workers=workers, on_progress=on_progress)
        read = defaultdict(list)
        for each in batch.hand_ins:
            read[int(each.path.rstrip("+"))].append(each)
        found: dict[int, Judgement] = {
            int(r.path): [{"cause": r.cause}] for r in batch.refusals if r.path.isdigit()
        }
        return found | {number: judgement_of(best_of(hand_ins)) for number, hand_ins in read.items()}

    def remember(self, found: dict[int, Judgement], basis: str) -> None:
        for number, judgement in found.items():
            numbers = pieces.store(self._database, (json.dumps(part).encode() for part in judgement))
            self._database.run("REPLACE INTO judged VALUES (?, ?, ?)", number, basis, numbers)

    def judgements(self, key: str) -> dict[int, Judgement]:
        @cache
        def part(number: str) -> Any:
            return json.loads(pieces.fetch(self._database, number)[0])

        query = "SELECT version, pieces FROM judged JOIN versions ON version = number WHERE activity = ?"
        return {
            version: list(map(part, numbers.split())) for version, numbers in self._database.run(query, key)
        }

    def outcome(self, assigned: Assigned, earlier: Sequence[HandIn]) -> tuple[list[HandIn], list[Refusal]]:
        """In a test her last answers count, and otherwise the best of all that she wrote or shared."""
        activity, students = assigned.activity, assigned.students
        judgements = self.judgements(activity.key)
        read: dict[str, list[HandIn]] = defaultdict(list)
        unread: dict[str, Refusal] = {}
        for version in (each for each in self._work.counting(activity.key) if each.number in judgements):
            whole, *parts = judgements[version.number]
            verdicts = {part["id"]: Verdict(**{k: v for k, v in part.items() if k != "id"}) for part in parts}
            group = [students[key].name for key in version.authors]
            notes = [f"{WORDS.shared} {listed(group)}"] if group[1:] else []
            notes += whole.get("notes", [])
            for key in version.authors:
                if "cause" in whole:
                    unread.setdefault(key, Refusal(version.path, whole["cause"], students[key].id))
                else:
                    read[key].append(HandIn("", (version.time,), None, [students[key]], "", verdicts, notes))
        for each in earlier:
            read[assigned.keys.get(each.students[0].id, each.students[0].id)].append(each)
        choose = _last_written if activity.kind == "test" else best_of
        return list(map(choose, read.values())), [each for key, each in unread.items() if key not in read]

    def _arrivals(self, assigned: Assigned, versions: Sequence[Version]) -> Iterator[Arrival]:
        activity, students = assigned.activity, assigned.students
        circles = _circles(self._work.counting(activity.key))
        for each in versions:
            authors = [students[key] for key in each.authors]
            circle = circles[each.authors[0]]
            if not activity.has_handouts:  # a lesson's personal tiles were dealt to the name of that day
                circle = circle.union(*map(assigned.roll.mistaken_for, circle))
            partners = [students[key] for key in sorted(circle - {*each.authors})]
            data = self._work.data(each.number)
            yield (saved := Arrival(str(each.number), (each.time,), data, vouched=authors, partners=partners))
            if activity.kind != "test" and (earlier := as_it_passed(data)):
                yield saved._replace(path=f"{each.number}+", data=earlier)


def basis_of(assigned: Assigned) -> str:
    """All that a verdict depends on, beside the notebook."""
    own = [(assigned.handouts / name).read_bytes() for name in assigned.whole.own]
    return hashlib.sha256(repr([_RELEASE, get_language(), assigned.whole.ids, own]).encode()).hexdigest()[:16]


def judgement_of(hand_in: HandIn) -> Judgement:
    """Of a blank answer, it does not say that the notebook may not have been saved: the class saved it."""
    verdicts = {
        id: v._replace(message=advice(v)) if v.outcome == "blank" else v for id, v in hand_in.verdicts.items()
    }
    return [
        {"notes": hand_in.notes},
        *({"id": id, **verdict._asdict()} for id, verdict in verdicts.items()),
    ]


def _last_written(newest_first: Sequence[HandIn]) -> HandIn:
    """A handout that was opened afresh on another device is no answer."""
    return next((each for each in newest_first if not each.is_untouched), newest_first[0])


def _circles(versions: Iterable[Version]) -> dict[str, set[str]]:
    """For each pupil, all whose questions could have reached her from one partner to the next."""
    circles: dict[str, set[str]] = {}
    for group in {(*each.authors, *each.former) for each in versions}:
        circle = set(group).union(*(circles.get(key, ()) for key in group))
        circles.update(dict.fromkeys(circle, circle))
    return circles
