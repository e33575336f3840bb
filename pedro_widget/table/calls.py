"""Calls: the guesses at rivals' cards that stood when a player laid their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine import Card
from ..game import Turn


class Call(NamedTuple):
    move: int  # its index in the history
    seat: int  # who called
    place: int  # in the walking order
    card: str

    def came_true(self, history: Sequence[Turn]) -> bool:
        return history[self.move].cards[self.place : self.place + 1] == (self.card,)


@dataclass(frozen=True)
class Calls:
    made: tuple[Call, ...] = ()

    def with_those_of(self, seat: int, move: int, cards: Mapping[int, Card]) -> "Calls":
        """They replace any that the seat made for this move, before an undo."""
        kept = (call for call in self.made if call.move < move or call[:2] != (move, seat))
        return Calls((*kept, *(Call(move, seat, n, str(card)) for n, card in cards.items())))

    def before(self, move: int) -> "Calls":
        return Calls(tuple(call for call in self.made if call.move < move))

    def scores(self, history: Sequence[Turn]) -> dict[int, int]:
        """The good calls of each seat that has made any call, among the cards turned over."""
        scores: dict[int, int] = {}
        for call in self.before(len(history)).made:
            scores[call.seat] = scores.get(call.seat, 0) + call.came_true(history)
        return scores

    def good(self, history: Sequence[Turn], move: int) -> list[Call]:
        return [call for call in self.made if call.move == move and call.came_true(history)]

    def dumps(self) -> str:
        return " ".join(":".join(map(str, call)) for call in self.made)

    @staticmethod
    def loads(text: str) -> "Calls":
        fields = (word.split(":") for word in text.split())
        return Calls(tuple(Call(int(m), int(s), int(p), card) for m, s, p, card in fields))
