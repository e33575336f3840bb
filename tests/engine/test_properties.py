"""What holds after every move of every game."""

from hypothesis import given

from pedro_widget.engine import DECK, events
from tests.strategies import games


def of_kind(kind, turn):
    return [event for event in turn.events if isinstance(event, kind)]


@given(games())
def test_stones_are_conserved(game):
    for turn in game.history:
        before, after = turn.before, turn.after
        laid, pays = of_kind(events.StoneLaid, turn), of_kind(events.Pay, turn)
        assert sorted(after.stones) == sorted([*before.stones, *(e.square for e in laid)])
        left = [n - sum(e.seat == seat for e in laid) for seat, n in enumerate(before.stocks)]
        assert min(left) >= 0
        if pays:
            keep = after.rules.keep_leftovers
            left = [left[pay.seat] * keep + pay.paid for pay in pays]
        assert list(after.stocks) == left
        if after.rules.supply is not None:
            assert after.supply == after.rules.supply - len(after.stones) - sum(left) >= 0


@given(games())
def test_piranhas_are_conserved(game):
    state = game.state
    bites = [bite for turn in game.history for bite in of_kind(events.Bite, turn)]
    taken = [bite.square for bite in bites if bite.square]
    assert sorted([*state.piranhas, *taken]) == sorted(state.board.piranhas)
    assert sum(state.bites) == len(bites)
    assert len(taken) == len(bites) or not state.piranhas


@given(games())
def test_pedro_goes_one_square_at_a_time_and_stays_dry(game):
    pedro = game.state.board.palm
    for turn in game.history:
        for step in of_kind(events.Step, turn):
            assert abs(step.square.x - pedro.x) + abs(step.square.y - pedro.y) == 1
            pedro = step.square
            assert pedro in turn.after.board.island + turn.after.stones
        assert pedro == turn.after.pedro


@given(games())
def test_a_square_holds_one_thing_and_tuples_keep_their_order(game):
    state = game.state
    things = state.board.island + state.stones + state.piranhas
    assert len(set(things)) == len(things)
    for squares in (state.stones, state.piranhas):
        assert squares == tuple(sorted(squares, key=lambda s: (s.row, s.column)))
    for hand in state.hands:
        assert hand == tuple(card for card in DECK if card in hand)


@given(games())
def test_every_card_is_shown_once_in_walking_order(game):
    for turn in game.history:
        shown = [(event.seat, event.card) for event in of_kind(events.CardShown, turn)]
        assert shown == list(zip(turn.before.order, turn.cards, strict=False))
