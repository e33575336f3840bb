"""A position under a question: the board and the seats, before or after some cards have walked."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

import htpy as h

from ...art.marks import Mark, Route
from ...art.scene import Scene
from ...art.timeline import Timeline
from ...engine import Card
from ...engine.names import character_of
from ...engine.walking import walk
from ...game.names import YOU, about
from ...game.narration import describe, narrate
from ...game.profile import Profile
from ...learning.questions.staging import Staging, moves_of
from ...page.page import Page
from ...table.options import Options
from ...table.playback import playback
from ...table.seats import Goings, Lineup, token
from ...table.slots import Slot, turned_over
from ...text import Message, listed, tr

# Before the cards walk; the same with their routes, for a pupil who tries again; and afterwards.
Moment = Literal["asked", "rewound", "played"]


class Tableau:
    def __init__(
        self, staging: Staging, counters: Collection[str], profile: Profile, moment: Moment
    ) -> None:
        names, state, self.staging = staging.names, staging.state, staging
        options = Options(
            counters=frozenset(counters), one_tap=True, lesson=True, narrated=False, remarks=False
        )
        me = names.index(YOU) if YOU in names else None
        self.lineup = Lineup(names, [*map(character_of, names)], options, me, profile)
        self.moves = moves_of(staging, "pay" in counters) if moment != "asked" else []
        self.state, self.marks = state, list[Mark]()
        self._in_a_row = state.players == 1 and len(staging.cards) > 1
        first = enumerate(() if self._in_a_row else staging.cards[: len(state.order)])
        self.slots = {n: Slot(card, "up") if card else Slot() for n, card in first}
        if self.moves:
            self._trace(moment == "rewound")

    def _trace(self, rewound: bool) -> None:
        """The cards' routes, and with them the table as it is afterwards, unless `rewound`."""
        turns, last = [move for move in self.moves if move.cards], self.moves[-1]
        for turn in turns:
            legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=False)).legs
            self.marks += map(Route, legs)
        if rewound:
            return
        self.state, self.slots = last.after, {}
        # Cards lie by walking order, so they can be shown only with the sombrero where it was.
        passed = last.after.sombrero != last.before.sombrero
        hat_matters = passed and "sombrero" in self.lineup.options.counters
        if len(self.moves) == 1 and not (hat_matters or self._in_a_row):
            self.state = last.after._replace(sombrero=last.before.sombrero)
            self.slots = turned_over(last.events)

    def scene(self, more: Sequence[Mark] = ()) -> Scene:
        return Scene.of(self.state, [*self.marks, *more])

    def timeline(self) -> Timeline | None:
        return playback(self.moves, 0, self.lineup, lambda _: None)

    def seats(self, ui: Page) -> h.Element:
        return self.lineup.seats(ui, self.state, Goings(self.slots))

    def rows(self, with_hand: bool) -> h.Node:
        return [
            h.div(".pp-held")[h.b[heading], [token(card) if card else "?" for card in cards]]
            for heading, cards in self.card_rows(with_hand)
        ]

    @property
    def board_in_words(self) -> str:
        return describe(self.state, ())

    def in_words(self) -> Iterator[str]:
        yield " ".join(line for move in self.moves for line in narrate(move.events, move.names))
        yield self.board_in_words
        yield from self.lineup.in_words(self.state, self.slots)
        for heading, cards in self.card_rows(True):
            named = listed(Slot(card, "up" if card else "down").words for card in cards)
            yield tr("{heading}: {cards}.", heading=heading, cards=named)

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
