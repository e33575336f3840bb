"""Seeded duels between one bot and a built-in rival, to measure its strength."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine import PRESETS
from ..game import Game
from ..game.names import told_apart
from .arena import Arena
from .entrants.entrant import Entrant
from .results.report import Loss, printout
from .results.standings import Standing
from .results.tally import Tally
from .workers.jobs import TURN_LIMIT, Bout, JobResult, replayed

BOT = 0  # its number among the entrants


class Sparring(NamedTuple):
    standing: Standing
    loss: Loss | None  # the first
    problem: str  # the first forfeit


def spar(
    arena: Arena, entrants: Sequence[Entrant], rival: int, games: int, seconds: float
) -> Sparring:
    """Play an even number of games, or fewer if the bot has thought for so many seconds."""
    tally, bot, loss, problem = Tally(len(entrants)), entrants[BOT], None, ""
    for bout, result in _duels(arena, rival, games, seconds):
        if failure := result.failure:
            losers = [failure.culprit]
            if failure.culprit == BOT and not problem:
                why = failure.explained(bot.line_of)
                printed = printout("It printed", "".join(result.printed[-1:]))
                problem = f"But it failed in a game, and so lost it.\n{why}\n{printed}".strip()
        else:
            losers = [] if result.loser is None else [bout.seats[result.loser]]
            if BOT in losers and not loss:
                loss = _loss(bot.name, entrants[rival].name, bout, result)
        tally.add(bout.seats, result.moves, losers, forfeit=bool(failure))
        if failure and failure.costly:
            break
    return Sparring(tally.standing(BOT, bot.name), loss, problem)


def _duels(
    arena: Arena, rival: int, games: int, seconds: float
) -> Iterator[tuple[Bout, JobResult]]:
    """Only the bot's own time counts, so that a busy computer gives the same result."""
    for seed in range(0, games, 2):
        pair = [
            Bout(seats, seed + n, PRESETS["standard"], TURN_LIMIT, overheard=BOT)
            for n, seats in enumerate([(BOT, rival), (rival, BOT)])
        ]
        ((_, results),) = arena.run([pair])
        yield from zip(pair, results, strict=False)
        seconds -= sum(result.thought for result in results)
        if seconds <= 0:
            return


def _loss(name: str, rival: str, bout: Bout, result: JobResult) -> Loss:
    mine, theirs = told_apart([name, rival.title()])
    game = Game([mine if entrant == BOT else theirs for entrant in bout.seats])
    return Loss(replayed(result.moves, game), bout.seats.index(BOT), rival, result.printed)
