"""The panel that ends a game."""

import htpy as h

from ...art.html import icon
from ...engine.events import Fall, Step, StoneLaid
from ...game import Game
from ...game.narration import count
from ..table.seats import Company, bites


def ending(game: Game, company: Company, me: int | None) -> h.Element:
    state = game.state
    events = [event for move in game.history for event in move.events]
    tally = [
        (sum(bool(move.cards) for move in game.history), "turn", "back"),
        (sum(isinstance(event, Step) for event in events), "step", "pedro"),
        (sum(isinstance(event, StoneLaid) for event in events), "stone", "stone"),
        (sum(isinstance(event, Fall) for event in events), "fall", "splash"),
    ]
    lost = me == state.loser
    return h.div(".pp-panel.pp-ending")[
        not lost and confetti(),
        icon("piranha" if lost else "pedro", "hero"),
        h.ul(".pp-results")[
            [
                h.li[
                    company.avatar(seat),
                    h.bdi(".pp-who")[game.names[seat]],
                    bites(state.bites[seat], state.bites_to_lose),
                    h.b["Lost"] if seat == state.loser else h.b[icon("star"), "Won"],
                ]
                for seat in sorted(range(state.players), key=state.bites.__getitem__)
            ]
        ],
        h.ul(".pp-tally")[[h.li[icon(art), count(number, noun)] for number, noun, art in tally]],
    ]


def confetti() -> h.Element:
    return h.div(".pp-confetti")[[h.i(style=f"--n:{n}") for n in range(24)]]
