"""A class on one machine: `python -m tests.benchmarks.classroom [--pupils 300] [--prover]`.

The clients speak the real protocol and wait out every animation, but draw nothing. They share the
machine with the server.
"""

import re
import sqlite3
import time
from argparse import ArgumentParser
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread

from pedro_widget.learning.levels.link import OWN, level_code
from tests.browser import harness
from tests.classroom.client import Client, joined, teacher_of
from tests.screens.big_levels import TOO_BIG

IDLE_SECONDS = 10


def together(work, things):
    start = time.perf_counter()
    with ThreadPoolExecutor(len(things)) as pool:
        results = list(pool.map(work, things))
    return results, time.perf_counter() - start


def family(server):
    return [server.itself(), *server.itself().children(recursive=True)]


def busy_share(server, work):
    def used():
        return sum(sum(process.cpu_times()[:4]) for process in family(server))

    before, start = used(), time.perf_counter()
    work()
    return (used() - before) / (time.perf_counter() - start)


def choices(offers):
    return [key for key in offers if re.match(r"Next round|Take |\w+ [123]$", key)]


def play(client, seed, log, seconds):
    """Note when each turn's card is confirmed, and when the turn starts to play out."""
    rng, end, turn = Random(seed), time.perf_counter() + seconds, 0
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
        elif choices(offers):
            time.sleep(rng.uniform(1, 3))
            if keys := choices(client.offers):  # the screen may have moved on meanwhile
                client.press(rng.choice(keys))
        else:
            with suppress(AssertionError):
                client.until(lambda html=html: client.html is not html, 1)


def report(which, turns):
    """All tables are dealt at once, so their first two turns come in a burst."""
    delays = [
        1000 * (max(turn["seen"]) - max(turn["confirmed"])) if len(turn["seen"]) == 3 else 1e9
        for turn in turns
        if len(turn["confirmed"]) == 3
    ]
    cuts = quantiles(delays, n=20, method="inclusive")
    print(f"{len(delays)} {which}: half within {cuts[9]:.0f} ms, 95% within {cuts[18]:.0f} ms")


def prove(room, link, done):
    """One more pupil opens a link to a huge level, again and again."""
    stored, proofs = joined(room, "Prover").stored, 0
    while not done.is_set():
        tab = Client(room.server.url, link, stored).connect()
        tab.until(lambda tab=tab: "Just a moment" not in tab.text).close()
        proofs += 1
    print(f"Meanwhile, {proofs} proofs. The last ended with: {tab.text[-120:]}")


def main(file, size, seconds, huge_level):
    start = time.perf_counter()
    with harness.classroom(file, "--pupils", str(size)) as room:
        server = room.server
        desk = teacher_of(room)
        print(f"From the command to the desk: {time.perf_counter() - start:.1f} s")
        pupils = [Client(server.url, f"class={room.code}") for _ in range(size)]
        print(f"Last first screen: {together(Client.connect, pupils)[1]:.2f} s")
        _, joining = together(lambda n: pupils[n].press("Join", typed=f"Pupil {n}"), range(size))
        print(f"All have joined: {joining:.2f} s")

        desk.press("Deal")
        print(f"All are dealt: {together(lambda one: one.reads('pick a card'), pupils)[1]:.2f} s")
        idle = busy_share(server, lambda: time.sleep(IDLE_SECONDS))
        print(f"Idle, everybody at a table: {idle:.1%} of one core")

        with closing(sqlite3.connect(file)) as sql:
            rows = sql.execute('SELECT name, "table" FROM pupils JOIN seats ON pupil = id')
            table_of = {int(name.split()[1]): table for name, table in rows}
        logs = defaultdict(lambda: defaultdict(lambda: {"confirmed": [], "seen": []}))
        prover = Thread(target=prove, args=[room, huge_level, done := Event()])
        if huge_level:
            prover.start()
        load = busy_share(
            server,
            lambda: together(lambda n: play(pupils[n], n, logs[table_of[n]], seconds), range(size)),
        )
        memory = sum(process.memory_full_info().pss for process in family(server)) / 1e6
        processes = len(family(server))
        done.set()
        if huge_level:
            prover.join()
        report("turns", [turn for log in logs.values() for turn in log.values()])
        report("later turns", [one for log in logs.values() for n, one in log.items() if n > 1])
        print(f"While playing: {load:.0%} of one core")
        print(f"Memory: {memory:.0f} MB PSS, in {processes} process(es)")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=100)
    parser.add_argument("--prover", action="store_true", help="one more proves a huge level")
    options = parser.parse_args()
    link = f"{OWN}={level_code(TOO_BIG)}" if options.prover else ""
    with TemporaryDirectory() as folder:
        main(Path(folder, "class.sqlite"), options.pupils, options.seconds, link)
