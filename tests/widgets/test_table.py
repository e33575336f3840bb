from random import Random

import pytest
from ipywidgets.widgets.widget import _instances

import pedro_widget as pedro
from tests.screens.driver import Driver
from tests.screens.learning import solve
from tests.screens.playing import always

POND = {"board": "# P . x", "players": "Ana: 1 stone; Ben: 1 bite; Cy: sombrero"}


def test_a_click_and_a_call_do_the_same():
    clicked, called = (pedro.play("careful", "shark", seed=1) for _ in range(2))
    Driver.of(clicked).press("Right 1", "Play cards")
    called.play("R1")
    assert isinstance(called, pedro.Table)
    assert called.game.history == clicked.game.history != ()
    assert (called.state, called.last_turn) == (clicked.state, clicked.last_turn)
    assert called.state == called.game.state


def test_a_whole_game_from_python_tells_an_observer_every_move():
    table, heard = pedro.play("reckless", "reckless", seed=2), []
    table.observe(lambda change: heard.append((change.new, table.state)), "last_turn")
    while (state := table.state).loser is None:
        table.play(state.hands[0][-1]) if state.faller is None else table.take(state.piranhas[0])
    assert heard == [(move, move.after) for move in table.game.history]
    assert {move.before.faller for move in table.game.history if move.taken} - {0}
    with pytest.raises(pedro.PedroError, match="game is over"):
        table.play("U1")


def test_a_duels_cards_come_together_or_one_at_a_time():
    tables = [pedro.play(always("D1"), seed=1) for _ in range(3)]
    tables[0].play("U1", "L2")
    tables[1].play(["U1", "L2"])
    tables[2].play("U1")
    assert tables[2].game.history == ()
    tables[2].play("L2")
    assert {table.last_turn.cards for table in tables} == {("U1", "D1", "L2")}


def test_a_refusal_changes_nothing():
    table = pedro.play(seed=1)
    table.play("R1")
    for refused, why in [
        (lambda: table.play("R1"), "already played"),
        (lambda: table.play("U1", "U2"), "one card"),
        (lambda: table.take("A1"), "Nobody has fallen"),
        (lambda: setattr(table, "state", table.game.opening), r"play\(game=\.\.\.\)"),
    ]:
        with pytest.raises(pedro.PedroError, match=why):
            refused()
    assert len(table.game.history) == 1


def test_a_call_comes_back_from_a_sheet_or_the_review():
    table = pedro.play(seed=1)
    table.play("R1")
    you = Driver.of(table).press("Menu", "Review so far")
    table.play("L1")
    assert "Menu" in you.offers


def test_a_game_that_was_set_up_is_copied_undone_reviewed_and_played_again():
    game = pedro.Game.setup(**POND)
    table = pedro.play(always("L1"), always("R1"), game=game)
    table.play("L1")
    assert (game.history, table.game.names) == ((), game.names)
    you = Driver.of(table).press("Menu", "Undo")
    assert (table.state, table.last_turn) == (game.opening, None)
    you.finish(Random(1)).press("Review").press("Turn", value="0")
    assert you.session.page.scene.board == game.opening.board
    you.press("Back to the game", "Rematch")
    assert (table.state, table.game.history) == (game.opening, ())


@pytest.mark.parametrize("faller", ["You: fell; Ben", "You; Ben: fell"])
def test_a_game_may_begin_with_a_piranha_to_take(faller):
    table = pedro.play(game=pedro.Game.setup(players=faller))
    if table.state.faller == 0:
        table.take("A1")
    table.play(table.state.hands[0][0])
    assert table.game.history[0].taken
    assert "took the piranha" in Driver.of(table).press("Menu", "Log").text


def test_it_takes_a_board():
    assert pedro.play(board="P @ . x").state.pedro == "B1"


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ({"game": "match.json"}, "takes a Game"),
        ({"game": pedro.Game(3), "board": "P"}, "Leave out board="),
        ({"game": pedro.Game(4)}, "3, not 1"),
        ({"seed": "x"}, "whole number"),
    ],
)
def test_a_bad_argument_leaves_no_widget_open(arguments, fix):
    pedro.play().close()
    before = len(_instances)
    with pytest.raises(pedro.PedroError, match=fix):
        pedro.play("careful", **arguments)
    assert len(_instances) == before


def test_an_observers_error_is_shown_after_a_click_and_raised_after_a_call():
    table = pedro.play(seed=1)
    table.observe(lambda _: 1 / 0, "state")
    with pytest.raises(ZeroDivisionError):
        table.play("R1")
    you = Driver.of(table).press("Left 1")
    table._receive({"act": "confirm-cards", "fields": {}})
    assert "ZeroDivisionError" in you.text
    assert len(table.game.history) == 2


def test_it_makes_no_widgets_as_it_is_played_and_frees_them_when_closed():
    pedro.play().close()  # the first makes what all share
    before = len(_instances)
    table = pedro.play("reckless", seed=1)
    live = len(_instances)
    table._board._receive({"blank": True})
    Driver.of(table).finish(Random(1)).press("Rematch")
    assert len(_instances) == live > before
    table.close()
    assert len(_instances) == before


OWN = pedro.Level("Go.", board="P # #", players="You: holds R1 R2", goal="reach C1 in 1 turn")


@pytest.mark.parametrize("name", ["first-steps", OWN])
def test_a_lesson_tells_when_it_is_solved(name):
    lesson, heard = pedro.lesson(name), []
    lesson.observe(lambda _: heard.append(lesson.stars), "solved")
    you = Driver.of(lesson).press("Right 1")
    assert (lesson.solved, lesson.stars) == (False, 0)
    solve(you.press("Try again"))
    assert (lesson.solved, heard) == (True, [2])


def test_a_chapter_is_solved_with_the_last_level_that_was_left_to_do():
    solve(Driver.of(pedro.lesson("first-steps")))
    you = Driver.of(lesson := pedro.lesson("cards"))
    solve(solve(you).press("Next"))
    assert (lesson.solved, lesson.stars) == (False, 6)
    solve(you.press("Next"))
    assert (lesson.solved, lesson.stars) == (True, 9)
