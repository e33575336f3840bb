"""A try's answer, as the log has it and in words."""

from collections.abc import Iterable
from contextlib import suppress

from ...base.errors import PedroError
from ...engine import Card, Square
from ...game.narration import named
from ...text import tr
from ..levels.level import Level
from ..levels.playthrough import Choice


def written(moves: Iterable[Choice]) -> str:
    """ "E3, U1 R2": a piranha taken, and then two cards in one turn."""
    return ", ".join(move if isinstance(move, Square) else " ".join(move) for move in moves)


def read_moves(answer: str, level: Level) -> list[Choice]:
    """Only a level's first move can be a piranha, whose square may look like a card."""
    moves = answer.split(", ") if answer else []
    taken: list[Choice] = [Square(moves.pop(0))] if moves and level.start.faller is not None else []
    return taken + [tuple(map(Card, move.split())) for move in moves]


def answer_in_words(level: Level, answer: str) -> str:
    """One that does not fit the level, as after an edit, stays as it was written."""
    if not answer:
        return tr("No answer")
    if level.question:
        return level.question.label(answer)
    with suppress(PedroError):
        return ", ".join(
            tr("Take {square}", square=move) if isinstance(move, Square) else named(move)
            for move in read_moves(answer, level)
        )
    return answer
