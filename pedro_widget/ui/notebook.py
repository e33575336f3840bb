"""Where a notebook's widgets keep things, and which notebook this kernel runs."""

import os
from pathlib import Path

from IPython.core.getipython import get_ipython

from ..base.files import real_path
from ..base.storage import Storage
from ..learning.assignments.notebook_log import BrowserLog, NotebookLog
from ..learning.progress import feats, totals
from ..learning.progress.progress import TRY
from ..learning.progress.progress_file import FeatsFile, ProgressFile
from ..page.tab import SharedDocuments, Tab
from ..widgets.base import under_voila

# By progress file. Each lasts as long as the kernel, so that running a cell again loses nothing.
_logs: dict[Path, NotebookLog] = {}
ASKED: dict[str, str] = {}  # the words of each exercise that this kernel has asked, by its key
_browser: Storage | None = None


def keep_in_the_browser(storage: Storage) -> None:
    """For an export's kernel, whose progress is that of the game's own page."""
    global _browser
    _browser = storage


def own_progress() -> Storage:
    return _browser or ProgressFile()


class NotebookStorage(Storage):
    """Progress and feats go in files, or under Voilà in the visitor's browser.

    Settings go in the browser, and a game stays with its table.
    """

    def __init__(self, tab: Tab) -> None:
        shared = tab.people.view(SharedDocuments(tab.storage)) if under_voila() else _browser
        self._progress, self._games = shared or ProgressFile(), Storage()
        self._places: dict[str, Storage] = {
            **dict.fromkeys(("speed", "odds", "sound", "zoom", "profile"), tab.people.own),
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
    if under_voila():
        return None
    if _browser:
        return BrowserLog(_browser, ASKED)
    storage = ProgressFile()
    if storage.path not in _logs or _logs[storage.path].was_replaced():
        shell = get_ipython()
        in_vs_code = shell and shell.user_ns.get("__vsc_ipynb_file__")
        file = in_vs_code or os.environ.get("JPY_SESSION_NAME")
        kernel = shell.config.get("IPKernelApp", {}).get("connection_file", "") if shell else ""
        _logs[storage.path] = NotebookLog(storage, real_path(file) if file else None, kernel)
    return _logs[storage.path]
