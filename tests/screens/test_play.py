from base64 import b64encode
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.art.marks import Landing, Route, Splash
from pedro_widget.bots.match import Match
from pedro_widget.game.names import shown_name
from tests.screens.driver import Driver
from tests.screens.playing import always, last_of_three, marks, table


@pytest.mark.parametrize("rules", ["standard", "online", "simple"])
@pytest.mark.parametrize("bots", [1, 2, 5])
def test_a_whole_game_and_a_rematch(bots, rules):
    you = table(Match.against(["reckless"] * bots, 1, rules)).finish(Random(1))
    assert f"{shown_name(you.game.names[you.game.state.loser])} took" in you.text
    you.press("Rematch")
    assert (you.game.history, you.game.state.sombrero) == ((), 1)


def test_a_card_is_previewed_and_can_be_changed():
    you = last_of_three().press("Up 3")
    assert "Up 3 can fall from" in you.text
    assert "Ana and Ben will move him first" in you.text
    you.press("Right 1")
    assert ({mark.card for mark in marks(you, Landing)}, marks(you, Route)) == ({"R1"}, [])
    assert you.game.history == ()


def test_what_if_moves_the_preview_and_shows_the_fall():
    you = last_of_three().press("Up 2", "What if…?", "Up 3")
    assert "What if Ben plays" in you.text
    you.press("Right 1")
    assert [splash.cause for splash in marks(you, Splash)] == ["edge"]
    assert "over the edge" in you.text
    you.press("guess:0", "No guess")
    assert not marks(you, Splash)


def test_a_duels_two_cards_are_first_and_third():
    you = table(Match.against([always("D1")], 0)).press("Up 1")
    assert "Play cards" not in you.offers
    you.press("Left 2")
    assert 'data-label="Up 1, 1st' in you.html
    assert 'data-label="Left 2, 3rd' in you.html
    assert you.press("Play cards").wait().game.history[0].cards == ("U1", "D1", "L2")


def test_a_fall_says_whose_it_was_and_then_pays():
    you = last_of_three().press("Up 2", "Play cards").wait()
    assert "You sent Pedro over the edge" in you.text
    assert you.session.page.pickable == you.game.state.piranhas
    assert not you.session.act("square:H6", {})
    you.press("square:A1")
    assert "A1" not in you.game.state.piranhas
    assert "Ben got 5 stones for three 1-step cards and two pairs" in you.html


def test_nothing_but_what_is_offered_can_be_done():
    you = last_of_three().press("Left 1", "Play cards")
    assert not you.session.act("confirm-cards", {})
    assert not you.session.act("card:L1", {})
    assert len(you.wait().game.history) == 1


def test_undo_takes_back_a_turn_with_its_piranha():
    you = last_of_three().press("Up 2", "Play cards").wait().press("Take A1").wait()
    assert you.press("Menu", "Undo").game.history == ()


def test_people_who_share_a_device_do_not_see_each_others_cards():
    us = table(Match(pedro.Game(["Ana", "Ben", "Cy"]), [None] * 3, 0))
    us.press("I am Ana", "Left 3", "Play cards")
    assert "Pass it on to Ben" in us.text
    for _ in range(2):
        assert us.html.count("token-L3") == 3  # in every hand still
        assert "Left 3" not in us.speech
        us.press("I am Ben" if "I am Ben" in us.offers else "Up 1")
    assert us.timelines == []
    assert "Undo" not in us.press("Menu").offers
    us.press("Close")
    assert us.finish(Random(2)).game.history[0].cards[0] == "L3"


def test_a_bot_that_would_never_move_is_stopped_at_its_line(monkeypatch):
    def spins(view, rng):
        while view.hand: pass  # fmt: skip  # noqa: E701

    monkeypatch.setattr("pedro_widget.bots.time_limit.MOVE_LIMIT", 0.05)
    you = table(Match.against([spins, "careful"], 0)).press("Up 1", "Play cards").wait()
    assert "spins could not move. It took too long." in you.text
    assert f"line {spins.__code__.co_firstlineno + 1}: while view.hand: pass" in you.text
    assert you.press("OK").game.history == ()


def test_a_failing_bot_is_reported_and_nothing_is_lost():
    def clumsy(view, rng):
        return 1 / 0

    you = table(Match.against([clumsy, "careful"], 0)).press("Up 1", "Play cards").wait()
    assert "clumsy could not move. It raised ZeroDivisionError" in you.text
    assert you.press("OK").game.history == ()
    assert "Play cards" in you.offers


def test_set_up_seats_people_and_bots_and_names_stay_text():
    you = Driver.page("play").press("Menu", "New game", "A person", "4", "Turtle", "Simple")
    you.press("Start the game", **{"name 0": "<b>Ana", "name 1": "<b>Ana"})
    assert you.game.names == ("<b>Ana", "<b>Ana 2", "Careful", "Careful 2")
    assert not you.game.state.rules.twos_pay
    assert "<b>Ana" not in you.html


def test_a_game_that_is_only_set_up_is_found_again():
    you = Driver.page("play").press("Menu", "New game", "4", "Start the game")
    names, address = you.game.names, you.links[-1]
    assert "Carry on with your game" in you.press("Home").text
    assert you.press("play").game.names == names
    you.press("Home", "Your games", f"game:{address.rpartition('=')[2]}")
    assert (you.game.names, len(names)) == (names, 4)


def test_zoom_is_remembered_from_game_to_game():
    you = Driver.page("play").press("Zoom out to the whole board")
    other = Driver.page("play=careful", you.stored)
    assert not other.session.page.zooms
    assert other.press("Zoom in on Pedro").reloaded().session.page.zooms


def test_a_saved_game_opens_on_the_page_and_in_python(tmp_path):
    you = Driver.page("play=careful&seed=4").press("Up 1", "Left 1", "Play cards").wait()
    data = you.press("Menu", "Save this game").requests[-1]["data"]
    (tmp_path / "game.json").write_bytes(data)
    assert pedro.Game.load(tmp_path / "game.json").state == you.game.state
    other = Driver.page("play").press("Menu").press("open", file=b64encode(data).decode())
    assert other.game.state == you.game.state
    assert other.screen.match.bots == (None, pedro.bots.careful)


def test_a_damaged_file_leaves_the_game_as_it_was():
    you = Driver.page("play").press("Up 1", "Play cards").wait()
    game = you.game
    you.press("Menu").press("open", file=b64encode(b'{"format": "pedro').decode())
    assert "cut off" in you.text
    assert you.game is game


def test_sheets_show_the_log_the_supply_and_the_rules():
    you = last_of_three().press("Left 1", "Play cards").wait()
    assert "Ana played Up 3" in you.press("Menu", "Log").text
    assert "Your 2nd piranha loses" in you.press("Close", "Menu", "Rules").text
    assert f"supply has {you.game.state.supply} stones" in you.press("Close", "Menu", "Log").text


def test_a_reload_resumes_the_same_game_with_the_same_luck():
    you = Driver.page("?play=reckless,careful&seed=1").press("Right 1", "Play cards").wait()
    again = you.reloaded()
    assert again.game.state == you.game.state
    assert again.finish(Random(3)).game.state == you.finish(Random(3)).game.state
    assert Driver.page("play=reckless,careful&seed=2", you.stored).game.history == ()


def test_a_damaged_stored_game_is_set_aside():
    you = Driver.page("play", {"game:play": "{oops"})
    assert "set aside" in you.text
    assert you.stored["damaged-1:game:play"] == "{oops"
    assert you.game.history == ()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("play=carefull", "Did you mean 'careful'?"),
        ("play=careful&seed=x", "whole number"),
        ("play=" + "careful," * 6, "2 to 6 players, not 7"),
        ("plya=careful", "Did you mean 'play'?"),
    ],
)
def test_a_bad_link_gets_a_plain_message_over_the_home_screen(query, message):
    you = Driver.page(query)
    assert message in you.text
    assert "Play" in you.offers


def test_a_turn_is_one_timeline_with_the_bots_piranha_in_it():
    game = pedro.Game(["You", "Ana", "Ben"])
    you = table(Match(game, [None, always("U3"), always("R1")], 0)).press("Up 3", "Play cards")
    told = you.told("prompt")
    assert len(you.timelines) == 1
    assert told[:2] == ["The cards are down…", "You played Up 3."]
    assert told[-3].startswith("Ana took the piranha on")
    assert told[-1].startswith("Kept cards earn new stones!")
    assert "Next round" in you.offers
    assert "Ana sent Pedro over the edge" in you.speech


def test_bots_alone_play_one_turn_for_each_request():
    you = table(Match(pedro.Game(3), [pedro.bots.careful] * 3, 0))
    assert len(you.press("bots:0").game.history) == 1
    assert you.finish(Random(0)).game.state.loser is not None


def test_drawing_changes_nothing():
    rng = Random(1)
    for you in (Driver.page("play&seed=1"), Driver.page("lesson=first-game")):
        while "Rematch" not in you.offers:
            before = you.html, you.speech, len(you.requests), len(you.timelines)
            you.session.draw()
            assert (you.html, you.speech, len(you.requests), len(you.timelines)) == before
            you.move(rng)


def test_a_link_may_name_a_bot_by_its_character():
    by_id, by_character = (Driver.page(f"play={name}&seed=1") for name in ("trapper", "fox"))
    assert "Fox" in by_character.text
    assert by_character.text == by_id.text
