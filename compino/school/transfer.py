"""A pupil who moves to another of the teacher's classes takes her work and her marks along."""

from __future__ import annotations

from compino.classroom.marks.ledger import MARK
from compino.classroom.marks.standings import Standing
from compino.classroom.matching import match
from compino.errors import CompinoError
from compino.language import say

from .activity import Activity
from .judging import FOR_GOOD
from .parts import Parts
from .pupils import Pupil


def transfer(key: str, old: Parts, new: Parts) -> Pupil:
    """She leaves the old class last, so an interruption loses nothing."""
    if old.folder == new.folder:
        raise CompinoError(say("Choose another class."))
    for activity in (each for each in old.activities.all() if key in old.marks.ungraded(each.key)):
        old.marks.grade(activity.key)  # only this class knows her handouts, and her partners' tiles
    term = old.marks.term()
    with new.transaction():
        pupil = _arriving(old.pupils.get(key), new)
        _bring_notebooks(key, old, pupil.key, new)
        for column in term.columns:
            activity = next(a for a in old.marks.graded() if old.marks.folder(a.key) == column.results.folder)
            tries = (standing for tries in column.tries.values() for standing in tries)
            hers = [each for each in tries if each.ledger.keys.get(each.student.id) == key]
            if best := max(hers, key=lambda each: (each.mark or 0, each.mark is not None), default=None):
                _bring_mark(best, activity, old.name, pupil.key, new)
    old.pupils.set_left(key)
    return new.pupils.get(pupil.key)


def _arriving(pupil: Pupil, school: Parts) -> Pupil:
    """She may be there already: by the class's new list, or because she is coming back."""
    there = {each.student: each for each in school.pupils.all(leavers=True)}
    known = next((each for each in there.values() if each.key == pupil.key), None)
    if known is None and (same := match(list(there), [pupil.student]).pairs.get(pupil.student)):
        has_begun = school.work.history(there[same].key) and same.id != pupil.id
        known = None if has_begun else there[same]  # a namesake who has worked here is somebody else
    if known is None:
        return school.pupils.add(pupil.name, pupil.id, key=pupil.key)
    school.pupils.set_left(known.key, False)
    return known


def _bring_notebooks(key: str, old: Parts, new_key: str, new: Parts) -> None:
    """Her lessons and her own files, with their verdicts. Her own come last, so that they are her latest."""
    handouts = {each.key for each in old.activities.all() if each.has_handouts}
    hers = [each for each in reversed(old.work.history(key)) if each.activity not in handouts]
    judged = {
        activity: old.marks.judging.judgements(activity) for activity in {each.activity for each in hers}
    }
    for version in sorted(hers, key=lambda each: len(each.authors) == 1):
        copy = version._replace(authors=(new_key,), former=())
        number = new.work.put(copy, old.work.data(version.number)).number
        new.work.keep(number)
        if judgement := judged[version.activity].get(version.number):
            new.marks.judging.remember({number: judgement}, basis=FOR_GOOD)


def _bring_mark(standing: Standing, activity: Activity, old_name: str, key: str, new: Parts) -> None:
    """Other handouts had other questions, so where the work itself does not give the mark, it is typed."""
    if standing.mark is None and not standing.is_excused:
        return
    target = _counterpart(activity, new)
    new.activities.ask(target.key, [key])
    new.marks.follow_work(target.key)
    with new.marks.changing(target.key) as results:
        hers = results.standing(new.marks.student_id(target.key, key))
        if standing.is_excused:
            results.excuse(hers.student.id, on=hers.mark is None)
        elif hers.mark is None or hers.mark < (standing.mark or 0) or standing.overrides:
            hers.overrides[MARK] = standing.mark or 0
            hers.comments[MARK] = " ".join([say("From {name}.", name=old_name), *standing.general_comments])


def _counterpart(activity: Activity, new: Parts) -> Activity:
    """The one column of that class that stands for the same thing, or else a column for her alone."""
    if activity.kind == "lesson" and activity.lesson and not activity.has_handouts:
        is_new = activity.key not in {each.key for each in new.activities.all()}
        made = new.activities.lesson(activity.lesson)
        return new.activities.keep(made._replace(asked=[], starred=activity.starred)) if is_new else made
    same = [
        each for each in new.activities.all() if (each.kind, each.title) == (activity.kind, activity.title)
    ]
    if len(same) == 1:
        return same[0]
    made = new.activities.on_paper(activity.title)
    return new.activities.keep(
        made._replace(kind=activity.kind, asked=[], is_for_some=True, weight=activity.weight)
    )
