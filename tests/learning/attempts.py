"""Every way through a level."""

from copy import copy


def options(attempt):
    question = attempt.level.question
    return question.options(attempt.playthrough) if question else attempt.playthrough.choices()


def after(attempt, option):
    fork = copy(attempt)
    fork._played = list(attempt._played)
    (fork.answer if fork.level.question else fork.choose)(option)
    return fork


def attempts(attempt):
    """Every point that a learner can get to."""
    yield attempt
    if not attempt.verdict:
        for option in options(attempt):
            yield from attempts(after(attempt, option))
