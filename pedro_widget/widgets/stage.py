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

    def __init__(self) -> None:
        self.listener: Callable[[Any], object] = lambda _: None  # hears the browser
        self.on_error: Callable[[Exception], object] = lambda _: None  # hears an observer fail
        self.receipt: Callable[[], Receipt] | None = None  # what a saved notebook is to keep
        self._page, self._watched, self._slip = Page(), False, ReceiptOutput()
        self._board, self._cards = BoardView(), CardPicker(())
        self._board.on_pick = lambda square: self._act(f"square:{square}")
        self._cards.on_pick = lambda card: self._act(f"card:{card}")
        parts = {"board": self._board, "hand": self._cards}
        super().__init__("screens.js", lambda: parts)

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
            if self.receipt:
                self._slip.update(self.receipt())
        except Exception as error:  # in an observer; ipywidgets would only log it
            self.on_error(error)

    @in_its_language
    def _repr_mimebundle_(self, /, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if self.receipt and not under_voila():
            self._slip.show(self.receipt())
        return super()._repr_mimebundle_(**options)

    def _still(self) -> Still | None:
        page = self._page
        draw = page.picture or (page.scene.picture if page.scene else None)
        if draw is None:
            return None
        return Still.of(draw(), " ".join(filter(None, page.speech[1:3])))
