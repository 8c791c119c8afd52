"""Mexican Train. Read: rules, board, game."""

from .board import Leg
from .game import MexicanTrain
from .rules import MOST_PLAYERS

__all__ = ["MOST_PLAYERS", "Leg", "MexicanTrain"]
