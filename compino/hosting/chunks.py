"""Jupyter starts by fetching a hundred scripts, a few at a time. The site sends them as two."""

from __future__ import annotations

import json
import re
from pathlib import Path

_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_CHUNK = re.compile(r"\.e\((\d+)\)")
_MAIN = re.compile(r"Promise\.all\(\[([^\]]*)\]\)\.then\(\(\)=>\w+\(\d+\)\)\)\.main")
_SHARED_BY_CHUNK = re.compile(r"consumesLoadingData=\{chunkMapping:\{(.*?)\}")
_SHARED_MODULE = re.compile(r"(\d+):\{shareScope:[^{}]*?fallback:([^{}]*)\}")


def join_first_chunks(build: Path) -> None:
    """Move them into the bundle, which then finds them loaded. Any that is missed is fetched as before.

    Jupyter's core stays apart: to keep the compiled code of both as one script, Chrome needs 60 MB more.
    """
    bundle = build / "notebooks" / "bundle.js"
    source = bundle.read_text(encoding="utf-8")
    _write_script(bundle.with_name("core.js"), _taken(build, ["jlab_core"]))
    _write_script(bundle, _taken(build, sorted(_needed_to_start(source))) + source)


def _taken(build: Path, names: list[str]) -> str:
    """Each in a function, since some are strict and some are not."""
    texts = []
    for path in [path for name in names for path in build.glob(f"{name}.*.js")]:
        texts.append(f"(function () {{{path.read_text(encoding='utf-8')}\n}})();\n")
        path.unlink()
    return "".join(texts)


def _write_script(path: Path, code: str) -> None:
    # web/next_visit.js loads it a second time, only for the browser to keep it compiled.
    once = f'if (!document.currentScript.hasAttribute("data-again")) {{\n{code}\n}}'
    # One letter outside ASCII would double the room that the whole text takes in a browser.
    path.write_text(_NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], once), "ascii", newline="")


def _needed_to_start(source: str) -> set[str]:
    """The main function's chunks and those of the shared modules that they use, by the bundler's tables."""
    uses = dict(re.findall(r"(\d+):\[(.*?)\]", "".join(_SHARED_BY_CHUNK.findall(source))))
    loaders = dict(_SHARED_MODULE.findall(source))
    needed, waiting = set(), _CHUNK.findall("".join(_MAIN.findall(source)))
    while waiting:
        if (chunk := waiting.pop()) not in needed:
            needed.add(chunk)
            for module in re.findall(r"\d+", uses.get(chunk, "")):
                waiting += _CHUNK.findall(loaders.get(module, ""))
    return needed
