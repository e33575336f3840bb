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
from .river import river
from .scene import Scene
from .shapes import Drawing, Group, Label, Oval, Path, Shape
from .shots import FRAME_MS

Box = tuple[int, int, int, int]  # left, top, right, bottom
Move = tuple[State, Sequence[Event]]
Still = tuple[Drawing, State, dict[int, Card], int]  # with the cards face up, and milliseconds

_HOLD_MS = {CardShown: 450, StoneLaid: 60, Step: 90, Fall: 1100, Bite: 500}
_CLEAR = 255  # the palette's last entry
_KEPT = 4096  # sprites; a long game shows the same few again and again
_A_PIXEL = (0, 0, 1, 1)  # the least that a frame can be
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
    """A shape's pixels, and their box. Equal shapes share one, which is quick to compare."""

    def __init__(self, shape: Shape) -> None:
        centre, reach = _circle_around(shape)
        x, y, side = int(centre.real - reach), int(centre.imag - reach), int(2 * reach) + 3
        image = raster.paint((Group((shape,), -x, -y),), side, side, background=None)
        left, top, right, low = used = image.getbbox() or _A_PIXEL
        self.image, self.box = image.crop(used), (x + left, y + top, x + right, y + low)


def _circle_around(shape: Shape) -> tuple[complex, float]:
    match shape:
        case Path():
            pairs = (zip(xy[::2], xy[1::2], strict=True) for _, xy in shape.segments())
            first, *others = (complex(*pair) for pair in chain(*pairs))
            return first, max((abs(point - first) for point in others), default=0) + shape.width
        case Oval():
            reach = max(shape.rx, shape.ry) + shape.width
        case Label():
            reach = shape.size * (len(shape.text) / 2 + 1)
        case Group():
            reach = shape.scale * _reach_of(shape.parts)
    return complex(shape.x, shape.y), reach


@lru_cache
def _reach_of(parts: Drawing) -> float:
    return max((abs(centre) + reach for centre, reach in map(_circle_around, parts)), default=0)


def _pieces(opening: State, stills: Iterable[Still], names: Sequence[str]) -> Iterator[bytes]:
    """The header, the frames and the end. A frame is see-through but for what has changed."""
    everything, width, height = poster(Scene.of(opening), opening, names)
    water = raster.paint(river(opening.board), width, height).convert("RGB")
    # One palette for all frames, from a picture that has every colour in it.
    swatches = [Group(card_token(card), 60 * n, 60, 0.7) for n, card in enumerate(DECK[::3])]
    sample = raster.paint((*everything, *swatches), width, height).convert("RGB")
    palette = sample.quantize(_CLEAR, Image.Quantize.FASTOCTREE)
    colours = palette.copy()
    colours.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    yield b"".join(GifImagePlugin.getheader(colours, info={"loop": 0})[0])

    sprite_of = lru_cache(_KEPT)(_Sprite)
    before: set[_Sprite] = set()
    for shapes, state, cards, ms in stills:
        sprites = [*map(sprite_of, (*shapes, *below_the_board(state, names, cards.items())[0]))]
        picture, changed = water.copy(), Image.new("1", water.size, not before)
        for sprite in sprites:
            picture.paste(sprite.image, sprite.box, sprite.image)
        for sprite in before ^ {*sprites}:
            changed.paste(1, sprite.box)
        box = changed.getbbox() or _A_PIXEL
        patch = picture.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        frame = Image.composite(patch, Image.new("P", patch.size, _CLEAR), changed.crop(box))
        yield b"".join(
            GifImagePlugin.getdata(frame, box[:2], duration=ms, transparency=_CLEAR, disposal=1)
        )
        before = {*sprites}
    yield _END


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
