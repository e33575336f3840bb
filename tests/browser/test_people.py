"""Two people in one browser, and their progress as a file."""

from playwright.sync_api import expect

from tests.browser.player import button, press

ASKS = "navigator.storage.persist = async () => { window.askedToKeep = true; }"


def test_two_people_share_a_browser_and_one_moves_to_another(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(ASKS)
    page.goto(site)
    for name in ("Your face and name", "Change player", "Somebody new"):
        press(page, button(page, name))
    page.get_by_label("Your name, if you like").fill("Bea")
    for name in ("Done", "Learn", "Right 3", "Home"):
        press(page, button(page, name))
    assert page.evaluate("askedToKeep")
    page.reload()
    expect(button(page, "Learn")).to_contain_text("3")
    press(page, button(page, "Your face and name"))
    with page.expect_download() as saved:
        button(page, "Save my progress").click()

    (tab := page.context.new_page()).goto(site)
    press(tab, button(tab, "Player 1"))
    expect(button(tab, "Learn")).not_to_contain_text("3")

    (other := new_page()).goto(site)
    press(other, button(other, "Your face and name"))
    other.get_by_label("Load progress").set_input_files(saved.value.path())
    expect(button(other, "Learn")).to_contain_text("3")
