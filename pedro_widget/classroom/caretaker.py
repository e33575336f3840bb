"""What the server does for the class's file while it runs."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import psutil

from ..base.errors import PedroError
from .parties import Parties
from .people.presence import Presence
from .store.database import Database

SWEEP_EVERY, SCRUB_EVERY = 1, 20  # seconds

Asleep = Callable[[], Collection[int]]  # the processes whose browser is silent


@contextmanager
def caretaker(file: Path, asleep: Asleep = tuple) -> Iterator[None]:
    """Notice who has gone, and erase what is due. In a thread, since it may wait for a writer."""
    stopped = Event()
    (thread := Thread(target=_do_the_rounds, args=[file, asleep, stopped], daemon=True)).start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _do_the_rounds(file: Path, asleep: Asleep, stopped: Event) -> None:
    next_scrub = 0.0
    were: Collection[int] = ()
    with closing(Database(file)) as db:
        while not stopped.is_set():
            with suppress(PedroError):  # busy or full: the screens say so, and this tries again
                Presence(db).sweep(psutil.pid_exists)
                Presence(db).note_sleep(silent := asleep(), were)
                were = silent
                if time.monotonic() >= next_scrub:
                    next_scrub = time.monotonic() + SCRUB_EVERY
                    Parties(db).expire()
                    db.scrub()
            stopped.wait(SWEEP_EVERY)
