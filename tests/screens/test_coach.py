from io import BytesIO
from random import Random

import pytest
from PIL import Image

import pedro_widget as pedro
from pedro_widget.art.marks import Heat, Route
from pedro_widget.bots.match import Match
from pedro_widget.cli import main
from pedro_widget.game import records
from pedro_widget.screens.greetings import for_visitors
from tests.classroom.desk import give
from tests.our_course import COURSE
from tests.screens.driver import Driver
from tests.screens.playing import always, last_of_three, lost_to_fox, marks, table


@pytest.fixture
def game():
    game = pedro.Game(["Ana", "Ben", "Cy"])
    game.play("U3", "U2", "L1")
    game.take("A1")
    game.play("D1", "R1", "D2")
    return game


def test_the_odds_switch_shows_risks_and_a_heat_map_and_says_which():
    you = last_of_three()
    assert "risk" not in you.text
    assert 'data-label="Left 3, 24% risk"' in you.press("Menu", "Odds").html
    at_random = marks(you, Heat)
    assert 'aria-pressed="true">at random' in you.html
    assert marks(you.press("sensibly"), Heat) not in ([], at_random)
    assert not marks(you.press("Menu", "Odds"), Heat)


def test_a_hint_picks_a_card_and_gives_its_reason():
    you = last_of_three().press("Hint")
    assert "Try " in you.text
    assert "Play cards" in you.offers


def test_beating_a_bot_suggests_the_next():
    game = pedro.Game(["You", "Reckless"], rules=pedro.Rules(bites_to_lose=1))
    game.play("U3", "U2", "L1")
    game.take("A1")
    you = table(Match(game, [None, pedro.bots.reckless], 0)).press("Next rival")
    assert you.game.names == ("You", "Careful")


def test_a_review_steps_scrubs_and_goes_back():
    you = Driver.page("play&seed=2").finish(Random(2))
    turns = sum(bool(move.cards) for move in you.game.history)
    assert f"Turn 2 of {turns}" in you.press("Review").press("Turn", value="0").press("Next").text
    assert f"Turn {turns} of" in you.press("Turn", value=str(turns - 1)).press("Watch").wait().text
    assert "Rematch" in you.press("Back to the game").offers


def test_playing_on_from_a_turn_leaves_the_reviewed_game_alone(game):
    you = Driver.of(pedro.replay(game)).press("Next", "Try this turn")
    assert you.game.state == game.history[2].before
    assert len(game.history) == 3


def test_a_record_opens_from_its_file(game, tmp_path):
    game.save(tmp_path / "game.json")
    you = Driver.of(pedro.replay(tmp_path / "game.json")).press("Whose cards", value="1")
    assert "the card of Ben. That was too risky. Up 2 took Pedro over the edge." in you.text


def test_a_gif_moves_and_comes_from_the_command_line_too(game, tmp_path):
    game.save(tmp_path / "game.json")
    assert main(["replay", str(tmp_path / "game.json"), "--gif", str(tmp_path / "a.gif")]) == 0
    film = Image.open(BytesIO((tmp_path / "a.gif").read_bytes()))
    first = film.convert("RGB").tobytes()
    film.seek(film.n_frames - 1)
    assert film.n_frames > 20
    assert film.convert("RGB").tobytes() != first


def test_the_review_sends_a_gif(game):
    you = Driver.of(pedro.replay(game)).press("gif")
    assert [request["data"] for request in you.requests] == [game.gif()]
    assert "Save a GIF" in you.offers


def test_a_file_with_too_many_moves_is_refused_before_it_is_replayed(game):
    record = records.record_of(game) | {"moves": [None] * 3001}
    you = give(Driver.page("shelf"), "open", "long.json", records.dumps(record))
    assert "over 3000 moves" in you.session.notice


def test_replaying_a_missing_file_is_a_plain_message(capsys):
    assert main(["replay", "nowhere.json"]) == 2
    assert "Cannot read nowhere.json" in capsys.readouterr().err


def test_playing_on_in_a_bots_seat_is_still_against_the_same_bots():
    you = Driver.page("play").press("Right 1", "Play cards").wait()
    you.press("Menu", "Review so far").press("Whose cards", value="2").press("Try this turn")
    assert you.screen.match.people == [2]
    assert you.game.names == ("Careful", "Reckless", "You")


def test_a_duels_fatal_first_card_is_called_certain():
    game = pedro.Game(["You", "Careful"], board="x.P..\n.....\n.....")
    you = table(Match(game, [None, pedro.bots.careful], 0)).press("Menu", "Odds", "Up 1")
    assert "the fall is certain" in you.text
    assert you.html.count("% risk") == you.html.count("100% risk") == 1
    assert "will move him" not in you.press("Down 1").text


def test_playing_on_from_a_record_leaves_the_pages_game_alone(game, tmp_path):
    game.save(tmp_path / "game.json")
    kept = Driver.page("play").press("Up 1", "Play cards").stored
    you = Driver(for_visitors(COURSE, str(tmp_path / "game.json")), "", kept)
    assert you.press("Try this turn").stored.items() > kept.items()
    assert "Turn 1 of 2" in you.back().text


def test_a_review_opens_on_who_fell_and_says_whose_choice_it_judges():
    duel = pedro.Game(["Ana", "Ben"])
    duel.play("U3", "U2", "L1")
    duel.take("A1")
    assert "Turn 1 of 1, the card of Ben." in Driver.of(pedro.replay(duel)).text


def test_playing_on_in_a_bots_seat_renames_no_other_bot():
    you = Driver.page("play=careful,miser&seed=1").press("Right 1", "Play cards", "Menu")
    you.press("Review so far").press("Whose cards", value="2").press("Try this turn")
    assert you.game.names == ("Careful 2", "Careful", "You")


def test_a_long_review_judges_only_the_turns_in_view():
    game = pedro.Game(["Ana", "Ben", "Cy"], rules=pedro.Rules(bites_to_lose=1000), board="P")
    for _ in range(200):
        game.play("U1", "U1", "U1")
    you = Driver.of(pedro.replay(game)).press("Turn", value="199")
    assert "Turn 200 of 200" in you.text
    assert list(you.screen._notes(0, 0)) == list(range(160, 200))
    assert "Turn 100 of 200" in you.press("Turn", value="99").text
    assert you.screen._notes.cache_info().currsize == 3


def test_a_guess_behind_unknown_cards_claims_no_path():
    you = Driver.page("play=careful,shark,miser&seed=1").press("Up 3", "Play cards")
    you.press("guess:2", "Up 3")
    assert ("The call: Mouse plays Up 3." in you.text, marks(you, Route)) == (True, [])


@pytest.mark.parametrize("way_out", [("What if…?", "No guess"), ("Hint",)])
def test_odds_and_their_legend_go_with_a_fatal_guess_and_come_back_without_it(way_out):
    game = pedro.Game(["Ana", "Ben", "You"], board="P..\n...\n...")
    you = table(Match(game, [always("D1"), always("R1"), None], 0))
    you.press("Menu", "Odds", "What if…?", "Up 1")
    assert ("% risk" in you.html, "The others play" in you.text) == (False, False)
    you.press(*way_out)
    assert ("% risk" in you.html, "The others play" in you.text) == (True, True)
    assert all(route.leg.card != "U1" or route.leg.seat for route in marks(you, Route))


def test_a_hint_is_previewed_after_the_card_that_it_expects_until_another_is_picked():
    you = Driver.page("play=careful&seed=48").press("Hint")
    previewed = [route.leg.card for route in marks(you, Route)]
    you.press("Play cards")
    assert len(previewed) == 3 and previewed[::2] == [*you.game.history[0].cards[::2]]
    you = last_of_three().press("Hint")
    assert {route.leg.seat for route in marks(you, Route)} == {0, 1, 2}
    assert marks(you.press("Down 1"), Route) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_loss_and_its_review_say_the_same_of_the_turn_that_is_offered_again(seed):
    you = lost_to_fox(seed)
    note = you.screen.table.defeat().turning
    assert note in pedro.review(you.game, 0, against="trapper")
    assert note.headline in you.text and note.reason in you.text
    number = sum(bool(move.cards) for move in you.game.history[: note.move + 1])
    assert f"{note.headline} {note.reason}" in you.press("Review", f"Turn {number}").text
    assert you.press("Back to the game", "Try that turn again").game.state == note.turn.before


def test_each_turn_of_the_story_can_be_tried_again():
    you = lost_to_fox(0).press("Review")
    told, notes = [name for name in you.offers if name.startswith("Turn ")], you.screen._story()
    assert len(told) == 3 and f"{told[0]} of" in you.text
    for name, note in zip(told, notes.values(), strict=True):
        again = lost_to_fox(0).press("Review", name, "Try this turn")
        assert again.game.state == note.turn.before


@pytest.mark.parametrize(
    ("mine", "card", "button", "level"),
    [
        ("0 stones, holds U1", "Up 1", "Learn to earn stones", "Keep your 1s"),
        ("holds L1", "Left 1", "Learn to plan ahead", "Plan ahead"),
    ],
)
def test_a_hand_of_one_losing_card_leads_to_a_lesson(mine, card, button, level):
    players = f"You: 1 bite, {mine}; Ana: holds U1; Ben: holds U1"
    game = pedro.Game.setup(board="...\nxP.\n...", players=players)
    you = table(Match(game, [None, always("U1"), always("U1")], 0)).press(card, "Play cards")
    you.finish(Random(0))
    assert "Try that turn again" not in you.offers
    assert level in you.press(button).text


def test_people_at_one_device_get_no_hints():
    you = table(Match(pedro.Game(["Ana", "Ben"]), [None, None], 0)).press("I am Ana")
    assert "Up 1" in you.offers and "Hint" not in you.offers
