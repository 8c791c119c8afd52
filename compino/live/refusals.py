"""The class's limits, and what it says when it refuses a request."""

from __future__ import annotations

from compino.errors import CompinoError
from compino.language import Text

MB = 1_000_000
LARGEST_NOTEBOOK = 5 * MB


class Refusal(CompinoError):
    """An HTTP status, and a sentence for whoever asked."""

    def __init__(self, status: int, words: Text) -> None:
        super().__init__(words)
        self.status = status


NO_CODE = Text("Type the class's code, from the board.")
WRONG_CODE = Text("That is not this class's code.")
NO_SEAT = Text("Tap your name again.")
WRONG_TILES = Text("Those are not your three tiles. Try again.")
NO_MORE_GUESSES = Text("Too many wrong tries. Your teacher can let you in.")
NOT_FOUND = Text("That is not here.")
NOT_UNDERSTOOD = Text("That request was not understood.")
TOO_FAST = Text("Too many tries. Wait a moment.")
TOO_LARGE = Text("That is too large to keep: a notebook may have up to {most} MB.").given(
    most=LARGEST_NOTEBOOK // MB
)
DISK_FULL = Text(
    "The teacher's computer cannot save: its disk is full or failing. Work stays on each device, and is sent "
    "when there is room."
)
