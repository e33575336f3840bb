"""The seats: a face, a name, the sombrero, the stock, the bites and this turn's cards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import htpy as h

from ..art import html
from ..art.expressions import Mood
from ..art.html import face, icon, remembered
from ..art.palette import colours
from ..engine import Card, State
from ..engine.events import CardShown, Event
from ..game.names import YOU, about, shown_name
from ..game.narration import card_name, named
from ..game.profile import Profile, faces_of
from ..page.page import Page
from ..text import Message, listed, ordinal, tr, tr_n
from .options import Options
from .reactions import Remark, moods
from .slots import Slot, slot_html


class Goings(NamedTuple):
    """What is going on at the seats."""

    slots: Mapping[int, Slot]  # by place in the walking order
    active: int | None = None  # the seat that lights up
    event: Event | None = None  # what has just happened, in mid-move
    remark: Remark | None = None
    badges: Mapping[int, h.Node] = {}
    moods: Mapping[int, Mood] = {}
    played: Sequence[CardShown] = ()  # in the turn before, for whoever looked away


@dataclass(frozen=True)
class Lineup:
    """Who is at the table, and how they look."""

    names: Sequence[str]
    faces: Sequence[str | None]
    options: Options = field(default_factory=Options)
    me: int | None = None  # the seat of whoever is alone at this device
    profile: Profile = field(default_factory=Profile)

    @cached_property
    def _looks(self) -> list[tuple[str, int]]:
        faces = faces_of(self.names, self.faces, self.me, self.profile)
        return list(zip(faces, colours(self.names), strict=True))

    def colour(self, seat: int) -> str:
        return f"pp-seat-{self._looks[seat][1]}"

    def avatar(self, seat: int, mood: Mood = "calm", hat: bool = False) -> h.Element:
        return h.span(class_=["pp-avatar", self.colour(seat)])[
            face(self._looks[seat][0], mood),
            hat
            and h.span(".pp-icon.pp-art-sombrero.pp-hat", role="img", aria_label=tr("Sombrero")),
        ]

    def who(self, seat: int) -> h.Element:
        name = (self.names[seat] == YOU and self.profile.name) or shown_name(self.names[seat])
        return h.bdi(".pp-who", style=f"--letters:{len(name)}")[name]

    def seats(self, ui: Page, state: State, goings: Goings) -> h.Element:
        """They stay where they are, and the sombrero goes round."""
        feelings = {**dict(enumerate(moods(state, goings.event, self.me))), **goings.moods}
        return h.ol(class_=["pp-seats", f"pp-of-{state.players}"], aria_label=tr("Players"))[
            [self._seat(ui, state, goings, seat, mood) for seat, mood in feelings.items()]
        ]

    def _seat(self, ui: Page, state: State, goings: Goings, seat: int, mood: Mood) -> h.Element:
        shows, company, remark = self.options.counters, state.players > 1, goings.remark
        said = remark.text if remark and remark.seat == seat else ""
        slots = [
            slot_html(ui, place, goings.slots[place], self.names[seat], numbered=company)
            for place, owner in enumerate(state.order)
            if owner == seat and place in goings.slots
        ]
        hat = company and seat == state.sombrero and "sombrero" in shows
        shown = state.hands[seat] if seat in self.options.open_hands else ()
        played = [shown.card for shown in goings.played if shown.seat == seat]
        active = company and seat == goings.active
        return h.li(class_=["pp-seat", self.colour(seat), active and "pp-active"], data_seat=seat)[
            h.div(".pp-figure")[
                h.div[
                    self.avatar(seat, mood, hat),
                    h.span(".pp-slots")[slots],
                    (badge := goings.badges.get(seat)) and h.span(".pp-award")[badge],
                    bool(played)
                    and h.span(
                        ".pp-played",
                        role="img",
                        aria_label=tr("Last turn: {cards}", cards=named(played)),
                    )[map(token, played)],
                    said and h.q(".pp-remark", data_key=said)[said],
                ]
            ],
            self.who(seat),
            h.span(".pp-counters")[
                "stones" in shows and _stock(state.stocks[seat]),
                "bites" in shows and bites(state.bites[seat], state.bites_to_lose),
            ],
            bool(self.options.open_hands)
            and h.span(".pp-holds")[
                bool(shown) and h.span(".pp-unseen")[tr("Holds")], map(token, shown)
            ],
        ]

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
                yield about(
                    name,
                    Message("You hold {cards}."),
                    Message("{name} holds {cards}."),
                    cards=cards,
                )
        for place, slot in sorted(slots.items()):
            name = shown_name(self.names[state.order[place]])
            yield tr("{nth}, {name}: {card}.", nth=ordinal(place + 1), name=name, card=slot.words)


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
