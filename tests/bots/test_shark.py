from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.bots.analysis import value
from pedro_widget.bots.analysis.expecting import equilibrium
from pedro_widget.bots.analysis.plans import plans
from pedro_widget.bots.analysis.search import strategy
from pedro_widget.engine import play, take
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


@settings(max_examples=80)
@given(choosing_states(most_players=4), st.randoms(use_true_random=False))
def test_the_search_values_the_position_that_the_rulebook_reaches(state, rng):
    hands = [rng.sample(hand, len(hand)) for hand in state.hands]
    cards = [hands[seat].pop(0) for seat in state.order]
    # The search leaves the piranha where it is, and takes the supply to last.
    state = state._replace(rules=replace(state.rules, supply=None, keep_leftovers=False))
    after, events = play(state, cards)
    if after.faller is not None:
        after = take(after, after.piranhas[0])[0]._replace(piranhas=after.piranhas)
    network = value.fitted(state.players == 2)
    found, faller = value.outcomes(state, 0, [[card] for card in cards], network)
    fallers = [event.seat for event in events if type(event).__name__ == "Fall"]
    assert [faller.item()] == (fallers or [-1])
    if after.loser is not None:
        assert found.item() == (after.loser != 0)
    elif max(state.stocks) < 31 and state.bites_to_lose <= 3:
        direct = value.chances(network, value.Positions.of(after), 0)
        assert found.item() == pytest.approx(direct.item(), abs=1e-4)


@pytest.mark.parametrize("seed", range(20))
def test_nobody_gains_by_leaving_an_equilibrium(seed):
    rng = np.random.default_rng(seed)
    gains = rng.integers(0, 2 + seed, rng.integers(1, 40, 2)).astype(float)  # with many ties
    rows, columns = equilibrium(gains)
    assert (rows @ gains).min() == pytest.approx((gains @ columns).max(), abs=1e-5)


@pytest.mark.parametrize(("players", "bites_to_lose"), [(2, 3), (3, 2), (2, 40), (6, 9)])
def test_a_bite_lowers_the_chance_however_long_the_game(players, bites_to_lose):
    state = pedro.Game(players, rules=pedro.Rules(bites_to_lose=bites_to_lose)).state
    bitten = state._replace(bites=(1, *state.bites[1:]))
    before, after = (max(pedro.analyse(s.view(0)).chances.values()) for s in (state, bitten))
    assert 0 < after < before < 1


@pytest.mark.parametrize("players", range(2, 7))
def test_the_chances_of_losing_add_up_to_one(players):
    positions = value.Positions.of(play_on(pedro.Game(players), 1, 1).state)
    found = (value.chances(value.fitted(players == 2), positions, n) for n in range(players))
    assert sum(1 - chance.item() for chance in found) == pytest.approx(1, abs=1e-5)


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
