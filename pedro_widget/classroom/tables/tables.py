"""Tables at which pupils play each other. A face-down card never leaves this module."""

import time
from collections.abc import Sequence
from random import Random

from ...base.errors import PedroError, whole_number
from ...bots.asking import card_from, gather, piranha_from
from ...bots.ladder import read_bot
from ...engine import Card, Square, rulebook
from ...engine.names import SEAT_NAMES
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game import Game, profile, records
from ...game.game import last_piranha
from ...text import tr
from ..people.presence import HERE
from ..store.database import Database
from .table import Seat, SharedTable, turns_of

AT_TABLE = "table"  # the place of a pupil who is looking at theirs


class Tables:
    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, number: int) -> SharedTable | None:
        rows = self._db.rows(
            "SELECT record, loser, tables.since, timer, paused, seats.pupil, pupils.name, human,"
            f" last_turn, cards != '', hurried, seats.pupil IS NOT NULL AND NOT {HERE},"
            " coalesce(awaited, 0), text, bot, covered"
            " FROM tables JOIN classes ON tables.class = classes.id"
            ' JOIN seats ON "table" = tables.id'
            " LEFT JOIN pupils ON seats.pupil = pupils.id"
            " LEFT JOIN belongings ON belongings.pupil = pupils.id AND key = ?"
            " WHERE tables.id = ? ORDER BY seat",
            *(profile.KEY, number),
        )
        return (
            SharedTable(number, tuple(Seat(*row[5:]) for row in rows), *rows[0][:5])
            if rows
            else None
        )

    def in_class(self, number: int) -> list[SharedTable]:
        rows = self._db.rows("SELECT id FROM tables WHERE class = ? AND NOT cleared", number)
        return [table for row in rows if (table := self.get(row[0]))]

    def gathering(self, class_id: int) -> list[SharedTable]:
        query = "SELECT id FROM tables WHERE class = ? AND NOT cleared AND record IS NULL"
        return [table for row in self._db.rows(query, class_id) if (table := self.get(row[0]))]

    def finished_by(self, pupil: int, after: int) -> list[SharedTable]:
        """Those that they played to the end, with a number above `after`."""
        rows = self._db.rows(
            'SELECT id FROM tables JOIN seats ON "table" = id WHERE pupil = ? AND id > ?'
            " AND loser IS NOT NULL AND last_turn IS NULL ORDER BY id",
            *(pupil, after),
        )
        return [table for row in rows if (table := self.get(row[0]))]

    def of_pupil(self, pupil: int) -> SharedTable | None:
        """The table that they are at; or else the one that they finished last."""
        found = self._db.row(
            'SELECT id FROM tables JOIN seats ON "table" = id WHERE pupil = ? AND NOT cleared'
            " AND last_turn IS NULL ORDER BY loser IS NULL DESC, since DESC",
            pupil,
        )
        return self.get(found[0]) if found else None

    def laid_by(self, number: int, pupil: int) -> list[Card]:
        """Only for that pupil's own device."""
        rows = self._db.rows(
            'SELECT cards FROM seats WHERE "table" = ? AND pupil = ?', number, pupil
        )
        return [Card(card) for (cards,) in rows for card in cards.split()]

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
            if not (table := self._without_the_absent(number)):
                raise PedroError(tr("That table has started already. Choose another."))
            query = 'UPDATE seats SET pupil = ?, human = 1 WHERE "table" = ? AND seat = ?'
            self._db.rows(query, pupil, number, table.pupils.index(None))
            if table.pupils.count(None) == 1:
                self.start(number)

    def leave(self, pupil: int) -> None:
        """Give up a seat at an unfinished table. In a running game, a bot plays on in it."""
        with self._db.transaction():
            if not (table := self.of_pupil(pupil)) or table.loser is not None:
                return
            seat, deserted = table.pupils.index(pupil), set(table.pupils) <= {pupil, None}
            if table.record:
                last_turn = table.turns + table.seats[seat].ready
                query = 'UPDATE seats SET last_turn = ? WHERE "table" = ? AND seat = ?'
                self._db.rows(query, last_turn, table.id, seat)
                if not deserted:
                    self._advance(self._running(table.id))
                elif not self._settle(table):
                    self._db.rows("UPDATE tables SET cleared = 1 WHERE id = ?", table.id)
            elif deserted:
                self._db.rows("DELETE FROM tables WHERE id = ?", table.id)
            else:
                self._free(table.id, seat)

    def clear(self, class_id: int) -> None:
        with self._db.transaction():
            for table in self.in_class(class_id):
                self._settle(table)
            self._db.rows("UPDATE tables SET cleared = 1 WHERE class = ?", class_id)

    def start(self, number: int) -> None:
        """Begin, with bots in the free seats."""
        with self._db.transaction():
            if table := self._without_the_absent(number):
                self._store(number, Game(len(table.seats)))

    def begin(self, class_id: int, pupils: Sequence[int], bots: Sequence[str], game: Game) -> None:
        """Start a game at once. Whoever is away has their seat all the same."""
        with self._db.transaction():
            number, which = self.open(class_id, len(game.names), []), '"table" = ? AND seat = ?'
            for seat, pupil in enumerate(pupils):
                query = f"UPDATE seats SET pupil = ?, human = 1 WHERE {which}"
                self._db.rows(query, pupil, number, seat)
            for seat, bot in enumerate(bots, len(pupils)):
                self._db.rows(f"UPDATE seats SET bot = ? WHERE {which}", bot, number, seat)
            self._store(number, game)

    def cover(self, number: int, seat: int, covered: bool) -> None:
        """Let a bot play in a seat that stays its owner's, or give it back."""
        with self._db.transaction():
            query = 'UPDATE seats SET covered = ? WHERE "table" = ? AND seat = ?'
            self._db.rows(query, covered, number, seat)
            if covered:
                self._advance(self._running(number))

    def welcome_back(self, pupil: int) -> None:
        """Give their seat back. The timer starts afresh if it has waited, or nobody minded it."""
        if not (table := self.of_pupil(pupil)) or not table.playing:
            return
        if (seat := table.pupils.index(pupil)) in table.covered:
            self.cover(table.id, seat, False)
        if table.timer and (table.empty or table.seats[seat].awaited > time.time()):
            self._db.rows("UPDATE tables SET since = ? WHERE id = ?", time.time(), table.id)

    def choose(self, number: int, seat: int, move: int, cards: Sequence[str]) -> None:
        """Lay cards face down. `move` is the length of the history that the pupil saw."""
        with self._db.transaction():
            table = self._running(number)
            game = _still_at(table, move)
            if table.seats[seat].ready:
                raise PedroError(tr("Your cards are down already."))
            chosen = [Card.parse(card) for card in cards]
            rulebook.expect_choice(game.state, seat, chosen, game.names)
            query = 'UPDATE seats SET cards = ?, hurried = 0 WHERE "table" = ? AND seat = ?'
            self._db.rows(query, " ".join(chosen), number, seat)
            self._advance(self._running(number), game)

    def take(self, number: int, seat: int, move: int, square: Square) -> None:
        with self._db.transaction():
            game = _still_at(self._running(number), move)
            if game.state.faller != seat:
                raise PedroError(tr("Only whoever made Pedro fall takes a piranha."))
            game.take(square)
            self._note_hurried(number, [seat], False)
            self._store(number, game)

    def hurry(self, number: int, since: float) -> None:
        """Play once for whoever the table is waiting for, unless it has moved on since."""
        with self._db.transaction():
            query = "SELECT 1 FROM tables WHERE id = ? AND since = ? AND NOT cleared"
            if self._db.row(query, number, since) and (table := self._running(number)).playing:
                self._note_hurried(number, table.waits_for, True)
                self._advance(table, impatient=True)

    def _note_hurried(self, number: int, seats: Sequence[int], hurried: bool) -> None:
        for seat in seats:
            query = 'UPDATE seats SET hurried = ? WHERE "table" = ? AND seat = ?'
            self._db.rows(query, hurried, number, seat)

    def _free(self, number: int, seat: int) -> None:
        query = 'UPDATE seats SET pupil = NULL, human = 0 WHERE "table" = ? AND seat = ?'
        self._db.rows(query, number, seat)

    def _without_the_absent(self, number: int) -> SharedTable | None:
        """A table that is still gathering, so that it does not start by waiting for them."""
        if not (table := self.get(number)) or table.record:
            return None
        for seat in table.away:
            self._free(number, seat)
        return self.get(number)

    def _settle(self, table: SharedTable) -> bool:
        """A fall stands, though its game is broken off. Returns whether that ended the game."""
        if table.playing and table.faller is not None:
            self._advance(table, impatient=True)
        return self._running(table.id).loser is not None if table.record else False

    def _running(self, number: int) -> SharedTable:
        if (table := self.get(number)) and table.record:
            return table
        raise PedroError(tr("This table is not playing."))

    def _advance(
        self, table: SharedTable, game: Game | None = None, impatient: bool = False
    ) -> None:
        """Make the next move, if it waits for no pupil."""
        game, rng = game or table.game(), Random(f"{table.id}/{table.since}")
        state, moves = game.state, len(game.history)
        bots = [read_bot(seat.bot) for seat in table.seats]
        if state.faller is None and state.loser is None and (impatient or not table.to_choose):
            rows = self._db.rows('SELECT seat, cards FROM seats WHERE "table" = ?', table.id)
            laid = {seat: [*map(Card, cards.split())] for seat, cards in rows if cards}
            game.play(gather(state, laid, lambda view: card_from(bots[view.seat], view, rng)))
            impatient = False  # whoever fell gets their own time to choose
        if (faller := game.state.faller) is not None and (impatient or not table.asks(faller)):
            game.take(piranha_from(bots[faller], game.view(faller), rng))
        elif square := last_piranha(game.state):
            game.take(square)
        if len(game.history) > moves:
            self._store(table.id, game)

    def _store(self, number: int, game: Game) -> None:
        # Names stay out of the record, so that renaming or removing a pupil leaves no trace.
        record = {**records.record_of(game), "names": SEAT_NAMES[: len(game.names)]}
        query = "UPDATE tables SET record = ?, loser = ?, since = ? WHERE id = ?"
        self._db.rows(query, records.dumps(record), game.state.loser, time.time(), number)
        self._db.rows("UPDATE seats SET cards = '' WHERE \"table\" = ?", number)
        if game.state.loser is not None:
            # Whoever played the deciding turn played the whole game, and the result is theirs.
            query = 'UPDATE seats SET last_turn = NULL WHERE "table" = ? AND last_turn >= ?'
            self._db.rows(query, number, turns_of(game))


def _still_at(table: SharedTable, move: int) -> Game:
    if len((game := table.game()).history) != move:
        raise PedroError(tr("The table has moved on without that choice. Pick again."))
    return game
