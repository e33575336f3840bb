"""Reading and writing the files that people keep."""

import codecs
import csv
import io
import json
import os
import re
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine import PedroError
from ..engine.errors import quoted

MAX_BYTES = 5_000_000
MAX_NESTING = 20

FilePath = str | os.PathLike[str]

# A formula, or something that a spreadsheet would turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]|\d[\d\s.,:/%eE-]*$")  # noqa: RUF001


def decode(data: bytes) -> str:
    """Text as any editor saves it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8-sig" else encoding, errors="replace")


def read_text(path: FilePath) -> str:
    try:
        with _path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PedroError(f"Cannot read {path}: {error.strerror}. Check the name.") from error
    if len(data) > MAX_BYTES:
        raise PedroError(f"{path} is too big: the limit is {MAX_BYTES:,} bytes.")
    return decode(data)


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace a file whole or not at all, so that a crash or a full disk loses nothing."""
    target = _path(path).resolve()
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        advice = (
            "If another program has it open, close it there. Or choose another folder."
            if isinstance(error, PermissionError)
            else "Choose a folder that exists and has room."
        )
        raise PedroError(f"Cannot write {path}: {error.strerror}. {advice}") from error


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV as Excel needs it: a BOM, and an apostrophe before text that it would compute."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def read_document(text: str, kind: str, format_name: str, newest: int) -> dict[str, Any]:
    """A JSON object in one of our formats, of a version that this release knows."""
    if len(text) > MAX_BYTES:
        raise PedroError(f"This {kind} is too big: the limit is {MAX_BYTES:,} bytes.")
    if _nesting(text) > MAX_NESTING:
        raise PedroError(f"This is not a {kind}: it nests deeper than {MAX_NESTING} levels.")
    try:
        document = json.loads(text)
    except ValueError as error:
        raise PedroError(
            f"This {kind} is damaged or cut off: it is not valid JSON ({error}). Try another copy."
        ) from error
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise PedroError(f'This is not a {kind}: it lacks "format": "{format_name}".')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise PedroError(f"This {kind} is damaged: its version is {quoted(version)}.")
    if version > newest:
        raise PedroError(
            f"This {kind} has the newer format version {quoted(version)}, and this release reads "
            f"up to version {newest}. Upgrade pedro-widget to open it."
        )
    return document


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anybody has the file open, as a virus scanner does for a moment."""
    for _ in range(5):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.05)
    draft.replace(target)


def _path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise PedroError(f"{quoted(path)} is not a file name. Give one such as 'match.json'.")
    try:
        return Path(path).expanduser()
    except RuntimeError:  # "~draft.json" names a file, not somebody's home folder
        return Path(path)


def _nesting(text: str) -> int:
    depth = deepest = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        deepest = max(deepest, depth)
        if deepest > MAX_NESTING:
            break
    return deepest
