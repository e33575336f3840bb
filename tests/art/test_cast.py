"""Names, colours and faces."""

from itertools import product

import pytest

from pedro_widget.art.expressions import MOODS
from pedro_widget.art.faces import ANIMALS, HEADS
from pedro_widget.art.html import art_classes, face, icon
from pedro_widget.art.palette import COLOURS, colours
from pedro_widget.bots.ladder import LADDER
from pedro_widget.engine.names import TEAMS
from pedro_widget.game.names import shown_name, told_apart
from pedro_widget.game.profile import Profile, faces_of


def test_a_character_has_one_name_and_one_colour_in_games_and_levels():
    names = [shown_name(bot.title()) for bot in LADDER]
    assert names == ["Monkey", "Turtle", "Mouse", "Fox", "Owl", "Shark"]
    for bot, name in zip(LADDER, names, strict=True):
        assert colours([bot.title(), "You"]) == colours([name, "You"]) == [COLOURS[bot], 0]
    assert shown_name("Careful 2") == "Turtle 2"


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (TEAMS, [0, 1, 2, 3, 4, 5]),
        (["Careful 2", "Careful", "Ana"], [1, 2, 0]),
        (["Ana", "Ben", "Trapper"], [0, 2, 1]),
        (["Green", "Careful"], [0, 2]),
    ],
)
def test_whoever_has_no_colour_takes_a_free_one(names, expected):
    assert colours(names) == expected


def test_no_two_seats_look_or_read_alike():
    for three in product(["You", "Blue", "Green", "Careful", "Turtle", "turtle", "Ana"], repeat=3):
        names = told_apart(three * 2)
        assert sorted(colours(names)) == [0, 1, 2, 3, 4, 5]
        assert len({shown_name(name).casefold() for name in names}) == 6
        assert len(set(faces_of(names, [None] * 6, 3, Profile()))) == 6


def test_people_who_chose_nothing_are_given_animals():
    names, faces = ["Ana", "You", "Shark"], [None, None, "shark"]
    ana, *others = faces_of(names, faces, 1, Profile(face="cap"))
    assert (ana in ANIMALS, others) == (True, ["cap", "shark"])
    assert faces_of(["Anabel", *names[1:]], faces, 1, Profile(face="cap"))[0] == ana


def test_the_style_sheet_has_every_face_in_every_mood():
    sheet = art_classes()
    for html in [*(face(*pair) for pair in product(HEADS, MOODS)), icon("shark")]:
        classes = set(html.split('"')[1].split()) - {"pp-icon"}
        assert len(classes) == 3
        assert all(f".{name}{{" in sheet for name in classes)
