"""Whose file this is, by the name that its pupil, Moodle or Canvas gave it."""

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
# What Moodle calls everybody under anonymous marking.
_ANONYMOUS = re.compile(r"(?i)(participant\W?e?|teilnehmer(\W?in)?)\W*\d*")
# Our lessons' own names, such as "2-falls", what a second download adds, and words for the work.
_NOT_A_NAME = re.compile(
    r"(?<![^\W_])(?:\d\d?-(?:cards|falls|sombrero|pay|game|counting|simulating|knowing|fairness"
    r"|best-reply|being-read|equilibrium|safe-cards|stones|fair-fight|proof)"
    r"|(?:homework|hw|work|worksheet|assignment|lesson|week"
    r"|notebook|untitled|start|answers|submissions?|final|copy(?: of)?|hausaufgaben?|abgabe"
    r"|kopie|tarea|deberes|copia|devoirs?|copie)(?:[ _-]?\d+)?|v\d+)(?![^\W_])|\(\d+\)",
    re.IGNORECASE,
)


class Sender(NamedTuple):
    name: str  # "Zoë Müller" from Moodle, "müllerzoë" from Canvas
    number: str  # Moodle's participant or Canvas's user
    file: str  # the path as the pupil had it; empty for Moodle's folder itself
    platform: str  # "Moodle" or "Canvas"
    upload: int = 0  # Canvas numbers files in the order in which they came
    download: str = ""  # the path of the zip or folder that holds everybody's

    @property
    def is_anonymous(self) -> bool:
        return bool(_ANONYMOUS.fullmatch(self.name))


def sender_of(path: str) -> Sender | None:
    """From a file's name, or its path in a zip. None if no part of it is named by a platform."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path))  # macOS splits off accents
    for platform, pattern in (("Moodle", _MOODLE), ("Canvas", _CANVAS)):
        for depth, part in enumerate(parts, 1):
            if found := pattern.fullmatch(part):
                file = "/".join(filter(None, [found["file"], *parts[depth:]]))
                upload = int(found.groupdict().get("upload") or 0)
                download = "/".join(parts[: depth - 1])
                return Sender(found["name"], found["number"], file, platform, upload, download)
    return None


def name_in(stem: str) -> str:
    """What may be a pupil's name in that of a file or a folder. It can be empty."""
    words = _NOT_A_NAME.sub("", unicodedata.normalize("NFC", stem)).replace("_", " ").split()
    name = " ".join(words).strip(" -.,")
    return "" if re.fullmatch(r"\d\d?", name) else name  # as Canvas numbers a second upload
