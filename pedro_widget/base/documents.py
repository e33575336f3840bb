"""Stored documents: JSON that names its format and version. A damaged one is set aside."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ..text import Message, tr
from .errors import PedroError, quoted
from .files import MAX_BYTES
from .storage import Storage

MAX_NESTING = 20

Document = dict[str, Any]
T = TypeVar("T")


class Format(NamedTuple):
    name: str
    version: int  # the newest, which is the one written
    foreign: Message = Message("This is not a progress file.")
    unreadable: Message = Message("This progress file cannot be opened.")

    def dumps(self, **content: object) -> str:
        return json.dumps({"format": self.name, "version": self.version, **content})

    def loads(self, text: str) -> Document:
        """Refuses any other format, and a version that this release does not know."""
        foreign, unreadable = tr(self.foreign), tr(self.unreadable)
        if len(text) > MAX_BYTES:
            limit = MAX_BYTES // 10**6
            raise PedroError(unreadable, tr("The file is too big: the limit is {n} MB.", n=limit))
        if text.lstrip()[:1] not in "{[":
            raise PedroError(foreign, tr("It is another kind of file, or damaged. Choose another."))
        if _nesting(text) > MAX_NESTING:
            raise PedroError(foreign, tr("The file nests deeper than {n} levels.", n=MAX_NESTING))
        try:
            document = json.loads(text)
        except ValueError as error:
            cause = Message("The file is damaged or cut off. Try another copy.")
            raise PedroError(unreadable, tr(cause)) from error
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise PedroError(foreign, tr('The file lacks "format": "{name}".', name=self.name))
        version = document.get("version")
        if type(version) is not int or version < 1:
            cause = Message("The file is damaged: its version is {version}.")
        elif version > self.version:
            cause = Message(
                "The file has the newer format version {version}, and this release reads "
                "up to version {newest}. Upgrade pedro-widget to open it."
            )
        else:
            return document
        raise PedroError(unreadable, tr(cause, version=quoted(version), newest=self.version))

    def read(self, text: str, build: Callable[[Document], T]) -> T:
        """`build` may take the document's shape for granted: where it trips, that is damage."""
        document = self.loads(text)
        try:
            return build(document)
        except PedroError:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            cause = tr("A part of the file is missing or damaged.")
            raise PedroError(tr(self.unreadable), cause) from error


def read_stored(storage: Storage, key: str, read: Callable[[str], T]) -> T | None:
    """None if it is missing or damaged. It changes nothing, so a screen may call it to draw."""
    with suppress(PedroError):  # `open_stored` tells of it
        return read(text) if (text := storage.read(key)) else None
    return None


def open_stored(
    storage: Storage, key: str, read: Callable[[str], T], loss: Message
) -> tuple[T | None, str]:
    """As `read_stored`, but what is damaged is set aside. Also gives what to tell its owner."""
    try:
        return read(text) if (text := storage.read(key)) else None, ""
    except PedroError as error:
        file = storage.set_aside(key)
        place = tr("The file is now {file}.", file=file) if file else ""
        return None, " ".join(filter(None, [tr(loss), str(error), place]))


def _nesting(text: str) -> int:
    depth = deepest = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        deepest = max(deepest, depth)
        if deepest > MAX_NESTING:
            break
    return deepest
