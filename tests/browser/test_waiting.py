from playwright.sync_api import expect

from pedro_widget.learning.levels.link import level_code
from tests.screens.big_levels import FAR


def test_a_slow_link_shows_progress_and_then_its_level(either_site, page):
    page.goto(f"{either_site}?own={level_code(FAR)}")
    expect(page.get_by_role("progressbar", name="Just a moment…")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
