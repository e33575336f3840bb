"""What a learner may be asked to predict, and how the engine answers it.

An answer is an id, the same in every language: a square, a number, a player's name, several names
with ";" between them, a chance such as "3/12", or a key of `_LABELS`. The notation allows no ";" or
":" in a name.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...base.errors import PedroError, unknown
from ...engine import Square
from ...game.names import shown_names
from ...text import Message, shown, tr
from .situation import ANYBODY_FALLS, I_FALL, Chance, Situation, to_choose_from

NOBODY, NO_FALL, GOES_ON = "faller:none", "cause:none", "winner:none"
_CAUSES = {
    "cause:edge": Message("Over the edge"),
    "cause:piranha": Message("Into a piranha"),
    "cause:water": Message("No stone left"),
    NO_FALL: Message("He stays dry"),
}
_LABELS = {NOBODY: Message("Nobody"), GOES_ON: Message("Nobody yet"), **_CAUSES}


class Prediction(NamedTuple):
    task: Message
    answer: Callable[[Situation], str]  # at the level's end
    options: Callable[[Situation], Sequence[str]]  # at its start
    instruction: str = ""  # how to answer, where that is not plain
    on_board: bool = False  # the answer is a square
    shows_hand: bool = False
    about_pay: bool = False
    event: str = ""  # what a chance is of

    def label(self, answer: str) -> str:
        if self.event and re.fullmatch("[0-9]+/[0-9]+", answer):  # a stored one may be older
            return Chance.parse(answer).label
        if answer in _LABELS:
            return shown(_LABELS[answer])
        return shown_names(answer.split(";"))


def _count(
    task: Message, count: Callable[[Situation], int], most: Callable[[int], int]
) -> Prediction:
    """`most` gives the usual last option, from the count at the start."""

    def options(now: Situation) -> list[str]:
        usual, truth = most(count(now)), count(now.played_out())
        return [str(number) for number in range((usual if truth <= usual else truth + 2) + 1)]

    return Prediction(task, lambda now: str(count(now)), options)


def _chance(task: Message, event: str) -> Prediction:
    def options(now: Situation) -> list[str]:
        chances = (one.chance(event) for one in (now, *now.misread()))
        return [chance.id for chance in to_choose_from(*chances)]

    return Prediction(task, lambda now: now.chance(event).id, options, event=event)


def _all_but(now: Situation, loser: int) -> str:
    return ";".join(name for seat, name in enumerate(now.names) if seat != loser)


def _winners(now: Situation) -> list[str]:
    groups = [_all_but(now, seat) for seat in range(len(now.names))]
    return [*dict.fromkeys([*now.names, *groups]), GOES_ON]


QUESTIONS = {
    "square": Prediction(
        Message("Where does Pedro stand afterwards?"),
        lambda now: now.state.pedro,
        lambda now: now.state.board.squares,
        instruction=Message("Tap that square."),
        on_board=True,
    ),
    "faller": Prediction(
        Message("Who makes Pedro fall?"),
        lambda now: now.names[now.fall.seat] if now.fall else NOBODY,
        lambda now: [*now.names, NOBODY],
    ),
    "cause": Prediction(
        Message("Does Pedro fall, and how?"),
        lambda now: f"cause:{now.fall.cause}" if now.fall else NO_FALL,
        lambda now: list(_CAUSES),
    ),
    "stones": _count(
        Message("How many stones do you have afterwards?"),
        lambda now: now.state.stocks[now.me],
        lambda before: max(7, before + 2),
    ),
    "pay": _count(
        Message("How many stones do you have after the pay-out?"),
        lambda now: now.state.stocks[now.me],
        lambda before: max(7, before + 6),
    )._replace(shows_hand=True, about_pay=True),
    "laid": _count(
        Message("How many stones lie in the river afterwards?"),
        lambda now: len(now.state.stones),
        lambda before: before + 6,
    ),
    "cards": _count(
        Message("How many cards do you hold afterwards?"),
        lambda now: len(now.state.hands[now.me]),
        lambda before: 12,
    )._replace(shows_hand=True),
    "sombrero": Prediction(
        Message("Who wears the sombrero afterwards?"),
        lambda now: now.names[now.state.sombrero],
        lambda now: now.names,
    ),
    "winner": Prediction(
        Message("Who wins the game?"),
        lambda now: GOES_ON if now.state.loser is None else _all_but(now, now.state.loser),
        _winners,
    ),
    "chance": _chance(
        Message("Secret cards are random. What is the chance that you make Pedro fall?"), I_FALL
    ),
    "chance of a fall": _chance(
        Message("Secret cards are random. What is the chance that anybody makes Pedro fall?"),
        ANYBODY_FALLS,
    ),
}
_ON_THE_FLAG = Message("Secret cards are random. What is the chance that Pedro ends on the flag?")


def read_question(goal: str) -> Prediction | None:
    """None if the goal is no question."""
    verb, _, what = " ".join(goal.lower().strip(" .!?\n").split()).partition(" ")
    if verb != "predict":
        return None
    what = what.removeprefix("the ").replace("probability", "chance")
    if what in QUESTIONS:
        return QUESTIONS[what]
    if square := re.fullmatch("chance (?:of )?([a-z][0-9]+)", what):
        return _chance(_ON_THE_FLAG, Square.parse(square[1]))
    if re.search(r" and |,| turns?$", what):
        raise PedroError(
            tr("A question stands alone, and lasts as long as the cards after 'plays'. Ask one.")
        )
    raise unknown("question", what, [*QUESTIONS, "chance of E3"])
