"""An analysis's table of outcomes, on a phone."""

from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.node_packages import node_package
from tests.browser.player import button, expect_painted, pixels

CELLS = (
    """
import pedro_widget as pedro
from pedro_widget.lessons.guessing.finals import on_the_island
pedro.analyse(on_the_island().view(0), against={"U1": 8, "R1": 7, "R2": 5})
""",
    "pedro.analyse(pedro.Game(2).view(0))",
    "pedro.analyse(pedro.Game(2).view(1))",
    "pedro.analyse(pedro.Game(4).view(2))",
)


def test_a_tap_shows_the_turn_a_drag_moves_the_best_reply_and_an_opening_fits(new_page, tmp_path):
    page = new_page(viewport={"width": 390, "height": 664})
    notebook = harness.write_notebook(tmp_path / "outcomes.ipynb", *CELLS)
    with harness.voila("--template=pedro", notebook) as server:
        page.goto(server.url)
        expect(tables := page.locator(".pp-outcomes:has(table)")).to_have_count(len(CELLS))
        ending, opening = tables.nth(0), tables.nth(1)
        expect_painted(page, water=0.03)
        before = pixels(page)
        ending.locator("[data-row]").first.click()
        expect(ending).to_contain_text("Player 2 sent Pedro over the edge")
        harness.eventually(lambda: pixels(page) != before, "the turn")
        for key in ("ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(ending).to_contain_text("You sent Pedro over the edge")

        slider = ending.get_by_role("slider", name="How often: Up 1")
        slider.hover()
        page.mouse.down()
        page.mouse.move(0, 0, steps=5)
        page.mouse.up()
        expect(ending).to_contain_text("Best reply, with 100%: Up 1 then")
        button(ending, "Reset the mix").click()
        expect(slider).to_have_value("40")

        button(opening, "Next").first.click()
        expect(opening).to_contain_text("Rows 7 to 12 of 132")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        for table in tables.all():
            assert table.evaluate("(table) => table.scrollWidth - table.clientWidth") == 0
        page.add_script_tag(path=node_package("axe-core", 4) / "axe.min.js")
        found = page.evaluate("axe.run('.pp-outcomes', { preload: false })")["violations"]
        assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []
