"""Photographs the teacher's page with a simulated class, in each language.

python -m tests.support.desk_pictures [FOLDER] [--lang pt] [--only NAME...]
"""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

from compino.classroom.roster import ClassList
from compino.classroom.students import Student
from compino.course import lesson as lesson_of
from compino.course.steps import lesson_steps
from compino.language import LANGUAGES, Text, say, speaking
from compino.school import lesson_path
from tests.live.support import lesson
from tests.server.support import running

from .browser import TIMEOUT_MS, launch_chromium

IN_THE_MANUAL = ["classes", "start", "live", "games", "marks", "gradebook", "new-test"]
LAPTOP = {"width": 1366, "height": 768}
FIRST = [
    "Ana Clara",
    "Bernardo",
    "Caio",
    "Davi Lucas",
    "Eduarda",
    "Felipe",
    "Giovanna",
    "Heitor",
    "Isabela",
    "João Pedro",
]
LAST = [
    "Exemplo",
    "de Modelo Exemplo",
    "dos Exemplos Fictícios da Amostra",
    "Modelo de Amostra e Exemplo Júnior",
]
NAMES = [f"{first} {last}" for first in FIRST for last in LAST]


def class_list(name, names, first_id):
    return ClassList(name, [Student(str(first_id + place), each) for place, each in enumerate(names)])


def work_on(dice):
    """Lesson 3, done so far, and perhaps stuck on the next exercise."""
    exercises, now = lesson_of(3).EXERCISES, int(time.time())
    done = dice.choice([0, 1, 1, 2, 2, 3, 3, 4, 5])
    record = {each.id: {"outcome": "right", "tries": 1, "when": now - 600} for each in exercises[:done]}
    sources, next_one = {}, exercises[done]
    if next_one.mistakes and dice.random() < 0.4:
        slip, since = next_one.mistakes[0], now - dice.randrange(60, 400)
        record[next_one.id] = {
            "outcome": "wrong",
            "mistake": slip.name,
            "tries": dice.randint(1, 4),
            "since": since,
            "when": now,
        }
        sources[next_one.id] = f"# exercise: {next_one.id}\n{slip.codes[0]}"
    step = next(each.key for each in lesson_steps(3) if next_one.id in each.exercises)
    return lesson(*(each.id for each in exercises[:done]), record={"exercises": record}, **sources), step


def fill(served):
    """Most of the class enters, alone or in pairs, and works. Gives their browsers."""
    dice, visitors = Random(3), []
    for names in [NAMES[:2], NAMES[2:4], *([name] for name in NAMES[4:-3])]:
        visitor = served.visitor().taps(*names)
        notebook, step = work_on(dice)
        assert visitor.saves(notebook, lesson_path(3, "en")).status == 200
        visitor.reports(step)
        visitors.append(visitor)
    visitors[7].ask("POST", "/class/report", {"hand": True})
    return visitors


def keep_present(served):
    for seat in served.office.live.room.seats.all():
        seat.seen = time.time() + 3600


def tour(served, page, look):
    """Goes through a lesson, and calls `look(name, page)` at each screen."""

    def press(label, **how):
        page.get_by_role("button", name=label, exact=how.get("exact", True)).first.click()
        page.wait_for_timeout(400)
        page.locator("[data-key=job]").wait_for(state="detached")

    served.office.classes.add(class_list("8A", NAMES, 1001))
    served.office.classes.add(class_list("8B", [f"{first} Amostra" for first in FIRST], 2001))
    page.goto(served.server.address)
    press(say("Live class"))
    press(say("Start the class"))
    page.locator("[data-key=door]").wait_for()
    look("start", page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name=say("Projector")).click()
    wall = opened.value
    wall.locator(".c-qr").wait_for()
    look("projector", wall)
    page.locator("select[name=number]").select_option("3")
    press(say("Open for the class"))
    visitors = fill(served)
    keep_present(served)
    page.get_by_role("button", name=say("Confirm everyone")).wait_for()
    page.wait_for_timeout(1200)
    press(say("Confirm everyone"))
    page.locator("li[data-key=task-or_end] button").click()
    press(say("Up to this step"))
    page.locator("li[data-key=task-has_six] button").click()
    press(say("Bring everyone here"))
    look("live", page)
    step = next(each for each in lesson_steps(3) if each.predictions)
    page.locator(f"li[data-key='{step.key}'] button").click()
    page.locator(f"[data-key={step.predictions[0]}]").wait_for()
    press(say("Hold a vote"))
    for place, visitor in enumerate(visitors):
        visitor.reports(step.key, **{step.predictions[0]: {"round": 1, "choice": place % 3 % 2}})
    served.visitor().tries(NAMES[-1], forgot=True)
    keep_present(served)
    press(say("Show the tally"))
    wall.locator(".c-answer").first.wait_for()
    look("vote", page)
    look("projector-vote", wall)
    press(say("Let in"))
    press(say("End the vote"))
    press(say("Grade now"))
    press(say("Games"))
    press(Text("Play", context="the class")())
    page.get_by_role("button", name=say("End play")).wait_for()
    look("games", page)
    press(say("End play"))
    press(say("Activities"))
    press(say("A test"))
    look("new-test", page)
    press(say("Activities"))
    press(say("Homework"))
    look("new-homework", page)
    press(say("Set the homework"))
    press(say("Send by link, and paste the replies"))
    look("link", page)
    press(say("Activities"))
    look("activities", page)
    press(served.office.live.school.activities.lesson(3).title)
    look("marks", page)
    press(NAMES[0], exact=False)
    look("mark", page)
    press(say("See the notebooks"))
    look("pupil", page)
    for name, tab in {
        "pupils": say("Pupils"),
        "gradebook": say("Gradebook"),
        "classes": say("My classes"),
    }.items():
        press(tab)
        look(name, page)


def laptop(browser):
    context = browser.new_context(viewport=LAPTOP)
    context.set_default_timeout(TIMEOUT_MS)
    return context.new_page()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("docs/images"))
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--only", nargs="+", default=IN_THE_MANUAL, help='names of screens, or "all"')
    arguments = parser.parse_args()
    with launch_chromium() as browser:
        for language in [arguments.lang] if arguments.lang else LANGUAGES:
            with (
                speaking(language),
                tempfile.TemporaryDirectory() as home,
                running(Path(home, "lessons")) as served,
            ):

                def photograph(name, page, language=language):
                    if {name, "all"} & {*arguments.only}:
                        page.screenshot(path=arguments.folder / f"{name}-{language}.png")

                # The server listens on this computer alone, and the pictures show an address as in a school.
                with patch.object(served.server, "addresses", lambda: ["http://192.168.0.12:8000/7cv737"]):
                    tour(served, laptop(browser), photograph)


if __name__ == "__main__":
    main()
