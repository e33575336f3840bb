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
from .store.database import IN_MEMORY, NEWER, Database, NewerFileError, keep_private
from .tables.tables import Tables

EVERY = 600  # seconds, while anything changes
LATEST, DAYS = 6, 20  # kept: so many of the latest, and the last of so many days
AT_ONCE = 10**7  # bytes of backups rewritten at a time, since every tab waits meanwhile
_STAMP, _REPLACED = "%Y-%m-%d-%H%M%S-%fZ", "-replaced"
_HEADER = b"SQLite format 3\0"

Erased = list[tuple[str, int | None]]  # a class's code, and a pupil of it or else all of it


class Backup(NamedTuple):
    at: float
    path: Path
    replaced: bool  # by a restore or an upgrade. It is kept for good.


class Backups:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.folder = db.file.parent / f"{db.file.name.replace('.', '-')}-backups"
        self.are_kept = db.file != IN_MEMORY  # a browser's classes have no folder beside them
        self._made_at, self._writes, self._failure = -inf, -1, ""
        self._erased: Erased = []  # from all backups but those that are due
        self._due, self._stuck = list[Path](), list[Path]()

    @property
    def trouble(self) -> str:
        """For the desk; "" if all is well."""
        if not self._stuck:
            return self._failure
        return tr(
            "Erased names may still be in {file}. "
            "Close any program that has it open, or delete it.",
            file=self._stuck[0],
        )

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
        self.scrub(inf if last else AT_ONCE)
        due = last or abs(time.time() - self._made_at) >= EVERY
        if due and self._db.writes != self._writes and self._holds_work():
            try:
                self.make()
            except PedroError as error:
                self._failure = str(error)

    def make(self, *, replaced: bool = False) -> None:
        now = time.time()
        while (path := self._named(now, replaced)).exists():
            now += 0.001
        with self._draft() as draft:
            self._db.copy_to(draft)
            draft.replace(path)
            self._thin_out()
        self._made_at, self._writes, self._failure = now, self._db.writes, ""

    def to_carry(self) -> bytes:
        """The class file as it is now, but for the teacher's keys."""
        with self._draft() as draft:
            self._db.copy_to(draft)
            with closing(Database(draft)) as copy, copy.erasing():
                copy.rows("DELETE FROM desks")
                copy.rows("UPDATE school SET teacher_key = ''")
            return draft.read_bytes()

    def read(self, backup: Backup) -> bytes:
        self.scrub(inf)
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

    def erase_outdated(self, code: str) -> None:
        """Old nicknames, and work that waits no longer, go with any pupil. None has the id 0."""
        self.erase(code, 0)
        self.scrub()

    def scrub(self, most_bytes: float = AT_ONCE) -> None:
        """Whatever is past the limit, or cannot be rewritten, is left for the next call."""
        erased = [(code, pupil) for code, pupil in self._db.rows("SELECT code, pupil FROM erased")]
        if erased != self._erased:
            self._erased, self._due = erased, [one.path for one in self.all()]
        due, self._due, self._stuck = self._due, [], []
        for path in filter(Path.exists, due):
            if most_bytes <= 0:
                self._due.append(path)
            elif self._scrub(path, erased):
                most_bytes -= path.stat().st_size
            else:
                self._stuck.append(path)
        self._due += self._stuck
        if erased and not self._due:
            self._db.rows("DELETE FROM erased")
            self._erased = []

    def _scrub(self, path: Path, erased: Erased) -> bool:
        try:
            with closing(Database(path)) as copy:
                with copy.erasing():
                    for code, pupil in erased:
                        self._erase_from(copy, code, pupil)
                done = not copy.unscrubbed
            Path(f"{path}-journal").unlink(missing_ok=True)
        except (PedroError, sqlite3.Error, OSError):  # `trouble` names the file
            return False
        return done

    def _erase_from(self, copy: Database, code: str, pupil: int | None) -> None:
        """No id is used twice, even after a restore, so a class's code and an id name one pupil."""
        if not (found := copy.row("SELECT id FROM classes WHERE code = ?", code)):
            return
        if pupil is None:
            copy.rows("DELETE FROM classes WHERE id = ?", found[0])
            return
        # Work that waited then, and waits no longer, may have turned out to be theirs.
        waiting = {row[0] for row in self._db.rows("SELECT digest FROM unclaimed")}
        query = "SELECT digest FROM unclaimed JOIN assignments ON assignment = assignments.id"
        for (digest,) in copy.rows(f"{query} WHERE class = ? AND pupil IS NULL", found[0]):
            if digest not in waiting:
                copy.rows("DELETE FROM unclaimed WHERE digest = ?", digest)
        query = "SELECT pupils.name, pupils.id FROM pupils JOIN classes ON class = classes.id"
        for named in self._db.rows(f"{query} WHERE code = ?", code):
            copy.rows("UPDATE pupils SET name = ? WHERE id = ? AND class = ?", *named, found[0])
        if copy.row("SELECT 1 FROM pupils WHERE class = ? AND id = ?", found[0], pupil):
            Tables(copy).leave(pupil)
            copy.rows("DELETE FROM pupils WHERE id = ?", pupil)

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
            if self.are_kept:
                self.folder.mkdir(exist_ok=True)
                keep_private(self.folder, *self.folder.glob("*.sqlite"))
            within = self.folder if self.are_kept else None
            with TemporaryDirectory(prefix="draft-", dir=within) as scratch:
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
