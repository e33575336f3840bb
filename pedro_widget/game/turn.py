"""One move of a game's history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from ..engine import Card, Square, State
from ..engine.events import CardShown, Event, Fall, Step, StoneLaid
from ..text import Message
from .names import about
from .narration import narrate


@dataclass(frozen=True, repr=False)
class Turn:
    """Cards that were played, or a piranha that was taken. Shown, it tells its story."""

    names: tuple[str, ...]
    before: State
    after: State
    events: tuple[Event, ...]
    cards: tuple[Card, ...] = ()
    taken: Square | None = None

    def __repr__(self) -> str:
        lines = list(narrate(self.events, self.names))
        if self.after.faller is not None:
            lines.append(
                about(
                    self.names[self.after.faller],
                    Message("You must take a piranha."),
                    Message("{name} must take a piranha."),
                )
            )
        return "\n".join(lines)


class Row(TypedDict):
    round: int
    turn: int
    player: str
    card: str
    squares: int
    stones_laid: int
    fall: str | None


def rows(history: Sequence[Turn]) -> list[Row]:
    table: list[Row] = []
    falls = 0
    for number, turn in enumerate((move for move in history if move.cards), 1):
        this_round = falls + 1
        for event in turn.events:
            match event:
                case CardShown(seat, card):
                    table.append(
                        Row(
                            round=this_round,
                            turn=number,
                            player=turn.names[seat],
                            card=str(card),
                            squares=0,
                            stones_laid=0,
                            fall=None,
                        )
                    )
                case Step():
                    table[-1]["squares"] += 1
                case StoneLaid():
                    table[-1]["stones_laid"] += 1
                case Fall(cause=cause):
                    table[-1]["fall"] = cause
                    falls += 1
    return table
