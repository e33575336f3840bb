import time

import pytest

from pedro_widget.classroom.door import Door
from pedro_widget.classroom.people.presence import Presence
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.classroom.teacher import Teacher
from pedro_widget.screens.greetings import for_a_class
from tests.screens.driver import Driver


@pytest.fixture
def file(tmp_path):
    return tmp_path / "class.sqlite"


@pytest.fixture
def school(file):
    school = School(Database(file, prepare=True))
    school.resume_or_start()
    return school


@pytest.fixture
def teacher(school):
    return Teacher(school, school.teacher_key)


@pytest.fixture
def join(school, file):
    """Each pupil has a connection of their own, as each has a kernel."""

    def join(name):
        door = Door(School(Database(file)))
        door.knock(school.running().code)
        return door.join(name)

    return join


@pytest.fixture
def tab(school, file):
    def tab(query="", stored=None):
        return Driver(for_a_class(file, "http://10.0.0.5:8866/"), query, stored)

    return tab


@pytest.fixture
def reload(tab):
    return lambda old: tab(old.links[-1], old.stored)


@pytest.fixture
def pupil(tab, school):
    return lambda name: tab(f"class={school.running().code}").press("Join", typed=name)


@pytest.fixture
def desk(tab, school):
    return tab(f"teacher={school.teacher_key}")


@pytest.fixture
def close_tabs(school):
    """Here every tab is the same process, so one pupil's are given another, which has ended."""

    def close_tabs(name):
        query = (
            "UPDATE presence SET process = -1 WHERE pupil = (SELECT id FROM pupils WHERE name = ?)"
        )
        school.db.rows(query, name)
        Presence(school.db).sweep(lambda process: process > 0)

    return close_tabs


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        then = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: then)

    return wait
