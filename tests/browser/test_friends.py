from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.harness import PEDRO, running
from tests.browser.player import button, hurry, press, prompt


def test_friends_meet_by_a_link_and_keep_their_seats_through_a_restart(new_page, tmp_path):
    def server(port):
        options = "--no-browser", "--preheat", "0", "--port", str(port)
        return running(*PEDRO, *options, env={"PEDRO_FRIENDS": str(tmp_path / "friends.sqlite")})

    ana, ben = (
        new_page(reduced_motion="reduce", allow="ERR_|404|WebSocket|[Kk]ernel") for _ in "AB"
    )
    with server(0) as first:
        ana.goto(first.url)
        button(ana, "Play with friends").dblclick()
        ana.get_by_label("Your name").fill("Ana")
        ben.goto(ana.get_by_label("Link", exact=True).input_value())
        ben.get_by_label("Your name").fill("Ben")
        ben.keyboard.press("Enter")
        for name in ("Start the game", "Left 1", "Up 1", "Play cards"):
            press(ana, button(ana, name))
        expect(prompt(ana)).to_contain_text("Waiting for Ben")
        ben.goto("about:blank")
    expect(lost := ana.get_by_text("The connection was lost")).to_be_visible()
    with server(urlsplit(first.url).port) as again:
        expect(lost).to_be_hidden()
        press(ana, button(ana, "Let a bot play for Ben"))
        hurry(ana)
        expect(prompt(ana)).to_contain_text("A bot plays for Ben")
        link = ana.url
        button(ana, "Home").click()
        expect(button(ana, "Learn")).to_be_visible()
        assert len(again.kernels()) == 1  # the page against bots is Voilà's
        ana.go_back()
        expect(prompt(ana)).to_contain_text("A bot plays for Ben")
        assert ana.url == link
        ana.goto("about:blank")
