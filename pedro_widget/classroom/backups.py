"""Copies of the class file, in a folder beside it."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..base.errors import PedroError
from ..text import tr
from .marks.unclaimed import Unclaimed
from .store.database import NEWER, Database, NewerFileError, keep_private
from .tables.tables import Tables

EVERY = 600  # seconds, while anything changes
LATEST, DAYS = 6, 20  # kept: so many of the latest, and the last of so many days
_STAMP, _REPLACED = "%Y-%m-%d-%H%M%S-%fZ", "-replaced"
_HEADER = b"SQLite format 3\0"


class Backup(NamedTuple):
    at: float
    path: Path
    replaced: bool  # by a restore or an upgrade. It is kept for good.


class Backups:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.folder = db.file.parent / f"{db.file.name.replace('.', '-')}-backups"
        self.trouble = ""  # why the latest was not made
        self._made_at, self._writes = -inf, -1

    def all(self) -> list[Backup]:
        """Newest first. Other files in the folder are not ours."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            with suppress(ValueError):
                at = datetime.strptime(path.stem.removesuffix(_REPLACED), _STAMP)
                replaced = path.stem.endswith(_REPLACED)
                found.append(Backup(at.replace(tzinfo=UTC).timestamp(), path, replaced))
        return sorted(found, reverse=True)

    def clear_drafts(self) -> None:
        """Those of a crash, which no erasure would reach."""
        with self._explained():
            for draft in self.folder.glob("draft-*"):
                shutil.rmtree(draft)

    def tend(self, *, last: bool = False) -> None:
        """For the server to call now and then. Trouble is for the desk, and is tried again."""
        self.scrub()
        due = last or abs(time.time() - self._made_at) >= EVERY
        if due and self._db.writes != self._writes and self._holds_work():
            try:
                self.make()
            except PedroError as error:
                self.trouble = str(error)

    def make(self, *, replaced: bool = False) -> None:
        now = time.time()
        while (path := self._named(now, replaced)).exists():
            now += 0.001
        with self._draft() as draft:
            self._db.copy_to(draft)
            draft.replace(path)
            self._thin_out()
        self._made_at, self._writes, self.trouble = now, self._db.writes, ""

    def to_carry(self) -> bytes:
        """The class file as it is now, but for the teacher's keys."""
        with self._draft() as draft:
            self._db.copy_to(draft)
            with closing(Database(draft)) as copy, copy.erasing():
                copy.rows("DELETE FROM desks")
                copy.rows("UPDATE school SET teacher_key = ''")
            return draft.read_bytes()

    def read(self, backup: Backup) -> bytes:
        with self._explained():
            return backup.path.read_bytes()

    @contextmanager
    def opened(self, data: bytes) -> Iterator[Database]:
        """A scratch copy of what should be a class file, checked and upgraded."""
        not_ours = PedroError(tr("This is not a class file. Choose one that a desk has saved."))
        if not data.startswith(_HEADER):
            raise not_ours
        with self._draft() as draft:
            draft.write_bytes(data)
            try:
                copy = Database(draft)
            except NewerFileError as error:
                raise PedroError(tr(NEWER)) from error
            except (PedroError, sqlite3.Error) as error:
                raise PedroError(
                    tr("This file is damaged, or is not a class file. Try another copy.")
                ) from error
            with closing(copy):
                if copy.row("SELECT 1 FROM parties") or not copy.row("SELECT 1 FROM classes"):
                    raise not_ours
                yield copy

    # Erasing

    def note_merge(self, spare: int, kept: int) -> None:
        """The backups keep both rows, so that a wrong merge can be undone."""
        self._db.rows("UPDATE merged SET pupil = ? WHERE pupil = ?", kept, spare)
        self._db.insert("INSERT INTO merged VALUES (?, ?)", kept, spare)

    def erase(self, code: str, pupil: int | None = None) -> None:
        """Call it as a pupil or a whole class is deleted, and `scrub` afterwards."""
        merged = self._db.rows("SELECT spare FROM merged WHERE pupil = ?", pupil)
        for number in (pupil, *(row[0] for row in merged)):
            self._db.insert("INSERT INTO erased VALUES (?, ?)", code, number)

    @property
    def unscrubbed(self) -> bool:
        return bool(self._db.row("SELECT 1 FROM erased"))

    def scrub(self) -> None:
        """A backup that cannot be rewritten leaves this due, and the desk says so."""
        if erased := self._db.rows("SELECT code, pupil FROM erased"):
            done = [_erase_from(backup.path, erased) for backup in self.all()]
            if all(done):
                with suppress(PedroError):
                    self._db.rows("DELETE FROM erased")

    def _holds_work(self) -> bool:
        """An empty file, begun in place of a damaged one, must not push its backups out."""
        return bool(
            self._db.row("SELECT 1 FROM pupils UNION ALL SELECT 1 FROM assignments LIMIT 1")
        )

    def _named(self, at: float, replaced: bool) -> Path:
        stamp = datetime.fromtimestamp(at, UTC).strftime(_STAMP)
        return self.folder / f"{stamp}{_REPLACED * replaced}.sqlite"

    def _thin_out(self) -> None:
        routine = [one for one in self.all() if not one.replaced]
        last_of_day = {time.localtime(one.at)[:3]: one for one in reversed(routine)}
        for one in set(routine[LATEST:]) - set([*last_of_day.values()][-DAYS:]):
            one.path.unlink()

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        with self._explained():
            self.folder.mkdir(exist_ok=True)
            keep_private(self.folder, *self.folder.glob("*.sqlite"))
            with TemporaryDirectory(prefix="draft-", dir=self.folder) as scratch:
                yield Path(scratch, "class.sqlite")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise PedroError(
                tr(
                    "The backups in {folder} cannot be used: {cause}. "
                    "Check that the disk has room.",
                    folder=self.folder,
                    cause=getattr(error, "strerror", None) or error,
                )
            ) from error


def _erase_from(path: Path, erased: list[sqlite3.Row]) -> bool:
    """No id is used twice, even after a restore, so a class's code and an id name one pupil."""
    try:
        with closing(Database(path)) as copy:
            with copy.erasing():
                for code, pupil in erased:
                    query = "SELECT class FROM pupils JOIN classes ON class = classes.id"
                    if pupil is None:
                        copy.rows("DELETE FROM classes WHERE code = ?", code)
                    elif row := copy.row(f"{query} WHERE code = ? AND pupils.id = ?", code, pupil):
                        Tables(copy).leave(pupil)
                        Unclaimed(copy, row[0]).erase(pupil)
                        copy.rows("DELETE FROM pupils WHERE id = ?", pupil)
            done = not copy.unscrubbed
        Path(f"{path}-journal").unlink(missing_ok=True)
    except (PedroError, sqlite3.Error, OSError):
        return False
    return done
