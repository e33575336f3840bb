"""Install the package in a clean environment outside the checkout, and use every command.

python -m tests.install                      # builds a wheel
python -m tests.install git+file:///a/clone  # or anything else that pip installs
"""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from tests.browser.harness import QUIETLY, chromium, running, watched_page
from tests.browser.lite import has_run
from tests.browser.player import button, expect_painted, hurry, press
from tests.browser.static_host import static_host

ROOT = Path(__file__).parents[1]


def install(folder: Path, requirement: str | None) -> Path:
    """The `pedro` program of a new environment."""
    uv = (sys.executable, "-m", "uv", "--quiet")  # pip would take two minutes longer
    if not requirement:
        subprocess.run([*uv, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
        requirement = str(next(folder.glob("*.whl")))
    venv.create(environment := folder / "venv", symlinks=sys.platform != "win32")
    subprocess.run([*uv, "pip", "install", "--python", environment, requirement], check=True)
    return environment / ("Scripts" if sys.platform == "win32" else "bin") / "pedro"


def check_files(pedro: Path) -> None:
    site = next(pedro.parents[1].glob("**/site-packages"))
    wanted = [
        *(path.relative_to(ROOT) for path in ROOT.glob("pedro_widget/**/*.*")),
        *("pedro_widget" / path.relative_to(ROOT) for path in ROOT.glob("notebooks/*.ipynb")),
        *("pedro_widget" / path.relative_to(ROOT) for path in ROOT.glob("notebooks/[!.]*/*.ipynb")),
    ]
    missing = [
        path for path in wanted if "__pycache__" not in path.parts and not (site / path).exists()
    ]
    assert not missing, f"Not installed: {missing}"
    assert (pedro.parents[1] / "share/jupyter/voila/templates/pedro/index.html.j2").is_file()


def play_a_card(page: Page, url: str) -> None:
    page.goto(f"{url}?play=shark,careful&seed=3")
    expect_painted(page)
    press(page, button(page, "Left 3"))
    press(page, button(page, "Play cards"))
    hurry(page)
    expect(page.locator(".pp-board")).to_have_attribute("aria-label", re.compile("B5"))


def check_page(pedro: Path, browser: Browser) -> None:
    with running(pedro, "--preheat", "0", *QUIETLY) as server, watched_page(browser) as page:
        play_a_card(page, server.url)


def check_lessons(pedro: Path, browser: Browser) -> None:
    options = ("--preheat", "0", *QUIETLY)
    with running(pedro, "lessons", *options) as server, watched_page(browser) as page:
        page.goto(server.url)
        page.get_by_role("link", name="Start here").click()
        expect_painted(page)


def check_lab(pedro: Path, browser: Browser) -> None:
    tall = {"width": 1366, "height": 5000}  # Lab draws only the cells that are in view.
    with running(pedro, "lab", *QUIETLY) as server, watched_page(browser, viewport=tall) as page:
        page.goto(server.url)
        page.get_by_text("Python 3 | Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menu").get_by_text("Run All Cells", exact=True).click()
        expect_painted(page)


def check_class(pedro: Path, browser: Browser) -> None:
    options = ("--ip", "127.0.0.1", "--db", "class.sqlite", "--pupils", "1", *QUIETLY)
    with running(pedro, "class", *options) as server, watched_page(browser) as page:
        page.goto(server.url)
        page.get_by_label("Pick a nickname").fill("Ana")
        page.keyboard.press("Enter")
        press(page, button(page, "Learn"))
        expect_painted(page)


def check_export(pedro: Path, browser: Browser) -> None:
    """It also fills the cache, from which the tests then export."""
    folder = pedro.parents[2] / "exported"
    subprocess.run([pedro, "export", folder / "pedro", "--notebooks"], cwd=pedro.parent, check=True)
    with static_host(folder) as url, watched_page(browser) as page:
        play_a_card(page, f"{url}pedro/")
        page.goto(f"{url}pedro/?notebook=rules/1-cards")
        has_run(page)


def check_commands(pedro: Path, folder: Path) -> None:
    def run(*arguments: str) -> str:
        return subprocess.check_output([pedro, *arguments], cwd=folder, text=True)

    (folder / "bots").mkdir()
    (folder / "bots/ana.py").write_text("def bot(view, rng):\n    return view.hand[0]\n")
    options = ("--add", "shark", "--games", "2", "--time-limit", "20", "--save-game", "0")
    standings = run("tournament", "bots", *options, "--seed", "1", "--csv", "results.csv")
    winner = (folder / "results.csv").read_text(encoding="utf-8-sig").splitlines()[1]
    assert "shark" in winner, standings
    run("replay", "game-0.json", "--gif", "game.gif")
    run("worksheet", "--puzzles", "1", "--difficulty", "easy", "--lang", "de")
    run("course", "--new", "own.toml")
    run("course", "own.toml")
    run("solutions")
    run("marks", str(ROOT / "tests/fixtures/hand-in-v2.txt"), "--csv", "marks.csv")
    for written in (
        "game.gif",
        "marks.csv",
        "pedro-worksheet/*.html",
        "pedro-solutions/rules/*.ipynb",
    ):
        assert any(folder.glob(written)), f"No {written} was written."


def main(requirement: str | None = None) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        pedro = install(folder := Path(temporary), requirement)
        check_files(pedro)
        check_commands(pedro, folder)
        with chromium() as browser:
            for check in (check_page, check_lessons, check_lab, check_class, check_export):
                check(pedro, browser)
    print("A clean installation works.")


if __name__ == "__main__":
    main(*sys.argv[1:])
