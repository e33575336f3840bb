"""A class table, as one of its players or the teacher sees it."""

from collections.abc import Callable, Sequence

import htpy as h

from ...bots.scripts import careful
from ...classroom.tables import Table
from ...engine import Card, Square
from ...game import records
from ...game.narration import named
from ...text import listed
from ..draft import Draft
from ..play.game_table import GameTable
from ..play.match import Match
from ..table.layout import Prompt


class SharedMatch(Match):
    """Holds what the table has shown. Moves go to the class's file, and come back by `sync`."""

    def __init__(
        self,
        table: Table,
        seat: int | None,
        choose: Callable[[int, Sequence[Card]], None] | None = None,
        take: Callable[[int, Square], None] | None = None,
    ) -> None:
        super().__init__(table.game(), [None if pupil else careful for pupil in table.pupils])
        self.table, self.people = table, [] if seat is None else [seat]
        self._choose, self._take = choose, take
        self.moved_at = -1  # the history's length at this seat's latest move
        self.overtaken = False  # the timer or the teacher has moved for this seat

    @property
    def to_choose(self) -> list[int]:
        table = self.table
        return [n for n, pupil in enumerate(table.pupils) if pupil and not table.ready[n]]

    def choose(self, seat: int, cards: Sequence[Card]) -> None:
        assert self._choose
        self._choose(move := len(self.game.history), cards)
        self.chosen = {seat: tuple(cards)} if len(self.game.history) == move else {}

    def take(self, square: Square) -> None:
        assert self._take
        self._take(len(self.game.history), square)


class SharedTable(GameTable):
    match: SharedMatch
    coached = False  # against classmates, nobody gets hints

    @property
    def waiting(self) -> bool:
        """Whether somebody else may make the next move at any moment."""
        state = self.game.state
        return state.loser is None and (state.faller is not None or self.match.chooser is None)

    def sync(self, table: Table | None) -> bool:
        """Take in the moves made since. False if this is no longer the same table and company."""
        old = self.match.table
        if not table or not table.record:
            return False
        if (table.id, table.pupils, table.names) != (old.id, old.pupils, old.names):
            return False
        if table.record != old.record:
            faller, match = self.game.state.faller, self.match
            owed = match.chooser is not None if faller is None else faller in match.people
            match.overtaken |= owed and match.moved_at != len(self.game.history)
            for move in records.loads(table.record)["moves"][len(self.game.history) :]:
                records.make(move, self.game)
            self.match.chosen = {}
        self.match.table = table
        return True

    def _waiting_prompt(self) -> Prompt:
        names = [self.game.names[seat] for seat in self.match.to_choose]
        mine = [f"You picked {named(cards)}. " for cards in self.match.chosen.values()]
        secret = "".join(mine) + "The cards stay secret until all are down."
        return Prompt(f"Waiting for {listed(names)}…", secret)

    def _others(self, ui: Draft, wait_ms: float) -> h.Node:
        return None
