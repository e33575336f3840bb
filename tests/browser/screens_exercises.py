"""A course's exercises, played and made, and a quiz that keeps its verdict."""

from pedro_widget.learning.courses.file import read_course
from tests.learning.own_levels import CHANCE, in_a_quiz
from tests.own_course import CHANCES, visit
from tests.screens.driver import Driver


def exercise_screens():
    """Yields what the generators of screens.py do."""
    course = read_course(CHANCES)
    yield "typed fraction", (you := visit(course, "level=going-up"))
    yield "typed fraction, missed", you.press("Hint").press("Check", answer="1/3")
    yield "typed fraction, right", you.press("Check", answer="1/4")
    yield "set of cards", visit(course, "level=safe-cards").press("Up 1")
    yield "grid", visit(course, "level=bad-pairs").press("row:1")
    yield "habit", (you := visit(course, "level=monkeys-habit"))
    yield "habit, right", you.press("Check", answer="3/4")
    yield "verdict withheld", in_a_quiz(CHANCE, lambda: True)[0].press("2 in 3")
    you = Driver.page().press("Make a level", "Words").press("Title", value="Going up")
    you.press("Goal", "Type a number").press("Question", value=course.levels["going-up"].question)
    yield "maker: typed number", you.press("answer", value="1/3")
    yield "maker: typed number, no board", you.press("Show a board")
