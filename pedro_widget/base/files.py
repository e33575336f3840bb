"""Reading and writing the files that people keep."""

import csv
import io
import os
import re
import stat
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from typing import TypeVar

from ..text import tr
from .errors import PedroError, quoted

MAX_BYTES = 5_000_000

T = TypeVar("T")
FilePath = str | os.PathLike[str]

# The last fits any bytes, so that it is the reader who says what kind of file was wanted.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]

# A formula, or something that a spreadsheet would turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]|\d[\d\s.,:/%eE-]*$")  # noqa: RUF001
# A spreadsheet that splits at semicolons or tabs ignores our quotes, and begins a cell here too.
_INNER_FORMULA = re.compile(r'(?<=[;\t\r\n])(?=[ "]*[-=+@＝＋－＠])')  # noqa: RUF001


def decode(data: bytes) -> str:
    """Text as any editor saves it: UTF-8, UTF-16 with its BOM, or Windows-1252."""
    return text_and_encoding(data)[0]


def text_and_encoding(data: bytes) -> tuple[str, str]:
    from charset_normalizer import from_bytes  # late, since a first visit opens no file

    # The first that fits, however odd it looks: `best()` garbles UTF-8 with José beside Даша.
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    fit = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding))
    return str(fit), "utf_8_sig" if fit.bom and fit.encoding == "utf_8" else fit.encoding


def read_text(path: FilePath) -> str:
    return decode(_read_bytes(path))


def read_with(read: Callable[[bytes], T], path: FilePath) -> T:
    """A refusal names the file."""
    data = _read_bytes(path)
    try:
        return read(data)
    except PedroError as error:
        raise PedroError(tr("{file}: {problem}", file=path, problem=error)) from error


def _read_bytes(path: FilePath) -> bytes:
    try:
        with _path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PedroError(
            tr("Cannot read {path}: {cause}. Check the name.", path=path, cause=error.strerror)
        ) from error
    return within_limit(path, data)


def within_limit(path: FilePath, data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise PedroError(
            tr("{path} is too big: the limit is {n} MB.", path=path, n=MAX_BYTES // 10**6)
        )
    return data


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace a file whole or not at all, so that a crash or a full disk loses nothing."""
    target = real_path(path)
    with _writing(path), _draft(target) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)


def check_output(path: FilePath, inputs: Iterable[Path] = ()) -> Path:
    """Before long work, refuse a file that cannot or must not be written. Gives its real path."""
    target = real_path(path)
    if any(same_file(target, one) for one in inputs):
        raise PedroError(
            tr("{path} is read here, and would be lost. Choose another name.", path=path)
        )
    with _writing(path):
        with suppress(FileNotFoundError):
            if not stat.S_ISREG(_path(path).stat().st_mode):
                raise PedroError(
                    tr("{path} is a folder or a device. Give the name of a file.", path=path)
                )
        with _draft(target) as draft:
            draft.touch()
    return target


def same_file(one: FilePath, other: FilePath) -> bool:
    """By any link or spelling."""
    with suppress(OSError):
        return Path(one).samefile(other)
    return False


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV as Excel needs it: a BOM, and an apostrophe before text that it would compute."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def inert(cell: str) -> str:
    """Text that a spreadsheet leaves as text, wherever it splits the line."""
    return "'" * bool(_NOT_TEXT.match(cell)) + _INNER_FORMULA.sub("'", cell)


@contextmanager
def _draft(target: Path) -> Iterator[Path]:
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _writing(path: FilePath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = (
            tr("If another program has it open, close it there. Or choose another folder.")
            if isinstance(error, PermissionError)
            else tr("Choose a folder that exists and has room.")
        )
        failure = tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror)
        raise PedroError(f"{failure} {advice}") from error


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anybody has the file open, as a virus scanner does for a moment."""
    for _ in range(5):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.05)
    draft.replace(target)


def real_path(path: FilePath) -> Path:
    return Path(os.path.realpath(_path(path)))


def _path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise PedroError(f"{quoted(path)} is not a file name. Give one such as 'match.json'.")
    try:
        return Path(path).expanduser()
    except RuntimeError:  # "~draft.json" names a file, not somebody's home folder
        return Path(path)
