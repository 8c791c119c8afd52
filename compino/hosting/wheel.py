"""The installed Compinó, packed again as a wheel for Colab."""

from __future__ import annotations

import base64
import hashlib
import io
import zipfile
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from compino.course.makers import OF_PRACTICE, OF_TESTS, PLACEHOLDER
from compino.files.packages import package_files
from compino.files.writing import write_whole

PACKAGES = ("compino", "compino_widgets", "compino_notebooks")


def write_wheel(folder: Path, for_a_test: bool = False) -> Path:
    """Write the wheel into a folder. It requires only what a learner needs, not the teacher's tools."""
    requires = [line for line in metadata.requires("compino") or [] if ";" not in line]
    files = dict(pair for package in PACKAGES for pair in package_files(package))
    kept = without_makers(files) if for_a_test else _without_tests(files)
    return pack(folder, "compino", metadata.version("compino"), kept, requires)


def without_makers(files: Mapping[str, bytes]) -> dict[str, bytes]:
    kept = _without_tests(files)
    return {name: PLACEHOLDER if OF_PRACTICE.match(name) else data for name, data in kept.items()}


def _without_tests(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: b"" if OF_TESTS.match(name) else data for name, data in files.items()}


def pack(folder: Path, name: str, version: str, files: Mapping[str, bytes], requires: list[str]) -> Path:
    """Write files as a pure-Python wheel, the same byte for byte every time."""
    info = f"{name}-{version}.dist-info"
    fields = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {line}" for line in requires)]
    contents = {
        **files,
        f"{info}/METADATA": _lines("Metadata-Version: 2.1", *fields),
        f"{info}/WHEEL": _lines("Wheel-Version: 1.0", "Root-Is-Purelib: true", "Tag: py3-none-any"),
    }
    record = [f"{path},sha256={_digest(data)},{len(data)}" for path, data in contents.items()]
    contents[f"{info}/RECORD"] = _lines(*record, f"{info}/RECORD,,")
    return write_whole(folder / f"{name}-{version}-py3-none-any.whl", zipped(contents))


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip with no dates in it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, compression)
    return buffer.getvalue()


def _lines(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
