from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pedro_widget.bots.analysis.study import study
from pedro_widget.bots.asking import gather
from pedro_widget.bots.coach.hint import hint
from pedro_widget.bots.coach.review import review
from pedro_widget.bots.ladder import LADDER
from pedro_widget.engine.walking import walk
from pedro_widget.text import percent
from tests.benchmarks.coach import duel, hinted
from tests.strategies import choosing_states

SCRIPTS = ["careful", "miser", "trapper"]


def played_out(state, by_seat):
    cards = {seat: iter(choice) for seat, choice in by_seat.items()}
    return walk(state, [(seat, next(cards[seat])) for seat in state.order]).legs


def falls(legs, seat):
    return bool(legs[-1].fall) and legs[-1].seat == seat


@settings(max_examples=40)
@given(choosing_states(most_players=3), st.sampled_from([None, *LADDER]), st.integers(0, 2))
def test_every_claim_of_a_hint_holds_when_it_is_played_out(state, rival, number):
    seat, rivals = number % state.players, [rival] * state.players
    cards, said, _ = hint(state.view(seat), list("ABC"), rivals)
    found = study(state.view(seat), rivals)
    others = list(found.expected)
    risk = trap = 0
    for replies in product(*(permutations(state.hands[n], state.order.count(n)) for n in others)):
        legs = played_out(state, {seat: cards, **dict(zip(others, replies, strict=True))})
        chance = 1
        for other, reply in zip(others, replies, strict=True):
            chance *= found.expected[other].get(reply, 0)
        risk += chance * falls(legs, seat)
        trap += chance * falls(legs, (seat + 1) % state.players)
        if "cannot make you fall" in said or "needs no stone" in said:
            assert not falls(legs, seat)
        if "needs no stone" in said:
            assert not any(leg.laid for leg in legs if leg.seat == seat)
        if "like any other" in said:
            assert falls(legs, seat)
    assert found.best.risk == pytest.approx(risk, abs=1e-6)
    assert "guessed right" not in said or risk < 1e-6
    assert "will probably fall" not in said or trap > 0.5


@settings(max_examples=25)
@given(choosing_states(most_players=4), st.sampled_from(SCRIPTS), st.integers(0, 99))
def test_a_script_plays_what_the_coach_expects(state, rival, seed):
    cards = gather(state, {}, lambda view: LADDER[rival].bot(view, Random(seed)))
    for other, mix in study(state.view(0), [rival] * state.players).expected.items():
        assert mix[tuple(c for n, c in zip(state.order, cards, strict=True) if n == other)]


@pytest.mark.parametrize("rival", SCRIPTS)
def test_hints_beat_a_script_and_the_review_marks_none(rival):
    match = duel(hinted, rival, seed=48)
    assert match.state.loser == 1
    assert not [note for note in review(match.game, 0, rival) if note.avoidable]


def test_a_percentage_is_never_rounded_into_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
