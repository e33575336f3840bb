"""The cast's moods and remarks: true, varied, kind, and blind to face-down cards."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from pedro_widget.art.motion import beats
from pedro_widget.bots.coach.notes import TRAPPERS
from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match
from pedro_widget.engine.events import Bite, CardShown, Fall, Pay, Step, StoneLaid
from pedro_widget.game import Game
from pedro_widget.game.records import dumps
from pedro_widget.table.reactions import moods, remark
from pedro_widget.table.voices import VOICES, Occasion

OCCASIONS = {
    line: (bot, occasion)
    for bot, voice in VOICES.items()
    for occasion, lines in voice.items()
    for line in lines
}
TABLES = [("reckless", "careful"), ("miser", "trapper", "shark"), ("careful",) * 2, ("reckless",)]


@cache
def games():
    """The learner has seat 0. Quick bots choose the cards, whichever faces they wear."""
    played = []
    for seed, rivals in enumerate(TABLES * 5):
        bots = [LADDER["careful" if (seed + n) % 3 else "reckless"].bot for n in range(4)]
        match = Match(Game(len(rivals) + 1), bots[: len(rivals) + 1], seed)
        while match.state.loser is None:
            match.move_bots()
        played.append((match.history, [None, *rivals]))
    return played


def said(history, faces):
    moments = (history[:n] for n in range(len(history) + 1))
    return [(so_far, one) for so_far in moments if (one := remark(so_far, faces, 0))]


def of(move, kind, seat):
    return [event for event in move.events if isinstance(event, kind) and event.seat == seat]


def test_each_has_short_lines_of_its_own_for_every_occasion():
    assert list(VOICES) == list(LADDER)
    for bot, voice in VOICES.items():
        never = () if bot in TRAPPERS else ("dodged", "gloat")
        assert list(voice) == [one for one in get_args(Occasion) if one not in never]
    counts = [len(lines) for voice in VOICES.values() for lines in voice.values()]
    assert (min(counts), sum(counts)) == (3, len(OCCASIONS))
    assert [line for line in OCCASIONS if len(line.split()) > 6] == []


def is_true(occasion, history, seat):
    if not history:
        return occasion == "greeting"
    move, after = history[-1], history[-1].after
    steps = [step.square for step in of(move, Step, seat)]
    match occasion:
        case "bitten":
            return of(move, Bite, seat)
        case "comfort":
            return of(move, Fall, 0)
        case "tease":
            return move.before.faller not in (None, 0, seat)
        case "close":
            return any(
                square in after.piranhas or square is None
                for shown in of(move, CardShown, seat)
                for step in steps
                for square in after.board.ray(step, shown.card)[:1]
            )
        case "broke":
            return move.before.stocks[seat] > after.stocks[seat] == 0
        case "ride":
            yours = {laid.square for one in history for laid in of(one, StoneLaid, 0)}
            return yours.intersection(steps) and not of(move, StoneLaid, seat)
        case "paid":
            return of(move, Pay, seat)[0].paid >= 4
        case "habit":
            return steps and after.faller is None
    return after.loser == {"won": 0, "lost": seat}[occasion]


def test_every_remark_is_true_and_in_the_speakers_voice():
    heard = set()
    for history, faces in games():
        for so_far, (seat, text) in said(history, faces):
            bot, occasion = OCCASIONS[text]
            assert bot == faces[seat]
            assert is_true(occasion, so_far, seat), text
            heard.add(occasion)
    assert heard == set(get_args(Occasion)) - {
        "trapped",
        "dodged",
        "gloat",
    }  # see test_outguessing.py


def test_they_greet_have_the_last_word_often_keep_quiet_and_never_repeat_at_once():
    spoke = Counter()
    for history, faces in games():
        remarks = said(history, faces)
        assert (remarks[0][0], remarks[-1][0]) == ((), history)
        assert all(one.text != later.text for (_, one), (_, later) in pairwise(remarks))
        moments = {len(so_far) for so_far, _ in remarks}
        spoke.update(n in moments for n, move in enumerate(history, 1) if move.cards)
    assert 0.15 < spoke[True] / spoke.total() < 0.5


def test_nobody_gloats_over_a_fall_that_was_no_trap():
    falls = 0
    for history, faces in games():
        for so_far, (_, text) in said(history, faces):
            if so_far and (of(so_far[-1], Fall, 0) or of(so_far[-1], Bite, 0)):
                assert OCCASIONS[text][1] in ("comfort", "paid", "won")
        for move in history:
            for beat in beats(move.before, move.events):
                if isinstance(beat.event, Fall | Bite) and beat.event.seat == 0:
                    assert set(moods(beat.state, beat.event, 0)[1:]) == {"worried"}
                    falls += 1
    assert falls


def test_a_face_down_card_changes_nothing_and_neither_does_a_reload():
    def reactions(match):
        return moods(match.state, None, 0), remark(match.history, match.faces, 0)

    match = Match(Game(3), [None, None, LADDER["reckless"].bot], 1)
    match.choose(0, ["R1"])
    match.choose(1, ["L1"])
    before = reactions(match)
    for card in match.state.hands[1]:
        match.choose(1, [card])
        assert reactions(match) == before
    assert reactions(Match.loads(dumps(match.record()))) == before


def test_people_and_robots_say_nothing():
    history, _ = games()[0]
    assert said(history, [None, "cap", "robot"]) == []


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ("You; Ben; Cy: 0 stones", ["calm", "thinking", "worried"]),
        ("You: 1 stone; Ben: 5 stones; Cy: 2 stones", ["calm", "smug", "thinking"]),
    ],
)
def test_moods_at_rest(players, expected):
    assert moods(Game.setup(players=players).state, None, 0) == expected


def test_moods_through_a_turn_that_ends_the_game():
    game = Game.setup(board="P # . x", players="You; Ben: 1 bite; Cy")
    moves = [game.play("R1", "R2", "L1"), game.take("D1")]
    seen = [moods(b.state, b.event, 0) for move in moves for b in beats(move.before, move.events)]
    assert seen[0] == ["smug", "calm", "calm"]
    assert seen[2] == ["calm", "worried", "calm"]
    assert seen[-3:] == [
        ["worried"] * 3,
        ["smug", "bitten", "smug"],
        ["triumphant", "bitten", "triumphant"],
    ]
    assert moods(game.state, None, 0) == seen[-1]
