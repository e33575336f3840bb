"""What a tournament found."""

import os
from array import array
from collections.abc import Collection, Sequence
from pathlib import Path

import htpy as h

from ...base.errors import PedroError, unknown, whole_number
from ...base.files import FilePath, as_csv, check_output, same_file, write_atomically
from ...game import Game
from ...inbox.gradebooks import Filled, Gradebook, Scores
from ...inbox.rosters import CANVAS_ID, PARTICIPANT, Listed
from ..participants import Participants
from ..schedule import Schedule
from ..workers.jobs import replayed
from .final import choose_final
from .projector import HTML_MARK, Notes, page
from .standings import HeadToHead, Standing, Standings
from .tally import Tally

CSV_MARK = b"name,wins,losses,"  # how ours begin


class Results:
    """Shown, it gives the standings, the head-to-head table and each bot's first problem."""

    def __init__(self, participants: Participants, schedule: Schedule) -> None:
        self.absent = {one.name: one.absent for one in participants.absent}
        self.problems = {name: f"It is not entered. {why}" for name, why in self.absent.items()}
        self.skipped = dict(participants.left_out)
        self._names = [entrant.name for entrant in participants.entrants]
        self._participants, self._schedule = participants, schedule
        self._tally = Tally(len(self._names))
        # All games' moves end to end, at about a byte a card.
        self._moves, self._ends = bytearray(), array("Q", [0])

    def __len__(self) -> int:
        return len(self._ends) - 1

    @property
    def interrupted(self) -> bool:
        return len(self) < len(self._schedule)

    @property
    def different(self) -> int:
        """The games that did not repeat an earlier one, seat for seat and move for move."""
        return self._tally.different

    @property
    def standings(self) -> Standings:
        rows = [self._tally.standing(*entrant) for entrant in enumerate(self._names)]
        for row, entrant in zip(rows, self._participants.entrants, strict=True):
            row.number = entrant.number
        return Standings(sorted(rows, key=lambda row: (-row.score, row.forfeits, row.name)))

    @property
    def head_to_head(self) -> HeadToHead:
        ranked, beat = [self._names.index(row.name) for row in self.standings], self._tally.beat
        return HeadToHead(
            {
                self._names[a]: {
                    self._names[b]: beat[a, b] / decided
                    for b in ranked
                    if (decided := beat[a, b] + beat[b, a])
                }
                for a in ranked
            }
        )

    def game(self, number: int) -> Game:
        """A game by its number, from 0. One that was forfeited stops where that happened."""
        whole_number("The game's number", number, 0, len(self) - 1)
        bout = self._schedule.bout(number)
        game = Game([self._names[entrant] for entrant in bout.seats], rules=bout.rules)
        return replayed(self._moves[self._ends[number] : self._ends[number + 1]], game)

    def games_of(self, *names: str) -> list[int]:
        """The numbers of the games in which all of these bots played."""
        for name in names:
            if name not in self._names:
                raise unknown("bot", name, self._names)
        wanted, schedule = set(map(self._names.index, names)), self._schedule
        return [
            n for n in range(len(self)) if wanted <= set(schedule.line_ups[n // schedule.games])
        ]

    def save_csv(self, path: FilePath) -> None:
        check_beside_bots(path, self._participants, CSV_MARK)
        pupils = {
            one.name: one for one in (*self._participants.entrants, *self._participants.absent)
        }
        heads = [*Standing._fields, "score", "low", "high", "problem", "skipped", "partial"]
        heads.append("different")
        if any(one.number is not None or one.played for one in pupils.values()):
            heads += ["number", "played"]
        figures = {
            row.name: row._asdict()
            | {"score": round(row.score, 4), "different": row.different}
            | {"low": round(row.interval[0], 4), "high": round(row.interval[1], 4)}
            for row in self.standings
        }
        rows = [
            figures.get(name, {"name": name})
            | {"problem": self.problems.get(name), "skipped": self.skipped.get(name)}
            | {"number": pupils[name].number, "played": pupils[name].played}
            | {"partial": self._headline() if self.interrupted else ""}
            for name in (*figures, *self.absent)
        ]
        write_atomically(path, as_csv([heads, *(map(row.get, heads) for row in rows)]))

    def fill_in(self, gradebook: Gradebook) -> Filled:
        """With each pupil's score, out of 100. A built-in bot is no pupil."""
        everybody = (*self._participants.entrants, *self._participants.absent)
        entered = dict(enumerate(one for one in everybody if not one.pickled))
        # A gradebook has only its own platform's kind.
        pupils = {
            n: Listed(
                one.name,
                dict.fromkeys((PARTICIPANT, CANVAS_ID) if one.number else (), str(one.number)),
            )
            for n, one in entered.items()
        }
        scores = {row.name: 100 * row.score for row in self.standings if row.games}
        points = {n: scores[one.name] for n, one in entered.items() if one.name in scores}
        return gradebook.fill(pupils, [Scores("Tournament", 100, points)])

    def save_html(self, path: FilePath) -> None:
        """One page for the projector, which needs no other file and no network."""
        check_beside_bots(path, self._participants, HTML_MARK)
        standings, played = (
            self.standings,
            {one.name: one.played for one in self._participants.entrants},
        )
        final = choose_final([row.name for row in standings], self.games_of, self.game)
        notes = Notes(self._opening(), self._remarks(), self.absent, played)
        write_atomically(path, page(standings, self.head_to_head, final, notes).encode())

    def _record(
        self, seats: Sequence[int], moves: bytes, losers: Collection[int], forfeit: bool
    ) -> None:
        self._tally.add(seats, moves, losers, forfeit)
        self._moves += moves
        self._ends.append(len(self._moves))

    def _headline(self) -> str:
        if self.interrupted:
            return f"Interrupted after {len(self):,} of {len(self._schedule):,} games."
        return f"{len(self):,} games, with seed {self._schedule.seed}."

    def _opening(self) -> list[str]:
        if self.different == len(self):
            return [self._headline()]
        were = "was" if self.different == 1 else "were"
        return [
            self._headline(),
            f"Only {self.different:,} of them {were} different, so the intervals count only those.",
            "Games repeat when bots leave nothing to chance, or forfeit at the same move.",
        ]

    def _remarks(self) -> dict[str, str]:
        return self.skipped | self.problems  # a problem tells of its bot's skipped lines too

    def __repr__(self) -> str:
        problems = [f"{name}: {problem}" for name, problem in self._remarks().items()]
        return "\n\n".join(
            ["\n".join(self._opening()), repr(self.standings), repr(self.head_to_head), *problems]
        )

    def _repr_html_(self) -> str:
        entry = h.pre(style="white-space:pre-wrap;word-break:normal;margin:1em 0")
        problems = [entry[h.b[name], ": ", problem] for name, problem in self._remarks().items()]
        tables = self.standings._repr_html_() + self.head_to_head._repr_html_()
        return f"{h.p[' '.join(self._opening())]}{tables}{h.fragment[problems]}"


def check_beside_bots(path: FilePath, participants: Participants, mark: bytes) -> None:
    """A bot may read anything in its folder. Only an earlier output, known by `mark`, can go."""
    target = check_output(path, [*participants.files, *participants.inputs])
    homes = {file.parent for file in participants.files}
    inside = any(same_file(folder, home) for folder in target.parents for home in homes)
    if inside and target.suffix.lower() == ".py":
        raise PedroError(f"{path} would be taken for a bot's code. Choose another name.")
    if target.exists() and (inside or any(_is_linked(target, home) for home in homes)):
        with target.open("rb") as file:
            start = file.read(100)
        if start and mark not in start:
            raise PedroError(
                f"{path} lies among the bots' files, and a bot may need it. "
                "Choose another name, or delete it first."
            )


def _is_linked(target: Path, home: Path) -> bool:
    return any(same_file(target, entry) for entry in os.scandir(home) if entry.is_symlink())
