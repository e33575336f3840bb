from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

import pedro_widget as pedro
from pedro_widget.bots.analysis import value
from pedro_widget.bots.analysis.expecting import equilibrium
from pedro_widget.bots.analysis.plans import plans
from pedro_widget.bots.analysis.search import strategy
from pedro_widget.engine import play
from tests.strategies import choosing_states, play_on


def test_the_equilibrium_of_a_lopsided_guessing_game():
    rows, columns = equilibrium(np.array([[2.0, -1], [-1, 1]]))
    assert rows == pytest.approx([0.4, 0.6], abs=0.01)
    assert columns == pytest.approx([0.4, 0.6], abs=0.01)


@pytest.mark.parametrize(("players", "seat"), [(2, 0), (2, 1), (3, 2)])
def test_the_shark_mixes_its_cards(players, seat):
    view = pedro.Game(players).view(seat)
    assert len({pedro.bots.shark(view, Random(seed)) for seed in range(30)}) > 1


@pytest.mark.parametrize("players", [2, 3, 6])
def test_more_stones_are_worth_more(players):
    state = pedro.Game(players).state
    poor, rich = (state._replace(stocks=(n, *state.stocks[1:])).view(0) for n in (1, 6))
    assert strategy(rich, Random(0)).values.max() > strategy(poor, Random(0)).values.max()


@settings(max_examples=30)
@given(choosing_states(most_players=4))
def test_the_search_values_the_position_that_the_rulebook_reaches(state):
    hands = [list(hand) for hand in state.hands]
    cards = [hands[seat].pop(0) for seat in state.order]
    after, events = play(state, cards)
    network = value.fitted(state.players == 2)
    found, faller = value.outcomes(state, 0, [[card] for card in cards], network)
    fallers = [event.seat for event in events if type(event).__name__ == "Fall"]
    assert [faller.item()] == (fallers or [-1])
    if not fallers and max(state.stocks) < 31:
        direct = value.evaluate(network, value.features(value.Positions.of(after), 0))
        assert found.item() == pytest.approx(value.NEXT_TURN * direct.item(), abs=1e-4)


def test_the_miser_gives_up_less_than_careful():

    outlay = {pedro.bots.careful: 0, pedro.bots.miser: 0}
    for seed in range(40):
        state = play_on(pedro.Game(3), 2, seed).state
        for bot in outlay if state.faller is None else ():
            card = bot(state.view(1), Random(0))
            outlay[bot] += next(
                p.stones + p.pay_lost for p in plans(state.view(1)) if p.cards == (card,)
            )
    assert outlay[pedro.bots.miser] < outlay[pedro.bots.careful]
