import socket
from random import Random
from types import SimpleNamespace

import psutil
import pytest

from pedro_widget.hosts.address import Address, network_urls
from pedro_widget.hosts.openings import notice
from tests.classroom.desk import give, saved
from tests.our_course import QUICK_PATH
from tests.screens.driver import Driver
from tests.screens.learning import answer, solve


def test_a_pupil_comes_back_to_the_same_name_and_level(tab, pupil):
    ana = solve(pupil("<b>Ana").press("Learn")).press("Next")
    again = tab("", ana.stored)
    assert "2/11" in again.text
    assert "Hello, <b>Ana" in again.press("Home").text
    assert "<b>Ana" not in again.html


def test_the_teacher_pauses_sends_renames_and_removes(desk, pupil):
    ana = pupil("Ana")
    desk.press("Pause all")
    assert (ana.look().offers, "Paused" in ana.text) == ([], True)
    desk.press("Chapter", value="pay").press("Send all")
    answer(ana.look(), "5")
    assert "Thought that you keep your old stones" in desk.look().text
    desk.press("pupil:1").press("Rename", name="Anna")
    assert "Anna" in ana.look().press("Home").text
    desk.press("pupil:1", "Remove from the class", "confirm")
    assert "no longer in the class" in ana.look().text


def test_the_key_leaves_the_address_bar_and_the_projector_never_shows_it(desk, school, pupil, tab):
    pupil("Ana")
    projector = tab("projector", desk.stored)
    assert all(text in projector.text for text in (school.running().code, "Ana", "10.0.0.5:8866"))
    assert desk.stored["teacher"] not in projector.html
    assert desk.links == ["teacher"]


@pytest.mark.parametrize("size", [2, 5])
def test_two_pupils_gather_and_finish_a_game(pupil, size):
    ana, ben, rng = pupil("Ana"), pupil("Ben"), Random(1)
    ana.press("Classmates", f"{size} players")
    ben.press("Classmates", "join:1")
    if size > 2:
        ben.press("Start now, with bots in the free seats")
    for _ in range(900):
        for one in (ana, ben):
            assert "Hint" not in one.offers
            busy = ("Waiting for", "must take a piranha.", "Another game")
            if "Take " in one.look().text or not any(text in one.text for text in busy):
                one.move(rng)
        if "Another game" in ana.offers and "Another game" in ben.offers:
            break
    assert "lost" in ana.text
    assert "Chance of winning" in ben.press("Review").text


def test_the_class_goes_through_the_quick_path_on_one_screen():
    room = Driver.page("together").press("Learn")
    for _ in QUICK_PATH[:-1]:
        rng = Random(0)
        while "Next" not in room.wait().offers:
            if "Try again" in room.offers:
                room.press("Try again")
            room.press(rng.choice([key for key in room.offers if key[1:2] == ":"]))
        room.press("Next")
    assert "All together" in room.text


def test_six_teams_play_while_the_teacher_enters_their_cards():
    room = Driver.page("together").press("6 teams", "Up 1", "Next team")
    assert "Enter the card of Pink" in room.text
    assert "Enter the card of Blue" in room.press("Undo").text
    rng = Random(1)
    while "Play again" not in room.offers:
        room.move(rng)
    assert "won!" in room.text


def test_the_address_comes_from_the_machines_own_interfaces(monkeypatch, file):
    ips = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.23", "eth0": "10.1.1.1"}
    cards = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in ips.items()}
    status = {name: SimpleNamespace(isup=name != "eth0") for name in ips}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: status)
    everywhere = Address("0.0.0.0", 8866)  # nothing listens here
    urls = network_urls(everywhere)
    assert urls == ["http://192.168.1.23:8866/", "http://172.17.0.1:8866/"]
    assert "listens on the local network" in notice(everywhere, urls, "KKKKK", file)


def test_a_deal_is_not_lost_to_a_pupil_who_is_clicking_about(desk, pupil):
    ana = pupil("Ana")
    desk.press("Deal")
    assert "pick a card" in ana.press("Learn").look().text
    assert "Hello" in ana.press("Home").look().text


def test_nobody_is_left_waiting_for_a_pupil_who_has_gone(pupil):
    ana, ben, cy = pupil("Ana"), pupil("Ben"), pupil("Cy")
    ana.press("Classmates", "2 players", "Home")
    assert not [key for key in ben.press("Classmates").offers if key.startswith("Join")]
    ben.press("3 players")
    cy.press("Classmates", "join:2", "Start now, with bots in the free seats")
    assert "Waiting for Cy" in ben.look().press("Up 1", "Play cards").text
    cy.press("Leave", "confirm")
    assert "Ben, pick a card" in ben.look().text


def test_a_pupil_is_told_when_a_move_was_made_for_them(desk, pupil):
    ana, ben = pupil("Ana"), pupil("Ben")
    desk.press("Deal").press("Timer", value="20")
    assert "20 seconds for a move" in ana.look().html
    ben.look().press("Right 1", "Play cards")
    assert "Waiting for Ana" in desk.look().text
    desk.press("watch:1", "Play for the slow ones")
    assert ["Time ran out" in one.look().text for one in (ana, ben)] == [True, False]


def test_a_reload_at_a_class_table_stays_at_the_pay_out_until_it_is_left(tab, pupil):
    ana, rng = pupil("Ana"), Random(1)
    ana.press("Classmates", "3 players", "Start now, with bots in the free seats")
    while "Next round" not in ana.offers:
        ana.move(rng)
    tab("", ana.stored).press("Next round")
    assert "Play cards" in tab("", ana.stored).text


def test_a_pupil_takes_their_stars_home(pupil):
    ana = solve(pupil("Ana").press("Learn")).press("Home", "Change your face")
    home = Driver.page().press("Your face and name")
    give(home, "load-progress", "a.json", saved(ana, "Save my progress"))
    assert home.session.log.stars() == {"meet-pedro": 3}
