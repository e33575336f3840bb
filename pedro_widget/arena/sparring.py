"""Seeded duels between one bot and a built-in rival, to measure its strength."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import NamedTuple

from ..engine import PRESETS
from ..game import Game
from ..game.names import told_apart
from .entrants import Entrant
from .jobs import TURN_LIMIT, Bout, Result, replayed
from .report import Loss, printout
from .tables import Standing
from .tally import Tally
from .worker_pool import WorkerPool

BOT = 0  # its number among the entrants


class Sparring(NamedTuple):
    standing: Standing
    loss: Loss | None  # the shortest, which is the easiest to study
    problem: str  # the first forfeit


def spar(
    pool: WorkerPool, entrants: Sequence[Entrant], rival: int, games: int, seconds: float
) -> Sparring:
    """Play an even number of games. A slow bot plays those that begin in time, and at least two."""
    tally, bot, problem = Tally(len(entrants)), entrants[BOT], ""
    shortest: tuple[Bout, Result] | None = None
    for bout, result in _duels(pool, rival, games, monotonic() + seconds):
        if failure := result.failure:
            losers = [failure.culprit]
            if failure.culprit == BOT and not problem:
                why = failure.explained(bot.line_of)
                printed = printout("It printed", "".join(result.printed[-1:]))
                problem = f"But it failed in a game, and so lost it.\n{why}\n{printed}".strip()
        else:
            losers = [] if result.loser is None else [bout.seats[result.loser]]
            if BOT in losers and not (shortest and len(shortest[1].moves) <= len(result.moves)):
                shortest = bout, result
        tally.add(bout.seats, result.moves, losers, forfeit=bool(failure))
        if failure and failure.costly:
            break
    loss = _loss(entrants, rival, *shortest) if shortest else None
    return Sparring(tally.standing(BOT, bot.name), loss, problem)


def _duels(
    pool: WorkerPool, rival: int, games: int, deadline: float
) -> Iterator[tuple[Bout, Result]]:
    for seed in range(0, games, 2):
        pair = [
            Bout(seats, seed + n, PRESETS["standard"], TURN_LIMIT, overheard=BOT)
            for n, seats in enumerate([(BOT, rival), (rival, BOT)])
        ]
        ((_, results),) = pool.run([pair])
        yield from zip(pair, results, strict=False)
        if monotonic() > deadline:
            return


def _loss(entrants: Sequence[Entrant], rival: int, bout: Bout, result: Result) -> Loss:
    mine, theirs = told_apart([entrants[BOT].name, entrants[rival].name.title()])
    game = Game([mine if entrant == BOT else theirs for entrant in bout.seats])
    return Loss(replayed(result.moves, game), bout.seats.index(BOT), result.printed)
