"""Whose file this is, by the name that Moodle or Canvas gave it in a download of all hand-ins."""

import re
import unicodedata
from typing import NamedTuple

_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<number>\d{1,18})_assignsubmission_[a-z]+(?:_|$)(?P<file>.*)"
)
# After the user's number comes the file's. Text typed into Canvas, and a link, have none.
_CANVAS = re.compile(
    r"(?P<name>\S+?)(?:_LATE|_late)?_(?P<number>[1-9]\d{0,17})_"
    r"(?:(?P<upload>[1-9]\d{0,17})_|(?=(?:text|link)\.html$))(?P<file>.+)"
)


class Sender(NamedTuple):
    name: str  # "Zoë Müller" from Moodle, "müllerzoë" from Canvas
    number: str  # Moodle's participant or Canvas's user
    file: str  # the path as the pupil had it; empty for Moodle's folder itself
    platform: str  # "Moodle" or "Canvas"
    upload: int = 0  # Canvas numbers files in the order in which they came


def sender_of(path: str) -> Sender | None:
    """From a file's name, or its path in a zip. None if no part of it is named by a platform."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path))  # macOS splits off accents
    for platform, pattern in (("Moodle", _MOODLE), ("Canvas", _CANVAS)):
        for depth, part in enumerate(parts, 1):
            if found := pattern.fullmatch(part):
                file = "/".join(filter(None, [found["file"], *parts[depth:]]))
                upload = int(found.groupdict().get("upload") or 0)
                return Sender(found["name"], found["number"], file, platform, upload)
    return None
