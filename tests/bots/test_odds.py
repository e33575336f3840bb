from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.bots.odds import whereabouts
from tests.strategies import choosing_states


def test_the_worked_values():
    risk = pedro.odds(pedro.Game(3).view(2))
    assert [p * 144 for p in risk.values()] == pytest.approx(
        [3, 17, 32, 0, 0, 0, 3, 7, 12, 3, 20, 35]
    )
    assert risk["R1"] == 0


@settings(max_examples=40)
@given(choosing_states(), st.data())
def test_odds_and_whereabouts_match_brute_force(state, data):
    state = state._replace(
        hands=tuple(hand[-4:] if state.players > 3 else hand for hand in state.hands)
    )
    place = data.draw(st.integers(0, len(state.order) - 1))
    seat, earlier = state.order[place], state.order[:place]
    chosen = [data.draw(st.sampled_from(state.hands[seat]))] if seat in earlier else []
    view = state.view(seat, chosen)
    cases = list(product(*(chosen if owner == seat else state.hands[owner] for owner in earlier)))

    def falls(cards):
        walked = view.walk(*cards, seats=state.order)
        return bool(walked.fall) and len(walked.legs) == len(cards)

    expected = {c: sum(falls([*case, c]) for case in cases) / len(cases) for c in view.hand}
    assert pedro.odds(view) == pytest.approx(expected)
    walks = [view.walk(*case, seats=state.order) for case in cases]
    ends = Counter(walked.pedro for walked in walks if not walked.fall)
    assert whereabouts(view) == pytest.approx({end: n / len(cases) for end, n in ends.items()})


def test_sensible_players_do_not_walk_into_a_piranha():
    view = pedro.Game(3, board=".....\n.....\n.#Px.\n.....\n.....").view(1)
    assert sum(whereabouts(view).values()) < 0.6
    assert sum(whereabouts(view, others="sensible").values()) > 0.9


def test_refusals():
    game = pedro.Game(3)
    with pytest.raises(pedro.PedroError, match=r"game\.view"):
        pedro.odds(game.state)
    with pytest.raises(pedro.PedroError, match="Did you mean 'sensible'"):
        pedro.odds(game.view(0), others="sensibel")
    game.play("U3", "U2", "L1")
    with pytest.raises(pedro.PedroError, match="must take a piranha"):
        pedro.odds(game.view(0))
