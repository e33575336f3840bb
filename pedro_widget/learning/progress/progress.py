"""A learner's stars and exercises, wherever they are kept."""

from typing import NamedTuple

from ...base.documents import Document, Format, open_stored, read_stored
from ...base.errors import PedroError
from ...base.storage import Storage
from ...text import Message, tr
from ..courses.course import owner

KEY = "progress"
FORMAT = Format("pedro-progress", 1)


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
        return read_stored(self._storage, KEY, stars_in) or {}

    def set_aside_if_damaged(self) -> str:
        """Call it on opening. Returns what to tell the learner, or "" if all is well."""
        loss = Message("Your stars could not be read, and were set aside.")
        return open_stored(self._storage, KEY, stars_in, loss)[1]

    def award(self, level: str, stars: int) -> None:
        if stars > (earned := self.stars()).get(level, 0):
            self._keep({**earned, level: stars}, self.efforts(), self.exercises())

    def efforts(self) -> dict[str, Effort]:
        found = {}
        for level, effort in self._part("efforts").items():
            match effort:
                case [int(slips), bool(won), [*misread]]:
                    found[level] = Effort(slips, won, tuple(map(str, misread)))
        return found

    def note(self, level: str, effort: Effort) -> None:
        others = {name: one for name, one in self.efforts().items() if not name.startswith(PUZZLE)}
        self._keep(self.stars(), {**others, level: effort}, self.exercises())

    def exercises(self) -> dict[str, Work]:
        found = {}
        for name, work in self._part("exercises").items():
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

    def _part(self, name: str) -> Document:
        part = (read_stored(self._storage, KEY, FORMAT.loads) or {}).get(name)
        return part if isinstance(part, dict) else {}

    def _keep(
        self, stars: dict[str, int], efforts: dict[str, Effort], exercises: dict[str, Work]
    ) -> None:
        self.set_aside_if_damaged()  # a newer release may have written it since it was opened
        more = {"efforts": efforts, "exercises": exercises}
        self._storage.write(KEY, FORMAT.dumps(stars=stars, **{k: v for k, v in more.items() if v}))


def stars_in(text: str) -> dict[str, int]:
    stars = FORMAT.loads(text).get("stars")
    if not isinstance(stars, dict) or not all(
        type(n) is int and 1 <= n <= 3 for n in stars.values()
    ):
        raise PedroError(tr("This progress file is damaged: each level must have 1 to 3 stars."))
    return stars
