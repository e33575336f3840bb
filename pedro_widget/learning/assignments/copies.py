"""A pupil's copy of an assignment, in a browser's storage or among their things in a class."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ...base.documents import Document, Format, open_stored, read_stored
from ...base.storage import Storage
from ...text import Message
from .assignment import WORK, Assignment, read_assignment
from .tries import Try, read_tries

FORMAT = Format("pedro-work", 1)
_COPY, _TRY = "work:", "try:"  # begin the keys

T = TypeVar("T")


class Copy(NamedTuple):
    assignment: Assignment
    pupil: str  # "" in a class, which knows who it is
    opened: float = 0

    @property
    def tag(self) -> str:
        return _tag(self.assignment.id, self.pupil)

    @property
    def key(self) -> str:
        return _COPY + self.tag

    @property
    def link(self) -> str:
        """It says whose it is, so that two tabs can be two pupils'. It holds no name."""
        return self.assignment.link + (f"&pupil={self.tag}" if self.pupil else "")

    def keep(self, storage: Storage) -> None:
        code = self.assignment.link.removeprefix(f"{WORK}=")
        kept = FORMAT.dumps(assignment=code, pupil=self.pupil, opened=time.time())
        storage.write(self.key, kept)


class HomeLog(NamedTuple):
    """Each try has a key of its own, so two tabs lose none of each other's."""

    storage: Storage
    pupil: str

    def tries(self, assignment_id: str) -> Sequence[Try]:
        return _readable(self.storage, self._prefix(assignment_id), _read_try)

    def add(self, assignment_id: str, try_: Try) -> None:
        self.storage.write(self._prefix(assignment_id) + try_.id, FORMAT.dumps(tried=try_))

    def _prefix(self, assignment_id: str) -> str:
        return f"{_TRY}{_tag(assignment_id, self.pupil)}:"


def copies(storage: Storage) -> list[Copy]:
    """The latest to be opened comes first."""
    return sorted(_readable(storage, _COPY, _read_copy), key=lambda copy: -copy.opened)


def set_aside_damaged(storage: Storage) -> str:
    """Call it on opening. Returns what to tell the pupil, or "" if all is well."""
    loss, notice = Message("Some of your work could not be read, and was set aside."), ""
    for prefix, read in ((_COPY, _read_copy), (_TRY, _read_try)):
        for key in storage.keys_from(prefix):
            notice = open_stored(storage, key, read, loss)[1] or notice
    return notice


def _tag(assignment_id: str, pupil: str) -> str:
    return hashlib.sha256(json.dumps([assignment_id, pupil.casefold()]).encode()).hexdigest()[:8]


def _readable(storage: Storage, prefix: str, read: Callable[[str], T]) -> list[T]:
    return [one for key in storage.keys_from(prefix) if (one := read_stored(storage, key, read))]


def _read_copy(text: str) -> Copy:
    def build(document: Document) -> Copy:
        match document:
            case {"assignment": str(code), "pupil": str(pupil), "opened": float(opened)}:
                return Copy(read_assignment(code), pupil, opened)
        raise TypeError(document)

    return FORMAT.read(text, build)


def _read_try(text: str) -> Try:
    def build(document: Document) -> Try:
        (try_,) = read_tries([document["tried"]]) or ()
        return try_

    return FORMAT.read(text, build)
