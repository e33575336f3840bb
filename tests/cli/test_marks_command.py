"""`pedro marks`, and a tournament's gradebook."""

import csv
from pathlib import Path

import pytest

from pedro_widget.cli import main
from pedro_widget.learning.assignments import Assignment, read_codes
from tests.classroom.desk import from_home, notebook
from tests.inbox.workbooks import workbook

FIXTURES = Path(__file__).parents[1] / "fixtures"
WEEK = Assignment("abc", "Week 1", "", ("a", "b", "c"))
WORKSHEET = (
    "Identifier;Full name;Grade;Maximum Grade;Last modified (grade)\n"
    "Participant 8;Zoë Roth;;10,00;-\nParticipant 7;Zoë Roth;;10,00;-\n"
    "Participant 9;Al Fox;;10,00;-\n"
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def put(path, data):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def hand_in(path, name, *rights, asked=WEEK):
    answers = [(n % 3, "x", right) for n, right in enumerate(rights)]
    put(f"work/{path}", from_home(name, WEEK, *answers)._replace(asked=asked).file("Week 1")[1])


def namesakes():
    hand_in("Zoë Roth_7_assignsubmission_file/a.txt", "Zoë Roth", True)
    hand_in("Zoë Roth_8_assignsubmission_file/a.txt", "Zoë Roth", True, True)


def marked(*options, work=("work",), separator=","):
    assert main(["marks", *work, "--csv", "out.csv", *options]) == 0
    return list(
        csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines(), delimiter=separator)
    )


def test_namesakes_get_a_row_each_with_their_id():
    namesakes()
    head, *rows = marked()
    assert (head[:3], head[-1]) == (["pupil", "Week 1: score", "Week 1: maximum"], "id")
    assert {row[-1]: row[1:3] for row in rows} == {"7": ["1", "3"], "8": ["2", "3"]}


def test_the_gradebook_is_filled_by_id(capsys):
    namesakes()
    rows = marked("--gradebook", put("sheet.csv", WORKSHEET), separator=";")
    assert [(row[2], row[-1]) for row in rows[1:]] == [("6,67", "2"), ("3,33", "1"), ("", "")]
    assert "no marks here: Al Fox" in capsys.readouterr().out


def test_work_that_may_be_either_pupils_is_neithers(capsys):
    hand_in("ana.txt", "Ana L.", True)
    hand_in("al.txt", "fox al", True, True)
    rows = [["Name", "ID"], ["Ana López", "007"], ["Ana Lund", 12], ["Al Fox", 13]]
    _, *rows = marked("--roster", put("7b.xlsx", workbook({"7b": rows})))
    assert [(row[0], row[1], row[-1]) for row in rows] == [
        ("Ana López", "", "'007"),
        ("Ana Lund", "", "12"),
        ("Al Fox", "2", "13"),
        ("Ana L.", "1", ""),
    ]
    assert "ana.txt has a row of its own, Ana L." in capsys.readouterr().err


def test_unclear_work_reaches_no_row_of_the_gradebook(capsys):
    hand_in("zoe.txt", "Zoë Roth", True)
    rows = marked("--gradebook", put("sheet.csv", WORKSHEET), separator=";")
    assert {(row[2], row[-1]) for row in rows[1:]} == {("", "")}
    assert "Not matched" in capsys.readouterr().out


def test_a_quiz_is_marked_as_one_though_a_pupil_edited_the_link():
    quiz = WEEK._replace(quiz=True)
    hand_in("a.txt", "Al Fox", False, False, False, True, asked=WEEK._replace(questions=("a",)))
    hand_in("b.txt", "Bo Li", True, asked=quiz)
    hand_in("c.txt", "Cy Ng", True, asked=quiz)
    assert {row[0]: row[1:3] for row in marked()}["Al Fox"] == ["0", "3"]


def test_a_code_of_version_1_is_marked_and_its_link_gives_the_maximum(capsys):
    old = str(FIXTURES / "hand-in-v1.txt")
    head, row = marked(work=[old])
    assert (head[1], row[:3]) == ("Week 1: score", ["Ana López", "1", ""])
    assert "give the assignment's link" in capsys.readouterr().err
    (hand_in,) = read_codes(Path(old).read_text("utf-8"))
    asked = (hand_in.tries[0].question, "more", "yet more")
    link = Assignment(hand_in.assignment, "Whole", "", asked).link
    assert marked(work=[old, f"http://127.0.0.1:8866/?{link}"])[1][:3] == ["Ana López", "1", "3"]
    assert not capsys.readouterr().err


def test_a_code_of_version_2_holds_its_assignment():
    head, row = marked(work=[str(FIXTURES / "hand-in-v2.txt")])
    assert (head[1], row[:3]) == ("Week 2: score", ["Ana López", "1", "3"])


def test_a_notebook_is_marked_and_a_bad_file_is_named(capsys):
    put("work/Al Fox.ipynb", notebook("cost-none"))
    put("work/essay.pdf", "%PDF")
    assert marked()[1][:2] == ["Al Fox", "1"]
    assert "Not marked: work/essay.pdf" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("work --roster odd.csv --csv out.csv", "odd.csv: It is not clear which of the columns"),
        ("work --gradebook odd.csv --csv odd.csv", "would be lost"),
        ("wrok --csv out.csv", "no file or folder called wrok"),
        ("odd.csv --csv out.csv", "nothing was written"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, arguments, cause):
    namesakes()
    put("odd.csv", odd := "Ruiz;Sanz;Eva\nGil;Mora;Leo")
    assert main(["marks", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert (Path("odd.csv").read_text(), Path("out.csv").exists()) == (odd, False)


def test_a_tournaments_scores_go_into_the_gradebook():
    put("bots/Zoë Roth_7_assignsubmission_file/bot.py", "def my_bot(view, rng):\n    return 1 / 0")
    good = (
        "from pedro_widget import bots\ndef my_bot(view, rng):\n    return bots.careful(view, rng)"
    )
    put("bots/Zoë Roth_8_assignsubmission_file/bot.py", good)
    options = ["--games", "2", "--workers", "1", "--gradebook", put("sheet.csv", WORKSHEET)]
    assert main(["tournament", "bots", *options, "--csv", "out.csv"]) == 0
    rows = [line.split(";") for line in Path("out.csv").read_text("utf-8").splitlines()]
    assert [(row[2], row[-1]) for row in rows[1:]] == [("10", "100"), ("0", "0"), ("", "")]
