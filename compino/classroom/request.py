"""What a teacher asks `assign` for, and the assignment that it comes to."""

from __future__ import annotations

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from compino.course import lesson_of
from compino.course.assigned import usual_ids, usual_title
from compino.course.fresh import all_families
from compino.course.fresh.exam_items import default_items, find_item
from compino.course.own_data import SUFFIX
from compino.course.own_exercises import is_data
from compino.course.registry import ID_TAKEN
from compino.errors import CompinoError, quoted
from compino.files.paths import AnyPath
from compino.files.text import slug
from compino.language import Text, say

from .assignment import DRAWN, PRIVATE_FOLDER, RECORD, Assignment, read_assignment
from .handout_label import CODE_PATTERN
from .links import site_address
from .marks.ledger import LEDGER
from .options import several
from .results import read_ledger

_OTHER_COLUMNS = ("id", "name", "total", "mark")
USUAL_VERSIONS, MOST_VERSIONS = 4, 10
_SECOND_TRY = Text("Second try · {title}")
_NOT_DRAWN = Text(
    "{id} is an exercise of lesson {n}: it is the same for everyone and its solution comes with the course, "
    "so {flag} cannot use it. For new questions on the same idea, give --lesson {n} {flag}."
)


@dataclass(frozen=True)
class Request:
    """The options of `assign`, which describes them."""

    lesson: int | Sequence[int] | None = None
    exercises: Sequence[str] = ()
    own: Sequence[AnyPath] = ()
    title: str = ""
    install_from: str | None = None
    starred: bool = False
    fresh: bool = False
    exam: bool = False
    only: Sequence[str] = ()
    make_up: AnyPath | None = None
    code: str = ""
    versions: int | None = None
    link: str = ""

    def __post_init__(self) -> None:
        if self.fresh and self.exam:
            raise CompinoError(say("Give {name} or {other}, not both", name="--fresh", other="--exam") + ".")
        if self.versions is not None and (self.kind != "exam" or not 1 <= self.versions <= MOST_VERSIONS):
            raise CompinoError(
                say("--versions is for a test (--exam), and goes from 1 to {most}.", most=MOST_VERSIONS)
            )
        if self.code and (self.kind == "exam" or not re.fullmatch(CODE_PATTERN, self.code)):
            raise CompinoError(
                say(
                    "--code takes the code at the top of a handout, such as compino-1a2b3c4d. "
                    "A test cannot be made again from it."
                )
            )

    @cached_property
    def first_try(self) -> Assignment:
        """The assignment that this one makes up for, or an empty one."""
        if not self.make_up:
            return Assignment(code="", title="")
        folder = Path(self.make_up)
        are_results = (folder / LEDGER).exists() and not (folder / RECORD).exists()
        if are_results and not (ledger := read_ledger(folder)).has_handouts:
            facts = ("code", "title", "students", "class_name", "lesson")
            return Assignment(**{name: getattr(ledger, name) for name in facts})
        return read_assignment(folder)

    @property
    def kind(self) -> str:
        if self.exam or (self.first_try.is_test and not self.fresh):
            return "exam"
        return "fresh" if self.fresh or self.make_up else "own" if self.files else "lesson"

    @property
    def files(self) -> list[Path]:
        return [Path(file) for file in several(self.own)]

    @property
    def ids(self) -> list[str]:
        """Those asked for by name, or else those of the first try."""
        ids = [id for text in several(self.exercises) for id in re.split(r"[,;\s]+", text) if id]
        if not ids and self.lesson is None and self.first_try.kind == self.kind:
            return list(filter(find_item, self.first_try.ids))
        return list(dict.fromkeys(ids))

    @property
    def lessons(self) -> list[int]:
        """Those asked for, or else those of the first try."""
        asked = self.lesson
        if asked is None:
            asked = [] if self.exercises else self.first_try.lessons
        return sorted(set(asked)) if isinstance(asked, Sequence) and not isinstance(asked, str) else [asked]

    def for_class(self, name: str, prefix: str) -> Assignment:
        """With no students yet. Its code is by chance, so the same exercises next month are another one."""
        return replace(
            self._asked,
            code=self.code or f"compino-{secrets.token_hex(4)}",
            class_name=self.first_try.class_name or name,
            prefix=prefix,
            secret=secrets.token_hex(16) if self.kind == "exam" else "",
        )

    @cached_property
    def _asked(self) -> Assignment:
        made = Assignment(
            code="",
            title="",
            kind=self.kind,
            lesson=self.lessons[0] if len(self.lessons) == 1 else None,
            lessons=self.lessons,
            starred=self.starred,
            make_up_for=self.first_try.code,
            link=self.link and site_address(self.link),
            own=[
                f"{PRIVATE_FOLDER}/{n}-{slug(file.stem)}{SUFFIX if is_data(file) else '.py'}"
                for n, file in enumerate(self.files, start=1)
            ],
        ).with_own(self.files)
        if made.is_test:
            made.versions = self.versions or USUAL_VERSIONS
            made.secret_file = f"{PRIVATE_FOLDER}/secret.json"
        made.ids = self._chosen(_as_columns(made.own_ids))
        _as_columns([exercise.id for exercise in made.exercises])
        made.title = self._title_of(made)
        return made

    def _title_of(self, made: Assignment) -> str:
        if self.title.strip():
            return " ".join(self.title.split())
        if self.make_up:
            return _SECOND_TRY(title=self.first_try.title)
        if made.kind == "own" and len(made.own_ids) == len(made.own_data) == 1 and not made.lessons:
            return str(made.exercises[0].title)
        return usual_title(made.lessons, made.kind)

    def _chosen(self, own: list[str]) -> list[str]:
        is_both = self.lesson is not None and self.exercises and self.kind != "exam"
        if is_both or not (self.lessons or self.ids or own):
            raise CompinoError(
                say("Choose what to assign: either a lesson or a list of exercises, or a file of your own.")
            )
        if self.starred and not self.lessons:
            raise CompinoError(say("The ★ path needs a lesson."))
        for id in filter(find_item, own if self.kind in DRAWN else ()):
            raise CompinoError(ID_TAKEN(id=id))
        for id in self.ids:
            if id not in own and (problem := self._misplaced(id)):
                raise CompinoError(problem)
        unnamed = [] if self.kind == "own" and self.ids else [id for id in own if id not in self.ids]
        return [*(self.ids or self._usual_ids()), *unnamed]

    def _usual_ids(self) -> list[str]:
        if self.kind == "exam":
            return default_items(self.lessons)
        return usual_ids(self.lessons, self.kind == "fresh", self.starred)

    def _misplaced(self, id: str) -> str:
        """Why an exercise that exists cannot go in this kind of assignment."""
        if number := lesson_of(id):
            flag = f"--{self.kind}"
            return _NOT_DRAWN(id=id, n=number, flag=flag) if self.kind in DRAWN else ""
        if self.kind == "exam" or not find_item(id):
            return ""
        if id not in (family.id for family in all_families()):
            return say("{id} is an item of a test: give it with --exam.", id=id)
        return (
            "" if self.kind == "fresh" else say("{id} is drawn for each pupil: add --fresh or --exam.", id=id)
        )

    @property
    def url(self) -> str | None:
        """The address as pip wants it. A bare name is refused: on PyPI it would be a stranger's package."""
        if not self.install_from:
            return None
        url = self.install_from.strip()
        if not re.fullmatch(r"(?:git\+)?(?:https?|ssh|file)://\S+", url):
            raise CompinoError(
                say(
                    "{url} is not the address of a git repository or of a wheel: it should start with https://.",
                    url=quoted(url),
                )
            )
        is_file = re.search(r"\.(?:whl|zip|tar\.gz)(?:[?#]|$)", url)
        return url if is_file or url.startswith("git+") else f"git+{url}"

    def asks_for(self, earlier: Assignment) -> bool:
        is_usual_test = self.kind == "exam" and not self.exercises and not self.files
        same = ["title", "language", "kind", "make_up_for"]
        if not (is_usual_test and earlier.lessons == self.lessons):  # or another edition may have chosen them
            same.append("ids")
        is_alike = all(getattr(earlier, name) == getattr(self._asked, name) for name in same)
        return is_alike and self.code in ("", earlier.code)


def _as_columns(ids: list[str]) -> list[str]:
    columns = [*_OTHER_COLUMNS, *map(str.casefold, ids)]
    for id in ids:
        if columns.count(id.casefold()) > 1:
            raise CompinoError(
                say("The id {id!r} would name two columns of the grades: give that exercise another.", id=id)
            )
    return ids
