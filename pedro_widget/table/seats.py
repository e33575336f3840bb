"""The seats: a face, a name, the sombrero, the stock, the bites, and cards held and laid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from ..art import html
from ..art.expressions import Mood
from ..art.html import face, icon, remembered
from ..art.palette import colours
from ..engine import DECK, DIRECTIONS, Card, State
from ..engine.events import CardShown, Event
from ..game.names import YOU, about, shown_name
from ..game.narration import card_name, named
from ..game.profile import Profile, faces_of
from ..page.page import Action, Page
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
    on_hand: Mapping[int, Action] = {}  # by seat, for a tap on its cards


@dataclass(frozen=True)
class Lineup:
    """Who is at the table, and how they look."""

    names: Sequence[str]
    faces: Sequence[str | None]
    options: Options = field(default_factory=Options)
    me: int | None = None  # the seat of whoever is alone at this device
    profile: Profile = field(default_factory=Profile)
    scores: Mapping[int, int] = field(default_factory=dict)  # good calls, by seat

    @cached_property
    def _looks(self) -> list[tuple[str, int]]:
        faces = faces_of(self.names, self.faces, self.me, self.profile)
        return list(zip(faces, colours(self.names), strict=True))

    def colour(self, seat: int) -> str:
        return f"pp-seat-{self._looks[seat][1]}"

    def avatar(self, seat: int, mood: Mood = "calm", hat: bool = False) -> Markup:
        return _avatar(self._looks[seat][0], self.colour(seat), mood, hat)

    def who(self, seat: int) -> Markup:
        return _who((self.names[seat] == YOU and self.profile.name) or shown_name(self.names[seat]))

    def seats(self, ui: Page, state: State, goings: Goings) -> h.Element:
        """They stay where they are, and the sombrero goes round."""
        feelings = {**dict(enumerate(moods(state, goings.event, self.me))), **goings.moods}
        seats = (self._seat(ui, state, goings, seat, mood) for seat, mood in feelings.items())
        looks = ["pp-seats", f"pp-of-{state.players}"]
        return h.ol(class_=looks, aria_label=tr("Players"))[Markup().join(seats)]

    def _seat(self, ui: Page, state: State, goings: Goings, seat: int, mood: Mood) -> Markup:
        """From parts that are remembered, since a turn's playback draws it for every beat."""
        shows, company, remark = self.options.counters, state.players > 1, goings.remark
        slots = (
            slot_html(ui, place, goings.slots[place], self.names[seat], numbered=company)
            for place, owner in enumerate(state.order)
            if owner == seat and place in goings.slots
        )
        hat = company and seat == state.sombrero and "sombrero" in shows
        figure = _figure(
            self.avatar(seat, mood, hat),
            Markup().join(slots),
            Markup(h.fragment[badge]) if (badge := goings.badges.get(seat)) else None,
            tuple(shown.card for shown in goings.played if shown.seat == seat),
            remark.text if remark and remark.seat == seat else "",
        )
        counters = _counters(
            _stock(state.stocks[seat]) if "stones" in shows else None,
            bites(state.bites[seat], state.bites_to_lose) if "bites" in shows else None,
        )
        holds = self._holds(ui, state, seat, goings.on_hand.get(seat))
        active = company and seat == goings.active
        return _seat(seat, self.colour(seat), active, figure, self.who(seat), counters, holds)

    def _holds(self, ui: Page, state: State, seat: int, on_tap: Action | None) -> Markup:
        """The player's own seat has the same room, so that the faces stay in line."""
        options, hand = self.options, tuple(state.hands[seat])
        tap = None
        if on_tap:
            calls = Message("Call one of your cards"), Message("Call a card of {name}")
            label = about(self.names[seat], *calls)
            tap = Markup(ui.button(f"call:{seat}", label, on_tap, "call", inside=""))
        if options.lesson:
            shown = seat in options.open_hands
            row = h.span(".pp-holds")[_in_a_row(hand), tap] if shown else h.span(".pp-holds")
            return Markup(row if options.open_hands else "")
        score = _score(self.scores[seat]) if seat in self.scores else None
        if seat == self.me or state.loser is not None:
            return _remaining(score) if self.scores or state.loser is None else Markup()
        return _remaining(_by_direction(hand), tap) + (score or "")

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
def _seat(seat: int, colour: str, active: bool, *inside: Markup) -> h.Element:
    return h.li(class_=["pp-seat", colour, active and "pp-active"], data_seat=seat)[inside]


@remembered
def _figure(
    avatar: Markup, slots: Markup, badge: Markup | None, played: tuple[Card, ...], said: str
) -> h.Element:
    last_turn = (
        bool(played)
        and h.span(
            ".pp-played", role="img", aria_label=tr("Last turn: {cards}", cards=named(played))
        )[map(token, played)]
    )
    remark = said and h.q(".pp-remark", data_key=said)[said]
    award = badge and h.span(".pp-award")[badge]
    return h.div(".pp-figure")[h.div[avatar, h.span(".pp-slots")[slots], award, last_turn, remark]]


@remembered
def _avatar(head: str, colour: str, mood: Mood, hat: bool) -> h.Element:
    return h.span(class_=["pp-avatar", colour])[
        face(head, mood),
        hat and h.span(".pp-icon.pp-art-sombrero.pp-hat", role="img", aria_label=tr("Sombrero")),
    ]


@remembered
def _who(name: str) -> h.Element:
    return h.bdi(".pp-who", style=f"--letters:{len(name)}")[name]


@remembered
def _counters(stock: Markup | None, bitten: Markup | None) -> h.Element:
    return h.span(".pp-counters")[stock, bitten]


@remembered
def _remaining(*inside: Markup | None) -> h.Element:
    return h.span(".pp-remaining")[inside]


def _in_a_row(cards: Sequence[Card]) -> h.Node:
    return [bool(cards) and h.span(".pp-unseen")[tr("Holds")], map(token, cards)]


@remembered
def _by_direction(cards: tuple[Card, ...]) -> h.Element:
    """Each card has its own place, as in the player's hand. A narrow seat shows only the digits."""
    names = listed(map(card_name, cards)) or tr("none")
    label = tr("{heading}: {cards}.", heading=tr("Holds"), cards=names)
    return h.span(".pp-suits", role="img", aria_label=label)[
        (_suit(way, tuple(card for card in cards if card.direction == way)) for way in DIRECTIONS)
    ]


@remembered
def _suit(way: str, held: tuple[Card, ...]) -> h.Element:
    cards = (card for card in DECK if card.direction == way)
    return h.span(f".pp-suit.pp-way-{way}")[
        icon(f"arrow-{way}"),
        (h.b(f".pp-art-token-{c}")[h.span[c.steps]] if c in held else h.b for c in cards),
    ]


@remembered
def _score(good: int) -> h.Element:
    return h.span(".pp-calls")[tr("Good calls: {n}", n=good)]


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
