"""The pay-out, card by card."""

from collections.abc import Sequence

import htpy as h

from ..art.html import icon
from ..engine import Rules
from ..engine.events import Pay
from ..game.narration import sentence, unpaid
from ..text import tr
from .seats import Lineup, token


def payout(pays: Sequence[Pay], rules: Rules, lineup: Lineup) -> h.Element:
    old = tr("Spare stones are kept.") if rules.keep_leftovers else tr("Spare stones go back.")
    if unpaid(pays):
        new = tr("The supply cannot pay everybody in full, so nobody is paid.")
    elif rules.twos_pay:
        new = tr("You get one for each 1 and for each pair of 2s.")
    else:
        new = tr("You get one for each 1.")
    return h.div(".pp-panel.pp-payout")[
        h.p(".pp-legend")[f"{old} {new}"], [_row(pay, lineup) for pay in pays]
    ]


def _row(pay: Pay, lineup: Lineup) -> h.Element:
    earning = {card for lot in pay.lots for card in lot}
    rest = sorted((card for card in pay.hand if card not in earning), key=lambda card: card.steps)
    stone = icon("stone", "" if pay.paid else "ghost")
    return h.div(".pp-paid", role="img", aria_label=sentence(pay, lineup.names))[
        lineup.avatar(pay.seat),
        lineup.who(pay.seat),
        h.span(".pp-sum")[
            [
                h.span(".pp-lot", style=f"--n:{number}")[map(token, lot), stone]
                for number, lot in enumerate(pay.lots)
            ],
            h.span(".pp-lot.pp-rest", style=f"--n:{pay.earned}")[map(token, rest)],
        ],
        h.b(".pp-total", style=f"--n:{pay.earned}")[
            f"{pay.kept} + {pay.paid}" if pay.kept else f"= {pay.paid}", icon("stone")
        ],
    ]
