import pytest
from hypothesis import given

from pedro_widget import Game, Rules
from pedro_widget.text import ordinal
from tests.strategies import games

NAMES = ["Ana", "Ben", "Cy"]


def test_a_turn_tells_its_story():
    game = Game(NAMES)
    assert repr(game.play("U3", "U2", "L1")).splitlines() == [
        "Ana played Up 3. Pedro walked to E2, which cost 1 stone.",
        "Ben played Up 2. Pedro walked to E1, which cost 1 stone.",
        "Splash! Ben sent Pedro over the edge of the board.",
        "Cy played Left 1. It did not walk, but it counts as played.",
        "Ben must take a piranha.",
    ]
    assert repr(game.take("A1")).splitlines() == [
        "Ben took the piranha on A1: a 1st bite.",
        "Ana got 6 stones for four 1-step cards and two pairs of 2-step cards.",
        "Ben got 5 stones for four 1-step cards and one pair of 2-step cards.",
        "Cy got 5 stones for three 1-step cards and two pairs of 2-step cards.",
        "Everybody took all 12 cards back.",
        "Ben got the sombrero.",
    ]


@pytest.mark.parametrize(
    ("board", "rules", "words"),
    [
        ("P###", Rules(), "Pedro walked to B1, for free."),
        ("Px", Rules(), "Ana sent Pedro into the piranha on B1."),
        ("P.", Rules(starting_stones=0), "Ana had no stone for B1"),
        ("P", Rules(), "No piranha was left"),
        ("P", Rules(supply=12), "nobody was paid"),
        ("P", "simple", "Ana got 3 stones for three 1-step cards, and kept 4."),
        ("P", Rules(bites_to_lose=1), "Ana lost. Ben and Cy won!"),
    ],
)
def test_the_story_gives_the_reason(board, rules, words):
    assert repr(Game(NAMES, board=board, rules=rules).play("R1", "R1", "R1")).count(words) == 1


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["You", "Ben"], "No piranha was left, but you still got a 1st bite.\nYou lost. Ben won!"),
        (["Ana", "You"], "Ana lost. You won!"),
        (["Ana", "You", "Cy"], "Ana lost. You and Cy won!"),
    ],
)
def test_the_learner_is_spoken_to(names, words):
    game = Game(names, board="P", rules=Rules(bites_to_lose=1))
    assert repr(game.play("R1", "R1", "R2")).endswith(words)


def test_ordinals():
    assert " ".join(map(ordinal, [1, 2, 3, 4, 11, 12, 21])) == "1st 2nd 3rd 4th 11th 12th 21st"


@given(games())
def test_every_story_is_whole_sentences(game):
    for turn in game.history:
        story = repr(turn)
        assert all(line.endswith((".", "!")) for line in story.splitlines())
        assert all(card.label in story for card in turn.cards)
