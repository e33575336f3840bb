"""What a player has done beside the course: rivals met, days' puzzles solved, and runs."""

from collections.abc import Callable
from datetime import date
from types import MappingProxyType
from typing import Any, NamedTuple

from ...base.documents import Document, Format, open_stored, read_stored
from ...base.storage import Storage
from ...text import Message
from ..puzzles.puzzle import Run
from .rival_records import Record, Records, joined

KEY = "feats"
FORMAT = Format("pedro-feats", 2)


class Feats(NamedTuple):
    rivals: Records = MappingProxyType({})
    days: frozenset[date] = frozenset()  # whose puzzle was solved
    run: Run | None = None  # the latest
    best: int = 0  # of the runs before that one

    @property
    def best_run(self) -> int:
        return max(self.best, self.run.solved if self.run else 0)

    def joined(self, other: "Feats") -> "Feats":
        """All that either has done. Of two runs, the other's goes on."""
        run = other.run or self.run
        best = max(other.best, self.best if run == self.run else self.best_run)
        return Feats(joined(other.rivals, self.rivals), self.days | other.days, run, best)

    def starting(self, seed: int) -> "Feats":
        """With a new run, unless one is under way."""
        if self.run and not self.run.over:
            return self
        return self._replace(run=Run(seed), best=self.best_run)

    def answering(self, run: Run, won: bool) -> "Feats":
        """Only the first answer to a run's puzzle counts, whichever tab gave it."""
        return self._replace(run=run.after(won)) if run == self.run else self


def read_feats(storage: Storage) -> Feats:
    """Changes nothing. Damaged feats are none."""
    return read_stored(storage, KEY, loads) or Feats()


def change_feats(storage: Storage, change: Callable[[Feats], Feats]) -> str:
    """It reads afresh, to keep another tab's. Returns what to tell the player, or ""."""
    loss = Message("Your wins and streak could not be read, and were set aside.")
    kept, notice = open_stored(storage, KEY, loads, loss)
    feats = kept or Feats()
    if (changed := change(feats)) != feats:
        storage.write(KEY, dumps(changed))
    return notice


def dumps(feats: Feats) -> str:
    rivals = {
        rival: {key: sorted(games) for key, games in record._asdict().items()}
        for rival, record in feats.rivals.items()
    }
    days, run = sorted(map(str, feats.days)), feats.run and feats.run._asdict()
    return FORMAT.dumps(rivals=rivals, days=days, run=run, best=feats.best)


def loads(text: str) -> Feats:
    return FORMAT.read(text, _feats)


def _feats(kept: Document) -> Feats:
    rivals = {rival: _record(record) for rival, record in kept["rivals"].items()}
    if kept["version"] == 1 and rivals.get("trapper", Record()).won:
        rivals.setdefault("shark", Record())  # it stood just above Fox then, so it stays open
    days = frozenset(map(date.fromisoformat, kept["days"]))
    run = None if kept["run"] is None else Run(*(_count(kept["run"][k]) for k in Run._fields))
    return Feats(rivals, days, run, _count(kept["best"]))


def _record(kept: Document) -> Record:
    games = kept["won"], kept["lost"], kept.get("helped", ())  # version 1 knows of no help
    return Record(*(frozenset(map(_whole, seeds)) for seeds in games))


def _whole(number: Any) -> int:
    if type(number) is not int:
        raise TypeError(number)
    return number


def _count(number: Any) -> int:
    if not 0 <= _whole(number) < 2**63:
        raise ValueError(number)
    return int(number)
