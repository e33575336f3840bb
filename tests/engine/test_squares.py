import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import PedroError, Square


def test_a_square_is_a_string_that_knows_its_parts():
    square = Square.parse("I11")
    assert (square, square.column, square.row, square.x, square.y) == ("I11", "I", 11, 8, 10)
    assert pickle.loads(pickle.dumps(square)).row == 11


@pytest.mark.parametrize("text", ["e5", " E 5\n", "e-5", "E05", "\uff25\uff15"])
def test_lenient_forms(text):
    assert Square.parse(text) == "E5"


@pytest.mark.parametrize("text", ["", "E", "5", "E0", "E27", "AA1", "E5 E6", None, (4, 4)])
def test_a_refusal_quotes_the_input(text):
    with pytest.raises(PedroError, match="is not a square") as refusal:
        Square.parse(text)
    assert repr(text) in str(refusal.value)


@given(st.text() | st.text("aZß0129 -²٣", max_size=4))
def test_any_text_is_a_square_or_a_refusal(text):
    try:
        square = Square.parse(text)
    except PedroError as refusal:
        assert "is not a square" in str(refusal)
    else:
        assert square == f"{square.column}{square.row}"
