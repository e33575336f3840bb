import re
from ast import literal_eval
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pedro_widget as pedro
from pedro_widget.hosts.answers import NOTICES
from pedro_widget.learning.questions.sources import right_source
from pedro_widget.lessons import exercises as units
from pedro_widget.web.files import render
from tests.browser.node_packages import node_package
from tests.browser.player import button, expect_painted, press
from tests.browser.screens import Room, Window, every_screen, snapshot
from tests.learning.wrong_answers import wrong_sources
from tests.our_course import LEVELS
from tests.screens.driver import Driver
from tests.text import pseudo_language

_AXE_FAULTS = """async (scope) => {
    // The dark theme has the same markup, and only its colours differ.
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    const only = dark && { runOnly: "color-contrast" };
    const options = { resultTypes: ["violations"], preload: false, ...only };
    const { violations } = await axe.run(scope, options);
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""

_LAYOUT_FAULTS = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")

_TABLE_FAULTS = """() => {
    const { right, bottom } = document.querySelector(".pp-table").getBoundingClientRect();
    const faces = [...document.querySelectorAll(".pp-seat .pp-avatar")]
        .filter((face) => face.offsetParent);
    const board = document.querySelector(".pp-water").getBoundingClientRect();
    const upright = innerHeight > innerWidth;
    const least = Math.min(innerWidth, innerHeight) / 17;
    return [
        upright && board.width < 0.95 * innerWidth && "the board does not take the width",
        document.documentElement.scrollHeight > innerHeight && `scrolls, to ${bottom}`,
        (right < 0.95 * innerWidth || bottom < 0.95 * innerHeight) && "leaves room empty",
        faces.some((face) => face.offsetWidth < least) && "a face is small",
    ].filter(Boolean);
}"""


@pytest.fixture(scope="module")
def walk(tmp_path_factory):
    """Every screen, in English and in the pseudo-language."""
    english, longer = {}, {}
    with pseudo_language.installed():
        for name, you, *beat in every_screen(tmp_path_factory.mktemp("c")):
            english[name] = snapshot(you, *beat)
            with pseudo_language.redrawn(you.session):
                *texts, beat = snapshot(you, *beat)
            longer[name] = [*(text and pseudo_language.unmarked(text) for text in texts), beat]
    return {"English": english, "longer": longer}


@pytest.fixture
def screens(walk):
    return walk["English"]


@pytest.fixture
def axe():
    return (node_package("axe-core", 4) / "axe.min.js").read_text(encoding="utf-8")


def faults_of(page, screens, script, argument=None):
    window, found = Window(page), {}
    for name, screen in screens.items():
        window.draw(screen)
        found[name] = page.evaluate(script, argument)
    return "\n".join(f"{name}: {fault}" for name, faults in found.items() for fault in faults)


def full_page():
    heading, text = NOTICES[503]
    words = {"en": {"heading": heading, "text": text, "link": "Again"}}
    return render("notice.html.j2", words=words, preset="", command="pedro", home="")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault_on_any_screen(new_page, screens, axe, theme):
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    page.evaluate(axe)
    assert not (faults := faults_of(page, screens, _AXE_FAULTS, ".pp")), faults
    expect(page.locator(".pp")).to_have_attribute("data-theme", theme)
    page.set_content(full_page())
    expect(page.get_by_role("heading")).to_have_text("The island is full")
    assert page.evaluate(_AXE_FAULTS, "html") == []


def test_axe_finds_no_serious_fault_in_the_real_cards_and_canvas(site, page, axe):
    page.goto(site + "?play=careful&seed=1")
    expect_painted(page)
    press(page, button(page, "Up 1"))
    page.evaluate(axe)
    assert page.evaluate(_AXE_FAULTS, ".pp") == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault_in_any_kind_of_exercise(new_page, axe, theme):
    shown = {}
    for kind, exercise in {exercise.form: exercise for exercise in units.built_in()}.items():
        typed = [wrong for wrong, _ in wrong_sources(exercise)[:1]] + [right_source(exercise)]
        for answer in [..., *(map(literal_eval, typed) if kind != "function" else ())]:
            result = pedro.check(exercise.name, answer)
            shown[f"{kind}, {result.status}"] = snapshot(Driver.of(result._stage))
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    page.evaluate(axe)
    assert not (faults := faults_of(page, shown, _AXE_FAULTS, ".pp")), faults


def sized(new_page, width, height):
    size = {"width": width, "height": height}
    return new_page(viewport=size, has_touch=width < 1300, reduced_motion="reduce")


@pytest.mark.parametrize(("words", "size"), [("English", (360, 600)), ("longer", (390, 664))])
def test_every_screen_fits_a_phone_and_a_finger(new_page, walk, words, size):
    assert not (faults := faults_of(sized(new_page, *size), walk[words], _LAYOUT_FAULTS)), faults


@pytest.mark.parametrize("size", [(820, 1106), (1180, 746), (1366, 650), (844, 340)])
def test_every_screen_fits_a_tablet_a_low_laptop_and_a_phone_on_its_side(new_page, screens, size):
    assert not (faults := faults_of(sized(new_page, *size), screens, _LAYOUT_FAULTS)), faults


@pytest.mark.parametrize("size", [(820, 1106), (1366, 768), (1920, 1080)])
def test_every_table_fills_a_large_screen_without_spilling(new_page, screens, size):
    is_table = re.compile(r'class="pp-table[^>]*data-table').search  # a grid has its own frame
    tables = {name: screen for name, screen in screens.items() if is_table(screen[0])}
    assert len(tables) > 90
    assert not (faults := faults_of(sized(new_page, *size), tables, _TABLE_FAULTS)), faults


@pytest.mark.parametrize("size", [(390, 664), (844, 340), (1366, 650)])
def test_the_button_that_goes_on_is_in_sight_on_a_low_screen(new_page, screens, size):
    window = Window(page := sized(new_page, *size))
    games = "duel", "a call among 5", "odds and a hint", "6 seats: set-up"
    for name in (*games, "level beat-monkey", "today's puzzle", "friends: invited"):
        window.draw(screens[name])
        expect(page.locator(".pp-primary").last, name).to_be_in_viewport(ratio=0.95)


def focus(page):
    """What has the focus, which must be in view and outlined."""
    focused = page.locator(".pp :focus-visible")
    assert focused.count() == 1, "The focus was lost."
    expect(focused).to_have_css("outline-style", "solid")
    expect(focused).to_be_in_viewport()
    return focused.evaluate("node => node.ariaLabel ?? (node.name || node.textContent)")


def enter(window, you, name):
    window.show(you)
    button(window.page, name).last.focus()
    window.type(you, "Enter")
    return focus(window.page)


def heard(page):
    """What the live region has said since the last call."""
    return page.get_by_role("log").evaluate(
        "log => { const text = log.textContent; log.replaceChildren(); return text; }"
    )


def test_the_focus_goes_to_the_next_thing_to_do(new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    window, you = Window(page), Driver.page("lesson=first-steps")
    assert enter(window, you, "All levels") == "Start"  # not "Reset", which takes its place
    assert enter(window, you, "Your first game").startswith("Up 1")
    assert enter(window, you, "Home").startswith("Learn")
    enter(window, you, "Set up a game")
    assert enter(window, you, "6") == "6"
    assert enter(window, you, "Start the game").startswith("Up 1")
    assert enter(window, you, "Menu") == "Close"
    assert enter(window, you, "Log") == "Close"
    window.type(you, "Escape")
    assert focus(page) == "Menu"
    assert enter(window, Driver.page("lesson=stoens"), "OK").startswith("Learn")
    page.evaluate("request({ store: 'speed', text: 'Fast' })")  # a blank page has no storage
    assert enter(window, Driver.page(), "OK").startswith("Learn")


def test_escape_closes_only_what_is_on_top(page):
    window, you = Window(page), Driver.page("play=careful&seed=1").press("What if…?")
    enter(window, you, "Menu")
    window.type(you, "Escape")
    assert ("Close" in you.offers, "No guess" in you.offers) == (False, True)


def test_a_pupil_keeps_the_focus_in_forms_while_waiting_and_in_a_pause(page, tmp_path):
    window, room = Window(page), Room(tmp_path)
    ana, ben = room.tab(), room.join("Ben")
    window.show(ana)
    page.keyboard.press("Tab")
    for text in ("wrong", room.code, "Ana"):
        assert focus(page) == "typed"
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.type(text)
        window.type(ana, "Enter")
    assert focus(page).startswith("Learn")

    room.desk.press("Table size", value="2").press("Deal")
    ana.look().press("Up 1", "Up 2")
    assert enter(window, ana, "Play cards").startswith("Waiting for Ben")
    room.desk.press("Pause all")
    window.show(ana.look())
    assert focus(page) == "Paused"
    room.desk.press("Paused: carry on")
    window.show(ana.look())
    assert focus(page).startswith("Waiting for Ben")
    ben.look().press("Down 1", "Down 2", "Play cards")
    window.show(ana.look(), ana.beats[0])
    assert focus(page) == "Skip"


def test_a_refusal_in_a_sheet_keeps_the_focus_and_the_typing(page, tmp_path):
    window, room = Window(page), Room(tmp_path)
    room.join("Ana")
    enter(window, room.desk.look(), "Ana")
    page.get_by_label("Nickname").fill(" ")
    window.type(room.desk, "Enter")
    assert page.get_by_role("alert").is_visible()
    assert focus(page) == page.get_by_label("Nickname").get_attribute("name")
    assert page.get_by_label("Nickname").input_value() == " "


def test_the_live_region_says_each_thing_once(page):
    name = next(name for name, level in LEVELS.items() if level.goal == "predict square")
    window, you = Window(page), Driver.page(f"lesson={name}")
    window.show(you)
    assert LEVELS[name].text in heard(page)
    window.show(you.press("Hint"))
    assert heard(page) == you.screen.attempt.hint
    window.show(you.press("Move the ring right"))
    assert (ring := heard(page)).startswith("The ring is on")
    assert ring in page.locator(".pp-board").get_attribute("aria-label")

    you, story = Driver.page("lesson=first-game").press("Up 3", "Play cards"), ""
    for beat in you.beats:
        window.show(you, beat)
        story += heard(page)
    assert story.count("You played Up 3.") == 1
    assert "Press “Go on”." in story
