"""Levels that a teacher writes."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.game.players import read_players
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.levels.goals import read_goals
from pedro_widget.learning.levels.predictions import QUESTIONS
from pedro_widget.learning.proof import solver

GOOD = {"board": "P..#\n.x..", "players": "You: 2 stones, holds R1 R3", "goal": "reach D1"}


def level(**changes):
    return pedro.Level("Cross the river.", **{**GOOD, **changes})


def test_a_good_level_can_be_played():
    attempt = Attempt(level())
    attempt.choose((pedro.Card.parse("R3"),))
    assert attempt.verdict.won


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": "You: 1 stone, holds R1 R3"}, "cannot be solved"),
        ({"goal": "trap"}, "cannot be solved"),
        ({"goal": "reach H9"}, "H9 is not on"),
        ({"goal": "fly home"}, "'fly home' is not a goal"),
        ({"goal": "predict sqare"}, "square"),
        ({"goal": "predict square"}, "Give You a clause"),
        ({"goal": 3}, "goal is text"),
        ({"hint": "x" * 2001}, "at most 2000"),
        ({"players": "Ann: 2 stones"}, "one of them 'You'"),
        ({"players": "You; You"}, "different names"),
        ({"players": "You: two stones"}, "two stones"),
        ({"players": "You: holds R1 R1"}, "a card twice"),
        ({"players": "You: holds R4"}, "'r4' is not a card"),
        ({"players": "You: sombrero; Ann: sombrero"}, "one sombrero"),
        ({"players": "You; Ann: fell"}, "Only 'You'"),
        ({"players": "You: 200 stones"}, "supply"),
        ({"players": "You: 1 bite, fell"}, "You .* already lost"),
        ({"players": "You: fell", "board": "P..#"}, "no piranha to take"),
        ({"players": "You: 2 bites"}, "You .* already lost"),
        ({"players": "You: holds R1; Ann: holds R1"}, "You runs out of cards"),
        ({"players": "You; Ann: sombrero, plays R1"}, "Ann needs more cards"),
        ({"players": "You; Ann: sombrero, holds R1 U1, plays R1 L1"}, "L1 is not in the hand"),
        ({"board": "P@@#"}, "one Pedro"),
        ({"board": "...#"}, "palm"),
        ({"board": None}, "board is text"),
        ({"rules": "simpel"}, "simple"),
        ({"shows": "stnes"}, "stones"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(changes, cause):
    with pytest.raises(pedro.PedroError, match=cause):
        level(**changes)


def test_a_level_too_big_to_prove_says_so(monkeypatch):
    monkeypatch.setattr(solver, "MAX_MOVES", 20)
    with pytest.raises(pedro.PedroError, match="too big to prove"):
        level(players="You; Ann; Bob", goal="safe in 2 turns", board="####\n#P##\n####")


WORDS = (
    "You Ann : , ; \n stones bite holds plays sombrero fell U1 R3 up 0 2 ² ٣ reach D1 A0 safe "
    "trap keep earn and in turns predict"
)
soup = st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=9).map(" ".join)


@settings(max_examples=200)
@given(soup)
def test_the_readers_raise_only_pedro_errors(text):
    for read in (read_players, read_goals, lambda text: read_players(f"You: {text}")):
        with suppress(pedro.PedroError):
            read(text)


CLAUSES = "0 stones,1 bite,2 bites,plays R1,plays R1 L1,plays R1 L1 D1,holds L1,sombrero,fell"
clauses = st.lists(st.sampled_from(CLAUSES.split(",")), max_size=2).map(", ".join)
GOALS = ["reach C1", "safe in 2 turns", "trap", "earn 1", "keep 1 and safe"]


@settings(max_examples=200)
@given(
    st.lists(clauses, min_size=1, max_size=3),
    st.sampled_from(GOALS) | st.sampled_from([f"predict {what}" for what in QUESTIONS]),
    st.sampled_from(["P..#\n.x..", "P#"]),
    st.data(),
)
def test_a_level_that_is_accepted_can_be_played_to_a_verdict(lines, goal, board, data):
    names = ["You", "Ann", "Bob"]
    players = ";".join(f"{n}: holds R1 L1 D1, {c}" for n, c in zip(names, lines, strict=False))
    try:
        attempt = Attempt(level(players=players, goal=goal, board=board))
    except pedro.PedroError:
        return
    while not attempt.verdict:
        attempt.ask_for_hint()
        if question := attempt.level.question:
            attempt.answer(data.draw(st.sampled_from(question.options(attempt.playthrough))))
        else:
            attempt.choose(data.draw(st.sampled_from(attempt.playthrough.choices())))


def test_a_script_that_runs_out_only_after_a_miss_is_refused_too():
    players = "You: holds R1 R2; Ann: plays R1; Bob: plays L1"
    assert level(players=players, goal="reach B1 in 1 turn").turns == 1
    with pytest.raises(pedro.PedroError, match="Ann needs more cards"):
        level(players=players, goal="reach B1 in 2 turns")
