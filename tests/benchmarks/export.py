"""The exported page and its notebooks: what a visitor downloads, and how long they wait.

    python -m tests.benchmarks.export [--rounds 3]

Each round is a new browser profile with an empty cache. Exits with 1 if a target is missed.
"""

import argparse
import gzip
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Lock
from typing import ClassVar

from pedro_widget.hosts.export import Shelf, export
from pedro_widget.learning.courses.file import built_in
from tests.benchmarks.page import CLICKS, GAME, PROBE
from tests.browser import harness
from tests.browser.static_host import Quiet, static_host

BYTES_A_SECOND = 10e6 / 8
CARDS = ["Up 1", "Right 1"]

# The visitor presses Learn as soon as it has been painted.
LEARNER = """
const painted = () => performance.getEntriesByName("first-contentful-paint").length;
window.home = until(() => painted() && button("Learn")).then(async () => {
    await frame();
    button("Learn").click();
    return performance.now();
});
"""

# The board is live once the kernel has painted it. Until then the cell has only its saved picture.
READER = """
const shown = selector => document.querySelector(selector)?.checkVisibility();
window.readable = until(() => shown("#first-words p"));
window.live = until(() => board()?.width && pixels().some(Boolean));
"""


class Line(Quiet):
    """All requests share one line. It is slowed here, so that a service worker feels it too."""

    lock, free_at = Lock(), 0.0
    sent: ClassVar[list[str]] = []

    def copyfile(self, source, sink):
        Line.sent.append(source.name)
        while piece := source.read(16_384):
            with Line.lock:
                # It makes up for oversleeping, but saves up nothing more while idle.
                start = max(Line.free_at, time.monotonic() - 0.01)
                due = Line.free_at = start + len(piece) / BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            sink.write(piece)


def probed(context, url, card, more=""):
    page = context.new_page()
    page.add_init_script(f"{{ const FIRST = {card!r}; {PROBE} {more} }}")
    page.goto(url, wait_until="commit")
    return page, page.evaluate("playable") / 1000


def gzipped_megabytes(page, folder):
    """The page, and whatever it has fetched apart from NumPy. Its .bin files are gzipped."""
    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    names = {url.rpartition("/")[2] for url in urls if url.startswith("http")} | {"index.html"}
    files = {name: (folder / name).read_bytes() for name in names if not name.startswith("numpy")}
    return sum(len(d if n.endswith(".bin") else gzip.compress(d)) for n, d in files.items()) / 1e6


def lesson(context, url):
    """Seconds from following the link until the text can be read, and until a board is live."""
    page = context.new_page()
    script = f"const FIRST = ''; {PROBE} {READER}"
    page.add_init_script(f"if (location.search.includes('path=')) {{ {script} }}")
    began = page.evaluate("Date.now()")
    page.goto(f"{url}?notebook=rules/1-cards", wait_until="commit")
    page.wait_for_function("window.live")
    times = page.evaluate("async () => [performance.timeOrigin, await readable, await live]")
    page.close()
    return [(times[0] + one - began) / 1000 for one in times[1:]]


def gzipped_size(path):
    data = Path(path).read_bytes()
    return len(data if path.endswith(".bin") else gzip.compress(data))


def clicks(context, url):
    page, _ = probed(context, url + GAME, CARDS[0])
    for turn in range(CLICKS):
        page.wait_for_timeout(300)
        yield page.evaluate("name => clickToPixel(name)", CARDS[turn % 2])
    page.goto("about:blank")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=3)
    rounds, found = parser.parse_args().rounds, defaultdict(list)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        export(folder, built_in(), shelf=Shelf())
        url = stack.enter_context(static_host(folder, Line))
        browser = stack.enter_context(harness.chromium())
        voila = stack.enter_context(harness.site("--preheat", "0"))
        for _ in range(rounds):
            with harness.watched_page(browser) as blank:
                page, seconds = probed(blank.context, url, "Right 3", LEARNER)
                found["first"].append(seconds)
                found["home"].append(page.evaluate("home") / 1000)
                found["size"].append(gzipped_megabytes(page, folder))
                page.wait_for_function("navigator.serviceWorker.controller")
                page.close()
                page, seconds = probed(blank.context, url, "Right 3", LEARNER)
                found["second"].append(seconds)
                page.close()
                found["click"] += clicks(blank.context, url)
                found["voila"] += clicks(blank.context, voila.url)
            with harness.watched_page(browser) as blank:
                Line.sent.clear()
                text, live = lesson(blank.context, url)
                found["text"].append(text)
                found["live"].append(live)
                found["lesson"].append(sum(map(gzipped_size, Line.sent)) / 1e6)
                found["again"].append(lesson(blank.context, url)[1])

    middle = {name: median(values) for name, values in found.items()}
    rows = [
        ("download before the first level is playable, gzipped", "size", "{:.2f} MB", 7.5),
        ("Home visible", "home", "{:.2f} s", 1),
        ("first level playable", "first", "{:.1f} s", 12),
        ("playable on a second visit", "second", "{:.1f} s", 3),
        (
            "click to changed pixel, against Voilà’s",
            "click",
            "{:.0f} ms",
            middle["voila"],
        ),
        ("download before a rules lesson is live, gzipped", "lesson", "{:.1f} MB", 20),
        ("its text readable", "text", "{:.1f} s", 5),
        ("its first board live", "live", "{:.1f} s", 30),
        ("live on a second visit", "again", "{:.1f} s", 8),
    ]
    print(f"Medians of {rounds} rounds:\n\n| | Measured | Target |\n| --- | --- | --- |")
    for words, name, form, target in rows:
        aim = form.format(target) if name == "click" else f"{target} {form.split()[1]}"
        verdict = ", **missed**" * (middle[name] > target)
        print(f"| {words} | {form.format(middle[name])} | {aim}{verdict} |")
    return int(any(middle[name] > target for _, name, _, target in rows))


if __name__ == "__main__":
    sys.exit(main())
