"""Kill a class's server in mid-game, again and again: `python -m tests.benchmarks.restarts`.

Real pages must find their way back to the table with nobody touching them. Exits with 1 if one
does not.
"""

import multiprocessing
import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from tests.browser import harness
from tests.browser.player import button, press, prompt

HANGING = 120  # seconds from the restart

IS_BACK = """!document.querySelector("#page-loading, .pp-lost")
    && !!document.querySelector(".pp-frame canvas") && !!document.querySelector(".pp-card button")
    && document.querySelector(".pp-prompt").textContent.includes("pick a card")"""


def spin():
    while True:
        pass


def seat(room, desk, pupils):
    desk.goto(room.teachers_link)
    for number, page in enumerate(pupils):
        page.goto(room.pupils_link)
        page.get_by_label("Pick a nickname").fill(f"Pupil {number}")
        page.keyboard.press("Enter")
        expect(button(page, "Learn")).to_be_visible()
    expect(button(desk, f"Pupil {len(pupils) - 1}")).to_be_visible()
    press(desk, button(desk, "Deal"))
    for page in pupils:
        expect(prompt(page)).to_contain_text("pick a card")
    desk.goto("about:blank")


def comebacks(pages, start):
    """The seconds that each page took, without those that hang."""
    seconds = {}
    while len(seconds) < len(pages) and time.monotonic() - start < HANGING:
        time.sleep(0.1)
        for page in set(pages) - set(seconds):
            with suppress(Error):  # it is just reloading
                if page.evaluate(IS_BACK):
                    seconds[page] = time.monotonic() - start
    return seconds


def main(kills, count, file):
    with ExitStack() as stack:
        browser = stack.enter_context(harness.chromium())
        desk, *pages = (
            stack.enter_context(harness.watched_page(browser, allow=".", reduced_motion="reduce"))
            for _ in range(count + 1)
        )
        size = ("--pupils", str(count))
        room = stack.enter_context(harness.classroom(file, *size))
        port = ("--port", str(urlsplit(room.server.url).port))
        seat(room, desk, pages)
        loads, times, retries, hanging = Counter(), [], 0, 0
        for page in pages:
            page.on(
                "request", lambda r, page=page: loads.update([page] * r.is_navigation_request())
            )
        for kill in range(1, kills + 1):
            loads.clear()
            room.server.process.kill()
            room.server.process.wait()
            for page in pages:
                expect(page.locator(".pp-lost")).to_be_attached()
            start = time.monotonic()
            room = stack.enter_context(harness.classroom(file, *size, *port))
            seconds = comebacks(pages, start)
            times += seconds.values()
            retries += sum(loads.values())
            hanging += count - len(seconds)
            print(
                f"Kill {kill}: {len(seconds)} of {count} back in {time.monotonic() - start:.1f} s,",
                f"{loads.total()} loads, load average {os.getloadavg()[0]:.1f}",
                flush=True,
            )
    print(f"Left hanging: {hanging} of {kills * count} (target 0). Loaded again: {retries}.")
    print(f"Restart to table: median {median(times):.1f} s, longest {max(times):.1f} s")
    return hanging


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--pages", type=int, default=6)
    parser.add_argument("--load", type=int, default=2, help="processes that only keep a core busy")
    options = parser.parse_args()
    for _ in range(options.load):
        multiprocessing.Process(target=spin, daemon=True).start()
    with TemporaryDirectory() as folder:
        sys.exit(bool(main(options.kills, options.pages, Path(folder, "class.sqlite"))))
