"""An assignment at home: from its link to what is handed in."""

from pedro_widget.course.work import Assignment, mark, read_hand_in
from tests.app.driver import Driver
from tests.app.test_journey import miss
from tests.app.test_learn import solve

HOMEWORK = Assignment("a1", "Week 1", "", ("first-steps", "first-stone", "ones-pay"))
QUIZ = HOMEWORK._replace(id="q1", title="Friday quiz", quiz=True)


def begun(assignment, name="Ana López", stored=None):
    return Driver.page(assignment.link, stored).press("That’s me", typed=name)


def handed_in(you):
    you.press("Save hand-in file")
    request = next(one for one in reversed(you.requests) if one["data"])
    return read_hand_in("any.txt", request["data"])


def test_from_the_link_to_the_mark():
    you = miss(begun(HOMEWORK).press("Start")).wait().press("Try again")
    solve(solve(you).press("Next", "Hint")).press("Next")
    assert "3 of 3 right" in solve(you).press("Finish").text
    hand_in = handed_in(you)
    assert hand_in[:2] == ("Ana López", "a1")
    assert mark(HOMEWORK, hand_in.tries)[:4] == (3, 3, 1, 1)


def test_in_a_quiz_the_first_answer_counts_whatever_is_reloaded():
    you = begun(QUIZ).press("Start")
    assert "Hint" not in you.offers
    you = miss(you).wait().reloaded()
    assert you.screen.attempt.verdict
    assert not {"Try again", "Up 1", "Hint"} & {*you.offers}
    solve(solve(you.press("Next")).press("Next")).press("Finish")
    assert mark(QUIZ, handed_in(you).tries)[:4] == (2, 3, 2, 0)
