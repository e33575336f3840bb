"""A staging's cards, played. They may be part of a turn, or several turns."""

from collections.abc import Sequence

from ...art.timeline import worth_playing
from ...engine import DECK, Card, State, rulebook
from ...engine.events import CardShown
from ...game import Turn
from .staging import Staging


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
