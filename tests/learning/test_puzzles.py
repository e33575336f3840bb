"""Seeded puzzles and their links."""

import base64
import json
import zlib
from itertools import product
from pathlib import Path

import pytest

from pedro_widget import PedroError
from pedro_widget.engine import rulebook
from pedro_widget.learning.puzzles.puzzle import DIFFICULTIES, decode, puzzle

# Links that people have shared must open for ever. Never change this one.
VERSION_1 = (
    "1eJxtzDELgzAQBeC_8oirHCTZnDo4WiihDmK6GWip3kFjoP33jWKW0uGO78HjjWoJ0yMtqoZ6E9F25HlHdTDrUhW"
    "S0OmgSA6FUrhPbHNn4Wf4NLCIq3CINe4yTxG9RWvh8teeB0kN9E_DaXQWvUFrPF_Ta53DnxmDzsDlkla3L2QoODQ"
)


def safe_cards(level):
    """By trying every turn on the engine, without the solver."""
    hands = [player.plays or player.holds for player in level.cast]
    turns = product(*hands)
    falls = {t[level.me] for t in turns if rulebook.play(level.start, t)[0].faller == level.me}
    return set(hands[level.me]) - falls


def code_of(text):
    return "1" + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_puzzles_differ_have_one_answer_and_fit_in_a_link(difficulty):
    puzzles = [puzzle(difficulty, seed) for seed in range(10)]
    assert len({one.level.board for one in puzzles}) == 10
    assert puzzle(difficulty, 3) == puzzles[3]
    for one in puzzles:
        level = one.level
        assert len(safe_cards(level)) == 1
        assert one.difficulty == difficulty
        assert level.hidden == (difficulty != "easy")
        assert decode(code := one.code) == one
        assert len(code) < 300 and code.replace("-", "").replace("_", "").isalnum()


def test_a_link_of_version_1_opens():
    difficulty, level, code = decode(VERSION_1)
    assert code == VERSION_1
    assert (difficulty, level.start.pedro) == ("medium", "H4")
    assert safe_cards(level) == {"R1"}


def test_the_links_of_the_first_release_open():
    file = Path(__file__).parents[1] / "fixtures/first-release/links.json"
    links = json.loads(file.read_bytes())
    opened = {
        decode(link.removeprefix("puzzle=")): seen
        for link, seen in links.items()
        if link.startswith("puzzle=")
    }
    assert [one.difficulty for one in opened] == ["easy", "medium", "hard"]
    for (_, level, _), seen in opened.items():
        hands = [list(hand) for hand in level.start.hands]
        assert {"text": level.text, "pedro": level.start.pedro, "hands": hands} == seen


def test_a_seed_gives_the_puzzle_that_it_always_gave():
    start = puzzle("medium", 1).level.start
    assert (start.pedro, start.hands[1]) == ("B5", ("U2", "D1", "L1", "L2"))


def test_an_unknown_difficulty_suggests_the_nearest():
    with pytest.raises(PedroError, match="medium"):
        puzzle("medum", 1)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "1",
        "1é",
        "2" + VERSION_1[1:],
        VERSION_1[:60],
        VERSION_1[:30] + "AAAA" + VERSION_1[34:],
        code_of("7"),
        code_of("[" * 800),
        code_of(json.dumps([[], "P", "You"])),
        code_of(json.dumps(["easy", 1, None])),
        code_of(json.dumps(["tough", "P#", "You"])),
        code_of(json.dumps(["easy", "P", "You"])),
        code_of(json.dumps(["easy", "P#" + " " * 1_000_000, "You"])),
    ],
    ids=range(13),
)
def test_a_damaged_or_oversized_code_is_refused(code):
    with pytest.raises(PedroError):
        decode(code)
