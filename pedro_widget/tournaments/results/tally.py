"""Counting who won and who lost, and how many of the games were different."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations

from .standings import Standing

REMEMBERED = 10_000  # different games of one line-up; a game that repeats often is among them


class Tally:
    """Entrants are numbers. It takes the games of one line-up together."""

    def __init__(self, entrants: int) -> None:
        self.different = 0
        self.beat = Counter[tuple[int, int]]()
        self._counts = [Counter[str]() for _ in range(entrants)]
        self._spared = Counter[tuple[int, int]]()  # both won by a third bot's forfeit
        self._line_up: set[int] = set()
        self._seen: set[int] = set()

    def add(
        self, seats: Sequence[int], moves: bytes, losers: Collection[int], forfeit: bool
    ) -> None:
        self.different += (new := self._is_new(seats, moves))
        for entrant in seats:
            count, lost = self._counts[entrant], entrant in losers
            count["losses" if lost else "wins" if losers else "draws"] += 1
            count["forfeits"] += lost and forfeit
            count["finished"] += not forfeit
            count["different"] += new
            if not lost:
                self.beat.update((entrant, loser) for loser in losers)
        if forfeit:
            self._spared.update(permutations(set(seats).difference(losers), 2))

    def standing(self, entrant: int, name: str) -> Standing:
        count = self._counts[entrant]
        row = Standing(name, count["wins"], count["losses"], count["draws"], count["forfeits"])
        row.repeats = row.games - count["different"]
        return row

    def unproven(self) -> list[int]:
        """Those that have won by others' forfeits, and have played no game to its end."""
        return [
            n for n, count in enumerate(self._counts) if count["wins"] and not count["finished"]
        ]

    def forfeit_wins(self, entrants: Collection[int]) -> None:
        """Count every win of these unproven bots as a forfeit of their own."""
        for entrant in entrants:
            count = self._counts[entrant]
            wins = count.pop("wins")
            count.update(losses=wins, forfeits=wins)
        self.beat.update({pair: n for pair, n in self._spared.items() if pair[1] in entrants})
        self.beat = Counter({pair: n for pair, n in self.beat.items() if pair[0] not in entrants})

    def _is_new(self, seats: Sequence[int], moves: bytes) -> bool:
        if self._line_up != set(seats):
            self._line_up, self._seen = set(seats), set()
        if (game := hash((*seats, moves))) in self._seen:
            return False
        if len(self._seen) < REMEMBERED:
            self._seen.add(game)
        return True
