"""Every rule has a level whose solution shows it, and the quick path has the main ones."""

import pytest

from pedro_widget.engine.events import (
    Bite,
    CardShown,
    GameOver,
    HandsRefilled,
    Pay,
    SombreroPassed,
    Step,
    StoneLaid,
)
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.levels.goals import Earn, Keep, Reach, Survive, Trap
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.levels.predictions import QUESTIONS
from pedro_widget.learning.proof.solver import Solver
from tests.learning.attempts import attempts
from tests.our_course import LEVELS, QUICK_PATH


class Solution:
    """A level solved, with only the events that the learner is shown."""

    def __init__(self, name):
        line = Playthrough(LEVELS[name])
        if line.level.question:
            line = line.played_out()
        while not line.level.question and line.outcome() is None:
            choice = Solver().solutions(line)[0]
            line = line.after(choice, Solver().hardest_reply(line, choice))
        self.start, self.end, self.fall, self.me = line.level.start, line.state, line.fall, line.me
        self.events = [event for move in line.moves for event in line.taught(move)]

    def all(self, kind, field=None):
        return [getattr(e, field) if field else e for e in self.events if isinstance(e, kind)]

    @property
    def pay(self):
        """My cards' steps, and what they earned, paid and left me with."""
        pay = self.all(Pay)[self.me]
        return sorted(card.steps for card in pay.hand), pay.earned, pay.paid, pay.kept


def refusal_to_pass(s):
    return len(s.all(CardShown)) == len(s.start.hands[s.me])


# The rule, its level, what to look at, and what must be seen.
RULES = [
    ("one square at a time", "first-steps", lambda s: s.all(Step, "square"), ["D3", "E3", "F3"]),
    ("landscapes name the ways", "four-ways", lambda s: s.all(CardShown, "card"), ["D2", "L3"]),
    ("played cards stay out", "once-each", lambda s: s.end.hands[0], ("U1", "R2")),
    ("nobody may pass", "last-card", refusal_to_pass, True),
    (
        "water costs, island is free",
        "first-stone",
        lambda s: s.all(StoneLaid, "square"),
        ["C4", "D4"],
    ),
    (
        "laid stones are free",
        "free-stones",
        lambda s: (len(s.all(Step)), len(s.all(StoneLaid))),
        (5, 1),
    ),
    ("the card's owner pays", "own-stones", lambda s: s.all(StoneLaid, "seat"), [0, 0, 2]),
    ("the sombrero walks first", "sombrero-first", lambda s: s.all(CardShown, "seat"), [1, 2, 0]),
    ("the sombrero passes", "hat-moves-on", lambda s: s.all(SombreroPassed, "seat"), [2]),
    ("first and third", "first-and-third", lambda s: s.all(CardShown, "seat"), [0, 1, 0]),
    (
        "empty hands refill unpaid",
        "empty-hands",
        lambda s: (len(s.all(HandsRefilled)), s.all(Pay)),
        (1, []),
    ),
    ("over the edge", "shared-win", lambda s: s.fall.cause, "edge"),
    ("no stone left", "no-stone-left", lambda s: s.fall.cause, "water"),
    (
        "crossing a piranha, at no cost",
        "cost-of-a-fall",
        lambda s: (s.fall.cause, s.fall.into, s.end.stones),
        ("piranha", "D3", ("C3",)),
    ),
    ("the last safe square", "pedro-stays", lambda s: (s.start.pedro, s.end.pedro), ("D3", "F3")),
    (
        "stones stay",
        "stones-stay",
        lambda s: (len(s.all(Bite)), s.end.stones),
        (1, ("C3", "D3", "E3")),
    ),
    (
        "later cards do not walk",
        "walk-is-over",
        lambda s: s.all(CardShown, "walks"),
        [True, False, False],
    ),
    ("but count as played", "played-is-played", lambda s: s.pay, ([1, 1, 3], 2, 2, 0)),
    (
        "any piranha, leaving water",
        "take-one",
        lambda s: (s.all(Bite, "square"), s.all(StoneLaid, "square")),
        (["D3"], ["C3", "D3"]),
    ),
    ("a bite with no piranha left", "no-piranha-left", lambda s: s.all(Bite), [Bite(1, None, 2)]),
    (
        "one bite is not the end",
        "first-bite",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver)),
        ([1], []),
    ),
    (
        "the second bite loses",
        "second-bite",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver, "loser")),
        ([2], [1]),
    ),
    (
        "but not in a duel",
        "check-duel",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver)),
        ([2], []),
    ),
    (
        "where the third does",
        "third-bite",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver, "loser")),
        ([3], [1]),
    ),
    (
        "stocks go back",
        "old-stones-go",
        lambda s: (s.start.stocks[s.me], s.end.stocks[s.me]),
        (5, 1),
    ),
    ("1s pay", "ones-pay", lambda s: s.pay, ([1, 1, 1], 3, 3, 0)),
    ("pairs of 2s pay, 3s do not", "pairs-pay", lambda s: s.pay, ([1, 2, 2, 3], 2, 2, 0)),
    ("an odd 2 does not", "odd-one-out", lambda s: (s.pay[0].count(2), s.pay[2]), (3, 5)),
    (
        "a short supply pays nobody",
        "short-supply",
        lambda s: (s.all(Pay, "earned"), s.end.stocks),
        ([1, 2, 1], (0, 0, 0)),
    ),
    (
        "a fall brings all cards back",
        "new-round",
        lambda s: [len(hand) for hand in s.end.hands],
        [12] * 3,
    ),
    (
        "and passes the sombrero once",
        "hat-after-a-fall",
        lambda s: (s.fall.seat, s.all(SombreroPassed, "seat")),
        (2, [1]),
    ),
    (
        "online: no end of stones",
        "online-supply",
        lambda s: (s.end.supply, s.all(Pay, "paid")),
        (None, [1, 2, 1]),
    ),
    ("simple: 2s pay nothing", "simple-twos", lambda s: s.pay, ([1, 1, 2, 2], 2, 2, 0)),
    ("simple: leftovers stay", "simple-leftovers", lambda s: s.pay, ([1, 1], 2, 2, 3)),
    ("simple: one card each", "simple-duel", lambda s: s.all(CardShown, "seat"), [0, 1]),
]


ON_THE_QUICK_PATH = [
    ("one square at a time", "meet-pedro", lambda s: s.all(Step, "square"), ["D3", "E3", "F3"]),
    (
        "the card's owner falls",
        "beat-monkey",
        lambda s: (s.fall.seat, s.fall.cause),
        (1, "piranha"),
    ),
    ("played cards stay out", "stepping-stones", lambda s: s.end.hands[0], ("D2",)),
    (
        "water costs; island and laid stones are free",
        "stepping-stones",
        lambda s: (s.all(Step, "square"), s.all(StoneLaid, "square")),
        (["C4", "D4", "E4", "E3", "E2", "E1"], ["E4", "E2"]),
    ),
    (
        "no stone left, and nobody lends one",
        "high-and-dry",
        lambda s: (s.fall.seat, s.fall.cause, s.end.stocks),
        (1, "water", (1, 0)),
    ),
    (
        "the sombrero walks first, and passes",
        "turtle-joins",
        lambda s: (s.all(CardShown, "seat"), s.all(SombreroPassed, "seat")),
        ([2, 0, 1, 0, 1, 2], [0, 1]),
    ),
    (
        "empty hands refill unpaid",
        "turtle-joins",
        lambda s: (len(s.all(HandsRefilled)), s.all(Pay)),
        (1, []),
    ),
    (
        "the last safe square",
        "climb-back",
        lambda s: (s.start.board.palm, s.start.pedro, s.end.pedro),
        ("A3", "C3", "E3"),
    ),
    ("over the edge", "pay-day", lambda s: s.fall.cause, "edge"),
    ("1s pay", "pay-day", lambda s: s.pay, ([1, 1, 1], 3, 3, 0)),
    (
        "later cards do not walk",
        "pay-day",
        lambda s: s.all(CardShown, "walks"),
        [True, False, False],
    ),
    ("pairs of 2s pay, 3s do not", "two-by-two", lambda s: s.pay, ([1, 2, 2, 3], 2, 2, 0)),
    ("stocks go back", "two-by-two", lambda s: (s.start.stocks[s.me], s.pay[3]), (4, 0)),
    (
        "any piranha, leaving water",
        "monkey-bitten",
        lambda s: (s.all(Bite, "square")[0], "E2" in (*s.end.piranhas, *s.end.dry)),
        ("E2", False),
    ),
    ("stones stay", "monkey-bitten", lambda s: {"E3", "F3"} <= {*s.end.stones}, True),
    (
        "a fall brings all cards back",
        "monkey-bitten",
        lambda s: (len(s.start.hands[s.me]), len(s.all(HandsRefilled)), len(s.end.hands[s.me])),
        (3, 1, 11),
    ),
    (
        "the second bite loses",
        "monkey-bitten",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver, "loser")),
        ([1, 2], [1]),
    ),
    ("first and third", "showdown", lambda s: s.all(CardShown, "seat"), [1, 0, 1]),
    (
        "the third bite loses a duel",
        "showdown",
        lambda s: (s.all(Bite, "bites"), s.all(GameOver, "loser")),
        ([3], [1]),
    ),
]
SHOWN = RULES + ON_THE_QUICK_PATH


@pytest.mark.parametrize(("rule", "name", "look", "seen"), SHOWN, ids=[row[0] for row in SHOWN])
def test_the_solution_shows_the_rule(rule, name, look, seen):
    assert look(Solution(name)) == seen


def test_each_level_of_the_quick_path_is_there_for_a_rule():
    assert {row[1] for row in ON_THE_QUICK_PATH} == set(QUICK_PATH[:-1])


def test_cards_are_chosen_in_secret():
    line = Playthrough(LEVELS["secret-cards"])
    (safe,) = Solver().solutions(line)
    (risky,) = set(line.choices()) - {safe}
    assert {line.after(risky, reply).outcome() for reply in line.replies()} == {True, False}


def test_on_the_quick_path_a_secret_card_walks_before_the_learners():
    line = Playthrough(LEVELS["turtle-joins"])
    assert line.state.order[0] != line.me
    assert len({reply[line.state.order[0]] for reply in line.replies()}) > 1


def test_the_first_contest_is_decided_by_its_first_card():
    ends = [one for one in attempts(Attempt(LEVELS["beat-monkey"])) if one.verdict]
    assert {tuple(one.moves): one.won for one in ends} == {
        (("U1",),): False,
        (("R3",),): False,
        (("D1",),): True,
    }


def test_every_kind_of_goal_and_question_about_the_rules_is_used():
    levels = LEVELS.values()
    kinds = {type(goal) for level in levels for goal in level.goals}
    assert kinds == {Reach, Survive, Trap, Keep, Earn}
    about_rules = (question for question in QUESTIONS.values() if not question.event)
    assert {level.question for level in levels} == {None, *about_rules}
