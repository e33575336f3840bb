"""A game as an animated GIF."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from PIL import GifImagePlugin, Image

from ..engine import DECK, Card, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from . import motion, raster
from .emblems import card_token
from .marks import Mark, Splash
from .poster import plaques, poster
from .raster import Box
from .river import river
from .scene import Scene
from .shapes import Group, Shape

Move = tuple[State, Sequence[Event]]
Shot = tuple[Scene, State, dict[int, Card], int]  # with the cards face up, and milliseconds

_HOLD_MS = {CardShown: 450, StoneLaid: 60, Step: 90, Fall: 1100, Bite: 500}
_END = b";"  # of a GIF file
SMOOTH_UP_TO = 40  # moves; a longer game is shown turn by turn, to keep the file small


def gif(moves: Sequence[Move], end: State, names: Sequence[str]) -> bytes:
    """Each frame is only the part that changed: a game has hundreds, too many to paint whole."""
    opening, names = moves[0][0] if moves else end, raster.legible(names)
    everything, width, height = poster(Scene.of(opening), opening, names)
    water = raster.paint(raster.canvas(width, height), river(end.board))
    # One palette for all frames, from a picture that has every colour in it.
    swatches = [Group(card_token(card), 60 * n, 60, 0.7) for n, card in enumerate(DECK[::3])]
    sample = raster.paint(water.copy(), (*everything, *swatches)).reduce(raster.OVERSAMPLE)
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)

    parts, _ = GifImagePlugin.getheader(palette.copy(), info={"loop": 0})
    bounds, whole = cache(raster.bounds), (0, 0, width, height)
    before: set[Shape] = set()
    for scene, state, cards, ms in [*_shots(moves), (Scene.of(end), end, {}, 2500)]:
        drawing = (*scene.pieces(), *scene.figures(), *plaques(state, names, cards)[0])
        box = _around(map(bounds, before ^ {*drawing}), whole) if before else whole
        left, top, right, low = (edge * raster.OVERSAMPLE for edge in box)
        patch = water.crop((left, top, right, low))
        raster.paint(patch, [s for s in drawing if _overlap(bounds(s), box)], complex(*box[:2]))
        patch = patch.reduce(raster.OVERSAMPLE).quantize(palette=palette, dither=Image.Dither.NONE)
        parts += GifImagePlugin.getdata(patch, box[:2], duration=ms)
        before = {*drawing}
    return b"".join([*parts, _END])


def _around(boxes: Iterable[Box], within: Box) -> Box:
    """One box around all that show. A frame needs a pixel even if nothing has changed."""
    shown = [box for box in boxes if _overlap(box, within)] or [(0, 0, 1, 1)]
    left, top, right, low = zip(*shown, strict=True)
    return max(min(left), 0), max(min(top), 0), min(max(right), within[2]), min(max(low), within[3])


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _shots(moves: Sequence[Move]) -> Iterable[Shot]:
    if len(moves) > SMOOTH_UP_TO:
        return [(Scene.of(state), state, {}, 500) for state, _ in moves]
    return [shot for move in moves for shot in _played_out(*move)]


def _played_out(state: State, events: Sequence[Event]) -> Iterator[Shot]:
    cards: dict[int, Card] = {}
    marks: list[Mark] = []
    for event in events:
        for scene in motion.frames(Scene.of(state, marks), event)[1::2]:
            yield scene, state, cards, 2 * motion.FRAME_MS
        state = motion.shown_after(state, event)
        if isinstance(event, CardShown):
            cards = {**cards, event.seat: event.card}
        if isinstance(event, Fall):
            marks.append(Splash.of(event))
        if hold := _HOLD_MS.get(type(event)):
            yield Scene.of(state, marks), state, cards, hold
