"""Results of format version 1, which kept the scores in grading.json and all else in the pages."""

from __future__ import annotations

import re
from html import unescape
from pathlib import Path

from compino.course.outline import is_challenge
from compino.files.text import decoded
from compino.files.versioned import damaged, read_versioned

from ..grader.hand_ins import OUTCOMES, HandIn, Refusal, Verdict
from ..students import Student, file_stems
from .cells import plain, to_one_decimal, value_of
from .grades_csv import remember
from .ledger import LEDGER, TOP_MARK, Item, Ledger

_SECTION = r"(?s)<section>(.*?)</section>"
_PASSED = "background:rgb(23,122,69)"  # the badge of a right answer
_PROBLEM = r'(?s)(?:<h3>[^<]*\(([^<]*)\)</h3>\s*)?<p class="path">(.*?)</p>\s*<p>(.*?)</p>'


def upgraded(folder: Path) -> Ledger:
    record = read_versioned(folder / LEDGER, {"assignment": str, "written": list[list[list[str]]]})
    header, *rows = (record["written"] or [[]])[-1] or [[]]
    if len(header) < 4 or any(len(row) != len(header) for row in rows):
        raise damaged(folder / LEDGER)
    report, students = _page(folder / "report.html"), [Student(plain(r[0]), plain(r[1])) for r in rows]
    title = _text(_found("<h1>(.*?)</h1>", report)) or folder.resolve().name
    ledger = Ledger(
        code=record["assignment"], title=title, items=_items(header[2:-1], report), students=students
    )
    for (student, stem), row in zip(file_stems(students).items(), rows, strict=True):
        _take_row(ledger, student, row[2:], _page(folder / "feedback" / f"{stem}.html"))
    problems = re.findall(_PROBLEM, _found('<section id="problems">(.*?)</section>', report))
    ledger.refusals = [Refusal(_text(path), _text(cause), _text(id)) for id, path, cause in problems]
    for table in record["written"]:
        if table and table[0][:1] == ["id"]:
            remember(ledger, table)
    return ledger


def _items(ids: list[str], report: str) -> list[Item]:
    rates = re.findall(r"<span>\d+\. (.*?) <small>([^<]*)</small></span>", report)
    titles = {_text(id): _text(title) for title, id in rates}
    return [Item(id, titles.get(id, id), is_challenge(id) and not all(map(is_challenge, ids))) for id in ids]


def _take_row(ledger: Ledger, student: Student, cells: list[str], page: str) -> None:
    *scores, total = map(value_of, cells)
    if isinstance(total, float):
        ledger.published[student.id] = to_one_decimal((ledger.share(total) or 0) * TOP_MARK)
    sections = re.findall(_SECTION, page)
    # A row that the teacher filled in by hand has no hand-in behind it.
    if "" in scores or (page and not any(re.search('role="status"|"message"', each) for each in sections)):
        return
    sections = sections if len(sections) == len(scores) else [""] * len(scores)
    verdicts = dict(zip(ledger.ids, map(_verdict, sections, scores), strict=True))
    path = _text(_found('<footer.*?<span class="path">(.*?)</span>', page))
    ledger.hand_ins.append(HandIn(path, (0,), None, [student], digest="", verdicts=verdicts, notes=[]))


def _verdict(section: str, score: float | str) -> Verdict:
    card = _found(r'(<div role="status".*</div>)', section)
    outcome = _found(r'<span class="sign (\w+)">', section)
    if outcome not in OUTCOMES:  # the page hid the verdict on an answer whose grade the teacher had set
        outcome = "right" if (_PASSED in card if section else score == 1) else "wrong"
    return Verdict(
        outcome,
        _text(re.sub("</(?:div|b)>", "\n", card) or _found(r'<div class="message">\s*<p>(.*?)</p>', section)),
        source=_text(_found('<pre class="numbered">(.*?)</pre>', section)),
        html=card,
        excerpt=_text(_found('<pre class="excerpt"[^>]*>(.*?)</pre>', section)),
        statement=_text(_found('<p class="quiet">(.*?)</p>', section)),
    )


def _page(path: Path) -> str:
    return decoded(path.read_bytes()) if path.is_file() else ""


def _found(pattern: str, html: str) -> str:
    found = re.search(pattern, html, re.DOTALL)
    return found[1] if found else ""


def _text(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", re.sub("</?code>", "`", html))).strip()
