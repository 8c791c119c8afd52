"""The parts of a class, joined over one database."""

from __future__ import annotations

from contextlib import AbstractContextManager

from compino.errors import CompinoError
from compino.language import say

from .activities import Activities
from .database import Database, Store
from .marks import Marks
from .pupils import Pupils
from .work import Work


class Parts:
    def __init__(self, database: Database) -> None:
        self.database, self.folder, self.settings = database, database.folder, database.settings
        self.pupils = Pupils(database)
        self.activities = Activities(database, self.pupils)
        self.work = Work(database, self.pupils, self.activities)
        self.marks = Marks(database, self.pupils, self.activities, self.work)

    @property
    def id(self) -> str:
        return str(self.settings["id"])

    @property
    def name(self) -> str:
        return str(self.settings["name"])

    @name.setter
    def name(self, typed: str) -> None:
        if not typed.strip():
            raise CompinoError(say("Give the class a name."))
        self.settings["name"] = " ".join(typed.split())[:60]

    def store(self, name: str) -> Store:
        """Small things that others keep with the class, such as who is at which device."""
        return Store(self.database, name)

    def transaction(self) -> AbstractContextManager[None]:
        return self.database.transaction()
