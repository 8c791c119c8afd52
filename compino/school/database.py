"""class.sqlite. It has no write-ahead log, so after each commit it is one whole file, however we end."""

from __future__ import annotations

import json
import secrets
import sqlite3
from collections.abc import Iterator, MutableMapping
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from compino.errors import CompinoError, quoted
from compino.language import say

FILE, VERSION = "class.sqlite", 2
_PATIENCE = 60  # seconds, while another process writes
_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (store TEXT, name TEXT, value TEXT, PRIMARY KEY (store, name));
CREATE TABLE pupils (
    key TEXT PRIMARY KEY, id TEXT UNIQUE, listed_id TEXT, name TEXT, has_left INTEGER DEFAULT 0
);
CREATE TABLE activities (
    key TEXT PRIMARY KEY, kind TEXT, title TEXT, lesson INTEGER, is_open INTEGER, opened REAL, folder TEXT,
    settings TEXT
);
-- `authors` and `former` are pupils' keys, sorted, with spaces between. The former authors are those who
-- were taken off it. `is_late` is 2 once the teacher has refused it, and 3 for a discarded reply.
-- `passes` and `size` are what thinning goes by.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY AUTOINCREMENT, authors TEXT, path TEXT, activity TEXT, sitting TEXT,
    device TEXT, time REAL, revision TEXT, is_late INTEGER, summary TEXT, former TEXT, passes TEXT,
    size INTEGER, stored INTEGER
);
CREATE INDEX notebooks ON versions (authors, path, is_late, stored);
CREATE INDEX revisions ON versions (revision);
CREATE INDEX work ON versions (activity, is_late, authors);
CREATE TABLE drafts (version INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE, data BLOB);
CREATE TABLE kept (version INTEGER PRIMARY KEY REFERENCES versions ON DELETE CASCADE, pieces TEXT);
CREATE TABLE judged (version INTEGER PRIMARY KEY REFERENCES versions, basis TEXT, pieces TEXT);
CREATE TABLE pieces (number INTEGER PRIMARY KEY, digest BLOB UNIQUE, data BLOB);
CREATE TABLE marks (activity TEXT PRIMARY KEY, decisions TEXT, written TEXT, ledger BLOB);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Unknown(CompinoError):
    """The class has no such pupil, activity or version."""

    @classmethod
    def key(cls, key: object) -> Unknown:
        return cls(say("This class has no {key}.", key=quoted(key)))


class Database:
    """One connection, which threads take in turn."""

    def __init__(self, path: Path) -> None:
        self._sql = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
        self._turn = RLock()
        self.folder, self.settings = path.parent, Store(self, "settings")
        self._sql.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
        )

    @classmethod
    def create(cls, path: Path) -> Database:
        database = cls(path)
        database._sql.executescript(_SCHEMA)
        database.settings["id"] = secrets.token_hex(4)
        return database

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._turn:
            return self._sql.execute(statement, values).fetchall()

    def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in self.run(statement, *values)]

    def insert(self, table: str, **values: object) -> int:
        statement = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        with self._turn:
            return self._sql.execute(statement, tuple(values.values())).lastrowid or 0

    @contextmanager
    def transaction(self, only_reads: bool = False) -> Iterator[None]:
        """Inside another, an exception undoes only this one. Many reads are quicker in one."""
        with self._turn:
            is_inner = self._sql.in_transaction
            self._sql.execute("SAVEPOINT inner" if is_inner else "BEGIN" if only_reads else "BEGIN IMMEDIATE")
            try:
                yield
                self._sql.execute("RELEASE inner" if is_inner else "COMMIT")
            except BaseException:
                if self._sql.in_transaction:  # a full disk undoes it all by itself
                    for statement in ("ROLLBACK TO inner", "RELEASE inner") if is_inner else ("ROLLBACK",):
                        self._sql.execute(statement)
                raise

    def close(self) -> None:
        with self._turn:
            self._sql.close()


class Store(MutableMapping[str, Any]):
    """JSON values by name. Changing a value in place stores nothing: set it again."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self._name = database, name

    def __getitem__(self, key: str) -> Any:
        query = "SELECT value FROM entries WHERE store = ? AND name = ?"
        for value in self._database.column(query, self._name, key):
            return json.loads(value)
        raise KeyError(key)

    def __setitem__(self, key: str, value: Any) -> None:
        self._database.run("REPLACE INTO entries VALUES (?, ?, ?)", self._name, key, json.dumps(value))

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._database.run("DELETE FROM entries WHERE store = ? AND name = ?", self._name, key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._database.column("SELECT name FROM entries WHERE store = ?", self._name))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def copy_database(source: Path, copy: Path) -> None:
    """As it is at one moment, even while it is being written."""
    with closing(sqlite3.connect(source, timeout=_PATIENCE)) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")


def version_of(path: Path) -> int:
    """A file's format, or 0 if it is missing, emptied or damaged."""
    if not path.is_file():
        return 0
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE)) as sql:
            if sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return 0
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            tables = {name for (name,) in sql.execute("SELECT name FROM sqlite_master")} & {
                "settings",
                "entries",
            }
            has_rows = any(sql.execute(f"SELECT 1 FROM {table}").fetchone() for table in tables)
            return int(version) if has_rows or version > VERSION else 0
    except sqlite3.OperationalError as error:
        raise CompinoError(say("Could not use {path}: {cause}.", path=path, cause=error)) from None
    except sqlite3.DatabaseError:
        return 0


def lock(folder: Path) -> sqlite3.Connection:
    """Keeps a second server out of the folder. The system lets go of it when this one ends or dies."""
    held = sqlite3.connect(folder / "running.lock", timeout=0, check_same_thread=False)
    try:
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        held.close()
        raise CompinoError(
            say("The class in {folder} is already running: use it, or stop it first.", folder=folder)
        ) from None
    return held
