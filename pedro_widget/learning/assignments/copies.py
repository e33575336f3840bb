"""A pupil's copy of an assignment, in a browser's storage or among their things in a class."""

import time
from typing import NamedTuple

from ...base.documents import Document, open_stored, read_stored
from ...base.storage import Storage
from ...text import Message
from ..progress.progress import FORMAT, tag
from .assignment import WORK, Assignment, read_assignment

_COPY = "work:"  # begins the keys


class Copy(NamedTuple):
    assignment: Assignment
    pupil: str  # "" in a class, which knows who it is
    opened: float = 0

    @property
    def tag(self) -> str:
        return tag(self.assignment.id, self.pupil)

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


def copies(storage: Storage) -> list[Copy]:
    """The latest to be opened comes first."""
    found = (read_stored(storage, key, _read_copy) for key in storage.keys_from(_COPY))
    return sorted(filter(None, found), key=lambda copy: -copy.opened)


def set_aside_damaged(storage: Storage) -> str:
    """Call it on opening. Returns what to tell the pupil, or "" if all is well."""
    loss, notice = Message("Some of your work could not be read, and was set aside."), ""
    for key in storage.keys_from(_COPY):
        notice = open_stored(storage, key, _read_copy, loss)[1] or notice
    return notice


def _read_copy(text: str) -> Copy:
    def build(document: Document) -> Copy:
        match document:
            case {"assignment": str(code), "pupil": str(pupil), "opened": float(opened)}:
                return Copy(read_assignment(code), pupil, opened)
        raise TypeError(document)

    return FORMAT.read(text, build)
