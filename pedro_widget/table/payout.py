"""The pay-out: the cards that somebody kept, with a stone on each that earns one."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from ..art.html import icon, remembered
from ..engine import Card
from ..engine.events import Pay
from ..game.narration import sentence, unpaid
from ..text import tr
from .seats import Lineup


def payout(pays: Sequence[Pay], people: Sequence[int], lineup: Lineup) -> h.Node:
    """That of each person at this device; for somebody who only watches, everybody's."""
    hands = [counted(pay, lineup, pay.earned) for pay in pays if pay.seat in people or not people]
    short = unpaid(pays) and h.p(".pp-legend")[tr("The supply cannot pay everybody in full.")]
    return [hands if len(hands) == 1 else h.div(".pp-payouts")[[h.div[x] for x in hands]], short]


def counted(pay: Pay, lineup: Lineup, so_far: int) -> Markup:
    owner = None if pay.seat == lineup.me or lineup.options.lesson else lineup.who(pay.seat)
    return _counted(pay, owner, lineup.colour(pay.seat), tuple(lineup.names), so_far)


def badges(pays: Sequence[Pay], lineup: Lineup) -> dict[int, h.Node]:
    return {pay.seat: _badge(pay, tuple(lineup.names)) for pay in pays}


@remembered
def _counted(
    pay: Pay, owner: Markup | None, colour: str, names: tuple[str, ...], so_far: int
) -> h.Element:
    earning = {card for lot in pay.lots for card in lot}
    rest = sorted((card for card in pay.hand if card not in earning), key=lambda card: card.steps)
    lots = (_lot(n, tuple(lot), n < so_far, bool(pay.paid)) for n, lot in enumerate(pay.lots))
    looks = ["pp-hand", "pp-payout", colour]
    return h.div(class_=looks, role="img", aria_label=sentence(pay, names))[
        owner, lots, map(_rest, rest)
    ]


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
