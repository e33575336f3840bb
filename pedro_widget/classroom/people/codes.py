"""Codes that a child can copy from a wall, and the wait after wrong ones."""

import re
import secrets
import time
import unicodedata
from collections.abc import Callable
from math import ceil

from ...base.allowance import Allowance
from ...base.errors import PedroError
from ...text import tr, tr_n

# No look-alikes (0 O Q D, 1 I L J, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with.
LETTERS = "3479CFHKMNPRTWXY"
CLASS_CODE, MOVE_CODE = 5, 7  # lengths
FREE_TRIES = 3


def new_code(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()


def looks_like_a_move_code(typed: str) -> bool:
    return len(code := read_code(typed)) == MOVE_CODE and set(code) <= set(LETTERS)


def guesses_of_an_address() -> Allowance:
    """Enough for a class behind one router to mistype together."""
    return Allowance(rate=0.5, most=30)


class Doorbell:
    """One for each tab, so that a child who guesses slows nobody else.

    A new tab costs nothing, so the tabs of one network address also share their `guesses`.
    """

    def __init__(
        self, guesses: Allowance | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._guesses = guesses or guesses_of_an_address()
        self._clock, self._wrong, self._until = clock, 0, 0.0

    def ring(self) -> None:
        if (wait := max(self._until - self._clock(), self._guesses.wait)) > 0:
            raise PedroError(
                tr_n(
                    "Too many wrong codes. Wait {n} second, then try again.",
                    "Too many wrong codes. Wait {n} seconds, then try again.",
                    ceil(wait),
                )
            )

    def wrong(self) -> PedroError:
        self._wrong += 1
        self._guesses.spend(1)
        if self._wrong >= FREE_TRIES:
            self._until = self._clock() + min(60, 5 * 2 ** min(self._wrong - FREE_TRIES, 4))
        return PedroError(tr("That is not the code. Look at the big screen, and try again."))
