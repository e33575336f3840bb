"""Hints in steps, from a nudge to the answer. All but the nudge come from the solver."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ...base.slow import slowly
from ...engine import Square
from ...game.narration import card_name
from ...text import Message, shown, tr, tr_n
from ..levels.playthrough import Cards, Choice, Playthrough
from ..levels.predictions import Prediction
from ..proof.solver import first_solution

_TRY = {
    "up": Message("Try a card that goes up."),
    "right": Message("Try a card that goes right."),
    "down": Message("Try a card that goes down."),
    "left": Message("Try a card that goes left."),
}


class Hint(NamedTuple):
    words: Callable[[], str]  # put off, since the language may change while a hint is up
    leaves: Sequence[Choice | str]  # the choices that fit it

    @property
    def text(self) -> str:
        return self.words()


def hints(playthrough: Playthrough) -> list[Hint]:
    """The hints for the next choice, weakest first."""
    level = playthrough.level
    options: Sequence[Choice | str]
    if question := level.question:
        options = question.options(playthrough)
        steps = _for_a_question(question, question.answer(playthrough.played_out()), options)
    else:
        options, best = playthrough.choices(), slowly(first_solution, playthrough)
        if best is None:
            return [Hint(lambda: tr("It cannot be done from here. Start again!"), ())]
        steps = _for_a_choice(best, options)
    if level.by_chance and level.hidden:
        steps.insert(0, Hint(lambda: _how_to_count(playthrough), options))
    return [Hint(lambda: shown(level.hint), options), *steps] if level.hint else steps


def _how_to_count(start: Playthrough) -> str:
    ways = len(start.replies())
    if start.level.question:
        return tr_n(
            "The others can play in {n} way. Count those in which it happens.",
            "The others can play in {n} ways. Count those in which it happens.",
            ways,
        )
    return tr_n(
        "The others can play in {n} way. For each of your cards, count the falls.",
        "The others can play in {n} ways. For each of your cards, count the falls.",
        ways,
    )


def _for_a_question(question: Prediction, answer: str, options: Sequence[str]) -> list[Hint]:
    exact = Hint(lambda: tr("The answer is “{answer}”.", answer=question.label(answer)), [answer])
    if isinstance(answer, Square):
        row = [option for option in options if Square(option).row == answer.row]
        return [Hint(lambda: tr("Look in row {row}.", row=answer.row), row), exact]
    at = options.index(answer)
    near = [option for option in options[max(0, at - 1) : at + 2] if option != answer]
    pair = sorted([answer, Random(answer).choice(near or [answer])], key=options.index)

    def either() -> str:
        one, other = map(question.label, pair)
        return tr("It is “{one}” or “{other}”.", one=one, other=other)

    return [Hint(either, pair), exact]


def _for_a_choice(best: Choice, choices: Sequence[Choice]) -> list[Hint]:
    if isinstance(best, Square):
        return [Hint(lambda: tr("Take the piranha on {square}.", square=best), [best])]
    way = best[0].direction
    that_way = [c for c in choices if not isinstance(c, Square) and c[0].direction == way]
    return [Hint(lambda: shown(_TRY[way]), that_way), Hint(lambda: _play(best), [best])]


def _play(cards: Cards) -> str:
    if len(cards) == 1:
        return tr("Play {card}.", card=card_name(cards[0]))
    first, second = map(card_name, cards)
    return tr("Play {first}, then {second}.", first=first, second=second)
