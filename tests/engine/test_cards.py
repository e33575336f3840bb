import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pedro_widget import Card, PedroError
from pedro_widget.engine import DECK


def test_the_deck_has_four_directions_of_one_to_three_steps():
    assert " ".join(DECK) == "U1 U2 U3 R1 R2 R3 D1 D2 D3 L1 L2 L3"


def test_a_card_is_a_string_that_knows_its_parts():
    card = Card.parse("L2")
    assert (card.direction, card.steps, card.label) == ("left", 2, "Left 2")
    assert {card: 0.5}["L2"] == 0.5
    assert pickle.loads(pickle.dumps(card)).steps == 2


@pytest.mark.parametrize(
    ("card", "forms"),
    [
        ("U3", ["u3", " U 3\n", "up 3", "3-north", "↑↑↑", "mountains 3", "Up three", "\uff353"]),
        ("R2", ["right_2", "2 east", "sun 2", "→2", ">>", "➡\ufe0f2"]),
        ("D1", ["down 1", "S1", "village one", "↓"]),
        ("L1", ["←1", "left\u00a01", "west\u20111", "jungle 1", "1L"]),
        ("U3", ["hoch 3", "nach oben drei", "Arriba 3", "montan\u0303as 3", "3 vers le haut"]),
        ("R2", ["rechts 2", "derecha 2", "dos a la derecha", "à droite 2", "e2"]),
        ("D1", ["runter 1", "SÜDEN 1", "abajo uno", "en bas 1", "d1"]),
        ("L1", ["links1", "izquierda 1", "gauche 1", "ouest un"]),
    ],
)
def test_lenient_forms(card, forms):
    assert [Card.parse(form) for form in forms] == [card] * len(forms)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "H3",
        "G1",
        "B2",
        "a u 1",
        "U",
        "U0",
        "U4",
        "U12",
        "X1",
        "U1 R2",
        "↑↑↑↑",
        "↑→",
        "up up",
        None,
        3,
        b"U1",
    ],
)
def test_a_refusal_quotes_the_input(text):
    with pytest.raises(PedroError, match="is not a card") as refusal:
        Card.parse(text)
    assert repr(text) in str(refusal.value)


@given(st.text() | st.text("URdl0123 -↑←²", max_size=4))
def test_any_text_is_a_card_or_a_refusal(text):
    try:
        assert Card.parse(text) in DECK
    except PedroError as refusal:
        assert "is not a card" in str(refusal)
