"""A game that people play from Python."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self

from ..art.marks import Splash
from ..base.errors import PedroError, quoted, unknown
from ..base.files import FilePath, check_output, read_text, real_path, write_atomically
from ..base.python import IN_BROWSER
from ..engine import RIVER, Board, Card, Rules, Square, State, View, rulebook
from ..engine.events import Fall
from ..engine.rules import read_rules
from ..text import listed
from . import pictures, records
from .names import read_names
from .players import read_players
from .position import check_hands, check_position, read_position
from .turn import Row, Turn, rows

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
        self._history_given: tuple[Turn, ...] = ()
        self._read_from: list[Path] = []

    @classmethod
    def setup(
        cls, *, board: Board | str = RIVER, players: str, rules: Rules | str = "standard"
    ) -> Self:
        """A game from any position: `setup(board="# P . x", players="Ana: 1 stone; Ben")`.

        On the board, '@' is Pedro on a stone. A player may have '3 stones', '1 bite',
        'holds U1 R2', 'sombrero' and 'fell', with commas between them.
        """
        doubts = list[str]()
        cast = read_players(players, doubts.append) if isinstance(players, str) else []
        if len(cast) < 2:
            raise PedroError(
                "Write two or more players as text, with ';' between them, such as "
                f"'Ana: 1 stone; Ben: sombrero', not {quoted(players)}."
            )
        names = read_names(player.name for player in cast)
        if scripted := [player.name for player in cast if player.plays]:
            raise PedroError(
                f"The line for {scripted[0]} says 'plays', which is only for a level. "
                "Write 'holds' to set a hand, and play the cards with game.play(...)."
            )
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
        return cls.starting_from(read_position(board, cast, rules), names)

    @classmethod
    def starting_from(cls, state: State, names: Sequence[str]) -> Self:
        """A game with no history yet, whose opening is this state."""
        game = cls(names)
        if len(game.names) != state.players:
            raise PedroError(f"This position needs {state.players} names, not {len(game.names)}.")
        check_position(state, game.names)
        check_hands(state, game.names)
        game._opening = state._replace(_last=None)
        return game

    @property
    def state(self) -> State:
        return self._history[-1].after if self._history else self._opening

    @property
    def history(self) -> tuple[Turn, ...]:
        """Every move so far: what each `play` and `take` returned."""
        if len(self._history_given) != len(self._history):
            self._history_given = tuple(self._history)
        return self._history_given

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
        self._history_given = ()

    def rows(self) -> list[Row]:
        """A plain dict for each card played, ready for `pandas.DataFrame`."""
        return rows(self._history)

    def save(self, path: FilePath) -> None:
        write_atomically(path, records.dumps(records.record_of(self)).encode())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        game = records.replay(records.loads(read_text(path)), cls)
        game._read_from = [real_path(path)]
        return game

    def svg(self) -> str:
        """A picture of the board and the players."""
        return pictures.as_svg(_picture, self)

    def gif(self, path: FilePath | None = None) -> bytes:
        """The game so far as an animated GIF, which is also written to `path` if you give one."""
        if path is not None:
            check_output(path, self._read_from)
        data = b"".join(self.film()[1])
        if path is not None:
            write_atomically(path, data)
        return data

    def film(self) -> tuple[int, Iterator[bytes]]:
        """For showing progress: how many pieces `gif` joins, and the pieces, made one by one."""
        if IN_BROWSER:
            raise PedroError(
                "A browser's Python cannot paint a GIF. Save the game, and on a computer run "
                "`pedro replay FILE --gif game.gif`."
            )
        from ..art.film import film

        return film([(move.before, move.events) for move in self._history], self.state, self.names)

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
                wanted, example = ("2 cards", ("U1", "R2")) if owed == 2 else ("1 card", "U1")
                raise PedroError(
                    f"{name} must play {wanted} this turn, not {len(cards)}. "
                    f"Write for example {name!r}: {example!r}."
                )
            chosen.append(iter(cards))
        return [next(chosen[seat]) for seat in order]


@pictures.draws(Game)
def _picture(game: Game, legible: pictures.Legible) -> pictures.Picture:
    fall = last_fall(game.history)
    return pictures.of_table(game.state, legible(game.names), [Splash.of(fall)] if fall else [])


def last_fall(history: Sequence[Turn]) -> Fall | None:
    """The fall that ended the latest turn, if one did."""
    events = next((turn.events for turn in reversed(history) if turn.cards), ())
    return next((event for event in events if isinstance(event, Fall)), None)


def last_piranha(state: State) -> Square | None:
    """After a fall that loses the game no choice matters, so the nearest one bites."""
    if state.faller is None or state.bites[state.faller] + 1 < state.bites_to_lose:
        return None
    return min(state.piranhas, key=lambda at: abs(at.x - state.pedro.x) + abs(at.y - state.pedro.y))
