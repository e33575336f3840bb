"""Back, a reload, a late tap and a small screen, in a real browser."""

import pytest
from playwright.sync_api import expect

from pedro_widget.bots.ladder import LADDER
from pedro_widget.learning.progress.rival_records import Record
from tests.browser.learner import solve
from tests.browser.player import button, expect_painted, hurry, press, prompt, scrolls_by_wheel
from tests.browser.screens import Window
from tests.browser.screens_journey import stored
from tests.our_course import LEVELS
from tests.screens.driver import Driver
from tests.screens.learning import solve as solve_unseen


def test_back_and_forward_move_between_screens_and_each_opens_where_it_should(site, new_page):
    page = new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    page.goto(site + "?learn")
    press(page, button(page, "Count the cards"))
    expect(prompt(page)).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(button(page, "Count the cards")).to_be_in_viewport()
    page.go_forward()
    expect(prompt(page)).to_contain_text(LEVELS["count-cards"].text)
    press(page, button(page, "Home"))
    press(page, button(page, "Play."))
    page.go_back()
    expect(button(page, "Learn")).to_be_visible()
    page.go_back()
    solve(page, LEVELS["count-cards"])
    expect(prompt(page)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("host", "link"), [("site", "?rules"), ("site", "rules/1-cards.ipynb"), ("exported", "?rules")]
)
def test_a_person_can_scroll_a_long_page(request, page, host, link):
    page.goto(request.getfixturevalue(host) + link)
    page.locator(".pp :is(.pp-rules-guide, canvas)").first.wait_for()
    scrolls_by_wheel(page)


def test_two_tabs_on_one_link_keep_both_games(site, page):
    tabs = page, page.context.new_page()
    for tab in tabs:
        tab.goto(site + "?play=careful,careful&seed=1")
        expect_painted(tab)
    for tab, card in zip(tabs, ("Right 1", "Left 1"), strict=True):
        press(tab, button(tab, card))
        press(tab, button(tab, "Play cards"))
        hurry(tab)
    page.reload()
    expect(button(page, "Right 1")).to_be_disabled()
    expect(button(page, "Left 1")).to_be_enabled()
    press(page, button(page, "Menu"))
    press(page, button(page, "Your games"))
    expect(page.locator(".pp-game")).to_have_count(2)


def test_share_copies_its_link(site, new_page):
    page = new_page(permissions=["clipboard-read"])
    page.goto(site + "?puzzle=easy&seed=1")
    press(page, button(page, "Share"))
    press(page, button(page, "Copy"))
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def stopped_window(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return Window(page)


def test_a_second_enter_on_next_plays_no_card_of_the_next_level(page):
    window, you = stopped_window(page), solve_unseen(Driver.page("lesson=quick"))
    window.show(you)
    button(page, "Next").focus()
    for _ in range(2):
        window.type(you, "Enter", patiently=False)
    assert (you.screen.level, you.screen.attempt.playthrough.moves) == (LEVELS["beat-monkey"], ())
    page.clock.run_for(600)
    window.type(you, "Enter", patiently=False)
    assert you.screen.laid.table.selection.chosen


def test_a_late_tap_on_skip_presses_nothing_that_took_its_place(page):
    window, you = stopped_window(page), Driver.page("play=careful,careful&seed=1")
    window.show(you.press("Right 1", "Play cards", "Hint"), you.beats[0])
    skip = button(page, "Skip").bounding_box()
    window.show(you)
    for presses in ([], ["confirm-cards"]):
        page.mouse.click(skip["x"] + skip["width"] - 20, skip["y"] + skip["height"] / 2)
        assert page.evaluate("sent.splice(0).map(({ act }) => act)") == presses
        page.clock.run_for(600)


def test_the_live_region_forgets_a_choice_when_the_device_is_passed_on(page):
    window, us = Window(page), Driver.page().press("Set up a game")
    us.press("A person", "Start the game")
    for name, heard in [("I am Player 1", False), ("Left 3", True), ("Play cards", False)]:
        window.show(us.press(name))
        assert ("Left 3" in page.get_by_role("log").text_content()) == heard


def test_the_log_is_never_open_over_cards_that_are_face_down(site, page):
    page.goto(site + "?play=careful,careful&seed=1")
    for name in ("Left 3", "Play cards"):
        press(page, button(page, name))
    expect(page.locator(".pp-playback")).to_have_count(1)
    button(page, "Menu").click()
    button(page, "Log").wait_for()
    assert page.locator(".pp-playback").count() == 0


def test_enter_at_a_tip_goes_on_and_skips_nothing(site, page):
    page.goto(site + "?lesson=first-game")
    for name in ("Right 2", "Play cards"):
        press(page, button(page, name), "keyboard")
    expect(button(page, "Go on")).to_be_focused()
    press(page, button(page, "Go on"), "keyboard")
    assert page.locator(".pp-playback").count() == 1


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (390, 664)])
def test_the_ladder_opens_with_home_its_heading_and_the_challenger_in_view(new_page, width, height):
    page, won = new_page(viewport={"width": width, "height": height}), Record(frozenset({1}))
    rivals = dict.fromkeys(list(LADDER)[:3], won)
    Window(page).show(Driver.page("rivals", stored(rivals=rivals)))
    for part in (button(page, "Home"), page.locator("h1"), button(page, "Play Fox")):
        expect(part).to_be_in_viewport(ratio=1)
