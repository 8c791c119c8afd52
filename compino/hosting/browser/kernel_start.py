"""Runs in the browser's Python as it starts. Its memory is then kept, so it may hold no JavaScript object."""

from __future__ import annotations

import gc
import gzip
import json
import sys
import zipimport
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

import put_off

_EVERY_LESSON_NEEDS = (
    "compino.course.startup",
    "compino.learner_code.rule_calls",
    "compino_widgets.extension.kernel",
    "compino_widgets.table",
    "compino_widgets.visualisers.predict",
)


class RestOfTheLibraries:
    """Finds the modules that no lesson imports, in an archive that is fetched at first need."""

    def __init__(self, address: str) -> None:
        start = next(entry for entry in sys.path if entry.endswith(".zip"))
        self.names = set(json.loads(zipimport.zipimporter(start).get_data("rest.json")))
        self.address, self.archive = address, Path("/lib/rest.zip")

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        path = name.replace(".", "/")
        if self.names.isdisjoint((f"{path}.py", f"{path}/__init__.py")):
            return None
        if not self.archive.exists():
            try:
                self.archive.write_bytes(gzip.decompress(self._fetch()))
            except Exception as error:
                raise ImportError(f"{name}: {error}", name=name) from None
        return zipimport.zipimporter(str((self.archive / path).parent)).find_spec(name)

    def _fetch(self) -> bytes:
        """An import cannot wait for a promise."""
        request = import_module("js").XMLHttpRequest.new()
        request.open("GET", self.address, False)
        request.responseType = "arraybuffer"
        request.send()
        return bytes(request.response.to_bytes())


async def _install_nothing(_code: str) -> None:
    """The kernel would search each cell for packages to download."""


def start_kernel(address_of_the_rest: str) -> None:
    gc.disable()  # Until the course is loaded: imports leave next to no garbage.
    sys.meta_path.append(RestOfTheLibraries(address_of_the_rest))
    load_ipython()


def load_ipython() -> None:
    sys.modules["pyodide_js"] = stand_in = ModuleType("pyodide_js")
    vars(stand_in)["loadPackagesFromImports"] = _install_nothing
    put_off.magics()
    # Tab completes names well enough without jedi's 1.7 MB.
    import_module("pyodide_kernel").ipython_shell.Completer.use_jedi = False
    del sys.modules["pyodide_js"]


def load_the_course() -> None:
    put_off.controls()
    for name in _EVERY_LESSON_NEEDS:
        import_module(name)
    import_module("compino.language").read_catalogues()
    gc.freeze()
    gc.enable()
    # Last, so that a file of the learner's never stands in for a library.
    sys.path[:] = [*filter(None, sys.path), ""]


def rehearse() -> None:
    """Kept memory has none of the browser's compiled code, so Python warms up while Jupyter is starting."""
    from compino import Game
    from compino.hosting.course import learner_notebooks, original_of
    from compino_widgets.table import Table

    lesson = learner_notebooks("en")[1]
    original_of(json.loads(lesson.cleared()), lesson.name)
    Table(Game(2, seed=1)).still()
