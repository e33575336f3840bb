"""What the second release stored, in fixtures/second-release, opens whole.

Its own screens wrote every file. The lesson's still pictures were then taken out, to keep it small.
"""

import json
import re
import shutil
import time
from base64 import b64encode
from pathlib import Path

import nbformat
import pytest

import pedro_widget as pedro
from pedro_widget.classroom.parties import Parties
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.hosts.kernels.running import WIDGET, one_kernel
from pedro_widget.hosts.lab.copying import hand_out
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.learning.assignments import read_codes
from pedro_widget.screens.greetings import for_visitors
from tests.classroom.desk import give, marks, saved
from tests.classroom.friends import Server
from tests.learning.received import read_hand_in
from tests.screens.driver import Driver
from tests.screens.learning import solve

FOLDER = Path(__file__).parents[1] / "fixtures/second-release"
SOON_AFTER = 1_780_309_900  # 10:31 UTC on 1 June 2026, a minute after the last write
NOTEBOOKS = ["page.ipynb", "start.ipynb", "1-cards.ipynb"]


def data(name):
    return (FOLDER / name).read_bytes()


def read(name):
    return json.loads(data(name))


IN_GERMAN, LINKS = read("browser-storage.json"), read("links.json")
STORED = {key: text for key, text in IN_GERMAN.items() if key != "language"}
DEVICES = read("class-devices.json") | {"Zoë": STORED}
GAMES = {
    "finished game": (("You", "Reckless"), 10, "D3", (1, 0)),
    "unfinished game": (("You", "Careful", "Shark"), 2, "B8", (0, 3, 3)),
    "teams' game": (("Blue", "Pink", "Green"), 1, "F9", (3, 3, 2)),
}


@pytest.fixture(autouse=True)
def same_morning(monkeypatch):
    """Parties expire, streaks end, and after a break a class asks who is there."""
    behind, now = time.time() - SOON_AFTER, time.time
    monkeypatch.setattr(time, "time", lambda: now() - behind)


def position(game):
    return game.names, len(game.history), game.state.pedro, game.state.stocks


def heads(tab):
    return set(re.findall(r"pp-head-(\w+)", tab.html))


def stars(course_map):
    found = re.findall(r'data-act="level:([^"]+)"[^>]*?, ([123]) stars?', course_map.html)
    return {level: int(count) for level, count in found}


def tries(hand_in):
    return [(one.question, one.answer, one.right, one.hints) for one in hand_in.tries]


# A browser


@pytest.mark.parametrize("name", GAMES)
def test_a_games_link_opens_it(name):
    you = Driver.page(LINKS[name], STORED)
    assert not you.session.notice
    assert position(you.game) == GAMES[name]


@pytest.mark.parametrize("link", ["", "learn", "shelf", "rivals", "puzzles", "make"])
def test_looking_around_loses_nothing(link):
    you = Driver.page(link, STORED)
    assert not you.session.notice
    assert you.stored.items() >= STORED.items()


def test_the_shelf_lists_and_opens_every_game():
    you, found = Driver.page("shelf", STORED), set()
    for game in you.screen.games:
        found.add((position(you.press(f"game:{game.id}").game), game.over))
        you.back()
    assert found == {(game, name == "finished game") for name, game in GAMES.items()}


def test_the_quick_path_goes_on_where_it_was_left():
    you = Driver.page("learn=on", STORED)
    assert f"Next: {you.screen.level.title}" in Driver.page("", STORED).text
    assert you.links[-1] == LINKS["quick path"] == "lesson=quick&level=high-and-dry"
    assert "4/11" in you.text
    assert solve(you).screen.attempt.stars == 2  # it had a hint


def test_stars_and_the_last_level_hold():
    you = Driver.page("learn", STORED)
    quick = {"meet-pedro": 3, "beat-monkey": 2, "stepping-stones": 3}
    assert stars(you) == quick | {"first-steps": 2, "first-stone": 2}
    assert re.search(r'pp-stood-on[^>]*data-act="level:high-and-dry"', you.html)


def test_a_miss_still_costs_a_star():
    assert solve(Driver.page("level=pairs-pay", STORED)).screen.attempt.stars == 2


def test_a_visitors_exercises_hold(monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")

    def opened(name):
        you = Driver.of(stage := pedro.check(name, ...)._stage)
        stage.listener({"url": "http://localhost/", "stored": STORED})
        return you.text

    assert "You have solved this one." in opened("cost-none")
    assert "Which cards end on the first square of water?" in opened("cost-one")


def test_feats_hold():
    assert "Won 1, lost 0" in (rivals := Driver.page("rivals", STORED)).text
    assert "Play Turtle" in rivals.offers
    assert "1 day in a row" in Driver.page("puzzles", STORED).text
    assert "2 puzzles solved. 2 lives left." in Driver.page("puzzle=run", STORED).html


def test_the_profile_and_settings_hold():
    you = Driver.page(LINKS["unfinished game"], STORED)
    assert "Zoë" in you.text
    assert "frog" in heads(you)
    assert not you.session.sounds
    html = you.press("Menu").html
    assert all(f'aria-pressed="true">{label}<' in html for label in ("Fast", "sensibly"))


def test_the_language_holds():
    assert Driver.page("", IN_GERMAN).session.language == "de"


def test_the_makers_drafts_are_saved_as_they_were():
    you = Driver.page("make", STORED)
    assert saved(you, "Save the course").splitlines() == data("river-maths.toml").splitlines()
    you.press("Close", "Über den Fluss")
    assert you.screen.draft.level == Driver.page(LINKS["shared level"]).screen.level


def test_homework_goes_on_and_is_handed_in_as_it_was():
    you = Driver.page(LINKS["homework"], STORED)
    assert "2 of 3 done" in you.text
    again = read_hand_in("a.txt", saved(you, "Save hand-in file"))
    assert again[:3] == read_hand_in("a.txt", data("hand-in.txt"))[:3]
    assert "2 of 3 done" in Driver.page(LINKS["assignment"], STORED).press("I am Zoe Mueller").text


# Links and files, on another computer


def test_a_puzzles_link_opens_the_same_puzzle():
    start = Driver.page(LINKS["puzzle"]).screen.level.start
    hands = [" ".join(hand) for hand in start.hands]
    assert (start.pedro, hands) == ("H4", ["U3 R3 D1 D3", "U2 R1 D2 L3", "U2 R2 D1 L2"])


def test_a_shared_level_is_played():
    level = (you := Driver.page(LINKS["shared level"])).screen.level
    assert (level.title, level.text, level.goal) == ("Über den Fluss", "Mind the fish!", "reach D2")
    assert (level.start.pedro, level.start.hands) == ("B3", (("U1", "R2", "D1"),))
    assert solve(you).screen.attempt.won


@pytest.mark.parametrize(
    ("name", "title", "count", "hints"),
    [("assignment", "Week 1", 3, True), ("quiz", "Friday quiz", 2, False)],
)
def test_an_assignments_link_opens(name, title, count, hints):
    you = Driver.page(LINKS[name]).press("That’s me", typed="Ben")
    assert title in you.text
    assert f"0 of {count} done" in you.text
    assert ("Hint" in you.press("Start").offers) == hints


def test_a_sealed_link_fits_the_course_that_the_desk_saved():
    course = pedro.Course.load(FOLDER / "river.toml")  # its name is its id
    you = Driver(for_visitors(course), LINKS["sealed assignment"]).press("That’s me", typed="Eve")
    assert "1 of 1 right" in solve(you.press("Start")).press("Finish").text


def test_a_hand_in_is_read_as_a_file_and_as_a_code():
    hand_in = read_hand_in("a.txt", data("hand-in.txt"))
    assert [one[:3] for one in read_codes(data("hand-in-code.txt").decode())] == [hand_in[:3]]
    assert hand_in.pupil == "Zoe Mueller"
    assert tries(hand_in) == [
        ("first-steps", "U1", False, 0),
        ("first-steps", "R3", True, 0),
        ("first-stone", "R3, U2", True, 1),
    ]


def test_a_saved_game_opens_and_is_saved_as_it_was():
    record = data("saved-game.json")
    you = Driver.page("shelf").press("open", file=b64encode(record).decode())
    assert (position(you.game), you.game.state.loser) == (GAMES["finished game"], 1)
    assert saved(you.press("Menu"), "Save this game").splitlines() == record.splitlines()


def test_a_saved_course_is_played():
    course = pedro.Course.load(FOLDER / "river-maths.toml")
    assert (course.title, course.steps) == ("River maths", ("level-422020", "first-stone"))
    you = Driver(for_visitors(course), "lesson=chapter-1")
    assert "Mind the fish!" in you.text
    assert solve(you).screen.attempt.stars == 3


# Notebooks


def test_a_notebooks_progress_and_feats_hold(tmp_path):
    for name in ("progress.json", "progress.feats.json"):
        shutil.copy(FOLDER / name, tmp_path)
    you = Driver.of(pedro.lesson("long-way-round")).press("All levels")
    assert stars(you) == {"long-way-round": 2}
    assert Driver.of(pedro.check()._stage).session.log.exercises_done() == {"which-card"}
    you.session.run(you.session.link("rivals"))
    assert "Won 1, lost 0" in you.text


def test_a_saved_lessons_results_are_read():
    assert tries(read_hand_in("Ben.ipynb", data("1-cards.ipynb"))) == [
        ("exercise=which-card", "L2", True, 0),
        ("exercise=card-cost", "3", False, 0),
        ("long-way-round", "U1, R3, D1", True, 1),
    ]


def test_copied_notebooks_run(tmp_path):
    with one_kernel() as run:
        for name in NOTEBOOKS:
            run(notebook := nbformat.read(FOLDER / name, as_version=4), tmp_path)
            outputs = [out for cell in notebook.cells for out in cell.get("outputs", [])]
            assert any(WIDGET in out.get("data", {}) for out in outputs), name


def test_copied_notebooks_are_left_as_they_are(tmp_path):
    (tmp_path / "rules").mkdir()
    places = [tmp_path, tmp_path, tmp_path / "rules"]
    copies = [
        Path(shutil.copy(FOLDER / name, to)) for name, to in zip(NOTEBOOKS, places, strict=True)
    ]
    hand_out(tmp_path)
    assert [copy.read_bytes() for copy in copies] == [*map(data, NOTEBOOKS)]


# A class


def class_in(folder, *files):
    """Starts on a copy as `pedro class` does. Returns what opens a device's tab."""
    for name in files:
        shutil.copy(FOLDER / name, folder)
    (school := School(Database(folder / "class.sqlite"))).resume_or_start()

    def tab(name, query=""):
        query = query or "teacher" * (name == "teacher")
        return Driver(for_a_class(school, ""), query, DEVICES.get(name))

    return tab


@pytest.fixture(
    params=[["class.sqlite"], ["killed/class.sqlite", "killed/class.sqlite-wal"]],
    ids=["closed", "killed"],
)
def tab(request, tmp_path):
    return class_in(tmp_path, *request.param)


def test_the_killed_class_needs_its_log(tmp_path):
    """Or else the tests of it would prove nothing about the log."""
    tab = class_in(tmp_path, "killed/class.sqlite")
    assert marks(tab("teacher").press("Assignments"))["Zoë Müller"][5] == ""
    assert tab("Ben").screen.match.to_choose == [0, 1, 2]


@pytest.mark.parametrize("name", ["6A", "7B"])
@pytest.mark.parametrize("sheet", ["Results", "Marks"])
def test_each_class_gives_the_same_sheets(tab, name, sheet):
    desk = tab("teacher").press("Classes", f"Name, save or delete {name}")
    then = data(f"{sheet}-{name}.csv".lower())
    now = saved(desk, f"its-{sheet.lower()}").splitlines()
    without_ids = [line.rpartition(b",")[0] for line in now]
    assert (without_ids if sheet == "Marks" else now) == then.splitlines()


def test_the_marks_hold_and_the_same_hand_in_adds_nothing(tab):
    desk = tab("teacher").press("Assignments", "Take in work")
    assert "0 taken in" in give(desk, "files", "a.txt", data("hand-in.txt")).text
    assert "Whose work" not in desk.text  # the other spelling of the name is remembered
    assert {name: row[:4] + row[5:9] for name, row in marks(desk).items() if name} == {
        "Ana López": ["2", "3", "1", "0", "2", "2", "2", "0"],
        "Ben": ["", "", "", "", "1", "2", "1", "0"],
        "李明": [""] * 8,
        "Zoë Müller": ["2", "3", "0", "1", "1", "2", "1", "0"],
        "Dee Day": [""] * 8,
    }


def test_the_desk_is_as_it_was_left(tab):
    desk = tab("teacher")
    assert all(words in desk.text for words in ("7B", "5 pupils", "★★ 1×"))
    assert "Thought that you keep your old stones. Ben" in desk.text
    assert "Ana and Ben Ana lost" in desk.text
    assert re.search("selected>Tables of 4<", desk.html)
    link = desk.press("Assignments", "Week 1", "For home").html
    assert f"https://games.example.org/pedro/?{LINKS['assignment']}" in link


def test_the_key_that_was_printed_for_all_to_see_is_no_link_now(tab):
    stranger = tab("new device", f"teacher={DEVICES['teacher']['teacher']}")
    assert "not the teacher's link" in stranger.text
    assert "Assignments" in tab("teacher", f"teacher={DEVICES['teacher']['teacher']}").offers


def test_a_table_goes_on_in_mid_turn(tab):
    ana, *others = map(tab, ("Ana", "Ben", "李明"))
    assert position(ana.game) == (("Ana", "Ben", "李明"), 1, "F5", (4, 4, 4))
    assert "Waiting for" in ana.look().text
    assert "cap" in heads(ana)
    for one in others:
        one.look().press("Up 1", "Play cards")
    assert "Ana played Left 2" in ana.look().press("Menu", "Log").text


def test_pupils_keep_their_own_things(tab):
    assert position(tab("Ben").press("Home", "Play").game) == (("You", "Careful"), 1, "D1", (2, 3))
    assert "3/11" in tab("Ana", "learn=on").text
    assert "1 day in a row" in tab("Ana", "puzzles").text
    assert "2 of 3 done" in tab("Ana", LINKS["assignment"]).text
    assert "1 of 2 done" in tab("Zoë", LINKS["quiz"]).text


def test_a_restart_lets_in_no_device_that_was_waiting(tab):
    assert "Type the class code" in tab("Dee's new device").text
    assert "Hello, Dee" in tab("Dee").press("Home").text


def test_the_other_class_reopens_with_its_own_course(tab):
    desk = tab("teacher").press("Classes", "Reopen 6A")
    assert "Counting stones: stars" in desk.look().text
    assert "★★★" in desk.text
    assert "Hello, Eve" in tab("Eve").press("Home").text


# Friends


@pytest.fixture
def friend(tmp_path):
    """Starts on a copy as `pedro` does."""
    shutil.copy(FOLDER / "friends.sqlite", tmp_path)
    server, devices = Server(tmp_path), read("friends-devices.json")
    Parties(server.db).expire()
    return lambda name: server.tab(devices[name]["link"], devices[name]["stored"])


def test_friends_go_on_in_mid_turn(friend):
    host, guest = friend("Zoë"), friend("Max")
    assert position(guest.game) == (("Zoë", "Max", "Trapper"), 2, "I4", (2, 2, 0))
    assert {"frog", "curls", "trapper"} <= heads(guest)
    assert "Waiting for Max" in host.look().text
    guest.look().press("Left 1", "Play cards")
    assert host.look().game.history[2].cards[1:] == ("U2", "L1")  # Fox walks first


def test_the_browser_keeps_its_seat(friend, tmp_path):
    assert "Waiting for Max" in Server(tmp_path).tab(LINKS["friends"], STORED).text


def test_friends_come_back_to_their_pay_out(friend):
    kim = friend("Kim")
    assert position(kim.game) == (("Kim", "Lou"), 6, "C5", (2, 2))
    assert "Next round" in kim.offers
