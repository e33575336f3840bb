"""The chance unit: its values, and what its notebooks show when a slider moves."""

from fractions import Fraction

import pytest

import pedro_widget as pedro
from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons.chance import EXERCISES
from pedro_widget.lessons.units import shipped_lessons
from tests.lessons.cells import names_in

BY_NAME = {exercise.name: exercise for exercise in EXERCISES}
TYPED = [exercise for exercise in EXERCISES if exercise.form != "function"]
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


@pytest.mark.parametrize("exercise", TYPED, ids=lambda exercise: exercise.name)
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


def test_the_board_follows_the_cards():
    names = names_in("chance/1-counting")
    names["ana"].value, names["ben"].value = "U3", "U2"
    assert names["second"].path == ("U3", "U2")


def test_the_simulations_settle_on_the_counts_and_do_not_draw_them():
    names = names_in("chance/2-simulating")
    names["trials"].value = names["deals"].value = 5000
    assert names["chart"].guide == 0
    assert [line[-1] for line in names["chart"].lines] == pytest.approx([2 / 9] * 3, abs=0.015)
    assert max(map(max, names["chart"].lines)) <= names["chart"].top
    heat = names["heat_map"].heat
    assert max(heat, key=heat.get) == "E5"


def test_any_fair_simulation_is_right_and_a_formula_is_not():
    names = names_in("chance/2-simulating")

    def count_falls(trials, rng):
        return sum(names["you_fall"](*rng.choices(names["cards"], k=2)) for _ in range(trials))

    assert mark(BY_NAME["count-falls"], count_falls).status == "right"
    assert "spread" in mark(BY_NAME["count-falls"], lambda trials, _: round(trials * 2 / 9)).reason


def test_a_page_cannot_ask_for_the_simulation_so_no_mark_needs_it():
    (lesson,) = (one for one in shipped_lessons() if one.off_page)
    assert "count-falls" in {*lesson.every_exercise} - {*lesson.exercises, *lesson.stretch}


def test_the_venn_diagram_waits_for_the_pupils_counts():
    names = names_in("chance/3-knowing")
    names["both_count"].value = 8
    assert {*names["venn"].parts} == {"?"}
    names["left_count"].value = 35
    assert names["venn"].parts == (24, 8, 27, 85)


def test_the_tree_and_its_exercise_agree_with_the_odds():
    names = names_in("chance/3-knowing")

    def risk(habit):
        return pytest.approx(pedro.odds(names["game"].view(2), others={0: habit})["U3"])

    for card, ends in names["tree"].then.items():
        assert (ends["Fall"], sum(ends.values())) == (risk(card), 1)
    assert Fraction(names["grow"](2).split()[-1]) == risk({"U1": 2, "D1": 4})
    assert BY_NAME["anas-habit"].truth == risk({"U2": 4, "R1": 1})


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
