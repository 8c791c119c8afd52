"""The parts of a document. Each can be written as Markdown or drawn on paper, so the two never differ."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from compino.engine.tiles import Tile

from .paper import ACCENT, BOTTOM, INDENT, INK, MARGIN, TINT, WIDTH, Paper, code_height

_SIZE, _SMALL = 9.5, 8.5


class Block(Protocol):
    def markdown(self) -> str: ...

    def draw(self, paper: Paper) -> None: ...


@dataclass(frozen=True)
class Title:
    """Starts a page."""

    kicker: str
    text: str

    def markdown(self) -> str:
        return f"# {self.kicker} · {_escaped(self.text)}"

    def draw(self, paper: Paper) -> None:
        paper.new_page(f"{self.kicker} · {self.text}")
        paper.start_section(paper.caption)
        paper.banner(self.kicker, self.text)


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False
    on_new_page: bool = False

    def markdown(self) -> str:
        return f"{'###' if self.minor else '##'} {_escaped(self.text)}"

    def draw(self, paper: Paper) -> None:
        if not self.minor:
            paper.make_room(BOTTOM if self.on_new_page else 50)  # never alone at the foot of a page
        paper.y += 2
        paper.prose(self.text, 10.5 if self.minor else 13, font="bold", colour=INK if self.minor else ACCENT)
        paper.y += 1.2

    def height(self, paper: Paper) -> float:
        return 9 if self.minor else 10


@dataclass(frozen=True)
class Paragraph:
    text: str

    def markdown(self) -> str:
        return _escaped(self.text)

    def draw(self, paper: Paper) -> None:
        paper.prose(self.text, _SIZE)
        paper.y += 2

    def height(self, paper: Paper) -> float:
        return paper.wrap(self.text, WIDTH, _SIZE).height + 2


@dataclass(frozen=True)
class Code:
    source: str

    def markdown(self) -> str:
        return f"```python\n{self.source}\n```"

    def draw(self, paper: Paper) -> None:
        paper.code(self.source, size=_SMALL)
        paper.y += 2

    def height(self, paper: Paper) -> float:
        return code_height(self.source, _SMALL) + 2


@dataclass(frozen=True)
class Together:
    """Blocks that stay on one page, such as a question and its answer."""

    blocks: Sequence[Heading | Paragraph | Code | Together]

    def markdown(self) -> str:
        return "\n\n".join(block.markdown() for block in self.blocks)

    def draw(self, paper: Paper) -> None:
        paper.make_room(self.height(paper))
        for block in self.blocks:
            block.draw(paper)

    def height(self, paper: Paper) -> float:
        return sum(block.height(paper) for block in self.blocks)


@dataclass(frozen=True)
class Items:
    items: Sequence[str]
    numbered: bool = False

    def markdown(self) -> str:
        marks = (f"{place + 1}." if self.numbered else "-" for place in range(len(self.items)))
        return "\n".join(f"{mark} {_escaped(item)}" for mark, item in zip(marks, self.items, strict=True))

    def draw(self, paper: Paper) -> None:
        indent, size, gap = (INDENT, _SIZE, 2.5) if self.numbered else (4.5, 9, 0.8)
        for number, item in enumerate(self.items, start=1):
            paper.make_room(paper.wrap(item, WIDTH - indent, size).height)
            if self.numbered:
                paper.badge(number, paper.y)
            else:
                paper.put("•", MARGIN + 0.5, paper.y + 3.3, size, colour=ACCENT)
            paper.prose(item, size, indent)
            paper.y += gap
        paper.y += 1.2


@dataclass(frozen=True)
class Grid:
    """A table. `shares` are the widths of its columns on paper, in proportion."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    shares: Sequence[float]

    def markdown(self) -> str:
        rows = [self.header, ["---"] * len(self.header), *self.rows]
        return "\n".join(
            "| " + " | ".join(_escaped(c).replace("|", "\\|") for c in row) + " |" for row in rows
        )

    def draw(self, paper: Paper) -> None:
        paper.make_room(25)
        for place, row in enumerate([self.header, *self.rows]):
            self._draw_row(paper, row, is_header=not place)
        paper.y += 3

    def _draw_row(self, paper: Paper, row: Sequence[str], is_header: bool) -> None:
        widths = [WIDTH * share / sum(self.shares) for share in self.shares]
        font = "bold" if is_header else "plain"
        cells = [paper.wrap(cell, width - 4, _SMALL, font) for cell, width in zip(row, widths, strict=True)]
        height = max(cell.height for cell in cells) + 2.4
        paper.make_room(height)
        if is_header:
            paper.panel(MARGIN, paper.y, WIDTH, height, fill=TINT)
        for column, cell in enumerate(cells):
            paper.show(cell, MARGIN + sum(widths[:column]) + 2, paper.y + 1.2)
        paper.y += height
        if not is_header:
            paper.rule(MARGIN, paper.y, WIDTH)


@dataclass(frozen=True)
class Gallery:
    """Tiles side by side, each with a caption. In Markdown a tile is its text."""

    captions: Mapping[str, str]

    def markdown(self) -> str:
        return Items([f"`{tile}` {caption}" for tile, caption in self.captions.items()]).markdown()

    def draw(self, paper: Paper) -> None:
        step = WIDTH / len(self.captions)
        captions = [paper.wrap(caption, step - 5, _SMALL) for caption in self.captions.values()]
        height = 22 + max(caption.height for caption in captions)
        paper.make_room(height)
        for place, (tile, caption) in enumerate(zip(self.captions, captions, strict=True)):
            paper.tile(Tile(tile), MARGIN + place * step, paper.y + 1, 17)
            paper.show(caption, MARGIN + place * step, paper.y + 20)
        paper.y += height + 3


def _escaped(text: str) -> str:
    """Prose on one line, in which only `code`, **bold** and links are markup."""
    parts = re.split(r"(`[^`]+`|\*\*)", " ".join(text.split()))
    return "".join(
        part if place % 2 else re.sub(r"([*<\\$]|\b_|_\b)", r"\\\1", part) for place, part in enumerate(parts)
    )
