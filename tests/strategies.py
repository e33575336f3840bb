"""Hypothesis strategies for boards, rules and games, and the random play behind them."""

from random import Random

from hypothesis import strategies as st

from pedro_widget import Board, Game, Rules
from pedro_widget.engine import PRESETS, RIVER


def random_move(game, rng):
    state = game.state
    if state.faller is not None:
        return game.take(rng.choice(state.piranhas))
    hands = [rng.sample(hand, len(hand)) for hand in state.hands]
    return game.play([hands[seat].pop() for seat in state.order])


def play_on(game, moves, seed=0):
    """Make so many random moves, or fewer if somebody loses."""
    rng = Random(seed)
    while game.state.loser is None and len(game.history) < moves:
        random_move(game, rng)
    return game


@st.composite
def small_boards(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 9))
    rng = Random(draw(st.integers(0, 10_000)))
    marks = rng.choices(draw(st.sampled_from(["......##xo", ".#", "..x"])), k=width * height)
    marks[rng.randrange(len(marks))] = "P"
    return Board.parse("\n".join("".join(marks[y * width :][:width]) for y in range(height)))


boards = st.just(RIVER) | small_boards()

names = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


@st.composite
def house_rules(draw, players, board):
    """Any rules that can be dealt, often with a supply so small that it runs out."""
    stones = draw(st.integers(0, 8) | st.just(40))
    spare = draw(st.none() | st.integers(0, 30))
    return Rules(
        twos_pay=draw(st.booleans()),
        keep_leftovers=draw(st.booleans()),
        double_card_duel=draw(st.booleans()),
        supply=None if spare is None else players * stones + len(board.stones) + spare,
        starting_stones=stones,
        bites_to_lose=draw(st.none() | st.integers(1, 9)),
    )


@st.composite
def games(draw, most_players=6):
    """A game at any stage, from its opening to its end."""
    table = draw(st.lists(names, min_size=2, max_size=most_players, unique=True))
    board = draw(boards)
    rules = draw(st.sampled_from(list(PRESETS)) | house_rules(len(table), board))
    game = Game(table, rules=rules, board=board, sombrero=draw(st.integers(0, len(table) - 1)))
    return play_on(game, draw(st.integers(0, 40)), draw(st.integers(0, 10_000)))


@st.composite
def branches(draw):
    """A game whose opening is some stage of another."""
    other = draw(games())
    game = Game.starting_from(other.state, other.names)
    return play_on(game, draw(st.integers(0, 10)), draw(st.integers(0, 10_000)))


@st.composite
def choosing_states(draw, most_players=6):
    """A state in which cards are due."""
    game = draw(games(most_players))
    while game.state.faller is not None or game.state.loser is not None:
        game.undo()
    return game.state
