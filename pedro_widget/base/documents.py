"""Stored documents: JSON that names its format and its version."""

import json
import re
from typing import Any

from ..text import Message, tr
from .errors import PedroError, quoted
from .files import MAX_BYTES

MAX_NESTING = 20

# By kind of document: what is said of some other file, and of one that cannot be opened.
_REFUSALS = {
    "game record": (
        Message("This is not a game record."),
        Message("This game record cannot be opened."),
    ),
    "draft": (Message("This is not a draft."), Message("A draft cannot be opened.")),
    "progress file": (
        Message("This is not a progress file."),
        Message("This progress file cannot be opened."),
    ),
}


def read_document(text: str, kind: str, format_name: str, newest: int) -> dict[str, Any]:
    """A JSON object in one of our formats, of a version that this release knows."""
    foreign, unreadable = map(tr, _REFUSALS[kind])

    def refusal(verdict: str, cause: Message, **places: object) -> PedroError:
        return PedroError(f"{verdict} {tr(cause, **places)}")

    if len(text) > MAX_BYTES:
        cause = Message("The file is too big: the limit is {n} MB.")
        raise refusal(unreadable, cause, n=MAX_BYTES // 10**6)
    if _nesting(text) > MAX_NESTING:
        raise refusal(foreign, Message("The file nests deeper than {n} levels."), n=MAX_NESTING)
    try:
        document = json.loads(text)
    except ValueError as error:
        cause = Message(
            "The file is damaged or cut off: it is not valid JSON ({error}). Try another copy."
        )
        raise refusal(unreadable, cause, error=error) from error
    if not isinstance(document, dict) or document.get("format") != format_name:
        raise refusal(foreign, Message('The file lacks "format": "{name}".'), name=format_name)
    version = document.get("version")
    if type(version) is not int or version < 1:
        cause = Message("The file is damaged: its version is {version}.")
        raise refusal(unreadable, cause, version=quoted(version))
    if version > newest:
        cause = Message(
            "The file has the newer format version {version}, and this release reads "
            "up to version {newest}. Upgrade pedro-widget to open it."
        )
        raise refusal(unreadable, cause, version=quoted(version), newest=newest)
    return document


def _nesting(text: str) -> int:
    depth = deepest = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        deepest = max(deepest, depth)
        if deepest > MAX_NESTING:
            break
    return deepest
