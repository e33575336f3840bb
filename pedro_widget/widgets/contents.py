"""The front page of the notebooks as a widget."""

from ..art import pieces
from ..art.palette import WATER
from ..art.places import PLACES
from ..art.shapes import Group, box
from ..text import tr
from .stage import Stage
from .still import Still


class Contents(Stage):
    def __init__(self) -> None:
        super().__init__()
        self._script = "contents.js"

    def _still(self) -> Still:
        """A saved notebook may be handed on, so this shows nobody's progress."""
        from ..art.raster import png

        islets = [Group(PLACES[name], 20 + 230 * n, 15) for n, name in enumerate([*PLACES][:3])]
        swimmers = [Group(pieces.PIRANHA, x, 115, 0.4) for x in (215, 445)]
        pedro = Group(pieces.pedro(), 42, 92, 0.6)
        picture = png((box(0, 0, 660, 150, 0, WATER), *islets, *swimmers, pedro), 660, 150)
        return Still("image/png", picture, tr("Run this cell to see how far you are."))

    def __repr__(self) -> str:
        return "<Contents>"
