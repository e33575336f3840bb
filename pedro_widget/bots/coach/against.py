"""Who sits in the other seats, as a caller of `analyse` or `review` writes it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

from ...base.errors import PedroError, quoted
from ...engine import Card, View
from ..analysis.expecting import WHIM, Choice, Mix, inclinations
from ..analysis.odds import other_seat, playable, read_weights
from ..analysis.study import Rival, Rivals
from ..asking import Bot, card_from, name_of
from ..ladder import ladder_name, read_bot
from ..time_limit import own_move

Against = Bot | str | Mapping[Any, Any] | Sequence[Any] | None

ASKED = 100  # times, to learn the mix of a bot that is not ours


def rivals_of(against: Against, view: View) -> Rivals:
    """By seat, for this turn."""
    others = [seat for seat in range(view.players) if seat != view.seat]
    if isinstance(against, Mapping) and any(isinstance(key, Integral) for key in against):
        given = {other_seat(view, seat): one for seat, one in against.items()}
    elif isinstance(against, list | tuple) and not all(map(_is_card, against)):
        if len(against) != len(others):
            raise PedroError(
                f"against lists {len(against)} rivals, and there are {len(others)}. "
                "Give one for each other seat, in order, or a single one for them all."
            )
        given = dict(zip(others, against, strict=True))
    else:
        given = dict.fromkeys(others, against)
    return [_rival(given.get(seat), view.view(seat)) for seat in range(view.players)]


def _rival(given: Any, view: View) -> Rival:
    if given is None:
        return None
    if callable(given):
        return ladder_name(given) or _observed(given, view)
    if not isinstance(given, str) or _is_card(given):
        return _weighed(given, view)
    if given == "sensible":
        inclined = inclinations(view, view.seat)
        return {cards: (1 - WHIM) * p + WHIM / len(inclined) for cards, p in inclined.items()}
    return ladder_name(read_bot("reckless" if given == "random" else given))


def _observed(bot: Bot, view: View) -> Mix:
    rng = Random(0)

    def choice() -> Choice:
        cards: Choice = ()
        for _ in range(view.order.count(view.seat)):
            with own_move():
                cards += (card_from(bot, view.view(view.seat, cards), rng),)
        return cards

    try:
        return {cards: n / ASKED for cards, n in Counter(choice() for _ in range(ASKED)).items()}
    except PedroError as error:
        raise PedroError(f"The bot {name_of(bot)} cannot be analysed. {error}") from error


def _weighed(given: Any, view: View) -> Mix:
    """Weights are for cards, and a second is drawn from those left. Or they are for choices."""
    seat, hand, owed = view.seat, view.hand, view.order.count(view.seat)
    if isinstance(given, Mapping) and given and all(isinstance(key, tuple) for key in given):
        return _of_choices(given, view)
    cards, weights = playable(read_weights(given, seat), hand, seat)
    chances = dict(zip(cards, (weights / weights.sum()).tolist(), strict=True))
    if owed == 1:
        return {(card,): chance for card, chance in chances.items()}
    mix: dict[Choice, float] = {}
    for first, chance in chances.items():
        rest = {card: p for card, p in chances.items() if card != first}
        rest = rest or {card: 1 for card in hand if card != first}
        mix |= {(first, card): chance * p / sum(rest.values()) for card, p in rest.items()}
    return mix


def _of_choices(given: Mapping[tuple[Any, ...], Any], view: View) -> Mix:
    seat, owed, weights = view.seat, view.order.count(view.seat), dict[Choice, float]()
    for key, weight in given.items():
        cards = tuple(map(Card.parse, key))
        if len(set(cards)) != len(cards) or len(cards) != owed:
            owes = "two different cards" if owed == 2 else "one card"
            raise PedroError(f"Seat {seat} plays {owes} this turn, not {quoted(key)}.")
        if set(cards) <= set(view.hand):
            weights[cards] = float(read_weights({cards[0]: weight}, seat)[cards[0]])
    if not (total := sum(weights.values())):
        raise PedroError(
            f"Seat {seat} would have no card to play. "
            f"Give a weight above 0 to a choice from its hand: {' '.join(view.hand)}."
        )
    return {cards: weight / total for cards, weight in weights.items()}


def _is_card(given: object) -> bool:
    try:
        return bool(Card.parse(given))
    except PedroError:
        return False
