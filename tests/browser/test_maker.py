from playwright.sync_api import expect

import pedro_widget as pedro
from pedro_widget.art.river import MARGIN, SQUARE
from tests.browser.player import button, expect_painted, press, prompt


def middle(page, name):
    box, at, margin = page.locator(".pp-frame").bounding_box(), pedro.Square(name), MARGIN / SQUARE
    side = box["width"] / (7 + 2 * margin)
    return box["x"] + (margin + at.x + 0.5) * side, box["y"] + (margin + at.y + 0.5) * side


def test_a_level_is_drawn_typed_reloaded_and_saved(site, page):
    page.goto(site + "?make")
    expect_painted(page)
    page.mouse.move(*middle(page, "A1"))
    page.mouse.down()
    page.mouse.move(*middle(page, "C1"))
    page.mouse.up()
    press(page, button(page, "Piranha"))
    page.mouse.click(*middle(page, "D3"))
    expect(prompt(page)).to_contain_text("1 way")
    press(page, button(page, "Words"))
    page.get_by_label("First hint").press_sequentially("Go up first.")
    page.get_by_label("Title").fill("Añil")
    expect(page.locator(".pp-bar")).to_contain_text("Añil")

    page.reload()
    press(page, button(page, "Add to course"))
    with page.expect_download() as download:
        press(page, button(page, "Save the course"))
    (level,) = pedro.Course.load(download.value.path()).levels.values()
    assert (level.title, level.hint) == ("Añil", "Go up first.")
    assert level.start.board.rows[:3] == ("###....", ".......", "#P#xx..")
