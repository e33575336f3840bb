from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.bots.analysis.odds import whereabouts
from pedro_widget.engine import DECK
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
    habits = {}
    for other in data.draw(st.sets(st.sampled_from(sorted(set(state.order) - {seat})))):
        habits[other] = data.draw(st.dictionaries(st.sampled_from(DECK), st.integers(0, 9)))
        habits[other][data.draw(st.sampled_from(state.hands[other]))] = 2.5
    others = habits or "random"
    cases = {
        case: prod(habits[o].get(c, 0) for o, c in zip(earlier, case, strict=True) if o in habits)
        for case in product(*(chosen if owner == seat else state.hands[owner] for owner in earlier))
    }
    total = sum(cases.values())

    def falls(cards):
        walked = view.walk(*cards, seats=state.order)
        return bool(walked.fall) and len(walked.legs) == len(cards)

    expected = {c: sum(w for case, w in cases.items() if falls([*case, c])) for c in view.hand}
    assert pedro.odds(view, others=others) == pytest.approx(
        {card: weight / total for card, weight in expected.items()}
    )
    ends = Counter()
    for case, weight in cases.items():
        if weight and not (walked := view.walk(*case, seats=state.order)).fall:
            ends[walked.pedro] += weight / total
    assert whereabouts(view, others=others) == pytest.approx(dict(ends))


@pytest.mark.parametrize(
    "habit",
    [
        {"U2": 3, "R1": 1, "L3": 0},
        {"up 2": 0.75, "right 1": Fraction(1, 4)},
        {"U2": 3 * 10**400, "R1": 10**400},
        {"U2": np.float32(3), "R1": np.int64(1)},
        ["U2", "R1", "u2", "U2"],
    ],
)
def test_weights_are_read_in_many_forms(habit):
    view = pedro.Game(3).view(2)
    up, right = (pedro.odds(view, others={0: card})["U3"] for card in ("U2", "R1"))
    assert up == 8 / 12
    assert pedro.odds(view, others={0: habit})["U3"] == pytest.approx((3 * up + right) / 4)


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ({"Ana": "U2"}, "'Ana' is not the number of a seat"),
        ({"U2": 3}, "each has its own weights"),
        ({3: "U2"}, "from 0 to 2, not 3"),
        ({2: "U2"}, "your own"),
        ({0: "U4"}, "not a card"),
        ({0: 3}, "give a card, a list of cards, or weights"),
        ({0: {"U2": 1, "up 2": 1}}, "U2 twice"),
        *(({0: {"U2": bad}}, "0 or more") for bad in (-1, "3", None, np.nan, np.inf)),
        *(({0: none}, "no card to play") for none in ({}, [], {"U2": 0})),
        (["U2"], "weights by seat"),
        ("U2", "Or give weights"),
    ],
)
def test_bad_weights_are_refused(others, words):
    with pytest.raises(pedro.PedroError, match=words):
        pedro.odds(pedro.Game(3).view(2), others=others)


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
