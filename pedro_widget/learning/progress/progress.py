"""The log of tries in a `Storage`: a browser's, or a notebook's file.

Each try has a key of its own. So two tabs lose none of each other's, and two storages are merged by
adding the keys of one to the other.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from ...base.documents import Document, Format, open_stored, read_stored
from ...base.errors import PedroError
from ...base.storage import Storage
from ...text import Message
from ..courses.course import owner
from . import totals
from .log import PUZZLE, Effort, Log, Try, oldest_first, read_tries, row_of

FORMAT = Format("pedro-work", 2)
TRY = "try:"  # begins the keys
# So many of the latest tries stay, besides those that `_telling` keeps for good.
MAX_SPARE, MAX_SPARE_SET = 300, 1_000  # outside assignments; in each one
_OWN = f"{TRY}own:"


class Progress(Log):
    """It reads its storage each time, and only `add`, `reset` and setting aside change that."""

    def __init__(self, storage: Storage, pupil: str = "") -> None:
        """`pupil` is the name that assignments are done under."""
        self._storage, self._pupil = storage, pupil

    def add(self, assignment_id: str, try_: Try) -> None:
        prefix = self._prefix(assignment_id)
        self._write(prefix + try_.id, try_)
        self._prune(prefix, MAX_SPARE_SET if assignment_id else MAX_SPARE)

    def tries(self, assignment_id: str) -> Sequence[Try]:
        old = () if assignment_id else self._old()
        return [*old, *self._stored(self._prefix(assignment_id)).values()]

    def history(self) -> Sequence[Try]:
        every = (*self._old(), *self._stored(TRY).values())
        return list({one.id: one for one in every if one.key}.values())

    def reset(self, course_id: str = "") -> None:
        for key, one in self._stored(TRY).items():
            if one.key and owner(one.key) == course_id:
                kept = not key.startswith(_OWN)
                self._write(key, one._replace(key="", stars=0) if kept else None)
        if self._old():
            left = totals.without(self._storage.read(totals.KEY), course_id)
            self._storage.write(totals.KEY, left)

    def set_aside_if_damaged(self) -> str:
        loss = Message("Your stars could not be read, and were set aside.")
        notice = open_stored(self._storage, totals.KEY, totals.tries_in, loss)[1]
        loss = Message("Some of your work could not be read, and was set aside.")
        for key in self._storage.texts_from(TRY).keys() - self._stored(TRY).keys():
            notice = open_stored(self._storage, key, read_try, loss)[1] or notice
        return notice

    def _prefix(self, assignment_id: str) -> str:
        return f"{TRY}{tag(assignment_id, self._pupil)}:" if assignment_id else _OWN

    def _old(self) -> Sequence[Try]:
        return read_stored(self._storage, totals.KEY, totals.tries_in) or ()

    def _stored(self, prefix: str) -> dict[str, Try]:
        found = {}
        for key, text in self._storage.texts_from(prefix).items():
            with suppress(PedroError):  # `set_aside_if_damaged` tells of it
                found[key] = read_try(text)
        return found

    def _write(self, key: str, try_: Try | None) -> None:
        self._storage.write(key, FORMAT.dumps(tried=row_of(try_)) if try_ else "")

    def _prune(self, prefix: str, spare: int) -> None:
        if len(every := oldest_first(self._stored(prefix).values())) > spare:
            # Puzzles never run out, so only those that were set are kept for good.
            named = [one for one in every if prefix != _OWN or not one.key.startswith(PUZZLE)]
            telling = set(_telling(named))
            for one in [one for one in every if one not in telling][:-spare]:
                self._write(prefix + one.id, None)


def tag(assignment_id: str, pupil: str) -> str:
    return hashlib.sha256(json.dumps([assignment_id, pupil.casefold()]).encode()).hexdigest()[:8]


def _telling(tries: Sequence[Try]) -> Iterator[Try]:
    """Of each question, those that decide its first try, its best stars and its open go."""
    by_question: dict[str, list[Try]] = {}
    for one in tries:
        by_question.setdefault(one.key or one.question, []).append(one)
    for own in by_question.values():
        wins = [one for one in own if one.right]
        best = sorted(wins, key=lambda one: -one.stars)
        yield from [*best[:1], *wins[-1:], *[one for one in own if one.hints][:1]]
        yield from filter(None, [Effort(own).first])


@lru_cache(maxsize=4096)  # a screen reads them all at each drawing
def read_try(text: str) -> Try:
    def build(document: Document) -> Try:
        (try_,) = read_tries([document["tried"]]) or ()
        return try_

    return FORMAT.read(text, build)
