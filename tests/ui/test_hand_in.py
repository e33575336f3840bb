"""Hand in, from a lesson's last cell to the marks."""

import csv
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.learning.assignments import read_codes
from pedro_widget.ui.notebook import ASKED
from tests.lessons.sample import LESSON, NUMBER

FIXTURE = Path(__file__).parents[1] / "fixtures/hand-in-v3.txt"


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch, tmp_path):
    monkeypatch.setenv("PEDRO_PROGRESS", str(tmp_path / "progress.json"))
    ASKED.clear()


def press(stage, act, **fields):
    stage._receive({"act": act, "fields": fields})
    return stage._html


def handed_in(stage, name):
    files = []
    stage.request = lambda _, data=None: files.append(data)
    press(stage, "hand-in")
    press(stage, "save", typed=name)
    return files[-1]


def marks(tmp_path, *files):
    for n, data in enumerate(files):
        (tmp_path / f"{n}.txt").write_bytes(data)
    out = tmp_path / "marks.csv"
    assert main(["marks", *map(str, tmp_path.glob("*.txt")), "--csv", str(out)]) == 0
    return [row[:4] for row in csv.reader(out.read_text("utf-8-sig").splitlines())]


def test_a_lesson_is_marked_out_of_all_its_exercises(tmp_path):
    stage, most = pedro.hand_in(), len(LESSON.exercises)
    assert "nothing to hand in yet" in press(stage, "hand-in")
    assert not pedro.check(NUMBER.name, NUMBER.truth + 1000)
    assert pedro.check(NUMBER.name, NUMBER.truth)
    assert f"1 of {most} right" in press(stage, "hand-in")
    assert "Type your name first" in press(stage, "save", typed=" ")
    assert "PEDRO-3-" in press(stage, "code", typed="Ana")
    head, row = marks(tmp_path, handed_in(stage, "Ana"))
    assert (head[1], row) == (f"{LESSON.title}: score", ["Ana", "1", str(most), "0"])


def test_a_teachers_own_notebook_has_its_title_and_one_column(tmp_path):
    pedro.check(pedro.Exercise("halve", "Half of 8?", 4), 4)
    pedro.check(pedro.Exercise("double", "Twice 8?", 16), ...)
    head, *rows = marks(tmp_path, handed_in(pedro.hand_in("Week 3"), "Ben"), FIXTURE.read_bytes())
    assert head[1] == "Week 3: score"
    assert rows == [["Ana", "1", "2", "1"], ["Ben", "1", "2", "1"]]


def test_a_code_with_a_damaged_outline_is_refused():
    (good,) = read_codes(FIXTURE.read_text())
    (read,) = read_codes(good._replace(outline=good.outline._replace(questions=(1,))).code)
    assert "cut off or damaged" in str(read)
