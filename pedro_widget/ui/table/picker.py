"""Choosing cards: the choice so far, guesses at earlier cards, and the walk that they preview."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import htpy as h

from ...art.marks import Route
from ...engine import DECK, Card, State, Walk
from ...engine.walking import walk
from ...text import ordinal
from ..draft import Draft
from . import words
from .hand import hand
from .layout import Prompt, actions
from .seats import Company, Slot


class Picker:
    def __init__(self, state: State, seat: int, company: Company) -> None:
        self.state, self.seat, self.company = state, seat, company
        self.places = [place for place, owner in enumerate(state.order) if owner == seat]
        self.earlier = [place for place in range(self.places[-1]) if place not in self.places]
        self.chosen: list[Card] = []
        self.guesses: dict[int, Card] = {}
        self.guessing: int | None = None  # the place whose owner's hand is on show
        self.advice = ""

    @property
    def ready(self) -> bool:
        return len(self.chosen) == len(self.places)

    def advise(self, cards: Sequence[Card], why: str) -> None:
        self.chosen, self.advice = list(cards), why

    def pick(self, card: Card) -> None:
        self.advice = ""
        if self.guessing is not None:
            self.guesses[self.guessing] = card
            onward = [n for n in self.earlier if n > self.guessing and n not in self.guesses]
            self.guessing = onward[0] if onward and not self._falls_before(onward[0]) else None
        elif card in self.chosen and len(self.places) > 1:
            self.chosen.remove(card)
        else:
            self.chosen[len(self.places) - 1 :] = []
            self.chosen.append(card)

    def guess(self, place: int | None) -> None:
        """Show the hand of an earlier seat, or with None go back and forget that guess."""
        if place is None and self.guessing is not None:
            self.guesses.pop(self.guessing, None)
        self.guessing = place

    def preview(self) -> Walk:
        return walk(self.state, [(self.state.order[n], card) for n, card in self._known()])

    def routes(self) -> list[Route]:
        return [Route(leg, supposed=leg.seat != self.seat) for leg in self.preview().legs]

    def slots(self, may_guess: bool = True) -> dict[int, Slot]:
        slots = {place: Slot() for place in range(len(self.state.order))}
        for place in self.earlier if may_guess else ():
            card = self.guesses.get(place)
            slots[place] = Slot(card, "guess" if card else "down", partial(self.guess, place))
        slots |= {place: Slot(look="empty") for place in self.places}
        return slots | {n: Slot(c, "up") for n, c in zip(self.places, self.chosen, strict=False)}

    def prompt(self) -> Prompt:
        names, order = self.company.names, self.state.order
        if self.guessing is not None:
            return words.guessing(names[order[self.guessing]])
        if self.advice:
            return words.advised(self.advice)
        if not self.chosen and not self.guesses:
            earlier = [names[order[place]] for place in self.earlier]
            return words.choose(names[self.seat], len(self.places), earlier)
        walked = self.preview()
        reached, _ = self._known()[len(walked.legs) - 1]
        unknown = [names[order[n]] for n in self.earlier if n < reached and n not in self.guesses]
        return words.preview(walked, self.seat, names, unknown, self._still_owed())

    def controls(
        self,
        ui: Draft,
        confirm: Callable[[list[Card]], object],
        risks: Mapping[Card, float] = {},
        dealt: Sequence[Card] = DECK,
        may_guess: bool = True,
        extra: h.Node = None,
        label: str = "Play cards",
    ) -> h.Node:
        state = self.state
        if (place := self.guessing) is not None:
            owner = state.order[place]
            return [
                h.div(class_=["pp-theirs", self.company.colour(owner)])[
                    hand(
                        ui,
                        state.hands[owner],
                        None,
                        on_pick=self.pick,
                        chosen={self.guesses[place]: ""} if place in self.guesses else {},
                        dealt=DECK if dealt == DECK else state.hands[owner],
                        label=f"The cards of {self.company.names[owner]}",
                    )
                ],
                actions(ui.button("No guess", partial(self.guess, None), "escape")),
            ]
        unguessed = [place for place in self.earlier if place not in self.guesses]
        return [
            hand(
                ui,
                state.hands[self.seat],
                state.rules if "pay" in self.company.shows else None,
                dealt=dealt,
                on_pick=self.pick,
                chosen=self.badges(),
                risks=risks,
            ),
            actions(
                bool(self.earlier and may_guess)
                and ui.button("What if…?", partial(self.guess, (unguessed or self.earlier)[0])),
                extra,
                ui.button(
                    label,
                    partial(confirm, self.chosen) if self.ready else None,
                    "primary",
                    key="Play cards",
                ),
            ),
        ]

    def badges(self) -> dict[Card, str]:
        marked = len(self.places) > 1
        return {
            card: ordinal(place + 1) if marked else ""
            for place, card in zip(self.places, self.chosen, strict=False)
        }

    def _known(self) -> list[tuple[int, Card]]:
        """The cards chosen or guessed, each with its place."""
        return sorted([*self.guesses.items(), *zip(self.places, self.chosen, strict=False)])

    def _falls_before(self, place: int) -> bool:
        guessed = [
            (self.state.order[n], card) for n, card in sorted(self.guesses.items()) if n < place
        ]
        return bool(walk(self.state, guessed).fall)

    def _still_owed(self) -> int | None:
        """The place of the next card to choose."""
        return None if self.ready else self.places[len(self.chosen)]
