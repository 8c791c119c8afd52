"""What a learner calls from a lesson. Her progress goes into the notebook's record, if the page keeps one."""

from __future__ import annotations

import linecache
import sys
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from types import FrameType

from compino.engine.tiles import TileList
from compino.errors import CompinoError
from compino.exercises.attempts import attempt
from compino.exercises.cards import Card, Part, sentence
from compino.exercises.comparing import judge
from compino.exercises.evidence import evidence_metadata, evidence_of
from compino.exercises.exercise import Exercise, student_key
from compino.exercises.feedback import Result
from compino.exercises.trying import try_out
from compino.language import Text, say, set_language
from compino.learner_code.running import notebook_shell
from compino.learner_code.source import source_of, with_helpers

from . import notebook, page
from .hinting import hints_card, last_help
from .makers import set_in_a_test
from .record import Entry, Record
from .registry import get_exercise, lesson
from .sealing import Sealed
from .standing import marks_of, progress_bar, progress_card
from .typed_ids import tidy_ids

ID_FIRST = Text("First type your id at the top: the tiles of this exercise depend on it.")
_IN_AN_EXAM = Text("This is a test, so there are no hints.")


@dataclass
class _Session:
    title: str = ""
    student: str = ""
    exercises: list[Exercise] = field(default_factory=list)
    is_handout: bool = False
    is_exam: bool = False
    record: Record = field(default_factory=Record)


_session = _Session()


def resume(stored: Record) -> None:
    """Forget the last notebook, and go on from this one's record."""
    global _session
    _session = _Session(student=stored.student, record=stored)


def record() -> Record:
    return _session.record


def remember(section: str, key: str, entry: Entry | None) -> None:
    """Change one entry of the record, here and in the notebook. `None` takes it out."""
    entries = getattr(_session.record, section)
    if entries.get(key) == entry:
        return
    if entry is None:
        del entries[key]
    else:
        entries[key] = entry
    page.tell(remember=[section, key], value=entry)


def sign(name: str) -> None:
    """Say whose notebook this is, or correct it. In a lesson she keeps the tiles that she has worked with."""
    _session.record.name = name
    page.tell(remember=["name"], value=name)
    _deal_to(name if _session.is_handout else _session.record.student)


def start_lesson(
    number: int | None = None,
    language: str | None = None,
    student: object = "",
    exercises: Iterable[str] = (),
    *,
    exam: bool = False,
) -> None:
    """Set the language and the student, and turn on the error hints and the guard against endless loops."""
    if exam:  # and only opening another notebook ends it
        set_in_a_test(True)
    if language is not None:
        set_language(language)
    notebook.install(lesson=number)
    listed = [get_exercise(exercise_id) for exercise_id in exercises]
    _session.exercises = listed or ([] if number is None else list(lesson(number).EXERCISES))
    _session.title = "" if number is None else str(lesson(number).TITLE)
    _session.is_handout, _session.is_exam = number is None and bool(listed), exam
    if student or not page.is_alive():  # otherwise the page has said who she is
        _set_student(student)


def _set_student(student: object) -> None:
    """Say whose tiles `my_tiles` deals. Another student starts with no progress, unless the page keeps it.

    One who signs part-way through a lesson keeps all but what was done with the unsigned tiles.
    """
    typed = ", ".join(map(str, student)) if isinstance(student, list | tuple) else str(student or "")
    name = tidy_ids(typed) if _session.is_handout else typed
    if _session.student not in ("", name) and not page.is_alive():
        _session.record = Record()
    _deal_to(name)


def _deal_to(student: str) -> None:
    if student_key(student) != student_key(_session.student):
        for exercise in _exercises():
            if exercise.is_personal:
                remember("exercises", exercise.id, None)
    _session.student = student


def check(exercise_id: str, answer: object) -> Result:
    """Try an answer on the exercise's cases. A wrong, crashing or endless one gets feedback, not an error."""
    exercise, student = get_exercise(exercise_id), _session.student
    if _session.is_exam:
        return try_out(exercise, answer, student)
    if _lacks_id(exercise):
        return Result.of(exercise, "blank", [sentence(ID_FIRST())])
    source = _function_source(answer) if exercise.is_function else _cell_source(sys._getframe(1))
    evidence = evidence_of(exercise.id, answer, student)
    result = judge(exercise, attempt(exercise.task(student), answer), student, source)
    if isinstance(exercise, Sealed):
        result = exercise.reviewed(result)
    result = replace(result, metadata=evidence_metadata(evidence, result.outcome))
    _note_try(exercise, result, _cells_behind(answer))
    if result.passed and exercise in _session.exercises:
        bar = progress_bar(marks_of(_session.record, _session.exercises))
        return result.followed_by(Part("", bar.html))
    if exercise.hints and result.outcome in ("wrong", "crash", "slow") and not page.is_alive():
        offer = say('Stuck? Run `hint("{id}")` in a new cell.', id=exercise.id)
        return result.followed_by(Part("", sentence(offer).html))
    return result


def _lacks_id(exercise: Exercise) -> bool:
    """A handout is graded on the tiles of her id, so an answer for nobody's tiles would be wasted."""
    return _session.is_handout and exercise.is_personal and not student_key(_session.student)


def _note_try(exercise: Exercise, result: Result, code: list[str]) -> None:
    """Running the same answer again, as she does on coming back, is no new try."""
    before, now = _session.record.work(exercise.id), int(time.time())
    work = replace(before, outcome=result.outcome, code=code, mistake=result.mistake or "")
    if result.passed:
        work = replace(work, passed=code)
    if work != before and work.outcome != "blank":
        work = replace(work, tries=work.tries + 1, since=work.since or now, when=now)
    remember("exercises", exercise.id, asdict(work))
    if exercise.is_personal and work.tries and not _session.is_handout:
        _session.record.dealt_to = _session.student
        page.tell(remember=["dealt_to"], value=_session.student)


def _cells_behind(answer: object) -> list[str]:
    """The cells that hold the answer's functions, then the one that checks it."""
    functions = [source.strip() for source in map(source_of, with_helpers(answer)) if source]
    checking = page.running()
    others = [cell for cell in page.cells() if cell != checking]
    elsewhere = [function for function in functions if not checking or function not in checking.source]
    holding = [cell for cell in others if any(function in cell.source for function in elsewhere)]
    return [cell.source for cell in (*holding, checking) if cell]


def _function_source(answer: object) -> str | None:
    sources = [source_of(function) for function in with_helpers(answer)]
    return "\n".join(filter(None, sources)) if sources and all(sources) else None


def _cell_source(caller: FrameType) -> str | None:
    """The notebook cell that called `check`. A script is not one: it holds other answers too."""
    shell = notebook_shell()
    if shell is None or caller.f_locals is not shell.user_ns:
        return None
    return "".join(linecache.getlines(caller.f_code.co_filename)) or None


def _exercise_to_hint(exercise_id: str) -> Exercise:
    """Learners ask by number, by title or by function, so a miss lists the names to choose from."""
    try:
        return get_exercise(exercise_id)
    except CompinoError:
        if not _session.exercises:
            raise
    raise CompinoError(
        say(
            "hint takes the name in the exercise's check line, in quotes. In this lesson: {ids}.",
            ids=", ".join(f'"{exercise.id}"' for exercise in _session.exercises),
        )
    )


def hint(exercise_id: str) -> Card:
    """One more hint each time it is called, under those already given. After the last, more help."""
    exercise = _exercise_to_hint(exercise_id)
    if _session.is_exam:
        return Card("tip", "?", say("Hint"), str(exercise.title), [sentence(_IN_AN_EXAM())])
    work = _session.record.work(exercise.id)
    if work.hints < len(exercise.hints):
        work = replace(work, hints=work.hints + 1)
    else:
        work = replace(work, helped=last_help(exercise))
    remember("exercises", exercise.id, asdict(work))
    return hints_card(exercise, work)


def progress() -> Card:
    """How each exercise of the lesson stands, by its latest check."""
    return progress_card(_session.title, marks_of(_session.record, _exercises()))


def _exercises() -> list[Exercise]:
    return _session.exercises or [get_exercise(exercise_id) for exercise_id in _session.record.exercises]


def my_tiles(exercise_id: str) -> TileList:
    """The tiles that this student was dealt for an exercise."""
    exercise = get_exercise(exercise_id)
    if not exercise.is_personal:
        raise CompinoError(
            say("The exercise {id!r} is the same for everyone, so it deals no tiles.", id=exercise.id)
        )
    if _lacks_id(exercise):
        print(ID_FIRST)
        return TileList([])
    return exercise.tiles_for(_session.student)
