import asyncio
from concurrent.futures import ThreadPoolExecutor

from pedro_widget.hosts.voila.limits import Limits
from pedro_widget.hosts.voila.pool import Pool


class Kernels:
    """Pretend kernels, which start only while the gate is open."""

    def __init__(self):
        self.running, self.online = set(), set()
        self.started = self.most = 0
        self.broken = False
        self.gate = asyncio.Event()
        self.gate.set()

    async def warm(self, kernel_id):
        self.running.add(kernel_id)
        self.started += 1
        self.most = max(self.most, len(self.running))
        await self.gate.wait()
        if self.broken:
            raise RuntimeError("no kernel")

    async def render(self, _kernel_id, warming):
        yield "head "
        await warming
        yield "body"

    async def stop(self, kernel_id):
        await asyncio.sleep(0)
        self.running.discard(kernel_id)

    def alive(self, kernel_id):
        return kernel_id in self.running

    def connected(self, kernel_id):
        return kernel_id in self.online


def with_pool(**limits):
    def decorate(test):
        async def run():
            kernels = Kernels()
            await test(Pool(kernels, Limits(**{"preheat": 0, "lull": 0, **limits})), kernels)

        def synchronous():
            # After a browser test, Playwright's event loop is running in this thread.
            with ThreadPoolExecutor() as thread:
                thread.submit(asyncio.run, asyncio.wait_for(run(), 60)).result()

        return synchronous

    return decorate


async def settle(pool):
    for _ in range(20):
        pool.tend()
        await asyncio.sleep(0.001)


@with_pool(max_kernels=3)
async def test_a_burst_stops_at_the_cap_without_waiting_for_any_kernel(pool, kernels):
    kernels.gate.clear()
    visits = await asyncio.gather(*(pool.take() for _ in range(10)))
    assert sum(visit is not None for visit in visits) == 3


@with_pool(max_kernels=3, preheat=2)
async def test_preheated_kernels_count_within_the_cap_and_go_to_one_visitor_each(pool, kernels):
    await settle(pool)
    assert len(preheated := set(kernels.running)) == 2
    assert {(await pool.take()).kernel_id for _ in range(2)} == preheated
    await settle(pool)
    assert await pool.take()
    assert await pool.take() is None
    assert kernels.most == 3


@with_pool(preheat=1, lull=3600)
async def test_the_pool_does_not_refill_while_visitors_are_arriving(pool, kernels):
    await settle(pool)
    await pool.take()
    await settle(pool)
    assert kernels.started == 1


@with_pool(preheat=2)
async def test_the_pool_does_not_refill_while_a_page_is_loading(pool, kernels):
    kernels.gate.clear()
    await pool.take()
    await settle(pool)
    assert kernels.started == 1
    kernels.gate.set()
    await settle(pool)
    assert kernels.started == 3


@with_pool()
async def test_the_head_of_the_page_arrives_before_the_notebook_has_run(pool, kernels):
    kernels.gate.clear()
    (visit := await pool.take()).go_on(kernels.render)
    page = visit.page()
    assert await anext(page) == "head "
    kernels.gate.set()
    assert "".join([part async for part in page]) == "body"


@with_pool(max_kernels=1)
async def test_a_reload_at_the_cap_inherits_the_place(pool, kernels):
    first = await pool.take()
    await settle(pool)
    pool.release(first.kernel_id)
    pool.release(first.kernel_id)
    second = await pool.take()
    await settle(pool)
    assert (kernels.running, kernels.most) == ({second.kernel_id}, 1)


@with_pool(max_kernels=1)
async def test_a_full_house_answers_while_an_abandoned_kernel_is_still_starting(pool, kernels):
    kernels.gate.clear()
    pool.release((await pool.take()).kernel_id)
    assert await pool.take() is None
    kernels.gate.set()
    await settle(pool)
    assert not kernels.running


@with_pool(preheat=1, grace=0)
async def test_only_a_deserted_kernel_is_culled(pool, kernels):
    player, deserter = await pool.take(), await pool.take()
    kernels.online.add(player.kernel_id)
    await settle(pool)
    assert player.kernel_id in kernels.running
    assert deserter.kernel_id not in kernels.running
    assert (len(kernels.running), kernels.started) == (2, 3)


@with_pool(max_kernels=1, grace=3600)
async def test_a_newcomer_at_the_cap_replaces_a_sleeper_but_never_a_player(pool, kernels):
    kernels.online.add((await pool.take()).kernel_id)
    await settle(pool)
    assert await pool.take() is None
    kernels.online.clear()
    assert await pool.take()


@with_pool(max_kernels=1, arrival=0)
async def test_a_newcomer_replaces_a_link_preview_but_not_a_page_that_is_starting(pool, kernels):
    kernels.gate.clear()
    preview = await pool.take()
    assert await pool.take() is None
    kernels.gate.set()
    await settle(pool)
    assert kernels.running == {preview.kernel_id}
    assert await pool.take()


@with_pool(max_kernels=1, arrival=3600)
async def test_a_browser_has_time_to_load_its_scripts_in_a_full_house(pool, kernels):
    await pool.take()
    await settle(pool)
    assert await pool.take() is None


@with_pool(max_kernels=1, startup=0)
async def test_a_kernel_that_hangs_while_starting_fails_and_gives_up_its_place(pool, kernels):
    kernels.gate.clear()
    visit = await pool.take()
    await settle(pool)
    assert visit.failed
    assert not kernels.running


@with_pool(grace=3600)
async def test_a_dropped_connection_has_time_to_come_back(pool, kernels):
    visit = await pool.take()
    await settle(pool)
    assert kernels.running == {visit.kernel_id}


@with_pool(max_kernels=1, preheat=1)
async def test_a_preheated_kernel_that_died_is_replaced(pool, kernels):
    await settle(pool)
    kernels.running.clear()
    await settle(pool)
    assert {(await pool.take()).kernel_id} == kernels.running


@with_pool(preheat=1, lull=3600)
async def test_a_kernel_that_cannot_start_is_not_retried_in_a_loop(pool, kernels):
    kernels.broken = True
    await settle(pool)
    assert (kernels.started, kernels.running) == (1, set())


@with_pool(preheat=1)
async def test_closing_stops_kernels_in_every_state(pool, kernels):
    await settle(pool)
    kernels.gate.clear()
    await pool.take(), await pool.take()
    await settle(pool)
    assert len(kernels.running) == 2
    await pool.close()
    assert not kernels.running


@with_pool(max_kernels=3)
async def test_a_pupil_has_two_kernels_at_most_and_one_if_another_has_none(pool, kernels):
    first, second, third = [await pool.take("Ana") for _ in range(3)]
    await settle(pool)
    assert [first.is_over, second.is_over, third.is_over] == [True, False, False]
    assert await pool.take("Ben")
    assert await pool.take("Cy")
    assert [second.is_over, third.is_over, kernels.most] == [True, False, 3]
    assert not await pool.take("Di")
