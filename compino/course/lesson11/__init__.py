"""Lesson 11: a bot is a function, and a claim about it needs evidence."""

from compino.language import Text

from .exercises import EXERCISES
from .questions import QUESTIONS

__all__ = ["EXERCISES", "QUESTIONS"]

TITLE = Text("Bots and experiments")
STARRED = ["heavy_bot"]
CHALLENGES = ["crafty_bot", "my_bot"]
