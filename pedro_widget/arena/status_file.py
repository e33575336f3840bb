"""A few shared bytes in which a worker says whose code is running, for when it cannot answer."""

import mmap
import os
import struct
from pathlib import Path
from typing import NamedTuple

NOBODY = -1
_LAYOUT = struct.Struct("qqq?q")


class Status(NamedTuple):
    call: int  # counts the calls into bots' code
    task: int
    entrant: int
    loading: bool
    pid: int


class StatusFile:
    def __init__(self, path: Path, create: bool = False) -> None:
        if create:
            path.write_bytes(_LAYOUT.pack(0, 0, NOBODY, False, 0))
        with path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), _LAYOUT.size)
        self._calls, self._pid = 0, os.getpid()

    def write(self, task: int, entrant: int, loading: bool = False) -> None:
        self._calls += 1
        _LAYOUT.pack_into(self._memory, 0, self._calls, task, entrant, loading, self._pid)

    def read(self) -> Status:
        return Status(*_LAYOUT.unpack(self._memory))

    def close(self) -> None:
        self._memory.close()
