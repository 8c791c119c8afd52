"""What an exercise is made of."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from random import Random
from textwrap import indent
from typing import Any, NamedTuple

from compino.engine.tiles import Tile, TileList, as_tile
from compino.errors import CompinoError
from compino.language import Text, say, speaking
from compino.learner_code.guard import SECONDS
from compino.learner_code.source import is_word, last_defined, remember, statements, tidy

from .attempts import Case, Task

Words = Text | str
IN_SCOPE = ("Tile", "Move", "Game", "Rules", "Condition", "MexicanTrain", "bots", "simulate")
SHAPES = (
    "a loop",
    "return in a loop",
    "change in a loop",
    "change only under an if",
    "no brackets",
    "bare list",
    "is None",
)


@dataclass(frozen=True)
class Scene:
    """The picture of a case: some tiles, an open end such as `4` or `"OR(1,6)"`, and the table."""

    tiles: Iterable[Any] | None = None
    end: Any = None
    table: Iterable[Any] | None = None


@dataclass(frozen=True)
class Edit:
    """The solution with a slip in it: `wrong` stands where it has `right`."""

    right: str
    wrong: str


@dataclass(frozen=True)
class Mistake:
    """A known wrong answer, or several, and what to tell a learner whose answer behaves like it.

    Each is a whole answer, a function's body, the expression that the answer comes to, or an `Edit`.
    `about` lists the words and `SHAPES` that the message speaks of. The answer must have each one that the
    mistake's code has, and none that it lacks, or the message would be false.
    """

    name: str
    code: str | Edit | Sequence[str | Edit]
    message: Words
    about: Sequence[str] = field(default=(), kw_only=True)
    _in_full: Callable[[Any], str] = field(default=tidy, kw_only=True, repr=False, compare=False)

    @cached_property
    def codes(self) -> list[str]:
        """Each way of making this mistake, as its exercise writes it out."""
        return list(map(self._in_full, [self.code] if isinstance(self.code, str | Edit) else self.code))


class Twin(NamedTuple):
    """A task like the exercise's, with the thinking that solves it, and its code."""

    words: Text
    code: Words


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """One exercise. With `cases` its answer is a function, and without them a value.

    The answer goes by the name that the stub defines last. docs/en/own-exercises.md describes each field.
    """

    id: str
    title: Words
    statement: Words
    stub: Words
    solution: Words
    cases: Iterable[Any] | Callable[[], Iterable[Any]] | None = None
    hints: Sequence[Words] = ()
    mistakes: Sequence[Mistake] = ()
    twin: Twin | None = field(default=None, kw_only=True)  # for one who has had every hint
    given: Words = field(default="", kw_only=True)
    tiles: Callable[[Random], Iterable[Any]] | None = field(default=None, kw_only=True)
    scene: Callable[..., Scene] | None = field(default=None, kw_only=True)
    accept: Callable[..., bool | Words] | None = field(default=None, kw_only=True)
    probe: Callable[..., Any] | None = field(default=None, kw_only=True)
    requires: Sequence[str] = field(default=(), kw_only=True)
    forbids: Sequence[str] = field(default=(), kw_only=True)
    may_change: bool = field(default=False, kw_only=True)
    seconds: float = field(default=SECONDS, kw_only=True)
    partial_credit: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        for problem in self._problems():
            raise CompinoError(say("Exercise {id!r}: ", id=self.id) + problem)
        vars(self).update(mistakes=[replace(each, _in_full=self._in_full) for each in self.mistakes])

    def _problems(self) -> Iterable[str]:
        if not isinstance(self.id, str) or not re.fullmatch(r"\w[\w-]{0,59}", self.id):
            yield say("an id has only letters, digits, _ and -.")
        for name in ("hints", "mistakes", "requires", "forbids"):
            if isinstance(getattr(self, name), str | Text | Mistake):
                yield say("`{name}` must be a list.", name=name)
        if any(isinstance(mistake.about, str) for mistake in self.mistakes):
            yield say("`{name}` must be a list.", name="about")
        if not all(map(last_defined, _each_language(self.stub))):
            yield say("the stub must be valid Python that ends in a `def` or in `name = ...`.")
        about = [word for mistake in self.mistakes for word in mistake.about if word not in SHAPES]
        for word in (*self.requires, *self.forbids, *about):
            if not is_word(word):
                yield say("{word!r} is not one keyword, name or operator.", word=word)

    def __repr__(self) -> str:
        return f"<Exercise {self.id}>"

    @property
    def is_function(self) -> bool:
        """Whether the answer is a function, and not a value."""
        return self.cases is not None

    @property
    def is_personal(self) -> bool:
        """Whether each student has their own tiles."""
        return self.tiles is not None

    @property
    def name(self) -> str:
        """What the answer is called in the current language."""
        return last_defined(tidy(str(self.stub))) or self.id

    @property
    def names(self) -> tuple[str, ...]:
        """What the answer is called in any language, English first."""
        return tuple(dict.fromkeys(last_defined(stub) or self.id for stub in _each_language(self.stub)))

    @property
    def parameters(self) -> str:
        """The stub's parameters as they are typed, such as "a, b, end"."""
        functions = [s for s in statements(tidy(str(self.stub))) if isinstance(s, ast.FunctionDef)]
        return ast.unparse(functions[-1].args) if functions else ""

    @property
    def stubs(self) -> list[str]:
        """The stub in each language."""
        return _each_language(self.stub)

    @property
    def solutions(self) -> list[str]:
        """The solution in each language, English first."""
        return _each_language(self.solution)

    @property
    def givens(self) -> list[str]:
        """The given code in each language."""
        return [code for code in _each_language(self.given) if code]

    def tiles_for(self, student: str = "") -> TileList:
        """A student's own tiles: the same for one id on any machine, however it is spaced or capitalised."""
        if self.tiles is None:
            return TileList([])
        return TileList(as_tile(tile) for tile in self.tiles(Random(f"{self.id}/{student_key(student)}")))

    def task(self, student: str = "") -> Task:
        """What it takes to run an answer, with nothing that gives the solution away."""
        tiles: list[Tile] = list(self.tiles_for(student))
        cases = self._cases if self.is_function else [(tiles,) if self.is_personal else ()]
        return Task(self.is_function, cases, tiles, self.probe, self.seconds)

    @cached_property
    def _cases(self) -> list[Case]:
        cases = self.cases() if callable(self.cases) else self.cases or ()
        return [case if isinstance(case, tuple) else (case,) for case in cases]

    def cell(self, solved: bool = False) -> str:
        """The answer cell in the current language: the marker line, given code, the stub and its check."""
        given, code = [tidy(str(self.given))], tidy(str(self.stub))
        if solved:
            code = tidy(str(self.solution))
            if last_defined(code) != self.name:
                given = self.givens
                code += f"\n\n{self.name} = {self.names[0]}"
        parts = filter(None, [*given, code, f'check("{self.id}", {self.name})'])
        return say("# exercise: {id}\n", id=self.id) + "\n\n".join(parts)

    def _in_full(self, code: str | Edit) -> str:
        """A mistake's code as a whole answer."""
        if isinstance(code, Edit):
            return self.solutions[0].replace(code.right, code.wrong)
        code = tidy(code)
        if [type(statement) for statement in statements(code)] == [ast.Expr]:
            code = f"return {code}" if self.is_function else f"{self.names[0]} = {code}"
        if self.is_function and "return" in code and "def " not in code:
            with speaking("en"):
                return f"def {self.name}({self.parameters}):\n{indent(code, '    ')}"
        return code

    def answer(self, code: str, student: str = "") -> Any:
        """The function or value that a solution, stub or known mistake defines. Never for learners' code."""
        program = "\n".join([*self.givens, tidy(code)])
        # Looked up as a notebook would, and only if used: `simulate` takes a while to load.
        scope = {name: getattr(import_module("compino"), name) for name in IN_SCOPE if name in program}
        scope["my_tiles"] = lambda _id: self.tiles_for(student)
        for part in (*self.givens, tidy(code)):
            remember(part, filename := f"<exercise {self.id} {hash(part):x}>")
            exec(compile(part, filename, "exec"), scope)
        return scope[
            next((name for name in self.names if name in scope), last_defined(tidy(code)) or self.id)
        ]


def student_key(student: object) -> str:
    """One spelling of an id. Of several ids that share a PC, the first one counts."""
    return " ".join(re.split(r"[,;]", str(student))[0].split()).casefold()


def _each_language(code: Words) -> list[str]:
    return list(dict.fromkeys(map(tidy, code if isinstance(code, Text) else [str(code)])))
