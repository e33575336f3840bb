import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from pedro_widget import Square
from pedro_widget.art.river import centre
from tests.browser import harness
from tests.browser.player import (
    button,
    expect_painted,
    hurry,
    pixels,
    play_to_the_end,
    press,
    prompt,
)

LINK = "?play=reckless,careful&seed=3"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CELL = "import pedro_widget as pedro\npedro.play(seed=3)"
EVERYWHERE = pytest.mark.parametrize("table", ["site", "lab", "exported"], indirect=True)


@pytest.fixture
def table(request, page):
    if request.param == "lab":
        request.getfixturevalue("lab").run(page, CELL)
    else:
        page.goto(request.getfixturevalue(request.param) + LINK)
    expect_painted(page)
    return page


def position(page):
    return page.locator(".pp-board").get_attribute("aria-label")


@contextmanager
def until_a_stone_drops(page):
    """That moment is too short to poll for on a busy machine."""
    page.locator(".pp-prompt").evaluate(
        """line => new MutationObserver(() => {
            window.dropped ||= line.textContent.includes("You laid a stone");
        }).observe(line, { subtree: true, childList: true, characterData: true })"""
    )
    yield
    page.wait_for_function("window.dropped")


@EVERYWHERE
def test_a_reload_paints_the_same_game_also_during_an_animation(table):
    press(table, button(table, "Left 3"))
    with until_a_stone_drops(table):
        button(table, "Play cards").click()
    table.reload()
    expect_painted(table)
    hurry(table)
    assert "B5" in (before := position(table))
    table.reload()
    expect_painted(table)
    assert position(table) == before
    expect(button(table, "Left 3")).to_be_disabled()


def test_two_boards_in_one_notebook(lab, page):
    page.set_viewport_size({"width": 1366, "height": 1700})
    lab.run(page, CELL, "pedro.play('careful')")
    for _ in range(2):
        expect_painted(page, 0)
        expect_painted(page, 1)
        page.reload()
    first, second = (page.locator(".pp").nth(n) for n in range(2))
    button(second, "Up 1").click()
    expect(prompt(second)).to_contain_text("Up 1")
    expect(prompt(first)).to_contain_text("Pick a card")


def test_a_notebook_on_an_upright_tablet_shows_the_whole_board(lab, page):
    page.set_viewport_size({"width": 820, "height": 1106})
    lab.run(page, CELL)
    page.evaluate("jupyterapp.shell.collapseLeft()")
    expect_painted(page)
    expect(page.locator(".pp-zoom")).to_be_hidden()
    board = page.locator(".pp-water").bounding_box()
    assert board["width"] > 600 and board["height"] > 460
    expect(button(page, "Play cards")).to_be_in_viewport(ratio=0.95)


def test_a_whole_game_by_touch_fits_a_phone(exported, new_page):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(exported)
    press(page, button(page, "Play."), "tap")
    expect(button(page, "Play cards")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.goto(exported + LINK)
    expect_painted(page)
    play_to_the_end(page, "tap")
    expect(prompt(page)).to_contain_text("lost")
    press(page, button(page, "Rematch"), "tap")
    expect(prompt(page)).to_contain_text("Pick a card")


@pytest.mark.parametrize("table", ["lab"], indirect=True)  # where keys have most rivals
def test_a_whole_game_by_keyboard_with_a_live_region(table):
    button(table, "Up 1").focus()
    play_to_the_end(table, "keyboard")
    expect(table.locator(".pp-table .pp-primary")).to_be_focused()  # after a loss, the remedy
    expect(table.locator(".pp").get_by_role("log")).to_contain_text("lost")


# How wide a square is shown, and whether these points of the board are in view and uncovered.
_IN_VIEW = """(points) => {
    const frame = document.querySelector(".pp-frame");
    const { left, top, width } = frame.getBoundingClientRect();
    const unit = width / frame.style.getPropertyValue("--width");
    const at = ([x, y]) => document.elementFromPoint(left + x * unit, top + y * unit);
    const seen = (point) => frame.contains(at(point));
    return !frame.getAnimations().length && points.every(seen) && 40 * unit;
}"""


def square_size(page, *squares):
    return page.wait_for_function(_IN_VIEW, arg=[centre(Square(s)) for s in squares]).json_value()


def test_six_seats_fit_every_screen_and_a_small_one_zooms_to_the_path(site, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(site + "?play=" + ",".join(["careful"] * 5))
    expect_painted(page)
    press(page, button(page, "Down 3"))
    for width, height in [
        (1366, 768),
        (1920, 1080),
        (844, 390),
        (390, 844),
        (390, 664),
        (360, 640),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        if height < 500:  # over its buttons, the board is small enough to show every square
            assert square_size(page, "A1", "O1", "O11", "E8") >= 27
        else:
            assert square_size(page, "E5", "E8") >= max(32, height / 16 * (width > 1000))
        assert page.locator("html").evaluate("n => [n.scrollWidth, n.scrollHeight]") == [
            width,
            height,
        ]
        assert page.evaluate(
            "[...document.querySelectorAll('.pp-who')].every(n => n.scrollWidth <= n.clientWidth)"
        )
    press(page, button(page, "Zoom out to the whole board"))
    assert square_size(page, "A1", "O1", "O11") < 32


def test_a_board_that_waited_behind_home_has_only_the_name_of_what_it_shows(site, page):
    page.goto(site)
    press(page, button(page, "Learn."))
    expect_painted(page)
    expect(page.locator(".pp-board")).to_have_attribute("role", "img")
    expect(page.locator(".pp-board :is([role], [aria-label], [tabindex])")).to_have_count(0)


def test_a_tap_in_mid_move_hurries_it_and_a_tap_on_a_card_picks_it(site, page):
    page.goto(site + LINK)
    press(page, button(page, "Left 3"))
    page.evaluate(
        """document.addEventListener("beat", ({ detail: beat, target }) => {
            if (!beat) return;
            const paces = (window.paces ??= []);
            paces.push(beat.ms / beat.shots.reduce((sum, shot) => sum + shot.ms, 0));
            const tapped = [target, document.querySelector("[data-card=U2]")][paces.length - 1];
            setTimeout(() => tapped?.click());
        })"""
    )
    button(page, "Play cards").click()
    expect(button(page, "Up 2")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("paces") == [1, 0.25]


def test_a_turn_is_heard_until_the_switch_is_pressed(exported, page):
    page.add_init_script(
        """const { start } = AudioScheduledSourceNode.prototype;
        window.tones = 0;
        AudioScheduledSourceNode.prototype.start = function (at) {
            tones++;
            start.call(this, at);
        }"""
    )
    page.goto(exported + LINK)
    press(page, button(page, "Left 3"))
    with until_a_stone_drops(page):
        button(page, "Play cards").click()
    page.wait_for_function("tones >= 5")
    button(page, "Sound").click()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    heard = page.evaluate("tones")
    press(page, button(page, "Up 1"))
    assert page.evaluate("tones") == heard


def test_a_preview_changes_the_board_and_a_double_click_plays_once(site, page):
    page.goto(site + LINK)
    expect_painted(page)
    before = pixels(page)
    button(page, "Left 3").dblclick()
    harness.eventually(lambda: pixels(page) != before, "the preview")
    with until_a_stone_drops(page):  # so the second click did not land on "Skip"
        button(page, "Play cards").dblclick(delay=60)
    expect(prompt(page)).to_contain_text("Pick a card")
    expect(page.locator(".pp-spent")).to_have_count(1)


def test_saving_opening_and_taking_a_piranha_on_the_board(exported, page, tmp_path):
    page.goto(exported + LINK)
    press(page, button(page, "Menu"))
    with page.expect_download() as download:
        button(page, "Save").click()
    record = json.loads(download.value.path().read_text())
    record |= {"sombrero": 2, "moves": [{"cards": ["U3", "U2", "L1"]}]}
    (tmp_path / "fall.json").write_text(json.dumps(record))
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "fall.json")
    expect(button(page, "Take A1")).to_be_visible()
    page.locator("canvas").click(position={"x": 85, "y": 85})
    expect(button(page, "Next round")).to_be_visible()
    assert "A1" not in position(page)


def test_a_sheet_takes_the_focus_and_gives_it_back(site, page):
    page.goto(site + LINK)
    press(page, button(page, "Menu"))
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()


@pytest.mark.parametrize(("query", "scheme"), [("&theme=dark", "light"), ("", "dark")])
def test_the_dark_theme(site, new_page, query, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(site + LINK + query)
    expect(page.locator(".pp")).to_have_css("background-color", "rgb(11, 39, 53)")


def test_a_lost_kernel_shows_a_notice_and_a_reload_carries_on(server, new_page):
    page = new_page(allow="404|WebSocket|[Kk]ernel")
    page.goto(server.url + LINK)
    press(page, button(page, "Left 3"))
    press(page, button(page, "Play cards"))
    hurry(page)
    before = position(page)
    server.kernel_of(page).kill()
    expect(page.get_by_role("alert")).to_contain_text("connection to the game was lost")
    with page.expect_navigation():
        button(page, "Reload").click()
    expect_painted(page)
    assert position(page) == before


def test_a_turn_is_one_message_and_skipping_needs_none(site, page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(site + LINK)
    expect_painted(page)
    press(page, button(page, "Left 3"))
    sent.clear()
    with until_a_stone_drops(page):
        button(page, "Play cards").click()
    assert button(page, "Skip").evaluate(
        "skip => (skip.click(), document.querySelector('.pp-playback') === null)"
    )
    expect(prompt(page)).to_contain_text("Pick a card")
    assert len(sent) == 1


_HOLD_BACK = """window.held = null;
for (const [{ prototype }, name] of [[WebSocket, "send"], [Worker, "postMessage"]]) {
    const send = prototype[name];
    prototype[name] = function (...all) {
        const go = () => send.apply(this, all);
        held ? held.push(go) : go();
    };
}"""
_LIFTED = """() => [...document.querySelectorAll(".pp-card")]
    .filter((card) => getComputedStyle(card).translate === "0px -6px")
    .map((card) => card.dataset.card).sort().join(" ")"""


class SlowLine:
    """Python hears of a tap only when the test says so."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_HOLD_BACK)
        page.clock.install()

    def tap(self, name):
        """Gives the cards that are up in the next frame."""
        return button(self.page, name).evaluate(
            f"""async (button) => {{
                held ??= [];
                button.click();
                await new Promise(requestAnimationFrame);
                return ({_LIFTED})();
            }}"""
        )

    def answer(self, lifted):
        """Let one tap through, and wait until exactly these cards are up."""
        self.page.evaluate("held.shift()()")
        self.expect(lifted)

    def expect(self, lifted):
        # Sooner than the script gives up on an answer, which would lower the card too.
        self.page.wait_for_function(f"({_LIFTED})() === {lifted!r}", polling=20, timeout=8000)


def start_among_friends(site, ana, ben):
    ana.goto(site)
    button(ana, "Play with friends").click()
    ana.get_by_label("Your name").fill("Ana")
    ben.goto(ana.get_by_label("Link", exact=True).input_value())
    ben.get_by_label("Your name").fill("Ben")
    ben.keyboard.press("Enter")
    press(ana, button(ana, "Start the game").and_(ana.locator(":enabled")))


@pytest.mark.parametrize("host", ["site", "lab", "exported", "socket"])
def test_a_tapped_card_lifts_before_python_hears_and_then_obeys_it(request, new_page, host):
    page = new_page()
    line = SlowLine(page)
    if host == "lab":
        request.getfixturevalue("lab").run(page, "import pedro_widget as p\np.play('careful')")
    elif host == "socket":
        start_among_friends(request.getfixturevalue("site"), page, new_page())
    else:
        page.goto(request.getfixturevalue(host) + "?play=careful&seed=1")
    expect_painted(page)
    assert line.tap("Up 1") == "U1"
    assert line.tap("Left 2") == "L2 U1"
    expect(page.locator(".pp-chosen")).to_have_count(0)
    line.answer("L2 U1")
    expect(page.locator(".pp-chosen")).to_have_count(1)
    line.expect("L2 U1")  # The first answer knows nothing of the second tap.
    line.answer("L2 U1")
    expect(page.locator(".pp-chosen")).to_have_count(2)

    assert line.tap("Up 1") == "L2 U1"  # In a duel, this puts it back.
    line.answer("L2")


def test_a_card_drops_when_python_refuses_it_or_never_hears(lab, page):
    line = SlowLine(page)
    picker = "import pedro_widget as pedro\npicker = pedro.CardPicker()\n"
    lab.run(page, picker + "picker.on_pick = lambda card: None\npicker")
    assert line.tap("Up 1") == "U1"
    line.answer("")
    assert line.tap("Up 2") == "U2"
    page.clock.fast_forward(10_000)
    line.expect("")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_moves_nothing(site, new_page, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script(
        """const { animate } = Element.prototype;
        Element.prototype.animate = function (...all) {
            const animation = animate.apply(this, all);
            window.moved ||= animation.effect.getComputedTiming().duration > 0;
            return animation;
        }"""
    )
    page.goto(site + LINK)
    press(page, button(page, "Left 3"))
    with until_a_stone_drops(page):
        button(page, "Play cards").click()
    assert page.evaluate("Boolean(window.moved)") == moves
