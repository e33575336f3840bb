"""What a player reads comes from the catalogue, and ids do not."""

import gettext
import re

import pytest

from pedro_widget import Card, Game, PedroError, Rules
from pedro_widget.base.errors import unknown
from pedro_widget.bots.coach.hint import hint
from pedro_widget.bots.coach.review import review
from pedro_widget.game import records
from pedro_widget.game.names import YOU, shown_name
from pedro_widget.game.narration import card_name, describe
from tests.strategies import play_on


class Shouting(gettext.NullTranslations):
    """English in capitals, so that a word in small letters has escaped."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|(.)", lambda m: m[0].upper() if m[1] else m[0], message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def shouting(monkeypatch):
    monkeypatch.setattr("pedro_widget.text.messages.catalogue", lambda language: Shouting())


def escaped(text):
    return set(re.findall("[a-z]+", text)) - {"and", "or"}  # those two are Babel's


@pytest.mark.parametrize("rules", ["standard", "simple", Rules(supply=12)], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_no_word_of_a_game_escapes(rules, seed):
    game = Game([YOU, "Player 2", "CY"][: 2 + seed % 2], rules=rules)
    said = [hint(game.view(1), game.names, ["careful"] * 3).reason]
    play_on(game, 60, seed)
    said += [*map(repr, game.history), describe(game.state, game.names)]
    said += [note.headline + note.reason for note in review(game, 0, "careful")]
    assert not escaped(" ".join(said))
    assert f">{shown_name(game.names[game.state.loser])} LOST<" in game.svg()


def test_refusals_are_translated():
    assert not escaped(str(unknown("bot", "SHARC", ["SHARK"])))
    with pytest.raises(PedroError, match=r"THIS IS NOT A GAME RECORD\. THE FILE LACKS"):
        records.loads("[]")
    with pytest.raises(PedroError, match="TWO PLAYERS ARE CALLED 'Ana'"):
        Game(["Ana", "Ana"])


def test_labels_are_translated_and_ids_are_not():
    assert (card_name(Card("U3")), Card("U3").label) == ("UP 3", "Up 3")
    names = [YOU, "Player 2", "Player 9", "Ana"]
    assert [shown_name(name) for name in names] == ["YOU", "PLAYER 2", "Player 9", "Ana"]
    assert records.record_of(Game(names))["names"] == names
