"""What a learner may be asked to predict, and how the engine answers it.

An answer is an id, the same in every language: a square, a number, a player's name, several names
with ";" between them, or a key of `_LABELS`. The notation allows no ";" or ":" in a name.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..game.names import shown_name
from ..text import Message, listed, shown
from .situation import Situation

NOBODY, NO_FALL, GOES_ON = "faller:none", "cause:none", "winner:none"
_CAUSES = {
    "cause:edge": Message("Over the edge"),
    "cause:piranha": Message("Into a piranha"),
    "cause:water": Message("No stone left"),
    NO_FALL: Message("He stays dry"),
}
_LABELS = {NOBODY: Message("Nobody"), GOES_ON: Message("Nobody yet"), **_CAUSES}


class Question(NamedTuple):
    task: Message
    answer: Callable[[Situation], str]  # at the level's end
    options: Callable[[Situation], Sequence[str]]  # at its start
    instruction: str = ""  # how to answer, where that is not plain
    on_board: bool = False  # the answer is a square
    shows_hand: bool = False
    about_pay: bool = False

    def label(self, answer: str) -> str:
        if answer in _LABELS:
            return shown(_LABELS[answer])
        return listed(map(shown_name, answer.split(";")))


def _up_to(most: int) -> list[str]:
    return [str(number) for number in range(most + 1)]


def _all_but(now: Situation, loser: int) -> str:
    return ";".join(name for seat, name in enumerate(now.names) if seat != loser)


def _winners(now: Situation) -> list[str]:
    groups = [_all_but(now, seat) for seat in range(len(now.names))]
    return [*dict.fromkeys([*now.names, *groups]), GOES_ON]


QUESTIONS = {
    "square": Question(
        Message("Where does Pedro stand afterwards?"),
        lambda now: now.state.pedro,
        lambda now: now.state.board.squares,
        instruction=Message("Tap that square."),
        on_board=True,
    ),
    "faller": Question(
        Message("Who makes Pedro fall?"),
        lambda now: now.names[now.fall.seat] if now.fall else NOBODY,
        lambda now: [*now.names, NOBODY],
    ),
    "cause": Question(
        Message("Does Pedro fall, and how?"),
        lambda now: f"cause:{now.fall.cause}" if now.fall else NO_FALL,
        lambda now: list(_CAUSES),
    ),
    "stones": Question(
        Message("How many stones do you have afterwards?"),
        lambda now: str(now.state.stocks[now.me]),
        lambda now: _up_to(max(7, now.state.stocks[now.me] + 2)),
    ),
    "pay": Question(
        Message("How many stones do you have after the pay-out?"),
        lambda now: str(now.state.stocks[now.me]),
        lambda now: _up_to(max(7, now.state.stocks[now.me] + 6)),
        shows_hand=True,
        about_pay=True,
    ),
    "laid": Question(
        Message("How many stones lie in the river afterwards?"),
        lambda now: str(len(now.state.stones)),
        lambda now: _up_to(len(now.state.stones) + 6),
    ),
    "cards": Question(
        Message("How many cards do you hold afterwards?"),
        lambda now: str(len(now.state.hands[now.me])),
        lambda now: _up_to(12),
        shows_hand=True,
    ),
    "sombrero": Question(
        Message("Who wears the sombrero afterwards?"),
        lambda now: now.names[now.state.sombrero],
        lambda now: now.names,
    ),
    "winner": Question(
        Message("Who wins the game?"),
        lambda now: GOES_ON if now.state.loser is None else _all_but(now, now.state.loser),
        _winners,
    ),
}
