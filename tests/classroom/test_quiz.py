"""A quiz holds from the moment that it is set, and work can be given to several classes."""

from dataclasses import replace

import pytest

from pedro_widget.learning.levels.link import level_code
from tests.classroom.desk import add_names, marks, set_work
from tests.our_course import LEVELS
from tests.own_course import RIVER_MATHS
from tests.screens.learning import answer, solve

PAY = "level:pairs-pay"
ELSEWHERE = ["lesson=pairs-pay", "lesson=pay&level=pairs-pay", "make=x&edit=pairs-pay"]


def end(desk):
    return desk.look().press("End the quiz", "confirm")


@pytest.mark.parametrize("route", [(), ("Put on pupils’ screens",), ("Send all",)])
def test_its_level_is_shut_by_any_route_until_it_is_ended(desk, pupil, tab, route):
    ana = pupil("Ana")
    already = tab("lesson=pairs-pay", ana.stored)
    set_work(desk, "Pay", PAY, "Quiz")
    desk.press(*route)
    assert already.session.page.actions["hint"]
    assert "quiz" in already.press("hint").session.notice
    reworded = level_code(replace(LEVELS["pairs-pay"], text="Other words"))
    ana.look()
    for link in (*ELSEWHERE, f"own={reworded}"):
        assert "Go to the quiz" in tab(link, ana.stored).offers, link
    end(desk)
    assert "Hint" in tab(ELSEWHERE[0], ana.stored).offers


def test_right_and_wrong_look_alike_until_the_teacher_ends_it(desk, pupil, tab):
    quiz = set_work(desk, "Pay", PAY, "Quiz", when="Set for now")
    ana, ben, late = (pupil(name).press("Start") for name in ("Ana", "Ben", "Late"))
    solve(ana), answer(ben, "5")
    for link in (f"{quiz.link}&question=1", quiz.link, "learn", *ELSEWHERE):
        assert tab(link, ana.stored).text == tab(link, ben.stored).text
    assert not ana.timelines and not ben.timelines
    end(desk)
    assert "This quiz is over" in answer(late, "5").session.notice
    assert [one.look().text.count("1 of 1 right") for one in (ana, ben, late)] == [1, 0, 0]
    assert "Not answered" in tab(f"{quiz.link}&question=1", late.stored).text
    desk.press("Open the quiz again")
    solve(late.look().press("Start"))
    assert [marks(desk)[name][:2] for name in ("Ana", "Ben", "Late")] == [
        *(["1", "1"], ["0", "1"], ["1", "1"])
    ]


def test_practice_on_pupils_screens_counts_when_it_is_solved_from_learn(desk, pupil, tab):
    ana = pupil("Ana")
    set_work(desk, "Pay", PAY)
    desk.press("Put on pupils’ screens")
    solve(tab("lesson=pay&level=pairs-pay", ana.stored))
    assert marks(desk)["Ana"][:3] == ["1", "1", "1"]


def test_a_closed_door_keeps_unclaimed_names_closed(school, desk, tab):
    add_names(desk, "Ana López").press("Close the door")
    you = tab(f"class={school.running().code}").press("Ana")
    assert "closed to new pupils" in you.session.notice
    desk.press("Open the door")
    assert "Hello, Ana" in you.look().press("Ana").text


@pytest.mark.parametrize("who", ["pupil", "teacher"])
def test_the_maker_keeps_its_undo_in_a_class(desk, pupil, who):
    you = pupil("Ana") if who == "pupil" else desk
    you.session.run(you.session.link("make"))
    link = you.links[-1].partition("&")[2]
    you.press(next(name for name in you.session.page.actions if name.startswith("square:A")))
    assert "undo" in you.session.page.actions
    you.session.run(you.session.link(link))
    assert "undo" in you.session.page.actions


def test_an_assignment_and_its_course_are_given_to_another_class(school, teacher, desk, pupil):
    first = school.running()
    school.start("7B")
    course = teacher.courses.load(RIVER_MATHS, "river.toml")
    level = next(iter(course.levels))
    own = set_work(desk, "Week 1", f"level:{level}")
    desk.press("Give to another class", first.title)
    assert f"{first.title} has it" in desk.text
    school.reopen(first.code)
    ((given, *_),) = teacher.book.posted()
    assert given[1:] == own[1:]
    assert teacher.courses.current().id == ""
    teacher.send_to_work(given)
    solve(pupil("Ana").press("Start"))
    assert [one.score for one in teacher.book.marks(given).values()] == [1]
