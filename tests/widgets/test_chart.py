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


@pytest.mark.parametrize(("count", "top"), [(1, "100%"), (8, "10"), (173, "200")])
def test_the_scale_makes_room_for_counts(count, top):
    assert top in texts(pedro.Chart(bars={"Ana": count, "Ben": 0}))


def test_a_long_line_is_thinned_but_keeps_its_end():
    chart = pedro.Chart(lines=[np.linspace(0, 0.5, 5001), [], [2]], guide=(0.4, 0.3), top=1)
    assert len(chart.value) < 6000
    assert "5001" in texts(chart)
    assert "5001: 50%" in repr(chart)


def test_twelve_bars_fit_and_long_names_are_turned_on_end():
    hand = pedro.Game(2).view(0).hand
    chart = pedro.Chart(bars=dict.fromkeys(hand, 0.25))
    assert {*hand} <= {*texts(chart)}
    assert "rotate" not in chart.value
    chart.bars = {card.label: 0.25 for card in hand}
    assert chart.value.count("rotate(-90") == 12


def test_a_negative_value_brings_a_scale_below_zero_unless_the_bottom_is_set():
    chart = pedro.Chart(bars={"Ana": 3}, top=10)
    assert "-10" not in texts(chart)
    chart.bars = {"Ana": 3, "Ben": -3}
    assert {"-10", "-5", "0", "5", "10", "-3"} <= {*texts(chart)}
    chart.bottom = -30
    assert {"-30", "-20", "-10", "0", "10"} <= {*texts(chart)}


def test_named_lines_have_a_key_and_differ_by_more_than_colour():
    chart = pedro.Chart("Wins", lines={"Ana": [0, 0.5], "Ben": [], "Cy": [1, -0.25]})
    assert {"Ana", "Ben", "Cy", "-100%"} <= {*texts(chart)}
    assert "dasharray" in chart.value
    assert repr(chart) == "<Chart: Wins; Ana: 50%; Cy: -25%>"


def test_it_has_a_still_picture_beside_the_widget():
    bundle = pedro.Chart("Falls", bars={"Ana": 0.5}, guide=0.2)._repr_mimebundle_()
    assert {"image/svg+xml", "application/vnd.jupyter.widget-view+json"} <= set(bundle)
    assert bundle["text/plain"] == "Falls; Ana: 50%"


@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("title", "x" * 41, "at most 40"),
        ("lines", [0.1, 0.2], "a list of numbers for each line"),
        ("lines", [[float("nan")]], "not a number"),
        ("bars", [1, 2], "is a dict"),
        ("bars", dict.fromkeys(range(13), 1), "at most 12"),
        ("lines", {"Ana": 0.5}, "a list of numbers for each line"),
        ("lines", {"A" * 29: [1]}, "at most 28"),
        ("lines", dict.fromkeys("abcdefg", (1,)), "at most 6"),
        ("bottom", 1, "0 or less"),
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


def test_a_venn_diagram_shows_its_four_parts_and_follows_them():
    venn = pedro.Venn("Pets", rings=["Cat", "Dog"])
    assert texts(venn) == ["Pets", "Cat", "Dog", "?", "?", "?", "?"]
    venn.parts = [5, 2, 7, "?"]
    assert texts(venn)[3:] == ["5", "2", "7", "?"]
    assert "Cat ∩ Dog: 2" in venn._repr_mimebundle_()["text/plain"]


def test_a_tree_multiplies_along_each_path_that_is_known():
    tree = pedro.Tree(first={"Rain": Fraction(1, 3), "Dry": 0.5, "Snow": "?"})
    tree.then = {"Rain": {"Late": Fraction(1, 2)}, "Dry": {"Late": 0.2, "Early": "?"}}
    rain, dry = ["1/3", "Rain", "1/2", "Late", "1/6"], ["50%", "Dry", "20%", "Late", "10%"]
    assert texts(tree)[1:] == [*rain, *dry, "?", "Early", "?", "?", "Snow"]


@pytest.mark.parametrize(
    ("kind", "traits", "words"),
    [
        ("Venn", {"rings": ["Cat"]}, "two names"),
        ("Venn", {"parts": [1, 2, 3]}, "four numbers"),
        ("Venn", {"parts": [1, 2, 3, None]}, "not a number"),
        ("Tree", {"first": {"Rain": 30}}, "from 0 to 1"),
        ("Tree", {"first": dict.fromkeys("abcdefg", 0)}, "at most 6"),
        ("Tree", {"then": {"Rain": 0.5}}, "is a dict"),
    ],
)
def test_a_diagram_refuses_what_it_cannot_draw(kind, traits, words):
    with pytest.raises(pedro.PedroError, match=words):
        getattr(pedro, kind)(**traits)
