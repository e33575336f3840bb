"""The widget that shows a shell in a browser."""

import asyncio
from typing import Any

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Button, ButtonStyle, Layout, widget_serialization
from traitlets import Dict, Unicode

from ...art.river import size
from ...engine import DECK, Card
from ..shell import Shell
from .canvas import BoardCanvas
from .styles import STATIC, style_sheet


class Stage(AnyWidget):
    """Its widgets are made once and only ever updated, since a widget lives until it is closed."""

    _esm = (STATIC / "bridge.js").read_text(encoding="utf-8")
    _css = style_sheet()

    html = Unicode().tag(sync=True)
    say = Unicode().tag(sync=True)
    # The board and the cards, which the bridge sets into the HTML's slots.
    slots = Dict().tag(sync=True, **widget_serialization)

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._watched = False
        self._next_look: asyncio.TimerHandle | None = None
        layout, self._card_style = Layout(), ButtonStyle()
        self._board = BoardCanvas(layout)
        self._cards: dict[str, Button] = {card: self._card_button(card, layout) for card in DECK}
        shell.draw()
        super().__init__(layout=layout, slots={"board": self._board.widget, **self._cards})
        self.on_msg(self._receive)
        self._refresh()

    def _ipython_display_(self) -> None:
        """A still picture, then the table. Where the table runs, the style sheet hides the still.

        Canvas pixels are not saved, so the still is all that an exported notebook can show.
        """
        draft = self._shell.draft
        if scene := draft.scene:
            from ...art.raster import png

            board = (*scene.ground(), *scene.figures()), *size(scene.board)
            still = png(*(draft.still() if draft.still else board))
            display({"image/png": still, "text/plain": draft.say.replace("\n", " ")}, raw=True)
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)

    def close(self) -> None:
        if self.comm is not None:
            self._board.close()
            for widget in (*self._cards.values(), self._card_style, self.layout):
                widget.close()
        super().close()

    def _card_button(self, card: Card, layout: Layout) -> Button:
        button = Button(description=card.label, layout=layout, style=self._card_style)
        button.on_click(lambda _: self._act(card.label, {}))
        return button

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        match message:
            case {"act": str(key), "fields": dict(fields)}:
                self._act(key, _texts(fields))
            case {"url": str(url), "stored": dict(stored), "calm": bool(calm)}:
                self._watched = True
                self._board.forget()
                self._shell.arrive(url, _texts(stored), calm)
                self._refresh()
            case {"stored": dict(stored)}:
                self._shell.absorb(_texts(stored))

    def _act(self, key: str, fields: dict[str, str]) -> None:
        if self._shell.act(key, fields):
            self._refresh()

    def _refresh(self) -> None:
        draft = self._shell.draft
        if self._watched and draft.scene:
            self._board.show(draft.scene, draft.frames, draft.frame_ms)
        # Before the HTML, so that a reload comes back to whatever was on the screen.
        while self._watched and self._shell.outbox:
            request = self._shell.outbox.pop(0)
            data = request.pop("data", None)
            self.send(request, None if data is None else [data])
        with self.hold_sync():
            self.html, self.say = draft.html, draft.speech
        self._keep_watch()

    def _keep_watch(self) -> None:
        if self._next_look:
            self._next_look.cancel()
        if watch := self._shell.watch:
            self._next_look = asyncio.get_running_loop().call_later(watch.every(), self._look)

    def _look(self) -> None:
        if self._shell.look_around():
            self._refresh()
        else:
            self._keep_watch()


def _texts(values: dict[Any, Any]) -> dict[str, str]:
    return {key: value for key, value in values.items() if isinstance(value, str)}
