"""The processes that do the slow work of a server's sessions. There are none while there is none.

A worker is sent a job, and answers with pulses and then an outcome. After each pulse it asks
whether to go on: that is how it hears of a cancelled job, and of its server's death.
"""

import asyncio
import faulthandler
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..base.errors import PedroError
from ..base.slow import MAX_SECONDS, PULSE, Abandoned, Job, JobOutcome, Pulse, Unfinished
from ..text import speaking, tr

WORKERS = 2  # so that one long job does not hold up all short ones
IDLE_SECONDS = 20
_GRACE_SECONDS = 10  # past the time limit, for a job that never looks at the clock
_GONE = (EOFError, OSError, pickle.UnpicklingError)

log = logging.getLogger("pedro_widget")


class Workers:
    """A runner that every `Tab` of one event loop shares.

    A session has one job at most, and jobs are done in the order of asking.
    """

    def __init__(self, most: int = WORKERS, idle_seconds: float = IDLE_SECONDS) -> None:
        self._places, self._idle_seconds = asyncio.Semaphore(most), idle_seconds
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}
        self._all: set[_Worker] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def __call__(
        self, job: Job, pulse: Pulse, finish: Callable[[JobOutcome], object]
    ) -> Callable[[], object]:
        loop, unwanted = asyncio.get_running_loop(), threading.Event()

        def heard(share: float | None) -> bool:
            """In the thread that waits for the worker. Returns whether to go on."""
            if wanted := not (unwanted.is_set() or self._closed):
                loop.call_soon_threadsafe(pulse, share)
            return wanted

        async def run() -> None:
            first_pulse = loop.call_later(PULSE, pulse, None)  # it may have to queue
            async with self._places:
                dropped = unwanted.is_set() or self._closed
                outcome = None if dropped else await self._do(job, heard)
            first_pulse.cancel()
            if outcome and not (unwanted.is_set() or self._closed):
                finish(outcome)

        self._tasks.add(task := loop.create_task(run()))
        task.add_done_callback(self._tasks.discard)
        return unwanted.set

    def close(self) -> None:
        """End every worker at once. No session hears of its job again."""
        self._closed = True
        for worker in list(self._all):
            self._stop(worker)

    async def _do(self, job: Job, heard: Callable[[float | None], bool]) -> JobOutcome:
        worker = None
        try:
            worker = self._take()
            outcome = await asyncio.to_thread(worker.do, job, heard)
        except Exception as error:
            if worker:
                self._stop(worker)
            if not isinstance(error, _GONE):  # such as a job that cannot be pickled
                return JobOutcome(error=error)
            if not self._closed:
                log.warning("A worker has stopped in %s: %r", job.function.__name__, error)
            with speaking(job.language):
                lost = tr("The computer could not finish this. Please try again.")
            return JobOutcome(error=Unfinished(lost))
        loop = asyncio.get_running_loop()
        self._idle[worker] = loop.call_later(self._idle_seconds, self._stop, worker)
        return outcome

    def _take(self) -> "_Worker":
        while self._idle:
            worker, timer = self._idle.popitem()  # the last used, so that a spare one can go
            timer.cancel()
            if worker.process.poll() is None:
                return worker
            self._stop(worker)
        self._all.add(worker := _Worker())
        return worker

    def _stop(self, worker: "_Worker") -> None:
        if timer := self._idle.pop(worker, None):
            timer.cancel()
        self._all.discard(worker)
        # Waiting for its end would hold the loop for as long as the machine is busy.
        worker.process.kill()
        threading.Thread(target=worker.bury).start()


class _Worker:
    def __init__(self) -> None:
        places = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._in_use = threading.Lock()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(places), "OPENBLAS_NUM_THREADS": "1"},
            process_group=0,  # Ctrl+C is for the server alone
            creationflags=flags,
        )

    def do(self, job: Job, heard: Callable[[float | None], bool]) -> JobOutcome:
        assert self.process.stdin and self.process.stdout
        with self._in_use:
            said: object = job
            while True:
                self.process.stdin.write(pickle.dumps(said))
                self.process.stdin.flush()
                if isinstance(answer := pickle.load(self.process.stdout), JobOutcome):
                    return answer
                said = heard(answer)

    def bury(self) -> None:
        with self._in_use, suppress(OSError), self.process:  # closes the pipes, and waits
            pass


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(5)
    inbox, outbox = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr

    def send(message: object) -> None:
        outbox.write(pickle.dumps(message))
        outbox.flush()

    def pulse(share: float | None) -> None:
        try:
            send(share)
            wanted = pickle.load(inbox)
        except _GONE:
            os._exit(0)
        if not wanted:
            raise Abandoned

    with suppress(*_GONE):
        while True:
            job: Job = pickle.load(inbox)
            faulthandler.dump_traceback_later(MAX_SECONDS + _GRACE_SECONDS, exit=True)
            outcome = job.run(pulse)
            faulthandler.cancel_dump_traceback_later()
            if outcome.error and not isinstance(outcome.error, PedroError):
                log.error("Unexpected error", exc_info=outcome.error)  # a pickle has no traceback
            send(outcome)
    os._exit(0)  # without flushing to a server that is gone


if __name__ == "__main__":
    _serve()
