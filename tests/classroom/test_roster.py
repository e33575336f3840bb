"""Who is in a class by name."""

import pytest

from pedro_widget.classroom.people.names import Named, Names
from pedro_widget.inbox.rosters import Listed


def test_a_list_given_twice_adds_nobody_and_namesakes_stay_apart(teacher):
    names = ["Ana López", "Ben Lee", "Ben Lee", "Maximiliana-Wilhelmina-Augusta Long"]
    assert [teacher.roster.add([*map(Listed, names)]) for _ in range(2)] == [4, 0]
    assert [pupil.name for pupil in teacher.roster.pupils()] == [
        *("Ana", "Ben (1)", "Ben (2)", "Maximiliana-Wilhelmi")
    ]


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("LOPEZ, ana", [1]),
        ("Ana R", [2]),
        ("Ana", [1, 2]),
        ("lopezana", [1]),
        ("Ana López Ruiz", []),
        ("Ana Smith", []),
        ("shark", [3]),
        ("🦈", []),
    ],
)
def test_a_typed_name_fits_only_those_whom_it_may_mean(typed, ids):
    pupils = [
        Named(1, "Ana", "Ana López", ()),
        Named(2, "Ana R.", "Ana Ruiz", ()),
        Named(3, "Shark", "", ()),
    ]
    assert [pupil.id for pupil in Names(pupils).fitting(typed)] == ids
