"""How things draw themselves in a notebook. The engine's objects get their pictures from here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from ..art.marks import Mark, Ring, Route
from ..art.poster import Poster, poster, with_hand, with_text
from ..art.scene import Scene
from ..art.svg import svg
from ..base.python import IN_BROWSER
from ..engine import Board, Rules, State, View, Walk
from ..engine.names import SEAT_NAMES
from ..engine.rules import MIN_PLAYERS
from ..engine.walking import walk
from ..text import listed, tr
from .names import shown_name
from .narration import card_name, describe
from .turn import Turn


class Picture(NamedTuple):
    poster: Poster
    words: str  # for whoever cannot see it


T = TypeVar("T")
Legible = Callable[[Sequence[str]], Sequence[str]]  # the names, as far as a painter can write them
Draw = Callable[[T, Legible], Picture | None]


def draws(kind: type[T]) -> Callable[[Draw[T]], Draw[T]]:
    """Make the decorated function the picture of a class, as Jupyter asks for it."""

    def install(draw: Draw[T]) -> Draw[T]:
        target: Any = kind
        target._repr_svg_ = lambda thing: as_svg(draw, thing) or None
        target._repr_png_ = lambda thing: _as_png(draw, thing)
        return draw

    return install


def as_svg(draw: Draw[T], thing: T) -> str:
    picture = draw(thing, tuple)
    return svg(*picture.poster, picture.words) if picture else ""


def _as_png(draw: Draw[T], thing: T) -> bytes | None:
    """For a notebook that is not trusted yet, where Jupyter shows no SVG."""
    if IN_BROWSER:
        return None
    from ..art.raster import legible, png

    picture = draw(thing, legible)
    return png(*picture.poster) if picture else None


def of_table(state: State, names: Sequence[str], marks: Iterable[Mark] = ()) -> Picture:
    return Picture(poster(Scene.of(state, marks), state, names), describe(state, names))


def _of_board(state: State, marks: Iterable[Mark] = ()) -> Picture:
    return Picture(Scene.of(state, marks).picture(), describe(state, ()))


@draws(Board)
def _board(board: Board, _: Legible) -> Picture:
    return _of_board(State.opening(MIN_PLAYERS, Rules(supply=None), board))


@draws(State)
def _state(state: State, _: Legible) -> Picture:
    return of_table(state, SEAT_NAMES[: state.players])


@draws(View)
def _view(view: View, _: Legible) -> Picture:
    table, name = of_table(view, SEAT_NAMES[: view.players]), shown_name(SEAT_NAMES[view.seat])
    cards = listed(map(card_name, view.hand))
    holds = tr("{name} holds {cards}.", name=name, cards=cards) if cards else ""
    heading = tr("The hand of {name}", name=name)
    return Picture(with_hand(table.poster, heading, view.hand), f"{table.words} {holds}".strip())


@draws(Walk)
def _walk(walked: Walk, _: Legible) -> Picture | None:
    """A walk that somebody put together from its four fields has no board, and shows as text."""
    if not isinstance(walked.start, State):
        return None
    return _of_board(walked.start, map(Route, walked.legs))


@draws(Turn)
def _turn(turn: Turn, legible: Legible) -> Picture:
    """Jupyter shows a picture in place of the text, so the story is part of the picture."""
    names = tuple(legible(turn.names))
    story = repr(replace(turn, names=names))
    legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=False)).legs
    table = of_table(turn.after, names, [Ring(turn.taken)] if turn.taken else map(Route, legs))
    return Picture(with_text(table.poster, story), story)
