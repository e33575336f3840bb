import sys
from urllib.parse import urlsplit

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import eventually
from tests.hosts.stand_in import COUNTER, stand_in

LIGHT, DARK = "rgb(246, 239, 224)", "rgb(16, 34, 43)"


def click_counter(page):
    page.get_by_role("button", name="Clicked 0").click()
    expect(page.get_by_role("button", name="Clicked 1")).to_be_visible()


def jupyter_background(page):
    style = "getComputedStyle(document.body).getPropertyValue('--jp-layout-color0')"
    return page.evaluate(style)


@pytest.fixture(scope="module")
def counter(browser):
    with stand_in(base_url="/school/pedro.1/") as server:
        yield server


def test_the_widget_has_the_window_to_itself_also_under_a_base_url(counter, page):
    page.goto(counter.url.removesuffix("/") + "?seed=1")
    click_counter(page)
    assert page.url == counter.url + "?seed=1"
    box = page.locator("body.pp-page .pp").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (0, 0, 1366)
    expect(page).to_have_title("Piranha Pedro")

    page.locator(".pp").evaluate("widget => widget.style.height = '2000px'")
    page.mouse.wheel(0, 500)
    page.wait_for_function("scrollY > 0")


@pytest.mark.parametrize(
    ("system", "query", "colour"),
    [("light", "?theme=dark", DARK), ("dark", "", DARK), ("dark", "?theme=light", LIGHT)],
)
def test_the_theme_follows_the_link_or_else_the_system(counter, new_page, system, query, colour):
    page = new_page(color_scheme=system)
    page.goto(counter.url + query)
    expect(page.locator("body")).to_have_css("background-color", colour)


def test_the_widget_has_the_last_word_on_the_theme(counter, page):
    page.goto(counter.url)
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    light = jupyter_background(page)
    page.evaluate("document.documentElement.dataset.ppTheme = 'dark'")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    assert jupyter_background(page) != light


def test_a_notice_shows_until_the_game_does(page, tmp_path):
    go = tmp_path / "go"
    wait = f"import os, time\nwhile not os.path.exists({str(go)!r}): time.sleep(0.05)\n"
    with stand_in(wait + COUNTER) as server:
        page.goto(server.url, wait_until="commit")
        expect(page.get_by_text("Waking the piranhas")).to_be_visible()
        go.touch()
        click_counter(page)
        expect(page.get_by_text("Waking the piranhas")).to_have_count(0)


def test_a_reload_keeps_its_place_and_a_closed_tab_gives_it_up(new_page):
    with stand_in(max_kernels=1, grace=3600) as server:
        player, latecomer = new_page(), new_page(allow="503")
        player.goto(server.url)
        click_counter(player)
        first = server.kernel_of(player)
        player.reload()
        click_counter(player)
        assert not first.is_running()

        assert latecomer.goto(server.url).status == 503
        expect(latecomer.get_by_role("heading")).to_have_text("The island is full")
        player.close(run_before_unload=True)
        click_counter(latecomer)  # The full page tries again by itself.
        latecomer.goto("about:blank")
        eventually(lambda: not server.kernels(), "the kernel to stop")


@pytest.mark.parametrize("whole_folder", [False, True])
def test_plain_voila_shows_a_lesson_and_frees_its_kernel(page, tmp_path, whole_folder):
    cells = new_markdown_cell("# A lesson"), "print('<b>printed</b>')", COUNTER
    lesson = harness.write_notebook(tmp_path / "lesson.ipynb", *cells, voila={"template": "pedro"})
    target = ["--template=pedro", "--classic-tree", tmp_path] if whole_folder else [lesson]
    with harness.voila(*target) as server:
        page.goto(server.url)
        if whole_folder:
            with page.expect_popup() as opened:
                page.get_by_role("link", name="lesson.ipynb").click()
            page = opened.value
        click_counter(page)
        expect(page.get_by_role("heading", name="A lesson")).to_be_visible()
        expect(page.get_by_text("<b>printed</b>")).to_be_visible()
        page.goto("about:blank")
        eventually(lambda: not server.kernels(), "the kernel to stop")


def test_lab_opens_the_first_lesson_under_a_base_url(page):
    with harness.lab("--base-url", "school") as lab:
        assert urlsplit(lab.server.url).path == "/school/lab/tree/00-play.ipynb"
        page.goto(lab.server.url)
        expect(page.get_by_role("tab", name="00-play.ipynb")).to_be_visible()
        assert (lab.folder / "00-play.ipynb").is_file()
        page.goto("about:blank")
        # The harness now stops Lab with requests in flight, and fails if that hangs.


def test_lab_runs_widgets_on_our_python_and_asks_no_questions(lab, page):
    lab.run(page, f"import sys; assert sys.prefix == {sys.prefix!r}", COUNTER)
    click_counter(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
