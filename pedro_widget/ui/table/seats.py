"""The seats, in walking order: name, sombrero, stock, bites and this turn's cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from ...art import html
from ...art.html import icon
from ...engine import Card, State
from ...engine.events import CardShown, Event
from ...game.narration import count
from ...text import listed, ordinal
from ..draft import Action, Draft

COUNTERS = frozenset({"stones", "bites", "sombrero", "pay"})


@dataclass(frozen=True)
class Company:
    """Who is at the table, and which counters they show."""

    names: Sequence[str]
    faces: Sequence[str | None]  # None for a person
    shows: frozenset[str] = COUNTERS
    blue: int = 0  # the seat that gets the first colour

    def colour(self, seat: int) -> str:
        return f"pp-seat-{(seat - self.blue) % len(self.names)}"

    def avatar(self, seat: int) -> h.Element:
        face = self.faces[seat]
        return h.span(class_=["pp-avatar", self.colour(seat)], aria_hidden="true")[
            icon(face) if face else self.names[seat].removeprefix("Player ")[0].upper()
        ]


@dataclass(frozen=True)
class Slot:
    """A place in the walking order, and what lies there."""

    card: Card | None = None
    look: str = "down"  # empty, down, up, guess, walking or idle
    on_click: Action | None = None

    @property
    def words(self) -> str:
        if not self.card:
            return "no card yet" if self.look == "empty" else "face down"
        return self.card.label + {"guess": ", a guess", "idle": ", did not walk"}.get(self.look, "")


def face_up(events: Iterable[Event]) -> dict[int, Slot]:
    """The slots once all of a turn's cards have been shown."""
    shown = [event for event in events if isinstance(event, CardShown)]
    return {n: Slot(event.card, "up" if event.walks else "idle") for n, event in enumerate(shown)}


def seats(
    ui: Draft,
    state: State,
    company: Company,
    slots: Mapping[int, Slot],
    active: int | None = None,
    open_hands: Sequence[int] = (),
) -> h.Element:
    """`slots` is by place in the walking order; `active` is the seat to point out.

    The seats in `open_hands` also show the cards that they hold.
    """
    return h.ol(
        class_=["pp-seats", f"pp-of-{state.players}"], aria_label="Players, in walking order"
    )[
        [
            h.li(class_=["pp-seat", company.colour(seat), seat == active and "pp-active"])[
                company.avatar(seat),
                seat == state.sombrero
                and "sombrero" in company.shows
                and h.span(".pp-icon.pp-art-sombrero.pp-hat", role="img", aria_label="Sombrero"),
                h.bdi(".pp-who")[company.names[seat]],
                h.span(".pp-counters")[
                    "stones" in company.shows and stones(state.stocks[seat]),
                    "bites" in company.shows and bites(state.bites[seat], state.bites_to_lose),
                ],
                h.span(".pp-slots")[
                    [
                        _slot(ui, place, slots[place], company.names[seat])
                        for place, owner in enumerate(state.order)
                        if owner == seat and place in slots
                    ]
                ],
                seat in open_hands
                and h.span(".pp-holds")[h.span["Holds "], map(token, state.hands[seat])],
            ]
            for seat in dict.fromkeys(state.order)
        ]
    ]


def seats_in_words(
    state: State, company: Company, slots: Mapping[int, Slot], open_hands: Sequence[int]
) -> Iterator[str]:
    """What `seats` shows, a fact to a line."""
    names, shows = company.names, company.shows
    for seat in dict.fromkeys(state.order):
        counters = {
            "stones": count(state.stocks[seat], "stone"),
            "bites": f"{state.bites[seat]} of {state.bites_to_lose} bites",
            "sombrero": "the sombrero" if seat == state.sombrero else "",
        }
        if has := [text for counter, text in counters.items() if text and counter in shows]:
            yield f"{names[seat]}: {listed(has)}."
        if seat in open_hands:
            yield f"{names[seat]} holds {listed(card.label for card in state.hands[seat])}."
    for place, slot in sorted(slots.items()):
        yield f"{ordinal(place + 1)}, {names[state.order[place]]}: {slot.words}."


def stones(number: int) -> h.Element:
    return h.span(".pp-stock", role="img", aria_label=count(number, "stone"))[
        h.b(class_=not number and "pp-none")[number],
        [icon("stone") for _ in range(min(number, 8))] or icon("stone", "ghost"),
    ]


def bites(number: int, to_lose: int) -> h.Element:
    fish = [icon("piranha", "" if n < number else "ghost") for n in range(min(to_lose, 4))]
    return h.span(".pp-bites", role="img", aria_label=f"{number} of {to_lose} bites")[
        fish if to_lose <= 4 else [icon("piranha"), f"{number}/{to_lose}"]
    ]


def token(card: Card, kind: str = "") -> h.Element:
    return html.token(card, card.label, kind)


def _slot(ui: Draft, place: int, slot: Slot, owner: str) -> h.Element:
    face = token(slot.card) if slot.card else h.span(".pp-token.pp-art-back")
    inside = [h.span(".pp-place")[ordinal(place + 1)], face]
    if slot.on_click:
        key = f"Guess the card of {owner}, who walks {ordinal(place + 1)}"
        label = f"{key}: {slot.words}"
        return ui.button(label, slot.on_click, f"slot {slot.look}", key=key, inside=inside)
    label = f"{ordinal(place + 1)}: {slot.words}"
    return h.span(class_=["pp-slot", f"pp-{slot.look}"], role="img", aria_label=label)[inside]
