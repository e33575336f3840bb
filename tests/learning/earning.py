"""Tries that are written as an attempt writes them, with no level played."""

from pedro_widget.learning.progress.log import EXERCISE
from pedro_widget.learning.progress.place import Pen, Place


def award(log, key, stars=3):
    pen = Pen(Place.of(log, key))
    for _ in range({3: 0, 2: 1, 1: 3}[stars]):
        pen.hinted()
    pen.answered("", True)


def note_miss(log, key, misreading=None):
    Pen(Place.of(log, key)).answered("U1", False, misreading)


def solve_exercise(log, name):
    award(log, EXERCISE + name)
