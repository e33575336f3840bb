from random import Random

import pytest

from pedro_widget import Game
from pedro_widget.bots import careful, reckless
from pedro_widget.engine import DECK


def test_reckless_plays_any_card():
    view, rng = Game(3).state.view(0), Random(1)
    assert {reckless(view, rng) for _ in range(200)} == set(DECK)


@pytest.mark.parametrize(
    ("board", "way"),
    [("xP.x", "right"), ("...\n.P.\n.#.\n.#.", "down")],
    ids=["the only safe card", "a free walk"],
)
def test_careful_weighs_risk_and_stones(board, way):
    view = Game(3, board=board).state.view(0)
    card = careful(view, Random(1))
    assert (card.direction, view.walk(card).fall) == (way, None)
