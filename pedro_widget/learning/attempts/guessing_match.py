"""The rounds of a guessing step as a table plays them. Each starts from the same position."""

from collections.abc import Mapping, Sequence
from random import Random

from ...engine import Card, Rules, Square, rulebook
from ...game import Turn
from ...game.names import YOU
from ...game.players import Player
from ...game.position import read_position
from ..courses.guessing import BOARD, TRAP_FOR, Guessing

ME = 1


class GuessingMatch:
    face_up: Mapping[int, Card] = {}
    people = (ME,)

    def __init__(self, step: Guessing, rng: Random) -> None:
        self.step, self._rng, self._tosses = step, rng, 0
        self.names, self.faces = (step.rival.title(), YOU), (step.rival, None)
        hands = tuple(sorted(TRAP_FOR.values(), reverse=True)), tuple(TRAP_FOR)
        cast = [Player(name, holds=hand) for name, hand in zip(self.names, hands, strict=True)]
        self.state = read_position(BOARD, cast, Rules(double_card_duel=False))
        self.history: list[Turn] = []

    @property
    def to_choose(self) -> Sequence[int]:
        return () if self.over else self.people

    @property
    def over(self) -> bool:
        return len(self.history) == self.step.rounds

    @property
    def dry(self) -> int:
        return sum(turn.after.faller is None for turn in self.history)

    @property
    def won(self) -> bool:
        """Whoever left every round to the coin chose well, however it fell."""
        return self.dry >= self.step.to_win or self._tosses == self.step.rounds

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        expected = self.step.expects([turn.cards[ME] for turn in self.history], self._rng)
        played = (TRAP_FOR[expected], *cards)
        after, events = rulebook.play(self.state, played, self.names)
        self.history.append(Turn(self.names, self.state, after, events, cards=played))

    def toss(self) -> None:
        self._tosses += 1
        self.choose(ME, [self._rng.choice([*TRAP_FOR])])

    def take(self, square: Square) -> None:
        rulebook.take(self.state, square, self.names)  # it refuses: no piranha is ever owed
