"""A file plays as it does under Python. A bot here loses by forfeit if its set-up went wrong."""

import os
import signal
import sys
import threading

import psutil
import pytest

import pedro_widget as pedro
from tests.tournaments.hand_ins import bot, write

HEAD = "import os, sys, time\nimport pedro_widget as pedro\n"


def run(bots, games=1, **options):
    settings = {"seed": 1, "workers": 1, "turn_limit": 3, "progress": False}
    return pedro.tournament(bots, games, **settings | options)


def names(results):
    return {row.name for row in results.standings}


SET_UPS = {
    "helper_called_play": "T = {}\ndef play(card): return card == 'L1'\n"
    "for c in ['U1', 'L1']: T[c] = play(c)\n" + bot("T['L1']"),
    "plays_a_game": "game = pedro.Game(3)\nT = game.play('U1', 'D1', 'L1')\n" + bot("T.cards"),
    "tunes_itself": "N = 0\n" + bot("N or not rng") + "N = len(my_bot(pedro.Game(2).view(0), 0))",
    "prints": "L = [1, 2]\nprint(L.pop(0))\n" + bot("L == [2]"),
    "prints_a_lot": "for n in range(300): print('x' * 1000)\n" + bot("n == 299"),
    "has_a_main": "def main():\n    global N\n    N = 1\nmain()\n" + bot("N"),
    "has_a_default": "try: N = input()\nexcept EOFError: N = 1\n" + bot("N"),
    "guarded": "N = 1\nif __name__ == '__main__':\n    N = 0\n" + bot("N"),
    "knows_its_place": bot("os.path.basename(__file__) == 'knows_its_place.py'"),
}


def test_set_up_runs_whatever_it_looks_like(tmp_path):
    files = {f"{name}.py": HEAD + text for name, text in SET_UPS.items()}
    files["future.py"] = "from __future__ import annotations\nN: Unknown = 1\n" + bot("N")
    results = run(write(tmp_path, files))
    assert (results.problems, results.skipped) == ({}, {})
    assert len(results.standings) == len(files)


TRY_OUTS = {
    "asks": ("name = input()", "input()"),
    "exits": ("sys.exit()", "SystemExit"),
    "raises": ("my_bot(1 / 0, None)", "ZeroDivisionError"),
    "plays": ("pedro.play(my_bot)", "pedro.play() does nothing"),
    "competes": ("pedro.tournament(os.path.dirname(__file__))", "pedro.tournament() does"),
    "marks": ("import pedro_widget; pedro_widget.check('up-three', 0.22)", "pedro.check() does"),
    "checks": ("from pedro_widget import check_bot as c; c(__file__)", "pedro.check_bot() does"),
    "loops": ("while True: my_bot", "too long"),
    "floods": ("while True: print('spam' * 999)", "printed far too much"),
    "lingers": ("import threading; threading.Timer(999, print).start()", "too long"),
    "vanishes": ("os._exit(0)", "os._exit"),
    "renames": ("for my_bot in ['careful', print]: pass", "The earlier one plays"),
}


def test_a_try_out_does_no_harm_and_its_line_is_named(tmp_path):
    files = {
        f"{name}.py": f"{HEAD}{bot('AFTER')}{line}\nAFTER = 1\n"
        for name, (line, _) in TRY_OUTS.items()
    }
    results = run(write(tmp_path, files), time_limit=0.1)
    assert not results.problems
    for name, (line, reason) in TRY_OUTS.items():
        assert f"line 6: {line}" in results.skipped[name]
        assert reason in results.skipped[name]
        assert results.skipped[name] in repr(results)
    assert "line 6: name = input()" in repr(pedro.check_bot(tmp_path / "asks.py"))


def test_a_chart_opens_no_window(tmp_path, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "TkAgg")
    # Matplotlib, where a teacher has it, takes its backend from there when it is imported.
    chart = "import os\nbackend = os.environ['MPLBACKEND']\n"
    write(tmp_path, {"ana.py": chart + bot("backend == 'agg'")})
    assert not pedro.check_bot(tmp_path / "ana.py").skipped


def test_a_failure_comes_with_the_skipped_line_that_caused_it(tmp_path):
    write(tmp_path, {"ana.py": "W = open('lost.txt').read()\n" + bot("W")})
    with pytest.raises(pedro.PedroError, match=r"(?s)NameError.*FileNotFoundError.*line 1: W ="):
        pedro.check_bot(tmp_path / "ana.py")


def test_a_line_of_another_file_comes_with_its_name(tmp_path):
    write(tmp_path, {"ana.py": "import tools\n" + bot("tools"), "tools.py": "1 / 0"})
    with pytest.raises(pedro.PedroError, match=r"line 1: import tools\n  line 1 of tools.py: 1"):
        pedro.check_bot(tmp_path)


def test_each_pupil_has_their_own_modules_and_data(tmp_path, monkeypatch):
    for name in ("ana", "ben"):
        late = f"__import__('late').WHO == open('who.txt').read() == tools.WHO == {name!r}"
        files = {
            "bot.py": f"import tools, lib.deep\nassert lib.deep.WHO == {name!r}\n{bot(late)}",
            "tools.py": f"WHO = {name!r}\ndef distance(a, b): return abs(a - b)",
            "late.py": f"WHO = {name!r}",
            "lib/deep.py": f"WHO = {name!r}",
            "who.txt": name,
        }
        write(tmp_path / name, files)
    write(tmp_path, {"cy/cy.py": "N = open('n.txt').read()\n" + bot("N"), "cy/n.txt": "1"})
    monkeypatch.chdir(tmp_path)
    results = run({"Ana": "ana", "Ben": "ben", "Cy": "cy"}, 11)
    assert names(results) == {"Ana", "Ben", "Cy"}
    assert not results.problems
    assert list(results.skipped) == ["tools.py"]
    assert not list(tmp_path.rglob("__pycache__"))


def test_an_imported_file_is_entered_only_if_it_has_a_bot(tmp_path):
    files = {
        "ana.py": "import ben, costs, random, shared\n" + bot("shared.N.pop()"),
        "ben.py": bot(name="choose"),
        "costs.py": "def safe_cards(view, rng): return view.hand",
        "shared.py": "N = [1] * 99",
        "random.py": "",
    }
    results = run(write(tmp_path, files))
    assert names(results) == {"ana", "ben", "random"}
    assert list(results.problems) == ["random"]


@pytest.mark.parametrize(
    ("set_up", "runs_again"),
    [("", True), ("time.sleep(0.06)", False), ("time.sleep(0.06); open('x', 'w')", True)],
)
def test_a_bot_starts_each_batch_afresh_and_a_slow_file_runs_once(set_up, runs_again, tmp_path):
    source = (
        f"{HEAD}SEEN = []\nsys.runs = getattr(sys, 'runs', 0) + 1\n{set_up}\n"
        "def my_bot(view, rng):\n    SEEN.append(1)\n    open('seen', 'a').write('x')\n"
        "    assert len(SEEN) == os.path.getsize('seen') <= 40\n"
        f"    assert (sys.runs > 1) == {runs_again}\n    return view.hand[0]"
    )
    assert not run([write(tmp_path, {"ana.py": source}), "reckless"], 60, turn_limit=1).problems


DOWNLOADS = {
    "colab": '"""Automatically generated by Colab."""\n!pip install x\n%matplotlib inline\n'
    f"N = 1\n{bot('N')}files = !ls\nwhile True:\n    !sleep 1\n",
    "lab": f"# In[1]:\nget_ipython().system('pip install x')\n{bot()}display(1)\ninput()",
    "charts": "import os, nowhere.pyplot as plt, random\nfrom winsound import Beep\n"
    f"def show(): plt.plot([1])\n{bot('random')}show()",
}


def test_a_downloaded_notebook_and_an_idle_import_cost_nothing(tmp_path):
    results = run(write(tmp_path, {f"{name}.py": text for name, text in DOWNLOADS.items()}))
    assert results.problems == {}
    assert results.skipped.keys() <= {"charts"}
    assert "nowhere" not in repr(results)


def test_a_slip_in_a_downloaded_notebook_is_found_past_its_pip_line(tmp_path):
    write(tmp_path, {"ana.py": "!pip install x\ndef my_bot(view, rng)\n    return 1"})
    with pytest.raises(pedro.PedroError, match=r"line 2: def my_bot\(view, rng\)"):
        pedro.check_bot(tmp_path / "ana.py")


def test_an_import_that_the_bot_needs_is_named_when_it_fails(tmp_path):
    write(tmp_path, {"ana.py": "import nowhere\n" + bot("nowhere")})
    with pytest.raises(pedro.PedroError, match=r"(?s)not installed here.*line 1: import nowhere"):
        pedro.check_bot(tmp_path / "ana.py")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGSTOP")
def test_a_bot_is_not_charged_while_it_is_kept_from_running():
    def held_up(view, rng):
        if not view.history and not view.chosen:
            os.kill(os.getpid(), signal.SIGSTOP)
        return view.hand[0]

    def resume():
        while not done.wait(0.05):
            for worker in psutil.Process().children(recursive=True):
                if worker.status() == psutil.STATUS_STOPPED:
                    done.wait(1)
                    worker.resume()
                    resumed.set()
                    return

    done, resumed = threading.Event(), threading.Event()
    threading.Thread(target=resume).start()
    try:
        assert not run([held_up, "reckless"], time_limit=0.3).problems
    finally:
        done.set()
    assert resumed.is_set()


@pytest.mark.skipif(sys.platform != "linux", reason="pins the workers to one core")
def test_a_bot_is_not_charged_for_waiting_for_a_core(tmp_path):
    think = "start = time.thread_time()\n    while time.thread_time() < start + 0.03: pass"
    source = (
        f"{HEAD}os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n"
        f"def my_bot(view, rng):\n    {think}\n    return view.hand[0]"
    )
    write(tmp_path, {"ana.py": source})
    assert not run([tmp_path] * 4, 4, workers=4, time_limit=0.2, turn_limit=2).problems
