import pandas

from pedro_widget import Game

COLUMNS = ["round", "turn", "player", "card", "squares", "stones_laid", "fall"]


def played():
    game = Game(["Ana", "Ben", "Cy"])
    game.play("U3", "U2", "L1")
    game.take("A1")
    game.play("D1", "R1", "D1")
    game.play("L1", "U1", "D2")
    return game


def test_each_card_is_a_row():
    assert [tuple(row.values()) for row in played().rows()] == [
        (1, 1, "Ana", "U3", 3, 1, None),
        (1, 1, "Ben", "U2", 1, 1, "edge"),
        (1, 1, "Cy", "L1", 0, 0, None),
        (2, 2, "Ben", "D1", 1, 0, None),
        (2, 2, "Cy", "R1", 1, 1, None),
        (2, 2, "Ana", "D1", 1, 1, None),
        (2, 3, "Cy", "L1", 1, 0, None),
        (2, 3, "Ana", "U1", 1, 0, None),
        (2, 3, "Ben", "D2", 2, 0, None),
    ]


def test_rows_are_plain_and_go_into_pandas():
    rows = played().rows()
    assert {type(value) for row in rows for value in row.values()} == {int, str, type(None)}
    table = pandas.DataFrame(rows)
    assert list(table.columns) == COLUMNS
    assert table.groupby("player").stones_laid.sum().to_dict() == {"Ana": 2, "Ben": 1, "Cy": 1}


def test_the_first_card_is_in_round_1_even_after_a_piranha():
    game = Game.setup(players="Ana: fell; Ben; Cy")
    game.take("A1")
    assert game.rows() == []
    game.play("U1", "D1", "L1")
    assert {(row["round"], row["turn"]) for row in game.rows()} == {(1, 1)}


def test_a_fall_with_no_piranha_left_ends_the_round_too():
    game = Game(2, board="P")
    game.play("U1", "U1", "U2")
    game.play("U1", "U1", "U2")
    assert [row["round"] for row in game.rows()] == [1, 1, 1, 2, 2, 2]
