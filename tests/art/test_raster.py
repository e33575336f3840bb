from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from pedro_widget import Game
from pedro_widget.art import film, raster
from pedro_widget.art.palette import INK, SAND, WATER
from pedro_widget.art.pieces import PIRANHA
from pedro_widget.art.poster import poster
from pedro_widget.art.river import centre, river, size
from pedro_widget.art.scene import Scene
from pedro_widget.art.shapes import Group, Label, Oval, Path
from pedro_widget.engine import Board, Square


def frames(data):
    pictures = ImageSequence.Iterator(Image.open(BytesIO(data)))
    return [np.asarray(picture.convert("RGB"), int) for picture in pictures]


def test_a_gif_of_patches_shows_what_whole_frames_would():
    game = Game(["Wolfeschlegel W", "José"], board="x....\n..P..\n.....")
    game.play("R1", "U2", "L1")
    game.take("A1")
    *earlier, last = frames(game.gif())
    whole = raster.paint(*poster(Scene.of(game.state), game.state, game.names)).convert("RGB")
    assert len(earlier) > 20
    assert abs(last - np.asarray(whole)).max() < 90  # a GIF has few colours


@pytest.mark.parametrize(
    "shape",
    [
        Label("WWWWWWWW", 150, 150, 20, INK),
        Path("M100 100 Q250 20 200 200", stroke=INK, width=9),
        Group((*PIRANHA, Oval(60, 0, 30, 5, INK)), 150.5, 150, 1.2, 40, mirror=True),
    ],
)
def test_a_sprite_holds_all_of_its_shape(shape):
    assert film._Sprite(shape).box == raster.paint((shape,), 300, 300, None).getbbox()


def test_a_dashed_line_has_gaps():
    line = raster.paint((Path("M0 2 L40 2", stroke=INK, width=2, dash=10),), 40, 4, None)
    assert [line.getpixel((x, 2))[3] for x in (5, 15, 25, 35)] == [255, 0, 255, 0]


def test_letters_that_xml_forbids_are_left_out():
    odd, plain = ((Label(text, 20, 10, 12, INK),) for text in ("a\0\x1b\ud800\uffff<b", "a<b"))
    assert raster.png(odd, 40, 20) == raster.png(plain, 40, 20)


def test_names_keep_their_accents_and_are_never_boxes():
    names = ["José", "Łucja B", "美咲", "Даша", "Ελένη", "Şebnem Dvořák"]
    assert raster.legible(names) == [*names[:2], "Player 3", *names[3:]]
    assert Game(["Ana", "美咲"])._repr_png_() == Game(["Ana", "Player 2"])._repr_png_()


def test_a_lake_is_water_and_an_island_in_it_is_land():
    board = Board.parse("P####\n#...#\n#.#.#\n#...#\n#####")
    picture = raster.paint(river(board), *size(board)).convert("RGB")

    def colour(square):
        x, y = centre(Square(square))
        return picture.getpixel((x, y + 15))  # past the grains

    assert [*map(colour, ["C1", "C2", "C3"])] == [*map(ImageColor.getrgb, [SAND, WATER, SAND])]


@pytest.mark.parametrize("smooth_up_to", [0, 40])
def test_a_film_knows_the_number_of_its_pieces_before_it_paints_any(smooth_up_to, monkeypatch):
    monkeypatch.setattr(film, "SMOOTH_UP_TO", smooth_up_to)
    game = Game(2, board="x###\n#P##\n####")
    game.play("R1", "D1", "L1")
    with monkeypatch.context() as patch:
        patch.delattr(film, "_Sprite")
        count, pieces = game.film()
    made = list(pieces)
    assert len(made) == count
    assert len(frames(b"".join(made))) == count - 2
