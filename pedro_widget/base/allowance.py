"""How much of something may be used, so that nobody takes it all."""

import time
from collections.abc import Callable


class Allowance:
    """It grows by `rate` each second, up to `most`. Spending more than there is means a wait."""

    def __init__(
        self, rate: float, most: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate, self._most, self._clock = rate, most, clock
        self._full_at = clock()

    def spend(self, amount: float) -> None:
        self._full_at = max(self._full_at, self._clock()) + amount / self._rate

    @property
    def wait(self) -> float:
        """Seconds until the debt is paid."""
        return max(0, self._full_at - self._most / self._rate - self._clock())
