"""How long each heavy action holds a server's event loop at a stretch, and how long it takes.

OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.slow_work [GROUP ...]

A hold is in the server's processor time, so a busy machine changes it little.
"""

import asyncio
import io
import json
import sys
import tempfile
import time
import zipfile
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import quantiles

from pedro_widget.bots.match import Match
from pedro_widget.classroom.marks.markbook import Markbook
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.game import records
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.hosts.workers import Workers
from pedro_widget.learning.assignments import Assignment
from pedro_widget.learning.courses.course import Chapter, Course
from pedro_widget.learning.courses.file import built_in, write_course
from pedro_widget.learning.levels.link import level_code
from pedro_widget.learning.progress.log import PUZZLE
from pedro_widget.learning.puzzles.puzzle import puzzle
from pedro_widget.screens.maker.draft import STARTER
from pedro_widget.screens.maker.folder import level_text
from tests.benchmarks.long_record import long_game
from tests.classroom.desk import add_names, from_home, notebook, own_notebook, zipped
from tests.screens.big_levels import CHANCES, CROWD, FAR, FIVE_RIVALS, TOO_BIG
from tests.screens.driver import Driver


class Watched:
    """A tab on a loop, with the server's workers."""

    def __init__(self, you):
        self.you, self._workers, self._jobs = you, Workers(), set()
        you.session.host = you.session.host._replace(runner=self._run, later=self._later)

    def _later(self, seconds, action):
        def due():
            self._jobs.discard(action)
            action()

        if seconds == 0:
            self._jobs.add(action)
            asyncio.get_running_loop().call_later(0.004, due)  # so that each is timed apart
        return lambda: None

    def _run(self, job, pulse, finish):
        def finished(finding):
            self._jobs.discard(id(job))
            finish(finding)

        self._jobs.add(id(job))
        return self._workers(job, pulse, finished)

    async def time(self, name, action, *args, **fields):
        began, since, longest = time.monotonic(), time.process_time(), 0
        action(*args, **fields)
        while True:
            now = time.process_time()
            longest, since = max(longest, now - since), now
            if not self._jobs:
                break
            await asyncio.sleep(0.002)
        took, notice = time.monotonic() - began, self.you.session.notice[:60]
        print(
            f"{name:48} holds {longest * 1000:6.0f} ms, takes {took:5.1f} s  {notice}", flush=True
        )

    async def open(self, name, link):
        await self.time(
            name, self.you.tab.receive, {"url": f"http://localhost/?{link}", "stored": {}}
        )

    async def press(self, name, control, **fields):
        control = self.you._ids.get(control, control)
        assert control in self.you.session.page.actions, (control, self.you.offers)
        await self.time(name, self.you._act, control, fields)

    async def give(self, name, control, file_name, data):
        await self.press(name, control, file=b64encode(data).decode(), file_name=file_name)


def big_course(count=200):
    ours = list(built_in().levels.values())
    levels = {f"l{n}": replace(ours[n % len(ours)], title=f"Level {n}") for n in range(count)}
    chapters = {"all": Chapter("All", "flag", tuple(levels))}
    return write_course(Course("Big", chapters, levels, id="big")).encode()


async def maker():
    levels = {"the starter": STARTER, "26x26, too big": TOO_BIG, "26x26, five rivals": FIVE_RIVALS}
    for name, level in levels.items():
        tab = Watched(Driver.page("", {"maker:a:b": level_text(level)}))
        await tab.open(f"maker: draw {name}", "make=a&edit=b")
        await tab.press(f"maker: paint {name}", "square:G5")
        if "check" in tab.you.session.page.actions:
            await tab.press(f"maker: check {name}", "check")
    tab = Watched(Driver.page("make=a"))
    await tab.give("maker: open 200 levels", "open", "big.toml", big_course())
    await tab.press("maker: edit that course", "new-chapter")
    await tab.press("maker: save that course", "save")


async def links():
    tab = Watched(Driver.page())
    await tab.open(
        f"link: too big, {len(level_code(TOO_BIG))} letters", f"own={level_code(TOO_BIG)}"
    )
    await tab.open("link: five rivals", f"own={level_code(FIVE_RIVALS)}")
    for name, level in {"far flag": FAR, "crowd": CROWD}.items():
        await tab.open(f"link: {name}", f"own={level_code(level)}")
        await tab.press(f"level: hint, {name}", "hint")
        await tab.press(f"level: hint again, {name}", "hint")
        await tab.press(f"level: pick, {name}", "card:U3")
        if "confirm-cards" in tab.you.session.page.actions:
            await tab.press(f"level: play, {name}", "confirm-cards")
    await tab.open("link: 1,728 deals", f"own={level_code(CHANCES)}")
    answer = next(name for name in tab.you.session.page.actions if name.startswith("answer:"))
    await tab.press("level: answer, 1,728 deals", answer)


async def puzzles():
    tab = Watched(Driver.page())
    for seed in range(4):
        await tab.open(f"puzzle: deal a hard one, seed {seed}", f"puzzle=hard&seed={seed}")
    await tab.press("puzzle: hint", "hint")
    questions = tuple(PUZZLE + puzzle("hard", seed).code for seed in range(8))
    await tab.open("assignment: 8 hard puzzles", Assignment("a1", "Hard", "", questions).link)
    await tab.press("assignment: begin", "That’s me", typed="Ana")


async def games():
    tab = Watched(Driver.page())
    await tab.open("six seats: open", "play=shark,shark,shark,shark,shark&seed=1")
    rng = Random(1)
    for _ in range(3):
        await tab.press("six seats: hint", "hint")
        for others in ("random", "sensible"):
            tab.you.session.storage.write("odds", others)
            await tab.time(f"six seats: odds, {others}", tab.you.session.draw)
        tab.you.session.storage.write("odds", "")
        await tab.press("six seats: pick", f"card:{rng.choice(tab.you.game.state.hands[0])}")
        await tab.press("six seats: play against five sharks", "Play cards")


async def record():
    for moves in (40, 2000):
        tab = Watched(Driver.page("shelf"))
        text = records.dumps(Match(long_game(6, moves), [None] * 6, 0).record())
        await tab.give(f"{moves} moves: open the file", "open", "game.json", text.encode())
        link = tab.you.links[-1]
        await tab.press(f"{moves} moves: menu", "menu")
        await tab.press(f"{moves} moves: log", "log")
        await tab.open(f"{moves} moves: review", f"{link}&review")
        await tab.press(f"{moves} moves: next turn", "next")
        await tab.press(f"{moves} moves: far turn", "turn", value=str(moves - 9))
        await tab.press(f"{moves} moves: watch", "watch")
        await tab.press(f"{moves} moves: GIF", "gif")
        await tab.press(f"{moves} moves: play on", "play-on")


async def desk():
    with tempfile.TemporaryDirectory() as folder:
        school = School(Database(Path(folder, "class.sqlite")))
        school.resume_or_start()
        tab = Watched(
            Driver(for_a_class(school, "http://localhost/"), f"teacher={school.desks.invite()}")
        )
        names = [f"Pupil {chr(65 + n % 26)}{chr(97 + n // 26)}" for n in range(30)]
        add_names(tab.you, *names).press("Course")
        await tab.give("desk: load 200 levels", "load-course", "big.toml", big_course())
        await tab.press("desk: close the sheet", "Close")
        tab.you.press("Assignments", "Take in work")
        work = notebook("cost-none").replace("}]}]}", '}]}], "pictures": "' + "x" * 150_000 + '"}')
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name in names:
                archive.writestr(f"{name}.ipynb", work)
        await tab.give("desk: take in one notebook", "files", f"{names[0]}.ipynb", work.encode())
        await tab.give("desk: take in a zip of 30", "files", "all.zip", data.getvalue())
        work = Markbook(school.db, school.running().id).set("Week 1", built_in(), ["first-steps"])
        tab.you.look()
        for pupils, tries in ((30, 20), (200, 20), (1, 2000)):
            answers = [(0, "R1", False)] * tries
            codes = (from_home(names[n % 30], work, *answers).code for n in range(pupils))
            await tab.press(
                f"desk: {pupils} codes of {tries} tries", "codes", codes=" ".join(codes)
            )


async def inbox():
    """A download from Moodle, in which each finished notebook has 200 KB of pictures."""
    pictures = b64encode(Random(0).randbytes(150_000))
    for pupils in (30, 300):
        for listed in (True, False):
            names = [f"{chr(65 + n % 26)}na {chr(65 + n // 26)}opez" for n in range(pupils)]
            files = {
                f"{name}_{n}_assignsubmission_file/work.ipynb": b'%s, "pictures": "%s"}'
                % (own_notebook(*"abcdefgh", asked="abcdefgh")[:-1], pictures)
                for n, name in enumerate(names)
            }
            with tempfile.TemporaryDirectory() as folder:
                school = School(Database(Path(folder, "class.sqlite")))
                school.resume_or_start()
                link = f"teacher={school.desks.invite()}"
                tab = Watched(Driver(for_a_class(school, "http://localhost/"), link))
                if listed:
                    add_names(tab.you, *names)
                tab.you.press("Assignments", "Take in work")
                data, name = zipped(files), f"inbox: {pupils}, {'' if listed else 'no '}roster"
                listing, piece = json.dumps([["all.zip", len(data)]]), 1_500_000
                *first, last = (
                    {"file": b64encode(data[at : at + piece]).decode()}
                    | ({} if at else {"files": listing})
                    for at in range(0, len(data), piece)
                )
                for fields in first:
                    tab.you.press("files", **fields)
                await tab.press(name, "files", **last)
                if not listed:
                    new = {f"who {n + 1}": "new" for n in range(pupils)}
                    await tab.press(f"{name}: all are new", "settle", **new)
                assert f"{pupils} taken in" in tab.you.text


async def beside():
    """Thirty pupils click every three seconds. In every other turn a huge link is being proved."""
    workers, loop, waits = Workers(), asyncio.get_running_loop(), {False: [], True: []}
    prover, *pupils = [Driver.page(f"play&seed={n}") for n in range(31)]
    prover.session.host = prover.session.host._replace(runner=workers)
    link, rng = {"url": f"/?own={level_code(TOO_BIG)}", "stored": {}}, Random(0)
    for proving in (False, False, True, True) * 3:  # a turn is two clicks, of unlike cost
        began = loop.time()
        for number, you in enumerate(pupils):
            if proving and not prover.session.waiting.holds_an_action:
                prover.tab.receive(link)
            await asyncio.sleep((due := began + number / 10) - loop.time())
            you.press("Rematch") if "Rematch" in you.offers else you.move(rng)
            waits[proving].append(loop.time() - due)
        prover.session.waiting.cancel()
    workers.close()
    for proving, times in waits.items():
        print(
            f"proving: {proving}; 95% of clicks within {quantiles(times, n=20)[-1] * 1000:.0f} ms"
        )


GROUPS = {
    group.__name__: group for group in (maker, links, puzzles, games, record, desk, inbox, beside)
}

if __name__ == "__main__":
    for group in sys.argv[1:] or GROUPS:
        asyncio.run(GROUPS[group]())
