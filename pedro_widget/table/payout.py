"""The pay-out: the cards that somebody kept, with a stone on each that earns one."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from ..art.html import icon, remembered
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


def counted(pay: Pay, lineup: Lineup, so_far: int) -> Markup:
    return _counted(pay, lineup.colour(pay.seat), tuple(lineup.names), so_far)


def badges(pays: Sequence[Pay], lineup: Lineup) -> dict[int, h.Node]:
    return {pay.seat: _badge(pay, tuple(lineup.names)) for pay in pays}


@remembered
def _counted(pay: Pay, colour: str, names: tuple[str, ...], so_far: int) -> h.Element:
    earning = {card for lot in pay.lots for card in lot}
    rest = sorted((card for card in pay.hand if card not in earning), key=lambda card: card.steps)
    lots = (_lot(n, tuple(lot), n < so_far, bool(pay.paid)) for n, lot in enumerate(pay.lots))
    looks = ["pp-hand", "pp-payout", colour]
    return h.div(class_=looks, role="img", aria_label=sentence(pay, names))[lots, map(_rest, rest)]


@remembered
def _lot(number: int, cards: tuple[Card, ...], is_counted: bool, paid: bool) -> h.Element:
    return h.span(class_=["pp-lot", is_counted and "pp-counted"], data_lot=number)[
        map(_card, cards), is_counted and icon("stone", "" if paid else "ghost")
    ]


@remembered
def _rest(card: Card) -> h.Element:
    return h.span(".pp-lot.pp-rest")[_card(card)]


@remembered
def _badge(pay: Pay, names: tuple[str, ...]) -> h.Element:
    return h.b(role="img", aria_label=sentence(pay, names))[
        f"+{pay.paid}" if pay.kept else pay.paid, icon("stone")
    ]


def _card(card: Card) -> h.Element:
    return h.span(class_=["pp-card", f"pp-art-face-{card}"])
