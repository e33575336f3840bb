"""A position on its way to a worker: a few strings, and the moves since the last one."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar

from ...engine import Card, Square, State, rulebook
from .jobs import next_move

T = TypeVar("T")

Position = tuple[Any, ...]


def position(state: State) -> Position:
    squares = str(state.pedro), " ".join(state.stones), " ".join(state.piranhas)
    hands = tuple(map(" ".join, state.hands))
    return *squares, hands, state.stocks, state.bites, state.sombrero, state.faller


class Following:
    """One game, in a worker. Its history is replayed only for a bot that looks at it."""

    def __init__(self, first: State) -> None:
        self._first, self._moves = first, bytearray()
        self._replayed, self._states = 0, {0: first}  # by the codes that lead to each

    def state(self, sent: Position, moves: bytes) -> State:
        pedro, stones, piranhas, hands, stocks, bites, sombrero, faller = sent
        self._moves += moves
        return self._first._replace(
            pedro=Square.parse(pedro),
            stones=_parsed(Square.parse, stones),
            piranhas=_parsed(Square.parse, piranhas),
            hands=tuple([_parsed(Card.parse, hand) for hand in hands]),
            stocks=stocks,
            bites=bites,
            sombrero=sombrero,
            faller=faller,
            _last=partial(self._last_turn, len(self._moves)),
        )

    def _last_turn(self, codes: int) -> object:
        while self._replayed < codes:
            state, later = self._states[self._replayed], iter(self._moves[self._replayed :])
            if isinstance(move := next_move(state, next(later), later), Square):
                state, self._replayed = rulebook.take(state, move)[0], self._replayed + 1
            else:
                state, self._replayed = rulebook.play(state, move)[0], self._replayed + len(move)
            self._states[self._replayed] = state
        return self._states[codes]._last_turn


@lru_cache(maxsize=512)
def _parsed(parse: Callable[[str], T], words: str) -> tuple[T, ...]:
    return tuple(map(parse, words.split()))
