"""Marking: what counts as right, and what a wrong answer is told."""

import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import Game
from pedro_widget.base.storage import Storage
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.learning.questions import guard
from pedro_widget.learning.questions.exercise import Exercise, Finding, Grid
from pedro_widget.learning.questions.functions import function_from
from pedro_widget.learning.questions.marking import mark
from pedro_widget.learning.questions.sources import right_source
from pedro_widget.learning.questions.staging import moves_of, staging
from pedro_widget.lessons import exercises as units
from tests.learning.earning import award, note_miss, solve_exercise
from tests.learning.wrong_answers import wrong_sources

GAME = Game(["Ana", "Ben", "Cy"])
CORNER = Game.setup(board="# P . x", players="Ana: 1 stone; Ben; Cy")
CHANCE = Exercise("chance", "?", Fraction(32, 144), out_of=144, mistakes={"35/144": "That is L3."})
CARD = Exercise("card", "?", {"L1", "R1"}, kind="card", position=CORNER, mistakes={"R2": "Teeth."})
CARDS = Exercise("cards", "?", {"L1", "R1"}, position=CORNER, mistakes=[({"L1"}, "Stones.")])
SQUARE = Exercise("square", "?", "C1", position=CORNER, plays="R3")
GRID = Exercise("grid", "?", {("U2", "U3")}, grid=Grid("Ana", "Ben"), position=GAME, plays="? ?")
CHOICE = Exercise("choice", "?", "edge", options={"edge": "Over the edge", "fish": "A piranha"})
SAFE = Exercise(
    "safe",
    "?",
    "def is_safe(view, card):\n    return view.walk(card).fall is None",
    cases=lambda: [(CORNER.view(0), card) for card in ("L1", "R1", "R2")],
    mistakes={"def is_safe(view, card):\n    return view.walk(card).fall is not None": "Flipped."},
)
WHOLE = Exercise("whole", "?", 144)
ALL = [CHANCE, CARD, CARDS, SQUARE, GRID, CHOICE, SAFE, WHOLE]


@pytest.mark.parametrize(
    ("exercise", "status", "answers"),
    [
        (CHANCE, "right", [2 / 9, "32/144", 0.22, "22%", "0,22", "22.2 %", "2 in 9", ".222"]),
        (CHANCE, "right", [Fraction(2, 9), np.float64(2 / 9), 1 - 7 / 9, "32 out of 144"]),
        (CHANCE, "wrong", [0.23, "0.221", 0, 1, "1/4", 0.3]),
        (
            CHANCE,
            "unclear",
            [0.2, 22, -1, "1/0", "two", None, True, float("nan"), [2, 9], "9" * 99],
        ),
        (CHANCE, "blank", [..., "...", " "]),
        (Exercise("mean", "?", Fraction(233, 55)), "right", [4.24, 4.2, "4 13/55", 233 / 55]),
        (Exercise("mean", "?", Fraction(233, 55)), "wrong", [4, 4.3]),
        (Exercise("thirds", "?", Fraction(2, 3)), "right", [0.67, 0.666, "⅔"]),
        (Exercise("rare", "?", Fraction(1, 1000)), "wrong", [0, "0.00", "0%"]),
        (Exercise("guess", "?", 0.5, within=0.03), "right", [0.47, "53%"]),
        (WHOLE, "right", [144, "144", 144.0, np.int64(144)]),
        (WHOLE, "unclear", [143.9]),
        (CARD, "right", ["L1", "right 1", "←"]),
        (CARD, "unclear", ["L4", 3, ["L1"]]),
        (CARDS, "right", [["R1", "L1"], "L1 R1", "left 1 and right 1", ("l1", "r1", "R1")]),
        (CARDS, "wrong", [[], "none", "L1"]),
        (CARDS, "unclear", [frozenset(), "L1 R4", "L1 or R1"]),
        (SQUARE, "right", ["c1"]),
        (SQUARE, "unclear", ["Z9", "U"]),
        (GRID, "right", [[("U2", "U3")], [["up 2", "up 3"]], "U2 U3"]),
        (GRID, "unclear", [["U2", "U3"], [("U2", "U9")], 6]),
        (CHOICE, "right", ["edge", "over the edge."]),
        (Exercise("fair", "?", False), "right", [False, "No", np.False_]),
        (SAFE, "unclear", [True, "is_safe"]),
    ],
)
def test_answers_as_pupils_type_them(exercise, status, answers):
    assert [mark(exercise, answer).status for answer in answers] == [status] * len(answers)


@given(st.recursive(st.text() | st.floats() | st.integers() | st.none(), st.lists, max_leaves=4))
def test_nonsense_always_gets_words(answer):
    for exercise in ALL:
        verdict = mark(exercise, answer)
        assert verdict.reason or verdict.status in ("right", "blank")


def test_a_right_no_is_not_greeted_with_yes():
    assert mark(Exercise("sure", "Is it sure?", "no", kind="choice"), "No").headline == "Well done!"


def test_a_wrong_denominator_is_named_from_text_and_from_a_float():
    for answer in (32 / 138, "32/138", 32 / 112, "32/100"):
        assert "denominator" in mark(CHANCE, answer).reason
    assert mark(CHANCE, 1 / 3).reason == "That is too high."
    assert mark(CHANCE, "24%").reason == "That is L3."


def test_a_wrong_card_or_pair_is_played_out_but_not_the_answer():
    assert mark(CARD, "U1").staging.cards == ("U1",)
    assert mark(CARDS, "L1 R1 R3").staging.cards == ("R3",)
    assert mark(GRID, [("U2", "U3"), ("D1", "R1")]).staging.cards == ("D1", "R1")
    assert mark(SQUARE, "A1").staging is None


def test_part_of_a_turn_or_several_can_be_played():
    (part,) = moves_of(staging(GAME, "R3"), pays=False)
    assert (part.after.pedro, part.after.stocks, part.after.sombrero) == ("H5", (2, 4, 4), 0)
    assert len(moves_of(staging(GAME, "U1 U1 D1 U1"), pays=False)) == 2
    assert [move.taken for move in moves_of(staging(GAME, "U3 U3 U3"), pays=True)] == [None, "A1"]


@pytest.mark.parametrize("exercise", ALL, ids=lambda exercise: exercise.name)
def test_sources_are_marked_as_they_promise(exercise):
    value = function_from if exercise is SAFE else eval
    assert mark(exercise, value(right_source(exercise))).status == "right"
    for source, reason in wrong_sources(exercise):
        assert reason in mark(exercise, value(source)).reason


def test_a_function_is_shown_where_it_fails_with_what_it_printed():
    def is_safe(view, card):
        print("trying", card)
        return True

    verdict = mark(SAFE, is_safe)
    assert "`is_safe(view, 'R2')` returned `True`" in verdict.reason
    assert (verdict.printed, verdict.staging.cards) == ("trying R2\n", ("R2",))


def test_an_error_shows_the_pupils_line():
    def is_safe(view, card):
        return view.wlak(card)

    verdict = mark(SAFE, is_safe)
    assert "Did you mean .walk?" in verdict.reason
    assert verdict.lines[0].endswith(": return view.wlak(card)")


def test_a_function_that_would_never_return_is_stopped(monkeypatch):
    def spins(view, card):
        while True:
            try:
                print("again")
            except Exception:
                continue

    monkeypatch.setattr(guard, "CALL_LIMIT", 0.05)
    before = sys.gettrace(), sys.stdout, input
    verdict = mark(SAFE, spins)
    assert "loop that never ends" in verdict.reason
    assert 100 < len(verdict.printed) < 2000
    assert "input()" in mark(SAFE, lambda view, card: input()).reason
    assert "SystemExit" in mark(SAFE, lambda view, card: sys.exit()).reason
    assert (sys.gettrace(), sys.stdout, input) == before


@pytest.mark.parametrize("body", ["pass", "continue", "card = 1"])
def test_an_endless_loop_on_one_line_is_stopped(monkeypatch, body):
    monkeypatch.setattr(guard, "CALL_LIMIT", 0.05)
    cell = {}
    exec(f"def spins(view, card):\n    while True: {body}", cell)
    assert "loop that never ends" in mark(SAFE, cell["spins"]).reason


def test_a_function_with_a_blank_is_no_miss():
    def empty(view, card): ...

    def half(view, card):
        walk = view.walk(...)
        return walk.fall is None

    assert [mark(SAFE, one).status for one in (empty, half)] == ["blank", "blank"]


def test_a_judge_decides_and_may_show_a_position():
    def judge(bot):
        return bot() == 1 or Finding("It lost.", position=CORNER, plays="R3")

    exercise = Exercise("judged", "?", "def bot():\n    return 1", judge=judge)
    assert mark(exercise, lambda: 1).status == "right"
    assert mark(exercise, lambda: 2).staging.cards == ("R3",)
    assert "ZeroDivisionError" in mark(exercise, lambda: 1 / 0).reason


def test_names_are_unique_over_all_units():
    names = [exercise.name for exercise in units.built_in()]
    assert len(names) == len(set(names))


def test_exercises_and_stars_share_progress_and_leave_each_other_alone():
    storage, fixtures = Storage(), Path(__file__).parents[1] / "fixtures"
    storage.write("progress", (fixtures / "progress-v1-exercises.json").read_text())
    progress = Progress(storage)
    award(progress, "once-each", 2)
    solve_exercise(progress, "cost-one")
    note_miss(progress, "exercise=cost-none")
    assert progress.stars() == {"first-steps": 3, "once-each": 2}
    assert progress.standing("first-steps").solved
    assert progress.exercises_done() == {"cost-none", "cost-one"}
    toll = progress.standing("exercise=own:toll")
    assert (toll.solved, toll.misses, toll.hints, toll.shown) == (False, 2, 1, True)
