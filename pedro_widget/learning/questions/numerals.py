"""Numbers as pupils type them: 2/9, "32 out of 144", "0,22", "22%", "1 728", "12³", "6/12 = 1/2".

Some can be read in two ways, as "1,728" can. Whoever marks them chooses among the readings.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import product
from math import factorial, isfinite
from numbers import Rational, Real
from typing import NamedTuple

from ...base.errors import PedroError
from ...text import tr
from .arithmetic import within_limit, worked_out
from .notation import respelt

_HAIR = Fraction(1, 10**12)  # what a float's arithmetic may lose
_LONGEST = 100  # characters
_POINTS = ".,'·"  # 0'5 is Spanish, and 0·5 is British


class Numeral(NamedTuple):
    value: Fraction
    places: int | None = None  # after the point; None where nothing was rounded
    top: int | None = None  # of a fraction that was written out
    goes_on: bool = False  # as 0.16… does
    slack: Fraction = Fraction(0)  # how far off arithmetic with rounded numbers may be

    def means(self, truth: Fraction) -> bool:
        """Whether it is the truth, or that rounded to two places or to two figures at least."""
        if self.places is None or not self.value:
            return abs(self.value - truth) < _HAIR
        cut_short = self.places >= 3 - self.goes_on and 0 <= self._short_of(truth) < self.step
        return abs(self.value - truth) <= self.step / 2 + _HAIR or cut_short  # 0.666

    def nearly_means(self, truth: Fraction) -> bool:
        """Whether it is the truth rounded too far, or the wrong way."""
        if not self.places or not self.value:
            return False
        step, short = Fraction(1, 10**self.places), self._short_of(truth)
        most = step if self.places > 1 or self.goes_on else step / 2
        return -step / 2 <= short < most or abs(short) <= max(self.slack, step / 2)

    @property
    def step(self) -> Fraction:
        """Of its last digit, where 0.5 stands for 0.50."""
        if self.places is None:
            return Fraction(0)
        two_figures = abs(self.value) >= 1 and self.places >= 1
        return Fraction(1, 10 ** (self.places if two_figures else max(self.places, 2)))

    def _short_of(self, truth: Fraction) -> Fraction:
        return truth - self.value if self.value > 0 else self.value - truth


def read_numeral(given: object) -> Numeral | None:
    """Its plainest reading, if it has any."""
    with suppress(PedroError):
        return next(iter(readings(given)), None)
    return None


def readings(given: object) -> list[Numeral]:
    """The smallest first, so "1,728" is a decimal before it is thousands."""
    try:
        return sorted(dict.fromkeys(_readings(given)), key=lambda one: abs(one.value))
    except OverflowError:
        raise PedroError(tr("That number has too many digits for me.")) from None


def _readings(given: object) -> Iterator[Numeral]:
    match given:
        case bool():
            pass
        case Rational():
            yield Numeral(within_limit(Fraction(int(given.numerator), int(given.denominator))))
        case Real() | Decimal():
            yield from _from_float(float(given))
        case str() if len(given) < _LONGEST:
            yield from _from_text(respelt(given))
        case tuple() if len(given) < _LONGEST and all(type(part) is int for part in given):
            yield from _from_commas(given)


def _from_commas(parts: tuple[int, ...]) -> Iterator[Numeral]:
    """Python has split 0,5 or 1,728 at the comma, and has made 0 of 000."""
    digits = [str(within_limit(Fraction(part))) for part in parts]
    yield from _readings(",".join(digits))
    if 0 in parts[1:]:
        yield from _readings(re.sub(r",0\b", ",000", ",".join(digits)))


def _from_float(number: float) -> Iterator[Numeral]:
    """Python has worked 32/138 out before we see it, so look for the fraction behind the digits."""
    if not isfinite(number):
        return
    digits = Decimal(f"{number:.12g}").normalize()
    places = max(0, -int(digits.as_tuple().exponent))
    simple = Fraction(number).limit_denominator(100_000)
    exact = places > 6 and abs(simple - Fraction(number)) < _HAIR
    yield Numeral(simple) if exact else Numeral(within_limit(Fraction(digits)), places)
    if places == 3 and 1 <= abs(number) < 1000:  # 1.728 has thousands in German
        yield Numeral(Fraction(digits) * 1000, 0)


def _from_text(text: str) -> list[Numeral]:
    """It may be a chain, such as "P(fall) = 2/12 = 1/6 ≈ 0.17"."""
    first, *rest = (side.strip() for side in re.split("[=≈~]+", text))
    named = rest and (not first or first[0].isalpha())
    sides = [[*_from_side(side)] for side in (rest if named else [first, *rest])]
    if not all(sides):
        return []
    for side in sorted(sides, key=lambda side: -(side[0].step == 0) or side[0].step):
        if agreed := [one for one in side if all(_says(other, one.value) for other in sides)]:
            return agreed
    raise PedroError(tr("The two sides of your “=” are not equal. Give just the one you mean."))


def _says(side: list[Numeral], value: Fraction) -> bool:
    return any(one.means(value) or one.nearly_means(value) for one in side)


def _from_side(text: str) -> Iterator[Numeral]:
    """In each way of writing numbers that makes sense of all of it."""
    stopped = re.sub(r"\.\.+", "", text)
    repeating = re.sub(r"([0-9]+?)\1+\.\.+|([0-9])\.\.+", r"\1(\1\2)", text)
    repeating = repeating if re.search(r"[.,][0-9]+\.\.", text) else stopped
    wordings = dict.fromkeys([stopped, stopped.rstrip("! "), repeating])  # 3! is 3, or 6
    points = [point for point in _POINTS if point in f".,{text}"]
    for wording, point, spaced in product(wordings, points, (False, True)):
        try:
            numeral = _in_one_way(wording, point, spaced)
        except OverflowError:
            if wording.endswith("!"):
                continue
            raise
        except (SyntaxError, ArithmeticError):
            continue
        yield numeral._replace(goes_on=stopped != text)


def _in_one_way(text: str, point: str, spaced: bool) -> Numeral:
    """`spaced`: a space may stand between thousands."""
    numbers: dict[str, Numeral] = {}

    def name(found: re.Match[str]) -> str:
        numbers[key := f"N{len(numbers)}"] = _literal(found)
        return key

    between = ".,'_".replace(point, "") + " " * spaced
    whole = rf"[1-9][0-9]{{0,2}}(?:[{between}][0-9]{{3}})+(?![0-9])|[0-9]+"
    dot = re.escape(point)
    decimals = rf"{dot}(?=[0-9(])(?P<decimals>[0-9]*)(?:\((?P<period>[0-9]+)\))?"
    number = rf"(?P<whole>{whole}|(?={dot}[0-9]))(?:{decimals}|(?P<factorial>!))?(?P<percent>%)?"
    names = re.sub(number, name, text)
    if not re.fullmatch(r"(?:N[0-9]+|[-+*·/:^() ]|of)+", names):
        raise SyntaxError(text)
    if names in numbers:
        return numbers[names]
    if names == "-N0":
        return numbers["N0"]._replace(value=-numbers["N0"].value)
    return _sum(names, numbers, [found["percent"] for found in re.finditer(number, text)])


def _literal(found: re.Match[str]) -> Numeral:
    digits, period = found["decimals"] or "", found["period"]
    whole = int(re.sub(r"\D", "", found["whole"]) or 0)
    if found["factorial"]:
        whole = factorial(min(whole, _LONGEST))  # which is past the limit
    value = whole + Fraction(int(digits or 0), 10 ** len(digits))
    if period:
        value += Fraction(int(period), (10 ** len(period) - 1) * 10 ** len(digits))
    places = len(digits) + 2 * bool(found["percent"])
    return Numeral(
        within_limit(value / 100 if found["percent"] else value), None if period else places
    )


def _sum(names: str, numbers: dict[str, Numeral], percents: list[str | None]) -> Numeral:
    """`names` is the text with N0, N1 and so on for its numbers."""
    in_percent = {key for key, sign in zip(numbers, percents, strict=True) if sign}

    def fraction(found: re.Match[str]) -> str:
        whole, top, bottom = found.groups()
        if bottom in in_percent and top not in in_percent:  # the sign is for all of 33 1/3%
            numbers[bottom] = Numeral(numbers[bottom].value * 100)
            numbers["H"] = Numeral(Fraction(100))
            return f"(({whole + '+' if whole else ''}{top}/{bottom})/H)"
        return f"({whole + '+' if whole else ''}{top}/{bottom})"

    formula = re.sub(r"(?<![/^])\b(?:(N\d+) )?(N\d+)/(N\d+)\b(?!\^)", fraction, names)
    if " of " in formula:  # 3 of 12 is a quarter, but 1/4 of 12 is 3
        part, _, rest = formula.partition(" of ")
        a_share = "/" in part or any(numbers[key].places for key in re.findall(r"N\d+", part))
        formula = f"({part}){'*' if a_share else '/'}({rest})"
    formula = re.sub(r"(?<=[0-9)]) ?(?=\()|(?<=\)) ?(?=N)|·", "*", formula)
    formula = formula.replace("^", "**").replace(":", "/").strip()
    values = {key: one.value for key, one in numbers.items()}
    value = worked_out(formula, values)
    if not (rounded := {key: one for key, one in numbers.items() if one.places}):
        written_out = re.fullmatch(r"N0(?:[/:]| of )N1", names) and not in_percent
        return Numeral(value, top=int(values["N0"]) if written_out else None)
    nudged = ({**values, key: one.value + one.step / 2} for key, one in rounded.items())
    slack = sum((abs(worked_out(formula, each) - value) for each in nudged), Fraction(0))
    two_figures = next((n for n in range(2, 60) if abs(value) * 10**n >= 10), 2)
    return Numeral(value, two_figures, slack=slack)
