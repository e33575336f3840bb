"""The NumPy futures, and the plans made of them, against the rulebook by brute force."""

from itertools import permutations, product
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pedro_widget import Game
from pedro_widget.bots.analysis.futures import NOBODY, PLENTY, Futures
from pedro_widget.bots.analysis.plans import plans
from pedro_widget.engine import DECK, events, play
from tests.strategies import choosing_states


def by_the_rulebook(state, cards):
    """Who falls, and each seat's stones spent on cards that did not make Pedro fall."""
    spent, on_this_card = [0] * state.players, 0
    for event in play(state, cards)[1]:
        match event:
            case events.CardShown():
                on_this_card = 0
            case events.StoneLaid(seat):
                spent[seat] += 1
                on_this_card += 1
            case events.Fall(seat):
                spent[seat] -= on_this_card
                return seat, spent
    return NOBODY, spent


def legal(state, cards):
    return len(set(zip(state.order, cards, strict=True))) == len(cards)


@given(choosing_states(), st.randoms(use_true_random=True))
def test_futures_agree_with_the_rulebook(state, rng):
    options = [
        rng.sample(hand, min(2, len(hand))) for hand in map(state.hands.__getitem__, state.order)
    ]
    futures = Futures.of(state, len(options))
    for seat, cards in zip(state.order, options, strict=True):
        futures = futures.after(seat, cards)
    stocks = [np.broadcast_to(stock, futures.faller.shape) for stock in futures.stocks]
    for index in np.ndindex(futures.faller.shape):
        cards = [hand[n] for hand, n in zip(options, reversed(index), strict=True)]
        if legal(state, cards):
            spent = [
                min(n, PLENTY) - left[index] for n, left in zip(state.stocks, stocks, strict=True)
            ]
            assert (futures.faller[index], spent) == by_the_rulebook(state, cards)


@settings(max_examples=30)
@given(choosing_states(most_players=4), st.randoms(use_true_random=True))
def test_plans_agree_with_the_rulebook(state, rng):
    # Small hands keep the brute force small.
    hands = [sorted(rng.sample(hand, min(4, len(hand))), key=DECK.index) for hand in state.hands]
    state = state._replace(hands=tuple(map(tuple, hands)))
    turns = product(*(hands[seat] for seat in state.order))
    outcomes = {cards: by_the_rulebook(state, cards) for cards in turns if legal(state, cards)}
    views = [state.view(seat) for seat in range(state.players)]
    if state.order.count(state.sombrero) == 2:
        views.append(state.view(state.sombrero, [rng.choice(hands[state.sombrero])]))
    for view in views:
        check_plans(view, outcomes)


def check_plans(view, outcomes):
    me, by_my_cards = view.seat, {}
    for cards, outcome in outcomes.items():
        mine = tuple(card for seat, card in zip(view.order, cards, strict=True) if seat == me)
        if mine[: len(view.chosen)] == view.chosen:
            by_my_cards.setdefault(mine, []).append(outcome)
    found = plans(view)
    assert sorted(plan.cards for plan in found) == sorted(by_my_cards)
    for plan in found:
        cases = by_my_cards[plan.cards]
        assert (plan.risk, plan.stones) == pytest.approx(fate(me, cases))
        if view.players == 2:
            assert (plan.rival_risk, plan.rival_stones) == pytest.approx(fate(1 - me, cases))


def fate(seat, cases):
    return fmean(faller == seat for faller, _ in cases), fmean(spent[seat] for _, spent in cases)


def test_a_rival_with_two_cards_plays_different_ones():
    state = Game(2).state
    for plan in plans(state.view(1)):
        turns = [(first, plan.cards[0], third) for first, third in permutations(DECK, 2)]
        cases = [by_the_rulebook(state, cards) for cards in turns]
        assert (plan.rival_risk, plan.rival_stones) == pytest.approx(fate(0, cases))


def test_worked_values():
    risks = {plan.cards[0]: plan.risk * 144 for plan in plans(Game(3).state.view(2))}
    assert [risks[card] for card in DECK] == pytest.approx(
        [3, 17, 32, 0, 0, 0, 3, 7, 12, 3, 20, 35]
    )


def test_the_pay_that_a_card_gives_up():
    lost = {plan.cards[0]: plan.pay_lost for plan in plans(Game(3).state.view(0))}
    assert (lost["U1"], lost["U2"], lost["U3"]) == (1, 1, 0)


def test_beliefs_replace_uniform_chances():
    def surely(card):
        return np.eye(12)[DECK.index(card)]

    found = plans(Game(3).state.view(2), {0: surely("U3"), 1: surely("U1")})
    assert [plan.cards[0] for plan in found if plan.risk] == ["U1", "U2", "U3"]
