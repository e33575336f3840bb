"""A notebook's answers are its own, whoever else uses the login."""

import json
import shutil
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.learning.assignments.notebook_log import NotebookLog
from pedro_widget.learning.assignments.results import MEDIA_TYPE, read_results
from pedro_widget.learning.progress.progress_file import ProgressFile
from pedro_widget.ui import notebook
from tests.screens.driver import Driver
from tests.screens.learning import solve

FIXTURES = Path(__file__).parents[1] / "fixtures"


def saved_with(*results):
    return json.dumps({"cells": [{"outputs": [{"data": {MEDIA_TYPE: one}}]} for one in results]})


class Editor:
    """Opens a notebook of an exercise and a level in a new kernel, and runs all."""

    def __init__(self, file, kernel=""):
        self.file = file
        notebook._logs[ProgressFile().path] = NotebookLog(ProgressFile(), file, kernel)
        self.run_all()

    def run_all(self):
        pedro.Exercise("sum", "One and one?", 2)
        self.cells = pedro.check("sum", ...)._stage, pedro.lesson("first-steps")
        return self

    def answer(self):
        Driver.of(self.cells[0]).press("Check", answer="3").press("Check", answer="2")
        solve(Driver.of(self.cells[1]))
        return self

    def text(self):
        return saved_with(*(cell.receipt().bundle()[MEDIA_TYPE] for cell in self.cells))

    def save(self):
        self.file.write_text(self.text())
        return self

    def verdicts(self):
        return [one.right for one in read_results(self.text()).tries]


ANSWERED = [False, True, True]


@pytest.fixture
def handed_out(tmp_path, monkeypatch):
    """Gives a copy of a file that the teacher has run, and saved unanswered."""
    (own := tmp_path / "teacher.ipynb").write_text(saved_with())
    Editor(own).save()

    def copy(name):
        monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / name))
        return Path(shutil.copy(own, tmp_path / name))

    return copy


@pytest.mark.parametrize("bens", ["ben.ipynb", "ana.ipynb"], ids=["beside it", "in its place"])
@pytest.mark.parametrize("kernel", ["", "the same"])
@pytest.mark.parametrize("saves", [True, False])
def test_an_untouched_copy_has_none_of_the_logins_answers(handed_out, bens, kernel, saves):
    ana = Editor(handed_out("ana.ipynb"), kernel).answer()
    if saves:
        ana.save()
    ben = Editor(handed_out(bens), kernel)
    assert ben.verdicts() == []
    assert "solved" not in Driver.of(ben.cells[0]).text
    assert ben.answer().verdicts() == ANSWERED


def test_a_fresh_copy_under_a_kernel_that_runs_on_has_no_answers(handed_out):
    editor = Editor(handed_out("ana.ipynb")).answer().save().run_all()
    handed_out("ana.ipynb")
    assert editor.run_all().verdicts() == []


def test_answers_survive_run_all_and_restarts_with_nothing_saved(handed_out):
    editor = Editor(file := handed_out("ana.ipynb")).answer()
    assert editor.run_all().verdicts() == ANSWERED
    assert Editor(file).verdicts() == Editor(file).verdicts() == ANSWERED


def test_answers_survive_a_save_that_lacks_them(handed_out):
    editor = Editor(file := handed_out("ana.ipynb"), "kernel")
    blank = editor.text()
    editor.answer()
    file.write_text(blank)  # as after a reload, which outputs do not follow
    assert Editor(file, "kernel").verdicts() == ANSWERED
    file.write_text(saved_with())  # just as Run All had cleared them
    assert Editor(file, "kernel").verdicts() == ANSWERED


def test_answers_go_with_the_file_to_another_name_and_login(handed_out, tmp_path, monkeypatch):
    file = Editor(handed_out("ana.ipynb")).answer().save().file
    monkeypatch.setenv("PEDRO_PROGRESS", str(tmp_path / "at-home.json"))
    assert Editor(file.rename(tmp_path / "Ana López.ipynb")).verdicts() == ANSWERED


def test_a_chapter_skips_only_what_this_notebook_has_won(handed_out):
    Editor(handed_out("ana.ipynb")).answer()
    assert "2/" in Driver.of(pedro.lesson("cards")).text
    Editor(handed_out("ben.ipynb"))
    assert "1/" in Driver.of(pedro.lesson("cards")).text


@pytest.mark.parametrize("earlier", [True, False])
def test_an_old_result_is_carried_over_as_sure_or_unsure_as_it_was(handed_out, earlier):
    old = json.loads((FIXTURES / "results-v1.json").read_text())[0]
    (file := handed_out("ana.ipynb")).write_text(
        text := saved_with(old | {"name": "sum", "earlier": earlier})
    )
    before, after = read_results(text), read_results(Editor(file).text())
    assert after[:2] == before[:2]
    assert (bool(after.earlier), bool(after.tries)) == (earlier, not earlier)


def test_an_answer_that_cannot_be_stored_gets_no_verdict(handed_out, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    editor = Editor(handed_out("ana.ipynb"))
    monkeypatch.setattr("os.fsync", full)
    you = Driver.of(editor.cells[0]).press("Check", answer="2")
    assert "No space left" in you.text and "Yes" not in you.text
    assert editor.verdicts() == []
    assert pedro.check("sum", 2)  # the cell holds this one
    assert editor.run_all().verdicts() == [True]


def test_results_of_version_2_are_read():
    saved = read_results(saved_with(*json.loads((FIXTURES / "results-v2.json").read_text())))
    assert [(one.answer, one.right) for one in saved.tries] == [
        ("1/2", False),
        ("2/9", True),
        ("R1", True),
    ]
