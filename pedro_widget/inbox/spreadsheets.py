"""The cells of a CSV file, a pasted list or an Excel workbook, and how to write them back."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..base.errors import PedroError
from ..base.files import text_and_encoding
from ..base.slow import spend
from ..text import tr
from .listing import PUPIL, in_zip

MAX_ROWS, MAX_COLUMNS = 5_000, 1_000
_SEPARATORS = "\t;|,"  # a tie goes to the first, since a name may have a comma in it

Row = Sequence[str]


class Spreadsheet(NamedTuple):
    rows: Sequence[Row]  # as they were written
    name: str = ""  # in its workbook
    separator: str = ","
    encoding: str = "utf_8_sig"
    line_end: str = "\r\n"
    preamble: str = ""  # "sep=;", a note to Excel

    @property
    def decimal_mark(self) -> str:
        """As its own numbers have it. Where there are none, semicolons go with a comma."""
        numbers = (re.fullmatch(r"-?\d+([.,])\d+ ?%?", cell) for row in self.rows for cell in row)
        marks = Counter(number[1] for number in numbers if number)
        return max(".," if self.separator != ";" else ",.", key=marks.__getitem__)

    def written(self, rows: Iterable[Row]) -> bytes:
        """Other rows, as a CSV file in this one's manner."""
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator, lineterminator=self.line_end).writerows(rows)
        return (self.preamble + text.getvalue()).encode(self.encoding, "replace")


def read_spreadsheets(data: bytes) -> list[Spreadsheet]:
    """A workbook may have several. There is always one."""
    if data.startswith(b"PK\3\4"):
        return _in_workbook(data) or [Spreadsheet([])]
    text, encoding = text_and_encoding(data)
    if "\0" in text or re.match(r"\s*(%PDF|\{|<[?!a-zA-Z])", text):
        raise _unreadable()
    note = re.match(r'("?sep=(.)[^\r\n]*[\r\n]+)?', text)
    assert note
    text, line_end = text[note.end() :], re.search(r"\r\n|\r|\n|$", text)
    assert line_end
    try:
        splits = {one: _split(text, one) for one in note[2] or _SEPARATORS}
    except (csv.Error, ValueError) as error:
        raise _unreadable() from error
    separator = max(splits, key=lambda one: _regularity(splits[one]))
    if len(rows := splits[separator]) > MAX_ROWS or any(len(row) > MAX_COLUMNS for row in rows):
        raise _too_large()
    if text.count('"') % 2:
        for number, row in enumerate(rows, 1):
            if any(re.search(r"[\r\n]", cell) for cell in row):
                advice = tr("Row {n} opens a quotation mark that is never closed.", n=number)
                raise PedroError(advice)
    return [Spreadsheet(rows, "", separator, encoding, line_end[0] or "\r\n", note[0])]


def _split(text: str, separator: str) -> list[list[str]]:
    spaced = f'{separator} "' in text
    lines = io.StringIO(text, newline="")
    return list(csv.reader(lines, delimiter=separator, skipinitialspace=spaced))


def _regularity(rows: Sequence[Row]) -> int:
    """How many rows are split alike."""
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def _in_workbook(data: bytes) -> list[Spreadsheet]:
    from openpyxl import load_workbook  # late, since it takes a while

    try:
        in_zip(data, PUPIL)  # which refuses one that unpacks without bounds
        with warnings.catch_warnings(action="ignore"):  # of styles and such, which we do not read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs lie
                    sheets.append(Spreadsheet(_filled(sheet.values), sheet.title))
    except _TooLarge:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise _unreadable() from error
    return [sheet for sheet in sheets if sheet.rows]


def _filled(values: Iterable[Iterable[object]]) -> list[Row]:
    """Without the empty cells that formatting leaves to the right and below."""
    rows: list[Row] = []
    for number, row in enumerate(values):
        cells = ["" if value is None else _text(value) for value in row]
        spend(1 + len(cells) // 20)
        if width := max((n for n, cell in enumerate(cells, 1) if cell), default=0):
            if number >= MAX_ROWS or width > MAX_COLUMNS:
                raise _too_large()
            rows += [*[[]] * (number - len(rows)), cells[:width]]
    return rows


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


class _TooLarge(PedroError):
    pass


def _too_large() -> PedroError:
    return _TooLarge(tr("This list is too long. Give the rows and columns of one class."))


def _unreadable() -> PedroError:
    return PedroError(tr("This is neither a CSV file nor an Excel workbook. Save it as CSV."))
