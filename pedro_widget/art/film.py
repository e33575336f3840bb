"""A game as an animated GIF."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from PIL import GifImagePlugin, Image

from ..engine import DECK, Card, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from . import motion, raster
from .emblems import card_token
from .poster import plaques, poster
from .raster import Box
from .river import river
from .scene import Scene
from .shapes import Drawing, Group, Shape

Move = tuple[State, Sequence[Event]]
Still = tuple[Drawing, State, dict[int, Card], int]  # with the cards face up, and milliseconds

_HOLD_MS = {CardShown: 450, StoneLaid: 60, Step: 90, Fall: 1100, Bite: 500}
_END = b";"  # of a GIF file
SMOOTH_UP_TO = 40  # moves; a longer game is shown turn by turn, to keep the file small


def film(moves: Sequence[Move], end: State, names: Sequence[str]) -> tuple[int, Iterator[bytes]]:
    """The number of the GIF's pieces, and the pieces, each made when it is asked for."""
    stills: Iterable[Still]
    if len(moves) > SMOOTH_UP_TO:
        count, stills = len(moves), (_at_rest(state, 500) for state, _ in moves)
    else:
        stills = [still for move in moves for still in _played_out(*move)]
        count = len(stills)
    opening = moves[0][0] if moves else end
    return count + 3, _pieces(opening, chain(stills, [_at_rest(end, 2500)]), raster.legible(names))


def _pieces(opening: State, stills: Iterable[Still], names: Sequence[str]) -> Iterator[bytes]:
    """The header, the frames and the end. A frame is only the part that changed."""
    everything, width, height = poster(Scene.of(opening), opening, names)
    water = raster.paint(raster.canvas(width, height), river(opening.board))
    # One palette for all frames, from a picture that has every colour in it.
    swatches = [Group(card_token(card), 60 * n, 60, 0.7) for n, card in enumerate(DECK[::3])]
    sample = raster.paint(water.copy(), (*everything, *swatches)).reduce(raster.OVERSAMPLE)
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    yield b"".join(GifImagePlugin.getheader(palette.copy(), info={"loop": 0})[0])

    bounds, whole = cache(raster.bounds), (0, 0, width, height)
    before: set[Shape] = set()
    for shapes, state, cards, ms in stills:
        drawing = (*shapes, *plaques(state, names, cards)[0])
        box = _around(map(bounds, before ^ {*drawing}), whole) if before else whole
        left, top, right, low = (edge * raster.OVERSAMPLE for edge in box)
        patch = water.crop((left, top, right, low))
        raster.paint(patch, [s for s in drawing if _overlap(bounds(s), box)], complex(*box[:2]))
        patch = patch.reduce(raster.OVERSAMPLE).quantize(palette=palette, dither=Image.Dither.NONE)
        yield b"".join(GifImagePlugin.getdata(patch, box[:2], duration=ms))
        before = {*drawing}
    yield _END


def _around(boxes: Iterable[Box], within: Box) -> Box:
    """One box around all that show. A frame needs a pixel even if nothing has changed."""
    shown = [box for box in boxes if _overlap(box, within)] or [(0, 0, 1, 1)]
    left, top, right, low = zip(*shown, strict=True)
    return max(min(left), 0), max(min(top), 0), min(max(right), within[2]), min(max(low), within[3])


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _at_rest(state: State, ms: int) -> Still:
    return _over_the_river(Scene.of(state)), state, {}, ms


def _played_out(state: State, events: Sequence[Event]) -> Iterator[Still]:
    cards: dict[int, Card] = {}
    for event, shots, after, scene in motion.beats(state, events):
        for shot in shots:
            for frame in shot.frames[2:-1:2]:
                yield (*_over_the_river(shot.scene), *frame), state, cards, 2 * motion.FRAME_MS
        state = after
        if isinstance(event, CardShown):
            cards = {**cards, event.seat: event.card}
        if hold := _HOLD_MS.get(type(event)):
            yield _over_the_river(scene), state, cards, hold


def _over_the_river(scene: Scene) -> Drawing:
    return (*scene.pieces(), *scene.figures())
