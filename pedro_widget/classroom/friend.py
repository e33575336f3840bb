"""What a friend may do. Their device holds a secret, and every act is checked against it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..base.errors import PedroError
from ..base.storage import Storage
from ..bots.match import Match
from ..engine import Card, Square
from ..engine.names import SEAT_NAMES
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game import Game, profile
from ..game.profile import Profile
from ..text import tr
from .parties import Member, Parties, Party, new_secret
from .people.nicknames import STAND_IN, nickname
from .people.presence import Presence
from .store.database import Database
from .tables.table import SharedTable
from .tables.tables import Tables


class Friend:
    def __init__(self, db: Database, code: str, device: str) -> None:
        self.db, self.code, self._token = db, code, code + device
        self.tables, self._presence = Tables(db), Presence(db)

    @staticmethod
    def hosting(db: Database, device: str, chosen: Profile) -> "Friend":
        """At a new party, unless one is waiting for this device."""
        with db.transaction():
            parties = Parties(db)
            friend = Friend(db, parties.unfinished(device) or parties.open(), device)
            friend.join(chosen._replace(name=chosen.name or SEAT_NAMES[0]))
        return friend

    def read(self) -> tuple[Party | None, Member | None]:
        with self.db.transaction(write=False):
            party = Parties(self.db).get(self.code)
            row = self.db.row("SELECT id FROM pupils WHERE token = ?", self._token)
        members = party.members if party and row else ()
        return party, next((one for one in members if row and one.id == row[0]), None)

    def laid(self, table: SharedTable, me: Member) -> list[Card]:
        """Their own face-down cards."""
        return self.tables.laid_by(table.id, me.id)

    # Coming and going

    def join(self, chosen: Profile) -> None:
        """A bot gives way to a friend. Joining twice, as from two tabs, takes one seat."""
        with self.db.transaction():
            party, me = self.read()
            if me:
                return
            if not party or party.refusal:
                raise PedroError(tr("Sorry, there is no seat for you at this table any more."))
            query = "INSERT INTO pupils (class, name, token, since) VALUES (?, '', ?, ?)"
            self.db.insert(query, party.id, self._token, time.time())
            self._set_bots(party, party.bots[: MAX_PLAYERS - len(party.members) - 1])
            self.become(chosen)

    def become(self, chosen: Profile) -> None:
        with self._acting() as (party, me):
            others = [one.name for one in party.members if one != me]
            name = nickname(profile.own_name(chosen.name), others)
            profile.write_profile(kept := Storage(), Profile(face=chosen.face))
            self.db.rows("UPDATE pupils SET name = ? WHERE id = ?", name, me.id)
            query = "REPLACE INTO belongings VALUES (?, ?, ?)"
            self.db.rows(query, me.id, profile.KEY, kept.read(profile.KEY))

    def attend(self) -> None:
        """Be here, and take the seat back from any bot. It writes only what has changed."""
        party, me = self.read()
        if not party or not me:
            return
        if not self._presence.has(me.id):
            with self._acting():
                self._presence.enter(me.id)
            self.attend()
        elif me.here and (table := party.table):
            for seat in table.covered:
                if table.seats[seat].pupil == me.id:
                    self.tables.cover(table.id, seat, False)

    def step_away(self) -> None:
        """This tab shows something else now. The seat stays theirs."""
        if me := self.read()[1]:
            self._presence.leave(me.id)

    def leave(self) -> None:
        with self.db.erasing(), self._acting() as (party, me):
            self._remove(party, me)

    # The host's say

    def add_bot(self, bot: str) -> None:
        with self._arranging() as party:
            if party.players < MAX_PLAYERS:
                self._set_bots(party, [*party.bots, bot])

    def remove_bot(self, number: int) -> None:
        with self._arranging() as party:
            self._set_bots(party, party.bots[:number] + party.bots[number + 1 :])

    def free_seat(self, member: int) -> None:
        """Only that of somebody who is away."""
        with self.db.erasing(), self._arranging() as party:
            for one in party.members:
                if one.id == member and not one.here:
                    self._remove(party, one)

    def set_rules(self, preset: str) -> None:
        with self._arranging() as party:
            self.db.rows("UPDATE parties SET rules = ? WHERE class = ?", preset, party.id)

    def start(self) -> None:
        """Starting twice starts one game."""
        with self._acting() as (party, me):
            if party.table:
                return
            _expect_say(party, me)
            if party.players < MIN_PLAYERS:
                raise PedroError(tr("Wait for a friend, or add a bot."))
            self._deal(party, party.bots, Game(party.players, rules=party.rules))

    def gather_again(self, after: SharedTable) -> None:
        """Back to the seats and the rules, where more friends can join."""
        with self._acting() as (party, me):
            if party.table and party.table.id == after.id:
                _expect_say(party, me)
                self.tables.clear(party.id)

    # At the table

    def rematch(self, after: SharedTable) -> None:
        """Whoever asks first deals it. A bot keeps the seat of anybody who has left."""
        with self._acting() as (party, _):
            if party.table and party.table.id == after.id:
                self.tables.clear(party.id)
                bots = [*party.bots, *[STAND_IN] * (len(after.seats) - party.players)]
                again = Match(after.game(), [None] * len(after.seats), 0).rematch()
                self._deal(party, bots, again.game)

    def choose(self, move: int, cards: Sequence[str]) -> None:
        with self._seated() as (table, seat):
            self.tables.choose(table.id, seat, move, cards)

    def take(self, move: int, square: Square) -> None:
        with self._seated() as (table, seat):
            self.tables.take(table.id, seat, move, square)

    def let_bots_play(self) -> None:
        """For those who are away and keep the table waiting, until each is back."""
        with self._seated() as (table, _):
            for seat in table.missed:
                self.tables.cover(table.id, seat, True)

    def _deal(self, party: Party, bots: Sequence[str], game: Game) -> None:
        self.tables.begin(party.id, [one.id for one in party.members], bots, game)

    def _set_bots(self, party: Party, bots: Sequence[str]) -> None:
        self.db.rows("UPDATE parties SET bots = ? WHERE class = ?", " ".join(bots), party.id)

    def _remove(self, party: Party, member: Member) -> None:
        if party.members == (member,):
            self.db.rows("DELETE FROM classes WHERE id = ?", party.id)
        elif party.table:  # which goes on showing their name
            self.tables.leave(member.id)
            query = "UPDATE pupils SET joined = 0, token = ? WHERE id = ?"
            self.db.rows(query, new_secret(), member.id)
        else:
            self.db.rows("DELETE FROM pupils WHERE id = ?", member.id)

    @contextmanager
    def _acting(self) -> Iterator[tuple[Party, Member]]:
        with self.db.transaction():
            party, me = self.read()
            if not party or not me:
                raise PedroError(tr("You are not at a table."))
            self.db.rows("UPDATE parties SET used = ? WHERE class = ?", time.time(), party.id)
            yield party, me

    @contextmanager
    def _arranging(self) -> Iterator[Party]:
        with self._acting() as (party, me):
            _expect_say(party, me)
            if party.table:
                raise PedroError(tr("The game has started already."))
            yield party

    @contextmanager
    def _seated(self) -> Iterator[tuple[SharedTable, int]]:
        with self._acting() as (party, me):
            if not party.table:
                raise PedroError(tr("This table is not playing."))
            yield party.table, party.table.pupils.index(me.id)


def _expect_say(party: Party, me: Member) -> None:
    if not party.is_led_by(me):
        raise PedroError(tr("Only the host can do that."))
