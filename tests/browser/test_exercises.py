"""What only a browser shows of an exercise: dragging, the arrow keys, and the saved result."""

import nbformat
from playwright.sync_api import expect

from pedro_widget.widgets.receipt import MEDIA_TYPE
from tests.browser.harness import eventually, write_notebook

CELL = """import pedro_widget as pedro
pairs = [("U1", "U1"), ("U1", "U2"), ("U2", "U1")]
pedro.Exercise("corner", "Which?", pairs, grid=("Ana", "Ben"))"""


def test_a_grid_is_shaded_by_mouse_and_keys_and_its_result_is_saved(lab, new_page):
    page = new_page(viewport={"width": 1366, "height": 1000})
    path = write_notebook(lab.folder / "grid.ipynb", CELL)
    lab.open(page, path.name)
    lab.run_all(page)
    first, last = page.get_by_label("U1, U1"), page.get_by_label("U2, U2")
    first.drag_to(last)
    expect(page.locator(".pp-pairs")).to_contain_text("4 of 144")
    first.focus()
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".pp-pairs")).to_contain_text("3 of 144")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".pp-receipt")).to_contain_text("is right")
    expect(page.locator(".pp-receipt")).to_be_hidden()

    def saved():
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        return nbformat.read(path, 4).cells[0].outputs[0].data[MEDIA_TYPE]["status"] == "right"

    eventually(saved, "the result in the file")
