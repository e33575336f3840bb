"""Choosing a face, a name and rivals."""

from pathlib import Path

import pytest

from pedro_widget.base.storage import Storage
from pedro_widget.game.profile import Profile, read_profile
from tests.screens.driver import Driver

FIXTURE = (Path(__file__).parents[1] / "fixtures/profile-v1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FIXTURE, Profile("Zoë", "puffs")),
        (FIXTURE.replace("puffs", "shark"), Profile("Zoë")),
        (FIXTURE.replace("Zoë", "Z" * 21), Profile(face="puffs")),
        (FIXTURE.replace("pedro-profile", "other"), Profile()),
        *((text, Profile()) for text in ("", "{", "[]")),
    ],
)
def test_a_profile_opens_as_far_as_it_can_be_read(text, expected):
    (storage := Storage()).write("profile", text or " ")
    assert read_profile(storage) == expected


def test_a_face_and_a_name_are_kept_and_the_name_stays_text():
    you = Driver.page("play").press("Menu", "Your face and name")
    assert "<b>Jo" not in you.press("Frog", name=" <b>Jo ").html
    assert "control character" in you.press("Done", name="J\0").text
    assert "one of your rivals" in you.press("Done", name="turtle").text
    assert you.press("Done", name="<b>Jo").session.sheet is None
    assert read_profile(you.reloaded().session.storage) == Profile("<b>Jo", "frog")
    assert you.game.names[0] == "You"


def set_up():
    return Driver.page("play").press("Menu", "New game")


def test_any_rival_is_one_press_away_and_new_seats_bring_new_faces():
    you = set_up().press("Shark")
    assert "Expect any card" in you.text
    you.press("5", "Start the game")
    assert you.game.names == ("You", "Shark", "Careful", "Miser", "Trapper")


def test_the_open_seat_is_always_at_the_table():
    you = set_up().press("6", "Seat 6: Owl", "2", "Fox", "Start the game")
    assert you.game.names == ("You", "Trapper")


def test_a_person_cannot_take_a_rivals_name():
    you = set_up().press("A person").press("Start the game", **{"name 0": "Turtle"})
    assert you.game.names == ("Turtle 2", "Player 2", "Careful")
