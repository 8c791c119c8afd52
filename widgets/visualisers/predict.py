"""Predict: an item's choices, or a box for a guess. It takes an answer before it shows the result."""

from __future__ import annotations

from weakref import WeakSet

from compino import Tile
from compino.course import page
from compino.course.registry import find_question
from compino.errors import CompinoError
from compino.exercises.questions import Question
from compino.language import Text, say

from ..base import State
from ..cell_run import Entry
from .answers import Answer, FirstPick, Guess
from .values import Gallery
from .visualiser import SHARED, Visualiser

_shown: WeakSet[Predict] = WeakSet()


class Predict(Visualiser):
    """Asks first and shows after: `Predict("question id")`, or `Predict(code="2 + 2")` to type a guess."""

    files = (*SHARED, "visualisers/predict.js", "visualisers/predict.css")
    title = Text("What do you think?")

    def __init__(
        self, question: str | Question | Answer | None = None, /, *, code: str | None = None
    ) -> None:
        self._answer = _answer_to(question, code)
        super().__init__()
        _shown.add(self)

    def delegate(self) -> Answer:
        return self._answer

    def entry(self) -> Entry | None:
        return self._answer.entry()

    def memory(self) -> State | None:
        return self._answer.memory()

    def recall(self, memory: State) -> None:
        self._answer.recall(memory)

    def scene(self, gallery: Gallery) -> State:
        item = self._answer.item
        choices = [
            {
                "text": str(choice.answer),
                "isCode": isinstance(choice.answer, str),
                "tile": choice.tile and gallery.tile(choice.tile),
                **self._answer.marks(number),
            }
            for number, choice in enumerate(item.choices)
        ]
        return {
            "prompt": str(item.statement),
            "source": item.source,
            "tiles": [gallery.tile(Tile(text)) for text in item.tiles],
            "choices": choices,
            **dict.fromkeys(("guess", "verdict", "result", "held")),
            **self._answer.scene(),
            "words": {
                "guess": say("Your guess"),
                "commit": say("That is my answer"),
                "shows": say("Python shows"),
                "nothing": say("(nothing)"),
                "others": say("Tap another answer to see why it is wrong."),
            },
        }

    def picture(self) -> str:
        return self._answer.picture()


def _answer_to(question: str | Question | Answer | None, code: str | None) -> Answer:
    if question is None and isinstance(code, str):
        return Guess(code)
    if question is None or code is not None:
        raise CompinoError(
            say('Give Predict either the name of a question or code in quotes: Predict(code="2 + 2").')
        )
    if isinstance(question, Answer):
        return question
    return FirstPick(question if isinstance(question, Question) else find_question(question))


def follow_holds() -> None:
    """Redraw the questions that the teacher has held, revealed or let go."""
    for widget in list(_shown):
        answer = widget.delegate()
        if widget.comm and isinstance(answer, FirstPick) and answer.hold != page.hold_of(answer.item.id):
            widget.act("follow")
