"""Nothing that a pupil's Python can import in a test works out her question's solution."""

import gzip
import json
import re
import subprocess
import sys
import zipfile

from compino.course.fresh import families
from compino.course.makers import PLACEHOLDER
from compino.hosting import runtime
from compino.hosting.wheel import write_wheel, zipped

TRY = """
import compino
from compino.course import makers
from compino.course.fresh import families
assert "installed" in compino.__file__
def drawn():
    try:
        return str(families(3)[0].draw("a").solution)
    except compino.CompinoError as error:
        return str(error)
"""
REFUSED = "There are no practice exercises during a test."


def printed(archive, code, folder):
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "installed")
        sources = [files.read(name) for name in files.namelist() if name.endswith(".py")]
    assert PLACEHOLDER in sources and not any(b"FAMILIES = [" in source for source in sources)
    return subprocess.check_output([sys.executable, "-c", TRY + code], cwd=folder / "installed", text=True)


def test_no_wheel_holds_what_draws_a_test(tmp_path):
    with zipfile.ZipFile(write_wheel(tmp_path)) as wheel:
        assert {wheel.read(name) for name in wheel.namelist() if "/fresh/exam_" in name} == {b""}


def test_a_tests_wheel_draws_nothing(tmp_path):
    assert printed(write_wheel(tmp_path, for_a_test=True), "print(drawn())", tmp_path) == f"{REFUSED}\n"


def test_the_browser_fetches_the_makers_for_practice_and_forgets_them_for_a_test(tmp_path):
    package = zipped(runtime._set_makers_apart(runtime._compino_files(), tmp_path), zipfile.ZIP_STORED)
    (tmp_path / "package.zip").write_bytes(package)
    [practice] = tmp_path.glob("*.bin")
    for archive in package, gzip.decompress(practice.read_bytes()):
        assert not re.search(rb"_ForATest|choosy_bot\(|def shuffled\(kind", archive)
    code = f"""
import json, pathlib
makers._fetch = lambda name: pathlib.Path({str(tmp_path)!r}, name).read_bytes()
print(json.dumps([makers.set_in_a_test(in_a_test) or drawn() for in_a_test in (False, True, False)]))"""
    solution = str(families(3)[0].draw("a").solution)
    assert json.loads(printed(tmp_path / "package.zip", code, tmp_path)) == [solution, REFUSED, solution]


def test_a_full_installation_draws_nothing_once_a_test_has_begun():
    code = """
from importlib import import_module
from compino import CompinoError, practice, start_lesson
ways = [lambda: practice(3), lambda: import_module("compino.course.fresh.exam_items").items_of(3)]
for exam in False, True, False:
    start_lesson(None, "en", exercises=["or_end"], exam=exam)
    for way in ways:
        try:
            print(bool(way()))
        except CompinoError as error:
            print(error)
"""
    lines = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert lines == ["True", "True", *[REFUSED] * 4]
