from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.bots.asking import gather
from tests.strategies import play_on

DUEL = pedro.Game(["You", "Fox"])


def duels():
    states = (play_on(pedro.Game(2), 1 + seed, seed).state for seed in range(14))
    return [state for state in states if state.faller is None and state.loser is None]


@pytest.mark.parametrize("state", duels())
def test_best_play_in_a_duel_is_an_equilibrium_that_both_seats_agree_on(state):
    mine, theirs = (pedro.analyse(state.view(seat)) for seat in (0, 1))
    value = sum(p * mine.chances[cards] for cards, p in mine.mix.items())
    assert value == pytest.approx(max(mine.chances.values()), abs=1e-4)
    assert value == pytest.approx(1 - max(theirs.chances.values()), abs=1e-4)
    reply = pedro.analyse(state.view(1), against=mine.mix)
    assert max(reply.chances.values()) == pytest.approx(1 - value, abs=1e-4)
    for cards, chance in mine.chances.items():
        row = (p * mine.matrix[cards, other] for other, p in mine.expected[1].items())
        assert chance == pytest.approx(sum(row))


def test_a_last_bite_makes_the_chances_exact():
    game = pedro.Game.setup(
        board="x # P # x", players="Ana: 2 bites, holds L1 R1; Ben: 2 bites, holds L1 R1",
        rules=pedro.Rules(double_card_duel=False),
    )  # fmt: skip
    found = pedro.analyse(game.view(1), against={0: {"L1": 3, "R1": 1}})
    assert found.matrix[("L1",), ("L1",)] == found.matrix[("R1",), ("R1",)] == 0
    assert found.expected == {0: {("R1",): 0.25, ("L1",): 0.75}}
    assert found.mix == {("R1",): 1, ("L1",): 0}


@pytest.mark.parametrize(
    "against", ["Trapper", pedro.bots.trapper, ["trapper"], {1: "trapper"}, {1: pedro.bots.trapper}]
)
def test_each_way_of_naming_a_bot_gives_the_same(against):
    assert pedro.analyse(DUEL.view(0), against).chances == (
        pedro.analyse(DUEL.view(0), "trapper").chances
    )


@pytest.mark.parametrize("against", ["U2", ["U2"], {"up 2": 5}, {1: "U2"}, lambda view, rng: "U2"])
def test_each_way_of_naming_a_card_gives_the_same(against):
    found = pedro.analyse(DUEL.view(0), against)
    assert found.expected[1][("U2",)] == 1
    assert found.chances == {
        cards: pytest.approx(found.matrix[cards, ("U2",)]) for cards in found.mix
    }


@pytest.mark.parametrize("against", ["random", "sensible", {"U2": 3, "R1": 1}, "U2"])
def test_weights_mean_what_they_do_for_odds(against):
    others = against if against in ("random", "sensible") else {0: against}
    risks = {
        one.cards[0]: one.risk for one in pedro.analyse(DUEL.view(1), against)._study.prospects
    }
    assert risks == pytest.approx(pedro.odds(DUEL.view(1), others=others))


def test_a_first_card_leaves_the_choices_that_begin_with_it():
    found = pedro.analyse(DUEL.view(0, ["U3"]))
    assert {cards[0] for cards in found.chances} == {"U3"} == {found.hint.cards[0]}
    assert len(found.chances) == 11
    assert sum(found.mix.values()) == pytest.approx(1)


def test_at_a_larger_table_the_others_play_the_sharks_mix():
    state = pedro.Game(3).state
    found = pedro.analyse(state.view(0))
    assert found.matrix is None
    for seed in range(5):
        cards = gather(state, {}, lambda view, seed=seed: pedro.bots.shark(view, Random(seed)))
        assert all(found.expected[seat][(cards[seat],)] > 0.001 for seat in (1, 2))


@pytest.mark.parametrize(
    ("against", "said"),
    [
        ("traper", "trapper"),
        (["trapper", "shark"], "lists 2 rivals, and there are 1"),
        ({0: "trapper"}, "your own"),
        ({"U2": -1}, "0 or more"),
        ({("U1", "U2"): 1}, "one card this turn"),
        (lambda view, rng: None, "`return` missing"),
        (7, "give a card"),
    ],
)
def test_a_rival_that_makes_no_sense_is_refused(against, said):
    with pytest.raises(pedro.PedroError, match=said):
        pedro.analyse(DUEL.view(0), against)


def test_a_game_in_place_of_a_view_is_refused():
    with pytest.raises(pedro.PedroError, match=r"game.view\(0\)"):
        pedro.analyse(DUEL)
