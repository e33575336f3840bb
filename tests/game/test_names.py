import pytest

from pedro_widget import Game, PedroError
from pedro_widget.game import records
from pedro_widget.game.names import told_apart


def test_a_number_of_players_gets_numbered_names():
    assert Game(2).names == ("Player 1", "Player 2")


def test_names_lose_only_their_spare_spaces():
    assert Game([" Ana \n María ", "李"]).names == ("Ana María", "李")


def test_repeats_are_told_apart():
    assert told_apart(["Ana", "Ben", "ana", "Ana"]) == ["Ana", "Ben", "ana 2", "Ana 3"]


@pytest.mark.parametrize("blank", ["\u200b", "\u2060 \ufeff", "\u3164", "\u2800", "\u0301"])
def test_a_name_that_shows_nothing_is_refused_but_a_record_with_one_opens(blank):
    with pytest.raises(PedroError, match="at least one letter"):
        Game(["Ana", blank])
    record = records.record_of(Game(["Ana", "Ben"])) | {"names": ["Ana", blank]}
    assert records.replay(record, Game).names == ("Ana", "Player 2")
