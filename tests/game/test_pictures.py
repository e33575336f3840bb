"""What a notebook shows for a cell that ends with one of our objects."""

import pickle
from io import BytesIO
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter
from PIL import Image

from pedro_widget import Game
from pedro_widget.engine import Walk

GAME = Game.setup(board="# P . x", players="Ana: 1 stone; <Ben>: 1 bite; Cy: sombrero")
VIEW = GAME.view(0)
TURN, TAKE = GAME.play("L1", "R3", "U1"), GAME.take("D1")
THINGS = [GAME, GAME.state.board, GAME.state, VIEW, VIEW.walk("R1"), VIEW.walk(), TURN, TAKE]


def texts(thing):
    root = ElementTree.fromstring(thing._repr_svg_())
    return [label.text for label in root.findall(".//{*}text")]


@pytest.mark.parametrize("thing", THINGS, ids=lambda thing: type(thing).__name__)
def test_a_notebook_gets_both_pictures_and_the_text(thing):
    shown, _ = DisplayFormatter().format(thing)
    assert shown.keys() == {"text/plain", "image/svg+xml", "image/png"}
    assert shown["text/plain"] == repr(thing)
    root = ElementTree.fromstring(shown["image/svg+xml"])
    size = int(root.get("width")), int(root.get("height"))
    assert Image.open(BytesIO(thing._repr_png_())).size == size


@pytest.mark.parametrize("turn", [TURN, TAKE], ids=["play", "take"])
def test_a_turn_has_its_whole_story_in_its_picture(turn):
    assert " ".join(repr(turn).split()) in " ".join(texts(turn))


def test_a_view_shows_the_cards_that_it_may_choose():
    duel = Game.setup(players="Ana: holds U1 R2; Ben: holds L3")
    assert "The hand of Player 1" in texts(duel.view(0))
    assert "Player 1 holds Up 1 and Right 2." in duel.view(0)._repr_svg_()
    assert "Player 1 holds Right 2." in duel.view(0, ["U1"])._repr_svg_()
    assert duel.view(0)._repr_png_() != duel.view(0, ["U1"])._repr_png_()


def test_a_walk_shows_its_fall():
    assert "Piranha!" in texts(VIEW.walk("R2"))
    assert "Piranha!" not in texts(VIEW.walk("R1"))


def test_a_walk_is_still_a_tuple_of_four():
    walk = VIEW.walk("R2")
    pedro, spent, fall, legs = walk
    assert walk == Walk("C1", 1, "piranha", legs) == (pedro, spent, fall, legs)
    assert hash(walk) == hash(tuple(walk))
    again = pickle.loads(pickle.dumps(walk))
    assert (again, again._repr_svg_()) == (walk, walk._repr_svg_())


def test_a_walk_with_no_board_shows_as_text():
    shown, _ = DisplayFormatter().format(VIEW.walk("R1")._replace(spent=0))
    assert shown == {"text/plain": "Walk(pedro='C1', spent=0, fall=None)"}
