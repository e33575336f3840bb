"""A teacher's course: a short one, and one with twenty chapters and the longest titles."""

from pedro_widget.learning.courses.file import read_course
from tests.own_course import RIVER_MATHS, long_winded, visit


def course_screens():
    """Yields what the generators of screens.py do."""
    short, long = read_course(RIVER_MATHS, proved=True), long_winded()
    yield "own course: map", visit(short, "learn")
    yield "own course: together", visit(short, "together")
    yield "long course: level", (you := visit(long, "level=a0&lesson=" + long.chapter_of("a0")))
    yield "long course: home", you.press("Right 1").wait().press("Home")
    yield "long course: map", you.press("Learn")
    yield "long course: together", visit(long, "together")
    yield "long course: voting", visit(long, "together=a0")
