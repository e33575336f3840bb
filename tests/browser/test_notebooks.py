"""A lesson as its readers meet it: in JupyterLab, and under plain Voilà."""

import shutil

from playwright.sync_api import expect

from pedro_widget.hosts.voila.notebooks import shipped_notebooks
from tests.browser import harness
from tests.browser.player import button, expect_painted

LESSON = "02-stones.ipynb"  # Its pictures are a chapter's table, a game and the exercise's table.


def test_lab_shows_pictures_at_first_and_tables_once_run(lab, new_page):
    # Lab draws only the cells that are in view.
    page = new_page(viewport={"width": 1366, "height": 5000})
    shutil.copyfile(lab.folder / LESSON, lab.folder / "fresh.ipynb")
    lab.open(page, "fresh.ipynb")
    pictures = page.locator(".jp-RenderedImage img:visible")
    expect(pictures).to_have_count(3)
    page.wait_for_function(
        "[...document.querySelectorAll('.jp-RenderedImage img')].every(img => img.naturalWidth)"
    )
    expect(page.get_by_text("model not found")).to_have_count(0)

    lab.run_all(page)
    expect_painted(page, 0)
    expect_painted(page, 1)
    expect(page.locator(".jp-Cell:has(.pp) .pp-still")).to_have_count(2)
    expect(page.locator(".jp-Cell:has(.pp) :is(.pp-still, img):visible")).to_have_count(0)

    page.get_by_role("link", name="Three ways to fall").click()
    expect(page.get_by_role("tab", name="03-falls.ipynb")).to_be_visible()


def test_voila_checks_the_exercise_and_leads_to_the_next_lesson(page):
    with harness.voila("--template=pedro", "--classic-tree", shipped_notebooks()) as server:
        page.goto(f"{server.url}voila/render/{LESSON}")
        expect_painted(page, 0)
        expect_painted(page, 1)
        expect(page.get_by_text("Costs 2: Right 3, Down 3")).to_be_visible()
        expect(page.get_by_text("import pedro_widget")).to_have_count(0)
        expect(page.locator(":is(.pp-still, .jp-RenderedImage):visible")).to_have_count(0)

        exercise = page.locator(".pp").last
        exercise.get_by_role("button", name="1", exact=True).click()
        button(exercise, "Try again").click()
        exercise.get_by_role("button", name="2", exact=True).click()
        expect(exercise.locator(".pp-cheers")).to_be_visible()

        page.get_by_role("link", name="Three ways to fall").click()
        expect(page.get_by_role("heading", name="3. Three ways to fall")).to_be_visible()
        expect_painted(page, 1)
        page.goto("about:blank")
