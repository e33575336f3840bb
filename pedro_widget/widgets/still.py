"""A widget's picture, for a notebook that is exported, or opened with no kernel behind it."""

from base64 import b64encode
from html import escape
from typing import NamedTuple

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..art.shapes import Drawing
from ..art.svg import svg
from ..base.python import IN_BROWSER

MARK = "pp-still"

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


class Still(NamedTuple):
    kind: str  # a media type
    data: bytes
    words: str

    @staticmethod
    def of(picture: tuple[Drawing, int, int], words: str, pixels: bool = True) -> "Still":
        """An untrusted notebook shows only pixels, but a browser's Python cannot paint them."""
        if IN_BROWSER or not pixels:
            return Still("image/svg+xml", svg(*picture).encode(), words)
        from ..art.raster import png

        return Still("image/png", png(*picture), words)

    def bundle(self) -> dict[str, str]:
        """Exports, and notebooks that are not trusted, show this."""
        text = self.data.decode() if self.kind == "image/svg+xml" else b64encode(self.data).decode()
        return {self.kind: text, "text/plain": self.words}

    def stand_in(self) -> None:
        """Go before the widget, unseen, and take its place if it cannot run."""
        if hasattr(get_ipython(), "kernel"):
            picture = f"--still:url(data:{self.kind};base64,{b64encode(self.data).decode()})"
            mark = (
                f'<i class="{MARK}" role="img" aria-label="{escape(self.words)}" style="{picture}">'
            )
            display({"text/html": f"<style>{_STYLE}</style>{mark}</i>"}, raw=True)
