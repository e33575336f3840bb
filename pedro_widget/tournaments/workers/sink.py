"""Where a bot's prints go."""

import io
import sys

from ...bots import failures
from ...bots.failures import Misconduct

MAX_OUTPUT = 100_000  # characters in one move
KEPT_OUTPUT = 2_000  # of those, for a bot that is overheard
MAX_LOADING_OUTPUT = 10_000_000  # in one statement of a file, which may print whole games


class Sink(io.TextIOBase):
    """Swallows stray prints, up to a point."""

    _room = _keep = 0
    _kept = ""
    encoding = "utf-8"

    @property
    def kept(self) -> str:
        """Half of a surrogate pair could not be shown."""
        return self._kept.encode(errors="replace").decode()

    def take_loading(self) -> None:
        self._take(MAX_LOADING_OUTPUT, 0)

    def take_move(self, overheard: bool) -> None:
        self._take(MAX_OUTPUT, KEPT_OUTPUT * overheard)

    def _take(self, room: int, keep: int) -> None:
        self._room, self._keep, self._kept = room, keep, ""
        sys.stdout = sys.stderr = self  # each time, in case a bot replaced them

    def reconfigure(self, **_options: object) -> None:
        """Scripts from Windows often begin with this."""

    def close(self) -> None:
        """It serves every bot."""

    def write(self, text: str) -> int:
        if self._keep > 0:
            self._kept += text[: self._keep] + "…" * (len(text) >= self._keep)
            self._keep -= len(text)
        self._room -= len(text)
        if self._room < 0:
            raise Misconduct(failures.FLOODED)
        return len(text)
