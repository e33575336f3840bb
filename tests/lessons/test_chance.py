"""The chance unit: its values, and what its notebooks show when a slider moves."""

import pytest

import pedro_widget as pedro
from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons.chance import EXERCISES
from tests.lessons.cells import names_in

BY_NAME = {exercise.name: exercise for exercise in EXERCISES}
# The worked solutions quote these.
VALUES = {
    "free-cards": "U1 U2 L1 L2 R1 D1",
    "cost-none": "1/2",
    "cost-one": "1/3",
    "cost-two": "1/6",
    "cost-mean": "2/3",
    "turn-ways": 1728,
    "ben-falls-grid": "U2 U3; U3 U2; U3 U3; L2 L3; L3 L2; L3 L3",
    "ben-falls": "6/144",
    "ben-one-stone": "U3 R2 R3 D2 D3",
    "up-three": "32/144",
    "falls-expected": 200,
    "likeliest-start": "E5",
    "up-three-dry": "7/9",
    "three-games-dry": "343/729",
    "at-least-once": "386/729",
    "nine-in-ten": 10,
    "left-three": 35,
    "both-fall": 8,
    "either-falls": "59/144",
    "given-up-two": "2/3",
    "given-a-fall": "1/4",
    "riskiest-by-habit": "D3",
    "anas-habit": "17/30",
    "habit-given-a-fall": "16/17",
    "ones-expected": 3,
    "twos-kept": "14/55",
    "pay-expected": "233/55",
}


def test_the_engine_gives_the_worked_values():
    assert [n for n, value in VALUES.items() if mark(BY_NAME[n], value).status != "right"] == []


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.name)
def test_each_foreseen_mistake_gets_its_own_reason(exercise):
    assert exercise.foreseen
    for answer, reason in exercise.foreseen:
        assert mark(exercise, answer)[:2] == ("wrong", reason)


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("up-three", 32 / 138, "wrong denominator"),
        ("up-three", "23%", "wrong denominator"),
        ("at-least-once", "2/3", "You added"),
        ("either-falls", "67/144", "forgot the overlap"),
    ],
)
def test_the_classic_mistakes_are_named(name, answer, words):
    assert words in mark(BY_NAME[name], answer).reason


def test_the_boards_follow_the_cards():
    names = names_in("chance/1-counting")
    names["ana"].value, names["ben"].value = "U3", "U2"
    names["stones"].value, names["choice"].value = 1, "R2"
    assert names["second"].path == ("U3", "U2")
    assert (names["third"].state.stocks[1], names["third"].path) == (1, ("R1", "R2"))


def test_the_simulations_settle_on_the_counts_and_do_not_draw_them():
    names = names_in("chance/2-simulating")
    names["trials"].value = names["deals"].value = 5000
    names["games"].value = 3
    assert names["chart"].guide == 0
    assert [line[-1] for line in names["chart"].lines] == pytest.approx([2 / 9] * 3, abs=0.015)
    heat = names["heat_map"].heat
    assert max(heat, key=heat.get) == "E5"
    assert names["bars"].bars["at least one"] == pytest.approx(386 / 729, abs=0.045)


def test_weights_move_the_map_and_agree_with_the_exercises():
    names = names_in("chance/3-knowing")
    names["habit"].value = 100
    assert names["habit_map"].heat["E11"] == pytest.approx(1 / 12)
    assert names["risks"].notes["D3"] == pytest.approx(4 / 12)
    risk = pedro.odds(names["view"], others={0: {"U2": 4, "R1": 1}})["U3"]
    assert risk == pytest.approx(BY_NAME["anas-habit"].truth)


def test_the_seats_come_out_as_the_questions_say():
    names = names_in("chance/4-fairness")
    chart = names["seats"]
    low, high = chart.guide
    assert len(set(chart.bars.values())) > 1
    assert all(low < share < high for share in chart.bars.values())
    names["games"].value = 1500
    low, high = chart.guide
    assert chart.bars["Ana"] < low - (high - low) / 4
    assert chart.bars["Cy"] > high
