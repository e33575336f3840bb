"""An assignment at home: from its link to what is handed in."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.learning.assignments import Assignment, mark, read_codes
from pedro_widget.learning.courses.file import read_course
from pedro_widget.learning.puzzles.puzzle import puzzle
from tests import own_course
from tests.learning.received import read_hand_in
from tests.screens.driver import Driver
from tests.screens.homework import HOMEWORK, QUIZ, begun
from tests.screens.learning import miss, solve

FIXTURES = Path(__file__).parents[1] / "fixtures"


def handed_in(you):
    you.press("Save hand-in file")
    request = next(one for one in reversed(you.requests) if one["data"])
    return read_hand_in("any.txt", request["data"])


def test_from_the_link_to_the_mark():
    you = miss(begun(HOMEWORK).press("Start")).wait().press("Try again")
    solve(solve(you).press("Next", "Hint")).press("Next")
    assert "3 of 3 right" in solve(you).press("Finish").text
    hand_in = handed_in(you)
    assert hand_in[:2] == ("Ana López", "a1")
    assert mark(HOMEWORK, hand_in.tries)[:4] == (3, 3, 1, 1)


def test_in_a_quiz_the_first_answer_counts_whatever_is_reloaded():
    you = begun(QUIZ).press("Start")
    assert "Hint" not in you.offers
    you = miss(you).wait().reloaded()
    assert you.screen.attempt.verdict
    assert not {"Try again", "Up 1", "Hint"} & {*you.offers}
    solve(solve(you.press("Next")).press("Next")).press("Finish")
    assert mark(QUIZ, handed_in(you).tries)[:4] == (2, 3, 2, 0)


def test_a_quiz_asks_before_it_takes_a_card():
    you = begun(QUIZ).press("Start", "Up 1")
    assert not you.screen.attempt.verdict
    assert you.press("Up 1", "Right 3", "Play cards").screen.attempt.won


def test_a_second_tab_gives_no_second_answer():
    you = begun(QUIZ).press("Start")
    other = you.beside(you.links[-1])
    miss(you)
    other.hears_of_other_tabs().press("Right 3", "Play cards")
    assert "first answer counts" in other.session.notice
    assert [one.right for one in handed_in(other.press("All questions")).tries] == [False]


def test_a_quiz_goes_on_from_the_moves_made():
    you = begun(QUIZ).press("question:2", "Right 3", "Play cards").wait().reloaded()
    assert you.screen.attempt.moves == [("R3",)]
    assert "Start again" not in you.offers
    assert handed_in(solve(you).press("All questions")).tries[-1][2:4] == ("R3, U2", True)


def test_at_home_verdicts_and_the_map_wait_until_the_last_answer():
    you = begun(QUIZ).beside("level=first-steps")
    assert "Hint" not in you.offers
    assert "Your answer is saved" in miss(you.press("Go to the quiz", "Start")).text
    assert "Hint" not in you.beside("level=first-steps").offers
    assert "Missed" not in you.beside(you.links[-1].partition("&question")[0]).text
    solve(solve(you.press("Next")).press("Next"))
    assert "Missed" in you.press("Finish").text
    assert "Hint" in you.beside("level=first-steps").offers


def test_neither_a_reload_nor_removing_stars_undoes_a_miss():
    you = miss(begun(HOMEWORK).press("Start"))
    (wiped := you.reloaded()).session.log.reset()
    for again in (you.reloaded(), wiped):
        assert solve(again).screen.attempt.stars == 2
        assert mark(HOMEWORK, handed_in(again.press("All questions")).tries)[:3] == (1, 3, 0)


def test_a_reload_undoes_no_miss_outside_an_assignment():
    assert solve(miss(Driver.page("level=first-steps")).reloaded()).screen.attempt.stars == 2


def test_being_shown_the_answer_is_one_miss():
    you = solve(begun(HOMEWORK).press("Start", *["Hint"] * 5).reloaded())
    tries = handed_in(you.press("All questions")).tries
    assert [one[2:5] for one in tries] == [("", False, 3), ("R3", True, 0)]


def test_a_try_on_the_map_counts_and_home_leads_back():
    you = miss(begun(HOMEWORK).beside("level=first-steps"))
    you.press("Home", "Your assignment: Week 1")
    assert [one.right for one in handed_in(you).tries] == [False]


def test_two_pupils_share_a_browser():
    ana = solve(begun(HOMEWORK).press("Start"))
    ben = begun(HOMEWORK, "Ben", ana.stored)
    assert "0 of 3 done" in ben.text
    assert "1 of 3 done" in ben.press("I am somebody else", "I am Ana López").text
    new_tab = Driver.page(HOMEWORK.link, ben.stored).press("Ben")
    assert "1 of 3 done" in new_tab.press("That’s me", typed=" ana  lo\u0301pez").text


def test_the_code_holds_what_the_file_does():
    you = solve(begun(HOMEWORK).press("Start")).press("All questions")
    in_the_file = handed_in(you)
    code = re.search(r'value="(PEDRO[^"]+)', you.press("Copy a code instead").html)[1]
    assert read_codes(code) == [in_the_file]


def test_a_puzzle_can_be_set():
    assignment = HOMEWORK._replace(questions=(f"puzzle={puzzle('easy', 3).code}",), quiz=True)
    you = solve(begun(assignment).press("Start")).press("Finish")
    assert mark(assignment, handed_in(you).tries)[:3] == (1, 1, 1)


def test_a_link_needs_its_own_course_but_survives_a_mended_typo():
    def course(**changes):
        text = own_course.HEAD + own_course.chapter("One", "a") + own_course.level("a", **changes)
        return read_course(text, "mine", proved=True)

    link = Assignment("m", "Mine", "mine", ("a",)).sealed(course()).link
    assert "pedro --course FILE" in Driver.page(link).session.notice
    assert "another version" in own_course.visit(course(board="P # # #"), link).session.notice
    you = own_course.visit(course(text="Go on."), link).press("That’s me", typed="Ana")
    assert "1 of 1 right" in solve(you.press("Start")).press("Finish").text


@pytest.mark.parametrize("link", [HOMEWORK.link[:-9], "work=", "work=1é", "work=1AAAA"])
def test_a_damaged_link_says_so(link):
    assert "Copy the whole link again" in Driver.page(link).session.notice


def test_words_stay_words():
    you = begun(HOMEWORK._replace(title="<i>t</i>"), "<u>n</u>")
    for step in ("sound", "I am somebody else", "Home"):
        assert not re.search("<i>t|<u>n", you.press(step).html)


def test_damaged_work_is_set_aside():
    you = miss(begun(HOMEWORK).press("Start"))
    key = next(key for key in you.stored if key.startswith("try:"))
    you.stored[key] = "{"
    again = you.reloaded()
    assert "set aside" in again.session.notice
    assert again.stored[f"damaged-1:{key}"] == "{"


def test_what_the_first_version_stored_opens():
    kept = json.loads((FIXTURES / "work-v1.json").read_text(encoding="utf-8"))
    hand_in = read_hand_in("a.txt", (FIXTURES / "hand-in-v1.txt").read_bytes())
    assert mark(HOMEWORK, hand_in.tries)[:4] == (1, 3, 0, 1)
    again = handed_in(Driver.page(kept["link"], kept["stored"]).press("I am Ana López"))
    assert (again[:3], again.asked) == (hand_in[:3], HOMEWORK)


def test_links_and_hand_ins_need_nothing_that_a_browser_lacks():
    heavy = {"numpy", "sqlite3", "PIL", "ipywidgets"}
    module = "pedro_widget.learning.assignments.workbook"
    code = f"import sys, {module}; print({heavy} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def saved(*widgets):
    outputs = [{"data": widget.receipt().bundle()} for widget in widgets]
    return read_hand_in("Ana.ipynb", json.dumps({"cells": [{"outputs": outputs}]}).encode())


def test_a_saved_lesson_holds_each_try_and_a_second_run_loses_no_mark():
    you = Driver.of(lesson := pedro.lesson("first-steps"))
    solve(miss(you).wait().press("Try again", "Hint"))
    assert [one[2:5] for one in saved(lesson).tries] == [("U1", False, 0), ("R3", True, 1)]
    again = pedro.lesson("first-steps")
    assert mark(HOMEWORK, saved(again).tries)[:3] == (1, 3, 0)
    solve(Driver.of(again))
    assert mark(HOMEWORK, saved(again).tries)[:3] == (1, 3, 0)


def test_running_the_cell_again_undoes_no_miss():
    miss(Driver.of(pedro.lesson("first-steps")))
    solve(Driver.of(lesson := pedro.lesson("first-steps")))
    assert mark(HOMEWORK, saved(lesson).tries)[:3] == (1, 3, 0)
