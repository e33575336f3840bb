"""The fixed positions on which a pupil's functions are tried."""

from functools import cache
from random import Random

from ...bots.asking import card_from, gather, piranha_from
from ...engine import PRESETS, RIVER, Card, Square, State, View, rulebook

DUELS = 3


@cache
def views() -> list[View]:
    """From seeded duels. Those with no safe card come last, so that they are the last to fail."""
    rng, seen = Random(4), list[View]()

    def stroll(view: View, _: Random) -> Card:
        seen.append(view)
        return rng.choice(safe_cards(view) or view.hand)

    for _ in range(DUELS):
        state = opening = State.opening(2, PRESETS["standard"], RIVER)
        while state.loser is None:
            state, _events = rulebook.play(
                state, gather(state, {}, lambda v: card_from(stroll, v, rng))
            )
            if state.faller is not None:
                square = piranha_from(stroll, state.view(state.faller), rng)
                state, _events = rulebook.take(state, square)
    adrift = opening._replace(pedro=Square("H8"), stones=(Square("H8"),), stocks=(0, 4)).view(0)
    # Where the bot's card walks first, a wrong one can be played out for the pupil.
    return sorted([adrift, *seen[::2]], key=lambda view: (not safe_cards(view), view.place > 0))


def safe_cards(view: View) -> list[Card]:
    return [card for card in view.hand if not view.walk(card).fall]


def with_cards() -> list[tuple[View, Card]]:
    return [(view, card) for view in views() for card in view.hand]


def with_dice() -> list[tuple[View, Random]]:
    return [(view, Random(seed)) for seed, view in enumerate(views())]
