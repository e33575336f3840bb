"""A class of 30 on one machine: `python -m tests.benchmarks.classroom`.

The clients speak the real protocol and wait out every animation, but draw nothing. They share the
machine with the server.
"""

import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.error import HTTPError

import psutil

from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.classroom.store.database import Database
from tests.browser import harness
from tests.classroom.client import Client, teacher_of

PUPILS, PLAYING_SECONDS, IDLE_SECONDS = 30, 100, 20


def together(work, things):
    start = time.perf_counter()
    with ThreadPoolExecutor(len(things)) as pool:
        results = list(pool.map(work, things))
    return results, time.perf_counter() - start


def family(server):
    return [psutil.Process(server.process.pid), *server.kernels()]


def busy_share(server, work):
    def used():
        return sum(sum(process.cpu_times()[:2]) for process in family(server))

    before, start = used(), time.perf_counter()
    work()
    return (used() - before) / (time.perf_counter() - start)


def choices(client):
    return [key for key in client.offers if re.match(r"Next round|Take |\w+ [123]$", key)]


def play(client, seed, log):
    """Note when each turn's card is confirmed, and when the turn starts to play out."""
    rng, end, turn = Random(seed), time.perf_counter() + PLAYING_SECONDS, 0
    watched = 0
    while time.perf_counter() < end and "Another game" not in (offers := client.offers):
        html = client.html
        if watched < len(client.timelines):
            beats = client.timelines[watched][1]["beats"]
            time.sleep(sum(shot["ms"] for beat in beats for shot in beat["shots"]) / 1000)
            watched += 1
        elif "Play cards" in offers:
            log[turn]["confirmed"].append(time.perf_counter())
            client.press("Play cards")
            with suppress(AssertionError):  # the others stop at the end of the run
                client.until(
                    lambda n=watched: client.timelines[n:], max(5, end - time.perf_counter())
                )
                log[turn]["seen"].append(client.timelines[watched][0])
            turn += 1
        elif choices(client):
            time.sleep(rng.uniform(1, 3))
            if keys := choices(client):  # the screen may have moved on meanwhile
                client.press(rng.choice(keys))
        else:
            with suppress(AssertionError):
                client.until(lambda html=html: client.html is not html, 1)


def stock_voila():
    with harness.voila(shipped_notebooks() / "page.ipynb", "--template=lab") as server:

        def load(client):
            with suppress(HTTPError, TypeError):  # a kernel may die of a port collision
                return client.load()

        pages, seconds = together(load, [Client(server.url) for _ in range(PUPILS)])
        print(f"Stock cold Voilà: last page at {seconds:.1f} s ({sum(map(bool, pages))} served)")
        return seconds


def main(file):
    cold, start = stock_voila(), time.perf_counter()
    with harness.classroom(file, "--pupils", str(PUPILS)) as room:
        server = room.server
        while "Ready" not in server.output():
            time.sleep(0.2)
        print(f"pedro class was ready {time.perf_counter() - start:.0f} s after it was started")
        desk = teacher_of(room)
        pupils = [Client(server.url, f"class={room.code}") for _ in range(PUPILS)]
        _, pages = together(Client.load, pupils)
        _, screens = together(Client.connect, pupils)
        print(f"Last page: {pages:.2f} s, ratio {pages / cold:.3f} (target 0.25)")
        print(f"Last first screen: {pages + screens:.2f} s, ratio {(pages + screens) / cold:.3f}")
        together(lambda n: pupils[n].press("Join", typed=f"Pupil {n}"), range(PUPILS))

        desk.press("Deal")
        together(lambda pupil: pupil.reads("pick a card"), pupils)
        time.sleep(5)
        idle = busy_share(server, lambda: time.sleep(IDLE_SECONDS))
        print(f"Idle, everybody at a table: {idle:.1%} of one core (target 15%)")

        rows = Database(file).rows('SELECT name, "table" FROM pupils JOIN seats ON pupil = id')
        table_of = {int(name.split()[1]): table for name, table in rows}
        logs = defaultdict(lambda: defaultdict(lambda: {"confirmed": [], "seen": []}))
        load = busy_share(
            server, lambda: together(lambda n: play(pupils[n], n, logs[table_of[n]]), range(PUPILS))
        )
        turns = [
            turn for log in logs.values() for turn in log.values() if len(turn["confirmed"]) == 3
        ]
        delays = [
            1000 * (max(turn["seen"]) - max(turn["confirmed"])) if len(turn["seen"]) == 3 else 1e9
            for turn in turns
        ]
        cuts = quantiles(delays, n=20, method="inclusive")
        print(
            f"{len(delays)} turns: half within {cuts[9]:.0f} ms, 95% within {cuts[18]:.0f} ms (500)"
        )
        print(f"While playing: {load:.0%} of one core")
        memory = sum(process.memory_full_info().pss for process in family(server)) / 1e9
        print(f"Server and {len(server.kernels())} kernels: {memory:.2f} GB PSS (target 2.5)")

        for _ in range(2):
            Client(server.url).load()
        start = time.perf_counter()
        try:
            Client(server.url).load()
        except HTTPError as refusal:
            print(f"Past the cap: status {refusal.code} after {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "class.sqlite"))
