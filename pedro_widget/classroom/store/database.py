"""The one store. One connection has it, and each change is one transaction.

It keeps a rollback journal and no write-ahead log, so between writes the one file is whole.
"""

import logging
import sqlite3
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from ...base.errors import PedroError
from ...text import Message, shown, tr
from .changes import topic, triggers
from .schema import MIGRATIONS, tries_in

log = logging.getLogger("pedro_widget")

APPLICATION_ID = 0x50454452  # "PEDR"
IN_MEMORY = Path(":memory:")
PATIENCE = 1  # seconds to wait for another program that has the file open. Every tab waits too.
_PRESENCE = "CREATE TEMP TABLE presence (pupil INTEGER, tab INTEGER, PRIMARY KEY (pupil, tab))"

T = TypeVar("T")

_SETTINGS = (
    "foreign_keys = ON",
    # So that a confirmed card survives a flat battery too. macOS needs both.
    "synchronous = FULL",
    "fullfsync = ON",
    # So that erased names stay neither in free space nor in a temporary file.
    "secure_delete = ON",
    "temp_store = MEMORY",
)

NEWER = Message("This class file is from a newer release. Upgrade pedro-widget.")
_DAMAGED = Message(
    "The teacher's class file is damaged. It was left as it is. Move it away, start again, and "
    "restore a backup under “Classes” on the desk."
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


class NewerFileError(PedroError):
    """Nothing is wrong with it but this release."""


class Database:
    def __init__(
        self,
        path: Path,
        before_upgrade: Callable[["Database"], object] = lambda _: None,
        contents: bytes = b"",
    ) -> None:
        """Checks the file, and creates or upgrades it. One `IN_MEMORY` may be given `contents`."""
        self.file = Path(path)
        self.on_change: Callable[[], object] = lambda: None  # called in mid-write
        self._path: Path | None = path  # named in refusals, but not to pupils
        self._versions, self._changes = dict[str, int](), count(1)
        self._remembered: dict[Hashable, tuple[int, Any]] = {}
        with self._explained(), ExitStack() as on_failure:
            self._sql = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
            on_failure.callback(self.close)
            if contents:
                self._sql.deserialize(contents)
            self._sql.row_factory = sqlite3.Row
            self._sql.create_function("tries_in", 1, tries_in)
            self._sql.create_function("changed", 2, self._changed)
            for setting in _SETTINGS:
                self._sql.execute(f"PRAGMA {setting}")
            self._prepare(before_upgrade)
            for statement in (_PRESENCE, *triggers()):
                self._sql.execute(statement)
            on_failure.pop_all()
        self._path = None

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._explained():
            return self._sql.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *values)), None)

    def insert(self, query: str, *values: object) -> int:
        with self._explained():
            return self._sql.execute(query, values).lastrowid or 0

    def version(self, *topics: str) -> int:
        """Grows with each write that concerns one of these. It asks nothing of the file."""
        return max(filter(None, map(self._versions.get, topics)), default=0)

    def remembered(self, key: Hashable, topics: Iterable[str], read: Callable[[], T]) -> T:
        """What `read` gives, read again only after a write that concerns one of the topics."""
        if self._sql.in_transaction:  # which may yet be taken back
            return read()
        version = self.version(*topics)
        if key not in self._remembered or self._remembered[key][0] != version:
            self._remembered[key] = version, read()
        found: T = self._remembered[key][1]
        return found

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._sql.in_transaction:
            yield
            return
        with self._explained():
            self._sql.execute("BEGIN")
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
        """The number of erasures of which the file may still hold old copies."""
        return int(self.rows("SELECT unscrubbed FROM school")[0][0])

    def scrub(self) -> None:
        """Rewrite the file. Another program that reads it, or a full disk, leaves this due."""
        if self.unscrubbed:
            with suppress(PedroError):
                self.rows("VACUUM")
                self.rows("UPDATE school SET unscrubbed = 0")

    @property
    def writes(self) -> int:
        return self._sql.total_changes

    def contents(self) -> bytes:
        return self._sql.serialize()

    def copy_to(self, path: Path) -> None:
        path.touch(0o600)
        with closing(sqlite3.connect(path)) as copy:
            self._sql.backup(copy)

    def become(self, other: "Database", keeping: Collection[str]) -> None:
        """Take its rows for every table but these. No id that was used here is given again."""
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = [name for (name,) in self.rows(query) if name not in keeping]
        with self.transaction():
            self.rows("PRAGMA defer_foreign_keys = ON")
            for table in tables:
                self.rows(f'DELETE FROM "{table}"')
            for table in tables:
                for row in other.rows(f'SELECT * FROM "{table}"'):
                    self.insert(f'INSERT INTO "{table}" VALUES ({",".join("?" * len(row))})', *row)

    def close(self) -> None:
        self._sql.close()

    def _changed(self, kind: str, which: object) -> None:
        if which is not None:
            self._versions[kind] = self._versions[topic(kind, which)] = next(self._changes)
            self.on_change()

    def _prepare(self, before_upgrade: Callable[["Database"], object]) -> None:
        if self.rows("PRAGMA quick_check(1)")[0][0] != "ok":
            raise self._refusal(shown(_DAMAGED))
        ours = self.rows("PRAGMA application_id")[0][0] == APPLICATION_ID
        if not ours and self.rows("SELECT 1 FROM sqlite_master"):
            raise self._refusal(
                tr("This class file belongs to another program. Choose another with --db.")
            )
        if (version := self.rows("PRAGMA user_version")[0][0]) > len(MIGRATIONS):
            raise NewerFileError(str(self._refusal(shown(NEWER))))
        # SQLite gives a new journal the rights of its file.
        keep_private(*(Path(f"{self.file}{end}") for end in ("", "-journal", "-wal", "-shm")))
        self.rows("PRAGMA journal_mode = TRUNCATE")  # which also takes in an older release's log
        if 0 < version < len(MIGRATIONS):
            before_upgrade(self)
        with self.transaction():
            if pending := MIGRATIONS[version:]:
                for statement in ";".join(pending).split(";"):
                    self.rows(statement)
                self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
                self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")
            if not self.row("SELECT 1 FROM school"):
                self.insert("INSERT INTO school (teacher_key) VALUES ('')")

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


def keep_private(*paths: Path) -> None:
    """Those that exist become their owner's alone. A memory stick may know no owners."""
    for path in filter(Path.exists, paths):
        try:
            path.chmod(path.stat().st_mode & 0o700)
        except OSError as error:
            log.warning("Others may be able to read %s: %s.", path, error.strerror)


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
