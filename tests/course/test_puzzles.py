"""Seeded puzzles and their links."""

import base64
import json
import zlib
from itertools import product

import pytest

from pedro_widget import PedroError
from pedro_widget.course.puzzles import DIFFICULTIES, decode, difficulty_of, encode, puzzle
from pedro_widget.engine import rulebook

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
    levels = [puzzle(difficulty, seed) for seed in range(10)]
    assert len({level.board for level in levels}) == 10
    assert puzzle(difficulty, 3) == levels[3]
    for level in levels:
        assert len(safe_cards(level)) == 1
        assert difficulty_of(level) == difficulty
        assert level.hidden == (difficulty != "easy")
        assert decode(code := encode(level)) == level
        assert len(code) < 300 and code.replace("-", "").replace("_", "").isalnum()


def test_a_link_of_version_1_opens():
    level = decode(VERSION_1)
    assert (difficulty_of(level), level.start.pedro) == ("medium", "H4")
    assert safe_cards(level) == {"R1"}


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
