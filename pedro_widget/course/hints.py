"""Hints in steps, from a nudge to the answer. All but the nudge come from the solver."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..engine import Square
from ..text import listed
from .line import Choice, Line
from .solver import Solver


class Hint(NamedTuple):
    text: str
    leaves: Sequence[Choice | str]  # the choices that fit it


def hints(line: Line) -> list[Hint]:
    """The hints for the next choice, weakest first."""
    level = line.level
    options: Sequence[Choice | str]
    if level.question:
        options = level.question.options(line)
        steps = _for_a_question(level.question.answer(line.played_out()), options)
    else:
        options = line.choices()
        solver = Solver()
        best = next((choice for choice in line.choices() if solver.wins(line, choice)), None)
        if best is None:
            return [Hint("It cannot be done from here. Press “Start again”.", ())]
        steps = _for_a_choice(best, line.choices())
    return [Hint(level.hint, options), *steps] if level.hint else steps


def _for_a_question(answer: str, options: Sequence[str]) -> list[Hint]:
    if isinstance(answer, Square):
        row = [option for option in options if Square(option).row == answer.row]
        narrow = Hint(f"Look in row {answer.row}.", row)
    else:
        at = options.index(answer)
        near = [option for option in options[max(0, at - 1) : at + 2] if option != answer]
        pair = sorted([answer, Random(answer).choice(near or [answer])], key=options.index)
        narrow = Hint(f"It is {listed((f'“{option}”' for option in pair), 'or')}.", pair)
    return [narrow, Hint(f"The answer is “{answer}”.", [answer])]


def _for_a_choice(best: Choice, choices: Sequence[Choice]) -> list[Hint]:
    if isinstance(best, Square):
        return [Hint(f"Take the piranha on {best}.", [best])]
    way = best[0].direction
    that_way = [c for c in choices if not isinstance(c, Square) and c[0].direction == way]
    exact = ", then ".join(card.label for card in best)
    return [Hint(f"Try a card that goes {way}.", that_way), Hint(f"Play {exact}.", [best])]
