"""Exercises in a course file: reading, counting, proving, writing and printing them."""

import pickle
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.base.errors import PedroError
from pedro_widget.learning.assignments import Assignment
from pedro_widget.learning.courses.exercises import exercise_from
from pedro_widget.learning.courses.file import Mistakes, read_course, write_course
from pedro_widget.learning.levels.misreadings import MISREADINGS
from pedro_widget.learning.questions.marking import mark, right_as_kept
from pedro_widget.paper.levels import write_levels
from tests.own_course import CHANCES, HEAD, chapter, level
from tests.screens.driver import text_of

COURSE = read_course(CHANCES)
EXERCISES = [one for name, one in COURSE.levels.items() if name != "first-stone"]
ASKED = 'question = "?"\n'
DUEL = f'{ASKED}board = "# P # x"\nplayers = "Fox: holds R1 L1; You: plays R1"\nrules = "simple"\n'
FALLS = f'{DUEL}event = "you fall"\n'


def course_with(lines):
    return read_course(f"{HEAD}{chapter('One', 'q')}[exercise.q]\n{lines}")


def test_the_engine_works_the_answers_out():
    assert [one.truth for one in EXERCISES] == [
        Fraction(1, 4),
        {"U1", "R1", "L1"},
        {("R2", "R1")},
        Fraction(3, 4),
    ]


@given(st.lists(st.integers(1, 9), min_size=3, max_size=3), st.sampled_from(["U2", "R3", "L3"]))
def test_a_habit_gives_the_chance_that_odds_does(weights, card):
    habit, game = dict(zip(("U3", "R3", "L2"), weights, strict=True)), pedro.Game(["A", "B", "C"])
    table = {"board": "\n".join(game.state.board.rows), "event": "you fall"}
    table |= {"players": f"A; You: plays {card}; C: plays D1", "habits": {"A": habit}}
    expected = pedro.odds(game.view(1), others={0: habit})[card]
    assert float(exercise_from(table).truth) == pytest.approx(expected)


def test_a_miss_is_diagnosed_by_the_habit_or_by_a_misreading():
    assert "Use the habit" in mark(COURSE.levels["monkeys-habit"], "1/2").reason
    jumps = course_with(
        f'{ASKED}board = "P x # #"\nplayers = "You: holds R1 R2 R3"\nevent = "you fall"'
    )
    verdict = mark(jumps.levels["q"], "1/3")
    assert verdict.reason == MISREADINGS[verdict.misreading].feedback
    assert verdict.misreading == "jump-piranha"


def test_it_is_written_back_and_reaches_a_worker_unchanged():
    assert read_course(write_course(COURSE)) == COURSE == pickle.loads(pickle.dumps(COURSE))


@pytest.mark.parametrize(
    "lines",
    [
        "answer = 12",
        "answer = 0.25",
        'answer = "1 1/2"',
        "answer = true",
        'answer = ["U1", "R2"]',
        'answer = []\nkind = "cards"',
        'answer = "Fox"\noptions = ["Fox", "Owl"]',
        'answer = ["a", "b"]\noptions = { a = "Fox", b = "Owl", c = "Cy" }',
        'answer = [["a", "c"]]\ngrid = ["One", "Two", ["a", "b"], ["c", "d"]]',
        'answer = "C1"\nboard = "P # #"\nplayers = "You: plays R2"',
    ],
)
def test_the_right_answer_as_the_log_has_it_is_right(lines):
    exercise = course_with(ASKED + lines).levels["q"]
    assert mark(exercise, right_as_kept(exercise)).won


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("answer = 1", "Write the question"),
        (ASKED, "Give either the answer"),
        (f"{FALLS}answer = 1", "Give either the answer"),
        (f'{ASKED}answer = "a lot"\nkind = "number"', "not a number"),
        (f'{ASKED}answer = "3/2"\nkind = "chance"', "between 0 and 1"),
        (f'{ASKED}answer = "3/2"\nkind = "whole"', "whole number"),
        (f'{ASKED}answer = []\nkind = "card"', "answer is empty"),
        (f"{ASKED}answer = 1\nwithin = nan", "within cannot be"),
        (f"{ASKED}answer = [1979-05-27]", "answer cannot be"),
        (f"{ASKED}answer = 1\nmistakes = {{ two = 'No.' }}", "not a number"),
        (f'{ASKED}answer = 1\nhint = "Look."', "Did you mean 'hints'"),
        (f'{ASKED}answer = []\nkind = "grid"', "headings"),
        (f'{ASKED}event = "you fall"', "Add board and players"),
        (f'{DUEL}event = "you swim"', "cannot be counted"),
        (f'{DUEL}event = "ends on Z9"', "not on this level's board"),
        (f'{FALLS}kind = "grid"', "exactly two secret cards"),
        (f"{FALLS}habits = {{ Owl = {{ R1 = 1 }} }}", "'Owl'"),
        (f"{FALLS}habits = {{ Fox = {{ U3 = 1 }} }}", "Fox does not hold U3"),
        (f"{FALLS}habits = {{ Fox = {{ R1 = 0 }} }}", "habits cannot be"),
        (f"{FALLS}habits = {{ You = {{ R1 = 1 }} }}", "one secret card"),
        (FALLS.replace("holds R1 L1", "plays R1"), "Nothing is left to chance"),
        (FALLS.replace("holds R1 L1", "; A; B; C"), "at most 2000"),
        (f"{ASKED}answer = 1\n{level('q')}", "Two levels have this name"),
    ],
)
def test_a_mistake_is_named_with_its_place(lines, words):
    with pytest.raises(Mistakes, match="Exercise “q”") as refusal:
        course_with(lines)
    assert words in str(refusal.value)


@pytest.mark.parametrize("how", ['kind = "function"', 'judge = "print"', 'cases = "list"'])
@pytest.mark.parametrize("proved", [False, True])
def test_a_course_file_runs_no_code(tmp_path, how, proved):
    source = f"open({(tmp_path / 'ran').as_posix()!r}, 'w')\\ndef f(): pass"
    text = f'{HEAD}{chapter("One", "q")}[exercise.q]\n{ASKED}answer = "{source}"\n{how}'
    with pytest.raises(PedroError):
        mark(read_course(text, proved=proved).levels["q"], print)
    assert not (tmp_path / "ran").exists()


def test_a_link_outlasts_new_words_but_not_a_new_answer():
    work = Assignment("a", "Work", "chances", ("going-up",)).sealed(COURSE)
    work.check(read_course(CHANCES.replace("What fraction", "What share")))
    with pytest.raises(PedroError, match="another version of Going up"):
        work.check(read_course(CHANCES.replace('"1/4"', '"1/2"')))


def test_the_sheet_asks_and_the_key_answers(tmp_path):
    sheet, key, _ = (text_of(one.read_text("utf-8")) for one in write_levels(tmp_path, COURSE))
    assert "Monkey picks Right 1 with a chance of 1/4" in sheet
    assert "3/12" not in sheet
    assert all(answer in key for answer in ("3/12", "Three of the 12.", "Up 1", "3/4"))
