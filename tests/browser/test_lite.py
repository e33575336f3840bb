"""The notebooks with no server: under a sub-path, and on a network that browsers do not trust."""

import csv

import nbformat
from playwright.sync_api import expect

from pedro_widget.cli import main
from pedro_widget.hosts.export import Shelf, exported
from pedro_widget.learning.courses.file import built_in
from tests.browser import harness
from tests.browser.lite import SLOWLY, cell_with, has_run, is_saved, rewrite
from tests.browser.player import button, expect_painted, go, saved
from tests.browser.static_host import static_host

BOT = """def first_card(view, rng):
    return view.hand[0]  # Ana's

pedro.check("first-card-bot", first_card)"""


def at_school(url):
    return url.replace("127.0.0.1", harness.SCHOOL)


def test_a_class_serves_a_bot_lesson_that_ends_in_the_marks(page, tmp_path):
    """The page is watched, so any request to another host fails this."""
    exported(built_in(), shelf=Shelf())  # into the cache, or the class would be slow to start
    options = "--notebooks", "--base-url", "/our/class/"
    with harness.classroom(tmp_path / "class.sqlite", *options) as room:
        home = at_school(room.server.url)
        page.goto(f"{home}?notebook=bots/1-safe-cards")
        has_run(page)
        assert not page.evaluate("isSecureContext")
        expect_painted(page)
        rewrite(page, "def first_card", BOT)
        expect(cell_with(page, "Ana's")).to_contain_text("200")
        button(page, "Hand in").click()
        page.get_by_label("What is your name?").fill("Ana")
        work = saved(page, "Save hand-in file", tmp_path)
        assert not room.server.kernels()

        page.get_by_role("link", name="Home").click()
        button(page, "Lessons").click()
        (card := page.locator('a.pp-panel[href^="bots/1-"]')).wait_for(timeout=SLOWLY)
        expect(card).to_contain_text("1 of")
        card.click()
        expect(cell_with(page, "Ana's")).to_be_attached()
        assert len(page.context.pages) == 1
        assert page.request.get(f"{room.server.url}notebooks/lite/tree?path=bots").ok

    assert main(["marks", str(work), "--csv", str(tmp_path / "marks.csv")]) == 0
    (row,) = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert "Ana" in row.values()
    assert row["Safe cards: score"] == "1"


def owners(page):
    names = page.evaluate("indexedDB.databases().then((all) => all.map(({ name }) => name))")
    return {"other" if name.startswith("@") else "first" for name in names}


def test_a_teachers_folder_keeps_its_edits_and_otherwise_follows_a_new_export(page, tmp_path):
    (own := tmp_path / "own/Week 1").mkdir(parents=True)
    (own / "stones.txt").write_text("seven stones")

    def export(edition):
        cells = "import pedro_widget as pedro\npedro.BoardView()", "1 / 0", "mine = 1"
        words = nbformat.v4.new_markdown_cell(f"# Edition {edition}")
        harness.write_notebook(own / "Größe.ipynb", words, *cells, "open('stones.txt').read()")
        harness.write_notebook(own / "other.ipynb", words)
        folder = str(tmp_path / "site/pedro")
        assert main(["export", folder, "--notebooks", str(own.parent)]) == 0

    def open_(name):
        page.goto(f"{at_school(url)}pedro/?notebook={name}")

    export(1)
    with static_host(tmp_path / "site") as url:
        open_("week 1/größe")
        has_run(page, errors=1)
        expect_painted(page)
        expect(cell_with(page, "stones.txt")).to_contain_text("seven stones")
        rewrite(page, "mine = 1", "mine = 'edited'")
        is_saved(page, "edited")
        open_("Week 1/other")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Edition 1")

        export(2)
        page.reload()
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Edition 2")
        open_("Week 1/Größe.ipynb")
        expect(cell_with(page, "edited")).to_be_attached()
        page.goto(f"{at_school(url)}pedro/")
        go(page, "Your face and name", "Change player", "Somebody new")
        open_("Week 1/Größe")
        expect(cell_with(page, "mine = 1")).to_be_attached()
        page.goto(f"{at_school(url)}pedro/")
        assert owners(page) == {"first", "other"}
        go(page, "Your face and name", "Leave this browser", "Delete")
        harness.eventually(lambda: owners(page) == {"first"}, "their notebooks to go")
        open_("nowhere")
        expect(page.get_by_text("There is no such lesson")).to_be_visible()
        expect(page.locator(".jp-DirListing-item")).to_contain_text("Week 1")
