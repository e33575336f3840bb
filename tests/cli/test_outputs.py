"""No command writes over its input, and each finds a bad output before it does the work."""

import csv
import os
import signal
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.tournaments.tournament import Judge, Tournament

BOT = "def my_bot(view, rng):\n    return view.hand[0]\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bots").mkdir()
    for name in ("bots/ana.py", "ben.py", "bots/weights.csv", "data.txt"):
        Path(name).write_text(BOT)
    pedro.Game(2).save("g.json")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.skipif(os.name == "nt", reason="makes symbolic links")
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("replay g.json --gif g.json", "would be lost"),
        ("replay g.json --gif bots/../g.json", "would be lost"),
        ("replay g.json --gif soft", "would be lost"),
        ("replay soft --gif g.json", "would be lost"),
        ("replay g.json --gif hard", "would be lost"),
        ("replay g.json --gif nowhere/g.gif", "Choose a folder that exists"),
        ("replay g.json --gif loop", "Cannot write"),
        ("replay g.json --gif bots", "is a folder"),
        ("tournament bots --csv bots/ana.py", "would be lost"),
        ("tournament bots --csv ben.py", "would be lost"),
        ("tournament bots --csv door/weights.csv", "a bot may need it"),
        ("tournament bots --csv data.txt", "a bot may need it"),
        ("tournament bots --csv bots/new.py", "taken for a bot"),
        ("tournament bots --csv nowhere/s.csv", "Choose a folder that exists"),
        ("tournament bots --csv .", "is a folder"),
        ("tournament bots --save-game 20", "from 0 to 19"),
        ("tournament bots --save-game 1", "is a folder"),
        ("tournament bots --save-game 0 --csv game-0.json", "both write"),
        ("worksheet --out . --seed 1", "is a folder"),
    ],
)
def test_a_bad_output_is_refused_before_the_work(command, message, folder, monkeypatch, capsys):
    links = {"soft": "g.json", "door": "bots", "loop": "loop"}
    for link, target in {**links, "bots/ben.py": "../ben.py", "bots/d": "../data.txt"}.items():
        Path(link).symlink_to(target)
    Path("hard").hardlink_to("g.json")
    Path("game-1.json").mkdir()
    Path("rules.html").mkdir()
    monkeypatch.delattr(Tournament, "play")
    monkeypatch.delattr(pedro.Game, "film")
    monkeypatch.setattr("pedro_widget.paper.worksheet.puzzle", None)
    before = contents(folder)
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err
    assert contents(folder) == before


def test_python_spares_its_inputs_too(folder):
    with pytest.raises(pedro.PedroError, match="would be lost"):
        pedro.Game.load("g.json").gif("./g.json")
    results = pedro.tournament(["bots", "reckless"], 1, workers=1)
    with pytest.raises(pedro.PedroError, match="would be lost"):
        results.save_csv("bots/ana.py")
    for _ in range(2):
        results.save_csv("bots/standings.csv")


@pytest.mark.parametrize(
    "command", ["tournament", "replay", "replay g.json --gif", "worksheet --out", "lab --dir"]
)
def test_an_empty_name_is_not_the_current_folder(command, folder, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), ""])
    assert "the name is empty" in capsys.readouterr().err


def test_nor_is_it_in_python(folder):
    with pytest.raises(pedro.PedroError, match="name is empty"):
        pedro.tournament(["", "careful"])


def test_an_interrupted_tournament_spares_the_complete_csv(folder, monkeypatch, capsys):
    def record(*arguments, record=Judge.record):
        signal.raise_signal(signal.SIGINT)
        record(*arguments)

    command = "tournament bots --add reckless --games 40 --csv s.csv"
    assert main(command.split()) == 0
    complete = Path("s.csv").read_bytes()
    monkeypatch.setattr(Judge, "record", record)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        assert main([*command.split(), "--save-game", "39"]) == 130
    finally:
        signal.signal(signal.SIGINT, usual)
    assert Path("s.csv").read_bytes() == complete
    assert b"Interrupted" not in complete
    with Path("s.partial.csv").open(encoding="utf-8-sig") as file:
        assert {row["partial"] for row in csv.DictReader(file)} == {
            "Interrupted after 20 of 40 games."
        }
    assert "Wrote s.partial.csv" in capsys.readouterr().out


def test_a_long_record_shows_its_progress(folder, monkeypatch, capsys):
    monkeypatch.setattr("pedro_widget.cli.replay.BAR_AFTER", 0)
    assert main(["replay", "g.json", "--gif", "g.gif"]) == 0
    shown = capsys.readouterr().err
    assert "Reading" in shown
    assert "Filming" in shown
    assert Path("g.gif").read_bytes() == pedro.Game(2).gif()
