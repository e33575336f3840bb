"""Assignments, a pupil's tries at them, their marks, and what is handed in. All plain values."""

from ..progress.log import EXERCISE, Log, Try
from .assignment import WORK, Assignment, level_of, read_assignment, title_of
from .hand_in import HandIn, read_codes
from .marks import Mark, mark
from .tries import answer_in_words

__all__ = [
    "EXERCISE",
    "WORK",
    "Assignment",
    "HandIn",
    "Log",
    "Mark",
    "Try",
    "answer_in_words",
    "level_of",
    "mark",
    "read_assignment",
    "read_codes",
    "title_of",
]
