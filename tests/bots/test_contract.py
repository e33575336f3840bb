"""What every bot of the ladder must do."""

from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.bots.asking import piranha_from
from pedro_widget.bots.ladder import LADDER
from pedro_widget.bots.match import Match
from pedro_widget.engine import PRESETS

BIGGEST = ("." * 26 + "\n") * 25 + "x" + "." * 24 + "P"
TABLES = {
    **{f"{n} {preset}": (n, {"rules": preset}) for n in range(2, 7) for preset in PRESETS},
    "one square": (2, {"board": "P"}),
    "corridor": (3, {"board": "x.oP#..x"}),
    "biggest board": (2, {"board": BIGGEST}),
    "no stones": (4, {"rules": pedro.Rules(starting_stones=0, supply=0)}),
    "many stones": (2, {"rules": pedro.Rules(starting_stones=1_000, supply=None)}),
}

every_bot = pytest.mark.parametrize("bot", [rung.bot for rung in LADDER.values()], ids=LADDER)


def self_play(bot, game, seed, moves=14):
    rng = Random(seed)
    while (state := game.state).loser is None and len(game.history) < moves:
        if state.faller is not None:
            game.take(piranha_from(bot, state.view(state.faller), rng))
            continue
        cards = []
        for seat in state.order:
            mine = [card for card, owner in zip(cards, state.order, strict=False) if owner == seat]
            view = state.view(seat, mine)
            cards.append(bot(view, rng))
            assert cards[-1] in view.hand
        game.play(cards)
    return game.history


@every_bot
@pytest.mark.parametrize(("players", "options"), TABLES.values(), ids=TABLES)
def test_plays_legally_at_any_table(bot, players, options):
    assert self_play(bot, pedro.Game(players, **options), seed=1)


@every_bot
@pytest.mark.parametrize("players", [2, 4])
def test_the_same_seed_gives_the_same_game(bot, players):
    assert self_play(bot, pedro.Game(players), 5) == self_play(bot, pedro.Game(players), 5)


@pytest.mark.parametrize("name", LADDER)
def test_is_public_under_its_name(name):
    assert getattr(pedro.bots, name) is LADDER[name].bot


@every_bot
@pytest.mark.parametrize("players", [2, 3])
def test_another_players_face_down_card_changes_nothing(bot, players):
    def answer_to(card):
        game = pedro.Game(players, sombrero=1)
        match = Match(game, [None] + [bot] * (players - 1), seed=7)
        match.choose(0, [card])
        turn = game.history[0]
        return [c for seat, c in zip(turn.before.order, turn.cards, strict=True) if seat]

    assert answer_to("U1") == answer_to("L3") == answer_to("R2")
