"""An exercise's hints, and the help that follows the last: its lines to put in order, or a worked twin."""

from __future__ import annotations

from html import escape
from itertools import count

from compino.exercises.cards import CODE, Card, Part, sentence
from compino.exercises.exercise import Exercise
from compino.language import Text, Written, say
from compino.learner_code.source import tidy

from . import page
from .fresh import Family, all_families
from .record import Work
from .registry import lesson_of

# With fewer, there is nothing to work out.
FEWEST_LINES = 4
MORE_HELP = Text("More help")


def last_help(exercise: Exercise) -> str:
    """What she is offered after the last hint: "twin", "lines", or "" in a teacher's own exercise."""
    if exercise.twin:
        return "twin"
    if not (lesson_of(exercise.id) or _family(exercise)):
        return ""
    return "lines" if len(_lines(exercise)) >= FEWEST_LINES else "twin"


def hints_card(exercise: Exercise, work: Work) -> Card:
    """The hints that she has asked for so far, and the last help if she took it."""
    parts = [sentence(f"{number}. {words}") for number, words in enumerate(exercise.hints[: work.hints], 1)]
    if work.helped and (kind := last_help(exercise)):
        parts += twin_parts(exercise) if kind == "twin" else _lines_parts(exercise)
    elif work.hints >= len(exercise.hints) and not last_help(exercise):
        parts += [
            sentence(say("There are no more hints. Explain your code aloud to a classmate, line by line."))
        ]
    elif not page.is_alive():
        parts += [sentence(say("Try it! For another hint, run this cell again."))]
    elif work.hints >= len(exercise.hints):
        parts += [sentence(say("Try it! If you are still stuck, press “{button}”.", button=MORE_HELP))]
    badge = say("Hint {n} of {all}", n=work.hints, all=len(exercise.hints))
    return Card("tip", "?", badge if work.hints else say("Hint"), str(exercise.title), parts)


def twin_parts(exercise: Exercise) -> list[Part]:
    twin = exercise.twin
    worked = [sentence(str(twin.words)), _listing(str(twin.code))] if twin else _drawn_twin(exercise)
    heading = say("A similar exercise, solved")
    return [Part(heading, f"<b>{heading}</b>"), *worked, sentence(say("Now do the same in yours."))]


def _drawn_twin(exercise: Exercise) -> list[Part]:
    family = _family(exercise)
    assert family
    draws = (family.draw(f"twin {number}") for number in count())
    twin = next(each for each in draws if each.solutions != exercise.solutions)
    faulty = [_listing(str(twin.stub)), sentence(say("Mended:"))] if family.mend else []
    return [sentence(str(twin.statement)), *faulty, _listing(str(twin.solution))]


def _family(exercise: Exercise) -> Family | None:
    if not isinstance(exercise.solution, Written):  # not drawn, and a browser has to fetch the families
        return None
    return next((family for family in all_families() if family.id == exercise.id), None)


def _lines(exercise: Exercise) -> list[str]:
    return [line.strip() for line in str(exercise.solution).splitlines() if line.strip()]


def _lines_parts(exercise: Exercise) -> list[Part]:
    """Where there is a page, it shows them as a puzzle."""
    words = say("Here are the lines of a solution. Put them in order, indent them, and type it in your cell.")
    loose = [] if page.is_alive() else [_listing("\n".join(sorted(_lines(exercise), reverse=True)))]
    return [sentence(words), *loose]


def _listing(code: str) -> Part:
    code = tidy(code)
    style = f"{CODE};margin:0;padding:8px;word-break:normal"
    return Part(code, f'<pre translate="no" style="{style}">{escape(code)}</pre>')
