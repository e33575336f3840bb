"""Where cards that are still face down could leave Pedro, and how a later card fares from there."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ..engine import Card, Square, State
from ..engine.walking import Leg, walk

Play = tuple[int, tuple[Card, ...]]  # a seat, and the cards that it may have laid
_Ways = dict[tuple[Square, frozenset[Square]], tuple[Card, ...]]  # by square and new stones

_PLENTY = 3  # stones, for any card


class Way(NamedTuple):
    """Cards that leave Pedro on a square. If any make the last card fall from there, these do."""

    cards: tuple[Card, ...]
    falls: bool


@lru_cache(maxsize=64)
def landings(
    state: State, plays: tuple[Play, ...], last: tuple[int, Card] | None
) -> dict[Square, Way]:
    """A seat plays at most once in `plays` and `last`, so its stock is as in the state."""
    lavish = state._replace(stocks=(_PLENTY,) * state.players)
    everybody = (*plays, (last[0], (last[1],))) if last else plays

    @cache
    def leg(start: Square, card: Card) -> Leg:
        return walk(lavish._replace(pedro=start), [(0, card)]).legs[0]

    @cache
    def wanted(start: Square, place: int) -> frozenset[Square]:
        """Where a new stone could save a later card. Forgetting the rest keeps the ways few."""
        if all(state.stocks[seat] >= _PLENTY for seat, _ in everybody[place:]):
            return frozenset()
        seat, cards = everybody[place]
        legs = [one for card in cards if not (one := leg(start, card)).fall]
        costly = (one.laid for one in legs if len(one.laid) > state.stocks[seat])
        return frozenset().union(*costly, *(wanted(one.end, place + 1) for one in legs))

    def stays_dry(one: Leg, seat: int, laid: frozenset[Square]) -> bool:
        return not one.fall and len({*one.laid} - laid) <= state.stocks[seat]

    ways: _Ways = {(state.pedro, frozenset()): ()}
    for place, (seat, cards) in enumerate(plays, 1):
        before, ways = ways, {}
        for (start, laid), so_far in before.items():
            for card in cards:
                if stays_dry(one := leg(start, card), seat, laid):
                    stones = laid.union(one.laid) & wanted(end := one.end, place)
                    ways.setdefault((end, stones), (*so_far, card))
    found: dict[Square, Way] = {}
    for (square, laid), cards in ways.items():
        falls = last is not None and not stays_dry(leg(square, last[1]), last[0], laid)
        if square not in found or falls > found[square].falls:
            found[square] = Way(cards, falls)
    return found


def after(state: State, legs: Sequence[Leg]) -> State:
    """In mid-turn, as far as later cards can tell."""
    stocks = list(state.stocks)
    for leg in legs:
        stocks[leg.seat] -= len(leg.laid)
    return state._replace(
        pedro=legs[-1].end if legs else state.pedro,
        stones=(*state.stones, *(square for leg in legs for square in leg.laid)),
        stocks=tuple(stocks),
    )
