"""A game's history as a table, with a row for each card."""

from collections.abc import Sequence
from typing import TypedDict

from ..engine.events import CardShown, Fall, Step, StoneLaid
from .turn import Turn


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
