"""Pupils' faces."""

import re

import pytest

from pedro_widget.art.faces import ANIMALS
from pedro_widget.classroom.marks import report
from pedro_widget.classroom.pupil import Pupil
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from tests.classroom.old_files import copied
from tests.our_course import COURSE


def heads(tab):
    return re.findall(r"pp-head-(\w+)", tab.look().html)


def test_a_pupil_has_a_face_at_once_and_everybody_sees_it_change(pupil, desk, reload):
    ana, ben = pupil("Ana"), pupil("Ben")
    given = [heads(ana)[0], heads(ben)[0]]
    assert heads(desk) == given
    assert len(set(given) & set(ANIMALS)) == 2
    ben.press("Classmates", "3 players")
    assert "<input" not in ana.press("Change your face").html
    ana.press("Child in a cap")
    assert heads(reload(ana))[0] == "cap"
    ana.press("Classmates", "join:1")
    assert heads(ben) == [given[1], "cap"]
    ben.press("start")
    for tab in (ana, ben):
        assert {given[1], "cap", "careful"} <= set(heads(tab))
    assert heads(desk.press("Projector")) == ["cap", given[1]]


@pytest.mark.parametrize("name", ["class-v1.sqlite", "class-v2.sqlite"])
def test_pupils_of_an_earlier_release_have_faces_that_stay(file, name):
    school = School(Database(copied(name, file)))
    before = report.register(school.db, school.running().id, COURSE)[0].face
    (ana := Pupil(school, "ana")).enter()
    assert ana.face == ana.table().faces[0] == before
