import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import Board, Game, PedroError
from tests.strategies import boards


def test_the_standard_board():
    board = Game(2).state.board
    assert (board.width, board.height, board.palm) == (15, 11, "E5")
    assert board.island == ("E3", "E4", "F4", "C5", "D5", "E5", "F5", "E6")
    assert board.piranhas == ("A1", "N1", "L3", "M8", "C9", "N9", "I11")
    assert board.stones == ()
    assert "O11" in board
    assert "P11" not in board
    assert "O12" not in board


@pytest.mark.parametrize(
    "text",
    [
        "\n    A B C\n 1  x P o\n 2  . . .\n",
        "abc\nxPo\n...",
        "01 xPo\n02 ...",
        "\tA\tB\tC\t\n1\t×\tP\to\t1\n2\t.\t.\t.\t2\n\tA\tB\tC",
        "X\tp\tO\r\n\r\n.\t.\t.\r\n",
        "\ufeffx\u00a0P\u00a0o\n…",
    ],
)
def test_lenient_forms(text):
    board = Board.parse(text)
    assert board == Board.parse("xPo\n...")
    assert (board.piranhas, board.palm, board.stones) == (("A1",), "B1", ("C1",))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("...", "no palm tree"),
        ("P.P", "2 palm trees, at A1 and C1"),
        ("P..\n..", "Row 2 .* 2 squares"),
        ("P..\n.?.", r"unknown mark '\?' in row 2, at B2"),
        ("P\t\t#\n#\t\t#", "Row 1 .* empty cell"),
        ("P..\n..7", "unknown mark '7'"),
        ("1 P..\n3 ...", "Row 2 .* numbered '3'"),
        ("P" + "." * 26, "too big"),
        ("P" + "\n." * 26, "too big"),
        pytest.param("P" + " " * 20_000, "too long", id="long"),
        (None, "drawn as text"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(PedroError, match=cause):
        Board.parse(text)


def test_the_biggest_board():
    board = Board.parse(("." * 26 + "\n") * 25 + "." * 25 + "P")
    assert Board.parse(str(board)).palm == "Z26"


@given(boards)
def test_a_board_survives_printing_and_pickling(board):
    assert {Board.parse(str(board)), pickle.loads(pickle.dumps(board))} == {board}


@given(st.text() | st.text(".#Pxo12AB \n", max_size=12))
def test_any_text_is_a_board_or_a_refusal(text):
    try:
        board = Board.parse(text)
    except PedroError as refusal:
        assert "board" in str(refusal)
    else:
        assert board.palm in board
