"""A hand of cards as data, and its HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

import htpy as h

from ..art.html import icon, remembered
from ..engine import DECK, Card, Rules
from ..game.narration import card_name
from ..text import Message, tr

# By what two such cards pay after a fall. The card shows a stone, or half of one.
_PAYS = {2: Message("pays 1 stone if kept"), 1: Message("a kept pair pays 1 stone")}


class CardNote(NamedTuple):
    text: str
    tone: str = "plain"  # or "low", "some" or "high" danger
    spoken: str = ""  # if the text alone would not do


@dataclass(frozen=True)
class Hand:
    held: Sequence[Card]
    _: KW_ONLY
    dealt: Sequence[Card] = DECK  # those no longer held are greyed out
    chosen: Mapping[Card, str] = field(default_factory=dict)  # each with its badge, if any
    notes: Mapping[Card, CardNote] = field(default_factory=dict)
    rules: Rules | None = None  # to put each card's pay on it
    enabled: bool = False
    label: str = ""
    kind: str = ""

    def html(self, buttons: bool = True) -> h.Element:
        """With a slot for each card's button, or else as a mere picture."""
        looks = {"pp-few": len(self.dealt) <= 4, "pp-resting": not self.enabled}
        return h.div(
            class_=["pp-hand", self.kind and f"pp-{self.kind}", looks],
            role="group" if buttons else "img",
            aria_label=self.label or tr("Your cards"),
            style=f"--cards:{len(self.dealt)}",
        )[[self._card(card, buttons) for card in self.dealt]]

    def _card(self, card: Card, button: bool) -> h.Node:
        pair_pays = self.rules.pay([card, card]) if self.rules else 0
        enabled = self.enabled if button else None
        return _card(
            card, card in self.held, enabled, self.chosen.get(card), self.notes.get(card), pair_pays
        )


@remembered
def _card(
    card: Card,
    held: bool,
    enabled: bool | None,
    badge: str | None,
    note: CardNote | None,
    pair_pays: int,
) -> h.Element:
    """With None for `enabled` it has no button, and with None for `badge` it is not chosen."""
    pay = _PAYS.get(pair_pays)
    status = (pay and tr(pay)) if held else tr("played")
    spoken = [card_name(card), badge, note and (note.spoken or note.text), status]
    looks = {"pp-spent": not held, "pp-chosen": badge is not None}
    return h.span(class_=["pp-card", f"pp-art-face-{card}", looks], data_card=card)[
        enabled is not None
        and h.span(
            data_slot=card,
            data_label=", ".join(filter(None, spoken)),
            data_pressed=str(badge is not None).lower(),
            data_off=not (held and enabled),
        ),
        pay and not note and h.span(".pp-pay")[icon("stone", "half" if pair_pays == 1 else "")],
        badge and h.span(".pp-badge", aria_hidden="true")[badge],
        note and h.span(f".pp-note.pp-{note.tone}", aria_hidden="true")[note.text],
    ]
