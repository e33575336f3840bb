"""A picture with its controls beside it."""

from playwright.sync_api import expect

from tests.browser import harness

CELL = """
from ipywidgets import IntSlider, Label
import pedro_widget as pedro

stones = IntSlider(1, description="How many stones are left")
pedro.Panel(pedro.Chart(), stones, Label("A note"), update=lambda count, _: f"{count} left")
"""


def test_labelled_controls_work_beside_the_picture_and_go_under_it_on_a_phone(page, tmp_path):
    notebook = harness.write_notebook(tmp_path / "panel.ipynb", CELL)
    with harness.voila("--template=pedro", notebook) as server:
        page.goto(server.url)
        page.get_by_role("slider", name="How many stones are left").press("ArrowRight")
        expect(page.get_by_text("2 left")).to_be_visible()
        expect(note := page.get_by_text("A note")).to_be_visible()

        picture = page.locator(".pp-beside-picture")
        assert note.bounding_box()["x"] > picture.bounding_box()["width"]
        page.set_viewport_size({"width": 390, "height": 664})
        box = picture.bounding_box()
        assert note.bounding_box()["y"] > box["y"] + box["height"]
        page.goto("about:blank")
