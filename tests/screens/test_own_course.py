"""A teacher's course, as a pupil meets it."""

import pedro_widget as pedro
from pedro_widget.learning.courses.file import read_course
from tests.own_course import HEAD, RIVER_MATHS, chapter, level, visit
from tests.screens.driver import Driver
from tests.screens.learning import solve, stars

LEVELS = level("a") + level("b")
MINE = read_course(HEAD + chapter("One", "a", "b") + LEVELS, "mine")


def test_the_example_is_played_through_in_a_notebook(progress_file):
    course = read_course(RIVER_MATHS, "river")
    you = Driver.of(pedro.learn(course)).press("Start")
    for onward in ("Next", "Next", "Next chapter", "Next", "Finish"):
        solve(you).press(onward)
    assert "15 of 15" in you.text
    assert "river/after-monkey" in progress_file.read_text(encoding="utf-8")


def test_learn_follows_a_quick_path_and_else_opens_the_map():
    assert "Start" in visit(MINE).press("Learn").offers
    quick = read_course(HEAD + "quick_path = ['b']\n" + chapter("One", "a", "b") + LEVELS)
    you = visit(quick).press("Learn")
    assert you.screen.level.title == "B"
    assert solve(you).press("Finish", "Carry on").screen.level.title == "A"


def test_an_edit_keeps_the_stars_of_the_levels_that_remain():
    you = solve(solve(visit(MINE, "lesson=one")).press("Next"))
    edited = HEAD + chapter("New", "c") + chapter("Two", "a") + level("a", text="Hop.") + level("c")
    offers = visit(read_course(edited, "mine"), "learn", you.stored).offers
    assert {"A, 3 stars", "C, 0 stars"} <= {*offers}
    assert "6 of 6" in visit(MINE, "learn", you.stored).text


def test_courses_share_no_stars_and_are_reset_apart():
    text = HEAD + chapter("One", "first-stone")
    one, other = read_course(text, "one"), read_course(text, "other")
    stored = solve(visit(one, "lesson=one")).stored
    assert "0 of 3" in visit(other, "learn", stored).text
    you = solve(Driver.page("lesson=first-stone", stored))
    assert stars(you) == {"one/first-stone": 3, "first-stone": 3}
    you = visit(one, "learn", you.stored).press("Reset", "Remove my stars")
    assert stars(you) == {"first-stone": 3}


def test_a_courses_words_stay_text():
    tag = '<img src="x"> {n} &amp;'
    words = dict.fromkeys(("title", "text", "ask", "hint", "moral"), tag)
    play = {"players": "You: holds R1 R2; <img>: plays L1", "rules": "simple", "goal": "reach A1"}
    text = HEAD.replace('"Mine"', f"'{tag}'") + chapter(tag, "a") + level("a", **words, **play)
    you = visit(course := read_course(text))
    pages = [you.html, you.press("Learn").html, you.press("Start").html, you.press("Hint").html]
    pages += [solve(you).html, visit(course, "together").html, visit(course, "together=a").html]
    for page in pages:
        assert "&lt;img src" in page
        assert "<img" not in page
