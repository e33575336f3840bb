"""How the faces at a table look, and what the cast say. Both follow only from what all can see."""

from ..art.expressions import Mood
from ..engine import State
from ..engine.events import Bite, CardShown, Event, Fall, GameOver, Pay, Step, StoneLaid
from ..engine.walking import walk
from .remarks import BIG_PAY, Remark, danger_ahead, remark

__all__ = ["Remark", "moods", "remark"]

_RICH = 3  # stones more than anybody else


def moods(state: State, event: Event | None, me: int | None) -> list[Mood]:
    """By seat, in the state just after an event, or at rest if there is none."""
    seats = range(state.players)
    loser = event.loser if isinstance(event, GameOver) else state.loser
    if loser is not None:
        return ["bitten" if seat == loser else "triumphant" for seat in seats]
    return [_at(event, state, seat, me) if event else _at_rest(state, seat, me) for seat in seats]


def _at_rest(state: State, seat: int, me: int | None) -> Mood:
    stock, others = state.stocks[seat], state.stocks[:seat] + state.stocks[seat + 1 :]
    if state.faller is not None or not stock:
        return "worried"
    if others and stock >= max(others) + _RICH:
        return "smug"
    return "calm" if seat == me else "thinking"


def _at(event: Event, state: State, seat: int, me: int | None) -> Mood:
    match event:
        case Fall() | CardShown(walks=False):  # all gasp, until the piranha finds its owner
            return "worried"
        case Bite(bitten):  # only a trapper smirks at the learner: see outguessing.py
            return "bitten" if seat == bitten else "worried" if bitten == me else "smug"
        case CardShown(walker, card) if walker == seat:
            walked = walk(state, [(seat, card)])
            return "worried" if walked.fall else "calm" if walked.spent else "smug"
        case StoneLaid(walker) | Step(walker) if walker == seat and not state.stocks[seat]:
            return "worried"
        case Step(_, square) if danger_ahead(state, square):
            return "worried"
        case Pay(payee, paid=paid) if payee == seat:
            return "triumphant" if paid >= BIG_PAY else "worried" if paid <= 1 else "calm"
    return "calm"
