"""A notebook's own tries, which are not its login's: pupils share logins, and change computers.

They live in the notebook's saved outputs. Copies of one file have everything in common, so nothing
in a notebook names it. What is not saved yet is found through a note in the login's progress, which
holds only while the file is untouched, or holds an output of the run that left the note.
"""

import secrets
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import NamedTuple

from ...base.documents import Document, Format, read_stored
from ...base.errors import PedroError
from ...base.storage import Storage
from ..courses.course import owner
from ..progress.log import EXERCISE, Log, Standing, Try, oldest_first, row_of
from ..progress.progress import Progress, tag
from .results import Saved, read_results

FORMAT = Format("pedro-unsaved", 1)


class Unsaved(NamedTuple):
    state: str  # of the file, when this was noted
    run: str
    tries: list[str]  # by id


class NotebookLog(Log):
    """It adds each try to the login's progress too, where the stars count."""

    def __init__(self, storage: Storage, file: Path | None) -> None:
        """Where an editor does not say which `file` is open, the tries last for this run."""
        self._storage, self._file, self._run = storage, file, secrets.token_hex(6)
        saved = _saved_in(file)
        self._earlier, self._own = saved.earlier, {_identity(one): one for one in saved.tries}
        note = read_stored(storage, self._key, _read_note)
        if file and note and (note.state == _state(file) or note.run in saved.runs):
            found = (one for one in self._login.tries("") if one.id in note.tries)
            self._own |= {_identity(one): one for one in found}
            with suppress(PedroError):  # the next try tells of it
                self._note(self._own.values())

    def add(self, assignment_id: str, try_: Try) -> None:
        self._note([*self._own.values(), try_])
        self._login.add(assignment_id, try_)
        self._own[_identity(try_)] = try_

    def tries(self, assignment_id: str) -> Sequence[Try]:
        return [] if assignment_id else self.history()

    def history(self) -> Sequence[Try]:
        return list(self._own.values())

    def standing(self, key: str) -> Standing:
        return Standing(oldest_first(_at(key, self._own.values())))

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
            named = (one._replace(question=_name(key)) for key in keys for one in _at(key, tries))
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
            note = Unsaved(_state(self._file), self._run, sorted({one.id for one in tries}))
            self._storage.write(self._key, FORMAT.dumps(**note._asdict()))


def _saved_in(file: Path | None) -> Saved:
    with suppress(OSError, ValueError):  # it has been moved, or is no notebook, as in a console
        return read_results(file.read_text("utf-8")) if file else Saved()
    return Saved()


def _state(file: Path) -> str:
    """Saving changes it, and so does putting a fresh copy in the file's place."""
    with suppress(OSError):
        found = file.stat()
        return f"{found.st_ino} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"
    return secrets.token_hex(6)  # a file that is gone is like no other


def _name(key: str) -> str:
    """A question's name in an assignment."""
    if key.startswith(EXERCISE):
        return EXERCISE + key.removeprefix(EXERCISE).removeprefix("own:")
    return key.rpartition("/")[2]


def _at(key: str, tries: Iterable[Try]) -> list[Try]:
    """The first version of a result had no keys."""
    return [one for one in tries if (one.key == key if one.key else one.question == _name(key))]


def _identity(try_: Try) -> tuple[str, str]:
    return try_.id, try_.key or try_.question


def _read_note(text: str) -> Unsaved:
    def build(document: Document) -> Unsaved:
        return Unsaved(str(document["state"]), str(document["run"]), list(document["tries"]))

    return FORMAT.read(text, build)
