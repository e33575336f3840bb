"""The board, the cards and the table, as a notebook of one's own uses them."""

import re
import shutil

import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import pedro_widget as pedro
from tests.browser import harness
from tests.browser.learner import click_square
from tests.browser.player import button, expect_painted, pixels, prompt

LINKED = """
import pedro_widget as pedro
from ipywidgets import HBox, Label, VBox, dlink

game = pedro.Game.setup(board="# P . x", players="Ana: 1 stone; Ben: 1 bite; Cy: sombrero")
board = pedro.BoardView(game.state)
picker = pedro.CardPicker(game.state.hands[0])
dlink((picker, "value"), (board, "path"))
dlink((board, "selected"), (label := Label(), "value"), "Selected: {}".format)
VBox([HBox([board, picker]), label])
"""
TABLE = """
import pandas
table = pedro.play("careful", "shark", seed=1)
table.observe(lambda change: setattr(label, "value", f"Pedro: {change.new.pedro}"), "state")
table
"""
BOXES = """
import pedro_widget as pedro
from ipywidgets import GridBox, HBox, Label, Layout, Tab, VBox

tabs = Tab([Label("First"), pedro.BoardView()], titles=["One", "Two"])
VBox([
    HBox([pedro.play(), Label("Beside")]),
    GridBox([pedro.BoardView(), pedro.CardPicker()], layout={"grid_template_columns": "1fr 1fr"}),
    HBox([pedro.BoardView(), pedro.CardPicker()], layout=Layout(width="400px")),
    pedro.BoardView(layout=Layout(width="900px", height="200px")),
    tabs,
])
"""


@pytest.fixture
def tall(new_page):
    return new_page(viewport={"width": 1366, "height": 3000})  # Lab draws only what is in view


def use_the_linked_pair(page):
    expect_painted(page, water=0.03)
    before = pixels(page)
    button(page, "Right 2").first.click()
    expect(button(page, "Right 2").first).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("img", name="would run into a piranha")).to_be_visible()
    harness.eventually(lambda: pixels(page) != before, "the preview")
    click_square(page, pedro.Board.parse("# P . x"), "C1")
    expect(page.get_by_text("Selected: C1")).to_be_visible()


def run_below(page, code):
    page.evaluate(
        """async (source) => {
            const { content } = jupyterapp.shell.currentWidget;
            content.model.sharedModel.addCell({ cell_type: "code", source });
            content.activeCellIndex = content.widgets.length - 1;
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        code,
    )


def test_the_linked_pair_works_under_voila(page, tmp_path):
    notebook = harness.write_notebook(tmp_path / "own.ipynb", LINKED, voila={"template": "pedro"})
    with harness.voila(notebook) as server:
        page.goto(server.url)
        use_the_linked_pair(page)
        expect(page.get_by_text("Waking the piranhas")).to_have_count(0)
        page.goto("about:blank")


def test_a_notebook_links_observes_plays_and_tabulates(lab, tall):
    lab.run(tall, LINKED, TABLE)
    use_the_linked_pair(tall)
    expect_painted(tall, 1)
    run_below(tall, 'table.play("R1")\npandas.DataFrame(table.game.rows())')
    expect(tall.get_by_role("columnheader", name="stones_laid")).to_be_visible()
    expect(button(tall.locator(".pp"), "Right 1")).to_be_disabled()
    expect(tall.get_by_text("Pedro: ")).to_have_count(2)  # in the code, and in the label

    cells = tall.locator(".jp-Cell").count()
    button(tall.locator(".pp"), "Up 1").focus()
    for key in "bdd":
        tall.keyboard.press(key)
    tall.keyboard.press("Enter")
    expect(prompt(tall)).to_contain_text("Up 1")
    assert tall.locator(".jp-Cell").count() == cells


def test_a_turn_plays_over_the_board_and_a_closed_board_gives_up_its_pixels(lab, tall):
    lab.run(tall, LINKED)
    expect_painted(tall, water=0.03)
    before, canvas = pixels(tall), tall.locator(".pp-frame canvas").element_handle()
    run_below(tall, 'board.animate(game.play("R1", "L1", "R1"))')
    expect(tall.locator(".pp-playback")).to_be_visible()
    expect(tall.locator(".pp-playback")).to_have_count(0)
    assert pixels(tall) != before
    run_below(tall, "board.close()")
    tall.wait_for_function("canvas => canvas.width === 1 && !canvas.isConnected", arg=canvas)


def test_they_take_a_sensible_size_in_boxes_and_obey_layout(lab, tall):
    lab.run(tall, BOXES)
    tall.get_by_role("tab", name="Two").click()
    for number in range(5):
        expect_painted(tall, number)
    table, grid, narrow, given, tab = (
        one.bounding_box() for one in tall.locator(".pp-frame").all()
    )
    assert min(table["width"], grid["width"], tab["width"]) > 350
    assert grid["width"] < 500
    assert 150 < narrow["width"] < 260
    assert given["height"] == pytest.approx(200, abs=1)
    for box in (table, grid, narrow, given, tab):
        assert box["width"] / box["height"] == pytest.approx(688 / 528, rel=0.02)
    assert min(card.bounding_box()["width"] for card in tall.locator(".pp-card").all()) >= 44


WAYS = """
import pedro_widget as pedro
from IPython.display import display
from ipywidgets import Output

level = pedro.Level("Go.", board="P . .", players="You: holds R1", goal="reach B1")
inside, appended = Output(), Output()
with inside:
    display(level)
appended.append_display_data(pedro.play())
handle = display(pedro.CardPicker(), display_id=True)
handle.update(table := pedro.play())
display(table, inside, appended)
"""


def test_every_way_of_displaying_works_and_a_saved_notebook_shows_pictures_alone(lab, new_page):
    page = new_page(viewport={"width": 1366, "height": 5000}, allow="model not found")
    lab.run(page, WAYS, "pedro.play()", "pedro.BoardView()")
    for number in range(6):
        expect_painted(page, number, water=0.03)
    stills = page.locator(".pp-still:visible")
    expect(stills).to_have_count(0)

    lab.run(page, "import pedro_widget as pedro\npedro.play()", "pedro.BoardView()")
    expect_painted(page, 1)
    name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    shutil.copy(lab.folder / name, lab.folder / "reopened.ipynb")
    lab.open(page, "reopened.ipynb")
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect(page.get_by_text("model not found").locator("visible=true")).to_have_count(0)
    expect(stills).to_have_count(2)
    assert min(still.bounding_box()["height"] for still in stills.all()) > 300

    html, _ = HTMLExporter().from_filename(lab.folder / "reopened.ipynb")
    page.set_content(re.sub(r"<script[^>]*src=.*?</script>", "", html, flags=re.DOTALL))
    expect(page.locator(".jp-OutputArea img:visible")).to_have_count(2)
    expect(stills).to_have_count(0)
