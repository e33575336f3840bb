import copy
import pickle
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.bots.match import Match
from pedro_widget.engine import Card, State
from pedro_widget.tournaments.workers.jobs import Bout
from pedro_widget.tournaments.workers.unguarded import Unguarded


def long_game(turns):
    game, rng = pedro.Game(3, rules=pedro.Rules(bites_to_lose=99, supply=None)), Random(1)
    for _ in range(turns):
        state = game.state
        if state.loser is not None:
            break
        game.play([rng.choice(state.hands[seat]) for seat in state.order])
        if game.state.faller is not None:
            game.take(game.state.piranhas[0])
    return game


def test_a_view_has_the_turns_of_its_game():
    game = long_game(30)
    turns = [(move.before, move.cards, move.events) for move in game.history if move.cards]
    assert [(one.before, one.cards, one.events) for one in game.view(1).history] == turns
    assert [one.number for one in game.view(1).history] == [*range(1, 31)]
    game.undo()
    assert len(game.view(0).history) == 29


def test_after_makes_the_moves_of_a_game_and_changes_nothing():
    game = long_game(30)
    state = game.opening
    for move in game.history:
        state = state.after(move.taken) if move.taken else state.after(*move.cards)
        assert state == move.after
    assert state.history == game.state.history
    assert game.opening == long_game(0).state and game.opening.history == ()


def test_after_a_view_comes_a_state_with_no_seat_or_chosen_card():
    state = pedro.Game(2).view(0, ["U3"]).after(["right 1", "D1", "L2"])
    assert state == pedro.Game(2).state.after("R1", "D1", "L2")
    for one in (state, state.history[0].before):
        assert type(one) is State and "chosen" not in vars(one)


@pytest.mark.parametrize(
    ("move", "said"),
    [
        (["A1"], "Nobody has fallen"),
        (["D1"], "needs 3 cards"),
        ([], "needs 3"),
        ([1], "not a card"),
    ],
)
def test_after_refuses_a_wrong_move(move, said):
    with pytest.raises(pedro.PedroError, match=said):
        pedro.Game(3).state.after(*move)


def test_after_a_fall_a_piranha_must_be_taken():
    fallen = pedro.Game(3).state.after("U3", "U2", "L1")
    with pytest.raises(pedro.PedroError, match="must take a piranha"):
        fallen.after("R1", "R1", "R1")
    with pytest.raises(pedro.PedroError, match="no piranha on D1"):
        fallen.after("D1")


def test_history_is_no_part_of_a_states_value_or_of_a_new_game():
    state = long_game(5).state
    fresh = pedro.Game.starting_from(state, ["Ana", "Ben", "Cy"]).state
    assert fresh.history == ()
    assert fresh == state and hash(fresh.view(0)) == hash(state.view(0))


def test_a_long_history_is_pickled_once_and_with_no_deep_recursion():
    game = long_game(600)
    view = game.view(0)
    assert len(view.history) > 400
    for twin in (pickle.loads(pickle.dumps(view)), copy.deepcopy(view)):
        assert twin.history == view.history
    assert len(pickle.dumps(game)) < 2 * len(pickle.dumps(view))


def test_bots_get_the_finished_turns_and_no_card_of_this_one():
    seen = []

    def watcher(view, rng):
        seen.append([turn.cards for turn in view.history])
        return view.hand[0]

    match = Match.against([watcher], 1)
    match.choose(0, [Card("R1"), Card("D1")])
    match.choose(0, [Card("L1")])
    assert seen == [[], [("R1", "U1", "D1")], [("R1", "U1", "D1")]]

    seen.clear()
    Bout((0, 1, 2), 1, pedro.Rules(), 2).run({n: Unguarded(watcher) for n in range(3)})
    assert [len(turns) for turns in seen[:6]] == [0, 0, 0, 1, 1, 1]
