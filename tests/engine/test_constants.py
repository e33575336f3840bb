import copy
import pickle

import pytest

import pedro_widget as pedro
from pedro_widget.engine import DIRECTIONS, PRESETS

GAME = pedro.Game(2)
TURN = GAME.play("U1", "D1", "L1")
VIEW = GAME.view(0)


@pytest.mark.parametrize(
    ("value", "name"),
    [
        (VIEW.hand[0], "steps"),
        (VIEW.hand[0], "score"),
        (VIEW.pedro, "x"),
        (VIEW, "pedro"),
        (VIEW, "score"),
        (VIEW.rules, "twos_pay"),
        (VIEW.board, "rows"),
        (VIEW.board, "palm"),
        (VIEW.walk("U1"), "fall"),
        (VIEW.history[0], "cards"),
        (TURN.events[0], "card"),
    ],
)
def test_no_value_of_the_engine_can_be_changed(value, name):
    with pytest.raises(AttributeError):
        setattr(value, name, 0)
    with pytest.raises(AttributeError):
        delattr(value, name)


@pytest.mark.parametrize("table", [DIRECTIONS, PRESETS])
def test_nor_can_its_tables(table):
    with pytest.raises(TypeError):
        table["up"] = 0


@pytest.mark.parametrize("value", [pedro.Card("U3"), pedro.Square("E5")])
def test_a_copy_of_a_card_or_a_square_is_the_same_one(value):
    assert pickle.loads(pickle.dumps(value)) is copy.deepcopy(value) is value
    assert not hasattr(value, "__dict__")
