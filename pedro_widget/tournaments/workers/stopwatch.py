"""Timing a process from outside, for a call that does not return."""

from time import monotonic

import psutil

_HELD_UP = (psutil.STATUS_RUNNING, psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)
LONGEST_GAP = 0.15  # seconds; after a longer one, this process itself was held up
LEAST_SHARE = 0.01  # of the time that passes is always charged, so that no call lasts for ever


class Stopwatch:
    """Times the call that a worker is in, by looking at the worker now and then."""

    def __init__(self) -> None:
        self.spent = 0.0
        self._call, self._looked = -1, monotonic()
        self._computed: float | None = None

    def look(self, call: int, worker: psutil.Process) -> None:
        gap, self._looked = min(monotonic() - self._looked, LONGEST_GAP), monotonic()
        if call != self._call:  # nearly every call is too quick to be seen twice
            self._call, self._computed, self.spent = call, None, 0
            return
        status, computed = worker.status(), sum(worker.cpu_times()[:2])
        if self._computed is None:
            gained, gap = None, 2 * gap  # this look stands for the first one too
        else:
            gained = computed - self._computed
        # Only Linux tells a sleeping process from one that waits for a core.
        idle = gained == 0 and status != psutil.STATUS_STOPPED
        slept = gap * (status not in _HELD_UP if psutil.LINUX else idle)
        self._computed = computed
        self.spent += max(gained or 0, slept, LEAST_SHARE * gap)
