"""A pupil in an export's JupyterLite."""

from playwright.sync_api import Locator, Page, expect

SLOWLY = 150_000  # milliseconds: Python starts, and then runs a whole lesson


def has_run(page: Page, errors: int = 0) -> None:
    started = page.locator("body[data-notebook] > #loading:not([data-state=loading])")
    expect(started).to_have_attribute("data-state", "running", timeout=SLOWLY)
    said = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').all_text_contents()
    assert len([one for one in said if "Traceback" in one]) == errors, said


def cell_with(page: Page, code: str) -> Locator:
    editor = page.locator(".cm-content", has_text=code)
    return page.locator(".jp-CodeCell").filter(has=editor).first


def rewrite(page: Page, old: str, new: str) -> None:
    """Type over the cell that has `old` in it, and run it."""
    (cell := cell_with(page, old)).scroll_into_view_if_needed()
    cell.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(new)
    page.keyboard.press("ControlOrMeta+Enter")


def is_saved(page: Page, text: str) -> None:
    page.evaluate(
        """async text => {
            const path = new URLSearchParams(location.search).get("path");
            const saved = () => jupyterapp.serviceManager.contents.get(path, { content: true });
            while (!JSON.stringify(await saved()).includes(text))
                await new Promise(go => setTimeout(go, 100));
        }""",
        text,
    )
