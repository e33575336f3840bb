"""The life of each visitor's kernel: preheated, capped, handed out once, and freed."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple, Protocol
from uuid import uuid4

from .limits import Limits

log = logging.getLogger(__name__)

MOST_EACH = 2  # kernels for one pupil

# From a kernel's id, and its warming to wait for, to a page in pieces.
Render = Callable[[str, Awaitable[None]], AsyncGenerator[str, None]]


class Wanted(NamedTuple):
    notebook: str
    folder: Path | None = None  # that it is in, if it is a teacher's own
    language: str = ""  # its reader's. The game's page finds that out for itself.
    owner: str = ""  # tells a class's pupils apart
    log: str = ""  # the address to which a pupil's kernel sends their tries


class Kernels(Protocol):
    async def warm(self, kernel_id: str) -> None: ...

    async def stop(self, kernel_id: str) -> None: ...

    def alive(self, kernel_id: str) -> bool: ...

    def connected(self, kernel_id: str) -> bool: ...


class Visit:
    """One kernel and its page, which may be read while it is still being written."""

    def __init__(self, kernels: Kernels, patience: float) -> None:
        self.kernel_id, self.owner = str(uuid4()), ""
        self.last_seen = time.monotonic()
        self.failed = self.has_connected = self.is_over = False
        self._patience = patience
        self.rendering = asyncio.create_task(self._in_time(kernels.warm(self.kernel_id)))
        self._pieces: asyncio.Queue[str | None] = asyncio.Queue()

    def go_on(self, render: Render) -> None:
        """Give a warmed kernel its page. Its text need not wait for the warming."""
        warming = self.rendering

        async def write() -> None:
            try:
                async with aclosing(render(self.kernel_id, warming)) as page:
                    async for piece in page:
                        if self.is_over:  # the remaining cells would hold a place for nobody
                            break
                        self._pieces.put_nowait(piece)
            finally:
                await warming

        self.rendering = asyncio.create_task(self._in_time(write()))
        self.rendering.add_done_callback(lambda _: self._pieces.put_nowait(None))

    async def _in_time(self, work: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(self._patience):
                await work
        except Exception:
            log.exception("A kernel could not run the page.")
            self.failed = True
        finally:
            self.last_seen = time.monotonic()

    async def page(self) -> AsyncIterator[str]:
        """The page, in as few parts as it is ready in."""
        finished = False
        while not finished:
            pieces = [await self._pieces.get()]
            pieces += [self._pieces.get_nowait() for _ in range(self._pieces.qsize())]
            finished = pieces[-1] is None
            yield "".join(filter(None, pieces))


class Pool:
    def __init__(self, kernels: Kernels, limits: Limits) -> None:
        self._kernels = kernels
        self._limits = limits
        self._spare: list[Visit] = []
        self._taken: dict[str, Visit] = {}
        self._stopping: dict[asyncio.Task[None], Visit] = {}
        self._quiet_from = 0.0

    async def take(self, owner: str = "") -> Visit | None:
        """A visit for a newcomer, or None if the house is full."""
        for older in self._of(owner)[::-1][MOST_EACH - 1 :]:
            self.release(older.kernel_id)
        if not self._spare and not self._has_room():
            self._evict_an_absentee()
            self._evict_a_second_tab(owner)
            # On a reload, the old page's goodbye may be just behind, or its kernel still stopping.
            await asyncio.sleep(0.2)
            if self._stopping:
                await asyncio.wait(self._stopping, timeout=1)
        # Nothing is awaited between counting and taking, so a burst cannot pass the cap.
        if not self._spare and not self._has_room():
            return None
        visit = self._spare.pop(0) if self._spare else self._start()
        visit.last_seen, visit.owner = time.monotonic(), owner
        self._quiet_from = visit.last_seen + self._limits.lull
        self._taken[visit.kernel_id] = visit
        return visit

    def release(self, kernel_id: str) -> None:
        """Free a visitor's kernel. Saying so twice does no harm."""
        if visit := self._taken.pop(kernel_id, None):
            self._stop(visit)

    def tend(self) -> None:
        """Clear away dead and deserted kernels, and preheat one if the moment is quiet."""
        for visit in self._visits():
            if visit.rendering.done() and self._is_lost(visit):
                if visit in self._spare:
                    self._spare.remove(visit)
                    self._stop(visit)
                    # Whatever killed it may well kill the next: do not spin.
                    self._quiet_from = time.monotonic() + 10 * self._limits.lull
                self.release(visit.kernel_id)

        # One at a time and never in a burst: visitors who are loading need the processor.
        busy = any(not visit.rendering.done() for visit in self._visits())
        quiet = not busy and time.monotonic() >= self._quiet_from
        if quiet and len(self._spare) < self._limits.preheat and self._has_room():
            self._spare.append(self._start())

    async def close(self) -> None:
        for visit in self._visits():
            self._stop(visit)
        for visit in self._stopping.values():
            visit.rendering.cancel()
        self._spare.clear()
        self._taken.clear()
        await asyncio.gather(*self._stopping)

    def _start(self) -> Visit:
        return Visit(self._kernels, self._limits.startup)

    def _visits(self) -> list[Visit]:
        return [*self._spare, *self._taken.values()]

    def _has_room(self) -> bool:
        return len(self._visits()) + len(self._stopping) < self._limits.max_kernels

    def _evict_an_absentee(self) -> None:
        if absent := [visit for visit in self._taken.values() if self._is_absent(visit)]:
            self.release(min(absent, key=lambda visit: visit.last_seen).kernel_id)

    def _evict_a_second_tab(self, newcomer: str) -> None:
        """For a pupil who has no kernel yet, unless a place is coming free anyway."""
        if newcomer and not (self._stopping or self._of(newcomer)):
            doubles = [one for one in self._taken.values() if len(self._of(one.owner)) > 1]
            for visit in doubles[:1]:
                self.release(visit.kernel_id)

    def _of(self, owner: str) -> list[Visit]:
        """Oldest first."""
        return [visit for visit in self._taken.values() if owner and visit.owner == owner]

    def _is_absent(self, visit: Visit) -> bool:
        """A tablet that fell asleep, or a link preview, which fetches a page and never connects."""
        name, limits = visit.kernel_id, self._limits
        patience = limits.lull if visit.has_connected else limits.arrival
        return (
            visit.rendering.done()
            and time.monotonic() - visit.last_seen > patience
            and not (self._kernels.alive(name) and self._kernels.connected(name))
        )

    def _is_lost(self, visit: Visit) -> bool:
        if visit.failed or not self._kernels.alive(visit.kernel_id):
            return True
        if visit in self._spare or self._kernels.connected(visit.kernel_id):
            visit.last_seen, visit.has_connected = time.monotonic(), visit not in self._spare
            return False
        return time.monotonic() - visit.last_seen > self._limits.grace

    def _stop(self, visit: Visit) -> None:
        async def stop() -> None:
            # A kernel that is only half started cannot be shut down.
            await asyncio.wait([visit.rendering])
            await self._kernels.stop(visit.kernel_id)

        visit.is_over = True
        task = asyncio.create_task(stop())
        self._stopping[task] = visit
        task.add_done_callback(self._stopping.pop)
