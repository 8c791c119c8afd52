"""What runs inside the sandbox: `prepare` once, before the snapshot, and `main` for each job."""

from __future__ import annotations

import gc
import json
import os
import pickle
import pkgutil
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any

import compino
from compino.engine.game import Game
from compino.exercises import Task, attempt
from compino.exercises.exercise import IN_SCOPE
from compino.language import read_catalogues, set_language
from compino.learner_code import guard
from compino.learner_code.guard import STEPS, EndlessLoop
from compino.learner_code.running import Refused, run
from compino.learner_code.snapshot import thaw
from compino.learner_code.source import remember

from .jobs import SLOWDOWN, Job, Piece

Scope = dict[str, Any]
_JOB, _REPLY, _NEXT_PIECE = 0, 3, 4  # the files that host.js opens
# Whatever is not in the snapshot is compiled again by each job that imports it.
_PACKAGES = ("engine", "exercises", "experiments", "learner_code")
_MODULES = ("compino.sandbox.bots", "compino.sandbox.travel", "compino.files.saves", "statistics", "string")
_NEEDS_A_SCREEN = "compino.experiments.matplotlib_figure"
_BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
_tiles: dict[str, bytes] = {}
_lacking: list[str] = []


class _Inert:
    """Stands in for the notebook's own machinery, such as magics and `check`: all of it does nothing."""

    def __call__(self, *args: object, **options: object) -> _Inert:
        return self

    def __getattr__(self, name: str) -> _Inert:
        if name.startswith("__"):
            raise AttributeError(name)
        return self


def _my_tiles(exercise_id: str) -> object:
    return pickle.loads(_tiles[exercise_id])


class _StandIns:
    """Imports the course and the widgets, which are not here, as modules in which only `my_tiles` works."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        is_ours = f"{name}.".startswith("compino.course.") or name.startswith("compino_widgets.")
        return ModuleSpec(name, self, is_package=True) if is_ours else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(my_tiles=_my_tiles, __getattr__=_Inert().__getattr__)


class _NotFound:
    """Asked last of all finders, it notes the packages that an answer needs and cannot have."""

    def find_spec(self, name: str, *_where: object) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and _package_of(frame) in ("importlib", "_frozen_importlib"):
            frame = frame.f_back
        # Python's own modules try imports that they can do without.
        if frame and _package_of(frame) not in sys.stdlib_module_names:
            _lacking.append(name)


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def prepare() -> None:
    sys.meta_path.insert(0, _StandIns())
    for package in _PACKAGES:
        for module in pkgutil.walk_packages(
            import_module(f"compino.{package}").__path__, f"compino.{package}."
        ):
            if module.name != _NEEDS_A_SCREEN:
                import_module(module.name)
    for name in _MODULES:
        import_module(name)
    read_catalogues()
    guard.SLOWDOWN = SLOWDOWN
    _rehearse()
    gc.collect()
    gc.freeze()


def _rehearse() -> None:
    """What the first job would import, compile and cache is then in the snapshot, for them all."""
    task = Task(True, [(Game(2, seed=n).hands[0],) for n in range(9)])
    for body in "return len(hand)", "return hand[9]", "return hnad", "while True: pass":
        scope: Scope = {}
        code = f"def answer(hand):\n    {body}"
        run(_run_piece, Piece(code, 1, "<rehearsal>", code, True), scope)
        json.dumps(attempt(task, scope["answer"]))


def main() -> None:
    # The gate would end the sandbox at their first use. This way an answer gets an ordinary error.
    sys.modules.update(dict.fromkeys(_BRIDGES))  # type: ignore[arg-type]
    sys.meta_path[:] = [each for each in sys.meta_path if type(each).__name__ != "JsFinder"]
    sys.meta_path.append(_NotFound())
    with open(_JOB, "rb") as file:  # noqa: PTH123
        language, job = pickle.load(file)
    set_language(language)
    # The guard sets its tracer for each case. Unless one is set already, Python redoes its bytecode.
    sys.settrace(getattr)  # the quickest that traces nothing: getattr(frame, "call", None)
    encode, write = json.JSONEncoder().encode, os.write  # before an answer can change them
    reply = _reply(job)
    write(_REPLY, encode({**reply, "lacks": _lacking[0]} if _lacking else reply).encode("ascii"))


def _reply(job: Job) -> dict[str, Any]:
    program, scope = job.program, _scope(job)
    try:
        task = pickle.loads(job.task)
    except ImportError as error:  # a teacher's own exercise may need a package too
        return {"failure": str(error)}
    limits: dict[str, Any] = {"steps": int(10 * STEPS * job.seconds), "seconds": job.seconds}
    for piece in program.pieces:
        os.write(_NEXT_PIECE, b".")
        done = run(_run_piece, piece, scope, **limits)
        if done.error is not None and piece.vital:
            waited = isinstance(done.error, Refused) and done.error.name == "sleep"
            return {"failure": done.problem, "slow": waited or isinstance(done.error, EndlessLoop)}
    os.write(_NEXT_PIECE, b".")
    if program.snapshot:
        thawed = run(thaw, program.snapshot, scope, **limits)
        return {"report": task(thawed.value)} if thawed.error is None else {"unusable": True}
    return {"report": task(scope[program.name])} if program.name in scope else {"missing": True}


def _run_piece(piece: Piece, scope: Scope) -> None:
    remember(piece.cell, piece.filename)
    exec(compile("\n" * (piece.line - 1) + piece.text, piece.filename, "exec", dont_inherit=True), scope)


def _scope(job: Job) -> Scope:
    """The names that a set-up cell gives, so that deleting it costs nothing."""
    _tiles.update(job.tiles)
    code = "".join(piece.text for piece in job.program.pieces)
    engine = {name: getattr(compino, name) for name in IN_SCOPE if name in code}
    inert = dict.fromkeys(["check", "hint", "progress", "start_lesson", "get_ipython"], _Inert())
    return {"__name__": "__main__", "my_tiles": _my_tiles, **inert, **engine}
