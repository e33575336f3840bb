import pytest

from pedro_widget.classroom.database import Database
from pedro_widget.classroom.pupil import Door
from pedro_widget.classroom.school import School
from pedro_widget.classroom.teacher import Teacher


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
