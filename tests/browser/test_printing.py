import re

import pytest

from pedro_widget.paper.rules import rules_page
from pedro_widget.paper.worksheet import write_worksheet
from pedro_widget.text import languages, speaking
from tests.browser.player import button
from tests.browser.screens import Window
from tests.screens.driver import Driver


def sides(page, paper):
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin)))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_puzzles_fit_a_page_and_the_rules_a_sheet(page, paper, tmp_path):
    requests, lengths = [], []
    page.on("request", lambda request: requests.append(request.url))
    paths = write_worksheet(tmp_path, 1, 8, "mixed")
    for path in paths:
        page.goto(path.as_uri())
        lengths.append(sides(page, paper))
    assert lengths == [2, 2, 2]
    assert requests == [path.as_uri() for path in paths]


def test_every_page_has_the_name_line_and_the_sheets_number(page, tmp_path):
    puzzles, answers, _ = write_worksheet(tmp_path, 7, 9, "easy")
    for path, words in ((puzzles, ["Name", "Sheet 7"]), (answers, ["Sheet 7"])):
        page.goto(path.as_uri())
        headings = page.locator(".page > header").all_inner_texts()
        assert len(headings) == sides(page, "Letter") == 3
        assert all(word in heading for heading in headings for word in words)


@pytest.mark.parametrize("language", languages())
def test_the_card_and_the_page_of_rules_each_print_on_one_sheet(page, language):
    with speaking(language):
        page.set_content(rules_page())
    assert [sides(page, "A4"), sides(page, "Letter")] == [2, 2]
    Window(page).show(Driver.page(f"rules&lang={language}"))
    assert [sides(page, "A4"), sides(page, "Letter")] == [2, 2]


def test_the_rules_have_a_button_that_prints(page):
    Window(page).show(Driver.page("rules"))
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    button(page, "Print").click()
    assert page.evaluate("window.printed")
