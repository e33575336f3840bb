"""Who plays whom, and in which seats. It follows from the seed alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random

from ..engine import Rules
from .workers.jobs import Bout

GAMES_PER_JOB = 20
BLOCK = 20  # entrants who meet all the others before the next do, so that few run at once


@dataclass(frozen=True)
class Schedule:
    entrants: int
    seats: int
    games: int  # for each line-up
    seed: int
    rules: Rules
    turn_limit: int

    @cached_property
    def line_ups(self) -> list[tuple[int, ...]]:
        """Every combination; or, where those far outnumber the pairs, an even sample."""
        everybody = list(range(self.entrants))
        if comb(self.entrants, self.seats) <= max(comb(self.entrants, 2), 35):
            tables = combinations(everybody, self.seats)
            return sorted(tables, key=lambda table: (table[0] // BLOCK, table[::-1]))
        rng, line_ups = Random(self.seed), []
        for _ in range(-(-self.entrants // self.seats)):
            # Each run of neighbours round a circle: everybody is in the same number of them.
            circle = rng.sample(everybody, self.entrants) * 2
            line_ups += [tuple(circle[n : n + self.seats]) for n in everybody]
        return line_ups

    def __len__(self) -> int:
        return len(self.line_ups) * self.games

    def bout(self, number: int) -> Bout:
        """Seats turn by one each game, so the sombrero goes round; then the circle is redrawn."""
        table, game = divmod(number, self.games)
        lap, turn = divmod(game, self.seats)
        seated = list(self.line_ups[table])
        if self.seats > 2:
            Random(f"{self.seed}/{table}/{lap}").shuffle(seated)
        turn = (turn + table) % self.seats
        seed = (self.seed % 2**64 << 32) + number
        return Bout((*seated[turn:], *seated[:turn]), seed, self.rules, self.turn_limit)

    def jobs(self) -> Iterator[list[Bout]]:
        for first in range(0, len(self), self.games):
            for start in range(0, self.games, GAMES_PER_JOB):
                games = range(start, min(start + GAMES_PER_JOB, self.games))
                yield [self.bout(first + game) for game in games]
