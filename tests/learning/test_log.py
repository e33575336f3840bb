"""The log of tries in a storage: what is read from it, its bounds, and writers at once."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pedro_widget.base.storage import Storage
from pedro_widget.learning.assignments import mark
from pedro_widget.learning.progress import progress
from pedro_widget.learning.progress.place import Pen, Place
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.learning.progress.progress_file import ProgressFile
from tests.learning.earning import award, note_miss
from tests.screens.homework import HOMEWORK

FIXTURES = Path(__file__).parents[1] / "fixtures"


def holding(*stored):
    storage = Storage()
    for texts in stored:
        for key, text in texts.items():
            storage.write(key, text)
    return storage


def test_three_hints_and_a_win_are_one_try_under_one_key():
    award(log := Progress(storage := Storage()), "first-steps", 1)
    assert len(storage.keys()) == 1
    assert [(one.hints, one.right, one.stars) for one in log.history()] == [(3, True, 1)]


def test_a_later_win_earns_more_stars_but_is_no_first_try():
    note_miss(log := Progress(Storage()), "first-steps", "seat-order")
    award(log, "first-steps")
    assert log.stars() == {"first-steps": 2}
    award(log, "first-steps")
    stands = log.standing("first-steps")
    assert (log.stars(), stands.first_try) == ({"first-steps": 3}, False)
    assert (stands.first_go.misreadings, stands.latest_go.misreadings) == (["seat-order"], [])


def test_two_storages_are_merged_by_adding_their_keys():
    award(Progress(one := Storage()), "first-steps", 1)
    award(Progress(other := Storage()), "first-steps", 3)
    award(Progress(one), "once-each", 2)
    both = holding(one.texts_from(""), other.texts_from(""))
    assert Progress(both).stars() == {"first-steps": 3, "once-each": 2}


@pytest.mark.parametrize("seed", range(5))
def test_the_bound_changes_no_star_first_try_or_score(seed, monkeypatch):
    rng, whole, bounded = Random(seed), Progress(Storage()), Progress(storage := Storage())
    levels = HOMEWORK.questions
    for number in range(300):
        key = rng.choice([*levels, f"puzzle={number}"])
        pen = Pen(Place(whole, rng.choice(["", HOMEWORK.id]) * (key in levels), key, key=key))
        for _ in range(rng.choice([0, 0, 2])):
            pen.hinted()
        made = pen.answered("U1", rng.random() < 0.2)
        with monkeypatch.context() as small:
            small.setattr(progress, "MAX_SPARE", 5)
            small.setattr(progress, "MAX_SPARE_SET", 5)
            bounded.add(pen.place.assignment, made)

    def read(log):
        firsts = [log.standing(level).first_try for level in levels]
        return log.stars(), firsts, mark(HOMEWORK, log.tries(HOMEWORK.id))[:3]

    assert read(bounded) == read(whole)
    assert len(storage.keys()) <= 2 * (5 + 4 * len(levels))


def test_old_totals_keep_their_slips_and_are_reset_by_course():
    totals = {"format": "pedro-progress", "version": 1, "stars": {"a": 2, "b": 3, "own/a": 1}}
    totals["efforts"] = {"a": [1, True, ["seat-order"]], "c": [2, False, []]}
    log = Progress(holding({"progress": json.dumps(totals)}))
    assert [log.standing(key).first_try for key in "abc"] == [False, True, False]
    assert log.standing("a").latest_go.misreadings == ["seat-order"]
    award(log, "c")
    assert log.stars() == {"a": 2, "b": 3, "c": 2, "own/a": 1}
    log.reset()
    assert log.stars() == {"own/a": 1}


def test_a_damaged_try_is_set_aside_and_costs_no_other():
    award(log := Progress(storage := ProgressFile()), "first-steps")
    storage.write("try:own:x", "{")
    assert "set aside" in log.set_aside_if_damaged()
    assert (storage.read("damaged-1:try:own:x"), log.stars()) == ("{", {"first-steps": 3})


def test_the_stored_log_opens(progress_file):
    progress_file.write_bytes((FIXTURES / "log-v1.json").read_bytes())
    log = Progress(ProgressFile())
    assert (log.stars(), log.exercises_done()) == ({"first-steps": 3, "once-each": 2}, {"cost-one"})
    assert log.standing("once-each").misreadings == ["seat-order"]


def test_two_kernels_that_write_at_once_keep_every_answer():
    kernel = """
import sys, pedro_widget as pedro
asked = [pedro.Exercise(f"{sys.argv[1]}-{n}", "How many?", n) for n in range(50)]
print(flush=True), input()
for n, one in enumerate(asked):
    pedro.check(one, n)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", kernel, name], **pipes) for name in "ab"]
    for one in both:
        one.stdout.readline()
    for one in both:
        one.stdin.write(b"\n")
        one.stdin.flush()
    for one in both:
        one.communicate()
    assert len(Progress(ProgressFile()).exercises_done()) == 100
