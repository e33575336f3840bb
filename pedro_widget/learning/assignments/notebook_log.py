"""A notebook's own tries, which are not its login's: pupils share logins, and change computers.

They live in the notebook's saved outputs. Copies of one file have everything in common, so nothing
in a notebook can name it. What the file lacks so far is found through a note in the login's
progress, which holds only while that is surely still the same file.
"""

import secrets
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ...base.documents import Document, Format, read_stored
from ...base.errors import PedroError
from ...base.storage import Storage
from ..courses.course import owner
from ..progress.log import EXERCISE, Effort, Log, Try, oldest_first, row_of
from ..progress.progress import Progress, tag
from .results import Saved, read_results

FORMAT = Format("pedro-unsaved", 1)
_JUST_NOW = 60  # seconds


class OnDisk(NamedTuple):
    """A notebook's file, at one moment."""

    stamp: str = ""  # saving changes it, and so does putting another file in its place
    digest: str = ""
    age: float = 0  # seconds
    saved: Saved = Saved()


class Unsaved(NamedTuple):
    stamp: str
    origin: str  # the digest of the file before any of these tries
    kernel: str
    run: str
    tries: list[str]  # by id

    def is_of(self, look: OnDisk, kernel: str) -> bool:
        if look.stamp == self.stamp or self.run in look.saved.runs:
            return True
        # Run All first clears the outputs, and the editor may save just then.
        restarted = bool(kernel) and kernel == self.kernel and not look.saved.runs
        return restarted and look.age < _JUST_NOW and look.digest != self.origin


class NotebookLog(Log):
    """It adds each try to the login's progress too, where the stars count."""

    def __init__(self, storage: Storage, file: Path | None, kernel: str = "") -> None:
        """Where an editor does not say which `file` is open, the tries last for this run.

        `kernel` is a name that outlasts a restart.
        """
        self._storage, self._file, self._kernel = storage, file, kernel
        look, self._run = _look_at(file), secrets.token_hex(6)
        self._stamp, self._origin, self._earlier = look.stamp, look.digest, look.saved.earlier
        self._own = {_identity(one): one for one in look.saved.tries}
        note = read_stored(storage, self._key, _read_note)
        if note and look.stamp and note.is_of(look, kernel):
            found = (one for one in self._login.tries("") if one.id in note.tries)
            self._own |= {_identity(one): one for one in found}
            self._origin = note.origin
            with suppress(PedroError):  # the next try tells of it
                self._note(self._own.values())

    def was_replaced(self) -> bool:
        """Whether a fresh copy has been put in the file's place, while its kernel ran on."""
        if _stamp(self._file) == self._stamp:
            return False
        look = _look_at(self._file)
        self._stamp = look.stamp
        return look.digest == self._origin

    def add(self, assignment_id: str, try_: Try) -> None:
        self._note([*self._own.values(), try_])
        self._login.add(assignment_id, try_)
        self._own[_identity(try_)] = try_

    def tries(self, assignment_id: str) -> Sequence[Try]:
        return [] if assignment_id else self.history()

    def history(self) -> Sequence[Try]:
        return list(self._own.values())

    def standing(self, key: str) -> Effort:
        return Effort(oldest_first(_at(key, self._own.values())))

    def stars(self) -> dict[str, int]:
        own, login = super().stars(), self._login.stars()
        return {key: max(own.get(key, 0), login.get(key, 0)) for key in own | login}

    def steps_done(self) -> Collection[str]:
        """What the login won elsewhere would be missing from this notebook's marks."""
        return super().stars() if self._file else self.stars()

    def reset(self, course_id: str = "") -> None:
        self._login.reset(course_id)
        for name, one in list(self._own.items()):
            if owner(one.key) == course_id:
                del self._own[name]

    def set_aside_if_damaged(self) -> str:
        return self._login.set_aside_if_damaged()

    def in_the_notebook_alone(self) -> "NotebookLog":
        """The same tries, for when the login's progress cannot be written."""
        alone = copy(self)
        alone._storage = Storage()
        return alone

    def result(self, keys: Iterable[str]) -> dict[str, object]:
        """What an output is to hold, so that the tries at these questions are saved."""
        keys = list(keys)

        def rows(tries: Iterable[Try]) -> list[list[object]]:
            named = (
                one._replace(question=question_at(key)) for key in keys for one in _at(key, tries)
            )
            return [row_of(one) for one in named]

        more = {"unproven": rows(self._earlier), "run": self._file and self._run}
        return {"tries": rows(self.history()), **{k: v for k, v in more.items() if v}}

    @property
    def _login(self) -> Progress:
        return Progress(self._storage)

    @property
    def _key(self) -> str:
        return f"notebook:{tag(str(self._file), '')}"

    def _note(self, tries: Iterable[Try]) -> None:
        if self._file:
            ids = sorted({one.id for one in tries})
            note = Unsaved(_stamp(self._file), self._origin, self._kernel, self._run, ids)
            self._storage.write(self._key, FORMAT.dumps(**note._asdict()))


class BrowserLog(NotebookLog):
    """In an export, one browser keeps a person's tries. A notebook's are at what it has `asked`."""

    def __init__(self, storage: Storage, asked: Collection[str]) -> None:
        super().__init__(storage, None)
        self._asked = asked

    def history(self) -> Sequence[Try]:
        tries = self._login.history()
        return [one for one in tries if one.key in self._asked or not one.key.startswith(EXERCISE)]

    def standing(self, key: str) -> Effort:
        return self._login.standing(key)


def _look_at(file: Path | None) -> OnDisk:
    with suppress(OSError, ValueError):  # it has been moved, or is no notebook, as in a console
        if file:
            data, age = file.read_bytes(), time.time() - file.stat().st_mtime
            return OnDisk(_stamp(file), sha256(data).hexdigest(), age, read_results(data.decode()))
    return OnDisk()


def _stamp(file: Path | None) -> str:
    with suppress(OSError):
        if found := file and file.stat():
            return f"{found.st_ino} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
    return ""


def question_at(key: str) -> str:
    """A question's name in an assignment."""
    if key.startswith(EXERCISE):
        return EXERCISE + key.removeprefix(EXERCISE).removeprefix("own:")
    return key.rpartition("/")[2]


def _at(key: str, tries: Iterable[Try]) -> list[Try]:
    """The first version of a result had no keys."""
    return [
        one for one in tries if (one.key == key if one.key else one.question == question_at(key))
    ]


def _identity(try_: Try) -> tuple[str, str]:
    return try_.id, try_.key or try_.question


def _read_note(text: str) -> Unsaved:
    def build(document: Document) -> Unsaved:
        stamp, origin, kernel, run = (str(document[name]) for name in Unsaved._fields[:-1])
        return Unsaved(stamp, origin, kernel, run, list(document["tries"]))

    return FORMAT.read(text, build)
