"""A learner's copy of the notebooks."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

from pedro_widget import cli
from pedro_widget.base.errors import PedroError
from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.hosts.lab.copying import copy_missing
from pedro_widget.learning.assignments.results import MEDIA_TYPE
from pedro_widget.lessons.editions import news
from pedro_widget.lessons.translating import LANGUAGE
from tests.browser.harness import write_notebook
from tests.hosts.stand_in import write_lesson

FIXTURES = Path(__file__).parents[1] / "fixtures"
CARDS = "rules/1-cards.ipynb"


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "source"
    for name in [CARDS, "start.ipynb", ".ipynb_checkpoints/start.ipynb"]:
        write_lesson(source, name, "Original")
    (source / "rules/notes.txt").write_text("Original")
    return source


@pytest.fixture
def mine(source, tmp_path):
    copy_missing(source, mine := tmp_path / "deep" / "mine")
    return mine


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def work_in(path):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[0].source = "My own work"
    nbformat.write(notebook, path)


def test_only_what_is_missing_is_copied(source, mine):
    work_in(mine / CARDS)
    before = files(mine)
    assert before.keys() == {CARDS, "start.ipynb", "rules/notes.txt"}
    (mine / "start.ipynb").unlink()
    copy_missing(source, mine)
    assert files(mine) == before
    assert not news(source, mine)


def test_a_file_in_the_way_is_named(source):
    with pytest.raises(PedroError, match=r"start\.ipynb.*Choose another --dir"):
        copy_missing(source, source / "start.ipynb")


def test_a_newer_edition_is_announced_until_it_is_fetched(source, mine):
    work_in(mine / CARDS)
    before = files(mine)
    write_lesson(source, CARDS, "Better")
    copy_missing(source, mine)
    assert files(mine) == before
    (told,) = news(source, mine)
    assert f"a newer edition of {CARDS}." in told
    (mine / CARDS).rename(mine / "rules/mine.ipynb")
    copy_missing(source, mine)
    assert b"Better" in files(mine)[CARDS]
    assert not news(source, mine)


def test_new_pictures_make_no_new_edition(source, mine):
    notebook = json.loads((source / CARDS).read_bytes())
    notebook["cells"][0]["id"] = "another"
    (source / CARDS).write_text(json.dumps(notebook))
    assert not news(source, mine)


@pytest.mark.parametrize("text", ["", "[]", '{"metadata": {}}', "\xff"])
def test_a_file_that_we_did_not_copy_is_left_in_peace(source, mine, text):
    for name in (CARDS, "01-my-homework.ipynb"):
        (mine / name).write_text(text, encoding="latin-1")
    assert not news(source, mine)


@pytest.mark.parametrize(("code", "older"), [("1 + 1", False), ("1 + 2", True)])
@pytest.mark.parametrize("stored", ["edition-v1.ipynb", "edition-v1-es.ipynb"])
def test_the_first_version_of_the_stamp_is_read(source, mine, code, older, stored):
    write_notebook(source / CARDS, code)
    shutil.copy(FIXTURES / stored, mine / CARDS)
    assert bool(news(source, mine)) == older


def test_another_language_replaces_only_unused_copies_and_then_stays(tmp_path, capsys, monkeypatch):
    def lab(*more):
        assert cli.main(["lab", "--copy-only", "--dir", str(tmp_path), *more]) == 0
        spoken = {
            name: json.loads(data)["metadata"].get(LANGUAGE)
            for name, data in files(tmp_path).items()
        }
        return {name for name in spoken if spoken[name] == "es"}, capsys.readouterr().out

    monkeypatch.setattr("pedro_widget.hosts.kernels.running.illustrate", lambda _: None)
    lab()
    work_in(tmp_path / CARDS)
    answered = nbformat.read(falls := tmp_path / "rules/2-falls.ipynb", as_version=4)
    answered.cells[4].outputs[0].data[MEDIA_TYPE] = {"status": "right"}
    nbformat.write(answered, falls)
    before = files(tmp_path)

    spanish, told = lab("--lang", "es")
    rest = {"start.ipynb", "rules/3-sombrero.ipynb", "rules/4-pay.ipynb", "rules/5-game.ipynb"}
    assert spanish == rest == {name for name, _ in files(tmp_path).items() - before.items()}
    assert f"work in them: {CARDS}, rules/2-falls.ipynb." in told
    (tmp_path / CARDS).unlink()
    spanish, told = lab()
    assert spanish == {*rest, CARDS}
    assert not news(shipped_notebooks(), tmp_path) and "Kept" not in told


def test_the_first_releases_copies_are_kept(tmp_path, capsys):
    for name in ("02-stones.ipynb", "page.ipynb"):
        shutil.copy(FIXTURES / "first-release" / name, tmp_path)
    before = files(tmp_path)
    assert cli.main(["lab", "--copy-only", "--dir", str(tmp_path)]) == 0
    assert files(tmp_path).items() >= before.items()
    assert {"start.ipynb", CARDS} <= files(tmp_path).keys()
    assert "edition" not in capsys.readouterr().out
