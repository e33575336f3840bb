"""The pay-out: the cards that somebody kept, with a stone on each that earns one."""

from collections.abc import Sequence

import htpy as h

from ..art.html import icon
from ..engine import Card, Rules
from ..engine.events import Pay
from ..game.narration import sentence, unpaid
from ..text import tr
from .seats import Lineup


def payout(pays: Sequence[Pay], rules: Rules, lineup: Lineup) -> h.Node:
    """The player's own, or else the first."""
    pay = next((pay for pay in pays if pay.seat == lineup.me), pays[0])
    short = unpaid(pays) and h.p(".pp-legend")[tr("The supply cannot pay everybody in full.")]
    return [counted(pay, lineup, pay.earned), short]


def counted(pay: Pay, lineup: Lineup, so_far: int) -> h.Element:
    earning = {card for lot in pay.lots for card in lot}
    rest = sorted((card for card in pay.hand if card not in earning), key=lambda card: card.steps)
    stone = icon("stone", "" if pay.paid else "ghost")
    return h.div(
        class_=["pp-hand", "pp-payout", lineup.colour(pay.seat)],
        role="img",
        aria_label=sentence(pay, lineup.names),
    )[
        [
            h.span(class_=["pp-lot", n < so_far and "pp-counted"], data_lot=n)[
                map(_card, lot), n < so_far and stone
            ]
            for n, lot in enumerate(pay.lots)
        ],
        [h.span(".pp-lot.pp-rest")[_card(card)] for card in rest],
    ]


def badges(pays: Sequence[Pay], lineup: Lineup) -> dict[int, h.Node]:
    return {
        pay.seat: h.b(role="img", aria_label=sentence(pay, lineup.names))[
            f"+{pay.paid}" if pay.kept else pay.paid, icon("stone")
        ]
        for pay in pays
    }


def _card(card: Card) -> h.Element:
    return h.span(class_=["pp-card", f"pp-art-face-{card}"])
