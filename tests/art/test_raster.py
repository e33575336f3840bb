from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence

from pedro_widget import Game
from pedro_widget.art import film, raster
from pedro_widget.art.palette import SAND, WATER
from pedro_widget.art.river import centre, river, size
from pedro_widget.engine import Board, Square


def frames(data):
    pictures = ImageSequence.Iterator(Image.open(BytesIO(data)))
    return [np.asarray(picture.convert("RGB"), int) for picture in pictures]


def test_a_gif_of_patches_shows_what_whole_frames_would(monkeypatch):
    game = Game(["Wolfeschlegel W", "José"], board="x....\n..P..\n.....")
    game.play("R1", "U2", "L1")
    game.take("A1")
    patched = frames(game.gif())
    monkeypatch.setattr(film, "_patches", lambda _, whole: [whole])
    whole = frames(game.gif())
    assert len(patched) == len(whole) > 20
    # Pillow rounds a shape's edge differently where a patch cuts it.
    assert max((abs(a - b).max(axis=2) > 90).sum() for a, b in zip(patched, whole, strict=True)) < 3


def test_names_keep_their_accents_and_are_never_boxes():
    names = ["José", "Łucja B", "美咲", "Даша"]
    assert raster.legible(names) == ["José", "Łucja B", "Player 3", "Даша"]
    assert Game(["Ana", "美咲"])._repr_png_() == Game(["Ana", "Player 2"])._repr_png_()


def test_a_lake_is_water_and_an_island_in_it_is_land():
    board = Board.parse("P####\n#...#\n#.#.#\n#...#\n#####")
    picture = raster.paint(raster.canvas(*size(board)), river(board))

    def colour(square):
        x, y = centre(Square(square))
        return picture.getpixel([raster.OVERSAMPLE * n for n in (x, y + 15)])  # past the grains

    assert [*map(colour, ["C1", "C2", "C3"])] == [*map(ImageColor.getrgb, [SAND, WATER, SAND])]


@pytest.mark.parametrize("smooth_up_to", [0, 40])
def test_a_film_knows_the_number_of_its_pieces_before_it_paints_any(smooth_up_to, monkeypatch):
    monkeypatch.setattr(film, "SMOOTH_UP_TO", smooth_up_to)
    game = Game(2, board="x###\n#P##\n####")
    game.play("R1", "D1", "L1")
    with monkeypatch.context() as patch:
        patch.delattr(raster, "paint")
        count, pieces = game.film()
    made = list(pieces)
    assert len(made) == count
    assert len(frames(b"".join(made))) == count - 2
