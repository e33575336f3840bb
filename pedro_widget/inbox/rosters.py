"""Pupils' names from a list that a teacher has pasted, or saved from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..base.errors import PedroError
from ..text import tr

MAX_LETTERS = 500_000

# Column headings in English, German, Spanish and French, as `_heading` writes them.
_FIRST = r"(first|given|fore|christian)names?|first|vornamen?|rufname|prenoms?|nombres?"
_LAST = r"(last|family|sur)names?|last|(nach|familien|zu)name|nomdefamille|(primer)?apellidos?"
_WHOLE = (
    r"(full|display|sortable)?names?|nom(complet)?|nombrecompleto|namen|nicknames?|child(ren)?"
    r"|schuler(in|innen)?|eleves?|alumn[oa]s?a?|estudiantes?|vollstandigername"
    rf"|({_LAST}|name|nom)(y|et|und)?({_FIRST})|({_FIRST})(y|et|und)?({_LAST}|nom)"
    r"|(student|pupil|learner)s?"
)
_NOBODY = ("points possible", "student, test", "test student")  # rows of Canvas's gradebook

Row = Sequence[str]


MAX_PUPILS = 500

# The kinds of id. Moodle numbers its participants afresh for each of its assignments.
PARTICIPANT, CANVAS_ID = "participant", "canvas"
ID_NUMBER, EMAIL, USERNAME = "number", "email", "username"


class Listed(NamedTuple):
    """A pupil, as a roster or a platform gives them."""

    name: str  # given name first
    ids: Mapping[str, str] = {}  # by kind


def read_names(text: str) -> list[str]:
    """Each is given name first, as far as the list tells."""
    if len(text) > MAX_LETTERS:
        raise _too_many()
    if text.startswith(("PK\x03\x04", "%PDF", "{\\rtf")) or "\0" in text:
        raise PedroError(tr("This is not a CSV file. Save it as CSV, or paste its names."))
    rows = _rows(unicodedata.normalize("NFC", text))
    names = _under_headings(rows)
    if names is None:
        names = _without_headings(rows)
    names = [_in_order(name) for name in names if name and name.casefold() not in _NOBODY]
    if not names:
        raise PedroError(tr("There are no names in it. Give one name on each line."))
    if len(names) > MAX_PUPILS:
        raise _too_many()
    return names


def _too_many() -> PedroError:
    return PedroError(tr("This list is too long. A class holds up to {n} pupils.", n=MAX_PUPILS))


def _rows(text: str) -> list[Row]:
    """A comma with a space after it is part of a name, as in "Lopez, Ana"."""
    text = re.sub(r"^\W*sep=.*", "", text)  # a note to Excel
    unquoted = re.sub(r'"[^"]*"', "", text)
    spaced = re.search(r", ", unquoted) and not re.search(r",\S|,.*,", unquoted)
    delimiter = "\t" if spaced and ";" not in unquoted else max("\t;|,", key=unquoted.count)
    if delimiter == "," and (other := re.search(r"[\t;]", unquoted.strip().partition("\n")[0])):
        delimiter = other[0]
    try:
        table = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
        rows = [[" ".join(cell.split()) for cell in row] for row in table]
    except csv.Error as error:
        raise PedroError(
            tr("This is not a CSV file. Save it as CSV, or paste its names.")
        ) from error
    asides = ("#", "```")  # a comment, and the fence round a list that was copied from a chat
    return [row for row in rows if (any(row) and not row[0].startswith(asides)) or "#" in row[:1]]


def _under_headings(rows: Sequence[Row]) -> list[str] | None:
    """Whatever stands above the headings is a title."""
    for at, row in enumerate(rows[:10]):
        first, last, whole = (_column(row, kind) for kind in (_FIRST, _LAST, _WHOLE))
        # Beside "Vorname" or "Prénom", "Name" and "Nom" are the family name.
        if last is None and whole is not None and _heading(row[whole]) in ("name", "nom"):
            last = whole
        if first is not None and last is not None:
            columns = [first, last]
        elif not (columns := [n for n in (whole, first, last) if n is not None][:1]):
            continue
        return [_joined(one, columns) for one in rows[at + 1 :] if one != row]
    return None


def _column(row: Row, kind: str) -> int | None:
    whose = r"(students?|pupils?|learners?|legal|preferred)?"
    found = (n for n, cell in enumerate(row) if re.fullmatch(f"{whose}({kind})", _heading(cell)))
    return next(found, None)


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell.casefold()))


def _without_headings(rows: Sequence[Row]) -> list[str]:
    """The names are in the first columns that hold no numbers, addresses or one repeated word."""
    rows = [[re.sub(r"^(\d+[.)]|[-*•]) ", "", cell) for cell in row] for row in rows]
    if len(rows) == 1 and len(rows[0]) > 2 and all(map(_is_a_name, rows[0])):
        return list(rows[0])
    width = max(map(len, rows), default=0)
    if width == 1:
        return [row[0] for row in rows]
    columns: list[int] = []
    for n in range(min(width, 20)):
        cells = [cell for row in rows for cell in row[n : n + 1] if cell]
        varied = len({*cells}) > len(cells) / 4
        if varied and sum(map(_is_a_name, cells)) > len(cells) / 2:
            if not columns and sum(" " in cell for cell in cells) > len(cells) * 3 / 4:
                return [_joined(row, [n]) for row in rows]
            columns.append(n)
    return [_joined(row, columns[:2]) for row in rows]


def _is_a_name(cell: str) -> bool:
    return (len(cell) > 1 or not cell.isascii()) and not re.search(r"[\d@]", cell)


def _joined(row: Row, columns: Sequence[int]) -> str:
    return " ".join(row[n] for n in columns if n < len(row) and row[n])


def _in_order(name: str) -> str:
    last, _, first = name.partition(",")
    return f"{first.strip(' ,')} {last.strip()}".strip()
