"""Homework and marks with no class server."""

import re
from html import unescape

from pedro_widget.learning.courses.file import EXAMPLE, built_in, load_course
from pedro_widget.screens.greetings import for_visitors
from pedro_widget.screens.teacher.browser_desk import KEY
from tests.classroom.desk import add_names, from_home, give, marks, saved, set_work
from tests.screens.driver import Driver


def at_the_desk():
    return Driver.page().press("Teach a class", "Homework and marks")


def test_homework_is_set_and_marked_and_outlasts_a_reload():
    desk = add_names(at_the_desk(), "Ana Gil", "Leo Sanz")
    work = set_work(desk, "Paying", "level:pairs-pay", "Puzzles", "deal:easy")
    assert not {"Send all", "Projector", "Pause all"} & {*desk.offers}
    assert "work=" not in desk.press("For home").html  # no pupil could open this computer's
    desk.press("own-computers")
    link = unescape(re.search(r"http://127.0.0.1:8866/\?(work=[\w-]+)", desk.html)[1])
    assert "Paying" in Driver.page(link).text
    desk = desk.reloaded().press("Take in work")
    desk.press("codes", codes=from_home("Ana Gil", work, (0, "4", True)).code)
    table = marks(desk.reloaded())
    assert (table["Ana Gil"][:2], table["Leo Sanz"][:2]) == (["1", "2"], ["", ""])


def test_on_a_web_site_the_link_for_home_is_that_sites():
    desk = Driver(for_visitors(built_in()), "assignments", address="https://school.example/pedro/")
    set_work(desk, "Paying", "level:pairs-pay")
    assert "https://school.example/pedro/?work=" in desk.press("For home").html


def test_a_copy_of_the_classes_opens_in_another_browser_which_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    desk = add_names(at_the_desk(), "Ana Gil")
    work = set_work(desk, "Paying", "level:pairs-pay")
    desk.press("Assignments", "Take in work")
    desk.press("codes", codes=from_home("Ana Gil", work, (0, "4", True)).code)
    copy = saved(desk.press("Assignments", "Classes", "Backups"), "Save a copy")

    def restore(data):
        give(other.press("Classes", "Backups"), "restore", "copy.sqlite", data).press("confirm")

    other = add_names(at_the_desk(), "Leo Sanz")
    restore(copy)
    (replaced,) = (request["data"] for request in other.requests if "download" in request)
    assert marks(other.reloaded())["Ana Gil"][:2] == ["1", "1"]
    restore(replaced)
    assert "Leo Sanz" in other.reloaded().press("Pupils").text
    assert not [*tmp_path.iterdir()]


def test_two_tabs_lose_none_of_each_others_work():
    first = at_the_desk()
    second = first.beside("assignments")
    set_work(first, "One", "level:pairs-pay")
    set_work(second.hears_of_other_tabs(), "Two", "level:pairs-pay")
    assert {"One", "Two"} <= {*first.hears_of_other_tabs().press("Assignments").offers}


def test_a_pupil_can_be_erased():
    desk = add_names(at_the_desk(), "Ana Gil").press("Pupils", "Ana Gil", "remove", "confirm")
    assert "0 pupils" in desk.reloaded().text


def test_the_pages_own_course_is_on_offer_in_every_class():
    course = load_course(EXAMPLE)
    desk = Driver(for_visitors(course), "assignments").press("Classes")
    desk.press("Start a new class", name="7b").press("New assignment")
    assert f"level:{course.steps[0]}" in desk.session.page.actions


def test_damaged_marks_are_set_aside():
    desk = Driver.page("assignments", {KEY: "AAAA"})
    assert "set aside" in desk.session.notice
    assert "AAAA" in desk.stored.values()
    assert "New assignment" in desk.press("Teach a class", "Homework and marks").offers


def test_work_that_was_set_in_another_browser_is_marked():
    work = set_work(at_the_desk(), "Paying", "level:pairs-pay")
    code = from_home("Ana Gil", work, (0, "4", True))._replace(asked=work).code
    desk = add_names(at_the_desk(), "Ana Gil").press("Take in work").press("codes", codes=code)
    assert marks(desk)["Ana Gil"][:2] == ["1", "1"]


def test_the_teacher_chooses_a_rosters_columns_and_gets_the_gradebook_back():
    desk = at_the_desk().press("Pupils")
    give(desk, "roster-file", "7b.csv", "Gil;Mora;Ana;a17\nSanz;Ruiz;Leo;a18\nAl;Fox;Jo;a19")
    assert "not clear which of the columns" in desk.text
    desk.press("column:0", value="last").press("column:2", value="first")
    desk.press("column:3", value="id")
    assert "not clear" not in desk.text
    desk.press("Add to the class", **{"row 0": "Anita Gil", "row 2": ""}).press("Close")
    work = set_work(desk, "Paying", "level:pairs-pay")
    codes = [from_home(name, work, (0, "4", True)).code for name in ("Anita Gil", "Leo Sanz Ruiz")]
    desk.press("Take in work").press("codes", codes=" ".join(codes))
    desk.press("Assignments", "Fill in a gradebook")
    give(desk, "gradebook-file", "book.csv", "Name;ID number\nAna Gil Mora;a17")
    (file,) = (request for request in desk.requests if "download" in request)
    assert file["data"] == b"Name;ID number;Paying\nAna Gil Mora;a17;1\n"
    assert "Not matched, so enter their marks by hand: Leo Sanz Ruiz" in desk.text
