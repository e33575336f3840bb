"""Each answer's words are held to what the rulebook does with its example."""

import pytest

from pedro_widget import PedroError
from pedro_widget.engine import DECK, PRESETS
from pedro_widget.engine.events import Bite, CardShown, Fall, Pay, Step, StoneLaid
from pedro_widget.learning.rule_examples import EXAMPLES

CHECKS = {}


def says(answer):
    """A reworded answer has no check, until somebody has compared the two again."""
    return lambda check: CHECKS.setdefault(answer, check)


def events(game, kind):
    return [event for move in game.history for event in move.events if isinstance(event, kind)]


def squares(game, kind, seat):
    return [str(event.square) for event in events(game, kind) if event.seat == seat]


@says("Your card walks from wherever that one left him.")
def order(game):
    assert [squares(game, Step, seat) for seat in range(3)] == [
        ["C2", "D2", "E2"],
        ["E1"],
        ["D1", "C1"],
    ]


@says("Both cards walk, one after the other.")
def same_card(game):
    assert game.history[0].cards[:2] == ("R2", "R2")
    assert [squares(game, Step, seat) for seat in (0, 1)] == [["C2", "D2"], ["E2", "F2"]]


@says("That step is free. A laid stone belongs to nobody.")
def laid_stones(game):
    assert set() < set(squares(game, Step, 1)) <= set(squares(game, StoneLaid, 0))
    assert game.state.stocks[1] == game.opening.stocks[1]


@says("Nothing yet. Pedro only falls when you need one and have none.")
def last_stone(game):
    assert game.opening.stocks[0] > game.state.stocks[0] == 0
    assert not events(game, Fall)


@says("You must still play one. Nobody may pass.")
def no_safe_card(game):
    start, (_, *others) = game.opening, game.history[0].cards
    assert {start.after(card, *others).faller for card in start.hands[0]} == {0}
    with pytest.raises(PedroError, match="needs 3 cards"):
        start.after(*others)


@says("All take their 12 cards back, but no stones. Only a fall brings a pay-out.")
def empty_hands(game):
    assert [len(hand) for hand in game.opening.hands] == [1, 1, 1]
    assert game.state.hands == (DECK,) * 3
    assert sum(game.state.stocks) == sum(game.opening.stocks) - len(events(game, StoneLaid))
    assert not events(game, Pay)


@says("Pedro falls. He stays on the last safe square, and goes on from there.")
def edge(game):
    (fall,) = events(game, Fall)
    assert fall.cause == "edge"
    game.take("A1")
    assert game.opening.pedro != game.state.pedro == events(game, Step)[-1].square


@says("Pedro still falls. The piranha’s square costs no stone.")
def piranha(game):
    (fall,) = events(game, Fall)
    assert fall.cause == "piranha"
    assert fall.into in game.opening.board.ray(game.opening.pedro, fall.card)[:-1]
    assert fall.into not in game.state.stones


@says("You lay all that you have, and then Pedro falls.")
def water(game):
    assert [fall.cause for fall in events(game, Fall)] == ["water"]
    assert len(squares(game, StoneLaid, 0)) == game.opening.stocks[0] > 0


@says("Your card does not walk. It counts as played, so it pays nothing.")
def later_cards(game):
    shown, pay, rules = events(game, CardShown)[1], events(game, Pay)[1], game.state.rules
    assert not shown.walks
    assert pay.paid == rules.pay(DECK) - rules.pay([shown.card]) < rules.pay(DECK)


@says("Choose any one on the board. Its square becomes open water.")
def which_piranha(game):
    (fall,), (bite,) = events(game, Fall), events(game, Bite)
    assert game.state.piranhas == (fall.into,)
    assert bite.square not in game.state.dry


@says("They go back to the supply before you are paid.")
def spare_stones(game):
    assert all(game.history[0].after.stocks)
    assert [*game.state.stocks] == [pay.earned for pay in events(game, Pay)]


@says("Any two make a pair, which pays one stone. The third pays nothing.")
def odd_two(game):
    pay = events(game, Pay)[0]
    assert ([card.steps for card in pay.hand], pay.paid) == ([2, 2, 2], 1)


@says("You start the round with no stones, so keep off open water.")
def no_pay(game):
    assert events(game, Pay)[0].earned == game.state.stocks[0] == 0


@says("If it cannot pay everybody in full, nobody is paid.")
def supply(game):
    earned = [pay.earned for pay in events(game, Pay)]
    assert sum(earned) > game.state.supply
    assert [pay.paid for pay in events(game, Pay)] == [0, 0, 0]


@says("Pedro and the laid stones stay. All cards come back, and the sombrero moves on.")
def new_round(game):
    start, fallen, state = game.opening, game.history[0].after, game.state
    assert (state.pedro, state.stones) == (fallen.pedro, fallen.stones)
    assert state.pedro != start.pedro
    assert state.stones
    assert (state.hands, state.sombrero) == ((DECK,) * 3, start.sombrero + 1)


@says("You lose, and all the others win. With two players, it takes a third.")
def losing(game):
    assert (game.state.bites[0], game.state.loser) == (2, 0)
    assert EXAMPLES["duel"].played().state.bites_to_lose == 3


@says("Whoever wears the sombrero picks two cards, which walk 1st and 3rd.")
def duel(game):
    hat = game.opening.sombrero
    assert [shown.seat for shown in events(game, CardShown) if shown.walks] == [hat, 1 - hat, hat]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_answer_is_what_happens_wherever_it_is_given(name):
    example = EXAMPLES[name]
    presets = [preset for preset, rules in PRESETS.items() if example.is_true_under(rules)]
    assert "standard" in presets
    for preset in presets:
        CHECKS[example.answer](example.played(preset))
