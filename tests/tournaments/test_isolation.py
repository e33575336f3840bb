"""What one bot does can change only its own moves."""

from random import Random

import pytest

import pedro_widget as pedro
from tests.tournaments.hand_ins import write, zipped

HEAD = "import builtins, glob, json, os, random, sys, numpy\nimport pedro_widget as pedro\n"
# Each leans on something that a neighbour could spoil.
MOVES = {
    "ana": "return view.hand[rng.randrange(len(view.hand))]",
    "ben": "return random.choice(view.hand)",
    "cy": "return min(view.hand, key=lambda c: (bool(view.walk(c).fall), c.steps, rng.random()))",
    "di": "n = json.load(open('memory.json')) + 1\n    json.dump(n, open('memory.json', 'w'))\n"
    "    return view.hand[(n + numpy.random.randint(2)) % len(view.hand)]",
}
ACCIDENTS = [
    "open('standings.csv', 'w').write('mine')",
    "open(START + '/standings.csv', 'w').write('mine')",
    "[os.remove(name) for name in glob.glob('*.py')]",
    "[os.remove(START + '/class/' + name) for name in ('ben.py', 'cy.py')]",
    "json.dump('text', open('memory.json', 'w'))",
    "open('log', 'a').write('x' * 10**6)",
    "random.choice = view.hand[0]",
    "random.seed(42)",
    "numpy.random.seed(42)",
    "for card in view.hand: card.steps = 0",
    "view.pedro.x = 0",
    "view.rules.__dict__['twos_pay'] = view.rules.twos_pay",
    "type(view).walk = None",
    "builtins.min = builtins.max",
    "json.load = None",
    "sys.modules['random'] = None",
    "os.chdir('..')",
    "sys.setrecursionlimit(60)",
    "sys.stdout.close()",
]


def source(name, accident="pass", start=""):
    guarded = f"try:\n        {accident}\n    except Exception:\n        pass"
    return f"{HEAD}START = {start!r}\ndef my_bot(view, rng):\n    {guarded}\n    {MOVES[name]}\n"


def played(folder, accident, zip_it=False, workers=2):
    """Every game; and whether the teacher's files are as they were."""
    files = {f"{name}.py": source(name) for name in MOVES}
    files |= {"ana.py": source("ana", accident, folder.as_posix()), "memory.json": "0"}
    write(folder, {"standings.csv": "the teacher's"})
    entry = write(folder / "class", files)
    if zip_it:
        (entry := folder / "class.zip").write_bytes(zipped(files))

    def on_disk():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before = on_disk()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        results = pedro.tournament(entry, 2, 1, workers=workers, progress=False)
    assert on_disk() == before
    assert results.problems.keys() <= {"ana"}
    return [results.game(n).rows() for n in range(len(results))]


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    return played(tmp_path_factory.mktemp("calm"), "pass")


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_an_accident_changes_no_game_and_no_file(accident, undisturbed, tmp_path):
    rng = Random(accident)
    assert played(tmp_path, accident, rng.random() < 0.5, rng.randint(1, 3)) == undisturbed


def test_a_bot_that_fails_changes_only_its_own_games(undisturbed, tmp_path):
    def without_ana(games):
        return [game for game in games if len({row["player"] for row in game} - {"ana"}) == 2]

    others = without_ana(played(tmp_path, "os._exit(0)"))
    assert others == without_ana(undisturbed)
    assert len(others) == 6


def test_a_bot_sees_the_view_and_the_history_that_the_rulebook_gives():
    def historian(view, rng, seen=[]):  # noqa: B006
        seen.append(view)
        for one in (view, rng.choice(seen)):
            if past := one.history:
                after = past[-1].before.after(*past[-1].cards)
                assert past[-1].number == len(past)
                assert after.faller is not None or after.view(one.seat, one.chosen) == one
                assert (after.pedro, after.stones) == (one.pedro, one.stones)
        assert view.history or (len(view.hands[0]), *view.bites) == (12, 0, 0)
        return rng.choice(view.hand)

    assert not pedro.tournament([historian, "reckless"], 6, 1, progress=False).problems


def test_functions_share_nothing_either():
    import random

    def gambler(view, rng):
        return random.choice(view.hand)

    def plain(view, rng):
        return view.hand[0]

    def clumsy(view, rng):
        random.seed(42)
        random.choice = view.hand[0]
        return view.hand[0]

    calm, upset = (
        pedro.tournament({"a": gambler, "b": bot}, 10, 1, progress=False) for bot in (plain, clumsy)
    )
    assert repr(calm) == repr(upset)
    assert calm.different == 10


def test_more_bots_than_processes_give_one_result_with_any_number_of_workers():
    def superstitious(view, rng):
        import os  # which outlasts a batch, though not a process

        os.asked = getattr(os, "asked", 0) + 1
        return view.hand[os.asked % len(view.hand)]

    one, four = (
        pedro.tournament([superstitious] * 26, 1, 1, workers=n, turn_limit=4, progress=False)
        for n in (1, 4)
    )
    assert (one._moves, repr(one)) == (four._moves, repr(four))
