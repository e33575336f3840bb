"""The puzzle of the day, and the streak of days on which it was solved."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count

from .puzzle import Puzzle, puzzle

_WEEK = ("easy", "medium", "easy", "medium", "easy", "medium", "hard")  # from Monday


def puzzle_of(day: date) -> Puzzle:
    return puzzle(_WEEK[day.weekday()], day.toordinal())


def streak(solved: Collection[date], today: date) -> int:
    """It lives until a whole day has been missed."""
    last = today if today in solved else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in solved)
