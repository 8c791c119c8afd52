"""Where a class keeps an activity's ledger and the teacher's decisions.

Both are in the database, and the results folder shows them. What she changes there, in a spreadsheet or
with `compino grade`, is taken in at the next reading.
"""

from __future__ import annotations

import hashlib
import json
import zlib
from contextlib import suppress
from pathlib import Path

from compino.classroom.marks.decisions import OVERRIDES, Decisions
from compino.classroom.marks.grades_csv import GRADES
from compino.classroom.marks.ledger import LEDGER, Ledger, ledger_from, new_ledger
from compino.classroom.results import Results, read_ledger
from compino.errors import CompinoError

from .assigned import Assigned
from .database import Database


def exist(database: Database, assigned: Assigned) -> bool:
    is_stored = database.run("SELECT 1 FROM marks WHERE activity = ?", assigned.activity.key)
    return bool(is_stored) or assigned.has_results


def state(assigned: Assigned) -> list[int]:
    """It differs whenever the results may."""
    paths = (assigned.results / name for name in (LEDGER, OVERRIDES, GRADES))
    return [path.stat().st_mtime_ns for path in paths if path.exists()]


def store(database: Database, key: str, results: Results) -> None:
    decisions = results.decisions
    typed = [decisions.scores, decisions.comments, sorted(decisions.annulled), sorted(decisions.excused)]
    written = [_digest(results.folder / name) for name in (LEDGER, OVERRIDES)]
    ledger = zlib.compress(json.dumps(results.ledger.record()).encode())
    database.run("REPLACE INTO marks VALUES (?, ?, ?, ?)", key, json.dumps(typed), " ".join(written), ledger)


def read(database: Database, assigned: Assigned) -> Results:
    """As they were last written."""
    folder, query = assigned.results, "SELECT decisions, written, ledger FROM marks WHERE activity = ?"
    for typed, written, packed in database.run(query, assigned.activity.key):
        ledger_was, overrides_were = written.split()
        is_edited = _digest(folder / OVERRIDES) not in ("", overrides_were)
        return Results(folder, _ledger(folder, ledger_was, packed), None if is_edited else _decisions(typed))
    return Results(folder, None if assigned.has_results else new_ledger(assigned.counted()))


def _ledger(folder: Path, digest: str, packed: bytes) -> Ledger:
    if _digest(folder / LEDGER) != digest:
        with suppress(CompinoError):  # gone or damaged, which is what ours is for
            return read_ledger(folder)
    return ledger_from(json.loads(zlib.decompress(packed)), folder / LEDGER)


def _decisions(stored: str) -> Decisions:
    scores, comments, annulled, excused = json.loads(stored)
    decisions = Decisions(annulled=set(annulled), excused=set(excused))
    decisions.scores.update(scores)
    decisions.comments.update(comments)
    return decisions


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
