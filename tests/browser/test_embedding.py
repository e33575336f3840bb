"""The docs' frames, in somebody's own page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.learner import solve
from tests.browser.player import button, expect_painted, hurry, press
from tests.browser.static_host import static_host
from tests.docs import examples
from tests.our_course import LEVELS

LEVEL, GAME = examples(Path(__file__).parents[2] / "docs/hosting.md", "html")[-2:]
HEAD = (
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel=icon href=data:,>'
)


def framed(page, address):
    page.goto(address)
    return page.locator("iframe").element_handle().content_frame()


def test_a_level_beside_the_export(export_root, exported, new_page):
    (export_root / "games/own.html").write_text(f"{HEAD}<h1>Mine</h1>{LEVEL}", encoding="utf-8")
    page = new_page(reduced_motion="reduce", viewport={"width": 390, "height": 664})
    frame = framed(page, address := exported.replace("pedro/", "own.html"))
    expect_painted(frame)
    solve(frame, LEVELS["first-steps"])
    expect(button(frame, "Next")).to_be_visible()
    assert page.url == address


def test_a_game_from_another_site(exported, new_page, tmp_path):
    elsewhere = GAME.replace('"pedro/', f'"{exported.replace("127.0.0.1", "localhost")}')
    (tmp_path / "index.html").write_text(f"{HEAD}<h1>Mine</h1>{elsewhere}", encoding="utf-8")
    with static_host(tmp_path) as address:
        frame = framed(new_page(reduced_motion="reduce"), address)
        expect_painted(frame)
        for name in ("Right 1", "Play cards"):
            press(frame, button(frame, name))
        hurry(frame)
        expect(button(frame, "Left 1")).to_be_enabled()
        expect(frame.get_by_role("button", name="Right 1", disabled=False)).to_have_count(0)
        expect(frame.get_by_role("alert")).to_have_count(0)
