"""A run of puzzles, which grow harder until three are missed."""

from typing import NamedTuple

from .puzzle import Puzzle, puzzle

LIVES = 3
# From so many solved: the difficulty, and the cards to choose from.
_STAGES = {
    0: ("easy", 3),
    2: ("easy", 4),
    4: ("medium", 4),
    7: ("medium", 5),
    10: ("hard", 4),
    13: ("hard", 6),
}


class Run(NamedTuple):
    seed: int
    solved: int = 0
    missed: int = 0

    @property
    def over(self) -> bool:
        return self.missed >= LIVES

    def puzzle(self) -> Puzzle:
        """The one that waits for an answer."""
        difficulty, cards = _STAGES[max(start for start in _STAGES if start <= self.solved)]
        return puzzle(difficulty, self.seed + self.solved + self.missed, cards)

    def after(self, won: bool) -> "Run":
        return Run(self.seed, self.solved + won, self.missed + (not won))
