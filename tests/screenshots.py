"""Take the docs' screenshots again: `python -m tests.screenshots`."""

from base64 import b64decode
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser import harness
from tests.browser.player import button, expect_painted, hurry, press
from tests.docs import examples

DOCS = Path(__file__).parents[1] / "docs"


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
        save(page, DOCS / "table.png")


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
    first.save(DOCS / "game.gif", save_all=True, append_images=rest, duration=80, loop=0)


def the_widgets(browser):
    codes = (code.strip() for code in examples(DOCS / "widgets.md") if "Chart" not in code)
    board, _, cards, _, outcomes, table, lesson = codes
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
            save(page.locator(selector).first, DOCS / f"widgets/{name}.png")


if __name__ == "__main__":
    with harness.chromium() as found:
        the_table(found)
        the_film(found)
        the_widgets(found)
