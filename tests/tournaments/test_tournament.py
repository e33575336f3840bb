import csv
import functools
import os
import random
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.tournaments.schedule import Schedule
from tests.browser.harness import eventually


def run(bots, games=4, **options):
    return pedro.tournament(bots, games, **{"seed": 1, "progress": False, **options})


def rows(results):
    return {row.name: row for row in results.standings}


def gambler(view, rng):
    return random.choice(list(set(view.hand)))


def first_card(view, rng):
    print("thinking")
    return view.hand[0]


def test_standings_are_best_first_and_every_game_replays():
    results = run([gambler, first_card, pedro.bots.careful])
    assert results.standings[0][:3] == ("careful", 8, 0)
    assert results.head_to_head["careful"] == {"gambler": 1, "first_card": 1}
    losers = [(game := results.game(n)).names[game.state.loser] for n in range(len(results))]
    assert {row.name: losers.count(row.name) for row in results.standings} == {
        row.name: row.losses for row in results.standings
    }
    assert len(results.games_of("gambler", "careful")) == 4
    assert rows(results)["gambler"].different == 8
    assert pedro.replay(results.game(0))


def test_the_result_does_not_depend_on_the_workers():
    memory = []

    def moody(view, rng):
        memory.append(view.pedro)
        return view.hand[len(memory) % len(view.hand)]

    def crasher(view, rng):
        return os._exit(1) if rng.random() < 0.02 else view.hand[0]

    one, three = (run([gambler, moody, crasher], 25, workers=n) for n in (1, 3))
    assert repr(one) == repr(three)
    assert "retired" in one.problems["crasher"]
    assert [one.game(n).state for n in range(75)] == [three.game(n).state for n in range(75)]


@pytest.mark.parametrize(("entrants", "seats"), [(5, 2), (4, 3), (30, 4), (9, 6)])
def test_everybody_gets_each_seat_equally_often(entrants, seats):
    schedule = Schedule(entrants, seats, 12, 1, pedro.Rules(), 10)
    seated = [bout.seats for job in schedule.jobs() for bout in job]
    counts = {
        sum(game[seat] == n for game in seated) for n in range(entrants) for seat in range(seats)
    }
    assert len(counts) == 1
    assert all(len(set(game)) == seats for game in seated)


def test_a_table_has_one_loser_and_the_turn_limit_draws():
    results = run(["reckless"] * 4, 3, seats=3)
    assert sum(row.losses for row in results.standings) == len(results) == 12
    assert [row.draws for row in run(["careful"] * 2, turn_limit=2).standings] == [4, 4]


def test_repeated_games_are_told_and_count_once(tmp_path):
    results = run({"Ana": first_card, "Ben": first_card}, 200)
    assert "Only 2 of them were different" in repr(results)
    assert "Only 2 of them were different" in results._repr_html_()
    assert re.search(r"Ana +50.0% +9% to 91% +100 +100 +0 +0 +2\n", repr(results))
    assert tuple(results.standings[0]) == ("Ana", 100, 100, 0, 0)
    results.save_csv(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[:2] == [
        "name,wins,losses,draws,forfeits,score,low,high,problem,skipped,partial,different",
        "Ana,100,100,0,0,0.5,0.0945,0.9055,,,,2",
    ]


def crashes(view, rng):
    return 1 / 0


def crashes_later(view, rng):
    return "U1"


@pytest.mark.parametrize("seats", [2, 3])
def test_a_bot_that_always_crashes_scores_nothing(seats):
    results = run({"a": crashes, "b": crashes, "c": crashes_later, "good": first_card}, seats=seats)
    assert [(row.wins, row.forfeits) for row in results.standings] == [(12, 0), *[(0, 12)] * 3]
    assert results.head_to_head == {
        "good": dict.fromkeys("abc", 1),
        **{name: {"good": 0} for name in "abc"},
    }
    assert "finished no game" in results.problems["c"]


def test_a_bot_that_was_never_asked_must_pass_a_trial(tmp_path):
    (tmp_path / "typo.py").write_text("def bot(view, rng)")
    results = run([tmp_path, crashes])
    assert [row.score for row in results.standings] == [0, 0]
    assert "return 1 / 0" in results.problems["crashes"]


ACCIDENTS = {
    "raises": ("return 1 / 0", "line 3: return 1 / 0"),
    "nonsense": ("return 42", "42, which is not a card"),
    "silent": ("pass", "`return` missing"),
    "spent": ("return 'U1'", "already played"),
    "loops": ("while True:\n        try: pass\n        except BaseException: pass", "too long"),
    "sleeps": ("time.sleep(99)", "too long"),
    "dawdles": ("time.sleep(0.2); return view.hand[0]", "too long"),
    "asks": ("return input('Card?')", "input()"),
    "exits": ("sys.exit()", "must not stop"),
    "vanishes": ("os._exit(0)", "os._exit"),
    "floods": ("while True: print('spam' * 99)", "printed far too much"),
    "waits": ("import threading; threading.Event().wait()", "too long"),
    "hoards": ("sys.hoard = b'x' * 510_000_000; return view.hand[0]", "memory"),
    "swells": ("seen = []\n    while True: seen.append(rng.random())", "memory"),
    "tampers": ("view.hand[0].steps = 0", "A card cannot be changed"),
}


@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_forfeits_with_its_reason_and_nobody_else_is_blamed(name, tmp_path):
    body, reason = ACCIDENTS[name]
    (tmp_path / "oops.py").write_text(f"import os, sys, time\ndef bot(view, rng):\n    {body}\n")
    results = run([tmp_path, "reckless", first_card], 2, time_limit=10 if name == "hoards" else 0.3)
    assert {name: row.forfeits for name, row in rows(results).items()} == {
        "oops": 4,
        "reckless": 0,
        "first_card": 0,
    }
    assert list(results.problems) == ["oops"]
    assert reason in results.problems["oops"]


@pytest.mark.skipif(sys.platform == "win32", reason="imitates Windows with a shell script")
def test_memory_is_watched_behind_a_launcher(tmp_path, monkeypatch):
    def glutton(view, rng):
        hoard = b"x" * 200_000_000
        time.sleep(99)
        return hoard

    launcher = tmp_path / "python"
    launcher.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    launcher.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(launcher))
    monkeypatch.setattr("pedro_widget.tournaments.workers.remote.MAX_MEMORY", 150_000_000)
    monkeypatch.setattr("pedro_widget.tournaments.workers.starter.FORKS", False)
    assert "memory" in run([glutton, "reckless"], 2, time_limit=10).problems["glutton"]


def test_files_as_they_are_handed_in(tmp_path, capsys, monkeypatch):
    bot = "def {}(view, rng):  # é\r\n    return view.hand[0]\r\n"
    helped = "def h(v, r):\n    return min(v.hand, key=lambda c: cost(v, c))\n"
    helped += "def cost(view, card):\n    return card.steps\n"
    files = {
        "Zoë's bot (1).py": bot.format("zoe").encode("cp1252"),
        "random.PY": ("import random\n" + bot.format("play")).encode("utf-16"),
        "=1+1.py": bot.format("b").encode("utf-8-sig") + b"c = b(None, 1)\nprint(c)\nc.x\ninput()",
        "helper.py": helped.encode(),
        "typo.py": b"def bot(view, rng)\n    return 1",
        "missing.py": b"import nowhere\n" + bot.format("bot").encode(),
        "empty.py": b"",
        "notes.txt": b"not a bot",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    assert main(["tournament", ".", "--games", "2", "--csv", "out.csv", "--save-game", "0"]) == 0
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        table = {row["name"]: row for row in csv.DictReader(file)}
    fine = {name for name, row in table.items() if row["forfeits"] == "0"}
    assert fine == {"Zoë's bot (1)", "random", "'=1+1", "helper", "missing"}
    assert "line 1: def bot(view, rng)" in table["typo"]["problem"]
    assert (table["empty"]["wins"], table["empty"]["forfeits"]) == ("0", "12")
    assert "95% interval" in capsys.readouterr().out
    assert pedro.Game.load("game-0.json").history


def test_names_stay_text_in_a_notebook():
    html = run({"<b>Ana": "reckless", "Ben": lambda view, rng: "<i>"})._repr_html_()
    assert "&lt;b&gt;Ana" in html
    assert "<b>Ana" not in html
    assert "<i>" not in html


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_an_interrupt_keeps_the_results_and_leaves_no_process(tmp_path):
    script = tmp_path / "no_main_guard.py"
    script.write_text(
        "import multiprocessing, psutil, signal, pedro_widget as pedro\n"
        "multiprocessing.set_start_method('spawn')\n"
        # Started in the background, as CI may be, a program inherits an ignored SIGINT.
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "print(pedro.tournament([lambda view, rng: view.hand[0], 'reckless'], 900_000))\n"
        "print('Left:', psutil.Process().children())"
    )
    with (tmp_path / "bar").open("wb") as bar:
        process = psutil.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=bar)
    eventually(lambda: re.search(rb"[1-9]\d*/900000", (tmp_path / "bar").read_bytes()), "games")
    workers = process.children(recursive=True)
    process.send_signal(signal.SIGINT)
    output = process.communicate()[0].decode()
    assert output.startswith("Interrupted after")
    assert "after 0 of" not in output
    assert "Left: []" in output
    assert workers
    assert not [worker for worker in workers if worker.is_running()]


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        (["careful"], {}, "at least 2 bots"),
        (["careful", "shrak"], {}, "Did you mean 'shark'"),
        ("no/such/folder", {}, "no file or folder"),
        (["careful"] * 7, {"seats": 7}, "seats must be"),
        (["careful"] * 2, {"games": 0}, "games must be"),
    ],
)
def test_refusals(bots, options, message):
    with pytest.raises(pedro.PedroError, match=message):
        pedro.tournament(bots, **options)


GOOD = "def my_bot(view, rng):\n    return view.hand[0]\n"
HABITS = {
    "sparring": f"{GOOD}bot = 'careful'\npedro.play(bot)",
    "draft": f"def first_try(view, rng): 1 / 0\n{GOOD}pedro.check_bot(first_try)",
    "leaves": f"{GOOD}name = input('Name? ')\nprint(name)\nunittest.main()\nexit()",
    "windows": f"sys.stdout.reconfigure(encoding='utf-8')\n{GOOD}",
    "numpy": f"from numpy import *\n{GOOD}",
    "table": "def my_bot(view, rng):\n    return min(view.hand, key=PAY.get)\n"
    "if __name__ == '__main__':\n    card = my_bot(0, 0)\n"
    "PAY = {card: card.steps for card in pedro.Game(2).view(0).hand}",
    "shuffles": "ORDER = list(range(12))\nrandom.shuffle(ORDER)\n"
    "def my_bot(view, rng):\n    return view.hand[ORDER[len(view.hand) - 1] % len(view.hand)]",
    "borrows": "my_bot = pedro.bots.reckless\ndef take(view, rng):\n    return 'E5'",
}


def test_ordinary_habits_cost_nobody_a_game_nor_the_same_result(tmp_path):
    @functools.cache
    def cost(card):
        return card.steps

    for name, source in HABITS.items():
        head = "import random, sys, unittest\nimport pedro_widget as pedro\n"
        (tmp_path / f"{name}.py").write_text(head + source)
    bots = [tmp_path, "reckless", lambda view, rng: min(view.hand, key=cost)]
    one, two = (run(bots, workers=workers) for workers in (1, 2))
    assert list(one.problems) == ["borrows"]
    assert repr(one) == repr(two)
