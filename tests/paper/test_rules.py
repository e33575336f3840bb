import pytest

from pedro_widget import Game
from pedro_widget.learning.rule_examples import EXAMPLES
from pedro_widget.paper.rules import rules_in_force, rules_page
from tests.screens.driver import text_of


def dialog(players, rules):
    return text_of(str(rules_in_force(Game(players, rules=rules).state)))


@pytest.mark.parametrize(
    ("players", "rules", "sentences"),
    [
        (3, "standard", ["starting at the sombrero", "2nd piranha loses the game, and all the"]),
        (3, "standard", ["go back to the supply. Those in the river stay", "pays 3 stones"]),
        (2, "standard", ["picks two,", "3rd piranha loses the game, and the other player wins"]),
        (2, "simple", ["starting at the sombrero", "keep your spare stones", "pays 2 stones"]),
    ],
)
def test_the_dialog_states_the_rules_in_force(players, rules, sentences):
    text = dialog(players, rules)
    assert [sentence for sentence in sentences if sentence not in text] == []


@pytest.mark.parametrize(
    ("rules", "left_out"),
    [
        ("standard", []),
        ("online", ["supply"]),
        ("simple", ["spare-stones", "odd-two", "no-pay", "duel"]),
    ],
)
def test_the_dialog_gives_only_the_answers_that_hold(rules, left_out):
    text = dialog(3, rules)
    assert [name for name, one in EXAMPLES.items() if one.answer not in text] == left_out


def test_the_card_has_the_set_up_its_warning_the_duel_and_every_answer():
    page = rules_page()
    assert "<b>Everybody gets 4 stones</b> and these 12 cards." in page
    assert "not checked this layout against a printed board" in page
    assert "a waterfall in place of our mountains" in page
    assert "<b>Three cards walk in each turn.</b> Whoever wears the sombrero picks two" in page
    assert 'aria-label="Left 3"' in page
    assert all(example.answer in page for example in EXAMPLES.values())
