"""Numbers as pupils type them: 2/9, "32/144", "32 out of 144", 0.22, "22%", "0,22", "2 von 9"."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational, Real
from typing import NamedTuple

_DECIMAL = r"-?(?:[0-9]{1,20}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_OVER = r"(?:/|÷|:|out of|of|in|von|aus|de|de cada|entre|sur)"
_PERCENT = r"%|per ?cent|prozent|por ?ciento|pour ?cent"
_HAIR = Fraction(1, 10**12)  # what a float's arithmetic may lose


class Numeral(NamedTuple):
    value: Fraction
    places: int | None = None  # after the point; None where nothing was rounded
    top: int | None = None  # of a fraction that was written out

    def means(self, truth: Fraction) -> bool:
        """Whether it is the truth, or that rounded to two places or to two figures at least."""
        if self.places is None or not self.value:
            return abs(self.value - truth) < _HAIR
        two_figures = abs(self.value) >= 1 and self.places >= 1
        step = Fraction(1, 10 ** (self.places if two_figures else max(self.places, 2)))
        cut_short = self.places >= 3 and 0 <= truth - self.value < step  # 0.666
        return abs(self.value - truth) <= step / 2 + _HAIR or cut_short

    def nearly_means(self, truth: Fraction) -> bool:
        """Whether it is the truth rounded too far, or the wrong way."""
        if not self.places or not self.value:
            return False
        step = Fraction(1, 10**self.places)
        return -step / 2 <= truth - self.value < (step if self.places > 1 else step / 2)


def read_numeral(given: object) -> Numeral | None:
    if isinstance(given, bool):
        return None
    if isinstance(given, Rational):
        return Numeral(Fraction(int(given.numerator), int(given.denominator)))
    if isinstance(given, Real | Decimal):
        return _from_float(float(given))
    return _from_text(given) if isinstance(given, str) and len(given) < 100 else None


def _from_float(number: float) -> Numeral | None:
    """Python has worked 32/138 out before we see it, so look for the fraction behind the digits."""
    if not isfinite(number):
        return None
    digits = Decimal(f"{number:.12g}").normalize()
    places = max(0, -int(digits.as_tuple().exponent))
    simple = Fraction(number).limit_denominator(100_000)
    if places > 6 and abs(simple - Fraction(number)) < _HAIR:
        return Numeral(simple)
    return Numeral(Fraction(digits), places)


def _from_text(text: str) -> Numeral | None:
    plain = re.sub(r"(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)  # or 1½ would become 11/2
    plain = unicodedata.normalize("NFKC", plain).replace("\u2044", "/").replace("−", "-")
    plain = " ".join(plain.lower().split()).lstrip("=≈~ ")
    if found := re.fullmatch(rf"({_DECIMAL}) ?({_PERCENT})?", plain):
        digits, hundredths = found[1].replace(",", "."), bool(found[2])
        places = len(digits.partition(".")[2]) + 2 * hundredths
        return Numeral(Fraction(digits) / (100 if hundredths else 1), places)
    found = re.fullmatch(rf"(?:([0-9]+) )?(-?[0-9]+) ?{_OVER} ?([0-9]+)", plain)
    if found and int(found[3]):
        whole, top, bottom = (int(part or 0) for part in found.groups())
        return Numeral(whole + Fraction(top, bottom), top=None if whole else top)
    return None
