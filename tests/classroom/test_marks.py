"""Assignments, from the desk to the marks."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest

from pedro_widget.classroom.marks.markbook import Markbook
from pedro_widget.learning.assignments import read_assignment
from pedro_widget.learning.courses.file import EXAMPLE, built_in, load_course, read_course
from tests.classroom.desk import add_names, from_home, give, marks, notebook, saved, set_work
from tests.own_course import CHANCES
from tests.screens.driver import Driver
from tests.screens.learning import answer, miss, solve

PAY = "level:pairs-pay"  # 5 is a wrong answer to it
WEEK = 7 * 86_400


def test_a_quiz_for_now_is_marked_by_first_answers_and_shown_without_names(desk, pupil, reload):
    ana, ben, _ = pupil("Ana"), pupil("Ben"), pupil("=Cy")
    set_work(desk, "+Pay", PAY, "level:first-steps", "Quiz", when="Set for now")
    solve(ana.look().press("Start"))
    answer(ben.look().press("Start"), "5")
    assert "1 of 2 done" in reload(ben).press("Home").text
    sheet = marks(desk)
    assert sheet[""][0] == "'+Pay: score"
    assert (sheet["Ana"][:4], sheet["Ben"][:4]) == (["1", "2", "1", "0"], ["0", "2", "0", "0"])
    assert sheet["'=Cy"] == [""] * 5
    wall = desk.press("project:1")
    assert "2 first answers" in wall.text
    assert not re.search("Ana|Ben|✓", wall.html)
    assert "✗ 5" in wall.press("Show what is right").text
    assert "Ben" not in ana.press("Home").html


def test_an_edited_link_does_not_turn_a_quiz_into_practice(desk, pupil, tab):
    ana, quiz = pupil("Ana"), set_work(desk, "Pay", PAY, "Quiz")
    assert "Hint" not in tab(f"{quiz._replace(quiz=False).link}&question=1", ana.stored).offers


def test_a_pupil_who_was_shown_the_answer_has_a_miss(desk, pupil, tab):
    solve(tab("lesson=pairs-pay", pupil("Ana").stored).press(*["Hint"] * 4))
    assert "★ 1×" in desk.press("Chapter", value="pay").text


def test_the_grid_and_the_results_outlast_removed_stars(desk, pupil, tab):
    ana = tab("lesson=pairs-pay", pupil("Ana").stored)
    solve(answer(ana, "5").press("Try again"))
    before = saved(desk.press("Chapter", value="pay"), "Results (CSV)")
    ana.press("All levels", "Reset", "confirm")
    assert saved(desk, "Results (CSV)") == before
    assert "★★ 1×" in desk.text
    desk.press("Project their answers")
    while "1 first answer" not in desk.text:
        desk.press("Next")
    assert "✓ 2 0 ✗ 5 1" in desk.press("Show what is right").text  # though nobody said it first


def test_the_link_for_home_has_the_remembered_address_and_opens_with_no_class(desk, tab):
    puzzles = "Puzzles", "deal:easy"
    desk.press("Assignments", "New assignment", "chapter:stones", *puzzles, "Set for home")
    assert "work=" not in desk.html
    desk.press("address", value=" games.example.org/pedro/?learn ")
    again = tab(desk.links[-1], desk.stored).press("For home")
    link = unescape(re.search(r'aria-label="Link" value="([^"]+)', again.html)[1])
    address, _, query = link.partition("?")
    assert address == "https://games.example.org/pedro/"
    assert read_assignment(query.removeprefix("work=")) == desk.screen.assignment
    assert "not proof against cheating" in again.text
    assert desk.screen.assignment.title in Driver.page(query).text


def test_many_hand_ins_are_matched_asked_about_or_refused_by_name(desk, school):
    add_names(desk, "Ana López", "Ana Ruiz", "Jürgen Müller", "Dee Day")
    work = set_work(desk, "Pay", PAY)
    names = "lopez,  ANA", "Ana", "Juergen Mueller", "Newcomer Jones"
    sent = [from_home(name, work, (0, "5", False), (0, "4", True)) for name in names]

    def take_in():
        give(desk.press("Assignments", "Take in work"), "files", *sent[0].file("Pay"))
        give(desk, "files", "essay.docx", b"PK\x03\x04")
        give(desk, "files", "old.txt", sent[0]._replace(assignment="gone").code)
        codes = "\n> Dear teacher,\n".join(one.code for one in sent[1:])
        return desk.press("Take in the codes", codes=f"{codes} PEDRO-1-AAAA")

    text = take_in().text
    assert all(word in text for word in ("essay.docx", "old.txt", "Code 4", "1 taken in"))
    assert re.findall(r"<option[^>]* selected>([^<]+)", desk.html) == [
        "Jürgen Müller",
        "A new pupil",
        "Choose…",
    ]
    desk.press("Take these in", **{"who 1": "3", "who 2": "new", "who 3": "2"})
    sheet, done = marks(desk), ["1", "1", "0", "0", "2026-06-01"]
    assert [sheet[name] for name in ("Ana López", "Ana Ruiz", "Newcomer Jones")] == [done] * 3
    assert (sheet["Jürgen Müller"], sheet["Dee Day"]) == (done, [""] * 5)

    rows = [tuple(row) for row in school.db.rows("SELECT * FROM tries")]
    assert "0 taken in" in take_in().text
    assert "Whose work" not in desk.text
    assert [tuple(row) for row in school.db.rows("SELECT * FROM tries")] == rows
    desk.press("Take in the codes", codes=sent[0]._replace(pupil="Dee Day").code)
    assert "Ana López handed in the very same work" in desk.text


def test_a_pile_of_hand_ins_is_taken_in_a_few_at_a_time(desk, school):
    work = Markbook(school.db, school.running().id).set("Week 1", built_in(), ["first-steps"])
    names = [f"Pupil {n}" for n in range(25)]
    add_names(desk, *names).press("Assignments", "Take in work")
    codes = " ".join(from_home(name, work, (0, "R1", False)).code for name in names)
    shown, show = [], desk.session.host.show
    desk.session.host = desk.session.host._replace(
        show=lambda page: (show(page), shown.append(desk.text))
    )
    desk.press("codes", codes=codes)
    assert [re.search(r"(\d+) taken in", text)[1] for text in shown] == ["10", "20", "25"]
    assert ["Just a moment" in text for text in shown] == [True, True, False]


def test_a_guessing_lesson_can_be_set_and_marked(desk):
    add_names(desk, "Ana López")
    set_work(desk, "Mixing", "A lesson notebook", "notebook:guessing/2-being-read.ipynb")
    desk.press("Take in work")
    give(desk, "files", "lopezana_12_34_work.ipynb", notebook("anas-reply", "equal-shares"))
    assert marks(desk)["Ana López"][:2] == ["2", "4"]


def test_a_lesson_notebook_counts_whether_or_not_it_was_set(desk):
    lesson, other = desk.screen.overview.notebooks()[5:7]
    add_names(desk, "Ana López")
    set_work(desk, "Counting", "A lesson notebook", f"notebook:{lesson.path}")
    desk.press("Take in work")
    for one in (lesson, other, lesson):
        give(desk, "files", "lopezana_12_34_work.ipynb", notebook(*one.exercises[:2]))
    sheet = marks(desk)
    assert sheet[""][::5] == ["Counting: score", f"{other.title}: score"]
    assert sheet["Ana López"][:4] == ["2", str(len(lesson.exercises)), "0", "2"]
    assert sheet["Ana López"][5] == "2"


def test_a_zip_from_moodle_is_taken_in_file_by_file(desk):
    lesson = desk.screen.overview.notebooks()[5]
    work = set_work(add_names(desk, "Zoë Müller", "Ben Lee", "Cy Young"), "Pay", PAY)
    files = {
        "Zoë Müller_1_assignsubmission_file/1-counting.ipynb": notebook(lesson.exercises[0]),
        "Ben Lee_2_assignsubmission_file/a.txt": from_home("Ben", work, (0, "4", True)).code,
        "Cy Young_3_assignsubmission_file/essay.docx": "PK",
        "__MACOSX/._a.txt": "",
    }
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    give(desk.press("Take in work"), "files", "all.ZIP", data.getvalue())
    assert "1 could not be taken in all.ZIP/Cy Young" in desk.text
    sheet = marks(desk)
    assert (sheet["Ben Lee"][0], sheet["Zoë Müller"][5]) == ("1", "1")
    assert "cut.zip is damaged" in give(desk, "files", "cut.zip", data.getvalue()[:99]).text


def test_work_is_put_on_and_taken_off_pupils_screens(desk, pupil, tab):
    ana, quiz = pupil("Ana"), set_work(desk, "Pay", PAY, "Quiz")
    assert "Pay" not in ana.look().offers
    desk.press("Put on pupils’ screens")
    ana.look().press("Pay", "Start")
    desk.press("Take off pupils’ screens")
    assert "Hello, Ana" in ana.look().text
    assert "Pay" not in ana.offers
    assert "Hint" not in tab("lesson=pairs-pay", ana.stored).offers  # its link still works
    ana = tab(quiz.link, ana.stored).press("Start")
    desk.press("Delete", "confirm")
    assert "Hello, Ana" in ana.look().text
    assert "no such assignment" in tab(quiz.link, ana.stored).text
    assert "Hint" in tab("lesson=pairs-pay", ana.stored).offers


@pytest.mark.parametrize("link", ["rules", "rules=odd-two"])
def test_the_rules_give_no_answer_while_a_quiz_waits(desk, pupil, tab, link):
    ana = pupil("Ana")
    assert "How many 1s" in ana.press("Rules").text
    set_work(desk, "Pay", PAY, "Quiz", when="Set for now")
    assert "Your quiz comes first" in tab(link, ana.look().stored).text


def test_a_copy_from_a_browsers_desk_opens_in_a_class(desk):
    at_home = add_names(Driver.page("assignments"), "Ana Gil").press("Classes", "Backups")
    give(desk.press("Classes", "Backups"), "restore", "a.sqlite", saved(at_home, "Save a copy"))
    assert "Ana Gil" in desk.press("confirm").look().press("Pupils").text


def test_the_maker_solves_nothing_while_a_quiz_waits(desk, pupil):
    ana = pupil("Ana")
    set_work(desk, "Pay", PAY, "Quiz", when="Set for now")
    assert "Your quiz comes first" in ana.look().press("Home", "Make a level").text
    assert "Try it" not in ana.offers
    answer(ana.press("Go to the quiz", "Start"), "5")
    assert "Try it" not in ana.wait().press("Home", "Make a level").offers
    desk.look().press("End the quiz", "confirm")
    assert "Try it" in ana.look().offers


@pytest.mark.parametrize(
    ("id_line", "name"), [('id = "course-aea3dd"', "river-maths.toml"), ("", "year-4.toml")]
)
def test_the_desk_names_a_course_by_a_file_that_opens_its_links(desk, id_line, name):
    text = f"{id_line}\n{EXAMPLE.read_text(encoding='utf-8')}"
    assert f"from {name}" in give(desk.press("Course"), "load-course", "year-4.toml", text).text
    work = set_work(desk.press("Close"), "Home", "level:first-stone")
    assert f'--course "{name}"' in desk.press("For home").text
    work.check(read_course(saved(desk, "Save the course file").decode(), name))


def test_a_course_is_loaded_with_no_restart_and_older_work_still_opens(desk, pupil):
    ana, text = pupil("Ana"), EXAMPLE.read_text(encoding="utf-8")
    set_work(desk, "Old", PAY, when="Set for now")
    ana.look().press("Home", "Learn")
    bad = text.replace("first-stone", "first-stnoe").replace("predict stones", "predict rain")
    give(desk.press("Desk", "Course"), "load-course", "river.toml", bad)
    assert all(word in desk.text for word in ("2 mistakes", "first-stnoe", "what-is-left"))
    give(desk, "load-course", "river.toml", text.encode("utf-16")).press("Close")
    assert "Hello, Ana" in ana.look().text
    desk.press("Send all")
    solve(ana.look())
    assert "Counting stones: stars" in desk.look().text
    assert "★★★" in desk.text
    head, row = saved(desk, "Results (CSV)").decode().splitlines()
    stars = dict(zip(head.split(","), row.split(","), strict=True))
    assert (stars["first-stone"], stars["river/first-stone"]) == ("0", "3")
    assert "River maths" in desk.press("Together").text
    solve(ana.press("Home", "Old", "Start"))
    assert marks(desk.press("Home", "Assignments"))["Ana"][0] == "1"


def test_next_week_the_desk_asks_which_class_and_the_course_goes_to_that(
    school, desk, pupil, tab, wait
):
    ana, first = pupil("Ana"), school.running()
    school.start("7B")
    pupil("Ben")
    wait(WEEK)
    school.resume_or_start()
    school.start_with(load_course(EXAMPLE))
    desk = tab("teacher", desk.stored)
    assert "Which class are you teaching now?" in desk.text
    desk.press(f"Reopen {first.code}")
    assert [(one.title, one.course) for one, _ in school.classes()] == [
        ("7B", ""),
        (first.code, "example"),
    ]
    assert "Which class" not in tab("teacher", desk.stored).text
    assert "Hello, Ana" in tab(ana.links[-1], ana.stored).press("Yes, that is me").text
    school.reopen("7b")
    assert school.running().name == "7B"


def test_a_pupil_finds_their_row_from_another_device_once_the_teacher_agrees(
    school, desk, pupil, tab, close_tabs
):
    old = solve(pupil("Ana").press("Learn"))
    close_tabs("Ana")
    joker, new = (pupil("ana").press("Yes, that is me") for _ in range(2))
    assert "will let you in" in (new := tab(f"class={school.running().code}", new.stored)).text
    assert all(
        len(number) == 2 for number in re.findall(r"number ([\d ]+?) [A-Z]", desk.look().text)
    )
    assert "Let all in" not in desk.look().offers  # two devices ask for one name
    desk.press([key for key in desk.offers if key.startswith("Let in")][-1])
    assert "Hi, I’m Pedro" in new.look().text
    assert "3 stars" in new.press("Home").html
    assert "Pick a nickname" in joker.look().text
    assert "no longer in the class" in old.look().text


def test_a_name_on_the_roster_is_free_to_take_only_until_it_holds_work(school, desk, pupil, tab):
    pupil("Cy")
    add_names(desk, "Ana López", "Ana Ruiz", "Cy Young")
    work = set_work(desk, "Pay", PAY)
    desk.press("Take in work").press(
        "codes", codes=from_home("Ana Ruiz", work, (0, "4", True)).code
    )
    assert list(marks(desk)) == ["", "Cy Young", "Ana López", "Ana Ruiz"]
    assert "Ana" not in tab().html
    first, second = (tab(f"class={school.running().code}") for _ in range(2))
    assert "López" not in first.html
    assert "Classmates" in first.press("Ana L.").text
    assert "will let you in" in second.press("Ana R.").text


def test_two_rows_of_one_pupil_become_one(desk, pupil):
    shark = pupil("Shark")
    set_work(add_names(desk, "Ana López"), "Pay", PAY, when="Set for now")
    solve(shark.look().press("Start"))
    desk.press("Desk", "pupil:1").press("Make them one", other="2").press("confirm")
    assert "★★★" in desk.press("Chapter", value="pay").text
    assert "Hello, Ana" in shark.look().press("Home").text
    assert [(name, row[0]) for name, row in marks(desk.press("Assignments")).items()][1:] == [
        ("Ana López", "1")
    ]


@pytest.mark.parametrize("erased", ["pupil", "class"])
def test_erasing_leaves_nothing_in_the_files_bytes(desk, school, file, erased):
    add_names(desk, "Anastasia Quixote", "Ben Other")
    work = set_work(desk, "Pay", PAY)
    sent = from_home("Nastenka Ivanova", work, (0, "unrepeatable", False))
    desk.press("Take in work").press("codes", codes=sent.code).press("settle", **{"who 1": "1"})
    words = [word.encode() for word in ("Anastasia", "Quixote", "Nastenka", "unrepeatable")]

    def on_disk():
        data = b"".join(path.read_bytes() for path in file.parent.glob("class.*"))
        return [word for word in (*words, sent.tries[0].id.encode()) if word in data]

    assert len(on_disk()) == 5
    if erased == "pupil":
        desk.press("Desk", "pupil:1", "Remove from the class", "confirm")
    else:
        desk.press("Classes", "class:1", "Delete this class", "confirm")
    assert on_disk() == []


def test_a_courses_exercises_are_set_marked_and_shown(desk, pupil):
    give(desk.press("Course"), "load-course", "chances.toml", CHANCES).press("Close")
    ana = pupil("Ana")
    chosen = "level:going-up", "level:safe-cards"
    set_work(desk, "Chances", *chosen, "Quiz", when="Set for now")
    ana.look().press("Start").press("Check", answer="25%").press("Next", "Right 2", "Check")
    assert marks(desk)["Ana"][:3] == ["1", "2", "1"]
    assert "✓ 3/12 1" in desk.press("project:1", "Show what is right").text
    assert "What fraction" in desk.text
    assert "and Left 1 0 ✗ Right 2 1" in desk.press("Next", "Show what is right").text


def test_a_corrected_answer_reaches_open_pages_and_can_mark_the_earlier_ones_again(desk, pupil):
    def load(text):
        return give(desk.look().press("Desk", "Course"), "load-course", "chances.toml", text)

    load(CHANCES.replace('answer = "1/4"', 'answer = "1/6"')).press("Close")
    tabs = {name: pupil(name) for name in ("Ana", "Ben", "Cy")}
    set_work(desk, "Chances", "level:going-up", when="Set for now")
    for tab in tabs.values():
        tab.look().press("Start")
    tabs["Ana"].press("Check", answer="25%")
    tabs["Ben"].press("Check", answer="1/6")
    assert "now marks 2 earlier answers the other way" in load(CHANCES).text
    assert "Yes: 1/4!" in tabs["Cy"].look().press("Check", answer="1/4").text

    def scores():
        found = marks(desk.press("Close", "Assignments"))
        return [found[name][0] + found[name][2] for name in tabs]

    assert scores() == ["00", "11", "11"]
    assert "other way" not in desk.press("Desk", "Course", "Mark again").text
    assert scores() == ["11", "00", "11"]


def test_a_pupil_sees_what_is_still_to_do(desk, pupil):
    ana = pupil("Ana")
    for title in ("Oldest", "Older"):
        set_work(desk, title, PAY, when="Set for now")
    set_work(desk, "Newest", PAY, "level:first-steps", when="Set for now")
    solve(ana.look().press("question:2"))
    assert "pp-behind" not in ana.html  # the first was skipped
    solve(ana.press("All questions", "question:1"))
    assert "pp-behind" in ana.html
    assert re.findall("Old\\w+|Newest", ana.press("Home").text) == ["Older", "Oldest"]


def test_the_right_card_is_shown_though_nobody_found_it(desk, pupil):
    ana = pupil("Ana")
    set_work(desk, "Steps", "level:first-steps", when="Set for now")
    miss(ana.look().press("Start"))
    assert "✓ Right 3 0" in desk.look().press("project:1", "Show what is right").text
