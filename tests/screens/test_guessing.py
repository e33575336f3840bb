"""What a player has for guessing: the rivals' cards, the landings, and calls."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.art.marks import Landing, Route, Splash
from pedro_widget.bots.match import Match
from pedro_widget.engine import DECK
from pedro_widget.engine.walking import walk
from pedro_widget.game.records import dumps
from pedro_widget.table.selection import Selection
from tests.screens.driver import Driver
from tests.screens.playing import always, last_of_three, marks, table


def positions(players, count):
    """From random games, with hands cut down so that every way can be walked."""
    rng, game = Random(players), pedro.Game(players)
    while count:
        state = game.state
        if state.loser is not None:
            game = pedro.Game(players)
        elif state.faller is not None:
            game.take(state.piranhas[0])
        else:
            most = {2: 12, 3: 12, 4: 6}.get(players, 3)
            few = tuple(tuple(rng.sample(hand, min(most, len(hand)))) for hand in state.hands)
            yield state._replace(hands=few), rng
            count -= 1
            hands = [iter(rng.sample(hand, len(hand))) for hand in state.hands]
            game.play([next(hands[seat]) for seat in state.order])


@pytest.mark.parametrize("players", range(2, 7))
def test_landings_are_what_the_rulebook_does_and_a_tap_shows_it(players):
    splashes = 0
    for state, rng in positions(players, 60):
        selection = Selection(state, seat := state.order[rng.randrange(1, len(state.order))])
        for card in rng.sample(state.hands[seat], len(selection.places)):
            selection.pick(card)
        known = dict(zip(selection.places, selection.chosen, strict=True))
        if len(selection.earlier) > 1 and rng.random() < 0.5:
            selection.guess(place := rng.choice(selection.earlier))
            selection.pick(known.setdefault(place, state.hands[state.order[place]][0]))
        order, truth = state.order[: selection.places[-1] + 1], {}
        options = [[known[n]] if n in known else state.hands[by] for n, by in enumerate(order)]
        for cards in product(*options):
            if len(legs := walk(state, zip(order, cards, strict=True)).legs) == len(order):
                truth[legs[-1].start] = truth.get(legs[-1].start) or bool(legs[-1].fall)
        assert {at: way.falls for at, way in selection.landings().items()} == truth
        for square in rng.sample(sorted(truth), min(2, len(truth))):
            selection.land_on(square)
            mine = selection.preview().legs[len(order) - 1]
            assert (mine.start, bool(mine.fall)) == (square, truth[square])
            assert selection.landings().keys() == truth.keys()
        splashes += any(truth.values())
    assert splashes > 5


def test_a_duel_walks_the_first_card_and_judges_the_third():
    you = table(Match.against([always("D1")], 0)).press("Up 3")
    assert [route.leg.end for route in marks(you, Route)] == ["E2"]
    assert {mark.card for mark in marks(you, Landing)} == {None}
    assert "Up 2 can fall from 7 of 10 places" in you.press("Up 2").text
    assert "Your card can fall from" in you.speech
    you.press("square:E1")
    assert [route.leg.card for route in marks(you, Route)] == ["U3", "U1", "U2"]
    assert [splash.cause for splash in marks(you, Splash)] == ["edge"]
    assert len(marks(you.press("square:E1"), Route)) == 1


def test_a_call_of_a_later_card_shows_the_trap():
    game = pedro.Game.setup(board="P # # .", players="You; Ben: 0 stones; Cy")
    you = table(Match(game, [None, always("R1"), always("L1")], 0))
    you.press("Right 2", "Call a card of Ben", "Right 1")
    assert "That would be their fall" in you.text


def test_a_duels_rival_is_not_thought_to_play_one_card_twice():
    you = table(Match.against([always("D1")], 0).rematch())
    you.press("call:1", "Up 1", "call:1", "Up 1")
    assert you.screen.table.selection.calls == {2: "U1"}


@pytest.mark.parametrize("rivals", [1, 5])
def test_the_rivals_cards_are_in_sight(rivals):
    you = table(Match.against([always("L1")] * rivals, 0))
    assert you.html.count("Holds: Up 1,") == you.html.count("Left 1, Left 2") == rivals
    you.press(*["Right 1", "Right 2"][: 1 + (rivals == 1)], "Play cards")
    assert you.html.count("Down 3, Left 2") == rivals


def test_good_calls_are_counted_once_the_cards_turn_over():
    you = last_of_three()
    assert "Good calls" not in you.text
    you.press("call:0", "Up 3", "call:1", "Left 1", "Down 1", "Play cards")
    assert ("Good calls: 1" in you.text, "Good call!" in you.text) == (True, True)
    assert not any("Good calls" in seats for seats in you.told("seats"))
    assert "Good calls" not in you.press("Menu", "Undo").text


def test_a_hints_guess_is_no_call_and_a_reload_keeps_the_score():
    you = Driver.page("play=careful&seed=48").press("Hint", "Play cards")
    assert "Good calls" not in you.text
    right = you.game.history[0].cards[1]
    you.press("Menu", "Undo", "Hint", "call:1", right.label, "Play cards")
    assert "Good calls: 1" in you.reloaded().text


def test_a_stored_game_keeps_its_calls_and_its_help():
    stored = {"game:1": (Path(__file__).parents[1] / "fixtures" / "shelf-v1.json").read_text()}
    you = Driver.page("play=careful&seed=48", stored)
    assert "Good calls: 1" in you.text
    assert you.screen.match.helped


def at_the_last_bite():
    return pedro.Game.setup(board="x . P x", players="You: 1 bite; Ben; Cy")


def test_nobody_picks_a_piranha_after_the_game_is_lost():
    you = table(Match(at_the_last_bite(), [None, always("L1"), always("L1")], 0))
    you.press("Right 1", "Play cards")
    assert (you.game.state.loser, you.game.history[-1].taken) == (0, "D1")
    assert Match.loads(dumps(you.screen.match.record())).state == you.game.state


def test_a_game_that_was_saved_before_its_last_piranha_ends_by_itself():
    (game := at_the_last_bite()).play("R1", "L1", "L1")
    you = table(Match(game, [None] * 3, 0))
    assert not [offer for offer in you.offers if offer.startswith("Take")]
    assert you.wait().game.state.loser == 0


def test_a_shared_device_shows_each_players_pay_under_their_name():
    us = table(Match(pedro.Game(["Ana", "Ben", "Cy"]), [None] * 3, 0))
    us.press("I am Ana", "Up 3", "Play cards", "I am Ben", "Up 2", "Play cards")
    us.press("I am Cy", "Left 1", "Play cards", "Take A1")
    hands = us.html.split('class="pp-hand pp-payout')[1:]
    for hand, name, played in zip(hands, us.game.names, ("U3", "U2", "L1"), strict=True):
        assert f">{name}</bdi>" in hand
        assert [card for card in DECK if f"pp-art-face-{card}" not in hand] == [played]
