"""Take the docs' screenshots again: `python -m tests.screenshots [PART ...]`.

The parts are table, film, page, desk and widgets. With none, all are taken.
"""

import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser import harness
from tests.browser.player import button, expect_painted, go, hurry, press
from tests.browser.screens import Room, Window
from tests.classroom.desk import from_home, set_work
from tests.docs import examples
from tests.screens.learning import solve

DOCS = Path(__file__).parents[1] / "docs"
PICTURES = DOCS / "pictures"
PUPILS = ["Ana", "Ben", "Chloe", "Dev", "Emil", "Fatima", "Gus", "Hana"]


def save(target, path):
    target.screenshot(path=path)
    Image.open(path).convert("RGB").quantize(255, Image.Quantize.FASTOCTREE).save(path)


def the_table(browser):
    with harness.site() as server, harness.watched_page(browser) as page:
        page.goto(f"{server.url}?play=trapper,miser&seed=1")
        for name in ("Right 3", "Play cards"):
            press(page, button(page, name))
        hurry(page)
        for name in ("What if…?", "Right 2", "Down 1", "Right 2"):
            press(page, button(page, name))
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        save(page, PICTURES / "table.png")


def the_film(browser):
    """The README's turn, as the browser paints it: Monkey's card meets a piranha."""
    frames = []
    with harness.site() as server, harness.watched_page(browser) as page:
        page.goto(f"{server.url}?play=reckless,careful&seed=20")
        for name in ("Down 3", "Play cards"):
            press(page, button(page, name))
        hurry(page)
        camera = page.context.new_cdp_session(page)

        def keep(frame):
            frames.append((frame["metadata"]["timestamp"], b64decode(frame["data"])))
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        camera.on("Page.screencastFrame", keep)
        camera.send("Page.startScreencast", {"maxWidth": 820})
        for name in ("Right 1", "Play cards"):
            page.wait_for_timeout(1200)
            press(page, button(page, name))
        button(page, "Next round").wait_for()
        page.wait_for_timeout(1500)
        camera.send("Page.stopScreencast")
    ticks = [frames[0][0] + n / 12.5 for n in range(int(12.5 * (frames[-1][0] - frames[0][0])))]
    shown = [max(frame for frame in frames if frame[0] <= tick)[1] for tick in ticks]
    pictures = [Image.open(BytesIO(png)).convert("RGB") for png in shown]
    sample = Image.new("RGB", (820, 8 * 470))
    for n in range(8):
        sample.paste(pictures[n * len(pictures) // 8], (0, 470 * n))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (one.quantize(palette=palette, dither=Image.Dither.NONE) for one in pictures)
    first.save(PICTURES / "game.gif", save_all=True, append_images=rest, duration=80, loop=0)


def the_page(browser):
    with harness.site("--preheat", "0") as server, harness.watched_page(browser) as page:
        page.goto(server.url)
        button(page, "Learn").wait_for()
        page.wait_for_timeout(1500)
        save(page, PICTURES / "home.png")
        go(page, "Make a level")
        expect_painted(page)
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        save(page, PICTURES / "maker.png")


def the_desk(browser):
    """Eight pupils on the quick path, and then their homework."""
    with TemporaryDirectory() as folder, harness.watched_page(browser) as page:
        room, window, rng = Room(Path(folder)), Window(page), Random(1)
        page.set_viewport_size({"width": 1366, "height": 560})
        pupils = [room.join(name).press("Learn") for name in PUPILS]
        for pupil in pupils:
            for _ in range(rng.randint(1, 5)):
                solve(pupil).press("Next")
        window.show(desk := room.desk.look())
        save(page, PICTURES / "desk.png")
        work = set_work(desk, "Counting stones", "chapter:stones")
        right, wrong = ("R2", "2", "R2", "U2, R3"), ("R3", "3", "U1", "R3")
        answers = [[(a, True)] * 4 + [(b, False)] for a, b in zip(right, wrong, strict=True)]
        codes = [
            from_home(name, work, *((n, *rng.choice(answers[n])) for n in range(rng.randint(2, 4))))
            for name in PUPILS[:-1]
        ]
        desk.press("Take in work").press("codes", codes=" ".join(one.code for one in codes))
        window.show(desk.look().press("Assignments", work.title))
        save(page, PICTURES / "marks.png")


def the_widgets(browser):
    codes = [code.strip() for code in examples(DOCS / "notebooks.md")]
    board, cards, table, lesson, outcomes = (
        next(code for code in codes if word in code)
        for word in ("heat", "notes=", "pedro.play(", "challenge", "pedro.analyse(")
    )
    shown = {"board": ".pp-board-view", "cards": ".pp-card-picker", "table": ".pp"}
    tall = {"width": 1400, "height": 4600}
    with harness.lab() as lab, harness.watched_page(browser, viewport=tall) as page:
        lab.run(page, board, cards, table, lesson, outcomes)
        expect_painted(page, 3)
        page.locator("[data-row]").nth(12).click()
        button(page.locator(".pp-card-picker").nth(2), "Right 3").click()
        page.wait_for_timeout(1000)
        for name, selector in (
            shown | {"lesson": ".widget-vbox", "outcomes": ".pp-outcomes"}
        ).items():
            save(page.locator(selector).first, PICTURES / f"widget-{name}.png")


if __name__ == "__main__":
    parts = [the_table, the_film, the_page, the_desk, the_widgets]
    named = {part.__name__.removeprefix("the_"): part for part in parts}
    with harness.chromium() as found:
        for name in sys.argv[1:] or named:
            named[name](found)
