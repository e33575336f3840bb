"""A lesson's notebook in a class: its frame, its ticket, and the tries that its kernel sends."""

import json
import re
import sys
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from urllib.parse import parse_qs, urlsplit

import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.classroom.lesson_work import LessonWork
from pedro_widget.learning.assignments import EXERCISE, Try
from tests.browser.harness import classroom
from tests.classroom.client import joined, teacher_of
from tests.classroom.desk import marks, set_work
from tests.hosts.requests import fetch
from tests.lessons.sample import LESSON, NUMBER

CHOICE = "A lesson notebook", f"notebook:{LESSON.path}"


def frame_in(html):
    found = re.search(r'<iframe src="(.*?)"', html)
    return found and unescape(found[1])


def answer(id_, right=True, name=NUMBER.name):
    return Try(id_, EXERCISE + name, "1", right, 0, 5, 1_780_315_200, key=EXERCISE + name)


@pytest.fixture
def work_of(school):
    def work_of(tab):
        (secret,) = parse_qs(urlsplit(frame_in(tab.look().html)).query)["ticket"]
        ticket = school.tickets.of_browser[secret]
        assert secret not in school.tickets.of_kernel
        assert school.tickets.for_kernel(ticket) not in tab.html
        return lambda: LessonWork(school, ticket)

    return work_of


def test_a_lesson_set_for_now_opens_and_each_answer_is_its_pupils(desk, pupil, work_of, reload):
    ana, ben = pupil("Ana"), pupil("Ben")
    set_work(desk, "Counting", *CHOICE, when="Set for now")
    anas, bens = work_of(ana), work_of(ben)
    assert frame_in(ana.html).startswith(LESSON.path)
    assert frame_in(reload(ana).html) == frame_in(ana.html) != frame_in(ben.html)
    anas().add(answer("a", right=False))
    anas().add(answer("b"))
    anas().add(answer("c", name=LESSON.stretch[0]))
    most = len(LESSON.exercises)
    assert f"1/{most}" in desk.look().text
    assert (len(anas().history()), bens().history(), anas().marked_as) == (3, [], "Ana")
    assert [marks(desk)[name][:3] for name in ("Ana", "Ben")] == [["1", str(most), "0"], [""] * 3]
    assert "1 of" in ana.press("Home").text


def test_what_was_solved_before_or_cleared_is_asked_again(desk, pupil, work_of, tab, school):
    ana = tab(f"notebook={LESSON.name}", pupil("Ana").stored)
    (unset := work_of(ana))().add(answer("a"))
    assert (len(unset().history()), unset().marked_as) == (1, "")
    set_work(desk, "Counting", *CHOICE, when="Set for now")
    marked = work_of(ana)
    assert marked().history() == []
    assert frame_in(tab(f"notebook={LESSON.name}", ana.stored).html) == frame_in(ana.html)
    marked().add(answer("b"))
    desk.look().press("pupil:1", "Clear these answers", "Clear")
    assert marked().history() == []


def test_a_pause_hides_the_lesson_and_a_quiz_shuts_it(desk, pupil, work_of):
    ana = pupil("Ana")
    lesson = set_work(desk, "Counting", *CHOICE, when="Set for now")
    work, frame = work_of(ana), frame_in(ana.html)
    desk.press("Pause all")
    assert (frame_in(ana.look().html), "Paused" in ana.text) == (frame, True)
    assert re.search(r'pp-lesson-frame" hidden', ana.html)
    with pytest.raises(PedroError, match="paused"):
        work().add(answer("a"))
    desk.press("pause")
    quiz = set_work(desk, "Test", "level:pairs-pay", "Quiz")
    assert (frame_in(ana.look().html), "Your quiz comes first" in ana.text) == (None, True)
    with pytest.raises(PedroError, match="quiz"):
        work().add(answer("a"))
    desk.press(f"end:{quiz.id}", "confirm")
    assert frame_in(ana.look().html) == frame
    assert not desk.screen.overview.teacher.book.tries(lesson)


def test_a_ticket_ends_with_its_pupils_place_in_the_class(desk, pupil, work_of, school):
    ana = pupil("Ana")
    set_work(desk, "Counting", *CHOICE, when="Set for now")
    work = work_of(ana)
    school.start()
    with pytest.raises(PedroError, match="no longer in the class"):
        work()


def test_other_names_and_the_bot_lessons_say_why_they_do_not_open(desk, pupil, tab):
    stored = pupil("Ana").stored
    assert "chance/1-counting" in tab("notebook=chance/1-conting", stored).text
    assert "pedro lab" in tab("notebook=bots/1-safe-cards", stored).text
    assert "Hello, Ana" in tab("notebook", stored).text
    set_work(desk, "Counting", *CHOICE)
    assert f"?notebook={LESSON.name}" in desk.press("For home", "own-computers").html


def test_a_browsers_ticket_writes_nothing_and_opens_no_other_lesson(file):
    with classroom(file) as room:
        ana, desk, url = joined(room, "Ana"), teacher_of(room), room.server.url
        for key in ("Assignments", "New assignment", CHOICE[0], LESSON.title):
            desk.press(key)
        desk.press("Set for now")
        query = urlsplit(frame_in(ana.until(lambda: frame_in(ana.html)).html)).query
        (secret,) = parse_qs(query)["ticket"]
        assert fetch(f"{url}tries/{secret}", "POST")[0] == 404
        assert fetch(f"{url}rules/1-cards.ipynb?{query}")[0] == 404
        assert fetch(f"{url}{LESSON.path}?ticket=0")[0] == 404
        assert "Time to write some code" in fetch(f"{url}?notebook=bots/1-safe-cards")[1]
        assert not room.server.kernels()
        page = fetch(f"{url}{LESSON.path}?{query}")[1]
        assert "widget-view" in page
        assert "tries/" not in page + json.dumps(ana.heard)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_from_another_computer_or_through_a_proxy_a_lessons_address_leads_to_the_class(file):
    with classroom(file) as room:
        server = urlsplit(room.server.url).netloc
        for source, host in [("127.0.0.2", server), ("127.0.0.1", "school.example")]:
            with closing(HTTPConnection(server, source_address=(source, 0))) as tablet:
                tablet.request("GET", f"/{LESSON.path}", headers={"Host": host})
                assert tablet.getresponse().headers["Location"] == f"/?notebook={LESSON.name}"
        assert not room.server.kernels()


def test_the_desk_shows_an_exercise_as_pupils_saw_it_and_who_was_shown_its_answer(
    desk, pupil, work_of
):
    ana = pupil("Ana")
    lesson = "A lesson notebook", "notebook:chance/1-counting.ipynb"
    set_work(desk, "Counting", *lesson, when="Set for now")
    work_of(ana)().add(answer("a", False, "free-cards")._replace(answer="", shown=True))
    work_of(ana)().add(answer("b", True, "free-cards")._replace(at=1_780_315_201))
    assert "1. Which of Ana's cards cost her no stone at all?" in desk.look().text
    assert "<td>✓ !</td>" in desk.html
    assert "✗ Was shown the answer 1" in desk.text
    assert "<img" in desk.press("project:1").html
    assert "Up 1" not in desk.text
    assert "✓ Up 1, Up 2, Right 1, Down 1, Left 1 and Left 2 0" in desk.press("reveal").text
    assert "<td>✓ !</td>" in desk.press("Close").html


def test_a_number_has_one_bar_however_it_was_written(desk, pupil, work_of):
    tabs = [pupil(name) for name in ("Ana", "Ben", "Cy", "Di", "Ed")]
    set_work(desk, "Counting", *CHOICE, when="Set for now")
    for tab, given in zip(tabs, ["7", "7", "1/2", "0,5", "50%"], strict=True):
        work_of(tab)().add(answer("a", False)._replace(answer=given))
    assert "✗ 1/2 3 ✗ 7 2" in desk.look().text
