"""What the page is built from: nodes, which tree.js draws, and actions, which a tap on one calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from hashlib import blake2s
from typing import Any
from urllib.parse import quote

from compino.drawing import spoken, tile_svg
from compino.engine.tiles import Tile
from compino.language import Text, say

Task = Callable[..., object]
Choices = Iterable[tuple[object, object]]  # each is a value and its words
SHEETS = ".csv,.xlsx,.xls,.ods,.tsv,.txt"


class Node(list[Any]):
    """[selector, attributes, *children]"""


class Action(str):
    """A call, by a name that is the same at each drawing. The page is sent only the name."""

    call: Task


def doing(task: Task, *arguments: object) -> Action:
    call = partial(task, *arguments)
    action = Action(blake2s(repr(call).encode(), digest_size=8).hexdigest())
    action.call = call
    return action


def actions_in(node: Node) -> Iterator[Action]:
    yield from (each for each in node[1].values() if isinstance(each, Action))
    for child in node[2:]:
        if isinstance(child, Node):
            yield from actions_in(child)


def el(selector: str, /, *children: object, **attributes: object) -> Node:
    """Any element: `el("p.c-soft", "text", aria_label="…")`. Lists are flattened, and text is never HTML."""
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    return Node([selector, named, *_flattened(children)])


def _flattened(children: Iterable[object]) -> Iterator[object]:
    for child in children:
        if child is None or child is False or child == "":
            continue
        if isinstance(child, Node):
            yield child
        elif isinstance(child, (str, Text)) or not isinstance(child, Iterable):
            yield str(child)
        else:
            yield from _flattened(child)


# Layout


def screen(title: object, main: object, side: object = (), *, tools: object = ()) -> list[Node]:
    """A wide column and, with anything to put there, a narrow one. On a phone, one goes above the other."""
    return [heading(title, tools), el("div.c-beside", column(main), el("div.c-column.c-side", side))]


def heading(title: object, *tools: object) -> Node:
    return apart(el("h1", title), row(tools))


def column(*children: object) -> Node:
    return el("div.c-column", children)


def row(*children: object) -> Node:
    return el("div.c-row", children)


def apart(*children: object, key: str | None = None) -> Node:
    """At the two ends of a line."""
    return el("div.c-heading", children, key=key)


def stack(*children: object) -> Node:
    return el("div.c-stack", children)


def card(title: object, *children: object, key: str | None = None) -> Node:
    return el("section.c-card.c-stack", title and el("h2", title), children, key=key)


def folding(title: object, *children: object) -> Node:
    return el("details", el("summary", title), stack(children))


def table(title: str, head: Iterable[object], rows: Iterable[Node]) -> Node:
    headings = el("tr", (el("th", each, scope="col") for each in head))
    whole = el("table", el("thead", headings), el("tbody", rows))
    return el("div.c-table", whole, role="region", aria_label=title, tabindex=0)


def line(name: object, *cells: object, key: str | None = None, looks: str = "") -> Node:
    """Of a table. A cell that is not a `td` yet is put in one."""
    tds = (each if isinstance(each, Node) and each[0][:2] == "td" else el("td", each) for each in cells)
    return el(f"tr{looks}", el("th", name, scope="row"), tds, key=key)


# Things to read


def note(mood: str, *children: object) -> Node:
    """The mood is "good", "bad" or "info"."""
    return el(f"div.c-note.c-{mood}", el("div", children))


def soft(*children: object) -> Node:
    return el("p.c-soft", children)


def lines(*children: object) -> Node:
    """A paragraph that keeps its line breaks."""
    return el("p.c-lines", children)


def numbered(items: Iterable[object]) -> Node:
    return el("ol", (el("li", each) for each in items))


def badge(words: object, mood: str = "plain") -> Node:
    return el(f"span.c-badge.c-{mood}", words)


def code(source: str) -> Node | None:
    return el("code.c-code.c-block", source, translate="no", data_python=True) if source else None


def prose(text: object) -> Node:
    """A sentence whose code is between backticks."""
    parts = enumerate(str(text).split("`"))
    return el("span", (el("code.c-code", part) if place % 2 else part for place, part in parts))


def plain(text: object) -> str:
    """Without the backticks around its code."""
    return str(text).replace("`", "")


def picture(svg: str, alt: str) -> Node:
    return el("img", src=f"data:image/svg+xml,{quote(svg)}", alt=alt)


def tile(text: str) -> Node:
    return picture(tile_svg(Tile(text)), spoken(Tile(text)))


def bar(label: object, count: int, total: int) -> Node:
    filled = el("i", style=f"width: {100 * count // max(total, 1)}%")
    return el("div.c-bar", el("span", label), el("div", filled), el("b", count))


def fitted(name: str) -> Node:
    """A name on one line. A long one loses its middle, since namesakes differ at the end."""
    first, _, last = name.rpartition(" ")
    return el("span.c-fitted", el("span", first), first and " ", el("span", last), title=name)


# Things to press


def button(label: object, task: Task, *arguments: object, look: str = "", **attributes: object) -> Node:
    """`look` is any of desk.css's, such as "small primary". With `data_confirm`, she is asked that first."""
    attributes = {"type": "button", "data_do": doing(task, *arguments), **attributes}
    return el(_button("button", look), label, **attributes)


def small(label: object, task: Task, *arguments: object, look: str = "", **attributes: object) -> Node:
    return button(label, task, *arguments, look=f"small {look}", **attributes)


def choice(title: object, about: object, task: Task, *arguments: object, **attributes: Any) -> Node:
    return button([el("span", title), el("small", about)], task, *arguments, look="choice", **attributes)


def switch(label: str, *buttons: object) -> Node:
    return el("div.c-switch", buttons, role="group", aria_label=label)


def upload(label: object, accept: str, task: Task, *, several: bool = False, look: str = "") -> Node:
    """The task is given the path of her file, or of a folder of `several`."""
    chooser = el("input.c-spoken", type="file", accept=accept, multiple=several, data_upload=doing(task))
    return el(_button("label", look), label, chooser)


def _button(tag: str, look: str) -> str:
    return ".c-".join([tag, "button", *look.split()])


def copy_button(text: str) -> Node:
    return el("button.c-button", say("Copy"), type="button", data_copy=text, data_done=say("Copied"))


# Forms


def form(*children: object, clears: bool = False) -> Node:
    """With `clears`, what she typed goes once it has been accepted."""
    return el("form.c-stack", children, data_clears=clears)


def submit(label: object, task: Task, *arguments: object, look: str = "primary", **more: object) -> Node:
    """The task is also given every control of its form, by name."""
    return button(label, task, *arguments, look=look, type="submit", **more)


def _field(label: object, control: Node) -> Node:
    return el("label.c-field", el("span", label), control)


def text_box(name: str, label: object, value: str = "", *, rows: int = 1, **attributes: object) -> Node:
    common = {"name": name, "value": value, "autocomplete": "off", **attributes}
    if rows > 1:
        return _field(label, el("textarea.c-input", value, rows=rows, **common))
    return _field(label, el("input.c-input", type="text", **common))


def number_box(name: str, label: str, value: str = "", **attributes: object) -> Node:
    common = {"type": "text", "inputmode": "decimal", "autocomplete": "off", "aria_label": label}
    return el("input.c-input.c-short", name=name, value=value, **common, **attributes)


def number_line(name: str, label: str, value: str, **attributes: object) -> Node:
    return el("label.c-heading", el("span", label), number_box(name, label, value, **attributes))


def menu(name: str, label: object, choices: Choices, chosen: object = "", then: Action | None = None) -> Node:
    """`then` is given each choice at once."""
    options = (
        el("option", words, value=str(value), selected=str(value) == str(chosen)) for value, words in choices
    )
    return _field(label, el("select.c-input", options, name=name, value=str(chosen), data_change=then))


def tick(name: str, label: object, checked: bool = False, then: Action | None = None, **more: Any) -> Node:
    """It arrives as a bool, and `then` is given that at once."""
    box = el("input", type="checkbox", name=name, checked=checked, data_change=then, **more)
    return el("label.c-tick", box, el("span", label), key=more.get("value"))


def ticks(name: str, label: str, choices: Choices, ticked: Any = (), then: Action | None = None) -> Node:
    """They arrive as a list of the values that are ticked."""
    boxes = (tick(name, words, value in ticked, then, value=str(value)) for value, words in choices)
    return el("div.c-ticks", boxes, role="group", aria_label=label)
