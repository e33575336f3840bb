"""A browser's language and the switch, on both hosts."""

from playwright.sync_api import expect

from tests.browser.player import button, press
from tests.text.pseudo_language import said


def test_the_page_follows_the_browser_and_then_the_switch(either_site, new_page):
    page, fetched = new_page(locale="de-AT", reduced_motion="reduce"), []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.goto(either_site, wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    button(page, said("de", "Language")).click()
    press(page, button(page, "Français"))
    expect(button(page, said("fr", "Learn"))).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert not [name for name in fetched if name.startswith("language-es")]

    page.goto(f"{either_site}?lang=es", wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.goto(either_site, wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
