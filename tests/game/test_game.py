import pytest
from hypothesis import given

from pedro_widget import Board, Game, PedroError, Rules
from tests.strategies import games

NAMES = ["Ana", "Ben", "Cy"]


def test_a_first_game(tmp_path):
    game = Game(NAMES)
    game.play({"Ana": "U3", "Ben": "up 2", "Cy": "←1"})
    assert game.state.faller == 1
    game.take("a1")
    assert game.state.bites == (0, 1, 0)
    game.undo()
    game.save(tmp_path / "match.json")
    assert Game.load(tmp_path / "match.json").state.faller == 1


@pytest.mark.parametrize(
    "cards",
    [
        ("U1", "R1", "D2"),
        (["U1", "R1", "D2"],),
        ({"Ana": "R1", "Ben": ("U1", "D2")},),
        ({"Ben": ["up 1", "down 2"], "Ana": ["R1"]},),
    ],
)
def test_cards_by_name_or_in_walking_order(cards):
    game = Game(["Ana", "Ben"], sombrero=1)
    assert game.play(*cards).cards == ("U1", "R1", "D2")
    assert game.state.pedro == "F6"


def test_a_board_may_be_given_as_text():
    assert Game(2, board="P.x").state == Game(2, board=Board.parse("P.x")).state


@given(games())
def test_undo_goes_back_through_every_state(game):
    for turn in reversed(game.history):
        assert game.state == turn.after
        game.undo()
        assert game.state == turn.before
    assert game.history == ()


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {}, "2 to 6 players, not 1"),
        (7, {}, "2 to 6 players, not 7"),
        (["Ana"], {}, "2 to 6 players, not 1"),
        (list("ABCDEFG"), {}, "2 to 6 players, not 7"),
        ("Ana", {}, "list of names"),
        ({"Ana", "Ben"}, {}, "list of names"),
        (2.0, {}, "number of players"),
        (["Ana", " Ana "], {}, "Two players are called 'Ana'"),
        (["Ana", " "], {}, "at least one letter"),
        (["Ana", "B" * 61], {}, "too long"),
        (["Ana", "B\x07"], {}, "control character"),
        (2, {"sombrero": 2}, "sombrero must be .* 0 to 1"),
        (2, {"rules": "standrad"}, "Did you mean 'standard'"),
        (2, {"rules": None}, "no rules preset"),
        (3, {"rules": Rules(supply=11)}, "12 stones, but the supply is only 11"),
        (2, {"board": "..."}, "no palm tree"),
    ],
)
def test_set_up_refusals(players, options, cause):
    with pytest.raises(PedroError, match=cause):
        Game(players, **options)


def at(stage):
    game = Game(NAMES[:2] if stage == "duel" else NAMES, rules=Rules(bites_to_lose=1))
    if stage == "second turn":
        game.play("U1", "D1", "L1")
    if stage in ("fallen", "over"):
        game.play("U3", "U2", "L1")
    if stage == "over":
        game.take("A1")
    return game


@pytest.mark.parametrize(
    ("stage", "move", "arguments", "cause"),
    [
        ("opening", "play", [], "needs 3 cards, not 0"),
        ("opening", "play", ["U1", "U1"], "needs 3 cards, not 2"),
        ("opening", "play", ["U1"] * 4, "needs 3 cards, not 4"),
        ("opening", "play", ["U1", "U1", "U4"], "'U4' is not a card"),
        ("opening", "play", [None], "None is not a card"),
        ("opening", "play", [{"Ana": "U1", "Ben": "U1"}], "Cy must play 1 card"),
        ("opening", "play", [{"Anna": "U1"}], "no player called 'Anna'. Did you mean 'Ana'"),
        ("opening", "take", ["A1"], "Nobody has fallen"),
        ("opening", "undo", [], "nothing to undo"),
        ("second turn", "play", ["R1", "R1", "U1"], "U1 is not in the hand of Ana"),
        ("duel", "play", ["U1", "D1"], "needs 3 cards, not 2"),
        ("duel", "play", ["U1", "D1", "U1"], "Ana cannot play U1 twice"),
        ("duel", "play", [{"Ana": "U1", "Ben": "D1"}], "Ana must play 2 cards"),
        ("duel", "play", [{"Ana": ("U1", "U2"), "Ben": ("D1", "D2")}], "Ben must play 1 card"),
        ("fallen", "play", ["D1", "D1", "D1"], "Ben must take a piranha"),
        ("fallen", "take", ["B2"], "no piranha on B2"),
        ("fallen", "take", ["fish"], "'fish' is not a square"),
        ("over", "play", ["D1", "D1", "D1"], "game is over: Ben lost"),
        ("over", "take", ["N1"], "game is over: Ben lost"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(stage, move, arguments, cause):
    game = at(stage)
    with pytest.raises(PedroError, match=cause):
        getattr(game, move)(*arguments)
    assert (game.state, game.history) == (at(stage).state, at(stage).history)


def test_the_history_is_copied_only_when_it_has_changed():
    game = Game(3)
    game.play("U1", "D1", "L1")
    assert game.history is game.history
    game.undo()
    turn = game.play("D1", "U1", "L1")
    assert game.history == (turn,)
