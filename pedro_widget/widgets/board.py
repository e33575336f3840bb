"""The board as a widget."""

from collections import deque
from collections.abc import Callable, Collection
from itertools import cycle
from typing import Any

from traitlets import Dict, Unicode, observe

from ..art.marks import Mark, Note, Ring, Route, heat_map
from ..art.scene import Scene
from ..art.shots import Shot
from ..art.timeline import Timeline, timeline, worth_playing
from ..base.errors import PedroError, quoted
from ..engine import DIRECTIONS, RIVER, Board, Card, Square, State, View
from ..engine.walking import Leg, walk
from ..game import Game, Turn
from ..game.narration import describe
from ..table.words import outcome
from ..text import labels, speaking, tr
from ..text.language import language
from ..web.traits import board_traits, picked, river_svg
from . import values
from .base import Checked, Kit, PedroWidget, in_its_language, sketch
from .canvas import Painter
from .still import Still


class BoardView(PedroWidget):
    """The board alone, on an ipycanvas: `BoardView(game.state)`. Set a trait, and it repaints."""

    state = Checked(lambda _, value: values.state(value), RIVER)
    path = Checked(lambda _, value: values.path(value))
    heat = Checked(lambda view, value: values.heat(value, view.state.board), {})
    marks = Checked(lambda view, value: values.marks(value, view.state.board), {})
    selected = Checked(
        lambda view, value: None if value is None else values.square(value, view.state.board)
    )

    _frame = Dict().tag(sync=True)
    _river = Unicode().tag(sync=True)  # as SVG, for playback

    def __init__(self, state: State | Game | Board | str = RIVER, **traits: Any) -> None:
        self._painter: Painter | None = None
        self._watched = False
        self._unplayed: deque[Timeline] = deque(maxlen=12)  # until a browser shows the board
        self.on_pick: Callable[[Square], object] = lambda square: setattr(self, "selected", square)
        super().__init__("board.js", self._make_canvas, state=state, **traits)
        self._redraw()

    @in_its_language
    def animate(self, turn: Turn) -> None:
        """Play a turn that `game.play` or `game.take` returned. `state` is its end at once."""
        if not isinstance(turn, Turn):
            raise PedroError(
                f"animate takes what game.play(...) returns, or one of game.history, "
                f"not {quoted(turn)}."
            )
        self._river = river_svg(turn.before.board)
        played = worth_playing(turn.before, turn.events)
        self._play(timeline([*(beat.shots for beat in played), [Shot(played[-1].scene, 300)]]))
        self.state = turn.after

    def _play(self, move: Timeline) -> None:
        if self._watched:
            self.send(move)
        else:
            self._unplayed.append(move)

    def show(
        self, scene: Scene, pickable: Collection[Square], label: str = "", zooms: bool = False
    ) -> None:
        """Paint any scene. A table calls this, and takes over `on_pick`."""
        self._scene, self._pickable = scene, pickable
        if self._watched and self._painter:
            self._painter.paint(scene)
        self._set_all({"_lang": language(), **board_traits(scene, pickable, label, zooms)})

    def _make_canvas(self) -> dict[str, Any]:
        self._painter = Painter(Kit.shared().layout)
        return self._painter.widgets

    @observe("state", "path", "heat", "marks", "selected", "lang")
    @in_its_language
    def _redraw(self, _change: object = None) -> None:
        if not self._painter:
            return
        state, legs = self.state, self._legs()
        if self.selected and self.selected not in state.board:
            self.selected = None
        marks: list[Mark] = [
            *heat_map({at: value for at, value in self.heat.items() if at in state.board}),
            *map(Route, legs),
            *(
                Note(at, text)
                for at, text in labels(self.marks).items()
                if text and at in state.board
            ),
        ]
        words = [describe(state, ()), *map(outcome, legs)]
        if self.selected:
            marks.append(Ring(self.selected))
            words.append(tr("The ring is on {square}.", square=self.selected))
        self.show(Scene.of(state, marks), state.board.squares, " ".join(words))

    def _legs(self) -> tuple[Leg, ...]:
        """A view's own seat pays for every card. Otherwise they walk as a turn's cards do."""
        state, cards = self.state, (self.path,) if isinstance(self.path, Card) else self.path or ()
        seats = [state.seat] if isinstance(state, View) else state.order
        return walk(state, zip(cycle(seats), cards)).legs

    def _receive(self, message: Any) -> None:
        match message:
            case {"blank": True} if self._painter:
                self._watched = True
                while self._unplayed:
                    self._play(self._unplayed.popleft())
                with speaking(self._lang):
                    self._painter.paint(self._scene, afresh=True)
            case {"x": float(x) | int(x), "y": float(y) | int(y)}:
                if square := picked(self._scene.board, x, y, self._pickable):
                    self.on_pick(square)
            case {"arrow": str(way)} if way in DIRECTIONS:
                here = self.selected or self.state.pedro
                self.selected = self.state.board.ray(here, Card(f"{way} 1"))[0] or here

    def _still(self) -> Still:
        return sketch(self._scene.picture(), self._frame["label"])

    def __repr__(self) -> str:
        return f"<BoardView: Pedro is on {self.state.pedro}>"
