"""Games from any position."""

from functools import cache
from io import BytesIO
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from PIL import Image

from pedro_widget import Board, Game, PedroError, Rules, bots, odds
from pedro_widget.bots.asking import card_from, gather
from pedro_widget.bots.coach.hint import hint
from pedro_widget.bots.coach.review import review
from pedro_widget.engine import DECK
from tests.strategies import branches, play_on


def holding(*sizes, rules="standard"):
    lines = [f"P{seat}: holds {' '.join(DECK[:size])}" for seat, size in enumerate(sizes)]
    return Game.setup(players=";".join(lines), rules=rules)


def test_players_get_what_their_lines_say():
    game = Game.setup(board="# P . x", players="Ana: 1 stone; Ben: 1 bite; Cy: sombrero")
    state = game.state
    assert game.names == ("Ana", "Ben", "Cy")
    assert (state.stocks, state.bites, state.order) == ((1, 4, 4), (0, 1, 0), (2, 0, 1))
    assert (state.pedro, state.piranhas) == ("B1", ("D1",))


def test_pedro_may_start_on_a_stone():
    state = Game.setup(board="P o @", players="Ana; Ben").state
    assert (state.pedro, state.stones) == ("C1", ("B1", "C1"))


def test_what_is_not_said_is_as_in_any_game():
    assert Game.setup(players="Ana\nBen").state == Game(2).state
    pond = Board.parse("P.x")
    game = Game.setup(board=pond, players="Ana; Ben", rules="simple")
    assert game.state == Game(2, board=pond, rules="simple").state


def test_a_game_may_start_with_a_fall_whatever_the_hands():
    game = Game.setup(players="Ana: holds U1; Ben: fell, holds U2 R2 L1; Cy")
    game.take("A1")
    assert (game.state.stocks, game.state.bites) == ((1, 2, 6), (0, 1, 0))
    assert review(game, 1) == []
    assert Image.open(BytesIO(game.gif())).n_frames > 1
    game.undo()
    assert game.state.faller == 1


def test_the_first_piranha_may_lose_the_game():
    game = Game.setup(players="Ana: 2 bites, fell; Ben")
    assert game.take("A1").after.loser == 0


@cache
def run_out_together(holder, other):
    if holder < 2 or other < 1:
        return holder == other == 0
    return run_out_together(other - 1, holder - 2)


def test_a_duel_takes_exactly_the_hands_that_run_out_together():
    for sizes in product(range(1, 13), repeat=2):
        if run_out_together(*sizes):
            holding(*sizes)
        else:
            with pytest.raises(PedroError, match="give P0 and P1 2 and 1 cards"):
                holding(*sizes)


def test_a_duel_of_single_cards_takes_equal_hands():
    assert holding(1, 1, rules="simple").play("U1", "U1").after.hands == (DECK, DECK)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": "Ana, Ben"}, "two or more players as text, with ';'"),
        ({"players": ["Ana", "Ben"]}, "as text"),
        ({"players": "A;B;C;D;E;F;G"}, "2 to 6 players, not 7"),
        ({"players": "Ana; Ana"}, "Two players are called 'Ana'"),
        ({"players": "Ana; Ben: plays U1"}, "Ben says 'plays'.* Write 'holds'"),
        ({"players": "Ana: holds U1; Ben; Cy"}, "Ana holds 1, Ben holds 12 .* same number"),
        ({"players": "Ana: fell; Ben: fell"}, "Only one player"),
        ({"players": "Ana: sombrero; Ben: sombrero"}, "one sombrero"),
        ({"players": "Ana: 3 bites; Ben"}, "Ana would have already lost"),
        ({"players": "Ana: 97 stones; Ben"}, "Raise supply"),
        ({"players": "Ana: fell; Ben", "board": "P."}, "no piranha to take"),
        ({"board": "P@@"}, "one Pedro"),
        ({"board": None}, "drawn as text"),
        ({"rules": "simpel"}, "Did you mean 'simple'"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(PedroError, match=cause):
        Game.setup(**{"players": "Ana; Ben", **options})


def test_a_state_needs_a_name_for_each_seat():
    with pytest.raises(PedroError, match="needs 3 names, not 2"):
        Game.starting_from(Game(3).state, ["Ana", "Ben"])


@pytest.mark.parametrize("sizes", [(2, 1), (3, 3), (1, 1, 1), (2, 2, 2), (1,) * 6], ids=str)
@pytest.mark.parametrize("name", ["reckless", "careful", "miser", "trapper", "shark"])
def test_bots_and_the_coach_cope_with_small_hands(sizes, name):
    game, bot = holding(*sizes), getattr(bots, name)
    for seat in range(len(sizes)):
        assert tuple(odds(game.view(seat), others="sensible")) == game.state.hands[seat]
    rivals = [name] * len(sizes)
    assert set(hint(game.view(1), game.names, rivals).cards) <= set(game.state.hands[1])
    game.play(gather(game.state, {}, lambda view: card_from(bot, view, Random(0))))
    assert len(review(game, 0, name)) == 1


@settings(max_examples=30)
@given(branches())
def test_a_game_plays_on_from_anywhere_and_undoes_back_to_there(game):
    opening = game.opening
    for _ in play_on(game, 30).history:
        game.undo()
    assert game.state == opening


def test_stocks_need_only_fit_the_supply_as_they_are():
    game = Game.setup(players="Ana: 1 stone; Ben: 0 stones", rules=Rules(supply=1))
    assert game.state.supply == 0
