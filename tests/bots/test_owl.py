"""Owl learns, and what it says of a player is true."""

from collections import Counter
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.bots.analysis import study
from pedro_widget.bots.analysis.reading import guess, reading
from pedro_widget.bots.analysis.styles import Echo, sizing
from pedro_widget.bots.coach.tells import _picks, tell
from pedro_widget.engine import DECK, DIRECTIONS
from pedro_widget.table.guesses import HABITS
from tests.benchmarks.owl import RIVALS, habit, played

LONG = pedro.Rules(bites_to_lose=9)


def stones_needed(view, card):
    return 10 if (walk := view.walk(card)).fall else walk.spent


def distance(view, card, squares):
    (dx, dy), pedro = DIRECTIONS[card.direction], view.pedro
    x, y = pedro.x + dx * card.steps, pedro.y + dy * card.steps
    return min((abs(square.x - x) + abs(square.y - y) for square in squares), default=0)


def turned(view, card, seat, sign):
    last = view.history and view.history[-1].cards_of(seat % view.players)[-1]
    way = last and tuple(sign * n for n in DIRECTIONS[last.direction])
    return DIRECTIONS[card.direction] != way


def risk(view, card):
    return round(pedro.odds(view)[card], 9)


# What each of Owl's sentences means, said again without its code. The lowest is the favourite.
MEANINGS = {
    **{way: lambda _, card, way=way: card.direction != way for way in DIRECTIONS},
    "safe": risk,
    "cheap": stones_needed,
    "short": lambda _, card: card.steps,
    "two": lambda _, card: card.steps != 2,
    "long": lambda _, card: -card.steps,
    "first": lambda _, card: DECK.index(card),
    "last": lambda _, card: -DECK.index(card),
    "home": lambda view, card: distance(view, card, [view.board.palm]),
    "shy": lambda view, card: -distance(view, card, view.piranhas),
    "bold": lambda view, card: distance(view, card, view.piranhas),
    "again": lambda view, card: turned(view, card, view.seat, 1),
    "back": lambda view, card: turned(view, card, view.seat, -1),
    "copy": lambda view, card: turned(view, card, view.seat - 1, 1),
    "undo": lambda view, card: turned(view, card, view.seat - 1, -1),
}


def always(meaning):
    return lambda view, rng: min(
        rng.sample(view.hand, len(view.hand)), key=lambda c: meaning(view, c)
    )


def counted(history, seat, meaning):
    followed = []
    for turn in history:
        for n, card in enumerate(cards := turn.cards_of(seat)):
            view = turn.before.view(seat, cards[:n])
            scores = {one: meaning(view, one) for one in view.hand}
            liked = [one for one in scores if scores[one] == min(scores.values())]
            possible = meaning is risk or any(not view.walk(one).fall for one in liked)
            if possible and len(liked) < len(scores):
                followed.append(card in liked)
    return sum(followed), len(followed)


def test_every_habit_has_a_sentence_and_a_meaning():
    leanings = sizing(pedro.Game(2).state, 0, Echo()).leanings
    assert set(HABITS) == set(MEANINGS) == {*leanings, "safe"}


@pytest.mark.parametrize(("seed", "name"), list(enumerate(MEANINGS)))
def test_it_names_a_fixed_habit_and_counts_it_truly(seed, name):
    others = [pedro.bots.reckless] * (1 + seed % 3)
    history = played([always(MEANINGS[name]), *others], seed, 20, LONG).history
    found = tell(history, 0)
    # Always going on the same way is one direction, and a hand's last cards are long ones.
    assert found.habit in (name, {"again": "right", "last": "long"}.get(name))
    picks = [pick for turn in history for one, pick in _picks(turn, 0) if one == name]
    assert (len(picks), len(picks)) == counted(history, 0, MEANINGS[name])
    assert all(pick.followed for pick in picks)
    assert (found.times, found.chances) == counted(history, 0, MEANINGS[found.habit])


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("rival", ["careful", "miser", "shortest"])
def test_whatever_it_says_of_a_mixed_habit_is_true(players, rival):
    history = played([RIVALS[rival]] * players, players, 12, LONG).history
    found, choices = tell(history, players - 1), []
    for turn in history:
        view, guessed = turn.before.view(players - 1), guess(turn.before, players - 1)
        for n, card in enumerate(turn.cards_of(view.seat)):
            choices += [card == guessed[n]] if len(view.hand) > n + 1 else []
    assert (found.guessed, found.cards) == (sum(choices), len(choices))
    if found.habit:
        assert (found.times, found.chances) == counted(history, players - 1, MEANINGS[found.habit])


def test_random_cards_give_nothing_away():
    found = tell(played([pedro.bots.reckless] * 2, 1, 20, LONG).history, 0)
    assert not found.readable and not found.habit


def test_it_learns_from_the_history_alone():
    state = played([always(MEANINGS["last"]), pedro.bots.reckless], 1, 9, LONG)
    last = state.hands[0][::-1][: state.order.count(0)]
    assert sum(reading(state, 0).values()) == pytest.approx(1)
    assert reading(state, 0)[last] > 0.8
    assert reading(pedro.Game.starting_from(state, ["Ana", "Ben"]).state, 0)[last] < 0.2


@pytest.mark.parametrize("players", [2, 4])
def test_the_guess_that_it_shows_is_the_one_that_it_answered(players, monkeypatch):
    held, answer = {}, study.study

    def overheard(view, rivals):
        held[len(view.history)] = rivals[0]
        return answer(view, rivals)

    monkeypatch.setattr(study, "study", overheard)
    bots = [pedro.bots.miser] * (players - 1)
    for n, turn in enumerate(played([*bots, pedro.bots.reader], 3, 8).history):
        assert held[n][guess(turn.before, 0)] == pytest.approx(max(held[n].values()))


def test_the_coach_expects_what_it_plays():
    state = played([pedro.bots.careful, pedro.bots.reader], 1, 3)
    expected = pedro.analyse(state.view(0), against="reader").expected[1]
    rng, seen = Random(1), Counter()
    for _ in range(60):
        cards = []
        for _ in range(state.order.count(1)):
            cards.append(pedro.bots.reader(state.view(1, cards), rng))
        seen[cards[0]] += 1 / 60
    for card in state.hands[1]:
        chance = sum(share for cards, share in expected.items() if cards[0] == card)
        assert seen[card] == pytest.approx(chance, abs=0.17)


@pytest.mark.parametrize("rival", [RIVALS["trapper"], habit(MEANINGS["right"])])
def test_a_fixed_habit_loses_to_it(rival):
    assert [played([pedro.bots.reader, rival], seed).loser for seed in (0, 1)] == [1, 1]
