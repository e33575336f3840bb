from pedro_widget import Game
from pedro_widget.game.names import told_apart


def test_a_number_of_players_gets_numbered_names():
    assert Game(2).names == ("Player 1", "Player 2")


def test_names_lose_only_their_spare_spaces():
    assert Game([" Ana \n María ", "李"]).names == ("Ana María", "李")


def test_repeats_are_told_apart():
    assert told_apart(["Ana", "Ben", "ana", "Ana"]) == ["Ana", "Ben", "ana 2", "Ana 3"]
