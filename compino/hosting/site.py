"""The course as a static JupyterLite site that contacts no other host."""

from __future__ import annotations

import hashlib
import shutil
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Any

from compino.errors import CompinoError
from compino.files.packages import package_files
from compino.files.versioned import read_versioned, write_versioned
from compino.language import say

from . import downloads
from .jupyterlite import TOOLS, write_jupyterlite
from .naming import STATIC, files_in, name_by_content
from .pages import Widgets, write_pages
from .ports import choose_port
from .runtime import write_runtime
from .server import precompress
from .wheel import PACKAGES

MARKER = "compino-site.json"
PORT_FILE = "compino-port.json"
_FIRST_PORT = 8000


def build_site(out: Path, widgets: Widgets, pyodide: Path | None = None) -> None:
    """Build the site in `out`, which is new, empty or an earlier site. A failed build changes nothing."""
    out = out.resolve()
    earlier = _earlier_build(out)
    if earlier.get("source") == _fingerprint() and all((out / name).is_file() for name in earlier["files"]):
        return
    with tempfile.TemporaryDirectory() as scratch:
        _assemble(Path(scratch), widgets, pyodide)
        _install(Path(scratch), out, earlier.get("files", []))


def size_of(site: Path) -> int:
    return sum((site / name).stat().st_size for name in files_in(site))


def port_for(site: Path, host: str, wanted: int | None) -> int:
    """The one that the site was last served on, since browsers keep the pupils' work under the address."""
    if wanted or not (site / PORT_FILE).exists():
        return choose_port(host, wanted, usual=_FIRST_PORT)
    port = read_versioned(site / PORT_FILE, {"port": int})["port"]
    if choose_port(host, None, usual=port) != port:
        raise CompinoError(
            say(
                "Port {port} is in use, and browsers keep the pupils' work on this site under it. "
                "Close the program that has it, which may be another Compinó. "
                "With another --port, pupils start with blank lessons.",
                port=port,
            )
        )
    return int(port)


def keep_port(site: Path, port: int) -> None:
    write_versioned(site / PORT_FILE, {"port": port})


def _earlier_build(out: Path) -> dict[str, Any]:
    """The record of the site that is in the folder; empty if the folder is new or empty."""
    if not out.exists() or not any(out.iterdir()):
        return {}
    with suppress(OSError, ValueError, CompinoError):
        record = read_versioned(out / MARKER, {"files": list[str]})
        if all(out in (out / name).resolve().parents for name in record["files"]):
            return record
    raise CompinoError(
        say(
            "{out} is not empty, and is not a site that this version of Compinó built: choose a new folder.",
            out=out,
        )
    )


def _fingerprint() -> str:
    """Changes whenever a new build would differ, so that serving a built site again needs no downloads."""
    digest = hashlib.sha256(repr([metadata.version(tool) for tool in TOOLS]).encode())
    for package in PACKAGES:
        for name, data in package_files(package):
            digest.update(name.encode() + data)
    return digest.hexdigest()


def _assemble(site: Path, widgets: Widgets, pyodide: Path | None) -> None:
    python = downloads.take_pyodide(pyodide) if pyodide else downloads.fetch_pyodide()
    print(say("Building the site…"))
    built = {"jupyter": write_jupyterlite(site / STATIC / "jupyter"), "python": write_runtime(python, site)}
    folders = {name: name_by_content(site, name) for name in ("jupyter", "pyodide")}
    write_pages(site, widgets, {**built, "folders": folders})
    precompress(site)


def _install(site: Path, out: Path, earlier: list[str]) -> None:
    """Replace the earlier build's files. Whatever else was put in the folder stays."""
    files = files_in(site)
    out.mkdir(parents=True, exist_ok=True)
    write_versioned(out / MARKER, {"source": None, "files": sorted({*earlier, *files})})
    for name in earlier:
        (out / name).unlink(missing_ok=True)
    for folder in sorted({parent for name in earlier for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):  # It holds something else.
            (out / folder).rmdir()
    for name in files:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    write_versioned(out / MARKER, {"source": _fingerprint(), "files": files})
