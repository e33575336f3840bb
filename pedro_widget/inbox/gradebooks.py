"""A platform's own export of its gradebook, given back with scores in it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base.errors import PedroError, quoted
from ..base.files import inert
from ..text import Message, listed, tr, tr_n
from .headings import words
from .rosters import ID_NUMBER, PARTICIPANT, Listed, is_from_canvas, read_roster

_POINTS_POSSIBLE = "Points Possible"  # Canvas's row of maximums, which it never translates
_BY_NAME = Message("Matched by full name, since they have no id here: {names}.")
_BLANK = Message("In the gradebook, with no marks here: {names}.")
_UNMATCHED = Message("Not matched, so enter their marks by hand: {names}.")
_SCALED = Message("In the column {name}, scores out of {maximum} were scaled to {out_of}.")
_ONE_GRADE = Message(
    "The column {name} was not filled in. It takes the marks of one assignment, which Moodle must "
    "grade in points."
)


class Scores(NamedTuple):
    title: str
    maximum: int | None  # if it is not known, the points are never scaled
    points: Mapping[int, float]  # by pupil. One who has none keeps what the gradebook says.


class Filled(NamedTuple):
    data: bytes  # a CSV file, since that is what the platforms import
    report: list[str]
    unmatched: list[str]  # those with a score and no row


class Gradebook:
    def __init__(self, data: bytes) -> None:
        self._file, reading = read_roster(data)
        self._top, self._by_row = self._file.layout.top, reading.pupils
        self._headings = self._file.headings(self._file.layout)
        self._row_of = {id_: at for at, one in self._by_row.items() for id_ in _ids(one)}
        if not self._top:
            raise PedroError(tr("It has no headings. Give the file as your platform exports it."))

    @property
    def pupils(self) -> list[Listed]:
        return list(self._by_row.values())

    def has_id(self, kind: str, id_: str) -> bool:
        return (kind, id_.casefold()) in self._row_of

    def fill(self, pupils: Mapping[int, Listed], work: Sequence[Scores]) -> Filled:
        scored = {n: one for n, one in pupils.items() if any(n in its.points for its in work)}
        by_id = self._by_id(scored)
        by_name = {
            pupil: at
            for pupil, at in self._by_name(pupils).items()
            if pupil in scored and pupil not in by_id and at not in by_id.values()
        }
        places, rows = by_id | by_name, [[*row] for row in self._file.sheet.rows]
        n = len(places)
        report = [tr_n("{n} pupil's marks were filled in.", "{n} pupils' marks were filled in.", n)]
        report += self._write(rows, places, work)
        blank = [one.name for at, one in self._by_row.items() if at not in places.values()]
        unmatched = [one.name for pupil, one in scored.items() if pupil not in places]
        for line, names in (
            (_BY_NAME, [pupils[pupil].name for pupil in sorted(by_name)]),
            (_BLANK, blank),
            (_UNMATCHED, unmatched),
        ):
            report += [tr(line, names=listed(names))] if names else []
        return Filled(self._file.sheet.written(rows), report, unmatched)

    def _write(
        self, rows: list[list[str]], places: Mapping[int, int], work: Sequence[Scores]
    ) -> list[str]:
        """Gives what the teacher should know of the columns."""
        notes, maximums = [], self._canvas_maximums(rows)
        columns: list[tuple[Scores, int, float | None]] = []  # each with what it is out of
        for scores in work:
            if (column := self._column_of(scores.title)) is None:
                column = max(map(len, rows))
                for row in filter(None, rows[self._top - 1 :]):
                    _put(row, column, "")
                rows[self._top - 1][column] = inert(scores.title)
                _put(maximums, column, str(scores.maximum or ""))
            columns.append((scores, column, _number(maximums[column : column + 1])))
        if (grade := self._grade_column()) is not None:
            out_of = _number(rows[min(self._by_row)][grade + 1 : grade + 2])
            if len(work) == 1 and out_of:
                columns.append((work[0], grade, out_of))
            else:
                notes.append(tr(_ONE_GRADE, name=quoted(self._headings[grade])))
        for scores, column, out_of in columns:
            scale = out_of / scores.maximum if out_of and scores.maximum else 1
            for pupil in scores.points.keys() & places.keys():
                _put(rows[places[pupil]], column, self._written(scores.points[pupil] * scale))
            if out_of and scale != 1:
                name, top = quoted(self._headings[column]), self._written(out_of)
                notes.append(tr(_SCALED, name=name, maximum=scores.maximum, out_of=top))
        if is_from_canvas(self._headings) and not any(row is maximums for row in rows):
            rows.insert(self._top, maximums)
        return notes

    def _by_id(self, pupils: Mapping[int, Listed]) -> dict[int, int]:
        """A list's own numbers may only count its rows, so a name must bear them out."""
        return _one_to_one(
            {
                (pupil, at)
                for pupil, one in pupils.items()
                for id_ in _ids(one)
                if (at := self._row_of.get(id_)) is not None
                and (id_[0] != ID_NUMBER or {*words(one.name)} & {*words(self._by_row[at].name)})
            }
        )

    def _by_name(self, pupils: Mapping[int, Listed]) -> dict[int, int]:
        """A whole name that nobody else has on either side, where no id says otherwise."""
        rows_of: dict[tuple[str, ...], list[int]] = {}
        for at, one in self._by_row.items():
            rows_of.setdefault(_spelling(one.name), []).append(at)
        pairs = _one_to_one(
            {
                (pupil, at)
                for pupil, one in pupils.items()
                if len(spelling := _spelling(one.name)) > 1
                for at in rows_of.get(spelling, ())
            }
        )
        # If none is in it, they are the numbers of another of Moodle's assignments.
        current = any(self.has_id(PARTICIPANT, p.ids.get(PARTICIPANT, "")) for p in pupils.values())
        return {
            pupil: at
            for pupil, at in pairs.items()
            if not any(
                current or kind != PARTICIPANT
                for kind in pupils[pupil].ids.keys() & self._by_row[at].ids.keys()
            )
        }

    def _column_of(self, title: str) -> int | None:
        """One that an earlier import made. Canvas puts the assignment's number after its title."""
        number = r"( \(\d+\))?" if is_from_canvas(self._headings) else ""
        same = re.compile(re.escape(inert(title)) + number)
        roles, grade = self._file.layout.roles, self._grade_column()
        found = [n for n, one in enumerate(self._headings) if same.fullmatch(one) and not roles[n]]
        return found[0] if len(found) == 1 and found[0] != grade else None

    def _canvas_maximums(self, rows: Sequence[list[str]]) -> list[str]:
        own = (row for row in rows[self._top :] if row and row[0].strip() == _POINTS_POSSIBLE)
        return next(own, [_POINTS_POSSIBLE])

    def _grade_column(self) -> int | None:
        """Of Moodle's worksheet, where "Last modified (grade)" names it in the site's language."""
        if not any(PARTICIPANT in one.ids for one in self._by_row.values()):
            return None
        named = {one.casefold() for one in re.findall(r"\((.+?)\)", " ".join(self._headings))}
        named |= {"grade", "bewertung", "calificación", "note"}
        return next((n for n, one in enumerate(self._headings) if one.casefold() in named), None)

    def _written(self, number: float) -> str:
        return f"{round(number, 2):.10g}".replace(".", self._file.sheet.decimal_mark)


def _ids(pupil: Listed) -> set[tuple[str, str]]:
    return {(kind, value.casefold()) for kind, value in pupil.ids.items()}


def _spelling(name: str) -> tuple[str, ...]:
    """Without what tells namesakes apart, so that they stay namesakes."""
    return tuple(sorted(words(re.sub(r"( \([^()]*\)| \d+)$", "", name))))


def _one_to_one(pairs: set[tuple[int, int]]) -> dict[int, int]:
    pupils, rows = Counter(pupil for pupil, _ in pairs), Counter(at for _, at in pairs)
    return {pupil: at for pupil, at in pairs if pupils[pupil] == rows[at] == 1}


def _number(cells: Sequence[str]) -> float | None:
    """In the first cell, if there is one."""
    found = re.fullmatch(r"\s*([\d.,]*?\d)(?:[.,](\d\d?|\d{4,}))?\s*", "".join(cells))
    return float(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}") if found else None


def _put(row: list[str], column: int, cell: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = cell
