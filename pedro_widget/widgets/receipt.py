"""A result as an output of its own, which is saved with the notebook and read without a kernel."""

import time
from collections.abc import Callable, Mapping
from html import escape
from typing import NamedTuple

from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from ..learning.assignments.results import FORMAT, MEDIA_TYPE, VERSION


class Receipt(NamedTuple):
    words: str  # none while nothing has been done
    facts: Mapping[str, object]

    def bundle(self) -> dict[str, object]:
        """Beside a live widget, which says the same, exercises.css hides it."""
        return {
            MEDIA_TYPE: {
                "format": FORMAT,
                "version": VERSION,
                "at": int(time.time()),
                **self.facts,
            },
            "text/html": f'<div class="pp-receipt">{escape(self.words)}</div>',
            "text/plain": self.words,
        }


class ReceiptOutput:
    """The output that holds a widget's receipt, in each cell that shows the widget."""

    def __init__(self, model_id: str) -> None:
        self._handle, self._mark = DisplayHandle(), {"receipt_of": model_id}  # for editor.js
        self.shown: Receipt | None = None

    def show(self, receipt: Receipt) -> None:
        if hasattr(get_ipython(), "kernel"):
            self.shown = receipt
            self._handle.display(receipt.bundle(), raw=True, metadata=self._mark)

    def update(self, receipt: Receipt) -> dict[str, object]:
        self.shown, bundle = receipt, receipt.bundle()
        self._handle.update(bundle, raw=True, metadata=self._mark)
        return bundle


class Unshown:
    """The results that a cell makes and does not show. Their receipts follow its other outputs."""

    def __init__(self) -> None:
        self._latest: dict[str, Callable[[], Receipt]] = {}  # so that a loop leaves just one

    def add(self, key: str, receipt: Callable[[], Receipt]) -> None:
        if (shell := get_ipython()) and hasattr(shell, "kernel"):
            self._latest[key] = receipt
            shell.events.register("post_run_cell", self._show)  # a second time adds nothing

    def discard(self, key: str, receipt: Callable[[], Receipt]) -> None:
        if self._latest.get(key) == receipt:
            del self._latest[key]

    def _show(self, _result: object) -> None:
        latest, self._latest = self._latest, {}
        for make in latest.values():
            if (receipt := make()).words:
                DisplayHandle().display(receipt.bundle(), raw=True)
