"""Goals about order and chance, from the task to the projector."""

from dataclasses import replace

import pytest

import pedro_widget as pedro
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.attempts.hints import hints
from pedro_widget.learning.courses.file import built_in
from pedro_widget.learning.levels.level import Level
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.proof.proof import prove
from pedro_widget.learning.proof.solver import Solver
from pedro_widget.paper.levels import write_levels
from pedro_widget.screens.projector.voting import ballot
from tests.learning.own_levels import CHANCE, ROUTE, SAFEST, on_screen
from tests.screens.driver import text_of


def played(level, *cards):
    attempt = Attempt(level)
    for card in cards:
        attempt.choose((pedro.Card(card),))
    return attempt


def answer(level):
    return level.question.answer(Playthrough(level).played_out())


def test_flags_count_only_in_their_order():
    assert played(ROUTE, "R2", "L1").won
    assert played(ROUTE, "R1", "U1", "L1").verdict.headline == "Pedro never stopped on flag 1."
    back = replace(ROUTE, players="You: holds R1 R2 L1", goal="reach C2 then B2 in 3 turns")
    assert played(back, "R1", "L1", "R2").verdict.headline == "Pedro stopped on flag 2 too early."


def test_the_solver_tells_apart_positions_that_differ_only_in_flags_reached():
    """Either order of the first two cards leads to B1, but only one by way of A1."""
    level = replace(ROUTE, players="You: holds U1 R1 D1", goal="reach A1 then B2")
    assert Solver().solutions(Playthrough(level)) == [("U1",)]


@pytest.mark.parametrize(
    "goal", ["reach C2, B2", "reach c2 b2 in order", "reach C2 → B2", "reach C2 and then reach B2"]
)
def test_a_route_may_be_written_in_other_ways(goal):
    assert replace(ROUTE, goal=goal).goals == ROUTE.goals


def test_a_route_on_screen_says_what_is_next():
    you = on_screen(ROUTE)
    assert "in order from 1 to 2. You have 3 turns." in you.text
    assert "Flag 1 is on C2. Flag 2 is on B2." in you.speech
    assert "Flag 2 is next. 2 turns are left." in you.press("Right 2").wait().text
    assert you.press("Left 1").screen.attempt.won


def test_a_route_is_diagnosed():
    level = Level(
        "Go.", board="P x # #\n# # # #", players="You: holds U1 R1 R2 D1", goal="reach C1 then D1"
    )
    assert prove(level).catches == ("jump-piranha",)
    assert played(level, "R2").verdict.misreading == "jump-piranha"


def test_the_risks_are_the_worked_values_of_the_opening():
    level = Level("Go.", board=pedro.Game(3).state.board, players="A; B; You", goal="safest")
    risks = [chance.hits for chance in Playthrough(level).risks.values()]
    assert risks == [3, 17, 32, 0, 0, 0, 3, 7, 12, 3, 20, 35]


def test_the_safest_card_wins_though_it_can_fall():
    assert [chance.id for chance in Playthrough(SAFEST).risks.values()] == ["1/3", "2/3", "2/3"]
    won, lost = played(SAFEST, "U1"), played(SAFEST, "R3")
    assert won.won and not won.playthrough.fall
    assert not lost.won and lost.playthrough.fall.seat == SAFEST.me
    assert prove(SAFEST)[:2] == (True, 1)


def test_the_verdict_shows_the_counting():
    you = on_screen(SAFEST).press("Right 3", "Play cards").wait()
    assert "You fall in 2 of the 3 ways" in you.text
    assert "Up 1: yes.\nRight 1: yes.\nLeft 1: no." in you.speech
    you.press("Try again", "Up 1", "Play cards").wait()
    assert "Up 1: 1/3.\nRight 3: 2/3." in you.speech


@pytest.mark.parametrize(
    ("goal", "chance"),
    [
        ("predict chance", "2/3"),
        ("Predict the probability.", "2/3"),
        ("predict chance of a fall", "3/3"),
        ("predict chance of E2", "1/3"),
    ],
)
def test_chances_are_counted(goal, chance):
    assert answer(replace(CHANCE, goal=goal)) == chance


def test_a_chance_is_answered_and_explained():
    you = on_screen(CHANCE).press("1 in 3").wait()
    assert "Not “1 in 3”, but “2 in 3”" in you.text
    assert "You fall in 2 of the 3 ways" in you.text
    assert you.press("Try again", "2 in 3").screen.attempt.won


def test_wrong_chances_and_cards_are_diagnosed():
    players = "Monkey: holds L1 D1; You: {}; Turtle: plays U1"
    level = Level(
        "Go.", board="# P x #\n. # # #", players=players.format("plays R3"), goal="predict chance"
    )
    assert (answer(level), prove(level).catches[0]) == ("2/2", "jump-piranha")
    (attempt := Attempt(level)).answer("1/2")
    assert attempt.verdict.misreading == "jump-piranha"
    level = replace(level, players=players.format("holds R3 L1"), goal="safest")
    assert played(level, "R3").verdict.misreading == "jump-piranha"


def test_many_ways_give_few_options_and_a_short_count():
    level = replace(CHANCE, board=pedro.Game(3).state.board, players="A; B; You: plays U2")
    options = level.question.options(Playthrough(level))
    assert len(options) == 6 and "17/144" in options
    you = on_screen(level).press("17 in 144").wait()
    assert you.speech.count("/12.") == 12


@pytest.mark.parametrize("level", [ROUTE, SAFEST, CHANCE], ids=lambda level: level.goal)
def test_following_the_last_hint_wins(level):
    attempt = Attempt(level)
    while not attempt.verdict:
        (move,) = hints(attempt.playthrough)[-1].leaves
        (attempt.answer if level.question else attempt.choose)(move)
    assert attempt.won


@pytest.mark.parametrize("level", [SAFEST, CHANCE], ids=lambda level: level.goal)
def test_one_vote_on_the_projector_is_right(level):
    votes = [key for key in on_screen(level, ballot=ballot).offers if key[1:2] == ":"]
    wins = [on_screen(level, ballot=ballot).press(vote).screen.attempt.won for vote in votes]
    assert len(wins) > 2 and sum(wins) == 1


def test_the_worksheets_key_shows_the_counting(tmp_path):
    steps = built_in().steps
    levels = dict(zip(steps, [ROUTE, SAFEST, CHANCE], strict=False))
    sheet, key, _ = write_levels(tmp_path, replace(built_in(), levels=levels))
    assert "0 in 3 1 in 3 2 in 3 3 in 3" in text_of(sheet.read_text())
    answers = text_of(key.read_text())
    assert "Right 2; Left 1." in answers
    assert "Up 1. How often each card makes you fall: Up 1: 1/3." in answers
    assert "2 in 3 You fall in 2 of the 3 ways" in answers
