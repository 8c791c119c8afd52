"""An activity's marks, and the form that changes one pupil's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from compino.classroom import Results
from compino.classroom.grader.hand_ins import OUTCOMES
from compino.classroom.marks.cells import written
from compino.classroom.marks.ledger import MARK, TOTAL, Ledger
from compino.classroom.marks.standings import Standing
from compino.classroom.reports.messages import message
from compino.classroom.reports.pages import SIGNS
from compino.classroom.reports.words import WORDS
from compino.language import say
from compino.school import Activity

from . import ui
from .activity_files import grade, open_or_close
from .section import File, Section


class Marks(Section):
    def enter(self, key: str) -> None:
        self.key, self.pupil = self.school.activities.get(key).key, ""

    @property
    def activity(self) -> Activity:
        return self.school.activities.get(self.key)

    def title(self) -> str:
        return self.activity.title

    @contextmanager
    def changing(self) -> Iterator[Results]:
        with self.school.marks.changing(self.key) as results:
            yield results
        mood = "info" if results.warnings else "good"
        self.tell("\n".join([say("The marks are saved."), *results.warnings]), mood)

    def _id(self, pupil: str) -> str:
        return self.school.marks.student_id(self.key, pupil)

    # Everyone

    def table(self, activity: Activity, results: Results) -> list[object]:
        """A test may have been sat on paper, so its marks can be typed straight down the column."""
        school, keys = self.school, results.ledger.keys
        titles, labels = titles_of(results.ledger), school.pupils.labels()
        is_typed = activity.kind == "test" or not titles
        ungraded, late = school.marks.ungraded(self.key), school.work.late(self.key)
        standings = {keys[each.student.id]: each for each in results.standings()}
        shown = {key: each.cell(MARK) for key, each in standings.items()}

        def line(key: str, standing: Standing) -> ui.Node:
            name = ui.row(
                ui.button(ui.fitted(labels[key]), setattr, self, "pupil", key, look="name"),
                key in ungraded and ui.badge(say("not yet graded"), "sun"),
                standing.is_waiting and self.link(say("waits for you"), "waiting", look="name"),
                key in late and ui.badge(say("late"), "sun"),
                activity.is_open_to(key) and not activity.is_open and ui.badge(say("Open now"), "good"),
                standing.comments.get(MARK) and ui.el("span", "✎", title=standing.comments[MARK]),
            )
            mark = ui.el("b.c-sign" + ".c-is-mine" * (MARK in standing.overrides), shown[key])
            if is_typed:
                mark = ui.number_box(f"of_{key}", f"{WORDS.mark}: {labels[key]}", shown[key])
            return ui.line(name, *_cells(standing), mark, key=key, looks=".c-chosen" * (key == self.pupil))

        numbers = (ui.el("abbr", number, title=title) for number, title in enumerate(titles.values(), 1))
        lines = (line(*each) for each in standings.items())
        help = ui.soft(say("Click a name to change a grade, write a comment or excuse the student."))
        saving = is_typed and ui.submit(say("Save the marks"), self._type_marks, shown, look="")
        marks = ui.table(say("The marks"), [WORDS.student, *numbers, WORDS.mark], lines)
        behind = say("Work not yet graded: {n}. Their marks are not up to date.", n=len(ungraded))
        return [ungraded and ui.note("info", behind), ui.form(ui.apart(help, saving), marks)]

    def _type_marks(self, shown: Mapping[str, str], **boxes: str) -> None:
        """Only a box that differs from what was `shown` is her word."""
        with self.changing() as results:
            for pupil, mark in shown.items():
                if (typed := boxes[f"of_{pupil}"].strip()) != mark:
                    results.change(self._id(pupil), {MARK: typed})

    # One pupil

    def pupil_card(self, activity: Activity, results: Results) -> ui.Node:
        standing, labels = results.standing(self._id(self.pupil)), self.school.pupils.labels()
        partners = [(key, labels[key]) for key in self.school.marks.partners(self.key, self.pupil)]
        also = say("This was done together. Change the mark also for:")
        comment = standing.comments.get(MARK, "")
        cancel = ui.button(say("Cancel"), setattr, self, "pupil", "")
        changing = ui.form(
            _box(standing, MARK, say("Mark, from 0 to 10")),
            TOTAL in standing.overrides and _box(standing, TOTAL, str(WORDS.total)),
            results.ledger.items and ui.folding(say("Each exercise, with its answer"), _exercises(standing)),
            partners and ui.note("info", also, ui.ticks("partners", also, partners)),
            ui.text_box("comment", say("Comment for the student"), comment, rows=2, maxlength=1000),
            ui.tick("excused", say("Excused: leave it out of the mean"), standing.is_excused),
            ui.row(ui.submit(say("Save the changes"), self._change, self.pupil), cancel),
        )
        words = message(standing)
        return ui.card(
            labels[self.pupil],
            self._for_her_alone(activity, self.pupil),
            changing,
            ui.button(say("See the feedback"), self._feedback, look="file"),
            self.link(say("See the notebooks"), "pupil", self.pupil, look="file"),
            ui.folding(WORDS.to_paste, ui.lines(words), ui.copy_button(words)),
            key=self.pupil,
        )

    def _for_her_alone(self, activity: Activity, pupil: str) -> Iterator[ui.Node]:
        if pupil in self.school.work.late(self.key):
            accept = ui.small(say("Accept it"), self._accept_late, pupil)
            yield ui.note("info", ui.row(say("Some work came after it closed."), accept))
        if activity.has_handouts and activity.is_open:
            yield ui.button(say("Give this pupil more time"), self._extend, pupil)
        elif activity.has_handouts:
            is_hers = activity.is_open_to(pupil)
            label = say("Close it for this pupil") if is_hers else say("Open it for this pupil alone")
            yield ui.button(label, open_or_close, self, self.key, not is_hers, pupil)

    def _change(
        self, pupil: str, comment: str, excused: bool, partners: Sequence[str] = (), **boxes: str
    ) -> None:
        """Her partners get the grades that are typed or taken back here, and keep their others."""
        typed = {name.removeprefix("of_"): text for name, text in boxes.items()}
        hers, *theirs = map(self._id, (pupil, *partners))
        with self.changing() as results:
            before = results.standing(hers).overrides
            shared = {column: text for column, text in typed.items() if text.strip() or column in before}
            results.change(hers, typed, comment)
            results.excuse(hers, on=excused)
            for partner in theirs:
                results.change(partner, shared)
        self.pupil = ""

    def _extend(self, pupil: str) -> None:
        open_or_close(self, self.key, True, pupil)
        self.tell(say("It stays open for this pupil when you close it for the class."))

    def _accept_late(self, pupil: str) -> None:
        self.school.activities.accept_late(self.key, pupil)
        grade(self, self.key)

    def _feedback(self) -> None:
        page = self.school.marks.results(self.key).page_for(self._id(self.pupil))
        self.show(File(f"{say('feedback')}.html", page.encode()))


def titles_of(ledger: Ledger) -> dict[str, str]:
    """By exercise, each with its number."""
    return {
        item.id: f"{number}. {ui.plain(item.title)}" + f" ({WORDS.bonus})" * item.is_bonus
        for number, item in enumerate(ledger.items, start=1)
    }


def _cells(standing: Standing) -> Iterator[ui.Node | None]:
    ids = standing.ledger.ids
    if standing.total is not None:
        yield from (_sign(standing, id) for id in ids)
    elif ids and standing.mark is not None:  # she typed it, as for a test on paper
        yield ui.el("td.c-soft", WORDS.by_teacher, colspan=len(ids))
    elif ids:
        nothing = WORDS.has_left if standing.has_left else WORDS.nothing_sent
        yield ui.el("td.c-soft", WORDS.not_graded if standing.refusals else nothing, colspan=len(ids))


def _sign(standing: Standing, id: str) -> ui.Node | None:
    verdict = standing.verdicts.get(id)
    if id in standing.overrides or id in standing.decisions.annulled:
        shown, look = standing.cell(id), "mine"
        meaning = str(WORDS.by_teacher if id in standing.overrides else WORDS.annulled)
    elif verdict:
        is_partial = 0 < (standing.score(id) or 0) < 1
        shown = standing.cell(id) if is_partial else SIGNS[verdict.outcome]
        look, meaning = verdict.outcome, str(OUTCOMES[verdict.outcome])
    else:
        return None
    return ui.el(
        f"span.c-sign.c-is-{look}", shown, role="img", title=meaning, aria_label=f"{shown} {meaning}"
    )


def _exercises(standing: Standing) -> Iterator[object]:
    yield ui.soft(
        say("An exercise is worth from 0 to 1. An empty box keeps the grader's number, shown in grey.")
    )
    for id, title in titles_of(standing.ledger).items():
        yield _box(standing, id, title)
        if (verdict := standing.verdicts.get(id)) and verdict.outcome != "blank":
            yield verdict.notice and ui.note("info", ui.prose(verdict.notice)), ui.code(verdict.source)


def _box(standing: Standing, column: str, label: str) -> ui.Node:
    typed, earned = written(standing.overrides.get(column)), written(standing.earned(column))
    return ui.number_line(f"of_{column}", label, typed, placeholder=earned)
