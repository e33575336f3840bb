"""The game record: rules, board, names and moves as versioned JSON."""

import json
from dataclasses import asdict, fields
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine import Board, PedroError, Rules
from ..engine.errors import quoted
from ..text import listed
from .files import read_document

if TYPE_CHECKING:
    from .game import Game

FORMAT, VERSION = "pedro-game", 1

Record = dict[str, Any]
T = TypeVar("T")
G = TypeVar("G", bound="Game")


def record_of(game: "Game") -> Record:
    opening = game.opening
    return {
        "format": FORMAT,
        "version": VERSION,
        "names": list(game.names),
        "rules": asdict(opening.rules),
        "sombrero": opening.sombrero,
        "board": list(opening.board.rows),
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
        return f'  "{key}": {json.dumps(value, ensure_ascii=False)}'

    return "{\n" + ",\n".join(entry(*item) for item in record.items()) + "\n}\n"


def loads(text: str) -> Record:
    return read_document(text, "game record", FORMAT, VERSION)


def replay(record: Record, new_game: type[G]) -> G:
    """Play the record's moves again, which checks every one of them."""
    where = ""
    try:
        game = new_game(
            field(record, "names", list),
            rules=rules_from(field(record, "rules", dict)),
            board=Board(tuple(field(record, "board", list))),
            sombrero=field(record, "sombrero", int),
        )
        for number, move in enumerate(field(record, "moves", list), 1):
            where = f" at move {number}"
            make(move, game)
    except PedroError as error:
        raise PedroError(f"This game record is damaged{where}. {error}") from error
    return game


def make(move: Any, game: "Game") -> None:
    match move:
        case {"cards": [*cards]} if len(move) == 1:
            game.play(cards)
        case {"take": square} if len(move) == 1:
            game.take(square)
        case _:
            raise PedroError(f"{quoted(move)} is neither cards nor a piranha to take.")


def field(document: Record, key: str, kind: type[T]) -> T:
    if key not in document:
        raise PedroError(f'It has no "{key}".')
    if not isinstance(value := document[key], kind):
        raise PedroError(f'Its "{key}" cannot be {quoted(value)}.')
    return value


def rules_from(values: Record) -> Rules:
    if strangers := sorted(values.keys() - {rule.name for rule in fields(Rules)}):
        raise PedroError(f"It has unknown rules: {listed(map(quoted, strangers[:5]))}.")
    return Rules(**values)
