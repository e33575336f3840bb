import csv
import errno
import os
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pedro_widget import Game, PedroError
from pedro_widget.base import files
from pedro_widget.game import records


@pytest.fixture
def saved(tmp_path):
    Game(["Zoë", "Ben"]).save(tmp_path / "match.json")
    return tmp_path / "match.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_opens_however_an_editor_saved_it(saved, encoding):
    saved.write_bytes(saved.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert Game.load(str(saved)).names == ("Zoë", "Ben")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\N{BOM}")))
@example("\n".join(["Ana López", "Даша", "Ben"]))
@example('# coding: cp1252\nname = "José"')
@example("→")
def test_unicode_is_never_garbled(text):
    marked = (("\N{BOM}" + text).encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be"))
    assert {*map(files.decode, (text.encode(), *marked))} == {text}


@pytest.mark.parametrize("text", ["É", "ÉÈÀ", "Zoë", "O’Neil – 5 €", "Ñ\nÉ", "Chloë, sœur"])
def test_a_few_letters_of_windows_1252_are_enough(text):
    assert files.decode(text.encode("cp1252")) == text


def test_saving_replaces_the_file_and_leaves_no_other(saved):
    Game(3).save(saved)
    assert Game.load(saved).state.players == 3
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_failing_write_keeps_the_old_file(saved, monkeypatch, owner, step):
    def full_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(owner, step, full_disk)
    with pytest.raises(PedroError, match=r"match\.json: No space left"):
        Game(3).save(saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


def test_a_tilde_is_the_home_folder_or_else_part_of_the_name(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):  # Windows reads the second
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    Game(3).save("~/home.json")
    Game(4).save("~draft.json")
    assert Game.load("home.json").state.players == 3
    assert Game.load("~draft.json").state.players == 4


@pytest.mark.parametrize("name", ["nowhere/match.json", ".", "match.json/inside.json"])
def test_a_path_that_cannot_be_a_file(saved, name):
    with pytest.raises(PedroError, match="Cannot read"):
        Game.load(saved.parent / name)
    with pytest.raises(PedroError, match="Cannot write"):
        Game(2).save(saved.parent / name)


@pytest.mark.parametrize("path", [None, 1, "a\0b"])
def test_something_that_is_no_path(path):
    for use in (Game.load, Game(2).save):
        with pytest.raises(PedroError, match="not a file name"):
            use(path)


def test_a_huge_file_is_refused(saved):
    saved.write_bytes(saved.read_bytes() + b" " * 5_000_000)
    with pytest.raises(PedroError, match="too big"):
        Game.load(saved)


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\0", b"{\0", b'{"']), st.binary())
def test_any_other_bytes_are_refused(start, rest):
    with pytest.raises(PedroError, match="game record"):
        records.loads(files.decode(start + rest))


def test_a_file_that_windows_holds_open_is_waited_for_briefly(saved, monkeypatch):
    def held(draft, target, replace=Path.replace):
        if next(refusals, False):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    refusals = iter([True] * 2)
    Game(3).save(saved)
    refusals = iter([True] * 99)
    with pytest.raises(PedroError, match="another program has it open"):
        Game(4).save(saved)
    assert Game.load(saved).state.players == 3


@pytest.mark.parametrize("cell", ["x;=1+1", 'x;"=1+1', "x; +1", "x\t@A1", "x\n-1+1", "=1;=2"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_wherever_a_line_is_split(cell, separator):
    lines = files.as_csv([["a", cell, "b"]]).decode("utf-8-sig").splitlines()
    cells = [one for row in csv.reader(lines, delimiter=separator) for one in row]
    assert not [one for one in cells if one.lstrip(' "').startswith(tuple("=+-@"))]
