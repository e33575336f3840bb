import pytest

from pedro_widget import Game
from pedro_widget.paper.rules import rules_card, rules_page


@pytest.mark.parametrize(
    ("players", "rules", "sentences"),
    [
        (3, "standard", ["one after another", "2nd piranha loses the game, and all the others"]),
        (3, "standard", ["Old stones go back. You get one stone for each 1, one for each pair"]),
        (2, "standard", ["picks two", "3rd piranha loses the game, and the other player wins"]),
        (2, "simple", ["one after another", "You keep your old stones.", "none for 2s"]),
    ],
)
def test_the_card_states_the_rules_in_force(players, rules, sentences):
    card = str(rules_card(Game(players, rules=rules).state))
    assert [sentence for sentence in sentences if sentence not in card] == []


def test_the_page_has_the_set_up_and_the_duel():
    page = rules_page()
    assert "<b>Everybody gets 4 stones</b> and these 12 cards." in page
    assert "<b>Three cards walk in each turn.</b> Whoever wears the sombrero picks two" in page
    assert 'aria-label="Left 3"' in page
