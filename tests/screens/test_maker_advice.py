"""The maker words the prover's problems for its own buttons, and knows each by its id."""

import pickle

import pytest

from pedro_widget import PedroError
from pedro_widget.learning.levels.level import Level
from pedro_widget.learning.proof.proof import prove
from pedro_widget.screens.maker.verdict import FOR_BUTTONS, Examiner
from pedro_widget.text import speaking, tr
from tests.screens.driver import Driver

USUAL = {"board": "P . . x\n. . . .", "players": "You: holds R1 R3", "goal": "safe"}
CAUSES = {
    "no-cards": {"players": "You: holds R1", "goal": "safe in 2 turns", "rival": "A: holds D1 L1"},
    "short-script": {"goal": "safe in 2 turns", "rival": "A: plays D1"},
    "duel": {"players": "You: holds R1", "rival": "A", "rules": "standard"},
    "unknown-cards": {"goal": "predict square"},
    "bound-learner": {"players": "You: holds R1 R3, plays R1"},
    "no-chance": {"goal": "safest"},
    "too-few-turns": {"goal": "reach B1 then C1 in 1 turn"},
    "won-at-once": {"goal": "keep 3"},
    "unread-then": {"goal": "safe in 1 turn", "then": "Good."},
    "hidden-counter": {"goal": "keep 3 in 1 turn", "shows": "bites"},
    "no-bites": {"goal": "earn 1", "rival": "A", "shows": "pay"},
    "no-fall": {"players": "You: plays R1", "goal": "predict pay"},
    "starts-fallen": {"players": "You: fell", "goal": "safest"},
    "already-lost": {"players": "You: fell, 1 bite"},
    "no-piranha": {"players": "You: fell", "board": "P . ."},
}


def flawed(cause):
    given = {**USUAL, "rules": "simple", **CAUSES[cause]}
    given["players"] += f"\n{given.pop('rival', '')}"
    return Level("Go.", **given)


def problems(level):
    try:
        return prove(level).warnings
    except PedroError as error:
        return pickle.loads(pickle.dumps(error)).args


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("cause", FOR_BUTTONS)
def test_each_problem_that_names_notation_is_told_in_terms_of_buttons(cause, language):
    level = flawed(cause)
    with speaking(language):
        (found,) = (one for one in problems(level) if getattr(one, "id", "") == cause)
        said = Examiner(Driver.page().session.waiting).opinion(level).prompt.more
        assert tr(FOR_BUTTONS[cause], **found.facts) in said
    assert found not in said
