"""The seats, in walking order: name, sombrero, stock, bites and this turn's cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import htpy as h

from ..art import html
from ..art.html import icon, remembered
from ..engine import Card, State
from ..engine.events import CardShown, Event
from ..engine.rulebook import SEAT_NAMES
from ..game.names import about, shown_name
from ..game.narration import card_name
from ..text import Message, listed, ordinal, tr, tr_n
from .options import Options
from .page import Action, Page

_LOOKS = {
    "empty": Message("no card yet"),
    "down": Message("face down"),
    "guess": Message("{card}, a guess"),
    "idle": Message("{card}, did not walk"),
}


class Slot(NamedTuple):
    """A place in the walking order, and what lies there."""

    card: Card | None = None
    look: str = "down"  # empty, down, up, guess, walking or idle
    on_click: Action | None = None

    @property
    def words(self) -> str:
        card = card_name(self.card) if self.card else ""
        return tr(_LOOKS[self.look], card=card) if self.look in _LOOKS else card


@dataclass(frozen=True)
class Lineup:
    """Who is at the table, and how they look."""

    names: Sequence[str]
    faces: Sequence[str | None]
    options: Options = field(default_factory=Options)

    def colour(self, seat: int) -> str:
        return f"pp-seat-{(seat - self.options.blue) % len(self.names)}"

    def avatar(self, seat: int) -> h.Element:
        face, name = self.faces[seat], self.names[seat]
        letter = SEAT_NAMES.index(name) + 1 if name in SEAT_NAMES else shown_name(name)[0].upper()
        return h.span(class_=["pp-avatar", self.colour(seat)], aria_hidden="true")[
            icon(face) if face else letter
        ]

    def who(self, seat: int) -> h.Element:
        return h.bdi(".pp-who")[shown_name(self.names[seat])]

    def seats(
        self, ui: Page, state: State, slots: Mapping[int, Slot], active: int | None
    ) -> h.Node:
        shows = self.options.counters
        if state.players == 1:
            active, shows = None, shows - {"sombrero"}
            if not shows and not slots:
                return None
        rows = [
            h.li(class_=["pp-seat", self.colour(seat), seat == active and "pp-active"])[
                self.avatar(seat),
                seat == state.sombrero
                and "sombrero" in shows
                and h.span(
                    ".pp-icon.pp-art-sombrero.pp-hat", role="img", aria_label=tr("Sombrero")
                ),
                self.who(seat),
                h.span(".pp-counters")[
                    "stones" in shows and _stock(state.stocks[seat]),
                    "bites" in shows and bites(state.bites[seat], state.bites_to_lose),
                ],
                h.span(".pp-slots")[
                    [
                        _slot(ui, place, slots[place], self.names[seat])
                        for place, owner in enumerate(state.order)
                        if owner == seat and place in slots
                    ]
                ],
                seat in self.options.open_hands
                and bool(slots)
                and h.span(".pp-holds")[h.span[tr("Holds")], map(token, state.hands[seat])],
            ]
            for seat in dict.fromkeys(state.order)
        ]
        label = tr("Players, in walking order")
        return h.ol(class_=["pp-seats", f"pp-of-{state.players}"], aria_label=label)[rows]

    def in_words(self, state: State, slots: Mapping[int, Slot]) -> Iterator[str]:
        """What `seats` shows, a fact to a line."""
        for seat in dict.fromkeys(state.order):
            name, hatted = self.names[seat], seat == state.sombrero and state.players > 1
            counters = {
                "stones": stones(state.stocks[seat]),
                "bites": _bites(state.bites[seat], state.bites_to_lose),
                "sombrero": tr("the sombrero") if hatted else "",
            }
            if has := [
                text for kind, text in counters.items() if text and kind in self.options.counters
            ]:
                yield tr("{name}: {counters}.", name=shown_name(name), counters=listed(has))
            if seat in self.options.open_hands:
                cards = listed(map(card_name, state.hands[seat]))
                yield tr("{name} holds {cards}.", name=shown_name(name), cards=cards)
        for place, slot in sorted(slots.items()):
            name = shown_name(self.names[state.order[place]])
            yield tr("{nth}, {name}: {card}.", nth=ordinal(place + 1), name=name, card=slot.words)


def turned_over(events: Iterable[Event]) -> dict[int, Slot]:
    """The slots once all of a turn's cards have been shown."""
    shown = [event for event in events if isinstance(event, CardShown)]
    return {n: Slot(event.card, "up" if event.walks else "idle") for n, event in enumerate(shown)}


@remembered
def token(card: Card) -> h.Element:
    return html.token(card, card_name(card))


def stones(number: int) -> str:
    return tr_n("{n} stone", "{n} stones", number)


@remembered
def bites(number: int, to_lose: int) -> h.Element:
    fish = [icon("piranha", "" if n < number else "ghost") for n in range(min(to_lose, 4))]
    return h.span(".pp-bites", role="img", aria_label=_bites(number, to_lose))[
        fish if to_lose <= 4 else [icon("piranha"), f"{number}/{to_lose}"]
    ]


def _bites(number: int, to_lose: int) -> str:
    return tr_n("{taken} of {n} bite", "{taken} of {n} bites", to_lose, taken=number)


@remembered
def _stock(number: int) -> h.Element:
    return h.span(".pp-stock", role="img", aria_label=stones(number))[
        h.b(class_=not number and "pp-none")[number],
        [icon("stone") for _ in range(min(number, 8))] or icon("stone", "ghost"),
    ]


def _slot(ui: Page, place: int, slot: Slot, owner: str) -> h.Node:
    if not slot.on_click:
        return _plain_slot(place, slot)
    label = about(
        owner,
        Message("Guess your own card, which walks {nth}: {card}"),
        Message("Guess the card of {name}, who walks {nth}: {card}"),
        nth=ordinal(place + 1),
        card=slot.words,
    )
    inside = _in_slot(place, slot.card)
    return ui.button(f"guess:{place}", label, slot.on_click, f"slot {slot.look}", inside=inside)


@remembered
def _plain_slot(place: int, slot: Slot) -> h.Element:
    label = tr("{nth}: {card}", nth=ordinal(place + 1), card=slot.words)
    looks = ["pp-slot", f"pp-{slot.look}"]
    return h.span(class_=looks, role="img", aria_label=label)[_in_slot(place, slot.card)]


def _in_slot(place: int, card: Card | None) -> h.Node:
    face = token(card) if card else h.span(".pp-token.pp-art-back")
    return [h.span(".pp-place")[ordinal(place + 1)], face]
