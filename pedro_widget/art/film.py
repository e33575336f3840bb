"""A game as an animated GIF."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from PIL import GifImagePlugin, Image

from ..engine import DECK, Card, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from . import motion, raster
from .emblems import card_token
from .poster import below_the_board, poster
from .raster import Box
from .river import river
from .scene import Scene
from .shapes import Drawing, Group, Shape
from .shots import FRAME_MS

Move = tuple[State, Sequence[Event]]
Still = tuple[Drawing, State, dict[int, Card], int]  # with the cards face up, and milliseconds

_HOLD_MS = {CardShown: 450, StoneLaid: 60, Step: 90, Fall: 1100, Bite: 500}
_CLEAR = 255  # the palette's last entry
_PATCHES_KEPT = 4096  # a long game shows the same few spots again and again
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


class _Sprite:
    """A shape with its box. Equal shapes share one, which is quick to compare."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.box = shape, raster.bounds(shape)


def _pieces(opening: State, stills: Iterable[Still], names: Sequence[str]) -> Iterator[bytes]:
    """The header, the frames and the end. A frame is see-through but for what has changed."""
    everything, width, height = poster(Scene.of(opening), opening, names)
    water = raster.paint(raster.canvas(width, height), river(opening.board))
    # One palette for all frames, from a picture that has every colour in it.
    swatches = [Group(card_token(card), 60 * n, 60, 0.7) for n, card in enumerate(DECK[::3])]
    sample = raster.paint(water.copy(), (*everything, *swatches)).reduce(raster.OVERSAMPLE)
    palette = sample.quantize(_CLEAR, Image.Quantize.FASTOCTREE)
    colours = palette.copy()
    colours.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    yield b"".join(GifImagePlugin.getheader(colours, info={"loop": 0})[0])

    @lru_cache(maxsize=_PATCHES_KEPT)
    def patch(box: Box, sprites: tuple[_Sprite, ...]) -> Image.Image:
        left, top, right, low = (edge * raster.OVERSAMPLE for edge in box)
        large = water.crop((left, top, right, low))
        raster.paint(large, [sprite.shape for sprite in sprites], complex(*box[:2]))
        return large.reduce(raster.OVERSAMPLE).quantize(palette=palette, dither=Image.Dither.NONE)

    sprite_of, whole = lru_cache(_PATCHES_KEPT)(_Sprite), (0, 0, width, height)
    before: set[_Sprite] = set()
    for shapes, state, cards, ms in stills:
        sprites = [*map(sprite_of, (*shapes, *below_the_board(state, names, cards.items())[0]))]
        boxes = _patches({s.box for s in before ^ {*sprites}} if before else {whole}, whole)
        left, top, right, low = _around(boxes)
        frame = Image.new("P", (right - left, low - top), _CLEAR)
        for box in boxes:
            within = tuple(sprite for sprite in sprites if _overlap(sprite.box, box))
            frame.paste(patch(box, within), (box[0] - left, box[1] - top))
        yield b"".join(
            GifImagePlugin.getdata(frame, (left, top), duration=ms, transparency=_CLEAR, disposal=1)
        )
        before = {*sprites}
    yield _END


def _patches(changed: Iterable[Box], whole: Box) -> list[Box]:
    """What shows of these boxes, less those inside another. A frame needs at least a pixel."""
    shown = {
        (max(box[0], 0), max(box[1], 0), min(box[2], whole[2]), min(box[3], whole[3]))
        for box in changed
        if _overlap(box, whole)
    }
    outer = [a for a in shown if not any(a != b == _around([a, b]) for b in shown)]
    return sorted(outer) or [(0, 0, 1, 1)]


def _around(boxes: Iterable[Box]) -> Box:
    left, top, right, low = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(low)


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _at_rest(state: State, ms: int) -> Still:
    return _over_the_river(Scene.of(state)), state, {}, ms


def _played_out(state: State, events: Sequence[Event]) -> Iterator[Still]:
    cards: dict[int, Card] = {}
    for event, shots, after, scene in motion.beats(state, events):
        for shot in shots:
            for frame in shot.frames[2:-1:2]:
                yield (*_over_the_river(shot.scene), *frame), state, cards, 2 * FRAME_MS
        state = after
        if isinstance(event, CardShown):
            cards = {**cards, event.seat: event.card}
        if hold := _HOLD_MS.get(type(event)):
            yield _over_the_river(scene), state, cards, hold


def _over_the_river(scene: Scene) -> Drawing:
    return (*scene.pieces(), *scene.figures())
