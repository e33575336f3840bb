"""Stops along a winding river, laid out at once for a phone, a tablet and a wide screen."""

from collections.abc import Container, Iterable, Iterator
from itertools import cycle

import htpy as h

from ...art.meander import Meander, Point
from ...art.places import PLACES
from ...learning.courses.course import Chapter

_COLUMNS = (3, 5, 7)  # map.css shows one of these layouts
_PLANTS = ("palm", "bush", "fern", "bush", "palm", "fern", "bush")
# By a chapter's icon.
_FITTING = {
    "stone": "cairn",
    "splash": "waterfall",
    "sombrero": "village",
    "piranha": "wreck",
    "token-U1": "market",
    "back": "dunes",
    "star": "temple",
    "careful": "towers",
    "reckless": "jungle",
}


class Trip:
    def __init__(self, stops: int) -> None:
        self._layouts = [Meander(stops, columns) for columns in _COLUMNS]

    def river(self, trodden: Container[int], stops: h.Node) -> h.Element:
        """Footprints lead into the stops that are `trodden`."""
        rows = ";".join(f"--rows{one.columns}:{one.rows}" for one in self._layouts)
        return h.div(".pp-trip", style=rows)[[_land(one, trodden) for one in self._layouts], stops]

    def style(self, stop: int) -> str:
        """Puts an element of the class `pp-stop` in its place."""
        return ";".join(f"--at{one.columns}:{_inset(one, one.stop(stop))}" for one in self._layouts)


def places(chapters: Iterable[Chapter]) -> Iterator[str]:
    """A place for each chapter: one that fits its icon, and none twice while others are left."""
    wishes = [_FITTING.get(chapter.icon) for chapter in chapters]
    spare = cycle(sorted(PLACES, key=wishes.__contains__))
    for number, wish in enumerate(wishes):
        yield wish if wish and wish not in wishes[:number] else next(spare)


def _land(layout: Meander, trodden: Container[int]) -> h.Element:
    whole = layout.outline()
    lines = dict.fromkeys(("sand", "foam", "stream"), whole)
    lines["way"] = layout.outline([n for n in range(layout.stops) if n not in trodden])
    lines["trodden"] = layout.outline(trodden)
    return h.div(class_=["pp-land", f"pp-across-{layout.columns}"], aria_hidden="true")[
        h.svg(viewBox=f"0 0 {layout.columns} {layout.rows}", preserveAspectRatio="none")[
            [h.path(class_=f"pp-{name}", d=outline) for name, outline in lines.items()]
        ],
        [
            h.i(class_=f"pp-icon pp-art-{plant}", style=f"inset:{_inset(layout, spot)}")
            for spot, plant in zip(layout.banks(), cycle(_PLANTS))
        ],
    ]


def _inset(layout: Meander, point: Point) -> str:
    return f"{point[1] / layout.rows:.2%} auto auto {point[0] / layout.columns:.1%}"
