"""Each lesson's paper activity, as the pupil's sheet or as its answer key."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from compino.course import lesson
from compino.course.plans import Cell, PaperTask
from compino.course.registry import lesson_plan
from compino.drawing import line_svg
from compino.engine.tiles import Tile
from compino.language import say
from compino.learner_code.source import tidy

from .cards import blank_tile
from .paper import INDENT, INK, LINE, MARGIN, SOFT, TINT, WIDTH, Paper, Wrapped, svg_size

PEN = "#14489c"  # what the key adds to the pupil's sheet
_SIZE = 11.0
_LEFT, _ROOM = MARGIN + INDENT, WIDTH - INDENT
_TILE, _SMALL_TILE, _RULED, _GAP = 14.0, 11.0, 9.0, 2.5


def draw_activities(numbers: Iterable[int], *, key: bool) -> Paper:
    """A page a lesson."""
    title = say("Answer key") if key else say("Paper activity")
    paper = Paper(title)
    for number in numbers:
        activity = lesson_plan(number).activity
        name = say("Lesson {n} · {title}", n=number, title=lesson(number).TITLE)
        paper.new_page(f"{name} · {title}")
        paper.start_section(name)
        paper.banner(f"{title} · {name}" if key else name, str(activity.title))
        if not key:
            _name_line(paper)
        paper.prose(str(activity.intro), _SIZE)
        paper.y += 5
        for place, task in enumerate(activity.tasks, start=1):
            _task(paper, place, task, key)
    return paper


def _name_line(paper: Paper) -> None:
    x = MARGIN
    for label, width in ((say("Name"), 112), (say("Class"), 31), (say("Date"), 35)):
        paper.put(label, x, paper.y + 5, 8.5, colour=SOFT)
        taken = paper.measure(label, "plain", 8.5) + 1.5
        paper.rule(x + taken, paper.y + 5.5, width - taken - 2)
        x += width
    paper.y += 11


def _task(paper: Paper, number: int, task: PaperTask, key: bool) -> None:
    paper.make_room(12)
    paper.badge(number, paper.y + 0.3)
    paper.prose(str(task.prompt), _SIZE, INDENT)
    paper.y += _GAP
    if str(task.code):
        paper.code(tidy(str(task.code)), _SIZE, INDENT)
        paper.y += _GAP
    if task.table:
        _table(paper, task.table)
    if task.tiles:
        _loose_tiles(paper, task, key)
    if task.grid:
        _grid(paper, task.grid, len(task.grid[0]) if key else task.given, task.given)
    if task.blank_tiles and not key:
        _blank_tiles(paper, task.blank_tiles)
    if not key:
        _ruled_lines(paper, task.lines)
    elif str(task.answer):
        paper.prose(str(task.answer), 10, INDENT, colour=PEN)
    paper.y += 6


def _table(paper: Paper, tiles: Sequence[str]) -> None:
    """The line of play on a tinted strip, so that it is not taken for tiles to choose from."""
    svg = line_svg([Tile(tile) for tile in tiles], mono=True)
    width, height = svg_size(svg)
    scale = min(_TILE / 60, (_ROOM - 22) / width)
    paper.make_room(height * scale + 3)
    paper.panel(_LEFT, paper.y, width * scale + 22, height * scale + 3, fill=TINT)
    paper.put(say("Table"), _LEFT + 3, paper.y + height * scale / 2 + 2.5, 8.5, "bold", SOFT)
    paper.picture(svg, _LEFT + 18, paper.y + 1.5, width * scale, height * scale)
    paper.y += height * scale + 3 + _GAP


def _loose_tiles(paper: Paper, task: PaperTask, key: bool) -> None:
    a_row = min(len(task.tiles), 7)
    step = min(_ROOM / a_row, 2 * _TILE + 7)
    height = min(_TILE, (step - 3.5) / 2)
    ringed = [Tile(tile).text for tile in task.ringed if key]  # as they lie: 1-3 is not 3-1 here
    for start in range(0, len(task.tiles), a_row):
        taken = height + 2 + (8.5 if task.boxes else 0)
        paper.make_room(taken)
        for place, text in enumerate(task.tiles[start : start + a_row]):
            x, top = _LEFT + place * step, paper.y + 1
            paper.tile(Tile(text), x, top, height, mono=True)
            if Tile(text).text in ringed:
                paper.panel(x - 1.1, top - 1.1, 2 * height + 2.2, height + 2.2, edge=PEN, weight=1)
            if task.boxes:
                _box(paper, str(task.boxes[start + place]) if key else "", x, top + height + 2, 2 * height)
        paper.y += taken + _GAP


def _box(paper: Paper, answer: str, x: float, top: float, width: float) -> None:
    paper.panel(x, top, width, 7, edge=LINE)
    paper.put(answer.replace("`", ""), x + width / 2, top + 4.8, 10, "bold", PEN, anchor=0.5, room=width - 2)


def _grid(paper: Paper, rows: Sequence[Sequence[Cell]], shown: int, given: int) -> None:
    widths = _column_widths(paper, rows)
    for place, row in enumerate(rows):
        font = "plain" if place else "bold"
        cells = [_laid_out(paper, cell, width, font) for cell, width in zip(row, widths, strict=True)]
        height = max(_SMALL_TILE if isinstance(cell, Tile) else cell.height + 2 for cell in cells) + 2
        paper.make_room(height)
        if not place:
            paper.panel(_LEFT, paper.y, sum(widths), height, fill=TINT)
        x = _LEFT
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
            if column:
                paper.rule(x, paper.y, 0, height)
            if column < shown or not place:
                colour = PEN if place and column >= given else INK
                _centred(paper, cell, x + width / 2, paper.y + height / 2, colour)
            x += width
        paper.y += height
        paper.rule(_LEFT, paper.y, sum(widths))
    paper.y += _GAP


def _column_widths(paper: Paper, rows: Sequence[Sequence[Cell]]) -> list[float]:
    """As wide as the answers need, with room for a child's handwriting, but within the page."""
    wanted = []
    for column in zip(*rows, strict=True):
        texts = [paper.wrap(str(cell), _ROOM, 10, "bold") for cell in column if not isinstance(cell, Tile)]
        wanted.append(max([28, *(text.width + 7 for text in texts)]))
    scale = min(1.3, _ROOM / sum(wanted))
    return [width * scale for width in wanted]


def _laid_out(paper: Paper, cell: Cell, width: float, font: str) -> Tile | Wrapped:
    return cell if isinstance(cell, Tile) else paper.wrap(str(cell), width - 3, 10, font)


def _centred(paper: Paper, cell: Tile | Wrapped, x: float, y: float, colour: str) -> None:
    if isinstance(cell, Tile):
        paper.tile(cell, x - _SMALL_TILE, y - _SMALL_TILE / 2, _SMALL_TILE, mono=True)
    else:
        paper.show(cell, x - cell.width / 2, y - cell.height / 2, colour)


def _blank_tiles(paper: Paper, count: int) -> None:
    step = min(_ROOM / count, 46)
    height = (step - 6) / 2
    paper.make_room(height)
    for place in range(count):
        blank_tile(paper, _LEFT + place * step, paper.y, height)
    paper.y += height + _GAP


def _ruled_lines(paper: Paper, count: int) -> None:
    for place in range(count):
        step = _RULED if place else _RULED - _GAP
        paper.make_room(step)
        paper.y += step
        paper.rule(_LEFT, paper.y, _ROOM)
