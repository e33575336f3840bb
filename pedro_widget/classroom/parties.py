"""Friends who met by a link. Their party is a class with no teacher, in a file of its own."""

import secrets
import time
from typing import NamedTuple

from ..base.errors import PedroError
from ..engine.rules import MAX_PLAYERS
from ..game import profile
from ..text import tr
from .people.codes import new_code
from .people.nicknames import pupil_face
from .people.presence import HERE
from .store.changes import CLASS, MEMBERS, PUPIL, topic
from .store.database import Database
from .tables.table import SharedTable
from .tables.tables import Tables

MAX_PARTIES = 500
HOURS_KEPT = 24  # after the last thing that anybody did there
CODE_LENGTH = 24  # 96 bits


class FriendsFile(Database):
    def _refusal(self, reason: str) -> PedroError:
        """The reasons speak to a teacher. SQLite's own stays as the error's cause."""
        return PedroError(
            tr("The server cannot use its file of tables. Try again, or tell whoever runs it.")
        )


class Guest(NamedTuple):
    id: int
    name: str
    face: str
    here: bool


class Party(NamedTuple):
    id: int
    members: tuple[Guest, ...]  # in the order of their coming, so the host is first
    bots: tuple[str, ...]
    rules: str
    table: SharedTable | None  # None while they gather

    @property
    def host(self) -> Guest:
        return self.members[0]

    @property
    def players(self) -> int:
        return len(self.members) + len(self.bots)

    @property
    def is_over(self) -> bool:
        return bool(self.table and not self.table.playing)

    @property
    def topics(self) -> list[str]:
        own = [topic(CLASS, self.id), topic(MEMBERS, self.id)]
        own += [topic(PUPIL, one.id) for one in self.members]
        return own + (self.table.topics if self.table else [])

    def is_led_by(self, member: Guest) -> bool:
        """A host who is away holds nobody up: the next who is here has their say meanwhile."""
        return member in (self.host, next((one for one in self.members if one.here), None))

    @property
    def refusal(self) -> str:
        """Why nobody can join, if so."""
        if self.is_over:
            return tr("This game is over")
        if len(self.members) == MAX_PLAYERS:
            return tr("This table is full")
        return tr("This game has started") if self.table else ""


class Parties:
    def __init__(self, db: Database) -> None:
        self._db = db

    def open(self) -> str:
        """Returns the code for its link. Its host must join in the same transaction."""
        if self._db.rows("SELECT count(*) FROM parties")[0][0] >= MAX_PARTIES:
            raise PedroError(
                tr("All {n} tables on this server are in use. Try again later.", n=MAX_PARTIES)
            )
        code, now = new_code(CODE_LENGTH), time.time()
        number = self._db.insert("INSERT INTO classes (code, created) VALUES (?, ?)", code, now)
        self._db.insert("INSERT INTO parties (class, used) VALUES (?, ?)", number, now)
        return code

    def get(self, code: str) -> Party | None:
        query = "SELECT id, bots, rules FROM parties JOIN classes ON class = id WHERE code = ?"
        if not (found := self._db.row(query, code)):
            return None
        number, bots, rules = found
        rows = self._db.rows(
            f"SELECT id, name, text, {HERE} FROM pupils"
            " LEFT JOIN belongings ON pupil = id AND key = ?"
            " WHERE class = ? AND joined ORDER BY id",
            *(profile.KEY, number),
        )
        members = [Guest(n, name, pupil_face(n, kept), bool(here)) for n, name, kept, here in rows]
        table = next(iter(Tables(self._db).in_class(number)), None)
        return Party(number, tuple(members), tuple(bots.split()), rules, table)

    def waiting_for(self, device: str) -> str | None:
        """The code of a party that keeps a seat for this device, and is not done with playing."""
        query = "SELECT code FROM classes JOIN pupils ON token = code || ? ORDER BY pupils.id DESC"
        for (code,) in self._db.rows(query, device):
            party = self.get(code)
            if party and (not party.is_over or any(one.here for one in party.members)):
                return str(code)
        return None

    def expire(self) -> None:
        old = "FROM classes WHERE id IN (SELECT class FROM parties WHERE used < ?)"
        if self._db.row(f"SELECT 1 {old}", limit := time.time() - HOURS_KEPT * 3600):
            with self._db.erasing():
                self._db.rows(f"DELETE {old}", limit)


def new_secret() -> str:
    return secrets.token_hex(16)
