"""Who is in a class by name."""

import pytest

from pedro_widget.classroom.people.names import Named, Names
from pedro_widget.inbox.rosters import CANVAS_ID, EMAIL, Listed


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


def nicknames(teacher):
    return [pupil.name for pupil in teacher.roster.pupils()]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Max Schmidt", "Max Schneider", "Max Berg"], ["Max Schm.", "Max Schn.", "Max B."]),
        (["Max Li", "Max Lin"], ["Max Li", "Max Lin"]),
        (["Ana López", "Ana López Ruiz"], ["Ana López", "Ana R."]),
        (["Ana María Gil", "Ana Sofía Gil"], ["Ana M.", "Ana S."]),
        (["Zoë Ash", "Zoe Abel"], ["Zoë Ash", "Zoe Ab."]),
    ],
)
@pytest.mark.parametrize("together", [True, False])
def test_classmates_see_enough_to_tell_names_apart(teacher, names, shown, together):
    for some in [names] if together else [[name] for name in names]:
        teacher.roster.add([*map(Listed, some)])
    assert nicknames(teacher) == shown


def test_namesakes_are_told_apart_by_what_they_know_and_keep_their_ids(teacher):
    miras = [Listed("Mira Holt", {EMAIL: f"{n}@example.org"}) for n in ("mira.h", "mholt2")]
    assert [teacher.roster.add(some) for some in (miras, miras[::-1], miras[1:])] == [2, 0, 0]
    assert nicknames(teacher) == ["Mira (mira.h)", "Mira (mholt2)"]
    pupils = teacher.roster.pupils()
    assert (pupils[1].known_as, [one.listed for one in pupils]) == ("Mira Holt (mholt2)", miras)


def test_a_later_list_gives_no_id_to_a_row_that_may_be_anothers(teacher, join):
    join("Mira Holt")
    miras = [Listed("Mira Holt", {CANVAS_ID: number}) for number in "12"]
    assert teacher.roster.add(miras) == 2
    assert teacher.roster.add([Listed("Mira Holt", {CANVAS_ID: "3"})]) == 1
    assert [one.ids.get(CANVAS_ID) for one in teacher.roster.pupils()] == [None, "1", "2", "3"]


def test_siblings_with_one_address_stay_two(teacher):
    ben, tom = (Listed(f"{name} Lee", {EMAIL: "lees@example.org"}) for name in ("Ben", "Tom"))
    assert [teacher.roster.add(some) for some in ([ben], [tom], [ben, tom])] == [1, 1, 0]
