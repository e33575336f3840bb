"""The panel that ends a game."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from ..art.html import icon
from ..engine.events import Fall, Step, StoneLaid
from ..game import Turn
from ..text import tr, tr_n
from .seats import Lineup, bites, stones


def ending(history: Sequence[Turn], lineup: Lineup, me: int | None) -> h.Element:
    state = history[-1].after
    events = Counter(type(event) for move in history for event in move.events)
    tally = {
        "back": tr_n("{n} turn", "{n} turns", sum(bool(move.cards) for move in history)),
        "pedro": tr_n("{n} step", "{n} steps", events[Step]),
        "stone": stones(events[StoneLaid]),
        "splash": tr_n("{n} fall", "{n} falls", events[Fall]),
    }
    lost = me == state.loser
    return h.div(".pp-panel.pp-ending")[
        not lost and confetti(),
        icon("piranha" if lost else "pedro", "hero"),
        h.ul(".pp-results")[
            [
                h.li[
                    lineup.avatar(seat),
                    lineup.who(seat),
                    bites(state.bites[seat], state.bites_to_lose),
                    h.b[tr("Lost")] if seat == state.loser else h.b[icon("star"), tr("Won")],
                ]
                for seat in sorted(range(state.players), key=state.bites.__getitem__)
            ]
        ],
        h.ul(".pp-tally")[[h.li[icon(art), text] for art, text in tally.items()]],
    ]


def confetti() -> h.Element:
    return h.div(".pp-confetti")[[h.i(style=f"--n:{n}") for n in range(24)]]
