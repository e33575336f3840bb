"""Who gets in: the teacher's link and keys, and a device that may have changed hands."""

import json
import re
from urllib.request import ProxyHandler, build_opener

import pytest

from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.screens.entrance import Caller
from tests.browser.harness import classroom
from tests.classroom.client import Client, teacher_of
from tests.classroom.old_files import FIXTURES, copied
from tests.screens.driver import Driver

HOUR, WEEK = 3600, 7 * 24 * 3600
REFUSED = "not the teacher's link"


def elsewhere(school, query, stored=None):
    greet, caller = for_a_class(school, "http://10.0.0.5:8866/"), Caller(at_the_server=False)
    return Driver(lambda session, query: greet(session, query, caller), query, stored)


def invitation(desk):
    desk.press("Keys", "Open the desk on another device")
    return re.search(r'value="http://10.0.0.5:8866/\?(teacher=\w+)', desk.html)[1]


def is_desk(tab):
    return "Pause all" in tab.offers


def test_the_link_is_good_once_and_its_browser_can_reload_it(school, tab):
    link = f"teacher={school.desks.invite()}"
    assert is_desk(first := tab(link))
    assert REFUSED in tab(link).text
    assert is_desk(tab(link, first.stored))


def test_a_browser_that_needs_no_link_uses_it_up(school, desk, tab):
    assert is_desk(tab(link := f"teacher={school.desks.invite()}", desk.stored))
    assert REFUSED in tab(link).text


@pytest.mark.parametrize("guess", ["", "é" * 32, "\ud800"])
def test_nothing_else_makes_a_teacher(school, desk, tab, guess):
    for query in ("teacher", f"teacher={school.running().code}", "projector"):
        assert REFUSED in tab(query, {"teacher": guess}).text


def test_the_desk_comes_back_after_a_restart_and_unused_links_do_not(school, desk, file):
    unused = school.desks.invite()
    greet = for_a_class(School(Database(file)), "")
    assert is_desk(Driver(greet, "teacher", desk.stored))
    assert REFUSED in Driver(greet, f"teacher={unused}").text


def test_another_device_needs_the_teachers_leave(school, desk, tab):
    link = f"teacher={school.desks.invite()}"
    assert "only on the teacher's computer" in elsewhere(school, link).text
    assert is_desk(tab(link))
    assert REFUSED in elsewhere(school, "teacher", desk.stored).text
    tablet = elsewhere(school, (allowed := invitation(desk)).lower())
    assert is_desk(elsewhere(school, "teacher", tablet.stored))
    assert REFUSED in elsewhere(school, allowed).text


def test_a_link_for_another_device_runs_out(school, desk, wait):
    link = invitation(desk)
    wait(301)
    assert REFUSED in elsewhere(school, link).text


def test_signing_out_closes_every_tab_that_has_the_key(school, desk, tab):
    stored, projector = dict(desk.stored), tab("projector", desk.stored)
    desk.press("Keys", "Sign out here", "confirm")
    assert all("Type the class code" in one.look().text for one in (desk, projector))
    assert REFUSED in tab("teacher", stored).text


def test_a_device_that_was_signed_out_has_no_last_click(school, desk):
    tablet = elsewhere(school, invitation(desk))
    desk.look().press("Sign out everywhere else")
    assert "Type the class code" in tablet.press("Pause all").text
    assert not school.running().paused
    assert is_desk(desk.press("Close"))


def test_the_real_server_prints_a_link_that_a_preview_does_not_use_up(file):
    with classroom(file) as room:
        build_opener(ProxyHandler({})).open(room.teachers_link).close()
        assert is_desk(teacher_of(room))
        again = Client(room.server.url, room.teachers_link.partition("?")[2]).connect()
        assert REFUSED in again.text
        assert "█" not in room.server.output()


def test_a_week_later_a_tablet_asks_though_the_server_never_stopped(pupil, reload, wait):
    ana = pupil("Ana").close()
    wait(WEEK)
    for _ in range(2):
        assert "Are you Ana?" in (again := reload(ana)).text
    assert "Hello, Ana" in reload(again.press("Yes, that is me")).text


@pytest.mark.parametrize("first", ["a click", "its timer", "the teacher"])
def test_so_does_a_tab_that_was_left_open(school, teacher, pupil, wait, first):
    ana = pupil("Ana")
    assert HOUR < ana.session.watch.due() <= 2 * HOUR
    wait(WEEK)
    if first == "the teacher":
        teacher.pause(True)
    ana.press("Learn") if first == "a click" else ana.look()
    assert "Are you Ana?" in ana.text
    assert not school.db.rows("SELECT 1 FROM pupils WHERE place != ''")
    assert "Pick a nickname" in ana.press("No, I am somebody else").text


def test_connecting_again_is_no_sign_of_the_pupil_but_working_is(pupil, tab, reload, wait):
    ana, ben = pupil("Ana"), pupil("Ben")
    for _ in range(3):
        wait(HOUR)
        ana, ben = tab("", ana.stored), ben.press("Learn", "Home")
    assert ("Are you Ana?" in ana.text, "Hello, Ben" in reload(ben).text) == (True, True)


@pytest.mark.parametrize("release", ["first-release", "second-release"])
def test_an_earlier_releases_tablet_asks_too_and_its_key_stays_at_home(release, file, wait):
    devices = json.loads((FIXTURES / release / "class-devices.json").read_text("utf-8"))
    wait(520 * WEEK)
    (school := School(Database(copied(f"{release}/class.sqlite", file)))).resume_or_start()
    assert "Are you Ana?" in Driver(for_a_class(school, ""), "", devices["Ana"]).text
    assert REFUSED in elsewhere(school, "teacher", devices["teacher"]).text
