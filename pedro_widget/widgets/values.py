"""Reading what people give a trait. Each refusal names the fix."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from numbers import Integral, Real
from typing import Any, TypeVar

from ..base.errors import PedroError, quoted
from ..engine import Board, Card, Rules, Square, State, View
from ..game import Game
from ..game.players import Player, read_cards
from ..game.position import read_position
from ..text import listed

MAX_PATH, MAX_LABEL = 100, 24
_NEVER_SHORT = Rules(supply=None, starting_stones=1_000)

K = TypeVar("K")
V = TypeVar("V")


def state(value: object) -> State:
    """A board alone has one seat, whose stones never run out."""
    if isinstance(value, State | Game):
        return value.state if isinstance(value, Game) else value
    if isinstance(value, Board | str):
        return read_position(value, [Player("")], _NEVER_SHORT)
    raise PedroError(
        f"A BoardView shows a state, a game, a Board or a board's text, not {quoted(value)}. "
        "Give it game.state, say."
    )


def cards(value: object) -> tuple[Card, ...]:
    """One card, several in a list, or several in one text."""
    if isinstance(value, str):
        with suppress(PedroError):
            if len(several := read_cards(re.sub("[,;]", " ", value[:2000]))) > 1:
                return several
        return (Card.parse(value),)
    if isinstance(value, Iterable):
        return tuple(map(Card.parse, islice(value, MAX_PATH + 1)))
    return (Card.parse(value),)


def path(value: object) -> Card | tuple[Card, ...] | None:
    if value is None:
        return None
    if len(given := cards(value)) > MAX_PATH:
        raise PedroError(f"This path is too long. Give at most {MAX_PATH} cards.")
    return given[0] if isinstance(value, str) and len(given) == 1 else given


def hand(value: object) -> tuple[Card, ...]:
    if value is None or isinstance(value, Game) or type(value) is State:
        raise PedroError(
            f"A hand is a list of cards, not {quoted(value)}. Give game.state.hands[0], say."
        )
    held = value.hand if isinstance(value, View) else cards(value)
    if twice := [card for card in held if held.count(card) > 1]:
        raise PedroError(f"This hand has {twice[0]} twice. Give each card once.")
    return held


def held_card(value: object, held: Sequence[Card]) -> Card | None:
    if value is not None and Card.parse(value) not in held:
        raise PedroError(
            f"{Card.parse(value)} is not in this hand. Choose {listed([*held, None], 'or')}."
        )
    return None if value is None else Card.parse(value)


def square(value: object, board: Board) -> Square:
    if (given := Square.parse(value)) not in board:
        raise PedroError(f"{given} is not on this board. Choose from A1 to {board.squares[-1]}.")
    return given


def heat(value: object, board: Board) -> dict[Square, float]:
    return mapping(value, "heat", "{'E5': 0.25}", lambda key: square(key, board), number)


def marks(value: object, board: Board) -> dict[Square, str | float]:
    return mapping(value, "marks", "{'E5': 'start'}", lambda key: square(key, board), _label)


def notes(value: object) -> dict[Card, str | float]:
    return mapping(value, "notes", "{'U3': 0.25, 'R1': 'safe'}", Card.parse, _label)


def mapping(
    value: Any, name: str, example: str, key: Callable[[object], K], item: Callable[[object], V]
) -> dict[K, V]:
    """Anything with `items` will do, such as a Counter or a pandas Series."""
    if value is not None and not hasattr(value, "items"):
        raise PedroError(f"{name} is a dict such as {example}, not {quoted(value)}.")
    return {} if value is None else {key(k): item(v) for k, v in value.items()}


def number(value: object) -> float:
    if not isinstance(value, Real) or not math.isfinite(value):
        raise PedroError(
            f"{quoted(value)} is not a number that can be shown. Give one such as 0.25."
        )
    return int(value) if isinstance(value, Integral) else float(value)


def _label(value: object) -> str | float:
    if not isinstance(value, str):
        return number(value)
    if len(value) > MAX_LABEL or not value.isprintable():
        raise PedroError(
            f"The label {quoted(value)} does not fit. Give one line of at most {MAX_LABEL} letters."
        )
    return value
