"""A level as a table plays it: the other seats follow their script, or play what hurts most."""

from collections.abc import Sequence
from dataclasses import replace

from ...engine import Card, Square, State
from ...engine.names import character_of
from ...game import Turn
from .attempt import Attempt


class LevelMatch:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt, level = attempt, attempt.level
        self.names, self.faces = level.names, [character_of(name) for name in level.names]
        self.people = self.to_choose = [] if level.question else [level.me]

    @property
    def state(self) -> State:
        return self._attempt.playthrough.state

    @property
    def history(self) -> list[Turn]:
        """Without the events whose rules the learner has yet to meet."""
        played = self._attempt.playthrough
        moves = () if self._attempt.withheld else played.moves  # so that none is played out
        return [replace(move, events=tuple(played.taught(move))) for move in moves]

    @property
    def face_up(self) -> dict[int, Card]:
        played = self._attempt.playthrough
        scripts = {
            seat: iter(played.script(seat))
            for seat, player in enumerate(played.level.cast)
            if player.plays and seat not in self.people
        }
        order = enumerate(self.state.order)
        laid = {place: next(scripts[seat], None) for place, seat in order if seat in scripts}
        return {place: card for place, card in laid.items() if card}  # none, once the level is over

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        self._attempt.choose(tuple(cards))

    def take(self, square: Square) -> None:
        self._attempt.choose(square)
