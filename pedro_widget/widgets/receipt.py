"""A result as an output of its own, which is saved with the notebook and read without a kernel."""

import time
from collections.abc import Mapping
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

    def __init__(self) -> None:
        self._handle = DisplayHandle()
        self._shown: Receipt | None = None

    def show(self, receipt: Receipt) -> None:
        if hasattr(get_ipython(), "kernel"):
            self._shown = receipt
            self._handle.display(receipt.bundle(), raw=True)

    def update(self, receipt: Receipt) -> None:
        if self._shown and receipt != self._shown:
            self._shown = receipt
            self._handle.update(receipt.bundle(), raw=True)
