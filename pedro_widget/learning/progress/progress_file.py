"""Where a notebook keeps its stars."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from ...base.errors import PedroError
from ...base.files import read_text, write_atomically
from ...base.storage import Storage
from ...text import tr


class ProgressFile(Storage):
    """Holds one text, whatever its key: the stars, or under a name, something else beside them."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        usual = user_data_path("pedro-widget", appauthor=False) / "progress.json"
        self.path = Path(os.environ.get("PEDRO_PROGRESS") or usual)
        if name:
            self.path = self.path.parent / f"{self.path.stem}.{name}.json"

    def read(self, key: str) -> str:
        return read_text(self.path) if self.path.is_file() else ""

    def write(self, key: str, text: str) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise PedroError(
                tr(
                    "Your stars cannot be kept in {folder}: {reason}. "
                    "Set PEDRO_PROGRESS to a file that you may write.",
                    folder=self.path.parent,
                    reason=error.strerror,
                )
            ) from error
        write_atomically(self.path, text.encode())

    def set_aside(self, key: str) -> Path | None:
        places = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        try:
            return self.path.rename(next(place for place in places if not place.exists()))
        except OSError as error:
            raise PedroError(
                tr(
                    "Your stars in {file} cannot be read or set aside: {reason}. "
                    "Set PEDRO_PROGRESS to a file that you may write.",
                    file=self.path,
                    reason=error.strerror,
                )
            ) from error
