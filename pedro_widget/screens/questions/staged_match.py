"""An exercise's position as a table plays it: before its cards have walked, or after."""

from collections.abc import Collection, Iterator, Sequence

from ...art.marks import Route
from ...engine import Card, Square
from ...engine.names import character_of
from ...engine.walking import walk
from ...game import Turn
from ...game.names import about
from ...learning.questions.staging import Staging, moves_of
from ...table.slots import Slot, turned_over
from ...text import Message, tr


class StagedMatch:
    """Nobody sits at it, so it takes no card."""

    people = to_choose = ()

    def __init__(self, staging: Staging, counters: Collection[str]) -> None:
        state, self.names, cards, _ = self.staging = staging
        self.faces, self._counters = [*map(character_of, self.names)], counters
        self.state, self.history, self.face_up = state, list[Turn](), dict[int, Card]()
        self._in_a_row = state.players == 1 and len(cards) > 1
        first = enumerate(() if self._in_a_row else cards[: len(state.order)])
        self.slots = {n: Slot(card, "up") if card else Slot() for n, card in first}

    def choose(self, seat: int, cards: Sequence[Card]) -> None: ...

    def take(self, square: Square) -> None: ...

    def play_out(self, rewound: bool) -> None:
        """For a pupil who tries again it is `rewound`: only the cards' routes stay."""
        self.history = moves_of(self.staging, "pay" in self._counters)
        if rewound or not self.history:
            return
        last = self.history[-1]
        self.state, self.slots = last.after, {}
        # Cards lie by walking order, so they can be shown only with the sombrero where it was.
        hat_matters = last.after.sombrero != last.before.sombrero and "sombrero" in self._counters
        if len(self.history) == 1 and not (hat_matters or self._in_a_row):
            self.state = last.after._replace(sombrero=last.before.sombrero)
            self.slots = turned_over(last.events)

    def routes(self) -> Iterator[Route]:
        for turn in self.history:
            if turn.cards:
                cards = zip(turn.before.order, turn.cards, strict=False)
                yield from map(Route, walk(turn.before, cards).legs)

    def card_rows(self, with_hand: bool) -> Iterator[tuple[str, Sequence[Card | None]]]:
        """The cards of later turns, or all of a lone player's; and a hand that lies open."""
        state, names, cards, seat = self.staging
        size = len(state.order)
        if self._in_a_row:
            yield tr("In this order"), cards
        for first in () if self._in_a_row else range(size, len(cards), size):
            yield tr("Turn {n}", n=first // size + 1), cards[first : first + size]
        if with_hand and seat is not None:
            heading = about(names[seat], Message("You hold"), Message("{name} holds"))
            yield heading, state.hands[seat]
