"""Stars in a file."""

from pathlib import Path

import pytest

from pedro_widget import PedroError
from pedro_widget.base.storage import Storage
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.learning.progress.progress_file import ProgressFile
from pedro_widget.ui.notebook import NotebookStorage
from tests.learning.earning import award
from tests.our_course import LEVELS
from tests.screens.driver import Driver

V1 = (Path(__file__).parents[1] / "fixtures/progress-v1.json").read_bytes()


def restarted():
    return Progress(ProgressFile())


def test_the_best_stars_survive_a_restart():
    for stars in (1, 3, 2):
        award(restarted(), "first-steps", stars)
    assert restarted().stars() == {"first-steps": 3}


def test_two_tables_keep_each_others_stars():
    one, two = restarted(), restarted()
    assert one.stars() == two.stars() == {}
    award(one, "first-steps", 3)
    award(two, "once-each", 1)
    assert one.stars() == {"first-steps": 3, "once-each": 1}


def test_reset(progress_file):
    progress_file.write_bytes(V1)
    restarted().reset()
    assert restarted().stars() == {}


def test_version_1_is_read_and_added_to(progress_file):
    progress_file.write_bytes(V1)
    stars = restarted().stars()
    assert stars == {"first-steps": 3, "once-each": 2, "pairs-pay": 1}
    assert set(stars) <= set(LEVELS)
    award(restarted(), "once-each")
    assert restarted().stars() == stars | {"once-each": 3}


damaged = pytest.mark.parametrize(
    ("data", "cause"),
    [
        (V1[:40], "cut off"),
        (b"\xff\x00\x81", "damaged"),
        (b"[]", "not a progress file"),
        (V1.replace(b'"version": 1', b'"version": 2'), "newer"),
        (V1.replace(b": 3", b": 4"), "1 to 3 stars"),
        (V1.replace(b": 3", b": true"), "1 to 3 stars"),
    ],
    ids=["cut", "binary", "other", "newer", "four", "true"],
)


@damaged
def test_a_file_that_cannot_be_read_is_set_aside(progress_file, data, cause):
    progress_file.write_bytes(data)
    notice = (progress := restarted()).set_aside_if_damaged()
    aside = progress_file.with_name("progress.damaged-1.json")
    assert aside.read_bytes() == data
    assert cause in notice and str(aside) in notice
    assert "first-steps" not in progress.stars()
    assert progress.set_aside_if_damaged() == ""


@damaged
def test_a_file_damaged_after_opening_is_not_overwritten(progress_file, data, cause):
    progress_file.write_bytes(data)
    award(progress := restarted(), "once-each")
    assert progress_file.with_name("progress.damaged-1.json").read_bytes() == data
    assert "first-steps" not in progress.stars()


def test_reading_damaged_stars_changes_nothing():
    (storage := Storage()).write("progress", "{")
    assert Progress(storage).stars() == {}
    assert (storage.read("progress"), storage.read("damaged-1:progress")) == ("{", "")


def test_only_the_progress_goes_into_the_file(progress_file):
    tab = Driver.page().tab
    (storage := NotebookStorage(tab)).write("speed", "Fast")
    storage.set_aside("speed")
    assert (storage.read("speed"), tab.storage.read("damaged-1:speed")) == ("", "Fast")
    assert not list(progress_file.parent.iterdir())


def test_a_second_damaged_file_does_not_replace_the_first(progress_file):
    for text in ("one", "two"):
        progress_file.write_text(text)
        restarted().set_aside_if_damaged()
    aside = sorted(progress_file.parent.glob("*.json"))
    assert [path.read_text() for path in aside] == [
        "one",
        "two",
    ]


def test_a_damaged_file_that_cannot_be_moved_is_left_alone(progress_file, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    progress_file.write_text("one")
    monkeypatch.setattr(Path, "rename", refuse)
    with pytest.raises(PedroError, match="PEDRO_PROGRESS"):
        award(restarted(), "first-steps", 3)
    assert progress_file.read_text() == "one"


def test_a_folder_that_cannot_be_made_is_named(progress_file, monkeypatch):
    progress_file.touch()
    monkeypatch.setenv("PEDRO_PROGRESS", str(progress_file / "stars.json"))
    with pytest.raises(PedroError, match="PEDRO_PROGRESS"):
        award(restarted(), "first-steps", 3)
