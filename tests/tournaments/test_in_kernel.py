"""The way that a browser runs bots, here on this computer's own Python."""

import os
import random
import sys
import webbrowser
from pathlib import Path

import numpy as np
import pytest

import pedro_widget as pedro
from pedro_widget.tournaments import arena


@pytest.fixture(autouse=True)
def no_processes(monkeypatch, tmp_path):
    monkeypatch.setattr(arena, "IN_BROWSER", True)
    monkeypatch.chdir(tmp_path)


def play(*bots, **options):
    return pedro.tournament([*bots, "reckless"], 4, 1, progress=False, **options)


def dicey(view, rng):
    return random.choice([rng.choice(view.hand), view.hand[np.random.randint(len(view.hand))]])


def spins(view, rng):
    while True:
        pass


def stubborn(view, rng):
    while True:
        try:  # noqa: SIM105
            view.walk(view.hand[0])
        except:  # noqa: E722
            pass


def test_the_games_are_those_that_workers_play(monkeypatch):
    here = play(dicey, "careful")
    monkeypatch.setattr(arena, "IN_BROWSER", False)
    there = play(dicey, "careful")
    assert [here.game(n).rows() for n in range(12)] == [there.game(n).rows() for n in range(12)]


@pytest.mark.parametrize("bot", [spins, stubborn])
def test_an_endless_loop_is_named_and_retired(bot):
    problem = play(bot, time_limit=0.02).problems[bot.__name__]
    assert "retired" in problem
    assert "loop that never ends" in problem
    assert "\n  line " in problem


def test_a_file_plays_without_its_endless_line_and_leaves_the_kernel_as_it_was(capsys):
    Path("class").mkdir()
    Path("class/helper.py").write_text("FIRST = 0")
    Path("class/ana.py").write_text(
        "import pedro_widget as pedro, helper\n"
        "def my_bot(view, rng):\n    print('hm')\n    return view.hand[helper.FIRST]\n"
        "while True: pass\n"
        "pedro.check_bot(my_bot)\n"
        "name = input()\n"
    )

    def kernel():
        ours = pedro.check_bot, input, webbrowser.open, sys.stdout, sys.gettrace(), [*sys.path]
        return *ours, Path.cwd(), dict(os.environ), random.getstate(), np.random.get_state()[2]

    before = kernel()
    results = play("class", time_limit=0.05)
    assert results.problems == {}
    assert "line 5: while True: pass" in results.skipped["ana"]
    assert "does nothing" in results.skipped["ana"]
    assert "EOFError" in results.skipped["ana"]
    assert kernel() == before
    assert sys.modules.keys().isdisjoint({"helper", "pupil"})
    assert capsys.readouterr().out == ""


def test_check_bot_tells_what_a_bot_printed_and_where_it_failed():
    def clumsy(view, rng):
        print("holding", len(view.hand))
        return view.hand[1]

    with pytest.raises(pedro.PedroError, match=r"(?s)one card left.*view.hand\[1\].*holding 1"):
        pedro.check_bot(clumsy)
