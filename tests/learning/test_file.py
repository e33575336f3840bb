"""A course as a value, read from its file."""

import pytest

from pedro_widget import PedroError, Rules
from pedro_widget.learning.courses.course import Chapter
from pedro_widget.learning.courses.file import read_course
from pedro_widget.text import Message
from tests.our_course import CHAPTERS, COURSE, LEVELS

RIVER_MATHS = """
format = "pedro-course"
version = 1
title = "River maths"

[[chapter]]
title = "Counting stones"
shows = "stones"
levels = ["near", "far"]

[level.far]
text = "Go far."
board = "P . . #"
players = "You: holds R1 R3"
goal = "reach D1"
shows = ""
rules = { supply = 9 }

[level.near]
text = "Go near."
board = "P # . #"
players = "You: holds R1 R3"
goal = "reach B1"
"""


def test_a_chapter_needs_only_a_title_and_levels():
    course = read_course(RIVER_MATHS)
    assert course.chapters == {
        "counting-stones": Chapter("Counting stones", "flag", ("near", "far"))
    }
    assert course.steps == course.route("Counting stones") == ("near", "far")
    assert course.chapter_of("far") == "counting-stones"
    with pytest.raises(PedroError, match="no chapter or level called 'quick'"):
        course.route("quick")


def test_a_level_shows_what_its_chapter_does_unless_it_says_otherwise():
    levels = read_course(RIVER_MATHS).levels
    assert (levels["near"].shows, levels["far"].shows) == ("stones", "")


def test_house_rules_are_a_table():
    assert read_course(RIVER_MATHS).levels["far"].start.rules == Rules(supply=9)


def test_only_our_own_words_are_for_translating():
    ours, theirs = LEVELS["first-steps"], read_course(RIVER_MATHS).levels["far"]
    words = [ours.title, ours.text, ours.hint, ours.moral, CHAPTERS["cards"].title]
    assert all(isinstance(text, Message) for text in words)
    assert not isinstance(theirs.text, Message)


def test_the_guided_game_is_a_step_with_its_chapters_title():
    assert COURSE.guided_game == "first-game"
    assert "first-game" in COURSE.steps and "first-game" not in LEVELS
    assert COURSE.title_of("first-game") == "Your first game"


def test_a_course_cannot_be_changed():
    with pytest.raises(TypeError):
        COURSE.levels["mine"] = LEVELS["first-steps"]


@pytest.mark.parametrize("text", ["\x89PNG\r\n\x1a\n\0\0", '{"format": 1}', "%PDF-1.7"])
def test_another_kind_of_file_is_not_searched_for_mistakes(text):
    with pytest.raises(PedroError, match="is not a course file"):
        read_course(text)
