"""An answer, from whatever was typed or tapped. What cannot be read is refused, with an example."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from ...base.errors import PedroError, quoted
from ...engine import DECK, Card, Square
from ...text import ENGLISH, Message, listed, tr
from ...text.language import language
from .exercise import NUMBERS, SETS, Exercise, Words, parses, said
from .numerals import Numeral, readings
from .staging import staged

_YES_OR_NO = {"yes": Message("Yes"), "no": Message("No")}
_MOST = 2000  # things in a set, which may be an endless iterator
_BETWEEN = {"and", "und", "y", "e", "et", "none"}
_TOKEN = re.compile(r"[^\W\d_]+|\d+|([^\w\s\-\u2010-\u2015])(?:\1|[\ufe0e\ufe0f])*")
_MOST_TOKENS = 5  # in one card, as in "hacia la derecha 2"


def read(exercise: Exercise, given: object, near: Fraction | None = None) -> Any:
    """A Card, a Square, a choice's id, a Numeral, or a frozenset.

    A number that can be read in two ways is read in the one that comes `near`.
    """
    if exercise.form in NUMBERS:
        return _number(exercise.form, given, near)
    if exercise.form in SETS:
        return frozenset(read_one(exercise, part) for part in _parts(exercise, given))
    return read_one(exercise, given)


def read_one(exercise: Exercise, given: object) -> Any:
    return _READERS[exercise.form.removesuffix("s")](exercise, given)


def choices(exercise: Exercise) -> dict[str, str]:
    """The words for each id."""
    options = exercise.options or _YES_OR_NO
    pairs: Iterable[tuple[str, Words]] = (
        options.items() if isinstance(options, Mapping) else ((one, one) for one in options)
    )
    return {str(key): str(said(words)) for key, words in pairs}


def cards_on_offer(exercise: Exercise) -> tuple[Card, ...]:
    if exercise.options:
        return tuple(map(Card.parse, exercise.options))
    staging = staged(exercise)
    return staging.state.hands[staging.asked] if staging else DECK


def _card(exercise: Exercise, given: object) -> Card:
    try:
        card = Card.parse(given)
    except PedroError:
        refusal = tr('{given} is not a card. Write a direction and its steps, such as "U3".')
        raise PedroError(refusal.format(given=quoted(given))) from None
    if card not in (offered := cards_on_offer(exercise)):
        raise _not_on_offer(card, offered)
    return card


def _square(exercise: Exercise, given: object) -> Square:
    try:
        square = Square.parse(given)
    except PedroError:
        refusal = tr('{given} is not a square. Write its column and its row, such as "A1".')
        raise PedroError(refusal.format(given=quoted(given))) from None
    if (staging := staged(exercise)) and square not in staging.state.board:
        raise PedroError(tr("{square} is not on this board.", square=square))
    return square


def _choice(exercise: Exercise, given: object) -> str:
    options = choices(exercise)
    text = {"True": "yes", "False": "no"}.get(written := _written(given), written)
    for names in (options, options.values()):
        for key, name in zip(options, names, strict=True):
            if _folded(name) in (_folded(text), _folded(written)):
                return key
    for key, name in options.items():
        if _unaccented(name) == _unaccented(text):  # "si" for "Sí"
            return key
    offered = options if language() == ENGLISH else options.values()  # the ids are English
    raise _not_on_offer(given, [f'"{name}"' for name in offered])


def _pair(exercise: Exercise, given: object) -> tuple[str, str]:
    assert exercise.grid
    words = re.findall(r"[^\s,()\[\]'\"]+", given) if isinstance(given, str) else given
    if isinstance(given, str) and len(re.findall(r"[^\s,]+", given)) > 2:
        words = _listed_in(given, Card.parse)  # "up 2, left 1"
    match words:
        case [row, column]:
            return _heading(row, exercise.grid.rows), _heading(column, exercise.grid.columns)
    example = (str(exercise.grid.rows[0]), str(exercise.grid.columns[-1]))
    refusal = tr("{given} is not a pair. Give a list of pairs, such as [{example}].")
    raise PedroError(refusal.format(given=quoted(given), example=example))


def _heading(given: object, headings: Iterable[str]) -> str:
    known = {_folded(str(heading)): str(heading) for heading in headings}
    with suppress(PedroError):
        given = given if _folded(_written(given)) in known else Card.parse(given)
    if _folded(_written(given)) not in known:
        raise _not_on_offer(given, known.values())
    return known[_folded(str(given))]


_READERS: dict[str, Callable[[Exercise, object], Any]] = {
    "card": _card,
    "square": _square,
    "choice": _choice,
    "grid": _pair,
}


def _number(form: str, given: object, near: Fraction | None) -> Numeral:
    if not (found := readings(given)):
        refusal = (
            tr("{given} is not a number that I can read. Write it in digits, such as 12.")
            if form == "whole"
            else tr("{given} is not a number that I can read. Write it like 3/8, 0.38 or “38%”.")
        )
        raise PedroError(refusal.format(given=quoted(given)))

    def unlikeliness(one: Numeral) -> tuple[bool, bool, Fraction]:
        whole, chance = one.value.denominator == 1, 0 <= one.value <= 1
        unfit = (form == "whole" and not whole) or (form == "chance" and not chance)
        if near is None:
            return unfit, False, Fraction(0)
        return unfit, not one.means(near), abs(one.value - near) / (abs(one.value) + abs(near) or 1)

    return min(found, key=unlikeliness)


def _parts(exercise: Exercise, given: object) -> Iterable[object]:
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    items: list[object] = list(islice(several, _MOST))
    if exercise.form in ("cards", "squares"):
        parse = Card.parse if exercise.form == "cards" else Square.parse
        lists = (_listed_in(one, parse) if isinstance(one, str) else [one] for one in items)
        return [part for parts in lists for part in parts]
    if not isinstance(given, str):
        return items
    between = r"[;\n]|(?<=\))\s*,?\s*(?=\()" if exercise.grid else "[,;\n]"
    return filter(str.strip, re.split(between, given))


def _listed_in(text: str, parse: Callable[[str], object]) -> list[str]:
    """The cards or squares of a text, in any of their forms. What is neither stays in one piece."""
    runs = re.split(r"[,;.\n{}\[\]()'\"&+/]", text[: _MOST * _MOST_TOKENS])
    return [part for run in runs for part in _in_a_run(run, parse)]


def _in_a_run(run: str, parse: Callable[[str], object]) -> list[str]:
    """Nothing marks where one ends: "3 up left 2", "U1R2"."""
    if all(parses(parse, word) for word in run.split()):
        return run.split()
    tokens, fillers = list(_TOKEN.finditer(run)), {*_BETWEEN, tr("none").lower()}
    fillers.add(listed(["", ""]).strip())
    before: dict[int, list[str]] = {0: []}  # what was read, by the token that comes next
    for start, first in enumerate(tokens):
        if start not in before:
            continue
        if first[0].lower() in fillers:
            before.setdefault(start + 1, before[start])
        for end, last in enumerate(tokens[start : start + _MOST_TOKENS], start + 1):
            if parses(parse, part := run[first.start() : last.end()]):
                before[end] = [*before[start], part]
    reached = max(before)
    return before[reached] + [run[rest.start() :].strip() for rest in tokens[reached : reached + 1]]


def _written(given: object) -> str:
    """Not `str` alone, which refuses a number such as 10**5000."""
    return quoted(given) if isinstance(given, int | list | tuple | set | dict) else str(given)


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("-", " ").split()).rstrip(".!")


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _folded(text)))


def _not_on_offer(given: object, options: Iterable[str]) -> PedroError:
    refusal = tr("{given} is not on offer here. Choose from {options}.")
    return PedroError(refusal.format(given=quoted(given), options=listed(options, "or")))
