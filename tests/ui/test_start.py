"""The front page, and whose progress it shows."""

import json
import re

import nbformat
import pytest
from nbformat.v4 import new_markdown_cell

import pedro_widget as pedro
from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.base.storage import Storage
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.learning.progress.progress_file import ProgressFile
from pedro_widget.lessons.editions import START
from pedro_widget.lessons.units import UNITS, read_units
from pedro_widget.ui import start
from tests.hosts.stand_in import write_lesson
from tests.learning.earning import award, solve_exercise
from tests.our_course import COURSE
from tests.screens.driver import Driver

STONES = COURSE.route("stones")


def ask(name):
    return f'pedro.check(\n    "{name}", ...\n)'


@pytest.fixture
def folder(tmp_path, monkeypatch):
    stretch = new_markdown_cell("## Stretch")
    write_lesson(tmp_path, "rules/2-a.ipynb", "A", ask("a"), ask("a"), stretch, ask("more"))
    write_lesson(tmp_path, "rules/10-b.ipynb", "B <i>", 'pedro.lesson("stones")', ask("b"))
    write_lesson(tmp_path, "chance/1-c.ipynb", "C", ask("c"), ask("d"))
    write_lesson(tmp_path, "bots/1-e.ipynb", "E", ask("e"))
    monkeypatch.setattr(start, "shipped_notebooks", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def voila(monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "any")


def earn(storage, exercises=(), levels=()):
    for name in exercises:
        solve_exercise(Progress(storage), name)
    for level in levels:
        award(Progress(storage), level, 1)
    return storage


def arriving(widget, storage):
    you = Driver.of(widget)
    widget._receive({"url": "http://localhost/", "stored": storage.texts_from("")})
    return you


def next_for(you):
    return re.search(r'pp-door[^>]*href="(.*?)"', you.html)[1]


def test_the_lessons_are_read_from_their_notebooks(folder):
    you = Driver.of(start.contents())
    assert "Start here A The rules" in you.text
    assert "1. A Why A? 35 minutes 2. B <i> Why B <i>?" in you.text
    earn(ProgressFile(), ["a", "more", "b"], STONES[:1])
    assert "Why A? Done, with the stretch" in you.press("look").text
    assert f"2 of {len(STONES) + 1} done" in you.text
    assert "1 of 2 lessons" in you.text
    assert "pedro lab" not in you.text


@pytest.mark.parametrize(
    ("exercises", "levels", "ahead"),
    [
        ("", STONES, "rules/2-a"),  # stars from the game's page begin no lesson
        ("a", (), "rules/10-b"),
        ("ab", (), "rules/10-b"),
        ("ab", STONES, "chance/1-c"),
        ("c", (), "chance/1-c"),
        ("cd", (), "rules/2-a"),
        ("abcd", STONES, "bots/1-e"),
    ],
)
def test_a_visitor_is_shown_the_next_lesson(folder, voila, exercises, levels, ahead):
    earn(ProgressFile(), "abcde", STONES)  # by whoever runs the server
    you = arriving(start.contents(), earn(Storage(), exercises, levels))
    assert next_for(you) == f"{ahead}.ipynb"
    assert "It needs JupyterLab" in you.text


def test_the_end_is_marked(folder):
    earn(ProgressFile(), "abcde", STONES)
    assert "You have done every lesson!" in Driver.of(start.contents()).text


def test_a_damaged_notebook_is_named(folder):
    (folder / "rules/2-a.ipynb").write_text("{")
    with pytest.raises(pedro.PedroError, match=r"2-a\.ipynb cannot be read"):
        start.contents()


def test_a_chapter_opens_at_the_visitors_first_unsolved_level_only_once(voila, progress_file):
    you = arriving(chapter := pedro.lesson("stones"), earn(Storage(), levels=STONES[:1]))
    assert you.screen.level is COURSE.levels[STONES[1]]
    screen = you.press("Hint").screen
    (sent,) = you.requests
    assert sent["store"].startswith("try:")
    assert arriving(chapter, Storage()).screen is screen
    assert not progress_file.exists()


def test_what_is_earned_before_the_browser_reports_is_sent_when_it_does(voila):
    you = Driver.of(widget := pedro.learn())
    earn(you.session.storage, "a")
    assert not you.requests
    widget._receive({"url": "http://localhost/", "stored": {}})
    assert [json.loads(sent["text"])["tried"][1] for sent in you.requests] == ["exercise=a"]


def test_the_start_notebook_lists_every_lesson_before_it_is_run():
    units = read_units(shipped_notebooks())
    assert tuple(units) == UNITS
    cells = nbformat.read(shipped_notebooks() / START, as_version=4).cells
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert re.findall(r"^\| \d.*", text, re.MULTILINE) == [
        f"| {number} | [{lesson.title}]({lesson.path}) | {lesson.question} |"
        for lessons in units.values()
        for number, lesson in enumerate(lessons, 1)
    ]
