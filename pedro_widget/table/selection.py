"""One seat's choice so far, its guesses at earlier cards, and the walk that they preview."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..art.marks import Route
from ..engine import Card, State, View, Walk
from ..engine.walking import walk
from ..text import ordinal
from . import words
from .layout import Prompt
from .slots import Slot


class Selection:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self.places = [place for place, owner in enumerate(state.order) if owner == seat]
        self.earlier = [place for place in range(self.places[-1]) if place not in self.places]
        self.chosen: list[Card] = []
        self.guesses: dict[int, Card] = {}
        self.guessing: int | None = None  # the place whose owner's hand is on show
        self.hinted = False

    @property
    def ready(self) -> bool:
        return len(self.chosen) == len(self.places)

    @property
    def begun(self) -> bool:
        return bool(self.chosen or self.guesses) or self.guessing is not None

    @property
    def view(self) -> View:
        """For the card being chosen: in a duel, the third once the first is picked."""
        return self.state.view(self.seat, self.chosen[: len(self.places) - 1])

    def follow_hint(self, cards: Sequence[Card], guesses: Mapping[int, Card]) -> None:
        """Its guesses replace the player's, so that the preview shows what it speaks of."""
        self.chosen, self.hinted = list(cards), True
        self.guesses = {place: guesses[place] for place in self.earlier}

    def pick(self, card: Card) -> None:
        if self.hinted and self.guessing is None:
            self.guesses = {}
        self.hinted = False
        if self.guessing is not None:
            self.guesses[self.guessing] = card
            onward = [n for n in self.earlier if n > self.guessing and n not in self.guesses]
            self.guessing = onward[0] if onward and self._fatal_guess() is None else None
        elif card in self.chosen and len(self.places) > 1:
            self.chosen.remove(card)
        else:
            self.chosen[len(self.places) - 1 :] = []
            self.chosen.append(card)

    def what_if(self) -> None:
        """Go to the guess that ends the turn; or else to the first still to be made."""
        unguessed = [place for place in self.earlier if place not in self.guesses]
        fatal = self._fatal_guess()
        self.guess((unguessed or self.earlier)[0] if fatal is None else fatal)

    def guess(self, place: int | None) -> None:
        """Show the hand of an earlier seat, or with None go back and forget that guess."""
        if place is None and self.guessing is not None:
            self.guesses.pop(self.guessing, None)
        self.guessing = place

    def preview(self) -> Walk:
        return walk(self.state, [(self.state.order[n], card) for n, card in self._known()])

    def routes(self) -> list[Route]:
        return [Route(leg, supposed=leg.seat != self.seat) for leg in self.preview().legs]

    def slots(self, may_guess: bool) -> dict[int, Slot]:
        slots = {place: Slot(look="empty") for place in self.places}
        for place in self.earlier if may_guess else ():
            card = self.guesses.get(place)
            slots[place] = Slot(card, "guess" if card else "down", partial(self.guess, place))
        return slots | {n: Slot(c, "up") for n, c in zip(self.places, self.chosen, strict=False)}

    def badges(self) -> dict[Card, str]:
        return {
            card: ordinal(place + 1) if len(self.places) > 1 else ""
            for place, card in zip(self.places, self.chosen, strict=False)
        }

    def prompt(self, names: Sequence[str]) -> Prompt:
        by_place = [names[seat] for seat in self.state.order]
        if self.guessing is not None:
            return words.guessing(by_place[self.guessing])
        if not self.begun:
            return words.choose(names[self.seat], self.places, [by_place[n] for n in self.earlier])
        walked = self.preview()
        reached, _ = self._known()[len(walked.legs) - 1]
        unknown = [by_place[n] for n in range(reached) if n not in dict(self._known())]
        owed = None if self.ready else self.places[len(self.chosen)]
        return words.preview(walked, self.seat, names, unknown, owed)

    def _known(self) -> list[tuple[int, Card]]:
        """The cards chosen or guessed, each with its place."""
        return sorted([*self.guesses.items(), *zip(self.places, self.chosen, strict=False)])

    def _fatal_guess(self) -> int | None:
        walked = self.preview()
        place = self._known()[len(walked.legs) - 1][0] if walked.fall else None
        return place if place in self.guesses else None
