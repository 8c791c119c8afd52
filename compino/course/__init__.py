"""The lessons, a folder each, and what a learner calls while she works on one."""

from .own_exercises import load_exercises
from .registry import all_exercises, get_exercise, lesson, lesson_numbers, lesson_of
from .sealing import unseal
from .session import check, hint, my_tiles, progress, start_lesson

__all__ = [
    "all_exercises",
    "check",
    "get_exercise",
    "hint",
    "lesson",
    "lesson_numbers",
    "lesson_of",
    "load_exercises",
    "my_tiles",
    "progress",
    "start_lesson",
    "unseal",
]
