"""A learner's stars, wherever they are kept."""

import json
import os
from pathlib import Path
from typing import Protocol

from platformdirs import user_data_path

from ..engine import PedroError
from ..game.files import read_document, read_text, write_atomically

FORMAT, VERSION = "pedro-progress", 1


class Shelf(Protocol):
    """Somewhere to keep one text."""

    def read(self) -> str: ...

    def write(self, text: str) -> None: ...

    def set_aside(self) -> str:
        """Move the text out of the way, and say where to."""


class Progress:
    """Reads its shelf each time, so that two tables never overwrite each other's stars."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.trouble = ""  # for the learner, when damaged progress was set aside

    def stars(self) -> dict[str, int]:
        try:
            return stars_in(text) if (text := self._shelf.read()) else {}
        except PedroError as error:
            place = self._shelf.set_aside()
            self.trouble = f"Your stars could not be read, and were set aside {place}. {error}"
            return {}

    def award(self, level: str, stars: int) -> None:
        if stars > (earned := self.stars()).get(level, 0):
            self._keep({**earned, level: stars})

    def reset(self) -> None:
        self.stars()  # sets damaged progress aside first
        self._keep({})

    def _keep(self, stars: dict[str, int]) -> None:
        self._shelf.write(json.dumps({"format": FORMAT, "version": VERSION, "stars": stars}))


def stars_in(text: str) -> dict[str, int]:
    stars = read_document(text, "progress file", FORMAT, VERSION).get("stars")
    if not isinstance(stars, dict) or not all(
        type(n) is int and 1 <= n <= 3 for n in stars.values()
    ):
        raise PedroError("This progress file is damaged: each level must have 1 to 3 stars.")
    return stars


class FileShelf:
    def __init__(self) -> None:
        usual = user_data_path("pedro-widget", appauthor=False) / "progress.json"
        self.path = Path(os.environ.get("PEDRO_PROGRESS") or usual)

    def read(self) -> str:
        return read_text(self.path) if self.path.is_file() else ""

    def write(self, text: str) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PedroError(
                f"Your stars cannot be kept in {self.path.parent}: {error.strerror}. "
                "Set PEDRO_PROGRESS to a file that you may write."
            ) from error
        write_atomically(self.path, text.encode())

    def set_aside(self) -> str:
        number = 1
        while (aside := self.path.with_suffix(f".damaged-{number}.json")).exists():
            number += 1
        try:
            self.path.rename(aside)
        except OSError as error:
            raise PedroError(
                f"Your stars in {self.path} cannot be read or set aside: {error.strerror}. "
                "Set PEDRO_PROGRESS to a file that you may write."
            ) from error
        return f"in {aside}"
