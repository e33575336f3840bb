"""Lists, ordinals and numbers, as Babel's locale data has them."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeVar

from .catalogue import ENGLISH
from .language import language
from .messages import tr, tr_in

if TYPE_CHECKING:
    from babel import Locale

K = TypeVar("K")


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    from babel.lists import format_list

    style: Literal["standard", "or"] = "standard" if last == "and" else "or"
    words = [str(item) for item in items]
    joined = format_list(words, style, _locale(language()))
    if language() == "es" and len(words) > 1:
        # Babel's data lacks this: before their own sound, "y" is "e" and "o" is "u".
        sound, word = (r"h?[ií](?![aeo])", "e") if last == "and" else (r"h?[oó]|8", "u")
        if re.match(sound, words[-1], re.IGNORECASE):
            return f"{joined.removesuffix(words[-1])[:-2]}{word} {words[-1]}"
    return joined


def ordinal(n: int) -> str:
    match _locale(language()).ordinal_form(n):
        case "one":
            return tr_in("ordinal: one", "{n}st", n=n)
        case "two":
            return tr_in("ordinal: two", "{n}nd", n=n)
        case "few":
            return tr_in("ordinal: few", "{n}rd", n=n)
    return tr_in("ordinal: other", "{n}th", n=n)


def percent(chance: float) -> str:
    """Never rounds to 0% or 100%, which promise certainty."""
    from babel.numbers import format_percent

    if 1e-9 < chance < 0.01:
        return tr("<{percent}", percent=percent(0.01))
    if 0.99 < chance < 1 - 1e-9:
        return tr(">{percent}", percent=percent(0.99))
    return format_percent(chance, locale=_locale(language()))


def decimal(number: float) -> str:
    """To four places at most."""
    from babel.numbers import format_decimal

    return format_decimal(number, "0.####", _locale(language()))


def number_writer(numbers: Iterable[float]) -> Callable[[float], str]:
    """Fractions from 0 to 1 are taken for chances. Any other numbers are written plainly."""
    given = list(numbers)
    whole = all(isinstance(n, int) for n in given)
    return percent if not whole and all(0 <= n <= 1 + 1e-9 for n in given) else _plain


def labels(values: Mapping[K, str | float]) -> dict[K, str]:
    write = number_writer(value for value in values.values() if not isinstance(value, str))
    return {key: value if isinstance(value, str) else write(value) for key, value in values.items()}


def moment(seconds: float) -> str:
    """A day and a time, from seconds since 1970."""
    from babel.dates import format_skeleton

    when, locale = datetime.fromtimestamp(seconds), _locale(language())
    return ", ".join(format_skeleton(part, when, locale=locale) for part in ("yMMMd", "Hm"))


def _plain(number: float) -> str:
    from babel.numbers import format_decimal

    pattern = "@##" if 0 < abs(number) < 100 else "0"
    return format_decimal(number, pattern, _locale(language()))


def locale_name(language: str) -> str:
    """World English, unlike American, has no comma before "and"."""
    return "en_001" if language == ENGLISH else language


@cache
def _locale(language: str) -> "Locale":
    """Loaded late, since a bot's process never needs it."""
    from babel import Locale

    return Locale.parse(locale_name(language))
