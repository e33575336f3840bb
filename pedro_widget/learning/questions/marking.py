"""Whether an answer is right, and if it is not, why."""

from collections.abc import Collection
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from ...base.errors import PedroError
from ...engine import DECK, Card
from ...game.narration import card_name
from ...text import decimal, listed, tr, tr_n
from .exercise import NUMBERS, ONE_OF, SETS, Exercise, Finding, Mistake, said
from .numerals import Numeral
from .reading import choices, read
from .staging import Staging, staged, staging
from .verdict import Verdict


def mark(exercise: Exercise, given: object) -> Verdict:
    """Whatever a pupil gives gets a verdict. Only a fault in the exercise itself is raised."""
    if given is ... or (isinstance(given, str) and given.strip() in ("...", "…", "")):
        return Verdict("blank")
    if exercise.form == "function":
        from .functions import mark_function  # late, since a page never runs a pupil's code

        verdict = mark_function(exercise, given)
        return verdict._replace(heading=partial(_headline, exercise, verdict))
    truths = right_answers(exercise)
    try:
        answer = read(exercise, given, truths[0].value if exercise.form in NUMBERS else None)
    except PedroError as refusal:
        return Verdict("unclear", str(refusal))
    if isinstance(given, frozenset) and not given and answer not in truths:  # Check, too soon
        return Verdict("unclear", lambda: tr("Choose your answer first, and then press Check."))
    verdict = _compared(exercise, answer, truths)
    verdict = verdict._replace(given=_in_short(exercise, given, answer), answer=answer)
    return verdict._replace(heading=partial(_headline, exercise, verdict))


def _headline(exercise: Exercise, verdict: Verdict) -> str:
    if not verdict.decided:
        return ""
    if exercise.form == "function":
        return tr("Yes, that works!") if verdict.won else tr("Not yet.")
    if verdict.won and verdict.answer in ("yes", "no"):
        return tr("Well done!")
    if verdict.won:
        return tr("Yes: {answer}!", answer=_named(exercise, verdict))
    if exercise.form in SETS:
        return tr("Not yet.")
    return tr("Not “{given}”.", given=_named(exercise, verdict))


def _named(exercise: Exercise, verdict: Verdict) -> str:
    """The answer as a pupil would say it. A saved result keeps the cards' codes."""
    if exercise.form == "card":
        return card_name(verdict.answer)
    if exercise.form == "cards" and verdict.answer:
        return listed(card_name(card) for card in DECK if card in verdict.answer)
    return verdict.given


def as_kept(exercise: Exercise, verdict: Verdict) -> str:
    """A marked answer for the log: the same in every language, and `mark` reads it again."""
    if exercise.form in SETS:
        parts = (" ".join(one) if exercise.grid else one for one in sorted(verdict.answer))
        return ";".join(parts) or ";"  # in a hand-in, a miss with no answer was shown it
    return str(verdict.answer) if exercise.form in ONE_OF else verdict.given


def right_as_kept(exercise: Exercise) -> str:
    truth = right_answers(exercise)[0]
    if not isinstance(truth, Numeral):
        return as_kept(exercise, Verdict("right", answer=truth))
    count = truth.value * exercise.out_of
    return f"{count}/{exercise.out_of}" if count and count.denominator == 1 else str(truth.value)


def kept_in_words(exercise: Exercise, kept: str, most_pairs: int = 6) -> str:
    """One that does not fit the exercise, as after an edit, stays as it was written."""
    with suppress(PedroError):
        answer = read(exercise, kept)
        if exercise.grid and 0 < len(answer) <= most_pairs:
            return "; ".join(", ".join(pair) for pair in sorted(answer))
        given = _in_short(exercise, kept, answer)
        return _named(exercise, Verdict("blank", given=given, answer=answer))
    return kept


def _compared(exercise: Exercise, answer: Any, truths: list[Any]) -> Verdict:
    if any(_matches(exercise, answer, truth) for truth in truths):
        return Verdict("right", staging=_played(exercise, answer, None))
    where = _played(exercise, answer, truths[0])
    if exercise.form in ("chance", "number") and answer.nearly_means(truths[0].value):
        rough = tr("That is close, but too roughly rounded. Give more digits, or a fraction.")
        return Verdict("unclear", rough)  # before the mistakes, since 0.2 need not mean 1/5
    if mistake := _foreseen(exercise, answer):
        return Verdict("wrong", said(mistake.reason), staging=where)
    if exercise.form in NUMBERS and (doubt := _doubt(exercise, answer)):
        return Verdict("unclear", doubt)
    found = _explained(exercise, answer)
    if found and (found.position is not None or found.plays):
        position = exercise.start if found.position is None else found.position
        where = None if position is None else staging(position, found.plays)
    reason = said(found.reason) if found else _reason(exercise, answer, truths[0])
    if where and not found and exercise.form in SETS:
        reason += " " + tr("The board shows one of your wrong picks.")
    return Verdict("wrong", reason, staging=where, misreading=found.misreading if found else None)


def prove(exercise: Exercise) -> None:
    """Refuse an exercise that could not be marked, now rather than in front of a pupil."""
    if exercise.form in ("square", "squares") and exercise.start is None:
        raise PedroError("A square is chosen on a board. Give one with position=.")
    if exercise.plays and exercise.start is None:
        raise PedroError("plays= needs a position= to play the cards from.")
    staged(exercise)
    if exercise.form == "function":
        from .functions import function_from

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


def _foreseen(exercise: Exercise, answer: Any) -> Mistake | None:
    """None if a rounded number could be either of two, since the wrong one might be named."""
    known = [(read(exercise, mistake.answer), mistake) for mistake in exercise.foreseen]
    fitting = [pair for pair in known if _matches(exercise, answer, pair[0])]
    if exercise.form in NUMBERS and len({wrong.value for wrong, _ in fitting}) > 1:
        fitting = [pair for pair in fitting if pair[0].value == answer.value]
    return fitting[0][1] if fitting else None


def _doubt(exercise: Exercise, answer: Numeral) -> str:
    """What to say to a number that is no miss, since it may only be badly written."""
    if exercise.form == "whole":
        return tr("The answer is a whole number.") if answer.value.denominator > 1 else ""
    if exercise.form == "chance" and not 0 <= answer.value <= 1:
        return tr("A chance lies between 0 and 1. Write it like 3/8, 0.38 or “38%”.")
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
    in_lowest_terms = answer.top in (None, answer.value.numerator)
    if in_lowest_terms and (answer.value * out_of).denominator == 1:
        return False  # 2/3 may well be 8/12, with the count wrong and the denominator right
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
        if familiar or 0 < abs(answer.value) < Fraction(1, 100):  # which four places would blur
            return str(answer.value) if answer.places is None else f"{float(answer.value):g}"
        return decimal(float(answer.value))
    if exercise.form == "grid":
        return tr_n("{n} pair", "{n} pairs", len(answer))
    parts = sorted(answer) if exercise.form in SETS else [answer]
    if exercise.form.startswith("choice"):
        parts = [choices(exercise)[part] for part in parts]
    return listed(parts) or tr("none")
