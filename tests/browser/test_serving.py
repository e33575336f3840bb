import sys
from urllib.parse import urlsplit

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.harness import eventually, stopped
from tests.browser.player import button, expect_painted, press
from tests.hosts.stand_in import COUNTER, stand_in

LIGHT, DARK = "rgb(191, 231, 240)", "rgb(11, 39, 53)"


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
        page.clock.install()
        page.goto(server.url, wait_until="commit")
        expect(page.get_by_text("Waking the piranhas")).to_be_visible()
        wait_for(page, "Boolean(window.webpackChunk_JUPYTERLAB_CORE_OUTPUT)")
        page.clock.fast_forward(25_000)
        expect(button(page, "Try again")).to_be_visible()
        go.touch()
        click_counter(page)
        expect(page.get_by_text("Waking the piranhas")).to_have_count(0)
        assert page.evaluate("history.state") is None  # a slow kernel was not thrown away


def with_a_still_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def hold_the_kernels_answers(page):
    """Returns a function that lets them through."""
    held, is_open = [], []

    def route(socket):
        def hear(message):
            socket.send(message) if is_open else held.append((socket, message))

        socket.connect_to_server().on_message(hear)

    def release():
        is_open.append(True)
        for socket, message in held:
            socket.send(message)

    page.route_web_socket("**/channels?*", route)
    return release


def wait_for(page, expression):
    """Playwright's own waiting in the page would stand still with the clock."""
    eventually(lambda: page.evaluate(expression), expression)


@pytest.mark.parametrize("delay", [1950, 8000])
def test_widgets_that_come_late_are_shown_without_a_reload(counter, page, delay):
    """The manager stops polling for a model at 2 s, and asks in an older way at 4 s."""
    with_a_still_clock(page)
    release = hold_the_kernels_answers(page)
    page.goto(counter.url)
    wait_for(page, "Boolean(window.jupyterapp)")
    page.clock.run_for(delay)
    release()
    wait_for(page, "jupyterapp.widgetManager.restoredStatus")
    page.clock.resume()
    click_counter(page)
    assert page.evaluate("history.state") is None


def test_a_page_that_does_not_come_up_tries_once_more_and_then_offers_a_button(counter, page):
    page.clock.install()
    page.route("**/api/kernels/*", lambda _: None)  # no answer, ever
    with page.expect_request("**/api/kernels/*"):
        page.goto(counter.url)
    with page.expect_request("**/api/kernels/*"), page.expect_navigation():
        page.clock.fast_forward(25_000)
    expect(page.get_by_text("Waking the piranhas")).to_be_visible()
    expect(button(page, "Try again")).to_be_hidden()
    page.clock.fast_forward(25_000)
    expect(page.get_by_text("The game has not come up")).to_be_visible()
    # Only new requests get through. The stalled one would bring the page up before the click.
    page.route("**/api/kernels/*", lambda route: route.continue_())
    button(page, "Try again").click()
    click_counter(page)
    assert not page.evaluate("history.state.retried")


def test_a_page_that_loses_its_server_while_loading_waits_for_it(counter, new_page):
    page = new_page(allow="ERR_FAILED")
    page.route(
        "**/*", lambda to: to.continue_() if to.request.is_navigation_request() else to.abort()
    )
    page.goto(counter.url)
    expect(page.get_by_text("The game has not come up")).to_be_visible()
    page.unroute_all()
    click_counter(page)


def test_a_widget_that_cannot_be_shown_is_not_taken_for_the_game(new_page):
    page = new_page(allow="model not found")
    view = {"application/vnd.jupyter.widget-view+json": {"model_id": "none", "version_major": 2}}
    with stand_in(f"display({view}, raw=True)") as server:
        page.goto(server.url)
        button(page, "Try again").click(trial=True)
        assert page.evaluate("history.state.retried")


def test_a_page_that_comes_back_from_the_browsers_cache_gets_a_new_kernel(counter, page):
    page.goto(counter.url)
    click_counter(page)
    # Playwright turns that cache off, so these are the events that it would send.
    with page.expect_navigation():
        for event in ("pagehide", "pageshow"):
            page.evaluate(f"dispatchEvent(new PageTransitionEvent('{event}', {{persisted: true}}))")
    click_counter(page)


def test_an_unanswered_click_is_told_until_the_answer_comes(server, page):
    page.clock.install()
    page.goto(server.url + "?play=careful&seed=1")
    expect_painted(page)
    notice = page.get_by_role("alert")
    for process, card in [(server.kernel_of(page), "Left 1"), (server.itself(), "Left 2")]:
        with stopped(process):
            button(page, card).click()
            page.clock.fast_forward(14_000)
            expect(notice).to_contain_text("not answering", timeout=1000)
        expect(button(page, card)).to_have_attribute("aria-pressed", "true")
        expect(notice).to_have_count(0)
    press(page, button(page, "Left 3"))
    wait_for(page, "jupyterapp.widgetManager.kernel.status === 'idle'")
    page.clock.fast_forward(60_000)
    assert not notice.count()


def test_a_long_job_is_not_called_a_lost_connection(lab, page, tmp_path):
    done = tmp_path / "done"
    job = f"while not os.path.exists({str(done)!r}): time.sleep(0.05)"
    page.clock.install()
    lab.run(
        page,
        f"import os, time, pedro_widget as pedro\ndef job(_):\n    {job}\n"
        "table = pedro.play('careful', 'miser', seed=1)\ntable.observe(job, 'state')\ntable",
    )
    press(page, button(page, "Left 1"))
    press(page, button(page, "Play cards"))
    notice = page.locator(".pp").get_by_role("alert")
    eventually(lambda: page.clock.fast_forward(14_000) or notice.count(), "the notice")
    expect(notice).to_contain_text("not answering")
    done.touch()
    expect(notice).to_have_count(0)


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
        expect(latecomer.get_by_role("heading")).to_have_accessible_name("The island is full")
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


def test_lab_opens_the_start_notebook_under_a_base_url(page):
    with harness.lab("--base-url", "school") as lab:
        assert urlsplit(lab.server.url).path == "/school/lab/tree/start.ipynb"
        page.goto(lab.server.url)
        expect(page.get_by_role("tab", name="start.ipynb")).to_be_visible()
        assert (lab.folder / "start.ipynb").is_file()
        page.goto("about:blank")
        # The harness now stops Lab with requests in flight, and fails if that hangs.


def test_lab_runs_widgets_on_our_python_and_asks_no_questions(lab, page):
    lab.run(page, f"import sys; assert sys.prefix == {sys.prefix!r}", COUNTER)
    click_counter(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
