"""The level maker, as a child and a teacher use it."""

import base64
import json
import re
import zlib
from dataclasses import replace
from html import unescape
from pathlib import Path
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.learning.courses.file import EXAMPLE, read_course
from pedro_widget.learning.levels.link import level_code, read_level_code
from pedro_widget.learning.levels.misreadings import MISREADINGS
from pedro_widget.learning.levels.predictions import QUESTIONS
from pedro_widget.learning.proof.solver import prove
from pedro_widget.screens.maker.aim import Aim
from pedro_widget.screens.maker.draft import STARTER
from pedro_widget.screens.maker.folder import DraftCourse
from pedro_widget.screens.maker.goal_panel import GOALS, TYPED
from pedro_widget.screens.maker.painting import marks
from pedro_widget.screens.maker.verdict import MISTAKES
from tests.browser.screens import Room
from tests.our_course import LEVELS
from tests.own_course import CHANCES
from tests.screens.driver import Driver
from tests.screens.learning import solve

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/maker-v1.json").read_text())


def maker():
    return Driver.page().press("Make a level")


def level(you):
    return you.screen.draft.level


def saved(you):
    you.press("Save the course")
    (file,) = [request for request in you.requests if "download" in request][-1:]
    you.press("Close")
    return file["download"], file["data"]


def opened(you, data, name="river.toml"):
    return you.press("open", file=base64.b64encode(data).decode(), file_name=name)


def shared_link(you):
    return unescape(re.search(r'value="[^"?]*\?([^"]+)"', you.press("Share").html)[1])


def test_each_change_is_judged_at_once():
    you = maker()
    assert "It can be solved in 2 ways!" in you.text
    assert "It can be solved in 1 way!" in you.press("Piranha", "square:D3").text
    assert "This cannot be solved yet." in you.press("square:B2").text
    assert not {"Try it", "Share"} & {*you.offers}
    you.press("Cards", "Right 1", "Goal", "square:C2", "Cards", "Right 2", "Down 1")
    assert (level(you).players, level(you).goal) == ("You: 3 stones, holds U1 R1", "reach C2")
    assert "It can be solved in 1 way!" in you.text


def test_it_names_the_misreadings_that_a_level_catches():
    you = maker().press("Your course", "Start from a copy of ours", "ours:no-jumping")
    assert "It catches this mistake: jumping over a piranha." in you.text
    assert MISTAKES.keys() == MISREADINGS.keys()


def test_the_brushes_keep_one_palm_and_one_pedro():
    you = maker().press("Stone", "square:A1", "square:B1", "square:B1", "Pedro", "square:G5")
    assert [marks(level(you))[at] for at in ("A1", "B1", "G5", "B3")] == ["o", ".", "@", "P"]
    you.press("square:A3")
    assert [marks(level(you))[at] for at in ("G5", "B3", "A3")] == ["o", "#", "P"]
    assert "needs its palm tree" in you.press("Water", "square:A3").session.notice


def test_a_stroke_and_a_typed_word_are_each_one_undo():
    you = maker().press("stroke", squares="A1 B1", first="yes").press("stroke", squares="B2 B3")
    assert [marks(level(you))[at] for at in ("A1", "B1", "B2", "B3")] == [*"###P"]
    for typed in ("H", "Hi"):
        you.press("Words").press("Title", value=typed)
    assert level(you.press("Undo")).title == "My level"
    assert level(you.press("Undo")) == STARTER
    assert "Undo" not in you.offers
    assert level(you.press("Redo", "Redo", "Try it", "Keep making", "Undo", "Redo")).title == "Hi"


def test_the_keyboard_paints():
    assert marks(level(maker().press("ring:up", "ring:up", "ring:up", "dab")))["B1"] == "#"


def test_resizing_never_drops_pedro_or_a_flag():
    you = maker().press(*["Columns: fewer"] * 3, "Rows: more")
    assert "Columns: fewer" not in you.offers
    you.press("Move everything down")
    assert (level(you).start.pedro, level(you).goal) == ("B4", "reach D3")
    assert (level(you).start.board.width, level(you).start.board.height) == (4, 6)


def test_a_rival_gets_a_script_or_a_secret_and_no_duel_unasked():
    you = maker().press("Cards", "Add a rival", "Right 1", "Right 2", "Walks first", "Stones: more")
    assert level(you).players.endswith("Monkey: 5 stones, sombrero, plays U1 D1 R2")
    assert level(you).start.order == (1, 0)
    assert level(you.press("Secret", "Up 3")).players.endswith("sombrero, holds U3")
    assert level(you.press("Rules", "duel")).start.order == (1, 0, 1)


@pytest.mark.parametrize("question", [*QUESTIONS, "chance of {square}"])
def test_choosing_a_question_deals_what_it_needs(question):
    you = maker().press("Goal", "Ask a question").press("Question", value=question)
    assert level(you).goal == f"predict {question.format(square='D2')}"
    assert solve(you.press("Try it")).screen.attempt.won


@pytest.mark.parametrize("goal", [goal for goal in GOALS if goal != TYPED])
def test_a_newcomer_can_try_any_goal_and_gets_the_flag_back(goal):
    you = maker().press("Goal", f"goal:{goal}")
    assert "pp-prompt pp-good" in you.html
    assert level(you).task in you.text
    assert level(you.press("Reach the flag")).goal == "reach D2"


def test_the_maker_of_a_question_sees_its_answer():
    you = maker().press("Goal", "Ask a question")
    assert "The answer: B2" in you.text
    you.press("Question", value="chance of {square}").press("square:C2")
    assert "The answer: 1 in 4" in you.text


def test_the_maker_warns_of_a_chance_that_no_secret_card_changes():
    you = maker().press("Goal", "Ask a question").press("Question", value="chance")
    assert "The answer: 0 in 4 No secret card changes the answer." in you.text
    you.press("Cards", "Up 1", "Right 2")
    assert "The answer: 1 in 4" in you.text
    assert "No secret card" not in you.text


def test_advice_names_buttons_here_and_notation_elsewhere():
    you = maker().press("Goal", *["Turns: more"] * 4, "Trap a rival")
    assert "Turn 4 needs one more card. Under “Cards”, pick it for “Monkey”." in you.text
    with pytest.raises(pedro.PedroError, match="after 'plays'"):
        prove(level(you))


def test_flags_in_order_and_the_safest_card():
    you = maker().press("Goal", "square:B2", "Flags in order", "square:D2")
    assert level(you).goal == "reach B2 then D2"
    solve(you.press("Try it")).press("Keep making", "Safest card")
    assert solve(you.press("Try it")).screen.attempt.won


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_taps_breaks_a_draft(seed):
    you, rng = maker().press("Goal", "Turns: more"), Random(seed)
    leaving = ("home", "course", "add", "try", "share", "turns", "duel", "stroke", "question")
    for _ in range(120):
        names = [name for name in you.session.page.actions if not name.startswith(leaving)]
        kind = rng.choice(sorted({name.partition(":")[0] for name in names}))
        you.press(rng.choice([name for name in names if name.partition(":")[0] == kind]))
        assert "Tools" in you.html
    assert level(you.reloaded()) == level(you)


def test_every_goal_of_ours_survives_the_buttons():
    for one in LEVELS.values():
        again = Aim.of(one).set_for(one)
        assert ({*again.goals}, again.question, again.turns) == (
            {*one.goals},
            one.question,
            one.turns,
        )


def test_a_reload_back_and_a_second_tab_lose_nothing():
    you = maker().press("Words").press("What Pedro says", value="Half a sent")
    other = you.beside(you.links[-1])
    assert "Half a sent" in other.text
    other.press("Board", "square:A1")
    you.hears_of_other_tabs().press("Undo")  # that would take the other tab's island away
    you.press("Title", value="Mine").press("Try it").back()
    mine = level(you.reloaded())
    assert (mine.title, mine.text, marks(mine)["A1"]) == ("Mine", "Half a sent", "#")
    later = Driver.page("make", you.stored)
    assert later.text.index("Mine") < later.text.index("New level")


def test_a_course_is_arranged_saved_and_opened_again():
    you = maker().press("Words").press("Title", value='Ünï "x" <b>').press("Add to course")
    mine = you.screen.folder.outline.steps[0]
    you.press("Course title", value="River maths").press("New chapter", "borrow:chapter-2")
    you.press("ours:first-stone", "ours:no-jumping", "Close", f"right:{mine}", f"right:{mine}")
    you.press("left:first-stone", "up:chapter-2")
    name, data = saved(you)
    course = read_course(data.decode(), name)
    assert name == "river-maths.toml"
    assert [c.steps for c in course.chapters.values()] == [(mine, "no-jumping"), ("first-stone",)]
    assert "&lt;b&gt;" in you.html

    elsewhere = opened(maker().press("Your course"), data, "renamed.toml")
    assert saved(elsewhere) == (name, data)
    elsewhere.press(f"level:{mine}", "Words").press("Title", value="New").press("Done")
    edited = read_course(saved(elsewhere.press("Course title", value="Other"))[1].decode())
    assert edited.key(mine) == course.key(mine)
    assert edited.levels[mine] == replace(course.levels[mine], title="New")


def test_opening_a_file_loses_neither_it_nor_the_draft():
    you = maker().press("Add to course")
    for _ in range(2):
        opened(you, EXAMPLE.read_bytes(), EXAMPLE.name)
    assert len(DraftCourse.all(you.session.storage)) == 2
    course = read_course(EXAMPLE.read_text(encoding="utf-8"), EXAMPLE.name)
    assert read_course(saved(you)[1].decode()) == course
    before = dict(you.stored)
    assert "mistake" in opened(you, b"title = 3").session.notice
    assert you.stored == before


def test_a_course_that_would_not_open_is_not_saved():
    you = maker().press("Piranha", "square:D2", "Add to course", "Save the course")
    assert "cannot be solved yet: My level" in you.session.notice
    you.press("Take My level out", "Delete My level")
    assert "My level" not in you.text
    assert "My level" in you.press("Undo").text


def test_a_shared_level_is_played_and_copied():
    you = maker().press("square:A1", "Words").press("What Pedro says", value="<i>Hé</i> {x}")
    friend = Driver.page(shared_link(you))
    assert friend.screen.level == level(you)
    assert "<i>Hé</i> {x}" in friend.text
    assert level(solve(friend).press("Change a copy")) == level(you)


def packed(data):
    return "1" + base64.urlsafe_b64encode(zlib.compress(data, 9)).decode()


def changed(**news):
    arguments = {"text": "", "board": "P #", "players": "You: holds R1", "goal": "safe"}
    return packed(json.dumps(arguments | news).encode())


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (level_code(STARTER)[:-3], "cut off"),
        ("", "cut off"),
        ("1é", "cut off"),
        ("2abc", "newer release"),
        (packed(b" " * 1_000_000 + b"{}"), "cut off"),
        (packed(b"[" * 100_000), "cut off"),
        (changed(text="\ud800"), "cut off"),
        (changed(rules=[1]), "cut off"),
        (changed(code="print(1)"), "cut off"),
        (changed(goal="reach A1"), "cannot be solved"),
    ],
    ids=range(10),
)
def test_a_bad_link_says_why(code, cause):
    assert cause in Driver.page(f"own={code}").session.notice


def test_a_level_too_long_for_a_link_says_so():
    you = maker().press("Words").press("First hint", value=Random(1).randbytes(999).hex())
    you.press("After a win", value=Random(2).randbytes(999).hex())
    assert "too many words" in you.press("Share").session.notice


def test_drafts_and_links_of_version_1_open():
    you = Driver.page("make", FIXTURE["stored"])
    assert read_course(saved(you)[1].decode()).steps == ("level-c0ffee", "first-stone")
    assert level(you.press("Over the water")) == read_level_code(FIXTURE["code"])


@pytest.mark.parametrize("text", ["{", '{"format": "pedro-draft", "version": 1, "level": []}'])
def test_a_damaged_draft_is_set_aside(text):
    you = Driver.page("make", FIXTURE["stored"] | {"maker:abc123:level-c0ffee": text})
    assert "set aside" in you.session.notice
    assert you.stored["damaged-1:maker:abc123:level-c0ffee"] == text
    assert "A lost level" in you.text


def test_a_pupil_sets_a_classmate_a_puzzle(tmp_path):
    room = Room(tmp_path)
    ana = room.join("Ana").press("Make a level", "square:A1")
    ben = room.tab(f"class={room.code}&{shared_link(ana)}").press("Join", typed="Ben")
    assert ben.screen.level == level(ana)


def test_a_teachers_draft_outlasts_a_reload_of_the_desk(tmp_path):
    room = Room(tmp_path)
    desk = room.desk
    desk.session.run(desk.session.link("make"))
    desk.press("square:A1")
    assert level(desk.reloaded()) == level(desk) != STARTER


def test_the_widget_opens_a_file_and_keeps_drafts_in_the_browser():
    widget = pedro.make(EXAMPLE)
    you = Driver.of(widget)
    widget.send = lambda *_: None
    widget.listener({"url": "http://localhost/lab", "stored": FIXTURE["stored"]})
    assert you.screen.folder.course.title == pedro.Course.load(EXAMPLE).title
    assert "River maths: 2 levels" in you.press("Your courses").offers
    assert "A notebook has no link" in you.press("course:abc123", "Over the water", "Share").text
    widget.close()


def test_a_typed_number_is_made_tried_and_saved():
    you = maker().press("Goal", "Type a number")
    assert "Write the answer." in you.text
    assert "not a number" in you.press("answer", value="some").text
    you.press("question", value="What share go up?").press("answer", value="1/3")
    assert "The answer: 1/3" in you.press("Board", "Piranha", "square:A1").text
    assert "Yes: 33%!" in you.press("Try it").press("Check", answer="33%").text
    you.press("Keep making", "Add to course")
    (made,) = read_course(saved(you)[1].decode()).levels.values()
    assert (made.question, made.setting.start.piranhas) == ("What share go up?", ("A1", "E3"))


def test_a_typed_number_needs_no_board_and_can_become_a_level_again():
    you = maker().press("Goal", "Type a number", "Show a board").press("answer", value="12")
    assert you.session.page.scene is None
    assert "Yes: 12!" in you.press("Try it").press("Check", answer="12").text
    assert solve(you.press("Keep making", "Stay dry", "Try it")).screen.attempt.won


def test_the_exercises_of_a_file_are_written_back_and_counted_afresh():
    you = opened(maker().press("Your course"), CHANCES.encode())
    assert read_course(saved(you)[1].decode()) == read_course(CHANCES)
    assert "The answer: 3/4" in you.press("Monkey's habit").text
    assert "The answer: 0" in you.press("Island", "square:E2").text


def test_a_draft_of_version_2_opens():
    stored = json.loads((Path(__file__).parents[1] / "fixtures/maker-v2.json").read_text())
    assert "The answer: 1/4" in Driver.page("make", stored).press("Going up").text
