"""What a learner may be asked to predict, and how the engine answers it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..engine.squares import square_at

if TYPE_CHECKING:
    from .line import Line

NOBODY, NO_FALL, GOES_ON = "Nobody", "He stays dry", "Nobody yet"
CAUSES = {"edge": "Over the edge", "piranha": "Into a piranha", "water": "No stone left"}


class Question(NamedTuple):
    task: str
    answer: Callable[["Line"], str]  # from the line, played to its end
    options: Callable[["Line"], Sequence[str]]  # from the line at its start
    shows_hand: bool = False


def _squares(line: "Line") -> list[str]:
    board = line.state.board
    return [square_at(x, y) for y in range(board.height) for x in range(board.width)]


def _up_to(most: int) -> list[str]:
    return [str(number) for number in range(most + 1)]


def _all_but(line: "Line", loser: int) -> str:
    return " and ".join(name for seat, name in enumerate(line.names) if seat != loser)


def _winners(line: "Line") -> list[str]:
    groups = [_all_but(line, seat) for seat in range(len(line.names))]
    return [*dict.fromkeys([*line.names, *groups]), GOES_ON]


QUESTIONS = {
    "square": Question(
        "Where does Pedro stand afterwards? Tap that square.",
        lambda line: line.state.pedro,
        _squares,
    ),
    "faller": Question(
        "Who makes Pedro fall?",
        lambda line: line.names[line.fall.seat] if line.fall else NOBODY,
        lambda line: [*line.names, NOBODY],
    ),
    "cause": Question(
        "Does Pedro fall, and how?",
        lambda line: CAUSES[line.fall.cause] if line.fall else NO_FALL,
        lambda line: [*CAUSES.values(), NO_FALL],
    ),
    "stones": Question(
        "How many stones do you have afterwards?",
        lambda line: str(line.state.stocks[line.me]),
        lambda line: _up_to(max(7, line.state.stocks[line.me] + 2)),
    ),
    "pay": Question(
        "How many stones do you have after the pay-out?",
        lambda line: str(line.state.stocks[line.me]),
        lambda line: _up_to(max(7, line.state.stocks[line.me] + 6)),
        shows_hand=True,
    ),
    "laid": Question(
        "How many stones lie in the river afterwards?",
        lambda line: str(len(line.state.stones)),
        lambda line: _up_to(len(line.state.stones) + 6),
    ),
    "cards": Question(
        "How many cards do you hold afterwards?",
        lambda line: str(len(line.state.hands[line.me])),
        lambda line: _up_to(12),
        shows_hand=True,
    ),
    "sombrero": Question(
        "Who wears the sombrero afterwards?",
        lambda line: line.names[line.state.sombrero],
        lambda line: line.names,
    ),
    "winner": Question(
        "Who wins the game?",
        lambda line: GOES_ON if line.state.loser is None else _all_but(line, line.state.loser),
        _winners,
    ),
}
