"""A notebook keeps what the pupil did, in JupyterLab."""

import re
import shutil

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from pedro_widget.learning.assignments.results import read_results
from tests.browser.harness import eventually, write_notebook
from tests.browser.player import button, expect_painted

SUMS = """import pedro_widget as pedro
fresh = pedro.Exercise("sum", "Three and three?", 6)
pedro.Exercise("sum", "Two and three?", 5, variants=[fresh])"""
CHECKS = """for name, answer in (("one", 1), ("two", 2), ("three", 3)):
    pedro.Exercise(name, "Which?", answer)
print(pedro.check("one", 1))
pedro.check("two", 2)
pedro.check("three", 3)"""
BOXES = (
    """import pedro_widget as pedro
from ipywidgets import HBox, IntSlider, Label, VBox, interact
level = pedro.Level("Go.", board="P . .", players="You: holds R1", goal="reach B1")
VBox([Label("Which card?"), HBox([pedro.BoardView(), pedro.CardPicker("U1")]), pedro.lesson(level)])
""",
    'IntSlider(3, description="Stones")',
    "@interact(steps=(1, 3))\ndef walk(steps):\n    return pedro.BoardView(path=f'U{steps}')",
    "@interact(steps=(1, 3))\ndef tell(steps):\n    print(steps)",
    "pedro.BoardView()",
)
NOTEBOOK = "jupyterapp.shell.currentWidget"


@pytest.fixture
def tall(new_page):
    return new_page(viewport={"width": 1366, "height": 3000}, allow="model not found")


def answer(page, text):
    page.get_by_label("Your answer").fill(text)
    page.keyboard.press("Enter")


def answers_in(path):
    whole = (text := path.read_text("utf-8")).endswith("\n}\n")  # or Lab is writing it just now
    return whole and [one.answer for one in read_results(text).tries]


def reopen(lab, page, path):
    """As after a restart, no kernel knows its widgets."""
    lab.open(page, shutil.copy(path, path.with_stem(f"{path.stem}-again")).name)


def test_keys_save_and_run_and_a_reload_loses_no_answer(lab, tall):
    path = write_notebook(lab.folder / "keys.ipynb", SUMS, "1")
    lab.open(tall, path.name)
    lab.run_all(tall)
    box, panel = tall.get_by_label("Your answer"), tall.locator(".pp")
    inside, outside = box.bounding_box(), panel.bounding_box()
    assert inside["y"] + inside["height"] < outside["y"] + outside["height"]
    first = nbformat.read(path, 4).cells[0].outputs

    answer(tall, "4")
    button(tall, "Try a fresh one").focus()
    for key in ("d", "d", "Control+s"):
        tall.keyboard.press(key)
    eventually(lambda: answers_in(path) == ["4"], "the first answer")
    assert tall.locator(".jp-Cell").count() == 2

    tall.reload()
    button(tall, "Try a fresh one").click()
    expect(panel).to_contain_text("Three and three?")
    box.fill("6")
    tall.keyboard.press("Shift+Enter")  # it sends what was typed
    expect(panel).to_contain_text("Yes")
    tall.keyboard.press("Control+s")
    eventually(lambda: answers_in(path) == ["4", "6"], "the second answer")
    receipt, stand_in, widget = nbformat.read(path, 4).cells[0].outputs
    assert "is right: 6" in receipt.data["text/plain"]
    assert "Three and three?" in stand_in.data["text/html"]
    assert widget.data["text/plain"].startswith("Three and three?")
    assert widget.data["image/png"] != first[2].data["image/png"]

    tall.keyboard.press("Shift+Enter")
    expect(panel).to_contain_text("You have solved this one")
    assert tall.evaluate(f"{NOTEBOOK}.content.activeCellIndex") == 1


def test_a_beginner_is_not_stranded_and_run_all_stays_at_the_top(lab, page):
    words = nbformat.v4.new_markdown_cell("Read this.\n\n" * 60)
    cells = "import pedro_widget as pedro", 'pedro.check("card-cost", ...)', "game = pedro.Game(3)"
    path = write_notebook(lab.folder / "top.ipynb", words, *cells, "game", CHECKS, words)
    lab.open(page, path.name)
    advice = page.get_by_text("If a cell above makes game")
    for number, shown in ((2, button(page, "Check")), (4, advice)):
        page.evaluate(f"{NOTEBOOK}.content.activeCellIndex = {number}")
        page.evaluate("jupyterapp.commands.execute('notebook:run-cell').catch(() => {})")
        expect(shown).to_be_visible()

    lab.run_all(page)
    expect(page.locator(".jp-RenderedMarkdown p").first).to_be_in_viewport()
    assert page.evaluate(f"{NOTEBOOK}.content.activeCellIndex") == 0
    assert sorted(answers_in(path)) == ["1", "2", "3"]


def test_boxes_sliders_and_interact_leave_pictures_and_results(lab, tall):
    path = write_notebook(lab.folder / "boxes.ipynb", *BOXES)
    lab.open(tall, path.name)
    lab.run_all(tall)
    expect_painted(tall, 2)
    stills = tall.locator(".pp-still:visible")
    expect(stills).to_have_count(0)
    button(tall, "Right 1").click()
    expect(tall.locator(".pp-receipt")).to_contain_text("Solved: 1 of 1")
    tall.evaluate(f"{NOTEBOOK}.context.save()")
    assert answers_in(path) == ["R1"]

    reopen(lab, tall, path)
    expect(tall.get_by_text("model not found")).to_have_count(5)
    expect(tall.get_by_text("model not found").locator("visible=true")).to_have_count(0)
    assert [one.bounding_box()["height"] > 300 for one in stills.all()] == [1, 0, 1, 0, 1]

    # One cell that was not run here makes the whole notebook untrusted.
    half = nbformat.read(path, 4)
    half.cells.append(nbformat.v4.new_code_cell("1"))
    nbformat.write(half, lab.folder / "half.ipynb")
    lab.open(tall, "half.ipynb")
    pictures = tall.locator(".jp-OutputArea img:visible")
    expect(pictures).to_have_count(4)
    assert pictures.evaluate_all("all => Promise.all(all.map(one => one.decode()))")

    html, _ = HTMLExporter().from_filename(path)
    tall.set_content(re.sub(r"<script[^>]*src=.*?</script>", "", html, flags=re.DOTALL))
    expect(pictures).to_have_count(4)
    expect(tall.get_by_text("Stones: 3")).to_be_visible()
    assert "children=" not in html


def test_a_table_that_is_shown_twice_saves_one_file(lab, tall):
    lab.run(tall, "import pedro_widget as pedro\ntable = pedro.play()\ntable", "table")
    expect_painted(tall, 1)
    tall.evaluate("window.saves = 0; HTMLAnchorElement.prototype.click = () => saves++; null")
    button(tall, "Menu").first.click()
    button(tall, "Save this game").first.click()
    tall.wait_for_function("saves")
    assert tall.evaluate("saves") == 1
