"""The places where a turn's cards lie."""

from collections.abc import Iterable
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from ..art.html import remembered
from ..engine import Card
from ..engine.events import CardShown, Event
from ..game.names import about
from ..game.narration import card_name
from ..page.page import Action, Page
from ..text import Message, ordinal, tr

_LOOKS = {
    "empty": Message("no card yet"),
    "down": Message("face down"),
    "sliding": Message("face down"),
    "guess": Message("{card}, a guess"),
    "idle": Message("{card}, did not walk"),
}


class Slot(NamedTuple):
    """A place in the walking order, and what lies there."""

    card: Card | None = None
    look: str = "down"  # empty, sliding, down, up, guess, walking or idle
    on_click: Action | None = None

    @property
    def words(self) -> str:
        card = card_name(self.card) if self.card else ""
        return tr(_LOOKS[self.look], card=card) if self.look in _LOOKS else card


def turned_over(events: Iterable[Event]) -> dict[int, Slot]:
    """The slots once all of a turn's cards have been shown."""
    shown = [event for event in events if isinstance(event, CardShown)]
    return {n: Slot(event.card, "up" if event.walks else "idle") for n, event in enumerate(shown)}


def slot_html(ui: Page, place: int, slot: Slot, owner: str, numbered: bool) -> Markup:
    if not slot.on_click:
        return _plain_slot(place, slot, numbered)
    label = about(
        owner,
        Message("Guess your own card, which walks {nth}: {card}"),
        Message("Guess the card of {name}, who walks {nth}: {card}"),
        nth=ordinal(place + 1),
        card=slot.words,
    )
    inside = _in_slot(place, slot.card, numbered)
    kind = f"slot {slot.look}"
    return Markup(ui.button(f"guess:{place}", label, slot.on_click, kind, inside=inside))


@remembered
def _plain_slot(place: int, slot: Slot, numbered: bool) -> h.Element:
    label = tr("{nth}: {card}", nth=ordinal(place + 1), card=slot.words)
    looks = ["pp-slot", f"pp-{slot.look}"]
    return h.span(class_=looks, role="img", aria_label=label)[_in_slot(place, slot.card, numbered)]


def _in_slot(place: int, card: Card | None, numbered: bool) -> h.Node:
    art = f"pp-art-token-{card}" if card else "pp-art-back"
    return [h.span(class_=["pp-token", art]), numbered and h.span(".pp-place")[ordinal(place + 1)]]
