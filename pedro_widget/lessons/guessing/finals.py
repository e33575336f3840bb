"""The unit's duels. Whatever is played, the turn ends the game, so every chance is exact."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import permutations

from ...engine import Card
from ...game import Game

_ISLAND = """
    . # # # # x
    x # P # # x
    . . # # . .
"""
_RIVER = """
    . . . o o o . . . . . . . . .
    . . . o o . . . . . . . . . .
    o . . o # o . . . . . x . . .
    o o o o # # . . . . @ . . . .
    o o # # P # o o o o o . . . .
    o . . . # . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . x . .
    . . . . . . . . . . . . . x .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
"""

Weights = Mapping[str, int]


@cache
def on_the_island(first: str = "You", second: str = "Ana") -> Game:
    players = f"{first}: 2 bites, holds U1 U2 R2; {second}: 2 bites, holds U1 R1 R2"
    return Game.setup(board=_ISLAND, players=players)


def rematch() -> Game:
    return on_the_island("Ana", "You")


@cache
def on_the_river() -> Game:
    players = "You: 2 bites, 1 stone, holds U1 R1 D2; Ana: 2 bites, 1 stone, holds U2 D3 L2"
    return Game.setup(board=_RIVER, players=players)


def chance(game: Game, first: str, third: str, against: Weights) -> Fraction:
    """That the sombrero's holder wins with these two cards."""
    won = sum(n for card, n in against.items() if game.state.after(first, card, third).faller == 1)
    return Fraction(won, sum(against.values()))


def best_chance(game: Game, against: Weights) -> Fraction:
    return max(chance(game, *pair, against) for pair in permutations(game.state.hands[0], 2))


def best_start(game: Game, against: Weights) -> Card:
    pairs = permutations(game.state.hands[0], 2)
    return max(pairs, key=lambda pair: chance(game, pair[0], pair[1], against))[0]


def answer_to(game: Game, first: str, third: str) -> Card:
    """The one card that beats these two."""
    (card,) = (one for one in game.state.hands[1] if not chance(game, first, third, {one: 1}))
    return card


def when_read(game: Game, starts: Weights) -> Fraction:
    """The holder's chance with this mix of first cards, against a rival who knows it."""
    mine, theirs = game.state.hands

    def won(first: str, card: Card) -> Fraction:
        return max(chance(game, first, third, {card: 1}) for third in mine if third != first)

    worst = min(sum(n * won(first, card) for first, n in starts.items()) for card in theirs)
    return Fraction(worst, sum(starts.values()))
