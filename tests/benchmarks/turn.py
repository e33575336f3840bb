"""What a turn costs, on the wire and on the screen: `python -m tests.benchmarks.turn`.

The same seeded three-seat game is played at normal speed: directly, through a relay that delays
everything by 100 ms each way, and with the browser's processor slowed four times. Exits with 1 if a
target is missed.
"""

import asyncio
import sys
import threading
from contextlib import contextmanager, suppress
from operator import ge, le
from statistics import mean, median
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.browser import harness
from tests.browser.player import button, expect_painted, next_move, press

GAME, TURNS, LATENCY = "?play=reckless,careful&seed=3", 8, 0.2

# From the click until the playback has come and gone.
TURN = """async (play) => {
    const frame = () => new Promise(requestAnimationFrame);
    const playing = () => document.querySelector(".pp-playback");
    const start = performance.now();
    play.click();
    while (!playing()) await frame();
    const began = performance.now();
    let frames = 0;
    for (; playing(); frames++) await frame();
    const [whole, played] = [start, began].map((since) => (performance.now() - since) / 1000);
    return [whole, played, frames, Boolean(document.querySelector(".pp-takes, .pp-award"))];
}"""


@contextmanager
def relay(url, latency):
    loop, target = asyncio.new_event_loop(), urlsplit(url)

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                loop.call_later(latency / 2, writer.write, data)
        loop.call_later(latency / 2, writer.close)

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(connect, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    loop.call_soon_threadsafe(server.close)


class Played(NamedTuple):
    seconds: float  # from the click
    playing: float  # seconds
    frames: int
    fell: bool
    messages: int  # from the browser
    kilobytes: float  # to it


def turns(browser, url, slowdown=1):
    sent, received, found = [], [], []

    def count(socket):
        socket.on("framesent", sent.append)
        socket.on("framereceived", received.append)

    with harness.watched_page(browser) as page:
        page.on("websocket", count)
        page.goto(url + GAME)
        expect_painted(page)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        while len(found) < TURNS and (move := next_move(page)):
            if move.text_content() == "Play cards":
                page.wait_for_timeout(500)
                sent.clear(), received.clear()
                seen = move.evaluate(TURN)
                page.wait_for_timeout(500)
                found.append(Played(*seen, len(sent), sum(map(len, received)) / 1000))
            else:
                press(page, move)
                if button(page, "Skip").count():
                    button(page, "Skip").click()
    return found


def main():
    with harness.chromium() as browser, harness.site() as server:
        near = turns(browser, server.url)
        with relay(server.url, LATENCY) as url:
            far = turns(browser, url)
        weak = turns(browser, server.url, 4)
    quick, slow = (mean(turn.seconds for turn in game) for game in (near, far))
    calm = [turn for turn in near if not turn.fell]
    print(f"{len(near)} turns. Median: {median(turn.kilobytes for turn in near):.0f} KB.")
    print(f"Mean: {quick:.2f} s, and {slow:.2f} s with latency.")
    worst = min(rate([turn]) for turn in weak)
    print(f"Frames a second: {rate(near):.0f}. In the worst turn, slowed: {worst:.0f}.")
    rows = [
        ("Most messages from the browser", max(turn.messages for turn in near), le, 2),
        ("Most kilobytes, without a fall", max(turn.kilobytes for turn in calm), le, 60),
        ("Most kilobytes", max(turn.kilobytes for turn in near), le, 60),
        ("Most seconds, without a fall", max(turn.seconds for turn in calm), le, 4),
        ("Time at 200 ms of latency, against none", slow / quick, le, 1.1),
        ("Frames a second, slowed four times", rate(weak), ge, 50),
    ]
    for name, figure, fits, target in rows:
        print(f"{name:42}{figure:8.2f}  {target} {'met' if fits(figure, target) else 'MISSED'}")
    return int(not all(fits(figure, target) for _, figure, fits, target in rows))


def rate(played):
    return sum(turn.frames for turn in played) / sum(turn.playing for turn in played)


if __name__ == "__main__":
    sys.exit(main())
