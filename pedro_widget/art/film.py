"""A game as an animated GIF."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from PIL import Image

from ..engine import DECK, Card, State
from ..engine.events import Bite, CardShown, Event, Fall, Step, StoneLaid
from . import motion, raster
from .emblems import card_token
from .marks import Mark, Splash
from .poster import plaques, poster
from .river import river
from .scene import Scene
from .shapes import Group

Move = tuple[State, Sequence[Event]]
Shot = tuple[Scene, State, dict[int, Card], int]  # with the cards face up, and milliseconds

_HOLD_MS = {CardShown: 450, StoneLaid: 60, Step: 90, Fall: 1100, Bite: 500}
SMOOTH_UP_TO = 40  # moves; a longer game is shown turn by turn, to keep the file small


def gif(moves: Sequence[Move], end: State, names: Sequence[str]) -> bytes:
    opening = moves[0][0] if moves else end
    everything, width, height = poster(Scene.of(opening), opening, names)
    water = raster.paint(raster.canvas(width, height), river(end.board))
    # One palette for all frames, from a picture that has every colour in it.
    swatches = [Group(card_token(card), 60 * n, 60, 0.7) for n, card in enumerate(DECK[::3])]
    sample = raster.paint(water.copy(), (*everything, *swatches)).reduce(raster.OVERSAMPLE)
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)

    frames, durations = [], []
    for scene, state, cards, ms in [*_shots(moves), (Scene.of(end), end, {}, 2500)]:
        drawing = (*scene.pieces(), *scene.figures(), *plaques(state, names, cards)[0])
        image = raster.paint(water.copy(), drawing).reduce(raster.OVERSAMPLE)
        frames.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
        durations.append(ms)
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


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
