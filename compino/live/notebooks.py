"""The notebooks that a seat sees and saves. No save takes the place of work that its device had not seen."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from compino.files.notebooks import read_notebook
from compino.files.writing import names_like
from compino.school import Activity, SchoolClass, Version
from compino.school.work import RESTORED

from .news import News
from .refusals import NOT_FOUND, NOT_UNDERSTOOD, Refusal
from .seats import Seat, group_key
from .secrets import KEPT, Secrets
from .summary import summarise

_PATH = re.compile(r"(\w{2,3}/)?[^/\\\x00-\x1f]{1,150}\.ipynb")


class Save(NamedTuple):
    path: str
    data: bytes
    base: str  # the revision that the device's copy came from, or was last saved as
    copy: str = ""  # names that copy, whose own last save is no rival even if it never heard the reply
    store: str = ""  # where the browser kept it, if not in this seat's store


class Sight(NamedTuple):
    """What a seat may see. Every page asks every few seconds, so it is read from the class in one go."""

    versions: dict[str, Version]  # by path
    store: str  # the name of her files in a browser. A claim has its own, so it finds nothing from before
    is_partial: bool  # some work is hidden until the teacher confirms its author
    unconfirmed: set[str]


def stem(path: str) -> str:
    """What a notebook and its copies have in common: "en/03-or.ipynb" and "03-or (2).ipynb" give "03-or"."""
    return re.sub(r"( \(\d+\))+$", "", path.rpartition("/")[2].removesuffix(".ipynb"))


def free_path(path: str, taken: Container[str]) -> str:
    copies = (each.name for each in names_like(Path(f"{stem(path)}.ipynb")))
    next(copies)
    return next(name for name in copies if name not in taken) if path in taken else path


def _facts(version: Version | None) -> dict[str, Any]:
    return (version and version.summary) or {}


def is_open_to(pupils: Sequence[str], activity: Activity) -> bool:
    return all(map(activity.is_open_to, pupils)) and (activity.kind != "test" or len(pupils) == 1)


class Notebooks:
    def __init__(self, school: SchoolClass, news: News) -> None:
        self._school, self._news, self._secrets = school, news, Secrets(school)

    def sight_of(self, seat: Seat) -> Sight:
        claims, shut = self._secrets.claims(seat.pupils), {stem(path) for path in self.shut(seat)}
        work = {pupil: self._school.work.notebooks(pupil) for pupil in {seat.pupils[0], *claims}}
        versions = [
            version
            for version in work[seat.pupils[0]]
            if set(seat.pupils) <= set(version.authors)
            and stem(version.path) not in shut
            and all(claim.may_see(version) for claim in claims.values())
        ]
        hiding = [claim.sittings[0] for claim in claims.values() if claim.hides_work]
        store = "~".join([f"{self._school.id}-{seat.key}", *hiding])
        is_partial = any(not claims[pupil].may_see(each) for pupil in claims for each in work[pupil])
        return Sight(_by_path(versions, len(seat.pupils)), store, is_partial, set(claims))

    def shut(self, seat: Seat) -> list[str]:
        """The handouts that are not open to her. Their copies open and close with them."""
        return [
            each.path for each in self._news.activities if each.path and not is_open_to(seat.pupils, each)
        ]

    def read(self, seat: Seat, path: str) -> tuple[str, bytes]:
        """A revision and its notebook: her own, or else the handout that she has not touched."""
        if version := self.sight_of(seat).versions.get(path):
            return version.revision, self._school.work.data(version.number)
        activity = self._handed_out(path)
        is_hers = activity and activity.path == path and is_open_to(seat.pupils, activity)
        if activity and is_hers and (handout := self._school.activities.handout(activity.key, *seat.pupils)):
            return "", handout
        raise Refusal(404, NOT_FOUND)

    def _handed_out(self, path: str) -> Activity | None:
        return next((each for each in self._news.activities if each.path and each.key == stem(path)), None)

    def save(self, seat: Seat, save: Save) -> Version:
        """It goes on from the notebook that it was made from. If that has moved on, it becomes a copy."""
        if not _PATH.fullmatch(save.path):
            raise Refusal(400, NOT_UNDERSTOOD)
        notebook, authors = read_notebook(save.data), self._authors(seat, save.store)
        latest = self._school.work.latest(authors)
        earlier = _continued(list(latest.values()), save, seat.device)
        activity = self._handed_out(save.path)
        given = activity and self._school.activities.handout(activity.key, authors[0])
        summary = summarise(notebook, given, _facts(earlier))
        start = _facts(earlier).get("start") if earlier else save.base
        its_sitting = earlier.sitting if earlier else seat.sitting + KEPT
        return self._school.work.add(
            authors,
            earlier.path if earlier else free_path(save.path, latest),
            save.data,
            sitting=its_sitting if save.store else seat.sitting,
            device=seat.device,
            summary={**summary, "copy": save.copy, "start": start},
            late=bool(activity and activity.kind == "test" and (seat.ended or len(authors) > 1)),
            notebook=notebook,
        )

    def move_sitting(self, sitting: str, wrong: str, right: str) -> None:
        work = self._school.work
        moved = [each for each in work.history(wrong) if each.sitting == sitting]
        lasts = {(each.authors, each.path): each for each in reversed(moved)}
        hers = {(each.authors, each.path): each for each in work.notebooks(right)}
        self._school.move_sitting(sitting, wrong, right)
        for version in (work.get(each.number) for each in lasts.values()):
            # Of two notebooks that now have one path, the older would drop out of her sight.
            if own := hers.get((version.authors, version.path)):
                older = min(own, version, key=lambda each: each.number)
                work.set_path(older.number, free_path(older.path, work.latest(older.authors)))

    def _authors(self, seat: Seat, store: str) -> list[str]:
        """What a browser kept from an earlier sitting is that group's, if they really sat together."""
        if not store:
            return seat.pupils
        named = sorted(set(store.partition("~")[0].removeprefix(f"{self._school.id}-").split("-")))
        here = [pupil for pupil in named if pupil in seat.pupils]
        if not here:
            raise Refusal(404, NOT_FOUND)
        have_sat = group_key(named) in self._school.store("groups") or self._school.work.latest(named)
        return named if have_sat else here


def _by_path(versions: list[Version], authors: int) -> dict[str, Version]:
    """Her own, then a copy of each that she shared with others and has not gone on from."""
    seen = {each.path: each for each in versions if len(each.authors) == authors}
    continued = {_facts(each).get("start") for each in versions}
    for each in sorted(versions, key=lambda version: -version.number):
        if len(each.authors) > authors and each.revision not in continued:
            seen[free_path(each.path, seen)] = each
    return seen


def _continued(notebooks: list[Version], save: Save, device: str) -> Version | None:
    def is_its_own(version: Version) -> bool:
        if version.sitting.endswith(RESTORED):  # the teacher's doing, whichever copy first wrote it
            return False
        if save.copy:
            return _facts(version).get("copy") == save.copy
        return (version.device, version.path) == (device, save.path)

    kin = [each for each in notebooks if stem(each.path) == stem(save.path)]
    found = [each for each in kin if each.revision == save.base or is_its_own(each)]
    return min(found, key=lambda version: version.path != save.path, default=None)
