"""The one store. Every kernel opens it, and each change is one transaction."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from ...base.errors import PedroError
from ...text import Message, shown, tr
from .schema import MIGRATIONS

APPLICATION_ID = 0x50454452  # "PEDR"
PATIENCE = 10  # seconds to wait for another writer

_SETTINGS = (
    "foreign_keys = ON",
    # So that a confirmed card survives a flat battery too. macOS needs both.
    "synchronous = FULL",
    "fullfsync = ON",
    # So that erased names stay neither in free space nor in a temporary file.
    "secure_delete = ON",
    "temp_store = MEMORY",
)

_DAMAGED = Message(
    "The teacher's class file is damaged. It was left as it is: move it away, or choose another "
    "with --db."
)
_CANNOT_OPEN = Message(
    "The teacher's class file cannot be opened. Choose a writable place with --db."
)
_IN_USE = Message(
    "Another “pedro class” is already running on this file. Use its desk, stop it first, or "
    "choose another file with --db."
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
    "SQLITE_CANTOPEN": _CANNOT_OPEN,
}


class Database:
    def __init__(self, path: Path, *, prepare: bool = False) -> None:
        """The server opens it with `prepare`, which checks, creates or upgrades it."""
        self._path = path if prepare else None  # named in refusals, but not to pupils
        with self._explained():
            self._sql = sqlite3.connect(
                path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
            )
            self._sql.row_factory = sqlite3.Row
            for setting in _SETTINGS:
                self._sql.execute(f"PRAGMA {setting}")
            if prepare:
                self._prepare()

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

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """A transaction whose deleted words must leave the disk too."""
        with self.transaction():
            yield
            self.rows("UPDATE school SET unscrubbed = unscrubbed + 1")
        self.scrub()

    @property
    def unscrubbed(self) -> int:
        """The number of erasures of which the file or its log may still hold old copies."""
        return int(self.rows("SELECT unscrubbed FROM school")[0][0])

    def scrub(self) -> None:
        """Rewrite the file and empty its log. A reader or a full disk leaves this due."""
        if due := self.unscrubbed:
            with suppress(PedroError):
                self.rows("VACUUM")
                if any(self._empty_the_log() for _ in range(3)):
                    self.rows("UPDATE school SET unscrubbed = 0 WHERE unscrubbed = ?", due)

    def close(self) -> None:
        self._sql.close()

    def _empty_the_log(self) -> bool:
        self.rows("PRAGMA busy_timeout = 300")  # every writer waits for as long as this does
        try:
            return not self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]
        finally:
            self.rows(f"PRAGMA busy_timeout = {PATIENCE * 1000}")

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


@contextmanager
def sole_server(path: Path) -> Iterator[None]:
    """Refuse a second server on a class file.

    The lock is SQLite's, on an empty file beside it, so it ends with its process on any system.
    """
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(sqlite3.connect(f"{path}.lock", timeout=0)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            reason = _IN_USE if error.sqlite_errorname == "SQLITE_BUSY" else _CANNOT_OPEN
            raise PedroError(f"{path}: {shown(reason)}") from error
        yield
