"""An example for each rule of a turn and of a fall."""

from itertools import product

import pytest

from pedro_widget import Game, Rules
from pedro_widget.engine import DECK, events, play

SQUARE_TOUR = ["U1", "R1", "D1", "L1", "U2", "R2", "D2", "L2", "U3", "R3", "D3", "L3"]
DRY_LAND = "\n".join(["#" * 19] * 9 + ["#" * 9 + "P" + "#" * 9] + ["#" * 19] * 9)


@pytest.mark.parametrize("players", range(2, 7))
def test_set_up(players):
    state = Game(players).state
    assert (state.pedro, state.stones, state.sombrero) == ("E5", (), 0)
    assert state.hands == (DECK,) * players
    assert (state.stocks, state.supply) == ((4,) * players, 100 - 4 * players)
    assert (state.bites, state.faller, state.loser) == ((0,) * players, None, None)


@pytest.mark.parametrize(
    ("players", "sombrero", "order"),
    [(2, 0, (0, 1, 0)), (2, 1, (1, 0, 1)), (3, 0, (0, 1, 2)), (6, 4, (4, 5, 0, 1, 2, 3))],
)
def test_cards_walk_from_the_sombrero(players, sombrero, order):
    assert Game(players, sombrero=sombrero).state.order == order


def test_island_and_stones_are_free_and_open_water_costs_the_owner_a_stone():
    game = Game(3)
    game.play("R3", "L2", "D2")
    assert game.state.pedro == "F7"
    assert game.state.stones == ("G5", "H5", "F6", "F7")
    assert game.state.stocks == (2, 4, 2)


def test_after_a_safe_turn_the_sombrero_passes_and_played_cards_stay_out():
    game = Game(3, sombrero=2)
    game.play("U1", "D1", "L1")
    assert game.state.sombrero == 0
    assert [set(DECK) - set(hand) for hand in game.state.hands] == [{"D1"}, {"L1"}, {"U1"}]


def test_the_sombrero_pays_for_the_first_and_third_cards_of_a_duel():
    game = Game(2, board="P......", sombrero=1)
    game.play("R1", "R3", "R2")
    assert (game.state.pedro, game.state.stocks) == ("G1", (1, 1))


def test_empty_hands_come_back_with_no_pay():
    game = Game(3, board=DRY_LAND)
    for card in SQUARE_TOUR[:-1]:
        game.play(card, card, card)
    assert game.state.hands == (("L3",),) * 3
    game.play("L3", "L3", "L3")
    assert (game.state.hands, game.state.stocks) == ((DECK,) * 3, (4, 4, 4))


def test_the_hands_of_a_duel_empty_together_after_eight_turns():
    game = Game(2, board=DRY_LAND)
    hands = [iter(SQUARE_TOUR), iter(SQUARE_TOUR)]
    for _ in range(8):
        game.play([next(hands[seat]) for seat in game.state.order])
    assert (game.state.hands, game.state.stocks) == ((DECK, DECK), (4, 4))


@pytest.mark.parametrize(
    ("board", "stock", "cause", "into"),
    [
        ("xP.", 4, "edge", None),
        ("xP.x.", 4, "piranha", "D1"),
        ("xP.x.", 1, "piranha", "D1"),
        ("xP...", 1, "water", "D1"),
    ],
)
def test_a_fall_leaves_pedro_on_the_last_safe_square(board, stock, cause, into):
    game = Game(3, board=board, rules=Rules(starting_stones=stock))
    assert events.Fall(0, "R3", cause, "C1", into) in game.play("R3", "L1", "L1").events
    state = game.state
    assert (state.pedro, state.stones, state.faller) == ("C1", ("C1",), 0)
    assert state.stocks == (stock - 1, stock, stock)


def test_the_last_stone_is_enough():
    game = Game(3, board="P...x", rules=Rules(starting_stones=3))
    game.play("R3", "L1", "L1")
    assert (game.state.faller, game.state.stocks) == (None, (0, 3, 3))


def test_a_fall_from_first_card_to_new_round():
    game = Game(3)
    assert game.play("U3", "U2", "L1").events == (
        events.CardShown(0, "U3", walks=True),
        events.Step(0, "E4"),
        events.Step(0, "E3"),
        events.StoneLaid(0, "E2"),
        events.Step(0, "E2"),
        events.CardShown(1, "U2", walks=True),
        events.StoneLaid(1, "E1"),
        events.Step(1, "E1"),
        events.Fall(1, "U2", "edge", "E1", None),
        events.CardShown(2, "L1", walks=False),
    )
    hands = game.state.hands
    assert game.take("N9").events == (
        events.Bite(1, "N9", 1),
        events.Pay(0, hands[0], earned=6, paid=6, kept=0),
        events.Pay(1, hands[1], earned=5, paid=5, kept=0),
        events.Pay(2, hands[2], earned=5, paid=5, kept=0),  # L1 did not walk, but was played
        events.HandsRefilled(),
        events.SombreroPassed(1),
    )
    state = game.state
    assert (state.pedro, state.stones) == ("E1", ("E1", "E2"))
    assert (state.stocks, state.bites, state.sombrero) == ((6, 5, 5), (0, 1, 0), 1)
    assert state.hands == (DECK,) * 3
    assert state.piranhas == ("A1", "N1", "L3", "M8", "C9", "I11")


def test_the_sombrero_passes_from_its_holder_whoever_fell():
    game = Game(4)
    game.play("U2", "U2", "U1", "R1")
    assert game.state.faller == 2
    game.take("A1")
    assert game.state.sombrero == 1


def test_the_square_of_a_taken_piranha_is_water():
    game = Game(3, board="Px")
    game.play("R1", "U3", "U3")
    game.take("B1")
    assert events.StoneLaid(1, "B1") in game.play("R1", "L1", "R1").events


def test_with_no_piranha_left_the_bite_counts_at_once():
    game = Game(3, board="P")
    assert events.Bite(0, None, 1) in game.play("U1", "U3", "U3").events
    state = game.state
    assert (state.faller, state.bites, state.stocks) == (None, (1, 0, 0), (5, 6, 6))


@pytest.mark.parametrize(
    ("players", "bites"), [(2, (3, 2)), (3, (2, 1, 1)), (6, (2, 1, 1, 1, 1, 1))]
)
def test_the_second_bite_loses_or_the_third_in_a_duel(players, bites):
    game = Game(players, board="Pxxxxxxx")
    for _ in range(sum(bites)):
        game.play(DECK[: len(game.state.order)])  # the first card always falls
        last = game.take(game.state.piranhas[0])
    assert (game.state.loser, game.state.bites, game.state.faller) == (0, bites, None)
    assert last.events[1:] == (events.GameOver(0),)


def test_worked_values():
    opening = Game(3).state
    falls = [
        sum(play(opening, (*before, card))[0].faller == 2 for before in product(DECK, DECK))
        for card in DECK
    ]
    assert falls == [3, 17, 32, 0, 0, 0, 3, 7, 12, 3, 20, 35]
