from contextlib import ExitStack
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.harness import classroom
from tests.browser.learner import solve
from tests.browser.player import button, expect_painted, hurry, next_move, press, prompt
from tests.our_course import LEVELS


def test_a_teacher_and_three_pupils_learn_and_finish_a_game_through_a_kill(new_page, tmp_path):
    file = tmp_path / "class.sqlite"
    with classroom(file, "--pupils", "3") as room, ExitStack() as servers:
        desk = new_page(reduced_motion="reduce", allow="WebSocket")
        desk.goto(room.teachers_link)
        pupils = [new_page(reduced_motion="reduce", allow="WebSocket") for _ in "ABC"]
        for page, name in zip(pupils, ["Ana", "<i>Ben", "李明"], strict=True):
            page.goto(room.pupils_link)
            page.get_by_label("Pick a nickname").fill(name)
            page.keyboard.press("Enter")
            press(page, button(page, "Learn"))
            solve(page, LEVELS["first-steps"])
        expect(desk.get_by_role("cell", name="★★★")).to_have_count(3)
        expect(button(desk, "<i>Ben")).to_be_visible()
        assert desk.url.endswith("?teacher")

        press(desk, button(desk, "Deal"))
        for page in pupils:
            expect(prompt(page)).to_contain_text("pick a card")
        press(pupils[0], button(pupils[0], "Left 3"))
        press(pupils[0], button(pupils[0], "Play cards"))
        pupils[0].reload()
        expect(prompt(pupils[0])).to_contain_text("Waiting for")
        expect_painted(pupils[0])
        room.server.process.kill()
        expect(lost := pupils[1].get_by_text("The connection was lost")).to_be_visible()
        room.server.process.wait()
        servers.enter_context(classroom(file, "--port", str(urlsplit(room.server.url).port)))
        expect(lost).to_be_hidden()
        expect(prompt(pupils[1])).to_contain_text("<i>Ben, pick a card")
        expect_painted(pupils[1])

        for _ in range(300):
            if all(button(page, "Another game").count() for page in pupils):
                break
            for page in pupils:
                hurry(page)
                if move := next_move(page):
                    press(page, move)
        expect(desk.locator(".pp-tables")).to_contain_text("lost")
        for page in (desk, *pupils):
            page.goto("about:blank")
