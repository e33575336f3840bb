"""What stands on the table with a question or a verdict: a position, and cards to play from it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...art.timeline import worth_playing
from ...base.errors import PedroError, quoted, unknown
from ...engine import DECK, Card, State, View, rulebook
from ...engine.events import CardShown
from ...engine.names import SEAT_NAMES
from ...game import Turn
from ...game.names import YOU
from .exercise import Exercise, Played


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


def staging(position: Played | State, plays: str | Sequence[str] = (), hand: str = "") -> Staging:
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


def moves_of(staging: Staging, pays: bool) -> list[Turn]:
    """A fall ends it, unless it `pays`: then the first piranha is taken, and play goes on."""
    state, moves = staging.state, list[Turn]()
    cards = [card for card in staging.cards if card] if staging.playable else []
    while cards and state.faller is None and state.loser is None:
        now, cards = cards[: len(state.order)], cards[len(state.order) :]
        moves.append(_turn(state, now, staging.names))
        state = moves[-1].after
        if pays and state.faller is not None:
            after, events = rulebook.take(state, taken := state.piranhas[0])
            moves.append(Turn(staging.names, state, after, events, taken=taken))
            state = after
    return moves


def _turn(state: State, cards: Sequence[Card], names: tuple[str, ...]) -> Turn:
    """The rulebook plays only whole turns, so a part is made up to one, and then cut short."""
    whole = [*cards, *DECK[: len(state.order) - len(cards)]]
    hands = [list(hand) for hand in state.hands]
    for seat in set(state.order):
        lacking = [card for owner, card in zip(state.order, whole, strict=True) if owner == seat]
        for card in state.hands[seat]:
            if card in lacking:
                lacking.remove(card)
        hands[seat] += lacking
    after, events = rulebook.play(state._replace(hands=tuple(map(tuple, hands))), whole)
    if len(cards) < len(whole):
        starts = [n for n, event in enumerate(events) if isinstance(event, CardShown)]
        events = events[: starts[len(cards)]]
        after = worth_playing(state, events)[-1].state._replace(faller=None)
    return Turn(names, state, after, events, cards=tuple(cards))
