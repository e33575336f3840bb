"""A few shared bytes in which a worker says whose code is running, for when it cannot answer."""

import mmap
import os
import struct
from pathlib import Path
from typing import NamedTuple

NOBODY = NO_STATEMENT = -1
_STATUS = struct.Struct("6q")
_SLEEP = struct.Struct("qd")  # the watcher's reply: a call, and the seconds that it was seen asleep


class Status(NamedTuple):
    call: int  # counts the calls into bots' code
    task: int
    entrant: int
    patience: int  # the call may take so many times the limit for a move
    statement: int  # of a file that is run for the first time
    pid: int


class StatusFile:
    def __init__(self, path: Path, create: bool = False) -> None:
        if create:
            path.write_bytes(_STATUS.pack(0, 0, NOBODY, 1, NO_STATEMENT, 0) + _SLEEP.pack(0, 0))
        with path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), _STATUS.size + _SLEEP.size)
        self._fields = memoryview(self._memory).cast("q")
        self._calls, self._pid = 0, os.getpid()

    def write(
        self, task: int, entrant: int, patience: int = 1, statement: int = NO_STATEMENT
    ) -> None:
        self._calls += 1
        # In one copy: pack_into would first clear the bytes, for all to see.
        self._memory[: _STATUS.size] = _STATUS.pack(
            self._calls, task, entrant, patience, statement, self._pid
        )

    def begin_move(self, task: int, entrant: int) -> None:
        """This and `end_move` are `write` at a fraction of the cost."""
        fields = self._fields
        self._calls = fields[0] = self._calls + 1
        fields[1] = task
        fields[2] = entrant

    def end_move(self) -> None:
        self._fields[2] = NOBODY

    def read(self) -> Status:
        return Status(*_STATUS.unpack_from(self._memory))

    def write_sleep(self, call: int, seconds: float) -> None:
        self._memory[_STATUS.size :] = _SLEEP.pack(call, seconds)

    def read_sleep(self) -> float:
        """Of the call that was written last."""
        call, seconds = _SLEEP.unpack_from(self._memory, _STATUS.size)
        return float(seconds) if call == self._calls else 0

    def close(self) -> None:
        self._fields.release()
        self._memory.close()
