"""The pay-out, card by card."""

from collections.abc import Sequence

import htpy as h

from ...art.html import icon
from ...engine import Card, Rules
from ...engine.events import Pay
from ...game.narration import sentence
from .seats import Company, token


def payout(pays: Sequence[Pay], rules: Rules, company: Company) -> h.Element:
    pairs = " and for each pair of 2s" if rules.twos_pay else ""
    old = "Spare stones are kept." if rules.keep_leftovers else "Spare stones go back."
    return h.div(".pp-panel.pp-payout")[
        h.p(".pp-legend")[f"{old} You get one for each 1{pairs}."],
        [
            h.div(".pp-paid", role="img", aria_label=sentence(pay, company.names))[
                company.avatar(pay.seat),
                h.bdi(".pp-who")[company.names[pay.seat]],
                h.span(".pp-sum")[
                    [_lot(n, lot, rules, pay) for n, lot in enumerate(_lots(pay.hand, rules))]
                ],
                h.b(".pp-total", style=f"--n:{pay.earned}")[
                    f"{pay.kept} + {pay.paid}" if pay.kept else f"= {pay.paid}", icon("stone")
                ],
            ]
            for pay in pays
        ],
    ]


def _lots(hand: Sequence[Card], rules: Rules) -> list[list[Card]]:
    """The hand in lots that earn one stone each, and then the rest."""
    lots: list[list[Card]] = [[]]
    for card in sorted(hand, key=lambda card: card.steps):
        lots[-1].append(card)
        if rules.pay(lots[-1]):
            lots.append([])
    return [lot for lot in lots if lot]


def _lot(number: int, lot: list[Card], rules: Rules, pay: Pay) -> h.Element:
    earns = bool(rules.pay(lot))
    return h.span(class_=["pp-lot", not earns and "pp-rest"], style=f"--n:{number}")[
        [token(card) for card in lot], earns and icon("stone", "" if pay.paid else "ghost")
    ]
