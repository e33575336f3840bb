"""The game record: rules, board, names and moves as versioned JSON."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any, Protocol, Self, TypeVar

from ..base.documents import Format
from ..base.errors import PedroError, quoted, whole_number
from ..engine import DECK, Board, Card, Rules, Square, State
from ..engine.names import SEAT_NAMES
from ..engine.rules import MAX_SUPPLY
from ..engine.squares import in_reading_order
from ..text import Message, listed, tr, tr_n
from .names import is_visible, read_names
from .turn import Turn

FORMAT = Format(
    "pedro-game",
    2,
    Message("This is not a game record."),
    Message("This game record cannot be opened."),
)

# What version 2 says of the opening, beyond version 1's rules, board and sombrero.
_POSITION = ("pedro", "stones", "piranhas", "hands", "stocks", "bites", "faller", "loser")


class Recordable(Protocol):
    """What a record needs of a `Game`."""

    names: tuple[str, ...]

    @classmethod
    def starting_from(cls, state: State, names: Sequence[str]) -> Self: ...
    @property
    def opening(self) -> State: ...
    @property
    def history(self) -> tuple[Turn, ...]: ...
    def play(self, cards: Sequence[str], /) -> Turn: ...
    def take(self, square: str) -> Turn: ...


Record = dict[str, Any]
T = TypeVar("T")
G = TypeVar("G", bound=Recordable)


def record_of(game: Recordable) -> Record:
    """Version 1 starts from the usual opening, and version 2 from a position that it holds."""
    opening = game.opening
    usual = is_usual_opening(opening)
    position = {key: _as_json(getattr(opening, key)) for key in _POSITION}
    return {
        "format": FORMAT.name,
        "version": 1 if usual else 2,
        "names": list(game.names),
        "rules": asdict(opening.rules),
        "sombrero": opening.sombrero,
        "board": list(opening.board.rows),
        **({} if usual else {"position": position}),
        "moves": [
            {"take": turn.taken} if turn.taken else {"cards": list(turn.cards)}
            for turn in game.history
        ],
    }


def dumps(record: Record) -> str:
    """JSON with a line for each board row and each move, so that people can read it."""

    def entry(key: str, value: object) -> str:
        if key in ("board", "moves") and isinstance(value, list) and value:
            items = ",\n".join(f"    {json.dumps(item)}" for item in value)
            return f'  "{key}": [\n{items}\n  ]'
        if key == "position" and isinstance(value, dict):
            items = ",\n".join(f"  {entry(*item)}" for item in value.items())
            return f'  "{key}": {{\n{items}\n  }}'
        return f'  "{key}": {json.dumps(value, ensure_ascii=False)}'

    return "{\n" + ",\n".join(entry(*item) for item in record.items()) + "\n}\n"


def loads(text: str) -> Record:
    return FORMAT.loads(text)


def replay(
    record: Record, new_game: type[G], watched: Callable[[list[Any]], Iterable[Any]] = iter
) -> G:
    """Play the record's moves again, which checks every one of them. `watched` shows progress."""
    try:
        names = read_names(_visible(field(record, "names", list)))
        game = new_game.starting_from(_opening(record, len(names)), names)
        moves = field(record, "moves", list)
    except PedroError as error:
        raise PedroError(tr("This game record is damaged. {cause}", cause=error)) from error
    for number, move in enumerate(watched(moves), 1):
        try:
            make(move, game)
        except PedroError as error:
            raise PedroError(
                tr("This game record is damaged at move {n}. {cause}", n=number, cause=error)
            ) from error
    return game


def _visible(names: list[Any]) -> list[Any]:
    """The first release took a name that shows nothing. Such a seat gets its number."""
    return [
        SEAT_NAMES[seat % len(SEAT_NAMES)]
        if isinstance(name, str) and name.strip() and not is_visible(name)
        else name
        for seat, name in enumerate(names)
    ]


def make(move: Any, game: Recordable) -> None:
    match move:
        case {"cards": [*cards]} if len(move) == 1:
            game.play(cards)
        case {"take": square} if len(move) == 1:
            game.take(square)
        case _:
            raise PedroError(
                tr("{move} is neither cards nor a piranha to take.", move=quoted(move))
            )


def field(document: Record, key: str, kind: type[T]) -> T:
    if key not in document:
        raise PedroError(tr('It has no "{key}".', key=key))
    if not isinstance(value := document[key], kind):
        raise _impossible(key, value)
    return value


def rules_from(values: Record) -> Rules:
    if strangers := sorted(values.keys() - {rule.name for rule in fields(Rules)}):
        raise PedroError(
            tr("It has unknown rules: {rules}.", rules=listed(map(quoted, strangers[:5])))
        )
    return Rules(**values)


def is_usual_opening(opening: State) -> bool:
    with suppress(PedroError):  # the supply may be too small for the usual stocks
        usual = State.opening(opening.players, opening.rules, opening.board, opening.sombrero)
        return opening == usual
    return False


def _as_json(value: object) -> object:
    return [_as_json(item) for item in value] if isinstance(value, tuple) else value


def _opening(record: Record, players: int) -> State:
    rules = rules_from(field(record, "rules", dict))
    board = Board(tuple(field(record, "board", list)))
    sombrero = field(record, "sombrero", int)
    if field(record, "version", int) == 1:
        return State.opening(players, rules, board, sombrero)
    position = field(record, "position", dict)

    def squares(key: str) -> tuple[Square, ...]:
        return in_reading_order(map(Square.parse, field(position, key, list)))

    def by_seat(key: str) -> list[object]:
        if len(values := field(position, key, list)) != players:
            raise PedroError(
                tr_n(
                    'Its "{key}" must have {n} entry, one for each player.',
                    'Its "{key}" must have {n} entries, one for each player.',
                    players,
                    key=key,
                )
            )
        return values

    def counts(key: str) -> tuple[int, ...]:
        return tuple(
            whole_number(tr('Each of "{key}"', key=key), n, 0, MAX_SUPPLY) for n in by_seat(key)
        )

    def seat(key: str) -> int | None:
        value = field(position, key, object)
        return None if value is None else whole_number(key, value, 0, players - 1)

    return State(
        board=board,
        rules=rules,
        pedro=Square.parse(field(position, "pedro", str)),
        stones=squares("stones"),
        piranhas=squares("piranhas"),
        hands=tuple(map(_hand, by_seat("hands"))),
        stocks=counts("stocks"),
        bites=counts("bites"),
        sombrero=whole_number("sombrero", sombrero, 0, players - 1),
        faller=seat("faller"),
        loser=seat("loser"),
    )


def _hand(cards: object) -> tuple[Card, ...]:
    if not isinstance(cards, list):
        raise _impossible("hands", cards)
    held = set(map(Card.parse, cards))
    if len(held) < len(cards):
        raise PedroError(tr("The hand {hand} has a card twice.", hand=quoted(cards)))
    return tuple(card for card in DECK if card in held)


def _impossible(key: str, value: object) -> PedroError:
    return PedroError(tr('Its "{key}" cannot be {value}.', key=key, value=quoted(value)))
