"""A learner who holds a misreading is found out, and told which."""

import pytest

from pedro_widget.engine import Card, Square
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.levels.misreadings import MISREADINGS
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.proof.solver import Solver
from tests.our_course import CHAPTERS, LEVELS, QUICK_PATH

every_misreading = pytest.mark.parametrize("key", MISREADINGS)


def diagnosis(level, key):
    """What a believer is told after doing what the belief says is right."""
    attempt, imagined = Attempt(level), Playthrough(level, belief=MISREADINGS[key])
    if level.question:
        attempt.answer(level.question.answer(imagined.played_out()))
    while not attempt.verdict:
        if imagined.outcome() is not None or not (good := Solver().solutions(imagined)):
            return None
        attempt.choose(good[0])
        imagined = imagined.after(good[0], imagined.replies()[0])
    return attempt.verdict.misreading


@every_misreading
def test_the_quiz_finds_it(key):
    assert key in [diagnosis(LEVELS[name], key) for name in CHAPTERS["check"].steps]


def test_the_quick_path_finds_all_but_one():
    """That the stones stay is shown and said there, but not asked."""
    levels = [LEVELS[name] for name in QUICK_PATH[:-1]]
    found = {key for key in MISREADINGS for level in levels if diagnosis(level, key) == key}
    assert MISREADINGS.keys() - found == {"stones-cleared"}


@every_misreading
def test_its_lesson_stops_a_believer(key):
    lesson = LEVELS[MISREADINGS[key].lesson]
    if key == "pay-again":  # this believer sees no way to the flag at all
        assert not Solver().can_win(Playthrough(lesson, belief=MISREADINGS[key]))
    else:
        assert diagnosis(lesson, key) == key


@every_misreading
def test_the_feedback_names_simple_where_that_is_its_rule(key):
    assert ("simple" in MISREADINGS[key].feedback) == (
        key in {"twos-pay-nothing", "leftovers-kept"}
    )


@pytest.mark.parametrize(
    ("name", "given", "key"),
    [
        ("check-where", "A3", "back-to-palm"),
        ("check-where", "C3", "back-to-start"),
        ("check-where", "F3", "jump-piranha"),
        ("check-where", "G5", None),
        ("check-who", "Turtle", "seat-order"),
        ("check-cost", "0", "pay-again"),
        ("check-river", "0", "stones-cleared"),
        ("check-pay", "1", "twos-pay-nothing"),
        ("check-pay", "3", "idle-cards-kept"),
        ("check-pay", "5", "leftovers-kept"),
        ("short-supply", "2", None),
    ],
)
def test_worked_wrong_answers(name, given, key):
    attempt = Attempt(LEVELS[name])
    attempt.answer(given)
    assert (attempt.verdict.won, attempt.verdict.misreading) == (False, key)


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("leave-a-trap", [Square("E3"), ("R3",)]),
        ("plan-ahead", [("R2",), ("U3",)]),
        ("plan-ahead", [("R2",), ("L2",)]),
    ],
)
def test_a_mistake_in_planning_is_blamed_on_no_rule(name, choices):
    attempt = Attempt(LEVELS[name])
    for choice in choices:
        attempt.choose(choice if isinstance(choice, Square) else tuple(map(Card, choice)))
    assert (attempt.verdict.won, attempt.verdict.misreading) == (False, None)
