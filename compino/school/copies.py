"""Copies of a class: a daily zip of its database, and a backup of its whole folder."""

from __future__ import annotations

import shutil
import zipfile
from contextlib import AbstractContextManager, closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import OperationalError

from compino.errors import CompinoError
from compino.files import writing
from compino.files.writing import free_name
from compino.language import say

from .database import FILE, Database, copy_database, lock, version_of

COPIES, MOST_COPIES = "copies", 3
WAS_A_COPY = "was a copy"  # a setting, by which a database that is put back knows that it may be behind
_NOT_BACKED_UP = (FILE, f"{FILE}-journal", COPIES, "running.lock", "site")


class DamagedClass(CompinoError):
    """A class whose database is missing, emptied or damaged. `copy` is the last good one, if any is."""

    def __init__(self, folder: Path, cause: str = "") -> None:
        self.folder = folder
        self.copy = next((copy for copy in _copies(folder) if not cause and _is_whole(copy)), None)
        words = say("{path} is missing, empty or damaged. Nothing was changed.", path=folder / FILE)
        advice = say("Restore a backup, on the teacher's page (compino --teacher).")
        if self.copy:
            advice = say(
                "There is a good copy from {day}: go back to it on the teacher's page (compino --teacher), "
                "or unzip {copy} in its place.",
                day=self.copy.stem.removeprefix("class-"),
                copy=self.copy,
            )
        super().__init__(cause or f"{words} {advice}")

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return DamagedClass, (self.folder,)


def holds_a_class(folder: Path) -> bool:
    """Even one whose database is gone."""
    return (folder / FILE).exists() or (folder / "running.lock").exists() or bool(_copies(folder))


def drafting(path: Path) -> AbstractContextManager[Path]:
    """A draft of a database is large, so any that a killed run left goes first."""
    writing.clear_drafts(path.parent)
    return writing.drafting(path)


def copy_for_today(folder: Path, unless_within: float = 30 * 60) -> None:
    """Renewed as the day goes on. A damaged class replaces no copy, and a full disk stops nothing."""
    copy = folder / COPIES / f"class-{date.today()}.zip"
    with suppress(OSError, OperationalError):
        if copy.exists() and (folder / FILE).stat().st_mtime < copy.stat().st_mtime + unless_within:
            return
        if version_of(folder / FILE):
            _pack(folder, copy, [])
            for old in _copies(folder)[MOST_COPIES:]:
                old.unlink()


def recover(folder: Path) -> None:
    """Go back to the last good copy. The damaged file stays beside it."""
    if version_of(folder / FILE):
        return
    trouble = DamagedClass(folder)
    if trouble.copy is None:
        raise trouble
    with closing(lock(folder)), drafting(folder / FILE) as draft, zipfile.ZipFile(trouble.copy) as archive:
        draft.write_bytes(archive.read(FILE))
        for path in folder.glob(f"{FILE}*"):
            path.replace(free_name(path.with_name(f"damaged-{path.name}")))


def back_up(folder: Path, path: Path) -> Path:
    files = (each for each in sorted(folder.rglob("*")) if each.is_file() and each != path.resolve())
    ours = [each for each in files if each.relative_to(folder).parts[0] not in _NOT_BACKED_UP]
    _pack(folder, path, [each for each in ours if not each.name.startswith(".~")])
    return path


def _pack(folder: Path, path: Path, files: list[Path]) -> None:
    with (
        drafting(path) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        snapshot = draft.with_name(f"{draft.name}.sqlite")
        try:
            copy_database(folder / FILE, snapshot)
            with closing(Database(snapshot)) as database:
                database.settings[WAS_A_COPY] = True
            archive.write(snapshot, FILE)
        finally:
            snapshot.unlink(missing_ok=True)
        for file in files:
            archive.write(file, file.relative_to(folder).as_posix())


def unpack(backup: Path, folder: Path) -> None:
    """Into a folder that does not exist yet, and that is not left behind if the backup is no good."""
    if _is_whole(backup):
        with zipfile.ZipFile(backup) as archive:
            archive.extractall(folder)
    if not version_of(folder / FILE):
        shutil.rmtree(folder, ignore_errors=True)
        raise CompinoError(say("{name} is not a whole backup of a class.", name=backup.name))


def _is_whole(copy: Path) -> bool:
    with suppress(Exception), zipfile.ZipFile(copy) as archive:  # each decompressor has errors of its own
        return FILE in archive.namelist() and archive.testzip() is None
    return False


def _copies(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted((folder / COPIES).glob("class-*.zip"), reverse=True)
