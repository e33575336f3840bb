from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest

import pedro_widget as pedro


def texts(chart):
    return [node.text for node in ElementTree.fromstring(chart.value).findall(".//{*}text")]


def test_it_redraws_when_a_trait_is_set_and_keeps_text_as_text():
    chart = pedro.Chart("<b>Falls</b>", bars={"A & B": Fraction(1, 4)})
    assert {"<b>Falls</b>", "A & B", "25%", "100%"} <= set(texts(chart))
    chart.bars, chart.top = {"Cy": 7}, 10
    assert {"Cy", "7", "10"} <= set(texts(chart))
    assert "25%" not in texts(chart)


def test_a_long_line_is_thinned_but_keeps_its_end():
    chart = pedro.Chart(lines=[np.linspace(0, 0.5, 5001), [], [2]], guide=(0.4, 0.3))
    assert len(chart.value) < 6000
    assert "5001" in texts(chart)
    assert "5001: 50%" in repr(chart)


def test_it_has_a_still_picture_beside_the_widget():
    bundle = pedro.Chart("Falls", bars={"Ana": 0.5}, guide=0.2)._repr_mimebundle_()
    assert {"image/png", "application/vnd.jupyter.widget-view+json"} <= set(bundle)
    assert bundle["text/plain"] == "Falls; Ana: 50%"


@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("title", "x" * 41, "at most 40"),
        ("lines", [0.1, 0.2], "a list of numbers for each line"),
        ("lines", [[float("nan")]], "not a number"),
        ("bars", [1, 2], "is a dict"),
        ("bars", dict.fromkeys(range(9), 1), "at most 8"),
        ("guide", (1, 2, 3), "a pair"),
        ("top", 0, "above 0"),
    ],
)
def test_a_refused_value_leaves_the_chart_as_it_was(trait, value, words):
    chart = pedro.Chart("Falls", bars={"Ana": 0.5})
    before = getattr(chart, trait), chart.value
    with pytest.raises(pedro.PedroError, match=words):
        setattr(chart, trait, value)
    assert (getattr(chart, trait), chart.value) == before
