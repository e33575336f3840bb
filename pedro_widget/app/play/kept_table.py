"""A game from the shelf on a table, and the ways from there to its review and back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ...engine import Card
from ...match.match import Match
from ...table.options import Options
from ..review.screen import ReviewScreen
from ..session import Screen
from .shelf import Kept


class KeptTable:
    """Saves each change, so that a reload comes back to the same moment."""

    def __init__(
        self, kept: Kept, options: Options, notes: Callable[[], Mapping[str, Any]] = dict
    ) -> None:
        self.session, self.kept, self.match, self._notes = kept.session, kept, kept.match, notes
        # Cards that are secret from others at the device never leave the kernel.
        self._open_cards = not options.hands_over
        for seat, cards in kept.notes.get("laid", ()):
            self.match.choose(seat, [*map(Card, cards)])
        self.table = self.session.table(self.match, options, self.save)
        if kept.notes.get("paying"):
            self.table.show_payout()

    def save(self) -> None:
        laid = [[seat, [*cards]] for seat, cards in self.match.laid.items() if self._open_cards]
        self.kept.save(paying=bool(self.table.paying), laid=laid, **self._notes())

    def show(self, screen: Screen) -> None:
        self.save()
        self.session.go(screen, self.kept.address)

    def review(
        self, screen: Screen, play_on: Callable[[Match], None], asked: Mapping[str, str] = {}
    ) -> None:
        review = ReviewScreen(self.session, self.match, play_on, partial(self.show, screen))
        review.show(self.kept.address, asked)
