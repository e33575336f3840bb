"""Each preset, and each field of Rules."""

from itertools import combinations

import pytest

from pedro_widget import Game, PedroError, Rules
from pedro_widget.engine import DECK


def after_a_fall(rules, board="Px"):
    """Seat 0 falls at once. The hands then earn 5, 5 and 6 stones in the boxed game."""
    game = Game(3, rules=rules, board=board)
    game.play("U1", "R2", "L3")
    game.take("B1")
    return game.state


@pytest.mark.parametrize(
    ("preset", "twos_pay", "keep_leftovers", "duel", "supply"),
    [
        ("standard", True, False, True, 100),
        ("online", True, False, True, None),
        ("simple", False, True, False, 100),
        (" Simple ", False, True, False, 100),
    ],
)
def test_presets(preset, twos_pay, keep_leftovers, duel, supply):
    assert Game(2, rules=preset).state.rules == Rules(
        twos_pay=twos_pay,
        keep_leftovers=keep_leftovers,
        double_card_duel=duel,
        supply=supply,
        starting_stones=4,
        bites_to_lose=None,
    )


def test_the_default_is_standard():
    assert Game(2).state.rules == Game(2, rules="standard").state.rules == Rules()


@pytest.mark.parametrize(
    ("hand", "stones"),
    [("U3 R3 D3 L3", 0), ("U1 L1", 2), ("U2", 0), ("U2 D2", 1), ("U2 R2 D2", 1), ("U1 U2 L2", 2)],
)
def test_ones_and_pairs_of_twos_pay(hand, stones):
    held = [card for card in Game(2).state.hands[0] if card in hand.split()]
    assert Rules().pay(held) == stones


@pytest.mark.parametrize(
    ("rules", "stocks"),
    [
        (Rules(), (5, 5, 6)),
        (Rules(twos_pay=False), (3, 4, 4)),
        (Rules(keep_leftovers=True), (9, 9, 10)),
        ("simple", (7, 8, 8)),
        (Rules(supply=16), (5, 5, 6)),
        (Rules(supply=15), (0, 0, 0)),
        (Rules(supply=28, keep_leftovers=True), (9, 9, 10)),
        (Rules(supply=27, keep_leftovers=True), (4, 4, 4)),
        (Rules(supply=None, keep_leftovers=True, starting_stones=50), (55, 55, 56)),
    ],
)
def test_the_pay_out(rules, stocks):
    assert after_a_fall(rules).stocks == stocks


def test_stones_drawn_on_the_board_come_out_of_the_supply():
    assert Game(2, board="Poo").state.supply == 100 - 8 - 2
    assert after_a_fall(Rules(supply=16), "Pxo").stocks == (0, 0, 0)


def test_starting_stones():
    state = Game(3, rules=Rules(starting_stones=7)).state
    assert (state.stocks, state.supply) == ((7, 7, 7), 79)


def test_without_the_double_card_a_duel_has_one_card_each():
    game = Game(2, rules=Rules(double_card_duel=False), sombrero=1)
    assert game.state.order == (1, 0)
    game.play("U1", "U1")
    assert game.state.pedro == "E3"


def test_bites_to_lose():
    assert after_a_fall(Rules(bites_to_lose=1)).loser == 0
    assert after_a_fall(Rules()).loser is None


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("twos_pay", "no"),
        ("keep_leftovers", 1),
        ("double_card_duel", None),
        ("supply", -1),
        ("supply", 1.5),
        ("starting_stones", True),
        ("starting_stones", 1_001),
        ("bites_to_lose", 0),
    ],
)
def test_a_bad_value_is_refused_by_name(field, value):
    with pytest.raises(PedroError, match=f"{field} must be .* not {value!r}"):
        Rules(**{field: value})


def test_fields_are_keyword_only():
    with pytest.raises(TypeError):
        Rules(True)


def test_lots_are_single_ones_and_pairs_of_twos():
    assert Rules().lots(DECK[:8]) == (("U1",), ("R1",), ("D1",), ("U2", "R2"))
    assert Rules(twos_pay=False).lots(DECK[:8]) == (("U1",), ("R1",), ("D1",))


@pytest.mark.parametrize("rules", [Rules(), Rules(twos_pay=False)])
def test_every_hand_earns_a_stone_for_each_lot(rules):
    hands = [hand for size in range(13) for hand in combinations(DECK, size)]
    assert all(len(rules.lots(hand)) == rules.pay(hand) for hand in hands)


def test_pay_takes_cards_as_they_are_typed():
    assert Rules().pay(["U1", "left 2", "R2", "d3"]) == 2
