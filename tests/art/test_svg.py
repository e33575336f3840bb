from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from pedro_widget import Game, Rules
from pedro_widget.art.emblems import card_face
from pedro_widget.art.expressions import EXPRESSIONS
from pedro_widget.art.faces import HEADS
from pedro_widget.art.svg import svg
from pedro_widget.engine import DECK
from tests.strategies import games


def texts(picture, tag="text"):
    return [element.text for element in ElementTree.fromstring(picture).findall(f".//{{*}}{tag}")]


@settings(max_examples=20)
@given(games())
def test_any_game_draws_itself_as_well_formed_svg_that_needs_nothing_else(game):
    root = ElementTree.fromstring(game._repr_svg_())
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    defined = {f"#{element.get('id')}" for element in root.iterfind(".//*[@id]")}
    assert {element.get("href") for element in root.iterfind(".//*[@href]")} == defined


@pytest.mark.parametrize("name", ["<b>Ana</b>", "Tom & Jo", "\"'><g/>", "]]>", "&lt;", "李"])
def test_a_name_stays_text(name):
    picture = Game([name, "Ben"]).svg()
    assert name in texts(picture)
    assert name in texts(picture, "title")[0]


def test_the_picture_has_coordinates_and_a_description():
    picture = Game(2).svg()
    assert {"A", "O", "1", "11"} <= set(texts(picture))
    assert "Pedro is on E5" in texts(picture, "title")[0]


@pytest.mark.parametrize(
    ("board", "cause"), [("xP", "Edge!"), ("Px", "Piranha!"), ("xP.", "No stone!")]
)
def test_a_fall_stays_marked_with_its_cause(board, cause):
    game = Game(3, board=board, rules=Rules(starting_stones=0))
    assert cause not in texts(game.svg())
    game.play("R1", "R1", "R1")
    game.take(game.state.piranhas[0])
    assert cause in texts(game.svg())


def test_the_same_position_gives_the_same_picture():
    game = Game(3)
    opening = game.svg()
    game.play("R3", "D1", "L1")
    assert game.svg() != opening
    game.undo()
    assert game.svg() == opening


def test_every_card_and_face_is_well_formed_and_unlike_the_others():
    drawings = [*map(card_face, DECK), *EXPRESSIONS.values(), *(h.under for h in HEADS.values())]
    pictures = {ElementTree.canonicalize(svg(drawing, 100, 100)) for drawing in drawings}
    assert len(pictures) == len(drawings)
