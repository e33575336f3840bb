"""Hand-ins as they really arrive."""

import json
import textwrap
from pathlib import Path

import pytest

from pedro_widget.base.errors import PedroError
from pedro_widget.learning.assignments import (
    Assignment,
    HandIn,
    Try,
    mark,
    read_codes,
)
from pedro_widget.learning.assignments.results import MEDIA_TYPE
from pedro_widget.learning.progress.log import MAX_TRIES
from tests.learning.received import read_hand_in

RESULTS = json.loads((Path(__file__).parents[1] / "fixtures/results-v1.json").read_text())
ZOE = HandIn("Zoë Müller", "a1", (Try("t", "first-steps", "R3", True, 1, 9, 1_700_000_000),))


def notebook(*results):
    outputs = [{"data": {MEDIA_TYPE: result}} for result in results]
    return json.dumps({"cells": [{"source": "raise SystemExit", "outputs": outputs}]}).encode()


def test_codes_survive_mail_and_a_cut_one_is_named():
    quoted = "\r\n> ".join(textwrap.wrap(ZOE.code.lower(), 30))
    first, cut, last = read_codes(f"Hi!\n> {quoted}\nBye {ZOE.code[:40]}\n{ZOE.code}")
    assert first == last == ZOE
    assert "Code 2" in str(cut)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_saved_again_by_notepad(encoding):
    name, data = ZOE.file("Week 1: a/b")
    assert name == "Zoë-Müller-Week-1-a-b.txt"
    assert read_hand_in(name, data.decode().replace("\n", "\r\n").encode(encoding)) == ZOE


def test_too_many_tries_keep_their_mark():
    misses = [Try(f"m{n}", "q", "U1", False, 0, 1, n + 1) for n in range(MAX_TRIES)]
    tries = (*misses, Try("r", "q", "R3", True, 0, 1, 9_000))
    (read,) = read_codes(ZOE._replace(tries=tries).code)
    assignment = Assignment("a1", "", "", ("q",))
    assert mark(assignment, read.tries) == mark(assignment, tries)


@pytest.mark.parametrize(
    "name",
    [
        "Ana Lopez.ipynb",
        "2-falls_Ana_Lopez (1).ipynb",
        "homework Ana Lopez final.ipynb",
    ],
)
def test_a_notebook_is_read_under_its_file_s_name(name):
    hand_in = read_hand_in(name, notebook(*RESULTS))
    assert hand_in.pupil == "Ana Lopez"
    assert mark(Assignment("", "", "", ("exercise=falls", "own")), hand_in.tries)[:4] == (
        2,
        2,
        1,
        1,
    )


def test_a_later_save_of_a_notebook_repeats_the_same_tries():
    one, other = (read_hand_in("Ana.ipynb", notebook(RESULTS[0] | {"at": at})) for at in (9, 99))
    assert [t.id for t in one.tries] == [t.id for t in other.tries]
    assert [t for t in one.tries if t.hints] == [t for t in other.tries if t.hints]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("essay.txt", b"My essay", "neither"),
        ("Ana.ipynb", notebook(), "no answers"),
        ("Ana.ipynb", notebook(*RESULTS)[:-5], "damaged"),
        ("Ana.ipynb", notebook(RESULTS[1] | {"tries": [[1, 2]]}), "damaged"),
        ("Ana.ipynb", notebook(RESULTS[0] | {"hints": "x"}), "damaged"),
        ("Ana.ipynb", notebook(RESULTS[0] | {"version": 3}), "newer release"),
    ],
    ids=range(6),
)
def test_a_refusal_names_the_file_and_the_cause(name, data, cause):
    with pytest.raises(PedroError, match=f"^{name}: .*{cause}"):
        read_hand_in(name, data)
