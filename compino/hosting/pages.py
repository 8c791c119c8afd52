"""The site's own page: its scripts, its words in each language, and the clean lessons."""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from compino.drawing import line_svg, tile_svg
from compino.engine.tiles import Tile
from compino.files.writing import write_whole
from compino.language import LANGUAGES, language_tag, say, speaking

from .course import copy_notebooks, learner_notebooks
from .jupyterlab import EXTENSION, class_settings
from .naming import STATIC, files_in, name_by_content

_WEB = Path(__file__).with_name("web")
_AT_FIXED_ADDRESSES = ("index.html", "start.js", "host.js", "service-worker.js")
_EVERY_START_NEEDS = re.compile(r"/pyodide\.\w+/(?!rest\.|practice\.)|/notebooks/(core|bundle)\.js$")
_NOT_FOR_A_BROWSER = re.compile(r"\.(gz|woff|txt)$|licenses\.json$|package\.json|/schemas/@|service-worker")
_BANNER = ("AND(2,6)-3", "3-5", "5-5", "5-0", "0-OR(1,6)", "6-4", "4-R")
_TOOLBAR = (
    *("save", "insert", "cut", "copy", "paste", "run", "interrupt", "restart", "restart-and-run"),
    *("cellType", "spacer", "kernelName", "executionProgress"),
)
_SETTINGS = {
    # Even out of sight, it would slow each opening.
    "@jupyterlab/notebook-extension:panel": {
        "toolbar": [{"name": name, "disabled": True} for name in _TOOLBAR]
    },
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    # The notebook extension saves at each change.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
# Links to these are on boards and in bookmarks.
_OLD_ROUTES = ("edit", "notebooks", "tree")
_REDIRECT = '<!DOCTYPE html><meta charset="utf-8"><script>location.replace("../" + location.search)</script>'


@dataclass(frozen=True)
class Widgets:
    """What the page takes from the widgets, which are a layer above this one."""

    contents_script: str
    styles: str
    describe_course: Callable[[], object]
    extension_words: Callable[[], object]


def write_pages(site: Path, widgets: Widgets, built: dict[str, Any]) -> None:
    """`built` is what the page's scripts need to know of the rest of the site."""
    for language in LANGUAGES:
        copy_notebooks(learner_notebooks(language), site / STATIC / "lessons" / language)
    folders = {**built["folders"], "lessons": name_by_content(site, "lessons")}
    _write_scripts(site / STATIC / "page", widgets, {**built, "folders": folders})
    page = name_by_content(site, "page")
    fixed = {
        "index.html": _index(site, page),
        "service-worker.js": _source("service-worker.js").replace("$jupyter/", folders["jupyter"]),
        "compino/host.js": _source("host.js"),
        "compino/files.json": json.dumps(_to_fetch(site, page)),
        ".nojekyll": "",
        **{f"{route}/index.html": _REDIRECT for route in _OLD_ROUTES},
    }
    for name, text in fixed.items():
        write_whole(site / name, text)


def _write_scripts(folder: Path, widgets: Widgets, built: dict[str, Any]) -> None:
    shutil.copytree(_WEB, folder, ignore=shutil.ignore_patterns(*_AT_FIXED_ADDRESSES))
    shutil.copytree(
        EXTENSION, folder / "extension", ignore=shutil.ignore_patterns("entry.js", "package.json")
    )
    shipped = [f"{code}/{notebook.name}" for code in LANGUAGES for notebook in learner_notebooks(code)]
    languages = _in_each_language(lambda: {**_first_words(), **_words(widgets)})
    generated = {
        "built.js": f"export default {json.dumps({**built, 'shipped': shipped, 'languages': languages})};",
        "contents.js": widgets.contents_script,
        "theme.css": widgets.styles,
        "icon.svg": tile_svg(Tile("3-OR(1,6)")),
    }
    for name, text in generated.items():
        write_whole(folder / name, text)


def _to_fetch(site: Path, page: str) -> dict[str, list[str]]:
    """What a browser may fetch ahead of need: `first` for any lesson, and `later` to do with no network."""
    files = [name for name in files_in(site) if not _NOT_FOR_A_BROWSER.search(name)]
    large = [name for name in files if _EVERY_START_NEEDS.search(name)]
    first = [*large, *(name for name in files if name.startswith(page)), "compino/host.js"]
    return {"first": first, "later": [name for name in files if name not in first]}


def _source(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _in_each_language(write: Callable[[], dict[str, Any]]) -> dict[str, dict[str, Any]]:
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = write()
    return words


def _index(site: Path, page: str) -> str:
    first = _in_each_language(_first_words)
    scripts = sorted(path.name for path in (site / page).glob("*.js"))
    return Template(_source("index.html")).substitute(
        page=page.rstrip("/"),
        preloads="".join(f'<link rel="modulepreload" href="{page}{name}">' for name in scripts),
        first_words=json.dumps(first).replace("<", "\\u003c"),
        start=_source("start.js"),
        no_script="".join(
            f'<p lang="{words["tag"]}">{escape(words["no_script"])}</p>' for words in first.values()
        ),
    )


def _first_words() -> dict[str, Any]:
    """For a browser that gets no further than index.html."""
    return {
        "tag": language_tag(),
        "no_script": say("Compinó needs JavaScript."),
        "old_browser": say(
            "This browser is too old to run Python. Update it, or use Firefox 115, Chrome 112, "
            "Safari 16.4 or later."
        ),
        "no_storage": say(
            "This browser will not let the site keep your work. Allow cookies and site data for this address."
        ),
        "network": say("Part of the course did not arrive. Check the Wi-Fi, then try again."),
        "classmate": say("If it will not work here, sit with a classmate and do the lesson together."),
        "retry": say("Try to load again"),
    }


def _words(widgets: Widgets) -> dict[str, Any]:
    return {
        "course": widgets.describe_course(),
        "extension": widgets.extension_words(),
        "settings": {**class_settings(), **_SETTINGS},
        "banner": line_svg([Tile(text) for text in _BANNER]),
        "language": say("English"),
        "tagline": say("Learn to program by playing dominoes"),
        "keeping": say(
            "Your work stays in this browser, on this device. To hand it in or take it with you, "
            "press Download in the lesson."
        ),
        "credit": say("The game Compinó was created by the Manna Team."),
        "for_homework": {
            "who": say("Who is doing this homework?"),
            "name": say("Your full name, as on the class list"),
        },
        "upload": say("Open a handout or a file"),
        "opened_before": say("You have opened this one before, and your answers are kept."),
        "keep_mine": say("Go on with my answers"),
        "another_copy": say("Open the file as another copy"),
        "missing": say("That notebook is not among your files on this device."),
        "opening": say("Opening…"),
        "loading": say("Getting Python ready…"),
        "slow": say("Python is taking a long time to load. The network may be slow: wait, or try again."),
        "broken": say("Python could not start. Close other tabs, then try again. ({cause})"),
        "killed": say(
            "This device closed the page while Python was loading: it may be short of memory. "
            "Close other tabs and apps, then try again."
        ),
        "still_plays": say("The game still works on this device."),
        "play": say("Go to the game"),
        "busy": say("Python is still working on this. You can wait, or stop it. Your work is kept."),
        "stop": say("Stop Python"),
        "stopped": say(
            "Python was stopped, and your work is here. Change that cell before you run it again."
        ),
        "offline": say("On this device, the site now opens with no internet too."),
        "whose": say("This notebook belongs to {name}. It does not replace any of yours."),
        "removing": say("Remove a file"),
        "remove_sure": say("Remove “{name}” from this device? The answers in it go too."),
        "remove_now": say("Yes, remove it"),
        "close": say("Close"),
        "not_a_notebook": say("That file is not a whole notebook: choose one that ends in .ipynb."),
        "too_big": say("That file is over 20 MB."),
        "not_saved": say("This browser could not keep your work: press Download before you leave."),
    }
