import re
import subprocess
import sys
from itertools import product

import pytest

from pedro_widget.cli import main
from pedro_widget.engine import Card, rulebook
from pedro_widget.engine.events import Fall
from pedro_widget.paper.worksheet import answers_page, deal, why_it_falls

LABEL = r"(?:Up|Right|Down|Left) [123]"


def written(folder, *options):
    assert main(["worksheet", "--out", str(folder), *options]) == 0
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def my_fall(level, cards):
    _, events = rulebook.play(level.start, cards, level.names)
    return next((e for e in events if isinstance(e, Fall) and e.seat == level.me), None)


def test_a_seed_gives_the_same_sheet_and_another_seed_another(tmp_path):
    first = written(tmp_path / "new" / "a", "--seed", "7")
    assert set(first) == {"puzzles-7.html", "answers-7.html", "rules.html"}
    assert written(tmp_path / "b", "--seed", "7") == first
    assert not set(deal(7, 8, "mixed")) & set(deal(8, 8, "mixed"))


def test_a_sheet_without_a_seed_says_how_to_get_it_again(tmp_path):
    first = written(tmp_path / "a")
    (seed,) = set(re.findall(r"Sheet (\d+)", "".join(first.values())))
    assert written(tmp_path / "b", "--seed", seed) == first


def test_a_mixed_sheet_gets_harder():
    steps = [puzzle.difficulty for puzzle in deal(1, 6, "mixed")]
    assert steps == ["easy", "easy", "medium", "medium", "hard", "hard"]


def test_only_the_key_has_the_answers(tmp_path):
    pages = written(tmp_path, "--seed", "1", "--puzzles", "5")
    assert pages["puzzles-1.html"].count("<article") == 5
    assert len(re.findall(f"{LABEL} is safe", pages["answers-1.html"])) == 5
    assert not re.search(f"{LABEL} is safe|Splash", pages["puzzles-1.html"])


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_key_agrees_with_the_rulebook(difficulty):
    for puzzle in deal(3, 5, difficulty):
        level = puzzle.level
        safe = Card.parse(re.search(f"({LABEL}) is safe", answers_page([puzzle], ""))[1])
        options = [player.plays or player.holds for player in level.cast]
        options[level.me] = [safe]
        assert not any(my_fall(level, cards) for cards in product(*options))

        for card in set(level.start.hands[level.me]) - {safe}:
            why = why_it_falls(level, card)
            earlier = [Card.parse(label) for label in re.findall(LABEL, why)]
            later = [cards[0] for cards in options[level.me + 1 :]]
            fall = my_fall(level, (*earlier, card, *later))
            assert (fall.into or "edge") in why.partition("Splash!")[2]
            walk = level.start.view(0).walk(*earlier, seats=level.start.order)
            assert f"Pedro was on {walk.legs[-1].end}." in why


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--puzzles", "0", "--puzzles must be"),
        ("--puzzles", "41", "--puzzles must be"),
        ("--seed", "-1", "--seed must be"),
        ("--difficulty", "mixd", "Did you mean 'mixed'"),
        ("--out", "taken", "Choose another --out"),
    ],
)
def test_a_bad_option_writes_nothing(option, value, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    assert main(["worksheet", option, value]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_no_widget_library_is_loaded(tmp_path):
    script = (
        "import sys; from pedro_widget.cli import main; assert main(['worksheet']) == 0; "
        "assert not {'anywidget', 'ipycanvas', 'ipywidgets'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
