"""What the first release stored, in fixtures/first-release, opens whole."""

import json
import shutil
from base64 import b64encode
from pathlib import Path

import nbformat
import pytest

import pedro_widget as pedro
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.hosts.kernels.running import WIDGET, one_kernel
from pedro_widget.hosts.openings import for_a_class
from tests.screens.driver import Driver

FOLDER = Path(__file__).parents[1] / "fixtures/first-release"


def read(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


STORED, LINKS = read("browser-storage.json"), read("links.json")


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:40])
def test_a_link_opens_what_the_browser_kept_for_it(link):
    you = Driver.page(link, STORED)
    assert not you.session.notice
    if link == "together":
        you.press("Carry on with the last game")
    if "text" in LINKS[link]:
        start = you.screen.level.start
        found = {"text": you.screen.level.text, "pedro": start.pedro, "hands": start.hands}
    else:
        game, state = you.game, you.game.state
        found = {"names": game.names, "moves": len(game.history)}
        found |= {"pedro": state.pedro, "stocks": state.stocks}
    assert json.loads(json.dumps(found)) == LINKS[link]
    for key, text in STORED.items():
        kept = you.stored[key]
        assert kept == text or json.loads(kept).items() >= json.loads(text).items()


def test_the_shelf_lists_and_opens_every_game():
    you = Driver.page("shelf", STORED)
    listed = {game.id: game.names for game in you.screen.games}
    assert listed == {link: kept["names"] for link, kept in LINKS.items() if "names" in kept}
    for name in listed:
        assert len(you.press(f"game:{name}").game.history) == LINKS[name]["moves"]
        you.back()


def test_a_bot_that_had_fallen_takes_its_piranha():
    assert "Next round" in Driver.page("play=reckless,reckless&seed=0", STORED).wait().offers


def test_settings_and_stars_hold():
    html = Driver.page("play=careful,careful&seed=1", STORED).press("Menu").html
    assert all(f'aria-pressed="true">{label}<' in html for label in ("Fast", "sensibly"))
    assert "5 of" in Driver.page("learn", STORED).text


def test_a_saved_game_opens_and_is_saved_as_it_was():
    data = (FOLDER / "saved-on-the-page.json").read_bytes()
    you = Driver.page("play").press("Menu").press("open", file=b64encode(data).decode())
    assert you.press("Menu", "Save this game").requests[-1]["data"] == data


def test_a_notebooks_progress_holds(progress_file):
    shutil.copy(FOLDER / "progress.json", progress_file)
    assert "2/" in Driver.of(pedro.lesson("stones")).text


def test_a_class_goes_on_in_mid_turn(tmp_path):
    school = School(Database(shutil.copy(FOLDER / "class.sqlite", tmp_path)))
    tabs = {
        name: Driver(for_a_class(school, ""), "teacher" * (name == "teacher"), stored)
        for name, stored in read("class-devices.json").items()
    }
    assert "3 pupils" in tabs["teacher"].text
    assert "Thought that you keep your old stones" in tabs["teacher"].text
    assert "Waiting for" in tabs["Ana"].text
    for name in ("Ben", "李明"):
        tabs[name].look().press("Left 1", "Play cards")
    assert "Ana played Left 1" in tabs["Ana"].look().press("Menu", "Log").text
    assert tabs["Ben"].press("Home", "Play").game.history


@pytest.mark.parametrize("name", ["page.ipynb", "02-stones.ipynb"])
def test_a_copied_notebook_runs(name, tmp_path):
    with one_kernel() as run:
        run(notebook := nbformat.read(FOLDER / name, as_version=4), tmp_path)
    cells = notebook.cells
    assert any(WIDGET in out.get("data", {}) for cell in cells for out in cell.get("outputs", []))
