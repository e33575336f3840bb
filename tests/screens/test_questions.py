"""A course's exercises on the one screen, and any question in a quiz."""

import pytest

import pedro_widget as pedro
from pedro_widget.base.errors import PedroError
from pedro_widget.learning.assignments import Assignment, mark
from pedro_widget.learning.courses.file import read_course
from tests.learning.own_levels import CHANCE, SAFEST, in_a_quiz
from tests.learning.received import read_hand_in
from tests.our_course import LEVELS
from tests.own_course import CHANCES, visit
from tests.screens.driver import Driver

COURSE = read_course(CHANCES)
FRACTION, CARDS, GRID, HABIT = list(COURSE.levels.values())[1:]
# For each kind of question, the presses of a right answer and of a wrong one.
ANSWERS = [
    (LEVELS["first-steps"], "Right 3|Play cards", "Up 1|Play cards"),
    (SAFEST, "Up 1|Play cards", "Right 3|Play cards"),
    (CHANCE, "2 in 3", "1 in 3"),
    (FRACTION, "Check=1/4", "Check=1/3"),
    (CARDS, "Up 1|Right 1|Left 1|Check", "Right 2|Check"),
    (GRID, "R2, R1|Check", "R1, U1|Check"),
    (HABIT, "Check=75%", "Check=1/2"),
]


def answered(you, presses):
    names, _, typed = presses.partition("=")
    return you.press(*names.split("|"), answer=typed)


def test_exercises_earn_stars_on_the_map():
    you = visit(COURSE, "learn").press("Going up, 0 stars", "Hint")
    assert "There are four directions." in you.press("Check", answer="1/3").text
    assert "Yes: 0.25!" in you.press("Check", answer="0.25").text
    for _, right, _ in ANSWERS[4:]:
        answered(you.press("Next"), right)
    assert {"Going up, 2 stars", "Bad pairs, 3 stars"} <= {*you.press("Finish").offers}
    assert "11 of 15" in you.text


def test_playing_again_starts_afresh_and_a_reload_forgets_no_hint():
    you = visit(COURSE, "level=going-up").press("Hint")
    you = visit(COURSE, "level=going-up", you.stored)
    assert "Count the cards that go up." in you.text
    assert "2 stars." in you.press("Check", answer="1/4").speech
    assert "Count the cards" not in you.press("Play again").text
    assert "3 stars." in you.press("Check", answer="1/4").speech


@pytest.mark.parametrize(("quiz", "score"), [(False, 2), (True, 1)])
def test_exercises_are_homework(quiz, score):
    work = Assignment("a", "Work", "chances", ("going-up", "safe-cards"), quiz).sealed(COURSE)
    you = visit(COURSE, work.link).press("That’s me", typed="Ana").press("Start")
    you.press("Check", answer="a quarter").press("Check", answer="1/3")
    you = visit(COURSE, you.links[-1], you.stored)
    assert ("Check" in you.offers) != quiz
    if not quiz:
        you.press("Check", answer="3/12")
    answered(you.press("Next"), ANSWERS[4][1]).press("Finish", "Save hand-in file")
    tries = read_hand_in("any.txt", next(r["data"] for r in you.requests if r["data"])).tries
    assert mark(work, tries)[:3] == (score, 2, 1)
    assert {"1/3", "L1;R1;U1"} <= {one.answer for one in tries}


@pytest.mark.parametrize(("question", "right", "wrong"), ANSWERS)
def test_a_withheld_verdict_is_stored_and_nothing_of_it_is_sent(question, right, wrong):
    sent, waiting = [], [True]
    for presses in (wrong, right):
        you, log = in_a_quiz(question, lambda: bool(waiting))
        assert not {"Hint", "Solution", "What if…?"} & {*you.offers}
        page = answered(you, presses).session.page
        assert [one.right for one in log.tries("quiz")] == [presses == right]
        assert (page.scene, page.hand, you.timelines, log.stars()) == (None, None, [], {})
        assert in_a_quiz(question, lambda: True, log)[0].html == you.html
        sent.append((you.html, you.speech))
    assert sent[0] == sent[1]
    assert "Your answer is saved." in you.text
    assert you.offers[-1] == "Next"
    waiting.clear()
    you.session.draw()
    assert "3 stars." in you.speech


def test_a_quiz_previews_no_card():
    you, _ = in_a_quiz(SAFEST, lambda: False)
    before = you.session.page.scene, you.speech
    page = you.press("Right 3").session.page
    assert page.scene == before[0]
    assert not [name for name in page.actions if name.startswith(("guess", "what-if"))]
    assert all("Right 3" in line for line in {*you.speech.split("\n")} - {*before[1].split("\n")})


@pytest.mark.parametrize(("question", "right", "_"), ANSWERS)
def test_what_cannot_be_stored_gets_no_verdict(question, right, _):
    def full(*_):
        raise PedroError("The disk is full.")

    you, log = in_a_quiz(question, lambda: False)
    log.add = full
    assert answered(you, right).session.notice == "The disk is full."
    assert (you.screen.attempt.verdict, you.timelines) == (None, [])


def test_after_a_quiz_a_miss_is_told_the_answer():
    assert "Solution 3/4" in in_a_quiz(HABIT, lambda: False)[0].press("Check", answer="1").text


def test_a_courses_exercise_is_asked_in_a_notebook_and_on_the_projector():
    lesson = pedro.lesson("monkeys-habit", COURSE)
    for you in (Driver.of(lesson), visit(COURSE, "together=monkeys-habit")):
        assert "Yes: 3/4!" in you.press("Check", answer="3/4").text
    assert lesson.solved


def test_the_board_of_an_exercise_keeps_its_zoom():
    you = visit(COURSE, "level=safe-cards").press("zoom", "Up 1")
    assert not you.session.page.zooms
