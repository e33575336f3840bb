"""A game that people play from Python."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from ..art.marks import Splash
from ..art.poster import poster
from ..art.scene import Scene
from ..art.shapes import Drawing
from ..art.svg import svg
from ..engine import RIVER, Board, Card, PedroError, Rules, Square, State, View, rulebook
from ..engine.errors import unknown
from ..engine.events import Fall
from ..engine.rules import read_rules
from ..text import listed
from . import records
from .files import FilePath, read_text, write_atomically
from .names import read_names
from .narration import count, describe
from .turn import Turn

ByName = Mapping[str, str | Sequence[str]]


class Game:
    """A game of Piranha Pedro: `Game(["Ana", "Ben", "Cy"])` or `Game(3)`.

    Every refusal is a `PedroError`, and leaves the game as it was.
    """

    def __init__(
        self,
        players: int | Iterable[str],
        *,
        rules: Rules | str = "standard",
        board: Board | str = RIVER,
        sombrero: int = 0,
    ) -> None:
        self.names = read_names(players)
        board = board if isinstance(board, Board) else Board.parse(board)
        self._opening = State.opening(len(self.names), read_rules(rules), board, sombrero)
        self._history: list[Turn] = []

    @property
    def state(self) -> State:
        return self._history[-1].after if self._history else self._opening

    @property
    def history(self) -> tuple[Turn, ...]:
        """Every move so far: what each `play` and `take` returned."""
        return tuple(self._history)

    @property
    def opening(self) -> State:
        return self._opening

    def view(self, seat: int, chosen: Sequence[str] = ()) -> View:
        return self.state.view(seat, chosen)

    def play(self, *cards: str | Sequence[str] | ByName) -> Turn:
        """Play a turn: `play({"Ana": "U3", "Ben": "L1"})`, or cards in walking order."""
        state = self.state
        rulebook.expect_cards(state, self.names)
        given: Sequence[object] = cards
        match cards:
            case [Mapping() as by_name]:
                given = self._in_walking_order(by_name)
            case [list() | tuple() as in_order]:
                given = in_order
        played = tuple(map(Card.parse, given))
        after, events = rulebook.play(state, played, self.names)
        self._history.append(Turn(self.names, state, after, events, cards=played))
        return self._history[-1]

    def take(self, square: str) -> Turn:
        """After a fall, take the piranha on this square off the board."""
        taken = Square.parse(square)
        after, events = rulebook.take(self.state, taken, self.names)
        self._history.append(Turn(self.names, self.state, after, events, taken=taken))
        return self._history[-1]

    def undo(self) -> None:
        """Take back the last `play` or `take`."""
        if not self._history:
            raise PedroError("There is nothing to undo: no card has been played yet.")
        self._history.pop()

    def save(self, path: FilePath) -> None:
        write_atomically(path, records.dumps(records.record_of(self)).encode())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        return records.replay(records.loads(read_text(path)), cls)

    def svg(self) -> str:
        """A picture of the board and the players."""
        return svg(*self._poster(self.names), describe(self.state, self.names))

    def gif(self, path: FilePath | None = None) -> bytes:
        """The game so far as an animated GIF, which is also written to `path` if you give one."""
        from ..art.film import gif

        data = gif([(move.before, move.events) for move in self._history], self.state, self.names)
        if path is not None:
            write_atomically(path, data)
        return data

    def _poster(self, names: Sequence[str]) -> tuple[Drawing, int, int]:
        fall = last_fall(self._history)
        return poster(Scene.of(self.state, [Splash.of(fall)] if fall else []), self.state, names)

    def _repr_png_(self) -> bytes:
        """For a notebook that is not trusted yet, where Jupyter shows no SVG."""
        from ..art.raster import legible, png

        return png(*self._poster(legible(self.names)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<Game of {listed(self.names)}: Pedro is on {self.state.pedro}>"

    def _in_walking_order(self, by_name: ByName) -> list[object]:
        for name in by_name:
            if name not in self.names:
                raise unknown("player", name, self.names)
        order, chosen = self.state.order, []
        for seat, name in enumerate(self.names):
            given = by_name.get(name, ())
            cards = list(given) if isinstance(given, list | tuple) else [given]
            if len(cards) != (owed := order.count(seat)):
                example = ("U1", "R2") if owed == 2 else "U1"
                raise PedroError(
                    f"{name} must play {count(owed, 'card')} this turn, not {len(cards)}. "
                    f"Write for example {name!r}: {example!r}."
                )
            chosen.append(iter(cards))
        return [next(chosen[seat]) for seat in order]


def last_fall(history: Sequence[Turn]) -> Fall | None:
    """The fall that ended the latest turn, if one did."""
    events = next((turn.events for turn in reversed(history) if turn.cards), ())
    return next((event for event in events if isinstance(event, Fall)), None)
