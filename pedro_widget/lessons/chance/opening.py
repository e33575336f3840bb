"""The first turn of Ana, Ben and Cy, counted case by case."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from functools import cache
from itertools import product

from ...engine import DECK, Card, Square, Walk
from ...game import Game

NAMES = ("Ana", "Ben", "Cy")
ANA, BEN, CY = SEATS = range(3)
PAIRS = tuple(product(DECK, DECK))  # Ana's card, and Ben's

Pairs = frozenset[tuple[Card, Card]]


@cache
def opening() -> Game:
    return Game(NAMES)


def walk(*cards: str, game: Game | None = None) -> Walk:
    return (game or opening()).view(ANA).walk(*cards, seats=SEATS)


def faller(*cards: str, game: Game | None = None) -> int | None:
    walked = walk(*cards, game=game)
    return walked.legs[-1].seat if walked.fall else None


@cache
def ben_falls() -> Pairs:
    return frozenset(pair for pair in PAIRS if faller(*pair) == BEN)


@cache
def cy_falls(card: str) -> Pairs:
    return frozenset(pair for pair in PAIRS if faller(*pair, card) == CY)


def cy_falls_after(anas: str, card: str) -> Pairs:
    return frozenset(pair for pair in cy_falls(card) if pair[0] == anas)


def starts() -> Counter[Square]:
    """How many pairs leave Pedro on each square, for Cy's card to start from."""
    return Counter(walk(*pair).pedro for pair in PAIRS if pair not in ben_falls())


def share(some: Collection[object], of: Collection[object] = PAIRS) -> Fraction:
    return Fraction(len(some), len(of))
