import pytest

from pedro_widget.engine.errors import PedroError
from pedro_widget.hosts.voila.notebooks import copy_missing, first_lesson


@pytest.fixture
def source(tmp_path):
    for name in ["01-b.ipynb", "00-a.ipynb", "page.ipynb", "more/c.txt", ".ipynb_checkpoints/d"]:
        path = tmp_path / "source" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("original")
    return tmp_path / "source"


def test_only_what_is_missing_is_copied(source, tmp_path):
    mine = tmp_path / "deep" / "mine"
    copy_missing(source, mine)
    (mine / "00-a.ipynb").write_text("my work")
    (mine / "01-b.ipynb").unlink()
    copy_missing(source, mine)
    assert {path.name: path.read_text() for path in mine.rglob("*") if path.is_file()} == {
        "00-a.ipynb": "my work",
        "01-b.ipynb": "original",
        "page.ipynb": "original",
        "c.txt": "original",
    }


def test_a_file_in_the_way_is_named(source):
    with pytest.raises(PedroError, match=r"page\.ipynb.*Choose another --dir"):
        copy_missing(source, source / "page.ipynb")


def test_the_first_lesson_has_the_lowest_number(source):
    assert first_lesson(source) == "00-a.ipynb"
