import re

import pytest

from pedro_widget.paper.worksheet import write_worksheet


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_puzzles_fit_a_page_and_so_do_the_rules(page, paper, tmp_path):
    requests, lengths = [], []
    page.on("request", lambda request: requests.append(request.url))
    paths = write_worksheet(tmp_path, 1, 8, "mixed")
    for path in paths:
        page.goto(path.as_uri())
        lengths.append(len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))))
    assert lengths == [2, 2, 1]
    assert requests == [path.as_uri() for path in paths]


def test_every_page_has_the_name_line_and_the_sheets_number(page, tmp_path):
    puzzles, answers, _ = write_worksheet(tmp_path, 7, 9, "easy")
    for path, words in ((puzzles, ["Name", "Sheet 7"]), (answers, ["Sheet 7"])):
        page.goto(path.as_uri())
        headings = page.locator(".page > header").all_inner_texts()
        assert len(headings) == len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 3
        assert all(word in heading for heading in headings for word in words)
