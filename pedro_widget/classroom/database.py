"""The one store. Every kernel opens it, and each change is one transaction."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine import PedroError
from ..text import Message, shown, tr

APPLICATION_ID = 0x50454452  # "PEDR"

# Version n is the first n of these. To change the schema, add one; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        created REAL NOT NULL,
        door_open INTEGER NOT NULL DEFAULT 1,
        paused INTEGER NOT NULL DEFAULT 0,
        timer INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE school (
        teacher_key TEXT NOT NULL,
        class INTEGER REFERENCES classes ON DELETE SET NULL
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL,
        token TEXT NOT NULL UNIQUE,
        move_code TEXT UNIQUE,
        place TEXT NOT NULL DEFAULT '',
        since REAL NOT NULL,
        summons TEXT
    );
    CREATE TABLE belongings (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (pupil, key)
    );
    CREATE TABLE misses (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        level TEXT NOT NULL,
        misreading TEXT NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (pupil, level, misreading)
    );
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        record TEXT,
        loser INTEGER,
        cleared INTEGER NOT NULL DEFAULT 0,
        since REAL NOT NULL
    );
    CREATE TABLE seats (
        "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
        cards TEXT NOT NULL DEFAULT '',
        PRIMARY KEY ("table", seat)
    );
    CREATE INDEX seats_by_pupil ON seats (pupil)
    """,
)

_DAMAGED = Message(
    "The teacher's class file is damaged. It was left as it is: move it away, or choose another "
    "with --db."
)
_TROUBLE = {
    "SQLITE_FULL": Message(
        "The teacher's class file cannot grow, because the disk is full. Free some space, and try "
        "again."
    ),
    "SQLITE_IOERR": Message(
        "The teacher's class file cannot be written. The disk may be full: free some space, and "
        "try again."
    ),
    "SQLITE_BUSY": Message("The teacher's class file is busy. Try again."),
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "SQLITE_READONLY": Message(
        "The teacher's class file may not be written. Choose another with --db."
    ),
    "SQLITE_CANTOPEN": Message(
        "The teacher's class file cannot be opened. Choose a writable place with --db."
    ),
}


class Database:
    def __init__(self, path: Path, *, prepare: bool = False) -> None:
        """The server opens it with `prepare`, which checks, creates or upgrades it."""
        self._path = path if prepare else None  # named in refusals, but not to pupils
        with self._explained():
            self._sql = sqlite3.connect(
                path, timeout=10, isolation_level=None, check_same_thread=False
            )
            self._sql.row_factory = sqlite3.Row
            if prepare:
                self._prepare()
            # FULL, so that a confirmed card survives a flat battery too.
            for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
                self._sql.execute(f"PRAGMA {setting}")

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            return self._sql.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *values)), None)

    def insert(self, query: str, *values: object) -> int:
        with self._explained():
            return self._sql.execute(query, values).lastrowid or 0

    def version(self) -> tuple[int, int]:
        """Changes whenever anybody has written."""
        return self.rows("PRAGMA data_version")[0][0], self._sql.total_changes

    @contextmanager
    def transaction(self, write: bool = True) -> Iterator[None]:
        """A writer takes the lock at once, so two never act on the same old state."""
        if self._sql.in_transaction:
            yield
            return
        with self._explained():
            self._sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self._sql.commit()
            finally:
                self._sql.rollback()

    def close(self) -> None:
        self._sql.close()

    def _prepare(self) -> None:
        if self.rows("PRAGMA quick_check(1)")[0][0] != "ok":
            raise self._refusal(shown(_DAMAGED))
        ours = self.rows("PRAGMA application_id")[0][0] == APPLICATION_ID
        if not ours and self.rows("SELECT 1 FROM sqlite_master"):
            raise self._refusal(
                tr("This class file belongs to another program. Choose another with --db.")
            )
        if self.rows("PRAGMA user_version")[0][0] > len(MIGRATIONS):
            raise self._refusal(
                tr("This class file is from a newer release. Upgrade pedro-widget.")
            )
        self.rows("PRAGMA journal_mode = WAL")
        with self.transaction():
            if pending := MIGRATIONS[self.rows("PRAGMA user_version")[0][0] :]:
                for statement in ";".join(pending).split(";"):
                    self.rows(statement)
                self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
                self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")
            if not self.row("SELECT 1 FROM school"):
                self.insert("INSERT INTO school (teacher_key) VALUES (?)", secrets.token_hex(16))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if trouble := next((text for n, text in _TROUBLE.items() if name.startswith(n)), None):
                raise self._refusal(shown(trouble)) from error
            raise

    def _refusal(self, reason: str) -> PedroError:
        return PedroError(f"{self._path}: {reason}" if self._path else reason)
