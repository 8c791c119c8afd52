"""The browser's Python: Pyodide, the libraries that it starts with, the rest of them, and Compinó."""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from compino.course.makers import ARCHIVE_NAME, OF_PRACTICE
from compino.errors import CompinoError
from compino.files.packages import package_files
from compino.language import LANGUAGES, say

from . import deno, downloads
from .course import learner_notebooks
from .downloads import EMPTY_LOCK, PYODIDE_FILES, STDLIB
from .jupyterlite import KERNEL, extension_folder
from .server import precompress
from .wheel import without_makers, zipped

Files = Mapping[str, bytes]

FOLDER = "static/pyodide"
_BROWSER = Path(__file__).with_name("browser")
_BYTECODE_TAG = f"cpython-{downloads.PYTHON_VERSION.replace('.', '')}"
# IPython and its needs, at the versions in Pyodide's lock file. Its terminal is left out.
_AS_IN_PYODIDE = (
    *("asttokens==3.0.1", "decorator==5.2.1", "executing==2.2.1", "ipython==9.12.0", "pure-eval==0.2.3"),
    *("pygments==2.20.0", "stack-data==0.6.3", "traitlets==5.14.3", "typing-extensions==4.15.0"),
)
# Compinó's own needs, as installed here: the widgets' Python must match the JavaScript that the site takes.
_AS_INSTALLED = ("anywidget", "chardet", "comm", "ipywidgets", "psygnal", "tqdm")
_NEVER_USED = re.compile(
    r"\.data/|/(lab|nb)extension/|/tests?/|\.pyi$|\.dist-info/(RECORD|WHEEL)"
    r"|^pygments/lexers/(?!__init__|_mapping|python\.|special\.)|^IPython/terminal/(?!__init__|pt_inputhooks/__)"
)
_STAND_INS = {
    "IPython/terminal/embed.py": b"embed = None\n",
    # The kernel insists on an installer, though this site has nothing to install from.
    "piplite/__init__.py": b"",
    "piplite/piplite.py": b"",
    "piplite/cli.py": b"async def get_transformed_code(argv):\n    return 'pass\\n'\n",
}
_NOT_FOR_THE_KERNEL = re.compile(
    r"compino/(carrier|classroom|cli|live|play|printing|sandbox|school|server)/"
    r"|compino_widgets/(extension/compino/(?!element\.js)|teacher)"
    r"|compino/course/lesson\d+/plan\.py"
    r"|compino/hosting/(browser/|web/|(deno|downloads|jupyterlite|pages|ports|runtime|server|site|table_page)\.py)"
)


def write_runtime(pyodide: Path, site: Path) -> dict[str, Any]:
    """Fill the site's Python folder. Returns what worker.js needs to know of it."""
    folder = site / FOLDER
    shutil.copytree(_python(pyodide, _compino_files()), folder)
    archives = {path.name.split(".")[0]: path.name for path in folder.glob("*.bin")}
    first = (archives["start"], archives["compino"], "pyodide.asm.wasm")
    return {"archives": archives, "bytes": sum((folder / name).stat().st_size for name in first)}


def _set_makers_apart(files: Files, folder: Path) -> Files:
    """Write the archive that course/makers.py fetches for practice and drawn homework. Returns the others."""
    makers = filter(OF_PRACTICE.match, files)
    sources = {name.removesuffix(".py").replace("/", "."): files[name].decode() for name in makers}
    archive = _write_packed(folder, "practice", json.dumps(sources).encode())
    return without_makers(files) | {f"compino/course/{ARCHIVE_NAME.name}": json.dumps(archive).encode()}


def _compino_files() -> Files:
    files = {
        name: data for package in ("compino", "compino_widgets") for name, data in package_files(package)
    }
    files |= {name: data for name, data in package_files("compino_notebooks") if name.endswith(".py")}
    for language in LANGUAGES:
        for notebook in learner_notebooks(language):
            files[f"compino_notebooks/{language}/{notebook.name}"] = notebook.cleared().encode()
    files |= {path.name: path.read_bytes() for path in sorted(_BROWSER.glob("*.py"))}
    version = metadata.version("compino")
    files[f"compino-{version}.dist-info/METADATA"] = f"Name: compino\nVersion: {version}\n".encode()
    return {name: data for name, data in files.items() if not _NOT_FOR_THE_KERNEL.match(name)}


def _imported_by(files: Files) -> list[str]:
    """The modules from elsewhere that these import as they load."""
    sources = (data.decode() for name, data in files.items() if name.endswith(".py"))
    found = re.findall(r"^(?:import|from) (?!compino)([a-zA-Z_][\w.]*)", "\n".join(sources), re.MULTILINE)
    return sorted(set(found))


def _python(pyodide: Path, own: Files) -> Path:
    """A cached folder with Pyodide and the archives."""
    installed = [f"{name}=={metadata.version(name)}" for name in _AS_INSTALLED]
    wheels = [*downloads.fetch_wheels([*_AS_IN_PYODIDE, *installed]), *_kernel_wheels()]

    def make(folder: Path) -> None:
        for name in PYODIDE_FILES.keys() - {STDLIB}:
            shutil.copyfile(pyodide / name, folder / name)
        (folder / "pyodide-lock.json").write_text(json.dumps(EMPTY_LOCK), encoding="utf-8")
        libraries = {name: _slim(name, data) for name, data in _read(wheels) if not _NEVER_USED.search(name)}
        files = {**dict(_read([pyodide / STDLIB])), **libraries, **_STAND_INS}
        course = _set_makers_apart(own, folder)
        compiled = _precompile(pyodide, folder, files, course)
        start, rest = _split(files, {name: code for name, code in compiled.items() if name in files})
        _write_archive(folder, "compino", _with_bytecode(course, compiled))
        _write_archive(folder, "start", {**start, "rest.json": json.dumps(sorted(rest)).encode()})
        _write_archive(folder, "rest", rest)
        precompress(folder)

    recipe = [path.read_bytes() for path in (Path(__file__), _BROWSER / "precompile.js")]
    key = (pyodide.name, [wheel.name for wheel in wheels], own, recipe)
    return downloads.cached("libraries", key, make)


def _kernel_wheels() -> list[Path]:
    return [next(extension_folder(KERNEL).rglob(f"{name}-*.whl")) for name in ("pyodide_kernel", "ipykernel")]


def _read(archives: Iterable[Path | io.BytesIO]) -> Iterable[tuple[str, bytes]]:
    for path in archives:
        with zipfile.ZipFile(path) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))


def _slim(name: str, data: bytes) -> bytes:
    """Of a package's metadata, only its name and version are ever read. Its licence is a file of its own."""
    if not name.endswith(".dist-info/METADATA"):
        return data
    return b"".join(re.findall(rb"^(?:Metadata-Version|Name|Version|License\S*): .*\n", data, re.MULTILINE))


def _precompile(pyodide: Path, folder: Path, files: Files, course: Files) -> Files:
    """Bytecode of each module that a lesson uses; without it, every start compiles them."""
    print(say("Preparing Python for the browser, this once…"))
    sources = {folder / "sources.zip": files, folder / "course.zip": course}
    for path, content in sources.items():
        path.write_bytes(zipped(content, zipfile.ZIP_STORED))
    try:
        compiled = deno.output_of(_BROWSER / "precompile.js", _imported_by(course), folder, pyodide)
    except OSError as error:
        raise CompinoError(
            say(
                "Python could not be prepared for the browser ({cause}). "
                "See that no antivirus blocks {program}.",
                cause=error,
                program=deno.program(),
            )
        ) from None
    for path in sources:
        path.unlink()
    return dict(_read([io.BytesIO(compiled)]))


def _with_bytecode(course: Files, compiled: Files) -> Files:
    """In place of the source. The engine's is there to be read, so its bytecode goes beside it."""
    files = dict(course)
    for name in sorted(compiled.keys() & course.keys()):
        if name.startswith("compino/engine/"):
            folder, _, module = name.removesuffix(".py").rpartition("/")
            files[f"{folder}/__pycache__/{module}.{_BYTECODE_TAG}.pyc"] = compiled[name]
        else:
            files[f"{name}c"] = compiled[name]
            del files[name]
    return files


def _split(files: Files, compiled: Files) -> tuple[Files, Files]:
    """What Python starts with, and the modules that are fetched only if someone imports one."""
    folders = {name.rpartition("/")[0] for name in compiled}
    start = {f"{name}c": code for name, code in compiled.items()}
    rest: dict[str, bytes] = {}
    for name in sorted(files.keys() - compiled.keys()):
        is_data_in_use = not name.endswith(".py") and name.rpartition("/")[0] in folders
        (start if is_data_in_use or ".dist-info/" in name else rest)[name] = files[name]
    return start, rest


def _write_archive(folder: Path, name: str, files: Files) -> None:
    """A zip that is compressed as a whole: smaller, whatever the web server, and quicker to import from."""
    _write_packed(folder, name, zipped(files, zipfile.ZIP_STORED))


def _write_packed(folder: Path, name: str, data: bytes) -> str:
    packed = gzip.compress(data, mtime=0)
    path = folder / f"{name}.{hashlib.sha256(packed).hexdigest()[:12]}.bin"
    path.write_bytes(packed)
    return path.name
