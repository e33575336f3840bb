"""One seat's cards, checked before the others have chosen."""

import pytest

from pedro_widget import Card, Game, PedroError
from pedro_widget.engine.rulebook import expect_choice


def choose(game, seat, cards):
    expect_choice(game.state, seat, [Card(card) for card in cards.split()], game.names)


@pytest.fixture
def duel():
    game = Game(["Ana", "Ben"])
    game.play("U1", "D1", "L1")  # Ben has the sombrero now
    return game


def test_cards_that_may_be_laid_pass(duel):
    choose(duel, 0, "D1")
    choose(duel, 1, "U1 L1")


@pytest.mark.parametrize(
    ("seat", "cards", "cause"),
    [
        (0, "", "Ana must play one card this turn, not 0"),
        (0, "R1 R2", "Ana must play one card this turn, not 2"),
        (1, "R1", "Ben must play two different cards this turn, not 1"),
        (1, "R1 R1", "Ben cannot play R1 twice"),
        (0, "U1", "U1 is not in the hand of Ana.* Choose U2, "),
        (2, "R1", "seat must be a whole number from 0 to 1"),
        (-1, "R1", "seat must be"),
    ],
)
def test_other_cards_are_refused(duel, seat, cards, cause):
    with pytest.raises(PedroError, match=cause):
        choose(duel, seat, cards)


def test_no_card_is_laid_after_a_fall():
    game = Game(["Ana", "Ben", "Cy"])
    game.play("U3", "U2", "L1")
    with pytest.raises(PedroError, match="Ben must take a piranha"):
        choose(game, 0, "R1")
