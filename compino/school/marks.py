"""A class's marks, worked out from its work and from the teacher's decisions."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from compino.classroom.grader.batch import grade_batch
from compino.classroom.grader.hand_ins import Batch
from compino.classroom.grader.judged import JUDGED
from compino.classroom.grading import compare_the_class, is_chat, refuse_another_assignments
from compino.classroom.options import Progress
from compino.classroom.replies import REPLIES, Inbox
from compino.classroom.reports.pages import feedback_page
from compino.classroom.results import Results
from compino.classroom.term.classes import ClassTerm
from compino.classroom.term.families import family_pages
from compino.errors import CompinoError
from compino.files.paths import AnyPath
from compino.language import say

from . import records
from .activities import Activities
from .activity import Activity
from .database import Database, Unknown
from .intake import keep_files, keep_replies
from .judging import Judging, basis_of
from .pupils import Pupils
from .work import Work

_LIVE = "live"  # the batch of a refusal that came from no file


class Marks:
    def __init__(self, database: Database, pupils: Pupils, activities: Activities, work: Work) -> None:
        self._database, self._pupils, self._activities, self._work = database, pupils, activities, work
        self._readers: dict[str, tuple[object, set[str]]] = {}  # by activity, with the state of its sheets
        self.judging = Judging(database, work)

    # Reading

    def has_marks(self, activity: Activity | str) -> bool:
        return records.exist(self._database, self._activities.assigned(activity))

    def results(self, key: str) -> Results:
        """As last graded, with today's names, leavers and settings. Its rows go by student id."""
        assigned = self._activities.assigned(key)
        activity, results = assigned.activity, records.read(self._database, assigned)
        known = {student.id for student in results.ledger.students}
        assignment = assigned.counted(also=known, has_items=bool(results.ledger.items))
        ledger = results.ledger = results.ledger.following(assignment)
        ledger.keys, ledger.weight = assigned.keys, activity.weight
        ledger.make_up_for = activity.first_try and self._activities.get(activity.first_try).code
        return results

    def folder(self, key: str) -> Path:
        return self._activities.assigned(key).results

    def student_id(self, key: str, pupil: str) -> str:
        return self._activities.assigned(key).student(pupil).id

    def ungraded(self, key: str) -> set[str]:
        """Whose work is newer than her mark."""
        return {pupil for version in self.judging.unjudged(key) for pupil in version.authors}

    def partners(self, key: str, pupil: str) -> list[str]:
        """Who shared work with her, live or in a file."""
        shared = (each for each in self._work.history(pupil, key) if not each.is_late)
        return sorted({other for version in shared for other in version.authors} - {pupil})

    def returned(self) -> dict[str, set[str]]:
        """By activity, who has feedback to read. A test's waits until nobody is still sitting it."""
        present = [each.key for each in self._pupils.all()]
        done = (each for each in self.graded() if not each.is_being_sat(present))
        return {each.key: self._readers_of(each) for each in done}

    def _readers_of(self, activity: Activity) -> set[str]:
        """Those who sent something, or about whom the teacher wrote. Pupils' pages ask all the time."""
        key, state, readers = activity.key, records.state(self._activities.assigned(activity)), set[str]()
        if self._readers.get(key, [None])[0] != state:
            with suppress(CompinoError, OSError):  # a slip in a sheet waits for the teacher
                results = self.results(key)
                for each in results.standings():
                    if each.hand_ins or each.refusals or each.overrides or each.general_comments:
                        readers.add(results.ledger.keys.get(each.student.id, ""))
            self._readers[key] = state, readers
        return self._readers[key][1]

    def feedback(self, key: str, pupil: str) -> str:
        """Her page, which holds nothing about anyone else."""
        if pupil not in self.returned().get(key, ()):
            raise Unknown.key(key)
        try:
            standing = self.results(key).standing(self.student_id(key, pupil))
        except CompinoError:  # its words are for the teacher, and may quote a classmate's row
            raise Unknown.key(key) from None
        return feedback_page(standing, with_link=False, is_behind=pupil in self.ungraded(key))

    def graded(self) -> list[Activity]:
        """Those with marks, in the gradebook's order: by lesson, and then by date."""
        with_marks = filter(self.has_marks, self._activities.all())
        return sorted(
            with_marks,
            key=lambda each: (each.lesson is None, each.lesson, each.kind != "lesson", each.opened),
        )

    def term(self) -> ClassTerm:
        pupils = self._pupils.all(leavers=True)
        students, ids = [pupil.student for pupil in pupils], {pupil.key: pupil.id for pupil in pupils}
        term = ClassTerm(self._database.settings["name"], students, by_key=ids)
        for activity in sorted(self.graded(), key=lambda each: bool(each.first_try)):
            results, behind = self.results(activity.key), self.ungraded(activity.key)
            results.ledger.ungraded = {id for id, pupil in results.ledger.keys.items() if pupil in behind}
            term.add(results)
        return term

    def term_pages(self, only: Collection[str] = ()) -> str:
        """A page to print for the family of each pupil, or of these."""
        chosen = list(map(self._pupils.get, only)) or self._pupils.all()
        return family_pages(self.term(), [pupil.student for pupil in chosen])

    # Changing

    @contextmanager
    def changing(self, key: str, worksheet: AnyPath | None = None) -> Iterator[Results]:
        """The results, which are stored afterwards with their sheets. The slow pages wait for `publish`."""
        with self._database.transaction():
            results = self.results(key)
            yield results
            results.save_marks(worksheet)
            records.store(self._database, key, results)

    def publish(self, key: str, worksheet: AnyPath | None = None) -> Results:
        """Bring every file of its results up to date."""
        with self.changing(key, worksheet) as results:
            pass
        results.save_pages()
        return results

    def grade(
        self, key: str | None = None, workers: int | None = None, on_progress: Progress | None = None
    ) -> list[Results]:
        """One activity, or each that has work or marks. A lesson that pupils did on their own stays out."""
        keys = [key] if key else [each.key for each in reversed(self._activities.all())]
        for each in filter(self.has_replies, keys):
            self._take_replies(each, self.inbox(each))  # a name may fit somebody else by now
        worked = [each for each in keys if self._work.counting(each) or self.has_marks(each)]
        if key and not worked:
            raise CompinoError(say("Nobody has worked on it yet."))
        return [self._grade(each, workers, on_progress) for each in worked]

    def bring_up_to_date(self, on_progress: Progress | None = None) -> None:
        """Grade what is newer than its mark, and write today's names and settings into every sheet."""
        for key in (each.key for each in self._activities.all()):
            if self.ungraded(key):
                self._grade(key, None, on_progress)
            elif self.has_marks(key):
                with self.changing(key):
                    pass

    def _grade(self, key: str, workers: int | None, on_progress: Progress | None) -> Results:
        assigned = self._activities.assigned(key)
        found = self.judging.judge(assigned, workers, on_progress)
        with self._database.transaction():
            self.judging.remember(found, basis_of(assigned))
            results = self.follow_work(key)
        return self._finish(key, results, workers)

    def follow_work(self, key: str, afresh: Collection[str] = ()) -> Results:
        """Work the marks out again from the verdicts that are stored. It runs no pupil's code.

        Only the pupils given `afresh` can lose a pass: after a return to an earlier copy, marks outlive work.
        """
        authors = {pupil for version in self._work.counting(key) for pupil in version.authors}
        self._activities.ask(key, authors)
        with self.changing(key) as results, results.receiving():
            ledger = results.ledger
            earlier = [each for each in ledger.live if ledger.keys.get(each.students[0].id) not in afresh]
            ledger.live, refusals = self.judging.outcome(self._activities.assigned(key), earlier)
            ledger.add(Batch([], refusals), _LIVE)
            ledger.fill_gaps()
        return results

    def hand_in(self, key: str, source: AnyPath, on_progress: Progress | None = None) -> Results:
        """Grade a folder, a zip, one notebook or a text of replies, beside the work that came live."""
        assigned, source = self._activities.assigned(key), Path(source)
        if assigned.activity.has_handouts and is_chat(source):
            self.add_replies(key, source)
            return self._grade(key, None, on_progress)
        batch = grade_batch(source, assigned.whole, judged=assigned.results / JUDGED, on_progress=on_progress)
        refuse_another_assignments(batch, source, assigned.results)
        with self._database.transaction():
            keep_files(self._work, assigned, source, batch)
            results = self._add(key, batch, str(source.resolve()))
        return self._finish(key, results, None)

    def inbox(self, key: str) -> Inbox:
        """The replies to its link."""
        return Inbox(self.folder(key), self._activities.assignment(key))

    def add_replies(self, key: str, chat: Path | str) -> None:
        inbox = self.inbox(key)
        inbox.add(chat)
        inbox.save()
        self._take_replies(key, inbox)

    def decide_reply(self, key: str, reply: str, is_accepted: bool, pupil: str = "") -> None:
        """One that is accepted goes to this pupil, or else to those whom it names."""
        inbox = self.inbox(key)
        named = [self._activities.assigned(key).student(pupil)] if pupil else None
        inbox.decide(reply, named if is_accepted else [])
        inbox.save()
        self._take_replies(key, inbox)

    def has_replies(self, key: str) -> bool:
        return (self.folder(key) / REPLIES).exists()

    def _take_replies(self, key: str, inbox: Inbox) -> None:
        """Store the good ones as work, still to be graded. The others wait."""
        with self._database.transaction():
            waiting, losers = keep_replies(self._work, self._activities.assigned(key), inbox)
            self.follow_work(key, afresh=losers)
            self._add(key, Batch([], waiting), REPLIES)

    def _add(self, key: str, batch: Batch, name: str) -> Results:
        """Whoever sent any of it gets a row."""
        senders = {student.id for each in batch.hand_ins for student in each.students}
        senders.update(each.student for each in batch.refusals)
        keys = self._activities.assigned(key).keys
        self._activities.ask(key, [keys[id] for id in senders if id])
        with self.changing(key) as results, results.receiving():
            results.ledger.add(batch, name)
        return results

    def _finish(self, key: str, results: Results, workers: int | None) -> Results:
        """The tournament, the notes on identical answers, and the pages."""
        assigned = self._activities.assigned(key)
        alike = compare_the_class(results, assigned.whole, workers)
        # Results that came without their handouts cannot be compared again.
        if assigned.activity.has_handouts and alike != results.ledger.alike:
            with self.changing(key) as latest:
                latest.ledger.alike = results.ledger.alike = alike
        results.save_pages()
        return results
