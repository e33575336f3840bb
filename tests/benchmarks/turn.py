"""What a turn costs on the wire: `python -m tests.benchmarks.turn`.

The same seeded three-seat game is played at normal speed, once directly and once through a relay
that delays everything by 100 ms each way. Exits with 1 if a target is missed.
"""

import asyncio
import sys
import threading
from contextlib import contextmanager, suppress
from statistics import median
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
    while (playing()) await frame();
    return (performance.now() - start) / 1000;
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


def turns(browser, url):
    """For each turn: its seconds, the messages from the browser, and the kilobytes to it."""
    sent, received, found = [], [], []

    def count(socket):
        socket.on("framesent", sent.append)
        socket.on("framereceived", received.append)

    with harness.watched_page(browser) as page:
        page.on("websocket", count)
        page.goto(url + GAME)
        expect_painted(page)
        while len(found) < TURNS and (move := next_move(page)):
            if move.text_content() == "Play cards":
                page.wait_for_timeout(500)
                sent.clear(), received.clear()
                seconds = move.evaluate(TURN)
                page.wait_for_timeout(500)
                found.append((seconds, len(sent), sum(map(len, received)) / 1000))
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
    (seconds, messages, kilobytes), slow = zip(*near, strict=True), [turn[0] for turn in far]
    print(f"{len(near)} turns. Median: {median(kilobytes):.0f} KB.")
    print(f"Mean: {sum(seconds) / len(near):.2f} s, and {sum(slow) / len(far):.2f} s with latency.")
    rows = [
        ("Most messages from the browser", max(messages), 2),
        ("Most kilobytes to the browser", max(kilobytes), 60),
        ("Time at 200 ms of latency, against none", sum(slow) / sum(seconds), 1.1),
    ]
    for name, figure, target in rows:
        print(f"{name:42}{figure:8.2f}  {target} {'met' if figure <= target else 'MISSED'}")
    return int(any(figure > target for _, figure, target in rows))


if __name__ == "__main__":
    sys.exit(main())
