"""No game is erased, and people keep their place."""

import json
from base64 import b64encode
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.screens.play import shelf
from tests.screens.driver import Driver

LINK = "play=reckless,careful&seed=3"


def games(you):
    """The moves of each game in the browser's storage that has any."""
    kept = [
        json.loads(text) for key, text in you.stored.items() if key.startswith("game:") and text
    ]
    return sorted(
        [move.get("cards", move) for move in one["moves"]] for one in kept if one["moves"]
    )


def turn(you, card):
    return you.press(card, "Play cards")


def until(you, name):
    rng = Random(1)
    while name not in you.offers:
        you.move(rng)
    return you


@pytest.mark.parametrize(
    "presses",
    [
        ("Rematch",),
        ("Home", "Play"),
        ("New game", "Start the game"),
        ("Review", "Try this turn"),
        ("Home", "Set up a game", "Start the game"),
    ],
)
def test_whatever_follows_a_game_leaves_it_on_the_shelf(presses):
    you = Driver.page(LINK).finish(Random(1))
    ended = you.game.history
    you.press(*presses).move(Random(1)).move(Random(1)).press("Home", "Your games")
    finished = next(
        name for name in you.session.page.actions if name == f"game:{you.screen.games[-1].id}"
    )
    assert you.press(finished).game.history == ended


def test_play_on_a_home_tab_that_was_opened_earlier_erases_nothing():
    home = Driver.page()
    turn(home.beside("").press("Play"), "Right 1")
    assert home.press("Play").game.history == ()
    turn(home, "Left 1")
    assert len(games(home)) == 2


@pytest.mark.parametrize("heard", [True, False])
def test_two_tabs_on_one_game_keep_both_their_moves(heard):
    one = turn(Driver.page(LINK), "Right 1")
    two = one.beside(one.links[-1])
    turn(one, "Left 1")
    turn(two.hears_of_other_tabs() if heard else two, "Down 1")
    assert {len(moves) for moves in games(one)} == {2}
    assert len(games(one)) == 2
    assert one.hears_of_other_tabs().reloaded().game.history == one.game.history
    assert ("went on in another tab" in two.text) == heard


def test_home_carries_on_only_with_a_game_that_the_player_began():
    you = Driver.page(LINK).press("Home")
    assert "Quick game" in you.text
    assert turn(you.press("Play"), "Right 1").game.state.players == 3
    assert "Carry on" in you.press("Home").text
    assert len(you.press("Play").game.history) == 1


def test_review_saves_a_record_and_home_opens_it():
    you = turn(Driver.page(LINK), "Right 1").press("Menu", "Review so far", "Save this game")
    data = you.requests[-1]["data"]
    assert "shelf" not in json.loads(data)
    other = Driver.page().press("Your games").press("open", file=b64encode(data).decode())
    assert other.game.history == you.game.history


def test_a_game_goes_only_when_asked_or_long_after_its_end(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_FINISHED", 1)
    you = turn(Driver.page("play=miser,miser&seed=1"), "Right 1").beside(LINK)
    for _ in range(3):
        you.finish(Random(1)).press("Rematch")
    you.press("Home", "Your games")
    assert [game.over for game in you.screen.games] == [False, True, False]
    remove = f"remove:{you.screen.games[1].id}"
    assert len(games(you.press(remove, "Cancel"))) == 2
    assert len(games(you.press(remove, "confirm"))) == 1


def test_a_notebooks_shelf_keeps_a_bot_of_ones_own():
    def mine(view, rng):
        return view.hand[0]

    table = pedro.play(mine, mine)
    table.play("R1")
    you = Driver.of(table).press("Menu", "New game", "Start the game", "Menu", "Your games")
    you.press(f"game:{you.screen.games[1].id}")
    assert (len(table.game.history), you.screen.match.bots[1]) == (1, mine)


def test_back_goes_through_every_screen_once():
    you, seen = Driver.page(), []
    steps = [("Learn",), ("All levels",), ("Home",), ("Play", "Right 1", "Play cards")]
    for presses in [*steps, ("Menu", "Review so far")]:
        seen.append(type(you.screen))
        you.press(*presses)
    you.press("Whose cards", value="1")
    assert [type(you.back().screen) for _ in seen] == seen[::-1]
    assert you.history == [""]


def test_a_link_that_leads_on_to_another_adds_no_step():
    assert len(Driver.page("lesson=stones").history) == len(Driver.page("play").history) == 1


def test_a_reload_stays_at_the_pay_out_until_it_is_left():
    you = until(Driver.page(LINK), "Next round").reloaded()
    assert "Next round" not in you.press("Next round").reloaded().offers


def test_a_reload_stays_in_the_review_at_its_turn_and_seat():
    you = Driver.page(LINK).finish(Random(1)).press("Review")
    you = you.press("Turn", value="1").press("Whose cards", value="2").reloaded()
    assert "Turn 2 of" in you.text
    assert "the card of Turtle" in you.text
    assert "Rematch" in you.press("Back to the game").offers


def test_teams_undo_one_card_at_a_time_and_a_reload_keeps_the_rest():
    room = Driver.page("together").press("6 teams")
    for _ in range(5):
        room.press("Up 3", "Next team")
    room = room.press("Undo").reloaded()
    assert "Enter the card of Purple" in room.text
    room.press("Up 3", "Next team", "Up 3", "Play cards", "Take A1", "Undo")
    assert "Take A1" in room.offers


def test_cards_that_are_secret_at_a_shared_device_are_not_stored():
    you = Driver.page().press("Set up a game").press("A person", "Start the game")
    you.press("I am Player 1", "Left 3", "Play cards")
    assert "L3" not in str(you.stored)
