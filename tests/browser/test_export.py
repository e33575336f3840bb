"""The exported page, on Pyodide. Levels, games and reloads are tested with Voilà's."""

import re

from playwright.sync_api import expect

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.hosts.export import site
from pedro_widget.hosts.export.archives import unzipped, zipped
from pedro_widget.learning.assignments import mark
from pedro_widget.learning.courses.file import built_in
from tests.browser.harness import eventually
from tests.browser.learner import solve
from tests.browser.player import button, expect_painted, hurry, press
from tests.browser.static_host import LabelsAsGzip, Quiet, static_host
from tests.inbox.workbooks import workbook
from tests.learning.received import read_hand_in
from tests.our_course import LEVELS
from tests.screens.driver import Driver
from tests.screens.homework import HOMEWORK


def follow(page, link):
    """As Back and Forward do, which spares the test another start of Python."""
    stage = page.locator(".pp-screen")
    screen = stage.get_attribute("data-screen")
    page.evaluate(
        "link => (history.pushState(null, '', `?${link}`), dispatchEvent(new Event('popstate')))",
        link,
    )
    expect(stage).not_to_have_attribute("data-screen", screen)


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def test_a_click_outlasts_failed_downloads_and_only_those_are_fetched_again(export_root, new_page):
    failing, asked = {"app", "numpy"}, []

    class Flaky(Quiet):
        def do_GET(self):
            asked.append(name := self.path.rpartition("/")[2].partition(".")[0])
            self.send_error(503) if name in failing else super().do_GET()

    page = new_page(allow="503", service_workers="block")
    with static_host(export_root, Flaky) as url:
        page.goto(f"{url}games/pedro/")
        expect(page.get_by_role("status")).to_contain_text("failed", use_inner_text=True)
        assert 50 < page.locator("progress").evaluate("bar => bar.value") < 90
        button(page, "Play.").click()
        failing.remove("app")
        button(page, "Try again").click()
        expect(page.get_by_role("heading", name="The rivals are stuck")).to_be_visible()
        failing.clear()
        press(page, button(page, "Try again"))
        expect_painted(page)
    assert sorted(name for name in set(asked) if asked.count(name) > 1) == ["app", "numpy"]


def test_an_ipad_does_without_wasm_gc_and_a_host_may_label_our_files_as_gzip(export_root, new_page):
    ipad = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    page, said = new_page(user_agent=ipad, reduced_motion="reduce"), []
    page.on("console", lambda message: said.append(message.text))
    with static_host(export_root, LabelsAsGzip) as url:
        page.goto(f"{url}games/pedro/?play=shark,careful&seed=1")
        for name in ("Right 1", "Play cards"):
            press(page, button(page, name))
        hurry(page)
        press(page, button(page, "Hint"))
        expect_painted(page)
        expect(page.get_by_role("alert")).to_have_count(0)
        kept = "() => caches.match(new URL('./', location)).then(Boolean)"
        eventually(lambda: page.evaluate(kept), "the page is kept for offline use")
    replaced = {line.split()[-1] for line in said if line.startswith("JavaScript stands in")}
    assert replaced == {"Jsv_GetError_import", "trampoline_call"}


def test_an_export_that_does_not_start_is_not_called_done(browser, tmp_path, monkeypatch, capsys):
    whole = site.downloads(built_in())
    app = {name: data for name, data in unzipped(whole["app.zip"]).items() if "htpy" not in name}
    monkeypatch.setattr(site, "downloads", lambda *_, **__: whole | {"app.zip": zipped(app)})
    assert main(["export", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert "Wrote" not in out
    assert "No module named 'htpy'" in err
    assert "do not upload it" in err


def test_all_that_one_device_can_do(exported, new_page):
    page, link = new_page(reduced_motion="reduce"), "play=shark,careful&seed=1"
    page.goto(f"{exported}?{link}")
    on_cpython = Driver.page(link)
    for card in ("Right 1", "Left 1"):
        on_cpython.press(card, "Play cards")
        press(page, button(page, card))
        press(page, button(page, "Play cards"))
        hurry(page)
    for name in ("Hint", "Menu", "Odds"):
        press(page, button(page, name))
    expect(page.locator(".pp-note")).to_have_count(10)
    for name in ("Menu", "Review so far"):
        press(page, button(page, name))
    expect(page.get_by_text("Chance of winning")).to_be_visible()
    assert pedro.Game.load(saved(page, "Save")).rows() == on_cpython.game.rows()

    follow(page, "puzzle=easy&seed=1")
    press(page, button(page, "Share"))
    expect(page.get_by_label("Link")).to_have_value(page.url)

    follow(page, "rules")
    press(page, button(page.get_by_role("group", name="Cards with a 1"), "4"))
    expect(page.get_by_text("This hand pays 5 stones.")).to_be_visible()
    press(page, page.locator('[data-act="show:order"]'))
    expect(button(page, "Watch")).to_be_visible()

    follow(page, "together")
    press(page, button(page, "3 teams"))
    expect_painted(page)

    follow(page, "make")
    press(page, button(page, "Add to course"))
    file = saved(page, "Save the course")
    assert len(pedro.Course.load(file).levels) == 1
    text = re.sub(r"(?m)^title = .*", 'title = "Café"', file.read_text("utf-8"), count=1)
    as_from_notepad = {"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    page.locator("input[type=file]").set_input_files(as_from_notepad)
    expect(page.get_by_label("Course title")).to_have_value("Café")

    follow(page, HOMEWORK.link)
    page.get_by_role("textbox").fill("Zoë")
    for name in ("That’s me", "Start"):
        press(page, button(page, name))
    solve(page, LEVELS["first-steps"])
    press(page, button(page, "All questions"))
    hand_in = read_hand_in("any.txt", saved(page, "Save hand-in file").read_bytes())
    assert (hand_in[0], mark(HOMEWORK, hand_in.tries)[0]) == ("Zoë", 1)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_teacher_with_only_a_link_sets_homework_and_marks_it(either_site, new_page):
    page, asked = new_page(reduced_motion="reduce", service_workers="block"), []
    page.on("request", lambda request: asked.append(request.url))

    def go(*names):
        for name in names:
            press(page, button(page, name))

    def give(label, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.get_by_label(label).set_input_files(file)

    page.goto(f"{either_site}?together")
    button(page, "Homework and marks").wait_for()
    assert not [url for url in asked if "/desk." in url]
    go("Homework and marks", "Pupils")
    rows = [["Surname", "Name", "E-mail"], ["Roth", "Zoë", "z@x.org"], ["Fox", "Al", "a@x.org"]]
    give("Load a CSV or Excel file", "7b.xlsx", workbook({"7b": rows}))
    go("Add to the class", "Close", "New assignment", "First steps", "Set for home")
    page.get_by_label("The address at which").fill(either_site)
    page.keyboard.press("Enter")
    link = page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{either_site}?work=")

    follow(page, link.partition("?")[2])
    page.get_by_role("textbox").fill("Zoë Roth")
    go("That’s me", "Start")
    solve(page, LEVELS["first-steps"])
    go("All questions")
    hand_in = saved(page, "Save hand-in file").read_bytes()

    page.goto(f"{either_site}?hand-ins")
    give("Choose files", "zoe.txt", hand_in)
    expect(page.get_by_role("heading", name="1 taken in")).to_be_visible()
    go("Assignments", "Fill in a gradebook")
    with page.expect_download() as download:
        give("Choose the gradebook", "book.csv", b"Name;Email\nZ. Roth;z@x.org\n")
    assert download.value.path().read_bytes() == b"Name;Email;First steps\nZ. Roth;z@x.org;1\n"
    expect(page.get_by_role("alert")).to_have_count(0)
    go("Close", "Classes", "Backups")
    give("Restore from a file", "copy.sqlite", saved(page, "Save a copy").read_bytes())
    expect(page.get_by_text("Pupils: 2.").first).to_be_visible()
    assert saved(page, "Restore").read_bytes().startswith(b"SQLite")
    expect(page.get_by_text("The copy is restored").first).to_be_visible()
