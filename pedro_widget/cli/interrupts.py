"""Ctrl+C without a traceback, at any moment."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

INTERRUPTED = 130  # as a shell reports it


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    """For a process that ends with the block."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own shutdown takes a while


def _interrupt(_signal: int, frame: FrameType | None) -> None:
    # An import may swallow the exception, or turn it into another. It has nothing to clean up.
    while frame:
        if frame.f_code.co_name == "_find_and_load":
            os._exit(INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt
