"""An answer, from whatever was typed or tapped. What cannot be read is refused, with an example."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from ...base.errors import PedroError, quoted
from ...engine import DECK, Card, Square
from ...text import ENGLISH, Message, listed, tr
from ...text.language import language
from .exercise import NUMBERS, SETS, Exercise, Words, said
from .numerals import Numeral, read_numeral
from .staging import staged

_YES_OR_NO = {"yes": Message("Yes"), "no": Message("No")}
_MOST = 2000  # things in a set, which may be an endless iterator


def read(exercise: Exercise, given: object) -> Any:
    """A Card, a Square, a choice's id, a Numeral, or a frozenset."""
    if exercise.form in NUMBERS:
        return _number(exercise.form, given)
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
    text = {"True": "yes", "False": "no"}.get(str(given), str(given))
    for names in (options, options.values()):
        for key, name in zip(options, names, strict=True):
            if _folded(name) in (_folded(text), _folded(str(given))):
                return key
    for key, name in options.items():
        if _unaccented(name) == _unaccented(text):  # "si" for "Sí"
            return key
    offered = options if language() == ENGLISH else options.values()  # the ids are English
    raise _not_on_offer(given, [f'"{name}"' for name in offered])


def _pair(exercise: Exercise, given: object) -> tuple[str, str]:
    assert exercise.grid
    match re.findall(r"[^\s,()]+", given) if isinstance(given, str) else given:
        case [row, column]:
            return _heading(row, exercise.grid.rows), _heading(column, exercise.grid.columns)
    example = (str(exercise.grid.rows[0]), str(exercise.grid.columns[-1]))
    refusal = tr("{given} is not a pair. Give a list of pairs, such as [{example}].")
    raise PedroError(refusal.format(given=quoted(given), example=example))


def _heading(given: object, headings: Iterable[str]) -> str:
    known = {_folded(str(heading)): str(heading) for heading in headings}
    with suppress(PedroError):
        given = given if _folded(str(given)) in known else Card.parse(given)
    if _folded(str(given)) not in known:
        raise _not_on_offer(given, known.values())
    return known[_folded(str(given))]


_READERS: dict[str, Callable[[Exercise, object], Any]] = {
    "card": _card,
    "square": _square,
    "choice": _choice,
    "grid": _pair,
}


def _number(form: str, given: object) -> Numeral:
    if (numeral := read_numeral(given)) is None:
        refusal = (
            tr("{given} is not a number that I can read. Write it in digits, such as 12.")
            if form == "whole"
            else tr("{given} is not a number that I can read. Write it like 3/8, 0.38 or “38%”.")
        )
        raise PedroError(refusal.format(given=quoted(given)))
    return numeral


def _parts(exercise: Exercise, given: object) -> Iterable[object]:
    if not isinstance(given, str):
        return islice(given, _MOST) if isinstance(given, Iterable) else [given]
    if exercise.form in ("cards", "squares"):
        fillers = "|".join(map(re.escape, ["and", "none", listed(["", ""]).strip(), tr("none")]))
        words = re.sub(rf"(?i)\b({fillers})\b|[,;{{}}\[\]()'\"]", " ", given)
        return [part.strip() for part in re.findall(r"\S\D*\d*", words)]
    return filter(str.strip, re.split("[;\n]" if exercise.grid else "[,;\n]", given))


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("-", " ").split()).rstrip(".!")


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _folded(text)))


def _not_on_offer(given: object, options: Iterable[str]) -> PedroError:
    refusal = tr("{given} is not on offer here. Choose from {options}.")
    return PedroError(refusal.format(given=quoted(given), options=listed(options, "or")))
