"""The work that a worker does: a few games, or a few questions for one bot."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from ...bots.asking import Bot, card_from, gather, piranha_from
from ...bots.failures import Failure
from ...engine import DECK, RIVER, Rules, State, View, rulebook
from ...game import Game

STRIKES = 3  # costly failures that retire a bot
TURN_LIMIT = 200
_CODES = {card: code for code, card in enumerate(DECK)}

T = TypeVar("T")


class AskBot(Protocol):
    def __call__(
        self, entrant: int, question: Callable[[Bot, View, Random], T], view: View, rng: Random, /
    ) -> T: ...


class Forfeit(Exception):
    """Raised by an `Ask` in place of an answer."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class JobResult(NamedTuple):
    moves: bytes = b""  # a card's place in the deck, or a piranha's among those left
    loser: int | None = None  # a seat
    failure: Failure | None = None
    skipped: tuple[Failure, ...] = ()  # what did not run of a file, if the task was to load it
    printed: tuple[str, ...] = ()  # at each question that was put to the overheard entrant
    thought: float = 0  # its own seconds, in the moves that were slow enough to be timed


@dataclass(frozen=True)
class Bout:
    """One game."""

    seats: tuple[int, ...]  # entrants; the first has the sombrero
    seed: int
    rules: Rules
    turn_limit: int
    overheard: int | None = None  # the entrant whose prints are kept

    def run(self, ask: AskBot) -> JobResult:
        seats, moves = self.seats, bytearray()
        rngs = _seeded(self.seed, len(seats))
        state = State.opening(len(seats), self.rules, RIVER)
        try:
            for _ in range(self.turn_limit):
                cards = gather(state, {}, lambda v: ask(seats[v.seat], card_from, v, rngs[v.seat]))
                state, _events = rulebook.play(state, cards)
                moves += bytes(map(_CODES.__getitem__, cards))
                if (faller := state.faller) is not None:
                    square = ask(seats[faller], piranha_from, state.view(faller), rngs[faller])
                    moves.append(state.piranhas.index(square))
                    state, _events = rulebook.take(state, square)
                if state.loser is not None:
                    break
        except Forfeit as forfeit:
            return JobResult(bytes(moves), None, forfeit.failure)
        return JobResult(bytes(moves), state.loser)


@dataclass(frozen=True)
class Probe:
    """One position for one bot. With no view, the bot is only loaded."""

    seats: tuple[int]
    view: View | None = None
    overheard: int | None = None

    def run(self, ask: AskBot) -> JobResult:
        if view := self.view:
            question = card_from if view.faller is None else piranha_from
            try:
                ask(self.seats[0], question, view, _seeded(0, 1)[0])
            except Forfeit as forfeit:
                return JobResult(failure=forfeit.failure)
        return JobResult()


Job = Sequence[Bout | Probe]  # for the same entrants, who are loaded afresh for each job


def replayed(moves: Iterable[int], game: Game) -> Game:
    codes = iter(moves)
    for code in codes:
        state = game.state
        if state.faller is not None:
            game.take(state.piranhas[code])
        else:
            game.play(DECK[code], *(DECK[next(codes)] for _ in state.order[1:]))
    return game


def seed_modules(seed: int) -> None:
    """Pupils use the `random` module and NumPy's as much as their own rng."""
    random.seed(seed)
    np.random.seed(random.getrandbits(32))


def _seeded(seed: int, seats: int) -> list[Random]:
    """An rng for each seat."""
    seed_modules(seed)
    return [Random(random.getrandbits(64)) for _ in range(seats)]
