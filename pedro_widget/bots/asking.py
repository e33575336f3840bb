"""Asking a bot for its move, and checking the answer."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from ..base.errors import PedroError, quoted
from ..engine import Card, Square, State, View
from ..text import listed

Bot = Callable[[View, Random], str]


def name_of(bot: Bot) -> str:
    name = getattr(bot, "__name__", type(bot).__name__)
    return "bot" if name == "<lambda>" else name


def gather(
    state: State, laid: Mapping[int, Sequence[Card]], ask: Callable[[View], Card]
) -> list[Card]:
    """A turn's cards in walking order: those `laid` by seat, and the answers for the rest."""
    cards: list[Card] = []
    for seat in state.order:
        earlier = [card for card, owner in zip(cards, state.order, strict=False) if owner == seat]
        cards.append(laid[seat][len(earlier)] if seat in laid else ask(state.view(seat, earlier)))
    return cards


def card_from(bot: Bot, view: View, rng: Random) -> Card:
    answer = bot(view, rng)
    try:
        card = Card.parse(answer)
    except PedroError:
        hint = "Is a `return` missing?" if answer is None else "Return one card of view.hand."
        raise PedroError(f"It returned {quoted(answer)}, which is not a card. {hint}") from None
    if card not in view.hand:
        raise PedroError(
            f"It returned {card}, which it has already played. "
            f"Return a card of view.hand: {listed(view.hand, 'or')}."
        )
    return card


def piranha_from(bot: Bot, view: View, rng: Random) -> Square:
    answer = getattr(bot, "take", sensible_piranha)(view, rng)
    try:
        if (square := Square.parse(answer)) in view.piranhas:
            return square
    except PedroError as error:
        raise PedroError(f"Its take() must return a square of view.piranhas. {error}") from None
    raise PedroError(
        f"Its take() returned {square}, where there is no piranha. "
        f"Return a square of view.piranhas: {listed(view.piranhas, 'or')}."
    )


def sensible_piranha(view: View, rng: Random) -> Square:
    """Clear the piranha nearest to Pedro, or leave it for the others when I walk first next."""
    pedro = view.pedro
    by_distance = sorted(view.piranhas, key=lambda p: abs(p.x - pedro.x) + abs(p.y - pedro.y))
    walks_first = view.seat == (view.sombrero + 1) % view.players
    return by_distance[-1 if walks_first else 0]
