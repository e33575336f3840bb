from random import Random

import pytest
from hypothesis import given, settings

import pedro_widget as pedro
from pedro_widget.bots.coach.hint import hint
from pedro_widget.bots.coach.review import review
from pedro_widget.text import percent
from tests.strategies import choosing_states


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        (("U3", "U1", "U3"), "A bad choice."),
        (("U3", "U1", "U1"), "Bad luck."),
        (("D1", "D1", "U3"), "A lucky escape."),
        (("D1", "D1", "R1"), "A sound choice."),
    ],
)
def test_bad_luck_is_told_from_a_bad_choice(cards, verdict):
    game = pedro.Game(3)
    game.play(*cards)
    (note,) = review(game.history, 2)
    assert note.verdict == verdict
    assert note.played.risk == pytest.approx(pedro.odds(pedro.Game(3).view(2))[cards[2]])
    assert ("Right" in note.reason) == (note.avoidable or cards[2] == "R1")


def test_a_fall_that_no_card_could_avoid():
    game = pedro.Game(2, board="xPx")
    game.play("U1", "U1", "L1")
    assert review(game.history, 0)[0].verdict == "No way out."


@settings(max_examples=25)
@given(choosing_states(most_players=4))
def test_a_hint_is_legal_and_promises_no_more_than_the_odds(state):
    seat = state.order[-1]
    cards, sentence = hint(state.view(seat), list("ABCD"))
    assert len(set(cards) & set(state.hands[seat])) == state.order.count(seat)
    assert sentence.endswith(".") and sentence.count(".") <= 2
    if "cannot make you fall" in sentence:
        assert pedro.odds(state.view(seat, cards[:-1]))[cards[-1]] == 0


def test_the_review_never_marks_a_hint_that_was_followed():
    game, rng = pedro.Game(3), Random(7)
    while game.state.loser is None:
        if (state := game.state).faller is not None:
            game.take(state.piranhas[0])
            continue
        (mine,), _ = hint(state.view(0), game.names)
        game.play([pedro.bots.careful(state.view(s), rng) if s else mine for s in state.order])
    assert not [note.reason for note in review(game.history, 0) if note.avoidable]


def test_a_percentage_is_never_rounded_into_certainty():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
