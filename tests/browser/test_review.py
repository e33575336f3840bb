from playwright.sync_api import expect

import pedro_widget as pedro
from tests.browser import harness
from tests.browser.player import button, expect_painted, press, prompt


def test_pedro_replay_opens_a_record_to_scrub_and_play_on(page, tmp_path):
    game = pedro.Game(["Ana", "Ben", "Cy"])
    for cards in ("U1 D1 R1", "L1 R2 D1", "U2 U3 L2"):
        game.play(*cards.split())
    game.save(tmp_path / "game.json")
    command = (*harness.PEDRO, "replay", tmp_path / "game.json", "--preheat", "0")
    with harness.running(*command, *harness.QUIETLY) as server:
        page.goto(server.url)
        expect_painted(page)
        page.get_by_role("slider").press("End")
        expect(prompt(page)).to_contain_text("Turn 3 of 3")
        press(page, button(page, "Try this turn"))
        press(page, button(page, "I am Cy"))
        press(page, button(page, "Menu"))
        press(page, button(page, "Odds"))
        expect(page.locator(".pp-note")).to_have_count(10)
        page.goto("about:blank")
