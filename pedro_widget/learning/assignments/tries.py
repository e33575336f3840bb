"""A try's answer, in words."""

from contextlib import suppress

from ...base.errors import PedroError
from ...engine import Square
from ...game.narration import named
from ...text import tr
from ..levels.level import Level
from ..levels.playthrough import read_moves
from ..questions.exercise import Exercise
from ..questions.marking import kept_in_words


def answer_in_words(level: Level | Exercise, answer: str) -> str:
    """One that does not fit the level, as after an edit, stays as it was written."""
    if not answer:
        return tr("No answer")
    if isinstance(level, Exercise):
        return kept_in_words(level, answer)
    if level.question:
        return level.question.label(answer)
    with suppress(PedroError):
        return ", ".join(
            tr("Take {square}", square=move) if isinstance(move, Square) else named(move)
            for move in read_moves(answer, level)
        )
    return answer
