"""Each claim of a trap, a dodge or a gloat is played out by the rulebook."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.bots.match import Match
from pedro_widget.engine import rulebook
from pedro_widget.engine.events import Fall
from pedro_widget.table.outguessing import may_be_outguessed, outguess, smirks
from pedro_widget.table.remarks import remark
from pedro_widget.table.voices import VOICES
from pedro_widget.text import tr
from tests.screens.playing import table

pytestmark = pytest.mark.slow

TABLES = [["trapper"], ["careful"], ["trapper"], ["reader"], ["trapper"], ["miser", "trapper"]]
POOR = pedro.Rules(starting_stones=1)  # so that traps come early


@cache
def outguesses():
    """The player takes the lowest risk, or as often follows the hint."""
    found = []
    for seed, rivals in enumerate(TABLES * 2):
        match, rng = Match.against(rivals, seed, POOR), Random(seed)
        while (state := match.state).loser is None and len(match.history) < 14:
            if state.faller is not None:
                match.take(state.piranhas[0])
                continue
            if rng.random() < 0.5:
                cards = pedro.analyse(state.view(0), against=rivals).hint.cards
            else:
                cards = []
                for _ in range(state.order.count(0)):
                    risks = pedro.odds(state.view(0, cards))
                    cards.append(min(risks, key=risks.get))
            at = len(match.history)
            match.choose(0, cards)
            turn = match.history[at]
            if may_be_outguessed(turn, 0, match.faces) and (one := outguess(turn, 0, match.faces)):
                found.append((match.branch(at, 0), cards, one))
    return found


def faller(turn, seat=None, choice=()):
    """Who falls, if this seat chooses otherwise."""
    own, laid = iter(choice), zip(turn.before.order, turn.cards, strict=True)
    _, events = rulebook.play(turn.before, [next(own) if by == seat else c for by, c in laid])
    return next((event.seat for event in events if isinstance(event, Fall)), None)


def fallers(turn, seat):
    choices = permutations(turn.before.hands[seat], turn.before.order.count(seat))
    return {faller(turn, seat, choice) for choice in choices}


def test_every_trap_dodge_and_gloat_is_true():
    for match, _, one in outguesses():
        turn, rival = one.note.turn, one.note.rival
        if one.kind == "dodged":
            assert faller(turn) != 0 == faller(turn, 0, one.note.instead)
        else:
            victim, setter = (0, rival) if one.kind == "gloat" else (rival, 0)
            assert faller(turn) == victim
            assert fallers(turn, setter) - {victim, setter}
        said = remark([*match.history, turn], match.faces, 0, one)
        assert said.seat == rival
        assert said.text in map(tr, VOICES[match.faces[rival]][one.kind])
    assert {one.kind for *_, one in outguesses()} == {"trapped", "dodged", "gloat"}


def played(kind):
    """At the table, the first such turn against Fox that does not end the game."""
    match, cards, one = next(
        (match, cards, one)
        for match, cards, one in outguesses()
        if (one.kind, match.faces[1:]) == (kind, ["trapper"]) and max(match.state.bites) < 2
    )
    you = table(match.branch(len(match.history), 0))
    return you.press(*(card.label for card in cards), "Play cards"), one


def test_the_table_tells_of_each_in_the_reviews_words():
    for kind in ("trapped", "dodged", "gloat"):
        you, one = played(kind)
        assert one.note.headline in you.text
        assert any(line in you.text for line in VOICES["trapper"][kind])


def test_fox_is_smug_from_the_splash_on_when_he_has_caught_you():
    you, _ = played("gloat")
    assert smirks(you.game.history, [None, "trapper"]) == {1: "smug"}
    assert "pp-head-trapper pp-mood-smug" in you.html
    *_, last = (beat for beat in you.beats if "seats" in beat.get("parts", {}))
    assert "trapper pp-mood-smug" in "".join(last["html"][n] for n in last["parts"]["seats"])
    assert smirks(you.game.history, [None, "careful"]) == {}
