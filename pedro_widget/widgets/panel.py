"""A picture with its controls beside it."""

from collections.abc import Callable
from traceback import format_exception_only
from typing import Any

from ipywidgets import DOMWidget
from traitlets import Unicode

from ..base.errors import PedroError, quoted
from .base import PedroWidget, in_its_language
from .still import Still


class Panel(PedroWidget):
    """`Panel(board, cards, update=show)` calls `show(cards.value)` now, and after each change."""

    _caption = Unicode().tag(sync=True)

    def __init__(
        self,
        picture: DOMWidget,
        *controls: DOMWidget,
        update: Callable[..., object] | None = None,
        **traits: Any,
    ) -> None:
        for part in (picture, *controls):
            if not isinstance(part, DOMWidget):
                raise PedroError(
                    f"A Panel holds widgets, not {quoted(part)}. "
                    "Give the picture and then its controls: Panel(board, cards, update=show)."
                )
        if not (update is None or callable(update)):
            raise PedroError(
                f"update is a function, not {quoted(update)}. Give its name, with no brackets."
            )
        self.picture, self._update = picture, update
        self._inputs = [control for control in controls if control.has_trait("value")]
        parts = {str(place): part for place, part in enumerate((picture, *controls))}
        super().__init__("panel.js", lambda: parts, **traits)
        self._refresh()
        for control in self._inputs:
            control.observe(self._changed, "value")

    @property
    def caption(self) -> str:
        """What `update` last returned, as it is shown under the controls."""
        return self._caption

    @in_its_language
    def _refresh(self) -> None:
        said = self._update(*(one.value for one in self._inputs)) if self._update else None
        self._set_all({"_lang": self.lang, "_caption": "" if said is None else str(said)})

    def _changed(self, _change: object) -> None:
        try:
            self._refresh()
        except Exception as error:  # Jupyter would only log it, where no pupil looks
            self._caption = "".join(format_exception_only(error)).strip()
            raise

    def _still(self) -> Still | None:
        return self.picture._still() if hasattr(self.picture, "_still") else None

    def __repr__(self) -> str:
        return f"<Panel: {self.picture!r}>"
