"""Which notebooks an export holds."""

import json

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output, writes

from pedro_widget.cli import main
from pedro_widget.hosts.export import Shelf
from pedro_widget.hosts.export.folder import ExportFolder
from pedro_widget.hosts.export.lite.app import addresses
from pedro_widget.lessons.units import shipped_lessons
from pedro_widget.text import speaking

BLANK = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": []}


def test_every_lesson_has_a_link_a_listing_and_its_words():
    shelf = Shelf()
    files, links = shelf.files(), addresses(shelf)
    assert links["start"].endswith("path=start.ipynb")
    for lesson in shipped_lessons():
        assert links[lesson.name] == f"lite/notebooks/index.html?path={lesson.path}"
        listing = json.loads(files[f"api/contents/{lesson.path.partition('/')[0]}/all.json"])
        assert lesson.path in [one["path"] for one in listing["content"]]
        assert files[f"text/{lesson.path}.html"].startswith(b"<h1>")


def test_the_lessons_are_in_the_exports_language():
    with speaking("de"):
        assert b"set_language" in Shelf().files()["files/rules/1-cards.ipynb"]


def test_one_notebook_comes_alone_and_a_folder_without_what_is_hidden_or_exported(tmp_path):
    (tmp_path / ".ipynb_checkpoints").mkdir()
    for name in ("a.ipynb", "b.ipynb", ".ipynb_checkpoints/a.ipynb", "data.csv"):
        (tmp_path / name).write_text(json.dumps(BLANK))
    ExportFolder(tmp_path / "site").fill({"lite/files/a.ipynb": b"{}"})
    alone, folder = Shelf(tmp_path / "a.ipynb"), Shelf(tmp_path)
    assert ([*alone.notebooks], alone.others, alone.front) == (["a.ipynb"], {}, "a.ipynb")
    assert ([*folder.notebooks], [*folder.others]) == (["a.ipynb", "b.ipynb"], [])
    assert addresses(folder)["start"] == "lite/tree/index.html"


def test_the_answers_that_a_teacher_gave_are_not_published(tmp_path):
    cell = new_code_cell("check('sum', ...)", execution_count=1)
    cell.outputs = [new_output("display_data", {"text/plain": "Right: 4711"})]
    notebook = new_notebook(cells=[cell], metadata={"widgets": {"state": {"value": 4711}}})
    (tmp_path / "a.ipynb").write_text(writes(notebook))
    published = Shelf(tmp_path).files()["files/a.ipynb"].decode()
    assert "check('sum', ...)" in published
    assert "4711" not in published


def test_a_module_in_a_folder_is_published_with_the_notebook_that_imports_it(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/dice.py").write_text("")
    cells = [new_code_cell("from kit.dice import roll")]
    (tmp_path / "a.ipynb").write_text(writes(new_notebook(cells=cells)))
    assert [*Shelf(tmp_path).others] == ["kit/dice.py"]


def test_only_the_files_that_a_notebook_names_are_published(tmp_path):
    source = "import tools\nopen('data.csv')  # for marks, see ![](my%20map.png)"
    (tmp_path / "a.ipynb").write_text(writes(new_notebook(cells=[new_code_cell(source)])))
    for name in ("tools.py", "data.csv", "more.csv", "my map.png", "marks.py", "ta.csv", "data.c"):
        (tmp_path / name).write_text("open('more.csv')")
    assert Shelf(tmp_path).others.keys() == {"tools.py", "data.csv", "more.csv", "my map.png"}


@pytest.mark.parametrize(
    ("name", "text", "refusal"),
    [
        ("a.txt", "words", "There is no notebook"),
        ("a.ipynb", None, "There is no notebook"),
        ("a.ipynb", "{", "cannot be read as a notebook"),
        ("a.ipynb", "[]", "cannot be read as a notebook"),
        ("a.ipynb", '{"nbformat": 4}', "cannot be read as a notebook"),
    ],
)
def test_what_is_no_notebook_is_refused_and_nothing_is_written(
    tmp_path, capsys, name, text, refusal
):
    if text:
        (tmp_path / name).write_text(text)
    assert main(["export", str(tmp_path / "out"), "--notebooks", str(tmp_path / name)]) == 2
    assert refusal in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
