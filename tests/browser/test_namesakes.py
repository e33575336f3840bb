"""Two pupils of one name, from the roster to the gradebook."""

import csv
from pathlib import Path

from playwright.sync_api import expect

import pedro_widget as pedro
from tests.browser.harness import classroom
from tests.browser.learner import solve
from tests.browser.player import button, go, saved
from tests.classroom.desk import own_notebook, zipped

COURSE = Path(__file__).parents[1] / "fixtures/course-v2.toml"
# The second Mira comes first, so that an order proves nothing.
WORKSHEET = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade\r\n"
    "Participant 42,Mira Holt,mholt2@school.example,Submitted,,100.00\r\n"
    "Participant 41,Mira Holt,mholt1@school.example,Submitted,,100.00\r\n"
)
GRADES = (
    "First name;Last name;ID number;Email address;Course total (Real)\r\n"
    "Mira;Holt;;mholt1@school.example;4,50\r\n"
    "Mira;Holt;;mholt2@school.example;-\r\n"
)


def give(page, label, path, content):
    path.write_bytes(content)
    page.get_by_label(label).set_input_files(path)


def test_each_namesake_gets_her_own_marks_even_after_a_restore(new_page, tmp_path):
    desk, *pupils = (new_page(reduced_motion="reduce") for _ in range(3))
    with classroom(tmp_path / "class.sqlite", "--pupils", "2") as room:
        desk.goto(room.teachers_link)
        go(desk, "Pupils")
        give(desk, "Load a CSV or Excel file", tmp_path / "7b.csv", WORKSHEET.encode("utf-8-sig"))
        go(desk, "Add to the class", "Close", "Course")
        desk.get_by_label("Load a course file").set_input_files(COURSE)
        desk.get_by_text("The class now has").first.wait_for()
        for number, pupil in enumerate(pupils, 1):
            pupil.goto(room.pupils_link)
            go(pupil, f"Mira (mholt{number})")

        level = pedro.Course.load(COURSE).levels["first-stone"]
        go(desk, "Close", "Assignments", "New assignment")
        desk.get_by_label("Name of the assignment").fill("Check")
        go(desk, level.title, "Going up")
        go(desk, "Quiz. No hints, and the first answer counts", "Set for now")
        for pupil, fraction in zip(pupils, ("3/12", "1/3"), strict=True):
            go(pupil, "Start")
            solve(pupil, level)
            go(pupil, "Next")
            pupil.get_by_label("Your answer").fill(fraction)
            go(pupil, "Check")
            pupil.get_by_text("Your answer is saved.").first.wait_for()
        go(desk, "End the quiz")
        desk.get_by_role("dialog").get_by_role("button", name="End the quiz").click()
        button(desk, "Open the quiz again").wait_for()

        moodle = {
            f"Mira Holt_{number}_assignsubmission_file/work.ipynb": own_notebook(*right)
            for number, right in ((41, "a"), (42, "abc"))
        }
        go(desk, "Assignments", "Take in work")
        give(desk, "Choose files", tmp_path / "moodle.zip", zipped(moodle))
        desk.get_by_text("2 taken in").first.wait_for()
        go(desk, "Classes", "Backups")
        copy = saved(desk, "Save a copy", tmp_path)
        go(desk, "Close", "Assignments", "Fractions", "Delete")
        desk.get_by_role("dialog").get_by_role("button", name="Delete").click()
        button(desk, "New assignment").wait_for()
        expect(button(desk, "Fractions")).to_have_count(0)
        go(desk, "Classes", "Backups")
        desk.get_by_label("Restore from a file").set_input_files(copy)
        desk.get_by_text("Restore this copy?").first.wait_for()
        desk.get_by_role("button", name="Restore", exact=True).click()
        desk.get_by_text("The copy is restored.").first.wait_for()

        go(desk, "Assignments", "Fill in a gradebook")
        with desk.expect_download() as filled:
            give(desk, "Choose the gradebook", tmp_path / "grades.csv", GRADES.encode())
        with Path(filled.value.path()).open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file, delimiter=";"))
        for page in (desk, *pupils):
            page.goto("about:blank")

    assert [(row["Email address"], row["Check"], row["Fractions"]) for row in rows] == [
        ("mholt1@school.example", "2", "1"),
        ("mholt2@school.example", "1", "3"),
    ]
