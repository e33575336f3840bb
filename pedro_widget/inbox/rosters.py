"""The pupils in a list that a teacher has pasted, or saved from a spreadsheet or a platform."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base.errors import PedroError, quoted
from ..text import listed, tr
from .headings import (
    Role,
    is_a_bound,
    is_a_label,
    is_surname_first,
    kind_of_id,
    may_be_a_surname,
    role_of,
)
from .spreadsheets import Row, Spreadsheet, read_spreadsheets

MAX_PUPILS = 500

# The kinds of id. Moodle numbers its participants afresh for each of its assignments.
PARTICIPANT, CANVAS_ID = "participant", "canvas"
ID_NUMBER, EMAIL, USERNAME = "number", "email", "username"

MAX_TOP = 30  # rows of titles and headings

_NAMING: tuple[Role, ...] = ("first", "last", "whole")
_PARTICIPANT = re.compile(r"(?:Participante?|Teilnehmer\W?in|Teilnehmer|Partecipante) ?_?(\d+)")
_NOTHING = re.compile(r"(?i)[-–—.?]*|n/a|#n/a|null")


class Listed(NamedTuple):
    """A pupil, as a roster or a platform gives them."""

    name: str  # given name first
    ids: Mapping[str, str] = {}  # by kind


class Layout(NamedTuple):
    top: int  # the rows above the first pupil. The last of them has the headings.
    roles: tuple[Role, ...]  # of each column


class Reading(NamedTuple):
    pupils: dict[int, Listed]  # by row, from 0
    left_out: list[str]  # rows that are nobody, such as "Total"
    doubts: list[str]  # what only the teacher can settle


class RosterFile:
    """One sheet, with the layout that it seems to have."""

    def __init__(self, sheet: Spreadsheet) -> None:
        self.sheet = sheet
        width = max(map(len, sheet.rows), default=0)
        self.rows = [[*map(_tidy, row), *[""] * (width - len(row))] for row in sheet.rows]
        for row in self.rows:
            if row and re.match(r"```|#+ ?[^#\s]", row[0]):  # a chat's fence, or a comment
                row[:] = [""] * width
        self._mend_plain_lists()
        self._doubts: list[str] = []
        top = self._below_headings()
        self.layout = self._by_headings(top) if top else self._by_content()

    def headings(self, layout: Layout) -> Row:
        return self.rows[layout.top - 1] if layout.top else [""] * len(layout.roles)

    def read(self, layout: Layout | None = None) -> Reading:
        """A layout that is given is the teacher's, and so beyond doubt."""
        reading = Reading({}, [], [] if layout else [*self._doubts])
        layout = layout or self.layout
        headings = self.headings(layout)
        kinds: dict[str, int] = {}  # the first column of each
        for n, role in enumerate(layout.roles):
            if role == "id" and self._cells(n, layout.top):
                kinds.setdefault(self._kind(n, layout), n)
        kinds = dict(sorted(kinds.items(), key=lambda one: one[0] == EMAIL))  # the marks show one
        # In a table of whole names, "Max" heads a row of figures.
        wholes = [_joined(row, layout, "whole") for row in self.rows[layout.top :]]
        wholes = [name for name in wholes if name and not (is_a_bound(name) or is_a_label(name))]
        among_whole = self._width > 1 and all(" " in name for name in wholes)
        for at, row in enumerate(self.rows[layout.top :], layout.top):
            first, last, whole = (_joined(row, layout, role) for role in _NAMING)
            name = _in_order(whole, headings, layout) or f"{first} {last}".strip()
            ids = {kind: _id(row[n]) for kind, n in kinds.items() if _id(row[n])}
            if not name and PARTICIPANT in ids:  # marking is anonymous
                name = row[kinds[PARTICIPANT]]
            if not name or _repeats(row, headings, layout):
                continue
            sure = bool(first and last) or any(map(_is_an_id, ids.values()))
            if is_a_label(name, sure=sure) or (among_whole and not ids and is_a_bound(name)):
                reading.left_out.append(name)
                continue
            if not (ids or whole or " " in name or _has_both_parts(row, layout)):
                reading.doubts.append(
                    tr(
                        "Row {n} has only half a name, {name}. Complete it, or leave it out if it "
                        "is no pupil. A dash stands for a part that a name does not have.",
                        n=at + 1,
                        name=quoted(name),
                    )
                )
            if not ids or Listed(name, ids) not in reading.pupils.values():
                reading.pupils[at] = Listed(name, ids)
            if len(reading.pupils) > MAX_PUPILS:
                raise PedroError(
                    tr("This list is too long. A class holds up to {n} pupils.", n=MAX_PUPILS)
                )
        return _without_shared_ids(reading)

    def _mend_plain_lists(self) -> None:
        """Commas may also be within names, as in "Lopez, Ana", or between them on one line."""
        filled = [row for row in self.rows if any(row)]
        if any(sum(bool(role_of(cell)) for cell in row) > 1 for row in filled[:MAX_TOP]):
            return
        if len(filled) == 1 and len(filled[0]) > 2 and all(map(_is_a_name, filled[0])):
            self.rows = [[cell] for cell in filled[0]]
        elif self.sheet.separator == "," and not self.sheet.name and self._width == 2:
            seconds = [row[1] for row in self.sheet.rows if row[1:] and row[1].strip()]
            if all(cell.startswith(" ") for cell in seconds) and self._has_names(1, 0):
                self.rows = [[", ".join(filter(None, row))] for row in self.rows]

    @property
    def _width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def _cells(self, column: int, top: int) -> list[str]:
        return [row[column] for row in self.rows[top:] if not _NOTHING.fullmatch(row[column])]

    def _has_names(self, column: int, top: int) -> bool:
        """Rather than numbers, addresses or one repeated word."""
        cells = self._cells(column, top)
        return len({*cells}) > len(cells) / 4 and sum(map(_is_a_name, cells)) > len(cells) / 2

    def _has_whole_names(self, column: int, top: int) -> bool:
        cells = self._cells(column, top)
        return sum(" " in cell or "," in cell for cell in cells) > len(cells) * 3 / 4

    def _below_headings(self) -> int:
        """They are the row with the most words that we know. What is above it is a title."""
        best = top = 0
        for at, row in enumerate(self.rows[:MAX_TOP]):
            known = {n: role for n, cell in enumerate(row) if (role := role_of(cell))}
            names = [n for n, role in known.items() if role not in ("id", "other")]
            is_anonymous = any(self._has_participants(n, at + 1) for n in known)
            if len(known) == 1 and names and not self._heads_a_column(at, names[0]):
                continue
            if (names or is_anonymous) and (len(known) > best or (len(known), at) == (best, top)):
                best, top = len(known), at + 1
        return top

    def _heads_a_column(self, at: int, column: int) -> bool:
        """For a row with one known word, which may be a title, or the surname of Ivo Child."""
        row, filled = self.rows[at], sum(map(bool, self.rows[at]))
        whole = self._has_whole_names(column, at + 1)
        above = [" ".join(one) for one in self.rows[:at] if sum(map(bool, one)) >= filled]
        is_first = all(map(is_a_label, above))
        if may_be_a_surname(row[column]):
            return is_first and (whole or self._width == 1)
        if whole or self._width == 1:
            return True
        return is_first and (filled > 1 or not self._cells(column, at + 1))

    def _by_headings(self, top: int) -> Layout:
        headings = self.rows[top - 1]
        found = {n: role_of(cell) for n, cell in enumerate(headings)}

        def columns(*roles: str) -> list[int]:
            some = [n for n, role in found.items() if role in roles]
            return [n for n in some if self._cells(n, top)]

        first, last, whole, name = map(columns, ("first", "last", "whole", "name"))
        if bool(first) != bool(last) and name and not self._holds(name[0], (first + last)[0], top):
            # Beside "Vorname", "Name" is the family name. Beside "Surname", it is the first.
            plain = [n for n in name if not self._has_whole_names(n, top)] or name
            first, last = first or plain, last or plain
        elif not (whole or name):
            first, last = first or columns("spare first"), last or columns("spare last")
        elif not (first or last or whole) and not self._has_whole_names(name[0], top):
            first, last = (name, columns("spare last")) if columns("spare last") else ([], [])
        if first and last:
            chosen: dict[int, Role] = {first[0]: "first", **dict.fromkeys(last, "last")}
            rivals = first
        else:
            rivals = whole or [n for n in name if self._has_whole_names(n, top)] or name
            rivals = rivals or first or last
            role: Role = "whole" if whole or name else "first" if first else "last"
            chosen = dict.fromkeys(rivals[:1], role)
            if rivals and not self._has_whole_names(rivals[0], top):
                unknown = [n for n in columns("") if self._has_names(n, top)]
                rivals = rivals + unknown
        if len({tuple(self._cells(n, top)) for n in rivals}) > 1:
            self._doubt_columns([headings[n] or str(n + 1) for n in rivals])
        ids = [n for n in found if found[n] == "id" or self._has_ids(n, top, headings[n])]
        chosen |= dict.fromkeys(ids, "id")
        return _layout(top, chosen, self._width)

    def _by_content(self) -> Layout:
        """The names are in the columns that look like it."""
        filled = [at for at, row in enumerate(self.rows) if sum(map(bool, row)) > 1]
        if self._width <= 1:
            return _layout(0, {0: "whole"}, self._width)
        top = next((at + 1 for at in filled[:1] if self._stands_out(at)), 0)
        names = [n for n in range(min(self._width, 20)) if self._has_names(n, top)]
        if names and self._has_whole_names(names[0], top):
            chosen: dict[int, Role] = {names[0]: "whole"}
            names = [n for n in names if n == names[0] or self._may_go_on(names[0], n, top)]
        else:
            chosen = dict(zip(names, _NAMING[:2] if names[1:] else _NAMING[2:], strict=False))
        if top:
            headings = listed(map(quoted, filter(None, self.rows[top - 1][:6])))
            self._doubts.append(tr("None of its headings, {names}, is known.", names=headings))
        elif len(names) > len(chosen):
            self._doubt_columns([str(n + 1) for n in names])
        chosen |= dict.fromkeys((n for n in range(self._width) if self._has_ids(n, top, "")), "id")
        return _layout(top, chosen, self._width)

    def _may_go_on(self, whole: int, other: int, top: int) -> bool:
        """ "García López" may be a whole name, or lack the "Ana" beside it."""
        return other == whole + 1 and not any("," in cell for cell in self._cells(whole, top))

    def _stands_out(self, at: int) -> bool:
        """It is all words, even above a column of numbers or addresses."""
        row = self.rows[at]
        return all(_is_a_name(cell) for cell in row if cell) and any(
            cell
            and (below := self._cells(n, at + 1))
            and all(re.search(r"[\d@]", one) for one in below)
            for n, cell in enumerate(row)
        )

    def _doubt_columns(self, columns: Sequence[str]) -> None:
        self._doubts.append(
            tr(
                "It is not clear which of the columns {names} hold the pupils' names.",
                names=listed(map(quoted, columns)),
            )
        )

    def _holds(self, whole: int, part: int, top: int) -> bool:
        both = [(row[whole], row[part]) for row in self.rows[top:] if row[whole] and row[part]]
        return sum({*_parts(own)} < {*_parts(name)} for name, own in both) > len(both) / 2

    def _has_participants(self, column: int, top: int) -> bool:
        cells = self._cells(column, top)
        return sum(bool(_PARTICIPANT.fullmatch(cell)) for cell in cells) > len(cells) / 2

    def _has_ids(self, column: int, top: int, heading: str) -> bool:
        cells = self._cells(column, top)
        has_addresses = bool(cells) and not role_of(heading) and all("@" in one for one in cells)
        return has_addresses or self._has_participants(column, top)

    def _kind(self, column: int, layout: Layout) -> str:
        headings = self.headings(layout)
        if self._has_participants(column, layout.top):
            return PARTICIPANT
        if headings[column] == "ID" and is_from_canvas(headings):
            return CANVAS_ID
        has_addresses = self._has_ids(column, layout.top, "")
        return kind_of_id(headings[column]) or (EMAIL if has_addresses else ID_NUMBER)


def _layout(top: int, chosen: Mapping[int, Role], width: int) -> Layout:
    roles: list[Role] = [chosen.get(n, "") for n in range(width)]
    return Layout(top, tuple(roles))


def is_from_canvas(headings: Row) -> bool:
    begins = ",".join(headings).startswith(("Student,ID,", "LastName,FirstName,ID,"))
    return begins and (len(headings) > 3 or "Section" in headings)


def read_rosters(data: bytes) -> list[RosterFile]:
    """Of a workbook's sheets, those with the headings of a class list, if any has them."""
    files = [RosterFile(sheet) for sheet in read_spreadsheets(data)]
    files = [one for one in files if one.layout.top] or files
    if not any(any(row) for one in files for row in one.rows[one.layout.top :]):
        raise no_names()
    return files


def read_roster(data: bytes) -> tuple[RosterFile, Reading]:
    """For when there is nobody to ask: any doubt is a refusal."""
    file, *others = read_rosters(data)
    if others:
        names = listed(quoted(one.sheet.name) for one in (file, *others))
        raise PedroError(tr("It has several sheets, {names}. Save one as CSV.", names=names))
    reading = file.read()
    if reading.doubts:
        advice = tr("It needs headings such as First name, Last name and ID, and one row each.")
        raise PedroError(*reading.doubts[:5], advice)
    if not reading.pupils:
        raise no_names()
    return file, reading


def no_names() -> PedroError:
    return PedroError(tr("There are no names in it. Give one name on each line."))


def _without_shared_ids(reading: Reading) -> Reading:
    """Siblings may give one address. Any other id that two rows have is a mistake."""
    rows: dict[tuple[str, str], list[int]] = {}
    for at, pupil in reading.pupils.items():
        for id_ in pupil.ids.items():
            rows.setdefault(id_, []).append(at)
    for (kind, value), shared in rows.items():
        if shared[1:] and kind != EMAIL:
            numbers = listed(str(at + 1) for at in shared[:5])
            reading.doubts.append(
                tr("Rows {rows} have the same id, {id}.", rows=numbers, id=quoted(value))
            )
        for at in shared if shared[1:] else ():
            name, ids = reading.pupils[at]
            reading.pupils[at] = Listed(name, {k: v for k, v in ids.items() if k != kind})
    return reading


def _tidy(cell: str) -> str:
    cell = " ".join(re.sub("[\u200b\u200e\u200f\ufeff]", "", cell).split())
    return re.sub(r"^(\d+[.)]|[-*•]) (?=\D)", "", unicodedata.normalize("NFC", cell))


def _is_a_name(cell: str) -> bool:
    return (len(cell) > 1 or not cell.isascii()) and not re.search(r"[\d@]", cell)


def _is_an_id(cell: str) -> bool:
    return "@" in cell or len(cell) > 3


def _id(cell: str) -> str:
    if participant := _PARTICIPANT.fullmatch(cell):
        return participant[1]
    return "" if _NOTHING.fullmatch(cell) else cell.lstrip("='").strip('"').removesuffix(".0")


def _joined(row: Row, layout: Layout, role: Role) -> str:
    cells = (cell for cell, its in zip(row, layout.roles, strict=True) if its == role)
    return " ".join(cell for cell in cells if not _NOTHING.fullmatch(cell))


def _has_both_parts(row: Row, layout: Layout) -> bool:
    """As far as the layout has columns for them."""
    filled = {role for cell, role in zip(row, layout.roles, strict=True) if cell}
    return {"first", "last"} & {*layout.roles} <= filled


def _repeats(row: Row, headings: Row, layout: Layout) -> bool:
    """Headings are printed again on each page."""
    return all(row[n] == headings[n] for n, role in enumerate(layout.roles) if role)


def _parts(name: str) -> list[str]:
    return name.casefold().replace(",", " ").split()


def _in_order(name: str, headings: Row, layout: Layout) -> str:
    """With the first name first, as far as the list tells."""
    last, comma, first = name.partition(",")
    if not comma and name:
        capitals = re.fullmatch(r"((?:[^\sa-zß-ÿ\d]{2,} )+)(.[a-zß-ÿ].*)", name)  # "HOLT Mira"
        if capitals and capitals[1].isupper() and len(capitals[1]) > 3 and "." not in capitals[1]:
            last, first = capitals.groups()
        elif name.count(" ") == 1 and is_surname_first(headings[layout.roles.index("whole")]):
            last, first = name.split()
    return f"{first.strip(' ,')} {last.strip()}".strip()
