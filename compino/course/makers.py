"""The modules that draw questions with their solutions. While a test is open, Python imports none of them.

The browser's package and a test's wheel hold a placeholder that calls `load` for each that draws practice.
"""

from __future__ import annotations

import gzip
import json
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from compino.errors import CompinoError
from compino.language import Text, say

# Practice and homework could show a pupil the like of her test's question, solved.
OF_PRACTICE = re.compile(r"compino[./]course[./](lesson\d+[./]fresh|fresh[./]clauses)\b")
OF_TESTS = re.compile(r"compino[./]course[./]fresh[./]exam_")
PLACEHOLDER = b"from compino.course.makers import load\n\nload(globals())\n"
ARCHIVE_NAME = Path(__file__).with_name("makers.json")  # only the browser's package has it
_REFUSED = Text("There are no practice exercises during a test.")


class _Refusal:
    """Asked first at each import."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> None:
        if _is_a_maker(name):
            raise CompinoError(_REFUSED())


def _is_a_maker(module: str) -> bool:
    return bool(OF_PRACTICE.match(module) or OF_TESTS.match(module))


def set_in_a_test(in_a_test: bool) -> None:
    """One Python may serve a lesson and then a test, which must not find what the lesson loaded."""
    sys.meta_path[:] = [each for each in sys.meta_path if not isinstance(each, _Refusal)]
    if in_a_test:
        sys.meta_path.insert(0, _Refusal())
        for name in list(filter(_is_a_maker, sys.modules)):
            package, _, module = name.rpartition(".")
            del sys.modules[name]
            vars(sys.modules[package]).pop(module, None)


def load(module: dict[str, Any]) -> None:
    """Fill a placeholder with the real module, from the site."""
    if not ARCHIVE_NAME.exists():
        raise CompinoError(_REFUSED())
    source = json.loads(gzip.decompress(_fetch(json.loads(ARCHIVE_NAME.read_bytes()))))[module["__name__"]]
    exec(compile(source, module["__file__"], "exec", dont_inherit=True), module)


def _fetch(name: str) -> bytes:
    """An import cannot wait for a promise. A live class refuses the request while a test is open."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", import_module("pyodide_js")._api.config.indexURL + name, False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except Exception:
        raise CompinoError(
            say("These exercises need the network. Connect, and run the cell again.")
        ) from None
    if request.status != 200:
        raise CompinoError(say("These exercises cannot be opened now. Is a test going on?"))
    return bytes(request.response.to_bytes())
