"""From what the sandbox reported to a verdict. This process runs no student's code: it only judges values."""

from __future__ import annotations

import sys
from contextlib import suppress
from traceback import format_exception_only
from types import CodeType, FunctionType

from compino.classroom.interrupts import uninterrupted
from compino.errors import quoted
from compino.exercises import Exercise, judge
from compino.language import Text, say
from compino.learner_code.error_hints import explain_error
from compino.learner_code.source import compiled, fingerprint
from compino.sandbox.runner import Reply, Stopped

from .findings import Reading
from .hand_ins import LACKS_PACKAGE, Verdict

LONGEST_SHOWN = 3_000

_BLANK = Text(
    "This came back as it was handed out. If you did answer it, the notebook may not have been saved."
)
_MISSING = Text("No answer was found: the notebook has no cell that defines `{name}`.")
_UNREADABLE = Text("Python could not read this cell.")
_LACKS = Text(
    "The answer needs the package {package}, which the grader does not have. "
    "Read it, and give the mark yourself."
)
STOPPED = {
    Stopped.SLOW: Text(
        "The code was stopped because it took too long. Look for a loop that never ends, or a wait."
    ),
    Stopped.MEMORY: Text(
        "The code was stopped because it used too much memory. Look for a list or a text that keeps growing."
    ),
    Stopped.ENDED: Text(
        "The code closed Python (an exit or a crash) before giving its answer. Use `return` to answer."
    ),
}


def unrun_verdict(
    exercise: Exercise, source: str = "", error: SyntaxError | None = None, is_blank: bool = False
) -> Verdict:
    """For an answer with nothing to run."""
    shown = _shortened(source)
    if error:
        hint = explain_error(error, source)
        return Verdict("syntax", hint or _UNREADABLE(), shown, diagnosis=hint, excerpt=_pointed_at(error))
    if is_blank:
        return Verdict("blank", _BLANK(), shown)
    return Verdict("missing", _MISSING(name=exercise.name), shown)


def run_verdict(exercise: Exercise, reading: Reading, dealt_to: str, reply: Reply) -> Verdict | None:
    """None where a snapshot could not be used."""
    if isinstance(reply, dict) and "unusable" in reply:
        return None
    with uninterrupted():  # or Ctrl+C would be taken for an error in the solution, and fail right answers
        verdict = _verdict(exercise, reading, dealt_to, reply)
    match reply:
        case {"lacks": str(package)} if verdict.outcome != "right":
            return verdict._replace(mistake=LACKS_PACKAGE, notice=_LACKS(package=quoted(package)))
    return verdict


def _verdict(exercise: Exercise, reading: Reading, dealt_to: str, reply: Reply) -> Verdict:
    source = _shortened(reading.source)
    match reply:
        case {"report": dict(report)}:
            if report.get("fingerprint"):
                report["fingerprint"] = _fingerprint(exercise, reading.program.source)
            result = judge(exercise, report, student=dealt_to, source=reading.program.source)
            html = sys.intern(result.html)  # most feedback is the same for many students
            said = (result.message, source, html, result.mistake or "", result.diagnosis)
            return Verdict(result.outcome, *said, credit=result.credit)
        case {"missing": True}:
            return Verdict("missing", _MISSING(name=exercise.name), source)
        case {"failure": str(problem), **rest}:
            return Verdict("slow" if rest.get("slow") else "crash", _shortened(problem), source)
    stopped = reply if isinstance(reply, Stopped) else Stopped.ENDED
    return Verdict("slow" if stopped is Stopped.SLOW else "crash", STOPPED[stopped](), source)


def _fingerprint(exercise: Exercise, source: str) -> str:
    """It is made of bytecode, so only this Python's can be compared with the stub's. Nothing is run."""
    with suppress(SyntaxError, ValueError, RecursionError):
        for code in reversed(compiled(source, "<answer>").co_consts):
            if isinstance(code, CodeType) and code.co_name in exercise.names:
                return fingerprint(FunctionType(code, {}))
    return "unknown"


def _pointed_at(error: SyntaxError) -> str:
    """The line, with Python's own ^ under it."""
    lines = [line for line in format_exception_only(error) if not line.startswith("  File ")]
    where = say("line {n}:\n", n=error.lineno) if error.lineno else ""
    return _shortened(where + "".join(lines).rstrip())


def _shortened(text: str) -> str:
    text = text.strip("\n")
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"
