"""A second `pedro`. A browser keeps progress for each port, so it leads to the first one's."""

import json
import os
from contextlib import closing, suppress
from hashlib import sha256
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from ..base.errors import PedroError
from ..lessons.editions import START
from ..page.reader import PARAMETER, preset
from .address import Address

ABOUT = "about.json"
PATIENCE = 20  # seconds, since the first may be starting too


def about(game: str) -> dict[str, str]:
    """`game` is the path at which a learner finds their own Home."""
    own = {"lessons": _digest(folder)} if (folder := os.environ.get("PEDRO_LESSONS")) else {}
    return {"program": "pedro-widget", "game": game, "course": _course(), **own}


def url_at(taken: Address, *, lessons: bool, own: Path | None = None) -> str:
    """Where the server that has this address shows what this command would have shown."""
    match _ask(taken) if taken == Address(port=taken.port) else None:
        case {"program": "pedro-widget", "game": str(game), "course": course, **more}:
            same_lessons = more.get("lessons") == (own and _digest(str(own)))
            if same_lessons if lessons else course == _course():
                page = START if lessons else game
                language = preset() and f"{'&' if '?' in page else '?'}{PARAMETER}={preset()}"
                return taken.url + page + language
            other = "other lessons" if lessons else "another course"
            cause = f"A pedro with {other} is running at {taken.url}."
        case _:
            cause = f"Port {taken.port} is in use, perhaps by another pedro."
    raise PedroError(
        f"{cause} Your browser keeps your progress for that port, so stop that program, and start "
        "this again. Or give another --port, the same each time: progress starts afresh there."
    )


def _course() -> str:
    served = os.environ.get("PEDRO_COURSE")
    return sha256(Path(served).read_bytes()).hexdigest() if served else ""


def _digest(path: str) -> str:
    """Anybody may ask, so no path is told."""
    return sha256(os.fsencode(path)).hexdigest()


def _ask(taken: Address) -> object:
    """None if whatever is there gives no answer that can be read."""
    connection = HTTPConnection(taken.ip, taken.port, timeout=PATIENCE)
    with closing(connection), suppress(OSError, HTTPException, ValueError):
        connection.request("GET", f"/{ABOUT}")
        return json.loads(connection.getresponse().read(1000))
    return None
