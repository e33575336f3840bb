"""A game from the shelf on a table, and the ways from there to its review and back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import htpy as h

from ...bots.match import Match
from ...learning.progress.rival_records import counted
from ...page.page import Action, Page
from ...page.session import Screen
from ...table.calls import Calls
from ...table.controller import Controller
from ...table.options import Options
from ..feats import keep_feats
from ..review.review import ReviewScreen
from .afterwards import remedy_for
from .shelf import Kept


class KeptTable:
    """Saves each change, so that a reload comes back to the same moment."""

    def __init__(self, kept: Kept, options: Options, on_change: Action = lambda: None) -> None:
        self.session, self.kept, self.match = kept.session, kept, kept.match
        self._on_change = on_change
        # Cards that are secret from others at the device never leave the kernel.
        self._open_cards = not options.hands_over
        options = replace(options, on_hint=self._hinted)
        self.table = Controller(self.session, self.match, options, self._moved)
        self.table.calls = Calls.loads(kept.notes.get("calls", ""))
        self._ended = self.match.state.loser is not None
        if kept.notes.get("paying"):
            self.table.show_payout()

    def save(self) -> None:
        self._on_change()
        laid = [[seat, [*cards]] for seat, cards in self.match.laid.items() if self._open_cards]
        self.kept.save(paying=bool(self.table.paying), laid=laid, calls=self.table.calls.dumps())

    def remedy(self, ui: Page) -> h.Element | None:
        """The one useful button after a loss."""
        defeat = self.table.defeat()
        return defeat and remedy_for(ui, self.session, defeat, self._go_back)

    def _go_back(self, move: int) -> None:
        while len(self.match.history) > move:
            self.match.undo()
        self.table.reset()
        self.table.catch_up()

    def _hinted(self) -> None:
        self.match.helped = True
        self.save()

    def _moved(self) -> None:
        """Only a game that ends here goes on the record, not one that is opened finished."""
        self.save()
        was_over, self._ended = self._ended, self.match.state.loser is not None
        if self._ended and not was_over:
            keep_feats(
                self.session, lambda now: now._replace(rivals=counted(now.rivals, self.match))
            )

    def show(self, screen: Screen) -> None:
        self.save()
        self.session.go(screen, self.kept.address)

    def review(
        self, screen: Screen, play_on: Callable[[Match], None], asked: Mapping[str, str] = {}
    ) -> None:
        review = ReviewScreen(self.session, self.match, play_on, partial(self.show, screen))
        review.show(self.kept.address, asked)
