"""The widget that shows a session's pages, with a BoardView and a CardPicker set into them."""

from collections.abc import Callable, Mapping
from typing import Any

from traitlets import Dict, Unicode

from ..art.timeline import Timeline
from ..page.hand import Hand
from ..page.page import Page
from ..web.traits import stage_traits
from .base import PedroWidget, in_its_language, under_voila
from .board import BoardView
from .cards import CardPicker
from .receipt import Receipt, ReceiptOutput
from .still import Still


class Stage(PedroWidget):
    _html = Unicode().tag(sync=True)
    _speech = Unicode().tag(sync=True)
    _words = Dict().tag(sync=True)
    _kept = Dict().tag(sync=True)  # its outputs, once they have changed: see editor.js

    def __init__(self) -> None:
        self.listener: Callable[[Any], object] = lambda _: None  # hears the browser
        self.on_error: Callable[[Exception], object] = lambda _: None  # hears an observer fail
        self.receipt: Callable[[], Receipt] | None = None  # what a saved notebook is to keep
        self._page, self._watched = Page(), False
        self._board, self._cards = BoardView(), CardPicker(())
        self._board.on_pick = lambda square: self._act(f"square:{square}")
        self._cards.on_pick = lambda card: self._act(f"card:{card}")
        parts = {"board": self._board, "hand": self._cards}
        super().__init__("screens.js", lambda: parts)
        self._slip = ReceiptOutput(self.model_id)

    def show(self, page: Page) -> None:
        self._page = page
        if page.scene:
            self._board.show(page.scene, page.pickable, zooms=page.zooms)
        self._cards.show(page.hand or Hand(()))  # a hand that was put away may hold a secret
        self._set_all(stage_traits(page))

    def perform(self, timeline: Timeline) -> None:
        """A browser that comes later starts at the present."""
        if self._watched:
            self._board.send(timeline)

    def request(self, message: Mapping[str, object], data: bytes | None = None) -> None:
        self.send(message, None if data is None else [data])

    def _publish(self) -> None:
        """Bring the traits that a notebook can observe up to date."""

    def _act(self, name: str) -> None:
        self._receive({"act": name, "fields": {}})

    @in_its_language
    def _receive(self, message: Any) -> None:
        self._watched = True
        self.listener(message)
        try:
            self._publish()
            self._keep()
        except Exception as error:  # in an observer; ipywidgets would only log it
            self.on_error(error)

    def _keep(self) -> None:
        """A result is saved with the picture of the question that it answers."""
        before = self._slip.shown
        if not (before and self.receipt) or (receipt := self.receipt()) == before:
            return
        kept = self._kept | {"id": self.model_id, "receipt": self._slip.update(receipt)}
        if receipt.facts.get("variant") != before.facts.get("variant") and (still := self._still()):
            kept |= {"still": still.bundle(), "standIn": still.unseen()}
        self._kept = kept

    @in_its_language
    def _show_receipt(self) -> None:
        if self.receipt and not under_voila():
            self._slip.show(self.receipt())

    def _repr_mimebundle_(self, /, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        self._show_receipt()
        return super()._repr_mimebundle_(**options)

    def _still(self) -> Still | None:
        page = self._page
        draw = page.picture or (page.scene.picture if page.scene else None)
        if draw is None:
            return None
        return Still.of(draw(), " ".join(filter(None, page.speech[1:3])))
