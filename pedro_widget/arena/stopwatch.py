"""A bot's own time, seen from outside: computing or asleep, but not waiting for a core."""

from time import monotonic

import psutil

_HELD_UP = (psutil.STATUS_RUNNING, psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP)
LONGEST_GAP = 0.15  # seconds; after a longer one, this process itself was held up
LEAST_SHARE = 0.01  # of the time that passes is always charged, so that no call lasts for ever


class Stopwatch:
    """Times the call that a worker is in, by looking at the worker now and then."""

    def __init__(self) -> None:
        self.spent = self.slept = 0.0
        self._call, self._computed, self._looked = -1, 0.0, monotonic()

    def look(self, call: int, worker: psutil.Process) -> None:
        with worker.oneshot():
            status, computed = worker.status(), sum(worker.cpu_times()[:2])
        gap, self._looked = min(monotonic() - self._looked, LONGEST_GAP), monotonic()
        gained, self._computed = computed - self._computed, computed
        # Only Linux tells a sleeping process from one that waits for a core.
        idle = not gained and status != psutil.STATUS_STOPPED
        slept = gap * (status not in _HELD_UP if psutil.LINUX else idle)
        if call == self._call:
            self.spent += max(gained, slept, LEAST_SHARE * gap)
            self.slept += slept
        else:
            self._call, self.spent, self.slept = call, 0, slept
