"""What stands on the table with a question or a verdict: a position, and cards to play from it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...base.errors import PedroError, quoted, unknown
from ...engine import Card, State, View
from ...engine.names import SEAT_NAMES
from ...game.names import YOU
from .exercise import Exercise, Position


class Staging(NamedTuple):
    state: State
    names: tuple[str, ...]
    cards: tuple[Card | None, ...] = ()  # in walking order; None is face down
    open_hand: int | None = None

    @property
    def asked(self) -> int:
        """The seat whose card is in question."""
        if self.open_hand is not None:
            return self.open_hand
        order = self.state.order
        hidden = [place for place, card in enumerate(self.cards) if card is None]
        return order[(hidden[-1] if hidden else len(self.cards)) % len(order)]

    @property
    def playable(self) -> bool:
        return bool(self.cards) and None not in self.cards

    def filled(self, cards: Sequence[Card]) -> "Staging":
        """With these in the last places that are face down, or else after the others."""
        hidden = [place for place, card in enumerate(self.cards) if card is None]
        if len(hidden) < len(cards):
            return self if hidden else self._replace(cards=(*self.cards, *cards))
        given = dict(zip(hidden[-len(cards) :], cards, strict=True))
        return self._replace(cards=tuple(given.get(n, card) for n, card in enumerate(self.cards)))


def staged(exercise: Exercise) -> Staging | None:
    if exercise.start is None:
        return None
    return staging(exercise.start, exercise.plays, exercise.hand)


def staging(position: Position | State, plays: str | Sequence[str] = (), hand: str = "") -> Staging:
    written = re.findall(r"\?|[^\s,?][^\d?]*\d*", plays) if isinstance(plays, str) else plays
    cards = tuple(None if card == "?" else Card.parse(card) for card in written)
    if isinstance(position, State):
        me = position.seat if isinstance(position, View) else None
        names = tuple(YOU if n == me else SEAT_NAMES[n] for n in range(position.players))
        return Staging(position, names, cards, me)
    if not hasattr(position, "names"):
        raise PedroError(
            f"position= takes a Game, such as Game.setup(...) makes, not {quoted(position)}."
        )
    if hand and hand not in position.names:
        raise unknown("player", hand, position.names)
    names = tuple(position.names)
    return Staging(position.state, names, cards, names.index(hand) if hand else None)
