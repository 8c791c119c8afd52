"""The grader's way in: files and an assignment go in, and verdicts come out."""

from __future__ import annotations

import pickle
from collections.abc import Collection, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import lru_cache, partial
from importlib import import_module
from itertools import islice
from math import ceil
from pathlib import Path
from typing import NamedTuple

import cloudpickle

from compino import course
from compino.classroom.assignment import Assignment
from compino.classroom.options import Progress
from compino.errors import CompinoError
from compino.exercises import Exercise, attempt
from compino.language import say
from compino.sandbox import travel
from compino.sandbox.jobs import Job
from compino.sandbox.runner import Reply, Runner, Stopped, as_workers, runners, start_one

from .arrivals import Arrival, arrivals
from .hand_ins import Batch, Verdict
from .judged import Judged, key_of
from .submissions import Pile
from .trials import Trial, Try
from .verdicts import run_verdict

NOTEBOOKS_FOR_A_SANDBOX = 4  # starting one costs as much as running these


class _Waiting(NamedTuple):
    trial: Trial
    number: int
    tried: Try
    job: Job
    key: bytes


def grade_batch(
    source: Path,
    assignment: Assignment,
    *,
    leave_out: Collection[Path] = (),
    judged: Path | None = None,
    workers: int | None = None,
    on_progress: Progress | None = None,
) -> Batch:
    """Grade every notebook in a folder or a zip, but for the paths to leave out."""
    files = arrivals(source, leave_out)
    batch = grade_files(files, assignment, judged=judged, workers=workers, on_progress=on_progress)
    if not batch.hand_ins and not batch.refusals:
        raise CompinoError(say("{path} has no files to grade.", path=source))
    return batch


def grade_files(
    files: Iterable[Arrival],
    assignment: Assignment,
    *,
    judged: Path | None = None,
    workers: int | None = None,
    on_progress: Progress | None = None,
) -> Batch:
    """A hand-in or a refusal for each file. `judged` is the file that remembers which answers have run."""
    workers, known = as_workers(workers), Judged(judged)
    start_one()
    pile = Pile(assignment, known)
    for file in files:
        pile.add(file)
    trials = [
        [Trial(exercise, answer, s.owners, pile.copied_from) for exercise, answer in s.answers.items()]
        for s in pile.submissions
    ]
    _run_all(trials, known, workers, on_progress or (lambda done, total: None))
    known.save()
    hand_ins = [
        submission.hand_in._replace(verdicts={trial.exercise.id: trial.verdict() for trial in its_trials})
        for submission, its_trials in zip(pile.submissions, trials, strict=True)
    ]
    return Batch(hand_ins, pile.refusals, pile.foreign)


def _run_all(notebooks: Sequence[list[Trial]], judged: Judged, workers: int, on_progress: Progress) -> None:
    """Threads only wait for the sandboxes. Judging swaps `sys.stdout`, so it all happens in this one."""
    running: dict[Future[list[Reply]], tuple[list[Trial], list[_Waiting]]] = {}
    new = [trials for trials in notebooks if any(_not_yet_run(each, trials, judged) for each in trials)]
    unstarted, done = iter(new), len(notebooks) - len(new)
    workers = min(workers, ceil(len(new) / NOTEBOOKS_FOR_A_SANDBOX)) or 1
    with runners(workers) as (pool, cancelled):

        def go_on(trials: list[Trial]) -> None:
            nonlocal done
            if waiting := [each for trial in trials for each in _not_yet_run(trial, trials, judged)]:
                running[pool.submit(Runner(cancelled).run, [each.job for each in waiting])] = trials, waiting
            else:
                on_progress(done := done + 1, len(notebooks))

        on_progress(done, len(notebooks))
        while done < len(notebooks):
            # Enough ahead that no sandbox waits for the judge, and so few that memory does not grow.
            for trials in islice(unstarted, NOTEBOOKS_FOR_A_SANDBOX * workers - len(running)):
                go_on(trials)
            import_module("compino.printing.paper")  # the feedback will need it, and there is time now
            # With a timeout, because on Windows Ctrl+C does not end an endless wait.
            for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
                trials, waiting = running.pop(future)
                for (trial, number, tried, _, key), reply in zip(waiting, future.result(), strict=True):
                    verdict = run_verdict(trial.exercise, tried.reading, tried.dealt_to, reply)
                    trial.note(number, tried, verdict)
                    if reply is not Stopped.ENDED:  # something else on the computer may have ended it
                        judged[key] = verdict
                go_on(trials)


def _not_yet_run(trial: Trial, beside: list[Trial], judged: Judged) -> list[_Waiting]:
    """Take a trial as far as earlier verdicts go, and give what the sandbox has to run next."""
    while tries := trial.waiting():
        unknown = []
        for number, tried in tries.items():
            job = _job(trial, tried, beside)
            dealt_to = tried.dealt_to if trial.exercise.is_personal else ""
            key = key_of([trial.exercise], job, tried.reading.source, dealt_to)
            try:
                trial.note(number, tried, (known := judged[key]) and Verdict(*known))
            except KeyError:
                unknown.append(_Waiting(trial, number, tried, job, key))
        if unknown:
            return unknown
    return []


def _job(trial: Trial, tried: Try, beside: list[Trial]) -> Job:
    exercise, personal = trial.exercise, [each.exercise for each in beside if each.exercise.is_personal]
    task = _task(exercise, tried.dealt_to if exercise.is_personal else "", tried.patience)
    tiles = {each.id: _tiles(each, tried.dealt_to) for each in personal}
    return Job(tried.reading.program, task, tiles, exercise.seconds * tried.patience)


@lru_cache(maxsize=200)
def _task(exercise: Exercise, student: str, patience: int) -> bytes:
    task = exercise.task(student)
    return _pickled(partial(attempt, replace(task, seconds=task.seconds * patience)))


@lru_cache(maxsize=200)
def _tiles(exercise: Exercise, student: str) -> bytes:
    return _pickled(exercise.tiles_for(student))


def _pickled(value: object) -> bytes:
    """A lesson's functions travel by value, since the sandbox does not have the course."""
    cloudpickle.register_pickle_by_value(course)
    try:
        return travel.pickled(value)
    except (pickle.PicklingError, TypeError) as error:
        raise CompinoError(
            say("An exercise has a case that cannot be sent to the grader: {cause}.", cause=error)
        ) from error
    finally:
        cloudpickle.unregister_pickle_by_value(course)
