import time

import pytest

from pedro_widget.classroom.door import Door
from pedro_widget.classroom.pupil import Pupil
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.classroom.teacher import Teacher
from pedro_widget.hosts.openings import for_a_class
from tests.screens.driver import Driver


@pytest.fixture
def file(tmp_path):
    return tmp_path / "class.sqlite"


@pytest.fixture
def school(file):
    school = School(Database(file))
    school.resume_or_start()
    return school


@pytest.fixture
def teacher(school):
    return Teacher(school)


@pytest.fixture(autouse=True)
def members(monkeypatch):
    """Every pupil's tab so far."""
    entered, enter = [], Pupil.enter
    monkeypatch.setattr(Pupil, "enter", lambda pupil: (entered.append(pupil), enter(pupil)))
    return entered


@pytest.fixture
def join(school):
    def join(name):
        door = Door(school)
        door.knock(school.running().code)
        return door.join(name)

    return join


@pytest.fixture
def tab(school):
    def tab(query="", stored=None):
        return Driver(for_a_class(school, "http://10.0.0.5:8866/"), query, stored)

    return tab


@pytest.fixture
def reload(tab):
    return lambda old: tab(old.links[-1], old.stored)


@pytest.fixture
def pupil(tab, school):
    return lambda name: tab(f"class={school.running().code}").press("Join", typed=name)


@pytest.fixture
def desk(tab, school):
    return tab(f"teacher={school.desks.invite()}")


@pytest.fixture
def close_tabs(members):
    def close_tabs(name):
        for pupil in members:
            if (entry := pupil.entry()) and entry.name == name:
                pupil.step_away()

    return close_tabs


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        then = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: then)

    return wait
