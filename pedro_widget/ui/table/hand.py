"""A hand of cards. Each card is an ipywidgets button that the bridge sets into its slot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import htpy as h

from ...art.html import icon
from ...engine import DECK, Card, Rules
from ...text import percent
from ..draft import Draft

# By what two such cards pay after a fall: the words on the card, and those that are read out.
_PAYS = {2: ("keep: +1", "pays 1 stone if kept"), 1: ("pair: +1", "a kept pair pays 1 stone")}


def hand(
    ui: Draft,
    cards: Sequence[Card],
    rules: Rules | None,
    *,
    on_pick: Callable[[Card], object] | None = None,
    chosen: Mapping[Card, str] = {},
    risks: Mapping[Card, float] = {},
    dealt: Sequence[Card] = DECK,
    label: str = "Your cards",
) -> h.Element:
    """The `dealt` cards, with those no longer in `cards` greyed out.

    `rules` puts each card's pay on it, `chosen` gives picked cards a badge, and `risks` a tag.
    """

    def one(card: Card) -> h.Element:
        held = card in cards
        if held and on_pick:
            ui.offer(card.label, partial(on_pick, card))
        badge, risk = chosen.get(card), risks.get(card)
        note = None if risk is None else f"{percent(risk)} risk"
        worth, pays = _PAYS.get(rules.pay([card, card]) if rules else 0, (None, None))
        spoken = [card.label, badge, note, pays if held else "played"]
        return h.span(
            class_=[
                "pp-card",
                f"pp-art-face-{card}",
                {"pp-spent": not held, "pp-chosen": card in chosen},
            ]
        )[
            h.span(
                data_slot=card,
                data_label=", ".join(filter(None, spoken)),
                data_pressed=str(card in chosen).lower(),
                data_off=not (held and on_pick),
            ),
            worth and h.span(".pp-pay", aria_hidden="true")[worth, icon("stone")],
            badge and h.span(".pp-badge", aria_hidden="true")[badge],
            risk is not None
            and h.span(class_=["pp-note", _danger(risk)], aria_hidden="true")[note],
        ]

    return h.div(
        class_=["pp-hand", len(dealt) <= 4 and "pp-few", not on_pick and "pp-resting"],
        role="group",
        aria_label=label,
        data_focus=bool(on_pick),
    )[[one(card) for card in dealt]]


def _danger(risk: float) -> str:
    return "pp-low" if risk < 0.05 else "pp-some" if risk < 0.15 else "pp-high"
