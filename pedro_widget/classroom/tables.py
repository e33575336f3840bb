"""Tables at which pupils play each other. A face-down card never leaves this module."""

import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..bots.asking import card_from, gather, piranha_from
from ..bots.scripts import careful
from ..engine import Card, PedroError, Square, rulebook
from ..engine.errors import whole_number
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game import Game, records
from ..game.names import told_apart
from ..text import tr
from .database import Database

AT_TABLE = "table"  # the place of a pupil who is looking at theirs
BOT_NAME = "Careful"
WATCHING_TIME = 10  # seconds that the timer adds, for the last move to play out


class Table(NamedTuple):
    """What anybody may know about a table."""

    id: int
    pupils: tuple[int | None, ...]  # by seat; None for a bot, or for a seat still free
    names: tuple[str, ...]
    ready: tuple[bool, ...]  # has laid cards face down
    record: str | None  # None while players are gathering
    loser: int | None
    since: float

    def game(self) -> Game:
        assert self.record
        return records.replay({**records.loads(self.record), "names": list(self.names)}, Game)


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, number: int) -> Table | None:
        rows = self._db.rows(
            "SELECT pupil, name, cards != '', record, loser, tables.since FROM tables"
            ' JOIN seats ON "table" = tables.id LEFT JOIN pupils ON pupil = pupils.id'
            " WHERE tables.id = ? ORDER BY seat",
            number,
        )
        if not rows:
            return None
        pupils, names, ready = zip(*(row[:3] for row in rows), strict=True)
        told = tuple(told_apart(name or BOT_NAME for name in names))
        return Table(number, pupils, told, tuple(map(bool, ready)), *rows[0][3:])

    def in_class(self, number: int) -> list[Table]:
        rows = self._db.rows("SELECT id FROM tables WHERE class = ? AND NOT cleared", number)
        return [table for row in rows if (table := self.get(row[0]))]

    def of_pupil(self, pupil: int) -> Table | None:
        """The table that they are at; or else the one that they finished last."""
        found = self._db.row(
            'SELECT id FROM tables JOIN seats ON "table" = id WHERE pupil = ? AND NOT cleared'
            " ORDER BY loser IS NULL DESC, since DESC",
            pupil,
        )
        return self.get(found[0]) if found else None

    def open(self, class_id: int, size: int, pupils: Sequence[int]) -> int:
        whole_number("A table's size", size, MIN_PLAYERS, MAX_PLAYERS)
        with self._db.transaction():
            query = "INSERT INTO tables (class, since) VALUES (?, ?)"
            number = self._db.insert(query, class_id, time.time())
            for seat in range(size):
                self._db.insert('INSERT INTO seats ("table", seat) VALUES (?, ?)', number, seat)
            for pupil in pupils:
                self.sit(number, pupil)
            return number

    def sit(self, number: int, pupil: int) -> None:
        """Take a free seat. The game starts when the last is taken."""
        with self._db.transaction():
            self.leave(pupil)
            if not (table := self.get(number)) or table.record:
                raise PedroError(tr("That table has started already. Choose another."))
            query = 'UPDATE seats SET pupil = ? WHERE "table" = ? AND seat = ?'
            self._db.rows(query, pupil, number, table.pupils.index(None))
            if table.pupils.count(None) == 1:
                self.start(number)

    def leave(self, pupil: int) -> None:
        """Give up a seat at an unfinished table. In a running game, a bot takes it."""
        with self._db.transaction():
            if not (table := self.of_pupil(pupil)) or table.loser is not None:
                return
            query = 'UPDATE seats SET pupil = NULL WHERE "table" = ? AND pupil = ?'
            self._db.rows(query, table.id, pupil)
            if set(table.pupils) <= {pupil, None}:
                self._db.rows("DELETE FROM tables WHERE id = ?", table.id)
            elif table.record:
                self._advance(self._running(table.id))

    def start(self, number: int) -> None:
        """Begin, with bots in the free seats."""
        with self._db.transaction():
            if (table := self.get(number)) and not table.record:
                self._store(number, Game(len(table.pupils)))

    def choose(self, number: int, seat: int, move: int, cards: Sequence[str]) -> None:
        """Lay cards face down. `move` is the length of the history that the pupil saw."""
        with self._db.transaction():
            table = self._running(number)
            game = _still_at(table, move)
            if table.ready[seat]:
                raise PedroError(tr("Your cards are down already."))
            chosen = [Card.parse(card) for card in cards]
            rulebook.expect_choice(game.state, seat, chosen, game.names)
            query = 'UPDATE seats SET cards = ? WHERE "table" = ? AND seat = ?'
            self._db.rows(query, " ".join(chosen), number, seat)
            self._advance(self._running(number), game)

    def take(self, number: int, seat: int, move: int, square: Square) -> None:
        with self._db.transaction():
            game = _still_at(self._running(number), move)
            if game.state.faller != seat:
                raise PedroError(tr("Only whoever made Pedro fall takes a piranha."))
            game.take(square)
            self._store(number, game)

    def hurry(self, number: int, since: float) -> None:
        """Play once for whoever the table is waiting for, unless it has moved on since."""
        with self._db.transaction():
            if (table := self.get(number)) and table.record and table.since == since:
                self._advance(table, impatient=True)

    def _running(self, number: int) -> Table:
        if (table := self.get(number)) and table.record:
            return table
        raise PedroError(tr("This table is not playing."))

    def _advance(self, table: Table, game: Game | None = None, impatient: bool = False) -> None:
        """Make the next move, if it waits for no pupil."""
        game, rng = game or table.game(), Random(f"{table.id}/{table.since}")
        state, moves = game.state, len(game.history)
        waiting = any(p and not ready for p, ready in zip(table.pupils, table.ready, strict=True))
        if state.faller is None and state.loser is None and (impatient or not waiting):
            rows = self._db.rows('SELECT seat, cards FROM seats WHERE "table" = ?', table.id)
            laid = {seat: [*map(Card, cards.split())] for seat, cards in rows if cards}
            game.play(gather(state, laid, lambda view: card_from(careful, view, rng)))
            impatient = False  # whoever fell gets their own time to choose
        if (faller := game.state.faller) is not None and (impatient or not table.pupils[faller]):
            game.take(piranha_from(careful, game.view(faller), rng))
        if len(game.history) > moves:
            self._store(table.id, game)

    def _store(self, number: int, game: Game) -> None:
        # Names stay out of the record, so that renaming or removing a pupil leaves no trace.
        record = {**records.record_of(game), "names": rulebook.SEAT_NAMES[: len(game.names)]}
        query = "UPDATE tables SET record = ?, loser = ?, since = ? WHERE id = ?"
        self._db.rows(query, records.dumps(record), game.state.loser, time.time(), number)
        self._db.rows("UPDATE seats SET cards = '' WHERE \"table\" = ?", number)


def _still_at(table: Table, move: int) -> Game:
    if len((game := table.game()).history) != move:
        raise PedroError(tr("The table has moved on without that choice. Pick again."))
    return game
