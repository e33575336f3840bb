"""How the faces at a table look, and what the cast say. Both follow only from what all can see."""

from collections.abc import Sequence
from typing import NamedTuple

from ..art.expressions import Mood
from ..engine import State
from ..engine.events import (
    Bite,
    CardShown,
    Event,
    Fall,
    GameOver,
    Pay,
    StoneLaid,
)
from ..engine.walking import walk
from ..game import Turn
from ..text import tr

BIG_PAY = 4


class Remark(NamedTuple):
    seat: int
    text: str


def moods(state: State, event: Event | None, me: int | None) -> list[Mood]:
    """By seat, in the state just after an event, or at rest if there is none."""
    seats = range(state.players)
    loser = event.loser if isinstance(event, GameOver) else state.loser
    if loser is not None:
        return ["bitten" if seat == loser else "triumphant" for seat in seats]
    faller = event.seat if isinstance(event, Fall | Bite) else state.faller
    if faller is not None:
        # Nobody smirks at the learner.
        onlooker: Mood = "worried" if faller == me else "smug"
        return ["bitten" if seat == faller else onlooker for seat in seats]
    if event is None:
        return [_at_rest(state, seat, me) for seat in seats]
    return [_in_play(state, event, seat) for seat in seats]


def _at_rest(state: State, seat: int, me: int | None) -> Mood:
    if not state.stocks[seat]:
        return "worried"
    return "calm" if seat == me else "thinking"


def _in_play(state: State, event: Event, seat: int) -> Mood:
    match event:
        case CardShown(walker, card, True) if walker == seat:
            walked = walk(state, [(seat, card)])
            return "worried" if walked.fall else "calm" if walked.spent else "smug"
        case StoneLaid(walker) if walker == seat and not state.stocks[seat]:
            return "worried"
        case Pay(payee, paid=paid) if payee == seat:
            return "triumphant" if paid >= BIG_PAY else "worried" if paid <= 1 else "calm"
    return "calm"


def remark(history: Sequence[Turn], faces: Sequence[str | None], me: int | None) -> Remark | None:
    """About the latest move, if one of the cast has something to say."""
    seat = next((seat for seat, face in enumerate(faces) if face == "careful"), None)
    return None if history or seat is None else Remark(seat, tr("Slow and steady. Good luck!"))
