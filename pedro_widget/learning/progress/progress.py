"""A learner's stars and exercises, wherever they are kept."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from ...base.documents import read_document
from ...base.errors import PedroError
from ...base.storage import Storage
from ...text import tr
from ..courses.course import owner

KEY = "progress"
FORMAT, VERSION = "pedro-progress", 1


class Effort(NamedTuple):
    """How a learner's latest go at a level went, or has gone so far."""

    slips: int = 0  # misses and hints
    won: bool = False
    misread: tuple[str, ...] = ()


class Work(NamedTuple):
    """What a learner has done about an exercise, up to getting it right."""

    right: bool = False
    misses: int = 0
    hints: int = 0
    saw_solution: bool = False


FRESH = Effort()
PUZZLE = "puzzle="  # begins a puzzle's name. Only the latest one's effort is kept.


class Progress:
    """Reads its storage each time, so that two tables never overwrite each other's stars."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def stars(self) -> dict[str, int]:
        """Changes nothing. Damaged progress has no stars."""
        with suppress(PedroError):
            return self._read()
        return {}

    def set_aside_if_damaged(self) -> str:
        """Call it on opening. Returns what to tell the learner, or "" if all is well."""
        try:
            self._read()
        except PedroError as error:
            if file := self._storage.set_aside(KEY):
                notice = tr(
                    "Your stars could not be read, and were set aside in {file}.", file=file
                )
            else:
                notice = tr("Your stars could not be read, and were set aside.")
            return f"{notice} {error}"
        return ""

    def award(self, level: str, stars: int) -> None:
        if stars > (earned := self.stars()).get(level, 0):
            self._keep({**earned, level: stars}, self.efforts(), self.exercises())

    def efforts(self) -> dict[str, Effort]:
        found = {}
        with suppress(PedroError):
            kept = _document(self._storage.read(KEY)).get("efforts")
            for level, effort in kept.items() if isinstance(kept, dict) else ():
                match effort:
                    case [int(slips), bool(won), [*misread]]:
                        found[level] = Effort(slips, won, tuple(map(str, misread)))
        return found

    def note(self, level: str, effort: Effort) -> None:
        others = {name: one for name, one in self.efforts().items() if not name.startswith(PUZZLE)}
        self._keep(self.stars(), {**others, level: effort}, self.exercises())

    def exercises(self) -> dict[str, Work]:
        found = {}
        with suppress(PedroError):
            kept = _document(self._storage.read(KEY)).get("exercises")
            for name, work in kept.items() if isinstance(kept, dict) else ():
                match work:
                    case [bool(right), int(misses), int(hints), bool(saw_solution)]:
                        found[name] = Work(right, misses, hints, saw_solution)
        return found

    def exercises_done(self) -> set[str]:
        return {name for name, work in self.exercises().items() if work.right}

    def record(self, exercise: str, work: Work) -> None:
        """Once it is right, how it went stays as it was."""
        kept = self.exercises()
        if not (old := kept.get(exercise, Work())).right and work != old:
            self._keep(self.stars(), self.efforts(), {**kept, exercise: work})

    def reset(self, course_id: str = "") -> None:
        """Of one course. The exercises go with ours."""
        stars = {key: n for key, n in self.stars().items() if owner(key) != course_id}
        efforts = {key: one for key, one in self.efforts().items() if owner(key) != course_id}
        self._keep(stars, efforts, self.exercises() if course_id else {})

    def _read(self) -> dict[str, int]:
        return stars_in(self._storage.read(KEY))

    def _keep(
        self, stars: dict[str, int], efforts: dict[str, Effort], exercises: dict[str, Work]
    ) -> None:
        self.set_aside_if_damaged()  # a newer release may have written it since it was opened
        progress = {"format": FORMAT, "version": VERSION, "stars": stars}
        more = {"efforts": efforts, "exercises": exercises}
        self._storage.write(KEY, json.dumps(progress | {k: v for k, v in more.items() if v}))


def _document(text: str) -> dict[str, Any]:
    return read_document(text, "progress file", FORMAT, VERSION) if text else {"stars": {}}


def stars_in(text: str) -> dict[str, int]:
    stars = _document(text).get("stars")
    if not isinstance(stars, dict) or not all(
        type(n) is int and 1 <= n <= 3 for n in stars.values()
    ):
        raise PedroError(tr("This progress file is damaged: each level must have 1 to 3 stars."))
    return stars
