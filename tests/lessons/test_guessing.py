"""The guessing unit: its figures are the rulebook's, and the analysis and the charts agree."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons.guessing import EXERCISES, finals, mixing, replying
from tests.lessons.cells import names_in

BY_NAME = {exercise.name: exercise for exercise in EXERCISES}
FINALS = {
    "guessing/1-best-reply": finals.on_the_island,
    "guessing/2-being-read": finals.rematch,
    "guessing/3-equilibrium": finals.on_the_river,
}
# The worked solutions quote these.
VALUES = {
    "anas-escape": "U1",
    "beat-the-favourite": "2/5",
    "best-reply-chance": "3/5",
    "new-best-reply": "U1",
    "opening-cells": 1584,
    "anas-reply": "R2",
    "equal-shares": "1/3",
    "best-mix": "1/3",
    "she-knows": "L2",
    "position-value": "2/3",
    "learners-guess": "1/5",
    "price-of-a-habit": "1/2",
}


def test_the_engine_gives_the_worked_values():
    assert [n for n, value in VALUES.items() if mark(BY_NAME[n], value).status != "right"] == []


@pytest.mark.parametrize("lesson", FINALS)
def test_every_outcome_ends_the_game_so_no_figure_is_an_estimate(lesson):
    game = FINALS[lesson]()
    assert (names_in(lesson)["final"].state, names_in(lesson)["final"].names) == (
        game.state,
        game.names,
    )
    study = pedro.analyse(game.view(0))
    for ((first, third), (between,)), chance in study.matrix.items():
        fallen = game.state.after(first, between, third)
        assert chance == fallen.after(fallen.piranhas[0]).loser
    assert all(
        0 in [study.matrix[mine, one] for one in study.expected[1]] for mine in study.chances
    )


def test_the_notebooks_notes_are_the_exercises():
    assert names_in("guessing/1-best-reply")["notes"] == replying.NOTES
    assert names_in("guessing/2-being-read")["her_notes"] == mixing.HER_NOTES


@pytest.mark.parametrize(
    ("final", "exercise", "card", "value"),
    [
        (finals.on_the_island, "tipping-point", "U1", 1 / 2),
        (finals.rematch, "unreadable-share", "U1", 1 / 2),
        (finals.on_the_river, "anas-balance", "U2", 2 / 3),
    ],
)
def test_the_shares_that_are_asked_for_are_the_equilibriums(final, exercise, card, value):
    study = pedro.analyse(final().view(0))
    assert study.expected[1][card,] == pytest.approx(BY_NAME[exercise].truth, abs=0.004)
    assert max(study.chances.values()) == pytest.approx(value, abs=0.004)


def test_the_charts_of_a_mix_agree_with_the_rulebook():
    names = names_in("guessing/2-being-read")
    for percent in (5, 50, 80):
        names["up"].value, mix = percent, {"U1": percent, "R1": 100 - percent}
        assert names["chart"].guide == pytest.approx(1 - finals.best_chance(finals.rematch(), mix))
        drawn = [line[percent - 1] for line in names["chart"].lines.values()]
        true = [1 - finals.chance(finals.rematch(), first, "U2", mix) for first in ("R2", "U1")]
        assert drawn == pytest.approx(true)
    assert names["trap"].state == mixing.trap().state
    names["your_risk"](Fraction(100, 3))
    assert list(names["risks"].bars.values()) == pytest.approx([1 / 3] * 2)


def test_the_bot_gains_on_a_habit_and_not_on_the_equilibrium():
    habit, mixed = names_in("guessing/3-equilibrium")["lines"].values()
    assert 25 < habit[-1] <= 30
    assert -8 < min(mixed) < 0 < max(mixed) < 8


def test_the_learner_plays_a_whole_game_and_its_notes_follow_the_table():
    names = names_in("guessing/3-equilibrium")
    names["table"].play("U1", "D1")
    assert Counter(names["notes"].bars.values()) == {1: 10, 2: 2}
    assert names["notes"].bars["U1"] == 2
    game, rng = pedro.Game(2), Random(0)
    while (state := game.state).loser is None:
        if state.faller is not None:
            game.take(state.piranhas[0])
            continue
        bots, chosen = (pedro.bots.reckless, names["learner"]), [[], []]
        for seat in state.order:
            chosen[seat].append(bots[seat](game.view(seat, chosen[seat]), rng))
        game.play([chosen[seat].pop(0) for seat in state.order])
    assert state.loser == 0
