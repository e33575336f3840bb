import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.base.slow import Job, Unfinished
from pedro_widget.engine import Square
from pedro_widget.hosts.workers import Workers
from tests.hosts.jobs import die, endless

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def jobs_can_be_found(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def with_workers(test, **limits):
    async def run():
        workers = Workers(**limits)
        try:
            await test(workers)
        finally:
            workers.close()

    asyncio.run(run())


def ask(workers, function, *args, language="en"):
    future = asyncio.get_running_loop().create_future()
    workers(Job(function, args, language), lambda _: None, future.set_result)
    return future


async def busy(workers):
    """The process that is at an endless job, and what cancels that."""
    pulses = asyncio.Queue()
    cancel = workers(Job(endless, (), "en"), pulses.put_nowait, pytest.fail)
    while (pid := await pulses.get()) is None:
        pass
    return pid, cancel


async def gone(pid):
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            await asyncio.sleep(0.02)
    return True


def test_one_worker_serves_job_after_job_and_goes_when_idle():
    async def test(workers):
        pid = (await ask(workers, os.getpid)).get()
        assert (await ask(workers, os.getpid)).get() == pid != os.getpid()
        assert await gone(pid)

    with_workers(test, idle_seconds=0.5)


def test_jobs_wait_their_turn_and_a_cancelled_one_frees_its_worker():
    async def test(workers):
        pid, cancel = await busy(workers)
        workers(Job(die, (), "en"), lambda _: None, pytest.fail)()
        first, second = ask(workers, os.getpid), ask(workers, os.getpid)
        cancel()
        assert (await first).get() == pid
        assert not second.done()
        assert (await second).get() == pid

    with_workers(test, most=1)


def test_a_refusal_comes_in_the_jobs_language():
    async def test(workers):
        error = (await ask(workers, Square.parse, "?", language="de")).error
        assert isinstance(error, PedroError)
        assert "Feld" in str(error)

    with_workers(test)


def test_a_dead_worker_is_a_refusal_and_the_next_job_is_done():
    async def test(workers):
        with pytest.raises(Unfinished, match="try again"):
            (await ask(workers, die)).get()
        assert (await ask(workers, abs, -1)).get() == 1

    with_workers(test, most=1)


def test_closing_ends_a_worker_in_mid_job():
    async def test(workers):
        pid, _ = await busy(workers)
        workers.close()
        assert await gone(pid)

    with_workers(test)


SERVER = """
import asyncio, os
from pedro_widget.hosts.workers import Workers
from tests.hosts.test_workers import ask, busy

async def serve():
    workers = Workers()
    print((await busy(workers))[0], (await ask(workers, os.getpid)).get(), flush=True)
    await asyncio.Event().wait()

asyncio.run(serve())
"""


def test_workers_busy_or_idle_die_quietly_with_a_server_that_is_killed():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVER], **pipes) as server:
        one, other = map(int, server.stdout.readline().split())
        server.kill()
        assert server.stderr.read() == b""
    assert asyncio.run(gone(one)) and asyncio.run(gone(other))
