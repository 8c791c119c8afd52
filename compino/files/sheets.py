"""Reading a CSV, a plain list or a workbook, however Excel, Sheets, Notepad or an LMS saved it."""

from __future__ import annotations

import codecs
import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from compino.errors import CompinoError
from compino.language import Text, listed, say

from .paths import AnyPath, cause_of
from .rows import Row, Sheet
from .text import decoded, visible
from .workbooks import MAX_COLUMNS, Tab, web_page_rows, xls_or_ods_tabs, xlsx_tabs

MAX_MEGABYTES = 10
MAX_UNPACKED_MEGABYTES = 50
MAX_ROWS = 50_000
MAX_CELLS = 500_000

_DELIMITERS = "\t;,|"  # on a tie the first wins: it is the least likely to be part of a cell
_OTHER_KINDS = {
    rb"%PDF": Text("a PDF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8": Text("a picture"),
    rb"\{\\rtf": Text("a formatted document (RTF)"),
    rb"(?i)\s*<(!doctype|html|table|meta|\?xml)": Text("a web page or XML"),
    rb'\s*\{\s*"': Text("a notebook or other JSON file"),
}
_GARBLED_LETTER = re.compile("\ufffd|Ã[¡-¿]")  # "JoÃ£o" would become a child's name
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_A_WORKBOOK = Text("a zip, a document or a spreadsheet of another kind")


def read_sheets(path: AnyPath) -> list[Sheet]:
    """Read a file by what is inside it: one sheet, or one for each visible tab that holds something."""
    name, data = Path(path).name, _bytes(Path(path))
    sheets = _workbook(name, data) if data.startswith((_ZIP, _OLD_OFFICE)) else [_text_sheet(name, data)]
    if not any(sheet.rows for sheet in sheets):
        raise CompinoError(say("{name} is empty.", name=name))
    return [sheet for sheet in sheets if sheet.rows]


def read_sheet(path: AnyPath, wanted: Callable[[Sheet], bool] | None = None) -> Sheet:
    """The only sheet of a file. Where several tabs of a workbook hold data, `wanted` picks one."""
    sheets = read_sheets(path)
    if len(sheets) > 1 and wanted:
        sheets = list(filter(wanted, sheets)) or sheets
    if len(sheets) > 1:
        raise CompinoError(
            say(
                "{name} has several tabs with data ({tabs}): save the one you want as a file of its own.",
                name=sheets[0].name,
                tabs=listed(sheet.title for sheet in sheets),
            )
        )
    return sheets[0]


def _bytes(path: Path) -> bytes:
    if path.is_dir():
        raise CompinoError(say("{path} is a folder, not a file.", path=path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MEGABYTES * 2**20 + 1)
    except FileNotFoundError:
        raise CompinoError(say("There is no file {path}.", path=path)) from None
    except OSError as error:
        raise CompinoError(
            say(
                "{path} cannot be opened ({cause}): close it in other programs and try again.",
                path=path,
                cause=cause_of(error),
            )
        ) from None
    if len(data) > MAX_MEGABYTES * 2**20:
        raise past_limit(path.name, f"{MAX_MEGABYTES} MB")
    return data


def past_limit(name: str, limit: str) -> CompinoError:
    """The error for a file that is too large."""
    return CompinoError(say("{name} is too large: the limit is {limit}.", name=name, limit=limit))


def _wrong_kind(name: str, kind: Text) -> CompinoError:
    return CompinoError(
        say("{name} is {kind}: save the list as CSV, xlsx or plain text.", name=name, kind=kind)
    )


def _tidy(cell: str) -> str:
    """A cell without invisible characters, odd spaces, or the marks that tell Excel "this is text"."""
    return re.sub(r"""^="(.*)"$|^'(\d[^']*)$""", lambda found: found[1] or found[2] or "", visible(cell))


def _rows(name: str, numbered: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
    filled, size = [], 0
    for line, raw in numbered:
        if "".join(raw).strip():
            filled.append((line, raw))
            size += min(len(raw), MAX_COLUMNS)
        if len(filled) > MAX_ROWS:
            raise past_limit(name, say("{n} rows", n=MAX_ROWS))
        if size > MAX_CELLS:
            raise past_limit(name, say("{n} cells", n=MAX_CELLS))
    rows = (Row(line, tuple(map(_tidy, raw[:MAX_COLUMNS])), tuple(raw)) for line, raw in filled)
    return tuple(row for row in rows if any(row.cells))


# Text files


def _text_sheet(name: str, data: bytes) -> Sheet:
    text = decoded(data).rstrip("\x1a\x00")
    if re.match(r"\s*<", text) and (table := web_page_rows(text)):
        return Sheet(name, _rows(name, enumerate(table, start=1)), title=name)
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data.removeprefix(codecs.BOM_UTF8)):
            raise _wrong_kind(name, kind)
    if re.search("[\x00-\x08\x0e-\x19]", text):
        raise _wrong_kind(name, Text("not a text file"))
    if garbled := _GARBLED_LETTER.search(text):
        raise _lost_letters(name, text[: garbled.end()])
    if declared := re.match(r'(?i)"?sep=([^\r\n])"?(?=[\r\n])', text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _evenly_split(text, candidate))
    return Sheet(name, _rows(name, _records(name, text, delimiter)), delimiter)


def _lost_letters(name: str, so_far: str) -> CompinoError:
    return CompinoError(
        say(
            '{name}, line {line}: a letter is unreadable; retype it and save the file as "CSV UTF-8".',
            name=name,
            line=len(so_far.splitlines()),
        )
    )


def _evenly_split(text: str, delimiter: str) -> int:
    """How many of the first lines this delimiter cuts into the same number of cells."""
    lines = re.sub(r'"[^"]*"', "", text[:100_000]).splitlines()
    counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
    return max(counts.values(), default=0)


def _records(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # An extra last line is swallowed only by a quote that never closes.
    lines = [*io.StringIO(text, newline=""), "\n"]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for record in reader:
            if reader.line_num == len(lines) and record:
                raise csv.Error
            yield line, record
            line = reader.line_num + 1
    except csv.Error:
        raise CompinoError(
            say(
                '{name}, line {line}: a quotation mark (") is never closed, or a cell is far too long.',
                name=name,
                line=line,
            )
        ) from None


# Workbooks


def _workbook(name: str, data: bytes) -> list[Sheet]:
    try:
        return [
            Sheet(name, _rows(name, enumerate(rows, 1)), title=title) for title, rows in _tabs(name, data)
        ]
    except CompinoError:
        raise
    except Exception as error:  # zipfile, the XML parser, openpyxl and calamine each have errors of their own
        other = Text("an old or password-protected Office file")
        raise _wrong_kind(name, Text("damaged or cut off") if data.startswith(_ZIP) else other) from error


def _tabs(name: str, data: bytes) -> Iterator[Tab]:
    if data.startswith(_OLD_OFFICE):
        return xls_or_ods_tabs(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise past_limit(name, say("{n} MB unpacked", n=MAX_UNPACKED_MEGABYTES))
        if "xl/workbook.xml" in archive.namelist():
            return xlsx_tabs(data)
        if "mimetype" in archive.namelist() and b"opendocument.spreadsheet" in archive.read("mimetype"):
            return xls_or_ods_tabs(data)
    raise _wrong_kind(name, _NOT_A_WORKBOOK)
