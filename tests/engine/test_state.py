import pickle
from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given

from pedro_widget import Game, PedroError, Rules
from pedro_widget.engine import DECK
from tests.strategies import games


def test_a_state_is_frozen():
    with pytest.raises(FrozenInstanceError):
        Game(2).state.pedro = "A1"


def test_states_are_equal_by_value_whatever_the_names_or_the_way_there():
    one, other = Game(2, board="###\n#P#\n###"), Game(["Ana", "Ben"], board="###\n#P#\n###")
    one.play("U1", "R1", "D1")
    other.play("D1", "R1", "U1")
    assert len({one.state, other.state}) == 1
    assert one.state != one.history[0].before


@given(games())
def test_states_and_views_survive_pickling(game):
    for value in (game.state, game.state.view(1)):
        assert {pickle.loads(pickle.dumps(value))} == {value}


def test_a_view_has_the_state_and_its_own_seat():
    game = Game(3)
    game.play("R3", "L1", "U1")
    view = game.state.view(2)
    assert (view.seat, view.hand, view.stock, view.chosen) == (2, DECK[1:], 3, ())
    assert (view.pedro, view.hands, view.order) == ("G4", game.state.hands, (1, 2, 0))


def test_the_second_view_of_a_duel_has_the_first_card_in_chosen():
    view = Game(2).state.view(0, chosen=["up 1"])
    assert (view.chosen, view.hand, view.place) == (("U1",), DECK[1:], 2)


@pytest.mark.parametrize(
    ("seat", "chosen", "cause"),
    [
        (2, (), "seat must be .* 0 to 1"),
        (-1, (), "seat must be"),
        (0, ["R1"], "no card left to choose"),
        (1, ["R1", "R2"], "no card left to choose"),
        (1, ["D1"], "D1 is not in the hand"),
    ],
)
def test_view_refusals(seat, chosen, cause):
    game = Game(2)
    game.play("U1", "D1", "L1")
    with pytest.raises(PedroError, match=cause):
        game.state.view(seat, chosen)


@pytest.mark.parametrize(
    ("cards", "outcome"),
    [
        ([], ("E5", 0, None)),
        (["up 3"], ("E2", 1, None)),
        (["R3", "L3", "R3"], ("H5", 2, None)),
        (["U3", "U2", "D1"], ("E1", 2, "edge")),
        (["R3", "R3"], ("J5", 4, "water")),
        (["L2", "D3", "D1"], ("C8", 3, "piranha")),
    ],
)
def test_a_trial_walk_changes_nothing(cards, outcome):
    view = Game(3).state.view(0)
    walk = view.walk(*cards)
    assert (walk.pedro, walk.spent, walk.fall) == outcome
    assert view == Game(3).state.view(0)


def test_a_trial_walk_can_charge_other_seats():
    view = Game(3, rules=Rules(starting_stones=3)).state.view(1)
    assert view.walk("R3", "R3").fall == "water"
    assert view.walk("R3", "R3", seats=view.order).pedro == "K5"
    with pytest.raises(PedroError, match="a seat for each"):
        view.walk("R3", "R3", seats=[0])
