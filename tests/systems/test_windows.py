"""Windows's own Python, under Wine. `.ci/systems` installs it, with the package."""

import csv
import os
import re
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.player import button, expect_painted, go, hurry
from tests.install import play_a_card

# Python cannot write to a file that it is handed from outside Wine, but can to a pipe.
PEDRO = ("bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "-")
PEDRO += (r"C:\Python\python.exe", "-m", "pedro_widget")


@pytest.fixture(autouse=True)
def windows():
    """Switched off after each test, which ends whatever the test started in it."""
    assert "WINEPREFIX" in os.environ, "Run these tests with .ci/systems."
    # Wine's services would hold the first program's pipe open.
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    subprocess.run(["wineserver", "--persistent"], **quietly)
    subprocess.run(["wineboot"], **quietly)
    yield
    subprocess.run(["wineserver", "--kill"], check=True)
    subprocess.run(["wineserver", "--wait"], check=True)


@contextmanager
def serving(*arguments):
    with harness.running(*PEDRO, *arguments, *harness.QUIETLY) as server:
        yield server
        assert not re.search("(?i)warning|traceback|error", server.output())


def test_a_turn_on_the_page(page):
    with serving("--preheat", "0") as server:
        play_a_card(page, server.url)


def test_a_turn_in_a_class(page):
    with serving("class", "--ip", "127.0.0.1", "--db", "Zoë's class.sqlite") as server:
        page.goto(server.url)
        page.get_by_label("Pick a nickname").fill("Ana")
        page.keyboard.press("Enter")
        go(page, "Classmates", "3 players", "Start now", "Left 1", "Play cards")
        hurry(page)
        expect_painted(page)
        expect(button(page, "Left 1")).to_be_disabled()


def test_a_tournament_in_which_a_bot_hangs(tmp_path):
    (bots := tmp_path / "bots").mkdir()
    (bots / "Zoë.py").write_text("def bot(view, rng):\n    return view.hand[0]\n")
    (bots / "ben.py").write_text("def bot(view, rng):\n    while True: pass\n")
    options = ("--add", "careful", "--games", "2", "--seed", "1", "--csv", "standings.csv")
    command = [*PEDRO, "tournament", "bots", *options]
    subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, check=True)
    with (tmp_path / "standings.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["name"], row["wins"], row["forfeits"]) for row in csv.DictReader(file)]
    assert rows == [("careful", "4", "0"), ("Zoë", "2", "0"), ("ben", "0", "4")]
