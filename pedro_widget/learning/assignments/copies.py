"""A pupil's copy of an assignment, in a browser's storage or among their things in a class."""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...base.documents import read_document
from ...base.errors import PedroError
from ...base.storage import Storage
from ...text import tr
from .assignment import WORK, Assignment, read_assignment
from .tries import Try, read_tries

FORMAT, VERSION = "pedro-work", 1
_COPY, _TRY = "work:", "try:"  # begin the keys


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
        kept = _written(assignment=code, pupil=self.pupil, opened=time.time())
        storage.write(self.key, kept)


class HomeLog(NamedTuple):
    """Each try has a key of its own, so two tabs lose none of each other's."""

    storage: Storage
    pupil: str

    def tries(self, assignment_id: str) -> Sequence[Try]:
        return list(_readable(self.storage, self._prefix(assignment_id)))

    def add(self, assignment_id: str, try_: Try) -> None:
        self.storage.write(self._prefix(assignment_id) + try_.id, _written(tried=try_))

    def _prefix(self, assignment_id: str) -> str:
        return f"{_TRY}{_tag(assignment_id, self.pupil)}:"


def copies(storage: Storage) -> list[Copy]:
    """The latest to be opened comes first."""
    return sorted(_readable(storage, _COPY), key=lambda copy: -copy.opened)


def set_aside_damaged(storage: Storage) -> str:
    """Call it on opening. Returns what to tell the pupil, or "" if all is well."""
    notice = ""
    for key in [*_keys(storage, _COPY), *_keys(storage, _TRY)]:
        try:
            _read(storage, key)
        except PedroError as error:
            storage.set_aside(key)
            notice = f"{tr('Some of your work could not be read, and was set aside.')} {error}"
    return notice


def _tag(assignment_id: str, pupil: str) -> str:
    return hashlib.sha256(json.dumps([assignment_id, pupil.casefold()]).encode()).hexdigest()[:8]


def _keys(storage: Storage, prefix: str) -> list[str]:
    return [key for key in storage.keys() if key.startswith(prefix)]  # noqa: SIM118


def _written(**content: object) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **content})


def _readable(storage: Storage, prefix: str) -> Iterator[Any]:
    for key in _keys(storage, prefix):
        with suppress(PedroError):  # `set_aside_damaged` tells of it
            yield _read(storage, key)


def _read(storage: Storage, key: str) -> Copy | Try:
    match key.startswith(_COPY), read_document(storage.read(key), "progress file", FORMAT, VERSION):
        case True, {"assignment": str(code), "pupil": str(pupil), "opened": float(opened)}:
            return Copy(read_assignment(code), pupil, opened)
        case False, {"tried": row} if tries := read_tries([row]):
            return tries[0]
    raise PedroError(tr("A part of it is missing."))
