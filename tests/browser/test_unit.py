"""A teacher's own unit, from the level maker to the marks."""

import csv
from urllib.parse import urlsplit

from playwright.sync_api import expect

import pedro_widget as pedro
from tests.browser.harness import classroom, site
from tests.browser.learner import solve
from tests.browser.player import go, hurry, saved


def test_a_level_is_made_set_done_in_class_and_at_home_and_marked(server, new_page, tmp_path):
    desk, pupil = (new_page(reduced_motion="reduce") for _ in range(2))
    desk.goto(server.url + "?make")
    go(desk, "Words")
    desk.get_by_label("Title").fill("Añil")
    expect(desk.locator(".pp-bar")).to_contain_text("Añil")
    go(desk, "Add to course")
    course = saved(desk, "Save the course", tmp_path)
    (level,) = pedro.Course.load(course).levels.values()

    with classroom(tmp_path / "class.sqlite", "--pupils", "1") as room:
        desk.goto(room.teachers_link)
        pupil.goto(room.pupils_link)
        pupil.get_by_label("Pick a nickname").fill("Ana")
        pupil.keyboard.press("Enter")
        go(desk, "Course")
        desk.get_by_label("Load a course file").set_input_files(course)
        desk.get_by_text("The class now has").first.wait_for()
        go(desk, "Close", "Assignments", "New assignment")
        desk.get_by_label("Name of the assignment").fill("Week 1")
        go(desk, "Añil", "Set for now")
        go(pupil, "Start")
        solve(pupil, level)
        go(desk, "For home", "They run")
        query = urlsplit(desk.get_by_label("Link", exact=True).input_value()).query

        with site("--course", str(course), "--preheat", "0") as home:
            pupil.goto(f"{home.url}?{query}")
            pupil.get_by_label("What is your name?").fill("Ben")
            go(pupil, "That’s me", "Start", "Hint")
            pupil.reload()  # which takes no hint back
            solve(pupil, level)
            hurry(pupil)
            go(pupil, "Finish")
            hand_in = saved(pupil, "Save hand-in file", tmp_path)
            pupil.goto("about:blank")

        go(desk, "Close", "Take in work")
        desk.get_by_label("Choose files").set_input_files(hand_in)
        go(desk, "Take these in")
        with saved(desk, "Marks (CSV)", tmp_path).open(encoding="utf-8-sig") as file:
            rows = [row[:5] for row in csv.reader(file)]
        desk.goto("about:blank")

    columns = ("score", "maximum", "first-try score", "hints")
    assert rows == [
        ["pupil", *(f"Week 1: {column}" for column in columns)],
        ["Ana", "1", "1", "1", "0"],
        ["Ben", "1", "1", "0", "1"],
    ]
