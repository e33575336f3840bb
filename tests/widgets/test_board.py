from collections import Counter

import pandas as pd
import pytest
from ipywidgets import Layout, Text, dlink
from ipywidgets.widgets.widget import _instances

import pedro_widget as pedro
from pedro_widget.art.marks import Heat, Legend, Note, Ring, Route, Splash
from pedro_widget.art.river import centre, size


@pytest.fixture
def game():
    return pedro.Game.setup(board="# P . . x", players="Ana: 1 stone; Ben; Cy: sombrero")


@pytest.fixture
def board(game):
    return pedro.BoardView(game.state)


def marks(board, kind):
    return [mark for mark in board._scene.marks if isinstance(mark, kind)]


def test_it_takes_a_state_a_game_a_board_or_text(game):
    assert pedro.BoardView(game).state == game.state
    assert pedro.BoardView(game.state.board).state.piranhas == ("E1",)
    assert pedro.BoardView("P @ x").state.pedro == "B1"


@pytest.mark.parametrize(
    ("path", "read", "falls"),
    [
        ("right 2", "R2", []),
        ("R3", "R3", ["piranha"]),
        (["L1", "R3"], ("L1", "R3"), ["water"]),  # the second card is Ana's
        ("L1, R2", ("L1", "R2"), []),
        (None, None, []),
    ],
)
def test_a_path_is_previewed_in_walking_order(board, path, read, falls):
    board.path = path
    assert board.path == read
    assert [splash.cause for splash in marks(board, Splash)] == falls
    assert bool(marks(board, Route)) == bool(path)


def test_a_views_own_stock_pays_and_a_bare_board_never_runs_short(game):
    assert marks(pedro.BoardView(game.view(0), path="R2"), Splash)[0].cause == "water"
    assert not marks(pedro.BoardView("P" + "." * 9, path=["R3"] * 3), Splash)


def test_the_accessible_name_tells_the_path(board):
    board.path = "R2"
    assert "Pedro walks to D1 for 2 stones." in board._frame["label"]


def test_heat_is_shaded_up_to_its_highest_number_and_has_a_legend(board):
    board.heat = pd.Series({"a1": 0.1, "C1": 0.4})
    assert marks(board, Heat) == [Heat("A1", 0.25, "10%"), Heat("C1", 1, "40%")]
    assert marks(board, Legend) == [Legend("0%", "40%")]
    board.heat = Counter(["A1", "A1", "C1"])
    assert [heat.label for heat in marks(board, Heat)] == ["2", "1"]
    board.heat = {"A1": 0}
    assert not marks(board, Heat)


def test_marks_stay_text(board):
    board.marks = {"C1": "<b>&", "D1": 12}
    assert marks(board, Note) == [Note("C1", "<b>&"), Note("D1", "12")]
    assert "&lt;b&gt;&amp;" in board._repr_mimebundle_()[0]["image/svg+xml"]


def test_a_click_or_an_arrow_selects_a_square(board):
    dlink((board, "selected"), (text := Text(), "value"), str)
    (x, y), (width, height) = centre(pedro.Square("D1")), size(board.state.board)
    board._receive({"x": x / width, "y": y / height})
    assert (board.selected, text.value, marks(board, Ring)) == ("D1", "D1", [Ring("D1")])
    board._receive({"arrow": "left"})
    assert board.selected == "C1"


def test_a_smaller_board_drops_what_lies_outside_it(board):
    board.selected, board.heat, board.marks = "E1", {"E1": 1}, {"E1": "here"}
    board.state = "P ."
    assert (board.selected, board._scene.marks) == (None, ())


def test_animate_ends_at_once_and_plays_when_a_browser_comes(board, game, monkeypatch):
    monkeypatch.setattr(board, "send", (sent := []).append)
    board.animate(turn := game.play("R1", "L1", "R3"))
    assert (board.state, sent) == (turn.after, [])
    board._receive({"blank": True})
    assert len(sent) == 1


@pytest.mark.parametrize(
    ("trait", "value", "fix"),
    [
        ("state", 3, "game.state"),
        ("state", "# . x", "Mark exactly one square 'P'"),
        ("path", "up 4", "such as 'U3'"),
        ("path", 7, "such as 'U3'"),
        ("path", iter(lambda: "U1", None), "at most 100"),
        ("heat", [1, 2], "{'E5': 0.25}"),
        ("heat", {"Z9": 1}, "A1 to E1"),
        ("heat", {"A1": "hot"}, "such as 0.25"),
        ("heat", {"A1": float("nan")}, "such as 0.25"),
        ("marks", {"A1": "x" * 99}, "at most 24"),
        ("selected", "F1", "A1 to E1"),
    ],
)
def test_a_wrong_value_names_the_fix_and_leaves_the_old_one(board, trait, value, fix):
    board.path, board.heat, board.marks, board.selected = "R1", {"A1": 1}, {"A1": "a"}, "A1"
    before = getattr(board, trait)
    with pytest.raises(pedro.PedroError) as refusal:
        setattr(board, trait, value)
    assert fix in str(refusal.value)
    assert getattr(board, trait) == before


def test_closing_frees_all_its_parts_but_not_a_layout_that_was_lent(board):
    lent, before = Layout(), len(_instances)
    pedro.BoardView().close()
    pedro.BoardView(layout=lent).close()
    assert (len(_instances), lent.comm is None) == (before, False)
