"""Whether an answer is right, and if it is not, why."""

from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ...base.errors import PedroError
from ...engine import Card
from ...text import decimal, listed, tr, tr_n
from .exercise import NUMBERS, ONE_OF, SETS, Exercise, Finding, said
from .functions import function_from, mark_function
from .marked import Marked
from .numerals import Numeral
from .reading import choices, read
from .staging import Staging, staged, staging


def mark(exercise: Exercise, given: object) -> Marked:
    """Whatever a pupil gives gets a verdict. Only a fault in the exercise itself is raised."""
    if given is ... or (isinstance(given, str) and given.strip() in ("...", "…", "")):
        return Marked("blank")
    if exercise.form == "function":
        return mark_function(exercise, given)
    truths = right_answers(exercise)
    try:
        answer = read(exercise, given)
    except PedroError as refusal:
        return Marked("unclear", str(refusal))
    verdict = _compared(exercise, answer, truths)
    return verdict._replace(given=_in_short(exercise, given, answer), answer=answer)


def _compared(exercise: Exercise, answer: Any, truths: list[Any]) -> Marked:
    if any(_matches(exercise, answer, truth) for truth in truths):
        return Marked("right", staging=_played(exercise, answer, None))
    where = _played(exercise, answer, truths[0])
    for mistake in exercise.foreseen:
        if _matches(exercise, answer, read(exercise, mistake.answer)):
            return Marked("wrong", said(mistake.reason), staging=where)
    if exercise.form in NUMBERS and (doubt := _doubt(exercise, answer, truths[0].value)):
        return Marked("unclear", doubt)
    found = _explained(exercise, answer)
    if found and (found.position is not None or found.plays):
        position = exercise.start if found.position is None else found.position
        where = None if position is None else staging(position, found.plays)
    reason = said(found.reason) if found else _reason(exercise, answer, truths[0])
    if where and not found and exercise.form in SETS:
        reason += " " + tr("The board shows one of your wrong picks.")
    return Marked("wrong", reason, staging=where)


def prove(exercise: Exercise) -> None:
    """Refuse an exercise that could not be marked, now rather than in front of a pupil."""
    if exercise.form in ("square", "squares") and exercise.start is None:
        raise PedroError("A square is chosen on a board. Give one with position=.")
    if exercise.plays and exercise.start is None:
        raise PedroError("plays= needs a position= to play the cards from.")
    staged(exercise)
    if exercise.form == "function":
        function_from(exercise.truth)
    else:
        right_answers(exercise)
        for mistake in exercise.foreseen:
            read(exercise, mistake.answer)


def right_answers(exercise: Exercise) -> list[Any]:
    truth = exercise.truth
    any_of = (
        exercise.form in ONE_OF and isinstance(truth, Collection) and not isinstance(truth, str)
    )
    return [read(exercise, one) for one in (sorted(truth) if any_of else [truth])]


def _matches(exercise: Exercise, answer: Any, other: Any) -> bool:
    if exercise.form not in NUMBERS:
        return bool(answer == other)
    if abs(answer.value - other.value) <= Fraction(str(exercise.within)):
        return True
    return exercise.form != "whole" and bool(answer.means(other.value))


def _doubt(exercise: Exercise, answer: Numeral, truth: Fraction) -> str:
    """What to say to a number that is no miss, since it may only be badly written."""
    if exercise.form == "whole":
        return tr("The answer is a whole number.") if answer.value.denominator > 1 else ""
    if exercise.form == "chance" and not 0 <= answer.value <= 1:
        return tr("A chance lies between 0 and 1. Write it like 3/8, 0.38 or “38%”.")
    if answer.nearly_means(truth):
        return tr("That is close, but too roughly rounded. Give more digits, or a fraction.")
    return ""


def _explained(exercise: Exercise, answer: Any) -> Finding | None:
    plain = answer.value if isinstance(answer, Numeral) else answer
    found = exercise.explain(plain) if exercise.explain else None
    if isinstance(found, Finding):
        return found
    return Finding(found) if found else None


def _reason(exercise: Exercise, answer: Any, truth: Any) -> str:
    if exercise.form in SETS:
        extra, missing = len(answer - truth), len(truth - answer)
        sentences = [
            extra and tr_n("{n} of yours does not belong.", "{n} of yours do not belong.", extra),
            missing and tr_n("{n} is missing.", "{n} are missing.", missing),
        ]
        return " ".join(sentence for sentence in sentences if sentence)
    if exercise.form in NUMBERS:
        if _wrong_denominator(answer, truth.value, exercise.out_of):
            return tr(
                "You counted well, but the denominator is wrong. "
                "It counts everything that can happen, including what you counted."
            )
        return tr("That is too high.") if answer.value > truth.value else tr("That is too low.")
    if exercise.form == "card":
        return tr("That card does not do it. Follow it one step at a time.")
    if exercise.form == "square":
        return tr("It is another square. Go over it one step at a time.")
    return tr("It is another one. Read the question once more.")


def _wrong_denominator(answer: Numeral, truth: Fraction, out_of: int) -> bool:
    count = truth * out_of
    if answer.top is not None or not count:
        return bool(count) and answer.top == count
    if answer.value * (out_of - count) == count:  # set against the rest, and not against all
        return True
    # From Python, 32/138 arrives as 16/69. But 1/3 was hardly meant as 32/96.
    exact = answer.places is None and answer.value.denominator > 12
    bottom = count / answer.value if exact else None
    return bottom is not None and bottom.denominator == 1 and out_of / 2 < bottom < out_of * 2


def _played(exercise: Exercise, answer: Any, truth: Any) -> Staging | None:
    """The pupil's card on the table; or of a wrong set, one of theirs that does not belong."""
    where = staged(exercise)
    if where and exercise.form == "card" and not where.playable:
        return _after(where, [answer])
    if not where or where.playable or truth is None or exercise.form not in ("cards", "grid"):
        return None
    for extra in sorted(answer - truth)[:1]:
        with suppress(PedroError):  # a grid need not be of cards
            return _after(where, [*map(Card.parse, extra if exercise.grid else [extra])])
    return None


def _after(where: Staging, cards: list[Card]) -> Staging | None:
    filled = where.filled(cards)
    return filled if filled.playable else None


def _in_short(exercise: Exercise, given: object, answer: Any) -> str:
    if isinstance(answer, Numeral):
        if isinstance(given, str) or abs(answer.value) > 10**12:
            return given.strip() if isinstance(given, str) else "…"
        # A pupil who wrote 32/138 would not know it as 16/69.
        familiar = answer.places is None and answer.value.denominator <= 12
        return str(answer.value) if familiar else decimal(float(answer.value))
    if exercise.form == "grid":
        return tr_n("{n} pair", "{n} pairs", len(answer))
    parts = sorted(answer) if exercise.form in SETS else [answer]
    if exercise.form.startswith("choice"):
        parts = [choices(exercise)[part] for part in parts]
    return listed(parts) or tr("none")
