"""A widget's picture, for a notebook that is exported, or opened with no kernel behind it."""

from base64 import b64encode
from html import escape
from typing import NamedTuple
from weakref import WeakKeyDictionary

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Output
from ipywidgets.widgets.widget import _instances

from ..art.poster import Poster
from ..art.svg import svg
from ..base.python import IN_BROWSER

MARK, _SVG = "pp-still", "image/svg+xml"

# Jupyter prefers a widget to the picture beside it, even when it can only say "model not found".
_ROW = f".jp-OutputArea-child:has(> * > .{MARK})"
_NEXT = "+ * > .jp-OutputArea-output"
_WIDGET = f"{_NEXT}:is(.lm-Panel, .jupyter-widgets):not(.lm-mod-hidden)"
_NEEDED = f"{_ROW}:has({_WIDGET}):not(:has({_NEXT} > :not(:empty, script)))"
_STYLE = (
    f".{MARK}, {_ROW}, {_NEEDED} + * {{ display: none !important }}"
    f"{_NEEDED}, {_NEEDED} .{MARK} {{ display: flex !important }}"
    f".{MARK} {{ content: var(--still); max-width: 100% }}"
)


# What each Output widget caught in its latest run. Only the browser knows all that is in one.
_caught: WeakKeyDictionary[Output, tuple[str, list["Still"]]] = WeakKeyDictionary()


class Still(NamedTuple):
    kind: str  # a media type
    data: bytes
    words: str
    picture: Poster

    @staticmethod
    def of(picture: Poster, words: str, pixels: bool = True) -> "Still":
        """Every reader of notebooks shows pixels, but a browser's Python cannot paint them."""
        if IN_BROWSER or not pixels:
            return Still(_SVG, svg(*picture).encode(), words, picture)
        from ..art.raster import png

        return Still("image/png", png(*picture), words, picture)

    def bundle(self) -> dict[str, str]:
        """Exports show this, and notebooks that are not trusted, as a half-run one is not."""
        if self.kind != _SVG:
            return {self.kind: b64encode(self.data).decode(), "text/plain": self.words}
        image = f'<img src="{self._url}" alt="{escape(self.words)}">'  # safe, as bare SVG is not
        return {_SVG: self.data.decode(), "text/html": image, "text/plain": self.words}

    def unseen(self) -> dict[str, str]:
        label, picture = escape(self.words), f"--still:url({self._url})"
        mark = f'<i class="{MARK}" role="img" aria-label="{label}" style="{picture}"></i>'
        return {"text/html": f"<style>{_STYLE}</style>{mark}"}

    def stand_in(self) -> None:
        """Go before the widget, unseen, and take its place if it cannot run."""
        if not hasattr(get_ipython(), "kernel"):
            return
        display(self.unseen(), raw=True, metadata={"stands_in": True})  # for editor.js
        for area in list(_instances.values()):
            if isinstance(area, Output) and area.msg_id:  # it is catching what is shown
                run, stills = _caught.get(area, ("", []))
                _caught[area] = area.msg_id, [*stills, self] if run == area.msg_id else [self]

    @property
    def _url(self) -> str:
        return f"data:{self.kind};base64,{b64encode(self.data).decode()}"


def caught_by(area: Output) -> list[Still]:
    return _caught[area][1] if area in _caught else []
