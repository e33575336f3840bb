import pytest
from ipywidgets import Button, IntSlider

import pedro_widget as pedro


def test_update_gets_each_controls_value_at_once_and_after_a_change():
    cards, stones = pedro.CardPicker(value="U1"), IntSlider(2)
    panel = pedro.Panel(pedro.BoardView(), cards, Button(), stones, update=lambda *got: list(got))
    assert panel.caption == str([pedro.Card("U1"), 2])
    stones.value = 3
    assert panel.caption == str([pedro.Card("U1"), 3])


def test_a_later_error_is_shown_until_the_next_change():
    stones = IntSlider(1)
    panel = pedro.Panel(pedro.Chart(), stones, update=lambda count: 6 // count)
    with pytest.raises(ZeroDivisionError):
        stones.value = 0
    assert panel.caption.startswith("ZeroDivisionError")
    stones.value = 2
    assert panel.caption == "3"


@pytest.mark.parametrize("kind", ["BoardView", "CardPicker", "Chart", "Tree", "Venn"])
def test_its_still_is_its_pictures(kind):
    picture = getattr(pedro, kind)()
    shown, _ = pedro.Panel(picture, IntSlider())._repr_mimebundle_()
    assert picture._still().bundle().items() <= shown.items()


def test_it_names_what_it_cannot_take():
    with pytest.raises(pedro.PedroError, match="holds widgets"):
        pedro.Panel(pedro.Chart(), print)
    with pytest.raises(pedro.PedroError, match="no brackets"):
        pedro.Panel(pedro.Chart(), update="text")
