"""`grade`: add what students handed in to a results folder."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from compino.course.outline import is_starred
from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.files.writing import write_whole
from compino.language import say

from .assignment import RECORD, Assignment, lesson_assignment, load_assignment
from .chats import has_replies
from .grader.alike import alike_notes
from .grader.batch import grade_batch, grade_files
from .grader.hand_ins import Batch, HandIn
from .grader.judged import JUDGED
from .marks.grades_csv import GRADES
from .marks.ledger import LEDGER, new_ledger
from .options import Progress, several
from .replies import REPLIES, Inbox
from .reports.moodle import Worksheet
from .reports.pages import REPORT, TOURNAMENT
from .results import OUR_FILES, Results, read_ledger
from .roster import ClassList, read_class
from .tournament.page import tournament_page


def grade(
    submissions: AnyPath | None,
    assignment: AnyPath | None = None,
    out: AnyPath | None = None,
    *,
    lesson: int | None = None,
    roster: AnyPath | ClassList | None = None,
    class_name: str = "",
    starred: bool = False,
    annul: Sequence[str] = (),
    excuse: Sequence[str] = (),
    keep: Sequence[str] = (),
    accept: Sequence[str] = (),
    worksheet: AnyPath | None = None,
    workers: int | None = None,
    on_progress: Progress | None = None,
) -> Results:
    """Grade a folder, a zip, one notebook or a text of replies, and add it to the results in `out`.

    Give the folder that `assign` wrote, or else a `lesson` and a `roster` to grade the lesson's own
    notebook. With no submissions, only the teacher's changes are applied. `accept` takes the keys of
    replies that wait. Nothing in `out` changes until all is graded.
    """
    if out is None:
        raise TypeError("grade() needs `out`, the folder for the results")
    folder = Path(out)
    if assignment is None and lesson is not None and roster is not None:
        class_list = roster if isinstance(roster, ClassList) else read_class(roster, class_name)
        task: Assignment | None = _lesson_task(lesson, class_list, starred, folder)
    elif (
        lesson is None and roster is None and (assignment is not None or (submissions is None and not accept))
    ):
        task = None if assignment is None else load_assignment(Path(assignment))
    else:
        raise CompinoError(
            say("Say what to grade: either an assignment's folder, or a lesson and a class list.")
        )

    def opened() -> Results:
        results = results_of(task, folder) if task else Results(folder)
        results.annul(*several(annul))
        results.excuse(*several(excuse))
        results.keep(*several(keep))
        return results

    # A mistake of the teacher's is better reported now than after the wait.
    results = opened()
    if sheet := worksheet or results.worksheet:
        Worksheet(Path(sheet))
    if task and (submissions is not None or accept):
        source = Path(submissions or folder / REPLIES)
        options: dict[str, Any] = {"judged": folder / JUDGED, "workers": workers, "on_progress": on_progress}
        inbox = None
        if accept or (task.has_handouts and is_chat(source)):
            inbox = _inbox(folder, task, submissions, accept)
            batch = grade_files(inbox.arrivals(), task, **options)
        else:
            ours = _not_submissions(task, folder, assignment, roster, worksheet)
            batch = grade_batch(source, task, leave_out=ours, **options)
            refuse_another_assignments(batch, source, folder)
        results.ledger.add(batch, "")
        alike = compare_the_class(results, task, workers)
        results = opened()  # she may have changed a grade meanwhile
        with results.receiving():
            _add_replies(results, batch, inbox) if inbox else results.ledger.add(batch, str(source.resolve()))
        results.ledger.alike = alike
    results.save(worksheet)
    return results


def is_chat(source: Path) -> bool:
    """Whether to look for replies in it. A browser may have added .txt to a notebook's name."""
    is_text = source.suffix.lower() == ".txt" and source.is_file() and ".ipynb" not in source.name.lower()
    return has_replies(source) or (is_text and b'"cells"' not in source.read_bytes())


def _inbox(folder: Path, task: Assignment, chat: AnyPath | None, accept: Sequence[str]) -> Inbox:
    inbox = Inbox(folder, task)
    if chat is not None:
        inbox.add(Path(chat))
    for typed in several(accept):
        inbox.accept(typed)
    return inbox


def _add_replies(results: Results, batch: Batch, inbox: Inbox) -> None:
    """The batch has every reply but those discarded. One stops counting for whoever it was taken from."""
    ledger, owners = results.ledger, {each.path: _ids(each) for each in batch.hand_ins}
    waiting = {each.path for each in batch.refusals}
    ledger.hand_ins = [
        each
        for each in ledger.hand_ins
        if not each.is_reply or each.path in waiting or owners.get(each.path) == _ids(each)
    ]
    ledger.add(batch, REPLIES)
    inbox.save()


def _ids(hand_in: HandIn) -> set[str]:
    return {student.id for student in hand_in.students}


def results_of(task: Assignment, folder: Path) -> Results:
    """An assignment's results with its present class list; empty ones, if nothing was graded yet."""
    if (folder / LEDGER).exists():
        ledger = read_ledger(folder)
        if ledger.code == task.code and ledger.ids == task.ids and ledger.is_of_class(task.students):
            results = Results(folder, ledger)  # its sheets have the names of before
            results.ledger = ledger.following(task)
            return results
    elif not any((folder / name).exists() for name in (GRADES, REPORT)):
        return Results(folder, new_ledger(task))
    raise CompinoError(
        say(
            "{folder} already holds results that are not of this assignment: choose another folder.",
            folder=folder,
        )
    )


def _lesson_task(number: int, class_list: ClassList, starred: bool, folder: Path) -> Assignment:
    """A late notebook is graded as the first ones were, on the ★ path if they were."""
    if not (folder / LEDGER).exists():
        return lesson_assignment(number, class_list, starred=starred)
    ledger = read_ledger(folder)
    was_starred = all(map(is_starred, ledger.ids))
    return lesson_assignment(number, class_list, ledger.students, starred or was_starred)


def _not_submissions(task: Assignment, folder: Path, handouts: AnyPath | None, *given: object) -> list[Path]:
    """Our own files, even where a teacher keeps everything in one folder."""
    paths = [folder, *(folder / name for name in OUR_FILES), *folder.glob("grades-*.csv")]
    paths += [Path(each) for each in given if isinstance(each, str | PathLike)]
    if handouts is not None:
        private = (Path(handouts, name).parent for name in (*task.own, task.secret_file) if name)
        paths += [Path(handouts), Path(handouts, RECORD), *private]
    return paths


def refuse_another_assignments(batch: Batch, source: Path, folder: Path) -> None:
    """With no results yet there is nothing to harm, and the report lists each file."""
    if batch.foreign and not batch.hand_ins and (folder / LEDGER).exists():
        raise CompinoError(
            say(
                "No notebook in {source} is of this assignment, so nothing was changed ({file}: {cause}).",
                source=source.name,
                file=batch.foreign[0].path,
                cause=batch.foreign[0].cause.rstrip("."),
            )
        )


def compare_the_class(results: Results, task: Assignment, workers: int | None) -> list[str]:
    """What needs the earlier batches too: play the tournament, and give the notes on identical answers."""
    counted = [standing.hand_ins[0] for standing in results.standings() if standing.hand_ins]
    earlier = results.tournament.read_text("utf-8", "replace") if results.tournament else ""
    if page := tournament_page(counted, task.title, workers, earlier):
        write_whole(results.folder / TOURNAMENT, page)
    return alike_notes(counted, task)
