"""An assignment at home."""

from pedro_widget.learning.assignments import HandIn, Try
from pedro_widget.learning.assignments.results import Outline
from pedro_widget.screens.assignments.handing_in import HandingIn
from tests.screens.driver import Driver
from tests.screens.homework import HOMEWORK, QUIZ, begun
from tests.screens.learning import miss, solve

WORDY = HOMEWORK._replace(title="Counting the stones that Pedro needs on his very long walk")
PUPIL = "Wolfeschlegelsteinhausenbergerdorff"
TYPED = WORDY.title, QUIZ.title, PUPIL


def _end_of_a_lesson(session, _query):
    won = Try("1", "exercise=sum", "2", True, 0, 5, 0)
    work = HandIn("", "", (won,), outline=Outline(questions=(won.question,)))
    session.go(HandingIn(session, lambda: work))


def homework_screens():
    """Yields what the generators of screens.py do."""
    you = solve(begun(WORDY, PUPIL).press("Start"))
    yield "assignment, under way", you.press("All questions")
    yield "assignment: code", you.press("Copy a code instead")
    yield "assignment: who", you.press("Close", "I am somebody else")
    yield "home, with an assignment", you.press("Home")
    yield "lesson: hand in", (end := Driver(_end_of_a_lesson))
    yield "lesson: handed in", end.press("Hand in").press("Copy a code instead", typed=PUPIL)
    yield "quiz: a question", begun(QUIZ._replace(questions=("check-who",))).press("Start")
    yield "quiz: answered", (you := miss(begun(QUIZ, PUPIL).press("Start")).wait())
    yield "quiz: its level on the map", Driver.page("level=first-stone", you.stored)
    yield "quiz, done", solve(solve(you.press("Next")).press("Next")).press("Finish")
