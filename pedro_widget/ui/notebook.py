"""Where a notebook's widgets keep things, and which notebook this kernel runs."""

import os
from functools import cache
from pathlib import Path

from IPython.core.getipython import get_ipython

from ..base.storage import Storage
from ..learning.assignments.notebook_log import NotebookLog
from ..learning.progress import feats, totals
from ..learning.progress.progress import TRY
from ..learning.progress.progress_file import FeatsFile, ProgressFile
from ..page.tab import BrowserStorage, SharedDocuments
from ..widgets.base import under_voila


class NotebookStorage(Storage):
    """Progress and feats go in files, or under Voilà in the visitor's browser.

    Settings go in the browser, and a game stays with its table.
    """

    def __init__(self, browser: BrowserStorage) -> None:
        shared = SharedDocuments(browser) if under_voila() else None
        self._progress, self._games = shared or ProgressFile(), Storage()
        self._places: dict[str, Storage] = {
            **dict.fromkeys(("speed", "odds", "sound", "profile"), browser),
            totals.KEY: self._progress,
            feats.KEY: shared or FeatsFile(),
        }

    def read(self, key: str) -> str:
        return self._place(key).read(key)

    def write(self, key: str, text: str) -> None:
        self._place(key).write(key, text)

    def keys(self) -> list[str]:
        return self._games.keys()

    def texts_from(self, prefix: str) -> dict[str, str]:
        return self._place(prefix).texts_from(prefix)

    def set_aside(self, key: str) -> Path | None:
        return self._place(key).set_aside(key)

    def _place(self, key: str) -> Storage:
        return self._progress if key.startswith(TRY) else self._places.get(key, self._games)


def notebook_log() -> NotebookLog | None:
    """None under Voilà, where the notebook is everybody's, and a visitor has only a browser."""
    return None if under_voila() else _log_beside(ProgressFile().path)


@cache
def _log_beside(_progress: Path) -> NotebookLog:
    """One for the kernel's life, so that running a cell again loses nothing."""
    names = getattr(get_ipython(), "user_ns", {})
    file = names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME")
    return NotebookLog(ProgressFile(), Path(os.path.realpath(file)) if file else None)
