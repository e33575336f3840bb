"""The work to be done: a few games, or a few questions for one bot."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ...bots.failures import Failure
from ...engine import DECK, RIVER, Card, Rules, Square, State, View, rulebook

if TYPE_CHECKING:
    from ...game import Game

STRIKES = 3  # costly failures that retire a bot
TURN_LIMIT = 200
LOADING_PATIENCE = 8  # times the limit for a move: a statement may import something heavy
_CODES = {card: code for code, card in enumerate(DECK)}

Moves = bytes | bytearray  # a card's place in the deck, or a piranha's among those left


class Sitter(Protocol):
    """A bot at a table, wherever it runs. Each method may raise `Forfeit`."""

    def sit(self, state: State, seeds: Mapping[int, int]) -> None:
        """A game begins here. There is a seed for each seat that this bot has."""

    def ask(self, state: State, seat: int, moves: Moves, answers: int) -> None:
        """For so many cards, or a piranha. The moves since it sat down led to this state.

        A bot in another process gives them all at once: waking it costs more than a move.
        """

    def answer(self, seat: int) -> Any:
        """The next `Card`, or the `Square`. It is a legal one."""


Sitters = Mapping[int, Sitter]  # by entrant


class Forfeit(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class JobResult(NamedTuple):
    moves: bytes = b""
    loser: int | None = None  # a seat
    failure: Failure | None = None
    skipped: tuple[Failure, ...] = ()  # what did not run of a file, if the task was to load it
    printed: tuple[str, ...] = ()  # at each question that was put to the overheard entrant
    thought: float = 0  # its own seconds


@dataclass(frozen=True)
class Bout:
    """One game."""

    seats: tuple[int, ...]  # entrants; the first has the sombrero
    seed: int
    rules: Rules
    turn_limit: int
    overheard: int | None = None  # the entrant whose prints are kept

    def run(self, sitters: Sitters) -> JobResult:
        seated, moves = [sitters[entrant] for entrant in self.seats], bytearray()
        state, seeds = _opening(len(seated), self.rules), _seeds(self.seed, len(seated))
        try:
            for sitter in dict.fromkeys(seated):
                sitter.sit(state, {n: seeds[n] for n, one in enumerate(seated) if one is sitter})
            for _ in range(self.turn_limit):
                for seat in dict.fromkeys(order := state.order):
                    seated[seat].ask(state, seat, moves, order.count(seat))
                cards = [seated[seat].answer(seat) for seat in order]
                state, _events = rulebook.play(state, cards)
                moves += bytes(map(_CODES.__getitem__, cards))
                if (faller := state.faller) is not None:
                    seated[faller].ask(state, faller, moves, 1)
                    square = seated[faller].answer(faller)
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

    def run(self, sitters: Sitters) -> JobResult:
        if view := self.view:
            sitter = sitters[self.seats[0]]
            try:
                sitter.sit(view, {view.seat: _seeds(0, 1)[0]})
                sitter.ask(view, view.seat, b"", 1)
                sitter.answer(view.seat)
            except Forfeit as forfeit:
                return JobResult(failure=forfeit.failure)
        return JobResult()


Job = Sequence[Bout | Probe]  # for the same entrants, who are loaded afresh for each job


def _seeds(seed: int, seats: int) -> list[int]:
    """Pupils' copies of the lessons quote seeded games, so this must go on giving the same."""
    draw = Random(seed).getrandbits
    return [draw(bits) for bits in (32, *[64] * seats)][1:]


@lru_cache(maxsize=8)
def _opening(players: int, rules: Rules) -> State:
    return State.opening(players, rules, RIVER)


def next_move(state: State, code: int, later: Iterable[int]) -> Square | list[Card]:
    """The move that begins with this code. A turn takes its other cards from `later`."""
    if state.faller is not None:
        return state.piranhas[code]
    return [DECK[code], *(DECK[n] for _, n in zip(state.order[1:], later, strict=False))]


def replayed(moves: Moves, game: "Game") -> "Game":
    for code in (codes := iter(moves)):
        move = next_move(game.state, code, codes)
        game.take(move) if isinstance(move, Square) else game.play(move)
    return game
