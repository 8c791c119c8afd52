"""How an answer to an item is taken and kept: typed, picked in a lesson, or written in a handout's cell."""

from __future__ import annotations

from functools import cached_property

from compino.course import check, page
from compino.drawing import tiles_html
from compino.engine.tiles import Tile
from compino.exercises.feedback import LOOKS
from compino.exercises.questions import Item, Question, Selection
from compino.exercises.tapped import Tapped
from compino.language import say

from ..base import State
from ..cell_run import Entry, named_entry, next_entry
from .outcomes import foresaw, result_of
from .values import code_html, words_html

LONGEST_GUESS = 200


class Answer:
    """Has a `do_<action>` for each tap, and its widget's `entry`, `memory` and `recall`."""

    item: Item

    def entry(self) -> Entry | None:
        return None

    def memory(self) -> State | None:
        return None

    def recall(self, memory: State) -> None: ...

    def scene(self) -> State:
        """What it adds to the item on the screen."""
        raise NotImplementedError

    def marks(self, number: int) -> State:
        """What it adds to one choice."""
        return {}

    def picture(self) -> str:
        """The item, for a notebook that is reopened."""
        tiles = tiles_html(map(Tile, self.item.tiles)) if self.item.tiles else ""
        return words_html(str(self.item.statement)) + code_html(self.item.source) + tiles


class Guess(Answer):
    def __init__(self, code: str) -> None:
        self.item = Question(code=code)
        self._guess: str | None = None

    def do_guess(self, text: str) -> None:
        if text.strip() and self._guess is None:
            self._result = result_of(self.item.source, notebook=True)
            self._guess = text.strip()[:LONGEST_GUESS]

    def entry(self) -> Entry | None:
        return next_entry()

    def memory(self) -> State | None:
        return {"guess": self._guess} if self._guess else None

    def recall(self, memory: State) -> None:
        self.do_guess(memory["guess"])

    def scene(self) -> State:
        if self._guess is None:
            return {}
        verdict = _verdict(foresaw(self._guess, self._result))
        spoken = f"{verdict['text']} {self._result['output']}"
        return {"guess": self._guess, "verdict": verdict, "result": self._result, "spoken": spoken}


class FirstPick(Answer):
    """Her first pick is her answer, and later ones only ask why. While the teacher holds it, she votes."""

    def __init__(self, question: Question) -> None:
        self.item, self.hold = question, page.hold_of(question.id)
        self._picked: list[int] = []
        self._vote: State | None = None

    def do_pick(self, choice: int) -> None:
        choice = range(len(self.item.choices))[choice]
        if self.hold and self._is_held:
            self._vote, self._picked = {"round": self.hold.round, "choice": choice}, []
        elif choice not in self._picked:
            self._picked.append(choice)

    def do_follow(self) -> None:
        """Once the teacher reveals the answer, her last vote is her pick."""
        self.hold = page.hold_of(self.item.id)
        if self.hold and self.hold.is_revealed and self._vote and not self._picked:
            self._picked = [self._vote["choice"]]

    def entry(self) -> Entry | None:
        return named_entry("picks", self.item.id)

    def memory(self) -> State | None:
        """Choices go by their English text, which outlasts a change in their order."""
        memory: State = {"vote": self._vote} if self._vote else {}
        if self._picked:
            picked = [self.item.choices[number].english for number in self._picked]
            memory |= {"picked": picked, "right": self._is_right(self._picked[0])}
        return memory or None

    def recall(self, memory: State) -> None:
        texts = [choice.english for choice in self.item.choices]
        picked = [texts.index(text) for text in memory.get("picked", ())]
        if vote := memory.get("vote"):
            self._vote = {"round": int(vote["round"]), "choice": range(len(texts))[vote["choice"]]}
        self._picked = list(dict.fromkeys([*self._picked, *picked]))
        self.do_follow()

    def scene(self) -> State:
        if self._is_held:
            return dict.fromkeys(("held", "spoken"), self._held_words())
        verdict = _verdict(self._is_right(self._picked[0])) if self._picked else None
        first = [verdict["text"]] if verdict and len(self._picked) < 2 else []
        why = [str(self.item.choices[number].why) for number in self._picked[-1:]]
        return {
            "verdict": verdict,
            "result": self._result if self._shows_answer else None,
            "spoken": " ".join([*first, *why]).replace("`", ""),
        }

    def marks(self, number: int) -> State:
        state = {
            "isVoted": number == self._voted if self._is_held else None,
            "tallies": self._tallies(number),
        }
        right = self._is_right(number)
        if not self._shows_answer or not (right or number in self._picked):
            return state
        return state | {
            "right": right,
            "why": str(self.item.choices[number].why),
            "mine": number in self._picked[:1],
            "mark": say("right answer") if right else say("wrong answer"),
        }

    def _is_right(self, number: int) -> bool:
        return self.item.is_right(list(self.item.lettered)[number])

    @cached_property
    def _result(self) -> State | None:
        result = result_of(self.item.source) if self.item.source else None
        # Under a prompt of its own the code may be a fragment, which was never meant to run.
        return None if result and self.item.prompt and (result["problem"] or not result["output"]) else result

    @property
    def _is_held(self) -> bool:
        return self.hold is not None and not self.hold.is_revealed

    @property
    def _shows_answer(self) -> bool:
        return self.hold.is_revealed if self.hold else bool(self._picked)

    @property
    def _voted(self) -> int | None:
        """Her choice in the round that is open."""
        is_current = self.hold and self._vote and self._vote["round"] == self.hold.round
        return self._vote["choice"] if self._vote and is_current else None

    def _held_words(self) -> str:
        if self._voted is not None:
            return say("Your vote is in. You may change it until your teacher shows the answer.")
        if self.hold and self.hold.round > 1:
            return say("Talk it over with a classmate, then vote again.")
        return say("The whole class is voting. Tap your answer.")

    def _tallies(self, number: int) -> list[State]:
        return [
            {
                "share": votes[number] / max(sum(votes), 1),
                "text": say("Vote {round}: {n} of {all}", round=round_, n=votes[number], all=sum(votes)),
            }
            for round_, votes in enumerate(self.hold.tallies if self.hold else (), 1)
        ]


class AnswerCell(Answer):
    """Each tap rewrites the cell, which is what gets graded. The statement is in the cell above it."""

    def __init__(self, exercise: Tapped, typed: object) -> None:
        self.item, self._exercise, self._cell = exercise.item, exercise, page.running()
        self._take(self.item.letters_in(typed))

    def do_pick(self, choice: int) -> None:
        letter = list(self.item.lettered)[choice]
        self.write("".join(set(self.letters) ^ {letter}) if isinstance(self.item, Selection) else letter)

    def write(self, letters: str) -> None:
        letters = self.item.letters_in(letters)
        if self._cell:
            page.write(self._cell.id, self._exercise.cell_with(letters))
        self._take(letters)

    def _take(self, letters: str) -> None:
        self.letters, self._verdict = letters, None
        if letters and self.item.key:
            result = check(self._exercise.id, letters)
            self._verdict = {
                "mood": "good" if result.passed else "bad",
                "text": str(LOOKS[result.outcome][2]),
            }

    def scene(self) -> State:
        how = say("Several are right: tap each.") if isinstance(self.item, Selection) else say("Tap one.")
        return {"title": "", "prompt": "", "how": how, "verdict": self._verdict}

    def marks(self, number: int) -> State:
        return {"isVoted": list(self.item.lettered)[number] in self.letters}

    def picture(self) -> str:
        return code_html(self.item.source) + words_html(self.item.spelt_out(self.letters))


def _verdict(is_right: bool) -> State:
    if is_right:
        return {"mood": "good", "text": say("You got it!")}
    return {"mood": "info", "text": say("Not this time. Surprises are how we learn!")}
