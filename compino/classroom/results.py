"""A results folder: open it, change a grade in it, and write all that follows from the marks."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.files.versioned import read_versioned
from compino.files.writing import clear_drafts, keep_earlier, write_whole
from compino.language import say
from compino.printing.fonts import names_replaced

from .grader.judged import JUDGED, key_of
from .interrupts import uninterrupted
from .marks import grades_csv
from .marks.cells import as_csv
from .marks.decisions import OVERRIDES, Decisions, read_decisions, save_decisions
from .marks.grades_csv import GRADES
from .marks.ledger import LEDGER, MARK, VERSION, Ledger, ledger_from
from .marks.standings import Standing, standings
from .marks.version1 import upgraded
from .replies import REPLIES
from .reports import news, pages
from .reports.messages import all_messages
from .reports.moodle import Worksheet
from .reports.pages import FEEDBACK, REPORT, TOURNAMENT
from .students import Student

UPLOAD, FEEDBACK_PDF, MESSAGES = "moodle-upload.csv", "feedback.pdf", "messages.txt"
_DRAWN = ".pages"
OUR_FILES = (
    GRADES,
    OVERRIDES,
    LEDGER,
    REPORT,
    FEEDBACK,
    UPLOAD,
    FEEDBACK_PDF,
    MESSAGES,
    TOURNAMENT,
    JUDGED,
    REPLIES,
    _DRAWN,
)


class Results:
    """The results in a folder, with what the teacher has typed into its sheets since. Only `save` writes."""

    def __init__(
        self, folder: AnyPath, ledger: Ledger | None = None, decisions: Decisions | None = None
    ) -> None:
        self.folder = Path(folder)
        self.grades, self.overrides = self.folder / GRADES, self.folder / OVERRIDES
        self.report, self.feedback = self.folder / REPORT, self.folder / FEEDBACK
        self.feedback_pdf, self.messages = self.folder / FEEDBACK_PDF, self.folder / MESSAGES
        self.ledger = ledger or read_ledger(self.folder)
        self.decisions = decisions or read_decisions(self.folder, self.ledger)
        self._sheet = grades_csv.adopt_changes(self.folder, self.ledger, self.standings())
        self.warnings: list[str] = []  # on what the last `save` lowered or set aside
        self._left_out: list[Student] = []
        self._pages_written = pages.feedback_names(self.ledger)

    @property
    def worksheet(self) -> Path | None:
        """The file to upload to Moodle, if a worksheet was ever given."""
        return self._if_there(UPLOAD)

    @property
    def tournament(self) -> Path | None:
        return self._if_there(TOURNAMENT)

    @property
    def pages(self) -> list[Path]:
        """Each student's page, in the order of the class list."""
        return [self.folder / name for name in pages.feedback_names(self.ledger)]

    @property
    def news(self) -> list[str]:
        """How the class stands, and what needs the teacher."""
        return news.counts(self.standings(), self.ledger, self._left_out)

    @property
    def summary(self) -> str:
        files = {
            say("Class report"): self.report,
            say("Grades"): self.grades,
            say("A page for each student"): self.feedback,
            say("Feedback to print"): self.feedback_pdf,
            say("Messages to paste"): self.messages,
            say("Tournament"): self.tournament,
            say("To upload to Moodle"): self.worksheet,
        }
        places = [f"{what}: {path}" for what, path in files.items() if path]
        return "\n".join([*self.news, *self.warnings, *places, *([news.MOODLE()] if self.worksheet else [])])

    def standings(self) -> list[Standing]:
        return standings(self.ledger, self.decisions)

    def standing(self, student: str) -> Standing:
        """By a student's id or full name."""
        found = self.ledger.student(student)
        return next(each for each in self.standings() if each.student == found)

    def page_for(self, student: str) -> str:
        """One student's feedback as a page that holds nothing about anyone else."""
        return pages.feedback_page(self.standing(student), with_link=False)

    def change(self, student: str, typed: Mapping[str, str], comment: str | None = None) -> None:
        """Set grades, by an exercise's id, "total" or "mark". An empty one goes back to the grader's."""
        standing = self.standing(student)
        standing.decide({self.ledger.column(column): str(text) for column, text in typed.items()})
        if comment is not None:
            standing.comments[MARK] = " ".join(comment.split())

    def annul(self, *exercises: str, on: bool = True) -> None:
        """Give an exercise's point to everyone who has a grade."""
        _switch(self.decisions.annulled, {self.ledger.item(each).id for each in exercises}, on)

    def excuse(self, *students: str, on: bool = True) -> None:
        """Leave this assignment out of a student's mean."""
        _switch(self.decisions.excused, {self.ledger.student(each).id for each in students}, on)

    def keep(self, *students: str) -> None:
        """Stand by the grades that were typed before a student's work came."""
        for each in students:
            self.ledger.overtaken.pop(self.ledger.student(each).id, None)

    @contextmanager
    def receiving(self) -> Iterator[None]:
        """Around any adding of work, so that the teacher is asked about what comes after a typed grade."""
        before = {
            s.student.id: {column: s.earned(column) for column in s.overrides} for s in self.standings()
        }
        yield
        for each in self.standings():
            earlier = before.get(each.student.id, {})
            if any(_overtakes(each, column, earlier[column]) for column in earlier):
                self.ledger.overtaken[each.student.id] = dict(each.overrides)

    def save(self, worksheet: AnyPath | None = None) -> None:
        """Store the marks, then write each file that follows from them."""
        with uninterrupted():
            self.save_marks(worksheet)
            self.save_pages()

    def save_marks(self, worksheet: AnyPath | None = None) -> None:
        """The quick part of `save`: the ledger and the sheets."""
        # The last upload is filled in again, or it would go stale and old grades would be uploaded.
        source = worksheet or self.worksheet
        moodle = Worksheet(Path(source)) if source else None
        now, ledger = self.standings(), self.ledger
        if moodle:
            sent = (each.student.id for each in now if each.mark is not None and not each.is_waiting)
            earlier = ledger.uploaded or (list(ledger.published) if self.worksheet else [])
            ledger.uploaded = sorted({*earlier, *sent})
        self._save_sheets(now)
        self._remove_pages_under_former_names()
        if moodle:
            upload, self._left_out = moodle.filled(now, ledger, had_marks=ledger.uploaded)
            write_whole(self.folder / UPLOAD, upload)
            self.warnings += news.left_in_moodle(now, ledger.uploaded)

    def _save_sheets(self, now: list[Standing]) -> None:
        """Each step leaves files that agree, so an interruption neither loses a change nor invents one."""
        ledger, rows = self.ledger, grades_csv.table(self.ledger, now)
        lowered = news.lowered(now, ledger.published)
        self.warnings = [*lowered, *([news.STALE(name=GRADES)] if self._sheet.was_stale else [])]
        if (lowered or self._sheet.was_changed) and self.grades.exists():
            kept = keep_earlier(self.grades)
            self.warnings += [news.KEPT(name=kept.name)] if self.warnings else []
        save_decisions(self.folder, ledger, self.decisions)
        grades_csv.remember(ledger, rows)
        ledger.save(self.folder)
        write_whole(self.grades, as_csv(rows))  # what fails when Excel has the file open
        ledger.published = {each.student.id: each.mark for each in now if each.mark is not None}
        ledger.save(self.folder)
        self._sheet = grades_csv.SheetState()

    def save_pages(self) -> None:
        """They are slow, so they are drawn only if they would differ. Half-drawn ones have no digest."""
        clear_drafts(self.folder)
        clear_drafts(self.feedback)
        digest, note = self._digest(), self.folder / _DRAWN
        files = note, self.report, self.messages, self.feedback_pdf, *self.pages
        if not all(path.exists() for path in files) or note.read_bytes() != digest:
            note.unlink(missing_ok=True)
            self._draw_pages()
            write_whole(note, digest)
        self.warnings += filter(None, [names_replaced(self.ledger.students)])

    def _digest(self) -> bytes:
        """Of all that the pages show."""
        typed = [(each.overrides, each.comments, each.is_excused) for each in self.standings()]
        marks = json.dumps([self.ledger.record(), typed, sorted(self.decisions.annulled)], sort_keys=True)
        return key_of([], marks, self.warnings, self._left_out, bool(self.tournament))

    @uninterrupted()
    def _draw_pages(self) -> None:
        from .reports.feedback_pdf import feedback_pdf  # slow to import

        now = self.standings()
        for standing, path in zip(now, self.pages, strict=True):
            write_whole(path, pages.feedback_page(standing))
        report = pages.report_page(now, self.ledger, self.warnings, self._left_out, bool(self.tournament))
        write_whole(self.report, report)
        write_whole(self.messages, all_messages(now).encode("utf-8-sig", "replace"))
        write_whole(self.feedback_pdf, feedback_pdf(now, self.ledger))

    def _remove_pages_under_former_names(self) -> None:
        """Such a page would keep an old mark, and a name that she may no longer go by."""
        for name in {*self._pages_written} - {*pages.feedback_names(self.ledger)}:
            (self.folder / name).unlink(missing_ok=True)

    def _if_there(self, name: str) -> Path | None:
        return self.folder / name if (self.folder / name).exists() else None


def read_ledger(folder: Path) -> Ledger:
    if not (folder / LEDGER).is_file():
        raise CompinoError(
            say("There are no results in {folder}: give a folder that grading wrote.", folder=folder)
        )
    record = read_versioned(folder / LEDGER, {"assignment": str}, VERSION)
    return upgraded(folder) if record["version"] == 1 else ledger_from(record, folder / LEDGER)


def _overtakes(standing: Standing, column: str, earned_before: float | None) -> bool:
    earned, typed = standing.earned(column), standing.overrides[column]
    if earned is None or earned in (earned_before, typed) or standing.is_untouched:
        return False
    return earned_before is None or earned > typed


def _switch(chosen: set[str], ids: set[str], on: bool) -> None:
    (chosen.update if on else chosen.difference_update)(ids)
