from playwright.sync_api import expect

from tests.browser.learner import solve
from tests.browser.player import button, expect_painted, press, prompt
from tests.our_course import LEVELS, QUICK_PATH


def test_the_first_contest_by_clicking_survives_a_reload(either_site, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(either_site)
    press(page, button(page, "Learn"))
    solve(page, LEVELS["meet-pedro"])
    press(page, button(page, "Next"))
    page.reload()
    expect_painted(page)
    expect(prompt(page)).to_contain_text(LEVELS["beat-monkey"].text)
    solve(page, LEVELS["beat-monkey"])
    expect(prompt(page)).to_contain_text("Gotcha!")
    page.goto(either_site + "?lesson=climb-back")
    expect_painted(page)
    solve(page, LEVELS["climb-back"])
    expect(page.get_by_role("img", name="3 stars")).to_be_visible()


def test_the_quick_path_by_keyboard_alone(site, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto(site)
    press(page, button(page, "Learn"), "keyboard")
    for name in QUICK_PATH[:-1]:
        level = LEVELS[name]
        heard = page.get_by_role("log").locator("p").last
        expect(heard).to_contain_text(level.text)
        expect(heard).to_contain_text(f"Pedro is on {level.start.pedro}")
        expect(page.locator(".pp-side :focus-visible")).to_be_visible()
        solve(page, level, "keyboard")
        expect(heard).to_contain_text("3 stars")
        expect(button(page, "Next")).to_be_focused()
        press(page, button(page, "Next"), "keyboard")
    expect(prompt(page)).to_contain_text("The real game!")
