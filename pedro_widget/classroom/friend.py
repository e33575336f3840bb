"""What a friend may do, besides playing at a table."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..base.errors import PedroError
from ..base.storage import Storage
from ..bots.match import Match
from ..engine.names import SEAT_NAMES
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game import Game, profile
from ..game.profile import Profile
from ..text import Message, tr
from .member import Enrolment, Member
from .parties import Guest, Parties, Party, new_secret
from .people.nicknames import STAND_IN, nickname
from .store.database import Database
from .tables.table import SharedTable


class Friend(Member):
    has_teacher = False
    _REGISTER = "pupils"
    _STRANGER = Message("You are not at a table.")

    def __init__(self, db: Database, code: str, device: str) -> None:
        super().__init__(db, code + device)
        self.code = code

    @staticmethod
    def hosting(db: Database, device: str, chosen: Profile) -> "Friend":
        """At a new party, unless one is waiting for this device."""
        with db.transaction():
            parties = Parties(db)
            friend = Friend(db, parties.waiting_for(device) or parties.open(), device)
            friend.join(chosen._replace(name=chosen.name or SEAT_NAMES[0]))
        return friend

    def read(self) -> tuple[Party | None, Guest | None]:
        party, me = Parties(self.db).get(self.code), self.entry()
        members = party.members if party else ()
        return party, next((one for one in members if me and one.id == me.id), None)

    @contextmanager
    def acting(self) -> Iterator[Enrolment]:
        """Each act puts off the party's expiry."""
        with super().acting() as me:
            mine = "SELECT class FROM pupils WHERE id = ?"
            self.db.rows(f"UPDATE parties SET used = ? WHERE class = ({mine})", time.time(), me.id)
            yield me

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
            self.db.insert(query, party.id, self.token, time.time())
            self._set_bots(party, party.bots[: MAX_PLAYERS - len(party.members) - 1])
            self.become(chosen)

    def become(self, chosen: Profile) -> None:
        with self._in_party() as (party, me):
            others = [one.name for one in party.members if one != me]
            name = nickname(profile.own_name(chosen.name), others)
            profile.write_profile(kept := Storage(), Profile(face=chosen.face))
            self.db.rows("UPDATE pupils SET name = ? WHERE id = ?", name, me.id)
            query = "REPLACE INTO belongings VALUES (?, ?, ?)"
            self.db.rows(query, me.id, profile.KEY, kept.read(profile.KEY))

    def leave(self) -> None:
        with self.db.erasing(), self._in_party() as (party, me):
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
        with self._in_party() as (party, me):
            if party.table:
                return
            _expect_say(party, me)
            if party.players < MIN_PLAYERS:
                raise PedroError(tr("Wait for a friend, or add a bot."))
            self._deal(party, party.bots, Game(party.players, rules=party.rules))

    def gather_again(self, after: SharedTable) -> None:
        """Back to the seats and the rules, where more friends can join."""
        with self._in_party() as (party, me):
            if party.table and party.table.id == after.id:
                _expect_say(party, me)
                self.tables.clear(party.id)

    def rematch(self, after: SharedTable) -> None:
        """Whoever asks first deals it. A bot keeps the seat of anybody who has left."""
        with self._in_party() as (party, _):
            if party.table and party.table.id == after.id:
                self.tables.clear(party.id)
                bots = [*party.bots, *[STAND_IN] * (len(after.seats) - party.players)]
                again = Match(after.game(), [None] * len(after.seats), 0).rematch()
                self._deal(party, bots, again.game)

    def _deal(self, party: Party, bots: Sequence[str], game: Game) -> None:
        self.tables.begin(party.id, [one.id for one in party.members], bots, game)

    def _set_bots(self, party: Party, bots: Sequence[str]) -> None:
        self.db.rows("UPDATE parties SET bots = ? WHERE class = ?", " ".join(bots), party.id)

    def _remove(self, party: Party, member: Guest) -> None:
        if party.members == (member,):
            self.db.rows("DELETE FROM classes WHERE id = ?", party.id)
        elif party.table:  # which goes on showing their name
            self.tables.leave(member.id)
            query = "UPDATE pupils SET joined = 0, token = ? WHERE id = ?"
            self.db.rows(query, new_secret(), member.id)
        else:
            self.db.rows("DELETE FROM pupils WHERE id = ?", member.id)

    @contextmanager
    def _in_party(self) -> Iterator[tuple[Party, Guest]]:
        with self.acting():
            party, me = self.read()
            assert party and me
            yield party, me

    @contextmanager
    def _arranging(self) -> Iterator[Party]:
        with self._in_party() as (party, me):
            _expect_say(party, me)
            if party.table:
                raise PedroError(tr("The game has started already."))
            yield party


def _expect_say(party: Party, me: Guest) -> None:
    if not party.is_led_by(me):
        raise PedroError(tr("Only the host can do that."))
