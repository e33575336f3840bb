"""A position with cards on the table, dealt at random, and how it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

from ...engine import DECK, Board, Card, Rules, State, rulebook
from ...engine.events import Event, Fall
from ...engine.rules import read_rules
from ...engine.walking import Leg, walk
from ...game.names import YOU
from ...learning.levels.misreadings import Misreading

_RIVALS = ("Monkey", "Turtle", "Mouse")


class Ending(NamedTuple):
    """Of a `Situation` once the cards have walked, all that a question without chance reads."""

    names: Sequence[str]
    me: int
    state: State
    events: Sequence[Event]
    fall: Fall | None
    over: bool = True

    def played_out(self) -> "Ending":
        return self


@dataclass(frozen=True)
class Dealt:
    names: tuple[str, ...]
    state: State
    cards: tuple[Card, ...]  # in walking order: one turn, or a lone player's several
    settles: bool = False  # a fall goes on to the bite and the pay-out

    @property
    def me(self) -> int:
        return self.names.index(YOU)

    @property
    def seats(self) -> tuple[int, ...]:
        """Whose each card is."""
        return (self.state.order * len(self.cards))[: len(self.cards)]

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        return walk(self.state, zip(self.seats, self.cards, strict=True)).legs

    @cached_property
    def end(self) -> Ending:
        return self.ending()

    def ending(self, belief: Misreading | None = None) -> Ending:
        """By the rules, or by a misreading of them."""
        state = belief.believed(self.state) if belief else self.state
        play = belief.play if belief else rulebook.play
        events: list[Event] = []
        fall, size = None, len(state.order)
        for at in range(0, len(self.cards), size):
            state, happened = play(state, self.cards[at : at + size])
            events += happened
            if fall := next((event for event in happened if isinstance(event, Fall)), None):
                break
        if self.settles and state.faller is not None:
            state, happened = rulebook.take(state, state.piranhas[0])
            events += happened
        return Ending(self.names, self.me, state, events, fall)

    def but(self, **changes: Any) -> "Dealt":
        """The same cards in a changed position."""
        return replace(self, state=self.state._replace(**changes))

    def playing(self, *cards: Card) -> "Dealt":
        """Other cards in the same position, whether or not anybody holds them."""
        return replace(self.but(hands=(DECK * 2,) * self.state.players), cards=cards)

    def unbroken(self) -> "Dealt":
        """A duel in which the sombrero's two cards walk one after the other."""
        first, between, third = self.cards
        return self.playing(first, third, between)

    def backwards(self) -> "Dealt":
        """The same table with its seats the other way round."""
        state = self.state
        turned = self.but(
            hands=state.hands[::-1],
            stocks=state.stocks[::-1],
            bites=state.bites[::-1],
            sombrero=state.players - 1 - state.sombrero,
        )
        return replace(turned, names=self.names[::-1], cards=(self.cards[0], *self.cards[:0:-1]))


@dataclass(frozen=True)
class Deal:
    """What a case may be like. Each sequence is drawn from, and the board may be mirrored."""

    board: str
    players: int = 1
    cards: int | None = None  # on the table, if not those of one turn
    stocks: Sequence[int] = (2, 3, 4)
    hand: Sequence[int] = (len(DECK),)
    bites: Sequence[int] = (0,)
    rules: Rules | str = "standard"
    settles: bool = False

    def __call__(self, rng: Random) -> Dealt:
        """With no cards on the table, the learner has just fallen."""
        seats, size = range(self.players), rng.choice(self.hand)
        board = _mirrored(self.board, rng.choice((1, -1)), rng.choice((1, -1)))
        state = State.opening(self.players, read_rules(self.rules), board)._replace(
            hands=tuple(tuple(sorted(rng.sample(DECK, size), key=DECK.index)) for _ in seats),
            stocks=tuple(rng.choice(self.stocks) for _ in seats),
            bites=tuple(rng.choice(self.bites) for _ in seats),
            sombrero=rng.choice(seats),
            faller=0 if self.cards == 0 else None,
        )
        piles = [rng.sample(hand, size) for hand in state.hands]
        owners = state.order if self.cards is None else (0,) * self.cards
        cards = tuple(piles[seat].pop() for seat in owners)
        return Dealt((YOU, *_RIVALS)[: self.players], state, cards, self.settles)


@cache
def _mirrored(text: str, across: int, down: int) -> Board:
    return Board(tuple(row[::across] for row in Board.parse(text).rows[::down]))
