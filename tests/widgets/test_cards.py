import pytest
from ipywidgets import Dropdown, interactive, link

import pedro_widget as pedro


def click(picker, card):
    picker._parts[card].click()


def test_it_holds_the_whole_deck_or_what_it_is_given():
    assert len(pedro.CardPicker().hand) == 12
    assert pedro.CardPicker("up 1, L3").hand == ("U1", "L3")
    assert pedro.CardPicker(pedro.Game(2).view(0, ["U1"])).hand[0] == "U2"


def test_a_click_sets_the_value_unless_it_is_disabled_or_not_in_hand():
    picker, seen = pedro.CardPicker(["U1", "R2"]), []
    picker.observe(lambda change: seen.append(change.new), "value")
    for card in ("R2", "R2", "L3"):
        click(picker, card)
    picker.disabled = True
    click(picker, "U1")
    assert seen == ["R2"]
    assert seen[0].steps == 2


def test_it_works_with_interact_and_link():
    picker, menu = pedro.CardPicker(), Dropdown(options=[None, "U1", "L2"])
    link((picker, "value"), (menu, "value"))
    form = interactive(lambda card: card and card.direction, card=picker)
    menu.value = "L2"
    assert form.result == "left"
    click(picker, "U1")
    assert (menu.value, form.result) == ("U1", "up")


def test_a_card_that_leaves_the_hand_is_no_longer_chosen():
    picker = pedro.CardPicker(value="U1")
    picker.hand = ["U1", "U2"]
    assert picker.value == "U1"
    picker.hand = ["U2"]
    assert picker.value is None


def test_notes_are_chances_numbers_or_text():
    picker = pedro.CardPicker(notes=pedro.odds(pedro.Game(3).view(2)))
    assert 'data-label="Left 3, 24%"' in picker._html
    picker.notes = {"U1": 2, "up 2": "<i>safe"}
    assert 'data-label="Up 1, 2"' in picker._html
    assert "&lt;i&gt;safe" in picker._html


@pytest.mark.parametrize(
    ("trait", "value", "fix"),
    [
        ("value", "L3", "Choose U1, R2 or None"),
        ("value", 5, "such as 'U3'"),
        ("hand", ["U1", "up 1"], "each card once"),
        ("hand", pedro.Game(2).state, "hands[0]"),
        ("notes", ["U1"], "{'U3': 0.25"),
        ("notes", {"U4": 1}, "such as 'U3'"),
    ],
)
def test_a_wrong_value_names_the_fix_and_leaves_the_old_one(trait, value, fix):
    picker = pedro.CardPicker(["U1", "R2"], value="U1", notes={"U1": 1})
    before = getattr(picker, trait)
    with pytest.raises(pedro.PedroError) as refusal:
        setattr(picker, trait, value)
    assert fix in str(refusal.value)
    assert getattr(picker, trait) == before
