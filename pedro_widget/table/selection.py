"""One seat's choice so far, its guesses at the others' cards, and what follows from them."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile

from ..art.marks import Landing, Mark, Route
from ..engine import Card, Square, State, View, Walk
from ..engine.walking import walk
from ..text import ordinal
from . import words
from .landings import Way, after, landings
from .layout import Prompt
from .slots import Slot


class Selection:
    def __init__(self, state: State, seat: int, face_up: Mapping[int, Card] = {}) -> None:
        self.state, self.seat = state, seat
        self.places = [place for place, owner in enumerate(state.order) if owner == seat]
        self._face_up = {n: card for n, card in face_up.items() if n not in self.places}
        self.hidden = [n for n in range(len(state.order)) if n not in (*self.places, *face_up)]
        self.earlier = [place for place in self.hidden if place < self.places[-1]]
        self.chosen: list[Card] = []
        self.guesses: dict[int, Card] = {}
        self.guessing: int | None = None  # the place whose owner's hand is on show
        self.hinted = False
        self._lent: set[int] = set()  # places whose guesses are a hint's
        self._tapped: list[int] = []  # those that a tap on the board filled
        self._one_by_one = False  # a guess leads on to the next earlier place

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

    @property
    def calls(self) -> dict[int, Card]:
        """The guesses that are the player's own."""
        return {place: card for place, card in self.guesses.items() if place not in self._lent}

    # What can be done

    def follow_hint(self, cards: Sequence[Card], guesses: Mapping[int, Card]) -> None:
        """Its guesses replace the player's, so that the preview shows what it speaks of."""
        self.chosen, self.hinted, self._tapped = list(cards), True, []
        self.guesses = {place: guesses[place] for place in self.earlier}
        self._lent = {*self.guesses}

    def pick(self, card: Card) -> None:
        self.hinted = False
        if (place := self.guessing) is not None:
            self._suppose({place: card})
            onward = [n for n in self.earlier if n > place and n not in self.guesses]
            goes_on = onward and self._one_by_one and self._fatal_guess() is None
            self.guessing, self._tapped = onward[0] if goes_on else None, []
            return
        self.guesses = self.calls
        if card in self.chosen and len(self.places) > 1:
            self.chosen.remove(card)
        else:
            self.chosen[len(self.places) - 1 :] = []
            self.chosen.append(card)

    def what_if(self) -> None:
        """Go to the guess that ends the turn; or else to the first still to be made."""
        unguessed = [place for place in self.earlier if place not in self.guesses]
        fatal = self._fatal_guess()
        self.guess((unguessed or self.earlier)[0] if fatal is None else fatal)
        self._one_by_one = True

    def guess(self, place: int | None) -> None:
        """Show the hand of another seat, or with None go back and forget that guess."""
        if place is None and self.guessing is not None:
            self.guesses.pop(self.guessing, None)
        self.guessing, self._one_by_one = place, False

    def guess_at(self, seat: int) -> None:
        """Of a duel's two cards, the first that has no guess."""
        places = [place for place in self.hidden if self.state.order[place] == seat]
        self.guess(min(places, key=self.guesses.__contains__))

    def land_on(self, square: Square) -> None:
        """Suppose the cards that leave Pedro there; or, if he is left there now, no longer."""
        places, ways = self._open_places(), self.landings()
        cards = dict(zip(range(places[0], self.places[-1]), ways[square].cards, strict=True))
        self.hinted, self._tapped = False, places
        if all(self.guesses.get(place) == cards[place] for place in places):
            self.guesses = {n: card for n, card in self.guesses.items() if n not in places}
        else:
            self._suppose({place: cards[place] for place in places})

    def _suppose(self, cards: Mapping[int, Card]) -> None:
        """Nobody plays one card twice, so a guess moves from a duel's one place to its other."""
        order = self.state.order
        taken = {(order[place], card) for place, card in cards.items()}
        kept = {n: card for n, card in self.guesses.items() if (order[n], card) not in taken}
        self.guesses = {**kept, **cards}
        self._lent -= {*cards}

    # What follows

    def preview(self) -> Walk:
        """As far as the first card that is neither known nor guessed."""
        known = self._known()
        places = takewhile(known.__contains__, range(len(self.state.order)))
        return walk(self.state, [(self.state.order[n], known[n]) for n in places])

    def landings(self) -> dict[Square, Way]:
        """Where this seat's last card could start, once a card is picked."""
        if not (self.chosen and (places := self._open_places())):
            return {}
        state, known, mine = self.state, self._known(), self.places[-1]
        certain = walk(state, [(state.order[n], known[n]) for n in range(places[0])])
        if certain.fall:
            return {}
        plays = tuple(
            (seat, state.hands[seat] if n in places else (known[n],))
            for n, seat in [*enumerate(state.order)][places[0] : mine]
        )
        last = (self.seat, self.chosen[-1]) if self.ready else None
        return landings(after(state, certain.legs), plays, last)

    def marks(self, judged: bool) -> list[Mark]:
        """Unless they are `judged`, the landings do not tell how the picked card fares."""
        card = self.chosen[-1] if self.ready and judged else None
        legs = self.preview().legs if self.begun else ()
        return [
            *(Route(leg, supposed=leg.seat != self.seat) for leg in legs),
            *(Landing(at, card, bool(card) and way.falls) for at, way in self.landings().items()),
        ]

    def slots(self, down: Mapping[int, Slot], guessable: Sequence[int]) -> dict[int, Slot]:
        slots = {**down, **{place: Slot(look="empty") for place in self.places}}
        for place in guessable:
            slot = Slot(card, "guess") if (card := self.guesses.get(place)) else down[place]
            slots[place] = slot._replace(on_click=partial(self.guess, place))
        return slots | {n: Slot(c, "up") for n, c in zip(self.places, self.chosen, strict=False)}

    def badges(self) -> dict[Card, str]:
        return {
            card: ordinal(place + 1) if len(self.places) > 1 else ""
            for place, card in zip(self.places, self.chosen, strict=False)
        }

    def prompt(self, names: Sequence[str], lesson: bool) -> Prompt:
        by_place = [names[seat] for seat in self.state.order]
        if self.guessing is not None:
            return words.guessing(by_place[self.guessing], scored=not lesson)
        if not self.begun:
            return words.choose(names[self.seat], self.places, [by_place[n] for n in self.earlier])
        walked, mine = self.preview(), self.places[-1]
        if self.ready and not walked.fall and len(walked.legs) <= mine:
            unknown = [by_place[n] for n in self.earlier if n not in self.guesses]
            falls = [way.falls for way in self.landings().values()]
            return words.outlook(self.chosen[-1], unknown, falls, judged=not lesson)
        owed = None if self.ready else self.places[len(self.chosen)]
        if walked.legs:
            return words.preview(walked, self.seat, names, owed)
        assert owed is not None
        place, card = [*self.guesses.items()][-1]
        return words.called(by_place[place], card, owed)

    def _known(self) -> dict[int, Card]:
        """By place, the cards that are chosen, guessed or face up."""
        return {
            **self._face_up,
            **self.guesses,
            **dict(zip(self.places, self.chosen, strict=False)),
        }

    def _open_places(self) -> list[int]:
        """Those that the landings range over. A full set of guesses leaves the others in sight."""
        unguessed = [place for place in self.earlier if place not in self.guesses]
        return unguessed or self._tapped or self.earlier[-1:]

    def _fatal_guess(self) -> int | None:
        walked = self.preview()
        place = len(walked.legs) - 1
        return place if walked.fall and place in self.guesses else None
