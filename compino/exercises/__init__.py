"""Exercises, and the checker that gives feedback on answers to them."""

from compino.names import MOVED_FROM_EXERCISES, on_first_use

from .attempts import Task, attempt
from .cases import hands
from .comparing import judge
from .exercise import Exercise, Mistake, Scene
from .feedback import Result

__all__ = ["Exercise", "Mistake", "Result", "Scene", "Task", "attempt", "hands", "judge"]
__all__ += MOVED_FROM_EXERCISES
__getattr__ = on_first_use(__name__, MOVED_FROM_EXERCISES)
