"""Playing in a browser as a person would: by what the screen shows."""

import re

from playwright.sync_api import Frame, Locator, Page, expect

CARD = re.compile(r"^(Up|Right|Down|Left) [123]")

# Whether that share of a canvas has the river's blue, and some of it Pedro's skin.
PAINTED = """([canvas, share]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let water = 0, skin = 0;
    for (let at = 0; at < data.length; at += 4) {
        const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
        water += colour === 0x4db3d4;
        skin += colour === 0xe9b07e;
    }
    const pixels = data.length / 4;
    const tiny = canvas.width < 280; // so the face has no pixel of pure colour
    return water > share * pixels && (skin > 1e-5 * pixels || tiny);
}"""

# Skips whatever is moving, and says whether the table waits for the player.
HURRY = """() => {
    const buttons = [...document.querySelectorAll(".pp button")];
    const skip = buttons.find(button => button.textContent === "Skip");
    skip?.click();
    document.querySelector(".pp [data-act=resume]")?.click();
    return !skip && !document.querySelector(".pp-playback, .pp [data-soon]");
}"""

# The hand's news comes in a message of its own, before the rest of the answer.
SHOWN = """(stage) => {
    const copy = stage.cloneNode(true);
    copy.querySelector("[data-slot=hand]")?.replaceChildren();
    return copy.innerHTML;
}"""


def button(scope: Page | Locator, name: str) -> Locator:
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def prompt(scope: Page | Locator) -> Locator:
    return scope.locator(".pp-prompt")


def expect_painted(page: Page, number: int = 0, water: float = 0.2) -> None:
    canvas = page.locator(".pp-frame canvas").nth(number).element_handle()
    page.wait_for_function(PAINTED, arg=[canvas, water], polling=100)


def pixels(page: Page) -> str:
    return page.locator(".pp-frame canvas").first.evaluate("canvas => canvas.toDataURL()")


def be_patient(page: Page) -> None:
    """As if the moment had passed in which a new button ignores a press."""
    page.evaluate(
        """document.querySelectorAll("[data-guarded]").forEach((button) => {
            button.removeAttribute("data-guarded");
            button.removeAttribute("aria-disabled");
        })"""
    )


def press(page: Page, target: Locator, how: str = "click") -> None:
    """Press a button, and wait for the screen to answer."""
    stage = page.locator(".pp-stage").first
    target.wait_for()
    be_patient(page)
    before = stage.evaluate(SHOWN)
    if how == "keyboard":
        for _ in range(40):
            if target.evaluate("node => node === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused(timeout=1000)
        page.keyboard.press("Enter")
    elif how == "tap":
        target.tap()
    else:
        target.click()
    page.wait_for_function(
        f"([stage, before]) => ({SHOWN})(stage) !== before", arg=[stage.element_handle(), before]
    )
    be_patient(page)


def hurry(page: Page) -> None:
    page.wait_for_function(HURRY, polling=40)


def next_move(page: Page) -> Locator | None:
    """The button that a bold player presses next, or None when there is nothing to do."""
    be_patient(page)
    table = page.locator(".pp-table")
    for name in ("Rematch", "Next round", "Take ", "I am ", "Play cards"):
        found = button(table, name).and_(page.locator(":enabled"))
        if found.count():
            return None if name == "Rematch" else found.first
    # The longest walks end a game soonest.
    cards = table.get_by_role("button", name=CARD, pressed=False, disabled=False)
    return max(cards.all(), key=lambda c: c.get_attribute("aria-label").split()[1], default=None)


def play_to_the_end(page: Page, how: str = "click") -> None:
    for _ in range(400):
        hurry(page)
        if (move := next_move(page)) is None:
            return
        press(page, move, how)
    raise AssertionError("The game did not end.")


def scrolls_by_wheel(page: Page, frame: Frame | None = None) -> None:
    """Playwright's clicks scroll by script, which works even where a person cannot."""
    page.mouse.move(200, 200)
    page.mouse.wheel(0, 150)
    (frame or page).wait_for_function("scrollY > 0")


def go(page, *names):
    for name in names:
        press(page, button(page, name).first)


def saved(page, name, folder):
    with page.expect_download() as download:
        button(page, name).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path
