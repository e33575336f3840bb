"""Starting a worker. multiprocessing would import the caller's script again in each.

On Linux, workers are forked from one process that has run nobody's code. That is ten times
quicker, and a large tournament starts thousands.
"""

import gc
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import IO, Any, NamedTuple

FORKS = sys.platform == "linux"

_ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class Pipes(NamedTuple):
    to_worker: IO[bytes]
    from_worker: IO[bytes]
    lifeline: IO[bytes]
    child: subprocess.Popen[bytes] | None  # if it is this process's own


class Starter:
    def __init__(self) -> None:
        self._lock, self._forks = Lock(), FORKS
        if self._forks:
            self._socket, theirs = socket.socketpair()
            with theirs:
                self._forker = _python("starter", [theirs, subprocess.DEVNULL, subprocess.DEVNULL])

    def start(self) -> Pipes:
        with self._lock:
            (inbox, to_worker), (from_worker, outbox), (line, held) = (os.pipe() for _ in range(3))
            theirs, child = [inbox, outbox, line], None
            try:
                if self._forks:
                    socket.send_fds(self._socket, [b"."], theirs)
                else:
                    child = _python("worker", theirs)
            finally:
                for end in theirs:
                    os.close(end)
        return Pipes(*map(os.fdopen, (to_worker, from_worker, held), ("wb", "rb", "wb")), child)  # type: ignore[call-arg,arg-type]

    def close(self) -> None:
        """Returns when every worker has ended."""
        if self._forks:
            self._socket.close()
            self._forker.wait()


def _python(module: str, streams: Sequence[Any]) -> subprocess.Popen[bytes]:
    places = filter(None, [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH")])
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.{module}"],
        stdin=streams[0],
        stdout=streams[1],
        stderr=streams[2],
        env={**os.environ, **_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(places)},
    )


def _fork_on_demand() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that none is left as a zombie
    import cloudpickle  # noqa: F401

    from ... import game  # noqa: F401
    from . import confinement, worker

    confinement.landlock_version()
    gc.freeze()  # or each worker would copy every page that its collector visits
    requests = socket.socket(fileno=0)
    while pipes := socket.recv_fds(requests, 1, 3)[1]:
        if not os.fork():
            requests.detach()
            for stream, pipe in enumerate(pipes):
                os.dup2(pipe, stream)
                os.close(pipe)
            worker.main()
        for pipe in pipes:
            os.close(pipe)
    with suppress(ChildProcessError):
        os.wait()  # for them all, since their signal is ignored


if __name__ == "__main__":
    _fork_on_demand()
