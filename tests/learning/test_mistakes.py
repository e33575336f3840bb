"""A course file as teachers save it, and as they get it wrong."""

import re
from pathlib import Path

import pytest

from pedro_widget import Course, PedroError, cli
from pedro_widget.learning.courses import reader
from pedro_widget.learning.courses.file import (
    MAX_LETTERS,
    Mistakes,
    built_in,
    read_course,
    write_course,
)
from tests.own_course import HEAD, RIVER_MATHS, chapter, level

ONE = HEAD + chapter("One", "a")


def mistakes(text):
    with pytest.raises(Mistakes) as refusal:
        read_course(text)
    return refusal.value.mistakes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_is_the_same_course(encoding, tmp_path):
    text = ONE + level("a", text="Café “Fluß”", board="''\nP # . #\n. . . .\n''")
    (tmp_path / "mine.toml.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    course = Course.load(tmp_path / "mine.toml")
    assert (course.id, course.levels["a"].text) == ("mine", "Café “Fluß”")
    assert course == read_course(text, "mine")


def test_rules_may_take_several_lines_as_in_toml_1_1():
    rules = "rules = {\n  supply = 9,\n  bites_to_lose = 1,\n}\n"
    assert read_course(ONE + level("a") + rules).levels["a"].rules.supply == 9
    (only,) = mistakes(ONE + level("a") + rules + "hint = Look\n")
    assert "hint = Look" in only


def test_every_mistake_is_told_at_once_with_its_level_and_its_fix():
    found = mistakes(
        HEAD.replace("title", "titel")
        + chapter("One", "first-ston", *"abcd")
        + level("a", text=None, goal=None, players="You: holds R9")
        + "text = “Go”\ngoal = reach B1\n"
        + level("b", board="P Q", goal="rech B1")
        + level("c", players="You: 0 stones, holds R3", goal="reach D1")
        + level("d", board=None)
        + 'board = "\nP #\n. .\n"\n'
    )
    expected = [
        "“a”, line 10.*Type straight ones",
        '“a”, line 11.*key = "text"',
        "“d”, line 26.*three on each side",
        "Did you mean 'title'",
        "“One”.*Did you mean 'first-stone'",
        "“a”: 'r9' is not a card",
        "“b”.*unknown mark",
        "“b”.*not a goal",
        "“c”.*at least 1 stone. Give more",
    ]
    for pattern, mistake in zip(expected, found, strict=True):
        assert re.search(pattern, mistake)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (ONE + level("a") + "goal = 'safe'\n", "given twice"),
        (ONE + level("a") * 2, "Two levels have this name"),
        (ONE + level("a") + level("b"), "“b”: It is in no chapter"),
        (ONE + level("a") + 'hint = """Look\n', 'must end with """'),
        (ONE + level("a", players="You: holds L1") + "rules = simple\n", "line 12"),
        (ONE + chapter("Two", "a") + level("a"), "in the course twice"),
        (HEAD + "quick_path = ['b']\n" + chapter("One", "a") + level("a"), "in no chapter"),
    ],
)
def test_one_slip_is_one_mistake(text, fix):
    (only,) = mistakes(text)
    assert fix in only


def test_warnings_follow_the_mistakes_and_stop_nothing_by_themselves(tmp_path):
    easy = level("a", players="You: holds R1")
    with pytest.raises(Mistakes, match=r"(?s)'nope'.*these too:\n- Level “a”: Every card wins"):
        read_course(HEAD + chapter("One", "a", "nope") + easy)
    (file := tmp_path / "easy.toml").write_text(ONE + easy, encoding="utf-8")
    with pytest.warns(UserWarning, match="Every card wins"):
        assert Course.load(file).steps == ("a",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * (MAX_LETTERS + 1), "too big"),
        (HEAD + chapter("One", "a") * 41, "at most 40 chapters"),
        (HEAD + chapter("One", *map(str, range(201))), "at most 200 levels"),
        (ONE.replace("= 1", "= 3"), "Upgrade"),
        ("{\\rtf1 format", "plain text"),
    ],
    ids=["letters", "chapters", "levels", "newer", "rich text"],
)
def test_a_file_past_a_limit_is_refused(text, cause):
    with pytest.raises(PedroError, match=cause):
        read_course(text)


def test_proving_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(reader, "MAX_SECONDS", -1)
    (only,) = mistakes(HEAD + chapter("One", "a", "b") + level("a") + level("b"))
    assert "Split the course" in only


def test_what_is_written_reads_back_the_same():
    mine = read_course(RIVER_MATHS, "river")
    assert read_course(write_course(mine), "renamed") == mine
    ours = read_course(write_course(built_in()), proved=True)
    assert (ours.chapters, ours.levels) == (built_in().chapters, built_in().levels)


def test_a_course_of_version_1_opens():
    course = Course.load(Path(__file__).parents[1] / "fixtures/course-v1.toml")
    assert course.route("thinking-ahead") == ("sombrero-first", "after-monkey")


def test_two_new_courses_of_one_name_share_no_stars(tmp_path):
    files = [tmp_path / name for name in ("course.toml", "7b/course.toml")]
    files[1].parent.mkdir()
    assert [cli.main(["course", "--new", str(file)]) for file in files] == [0, 0]
    assert len({Course.load(file).key("the-long-way") for file in files}) == 2


def test_the_commands_begin_check_and_print_a_course(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["course"]) == 0
    assert "first-stone" in capsys.readouterr().out
    assert cli.main(["course", "--new"]) == 2
    assert [cli.main(["course", "--new", "a.toml"]) for _ in range(2)] == [0, 2]
    text = RIVER_MATHS.replace("The long way", "<i>Long</i>")
    Path("a.toml").write_text(text, encoding="utf-8")
    assert cli.main(["course", "a.toml"]) == 0
    assert cli.main(["worksheet", "--course", "a.toml", "--out", "."]) == 0
    sheet, key = (Path(f"{n}-a.html").read_text(encoding="utf-8") for n in ("puzzles", "answers"))
    assert all(one.text in sheet for one in read_course(text).levels.values())
    assert "&lt;i&gt;Long" in sheet
    assert "<i>Long" not in sheet + key
    assert ["Right 3; Up 2." in page for page in (sheet, key)] == [False, True]
