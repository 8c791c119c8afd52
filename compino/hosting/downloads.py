"""What the site and the sandbox need from elsewhere: fetched once, and kept."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from compino.errors import CompinoError
from compino.files.locking import one_at_a_time
from compino.language import say

from . import deno

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
# Pyodide wants a list of the packages that it may install. Ours come in archives of our own.
EMPTY_LOCK = {"info": {"abi_version": "2026_0"}, "packages": {}}
STDLIB = "python_stdlib.zip"
# The SHA-256 of each file that we use, as npm's package of this version holds it.
PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    STDLIB: "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    return Path(os.environ.get("COMPINO_CACHE") or user_cache_path("compino")).resolve()


def cached(name: str, key: object, make: Callable[[Path], object]) -> Path:
    """A folder of the cache. `make` fills it the first time; if that fails or is stopped, nothing is kept."""
    cache, folder = cache_folder(), _place(name, key)
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with one_at_a_time(cache / f".{name}.lock"), tempfile.TemporaryDirectory(dir=cache) as scratch:
            if not folder.exists():  # Whoever held the lock may have made it.
                made = Path(scratch, name)
                made.mkdir()
                make(made)
                _remove_unused(cache, name)
                made.rename(folder)
    with suppress(OSError):  # A hub's cache may be read-only.
        os.utime(folder)
    return folder


def _place(name: str, key: object) -> Path:
    return cache_folder() / f"{name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}"


def _remove_unused(cache: Path, name: str) -> None:
    """What earlier versions of Compinó left."""
    for folder in cache.glob(f"{name}-{'[0-9a-f]' * 16}"):
        if folder.stat().st_mtime < time.time() - _UNUSED_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def has_pyodide() -> bool:
    return _place("pyodide", PYODIDE_FILES).exists()


def fetch_pyodide() -> Path:
    """The folder of Pyodide's runtime files."""

    def fetch(folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            command = [deno.program(), "cache", *deno.ALONE, f"npm:pyodide@{PYODIDE_VERSION}"]
            # Some schools' networks have a certificate of their own, which only the system knows.
            settings = {**deno.SETTINGS, "DENO_DIR": scratch, "DENO_TLS_CA_STORE": "system,mozilla"}
            _download("Pyodide", command, folder, **settings)
            _copy_runtime(Path(scratch), folder)
        if name := _altered(folder):
            raise CompinoError(
                say(
                    "The downloaded {name} is not that of Pyodide {version}. Try on another network, "
                    "or download Pyodide yourself and give it to `compino site --pyodide`.",
                    name=name,
                    version=PYODIDE_VERSION,
                )
            )

    return cached("pyodide", PYODIDE_FILES, fetch)


def take_pyodide(source: Path) -> Path:
    """The same, from the user's own download: an archive, or the folder that it unpacks to."""

    def take(folder: Path) -> None:
        if source.is_dir():
            _copy_runtime(source, folder)
        elif tarfile.is_tarfile(source):
            _unpack(source, folder)
        if not _is_pyodide(folder):
            raise CompinoError(
                say(
                    "{source} is not a whole Pyodide {version}, as an archive or a folder.",
                    source=source,
                    version=PYODIDE_VERSION,
                )
            )

    own = cached("own-pyodide", (PYODIDE_VERSION, str(source.resolve()), source.stat().st_mtime_ns), take)
    if _altered(own):
        return own
    # It is the very one that would be downloaded, so the sandbox may have it too.
    return cached("pyodide", PYODIDE_FILES, lambda folder: _copy_runtime(own, folder))


def fetch_wheels(requirements: Sequence[str]) -> list[Path]:
    """Pure-Python wheels of exactly these packages, for Pyodide's version of Python."""

    def fetch(folder: Path) -> None:
        options = ["--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYTHON_VERSION}"]
        what = say("Python's packages")
        _download(what, [sys.executable, "-m", "pip", "download", *options, *requirements], folder)

    return sorted(cached("wheels", (requirements, PYTHON_VERSION), fetch).glob("*.whl"))


def last_words(done: subprocess.CompletedProcess[str]) -> str:
    return deno.last_words(done.stdout + done.stderr) or str(done.returncode)


def run_quietly(
    command: Sequence[str | Path], folder: Path, **settings: str
) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "PYTHONUTF8": "1", **settings}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", errors="replace"
    )


def _download(what: str, command: list[str], folder: Path, **settings: str) -> None:
    print(say("Downloading {what}, this once…", what=what))
    done = run_quietly(command, folder, **settings)
    if done.returncode:
        raise CompinoError(
            say(
                "Could not download {what}, which needs the internet this once: "
                "connect, or try another network, and do it again ({cause}).",
                what=what,
                cause=last_words(done),
            )
        )


def _copy_runtime(source: Path, folder: Path) -> None:
    inner = min(source.rglob(STDLIB), default=source / STDLIB).parent
    for path in inner.iterdir():
        if path.name in PYODIDE_FILES:
            shutil.copyfile(path, folder / path.name)


def _altered(folder: Path) -> str:
    """The name of a runtime file that is missing or does not match its hash, if there is one."""
    for name, digest in PYODIDE_FILES.items():
        path = folder / name
        if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != digest:
            return name
    return ""


def _unpack(archive: Path, folder: Path) -> None:
    """Take out the runtime files alone. A cut-off archive yields too few, which the caller notices."""
    try:
        with tarfile.open(archive) as packed:
            for member in packed:
                name = Path(member.name).name
                if name in PYODIDE_FILES and (file := packed.extractfile(member)):
                    (folder / name).write_bytes(file.read())
    except (tarfile.TarError, EOFError):
        return


def _is_pyodide(folder: Path) -> bool:
    whole = all((folder / name).is_file() for name in PYODIDE_FILES)
    return whole and f'"{PYODIDE_VERSION}"'.encode() in (folder / "pyodide.mjs").read_bytes()
