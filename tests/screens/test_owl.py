"""Owl at the table."""

import json

import pytest

from pedro_widget.bots import reader
from pedro_widget.bots.analysis.reading import guess
from pedro_widget.bots.coach.tells import Tell, tell
from pedro_widget.bots.match import Match
from pedro_widget.game import Game
from pedro_widget.game.narration import named
from pedro_widget.game.profile import Profile, profile_in
from pedro_widget.learning.progress import feats
from pedro_widget.screens.play.game import begin
from pedro_widget.table.guesses import told
from tests.screens.driver import Driver
from tests.screens.owl import after_a_turn, played_out


@pytest.mark.parametrize("rivals", ["reader", "careful,reader"])
def test_it_shows_each_guess_and_then_what_gave_you_away(rivals):
    def look(you):
        state = you.game.state
        if state.faller is None:
            turn = state.history[-1]
            guessed = guess(turn.before, 0)
            assert f"I had guessed {named(guessed)}." in you.speech
            assert ("Got you!" in you.text) == (guessed == turn.cards_of(0))

    you = played_out(f"play={rivals}&seed=1", look)
    found = tell(you.game.state.history, 0)
    assert found.habit
    assert (said := told(found, lost=True)) in you.text and said in you.reloaded().text


def test_a_guess_leaves_the_board_when_a_card_is_picked_and_nobody_else_guesses():
    you = after_a_turn("play=reader&seed=1")
    assert "My guess" in you.text
    assert "My guess" not in you.press(f"card:{you.game.view(0).hand[0]}").text
    assert "My guess" not in after_a_turn("play=trapper&seed=1").text


@pytest.mark.parametrize(
    ("found", "said"),
    [
        (Tell(20, 3), "You were hard to read! I guessed 3 of your 20 cards."),
        (Tell(20, 12), "I spotted no single habit. I guessed 12 of your 20 cards."),
        (Tell(20, 12, "up", 9, 11), "What gave you away? You like going up: 9 times out of 11."),
    ],
)
def test_its_last_word(found, said):
    assert told(found, lost=False) == said
    assert "hard to read" not in told(found, lost=True)


@pytest.mark.parametrize(("version", "open_"), [(1, True), (2, False)])
def test_whoever_had_reached_shark_before_owl_came_keeps_it(version, open_):
    rivals = {"trapper": {"won": [1], "lost": [], "helped": []}}
    kept = {"format": "pedro-feats", "version": version, "rivals": rivals}
    stored = feats.dumps(feats.loads(json.dumps(kept | {"days": [], "run": None, "best": 0})))
    actions = Driver.page("rivals", {feats.KEY: stored}).session.page.actions
    assert ("duel:reader" in actions, "duel:shark" in actions) == (True, open_)


def test_a_player_who_was_called_owl_keeps_the_name():
    kept = json.dumps({"format": "pedro-profile", "version": 1, "name": "Owl", "face": "owl"})
    assert profile_in(kept, Profile()) == Profile("Owl", "owl")


def test_at_a_shared_device_each_guess_has_its_players_name():
    match = Match(Game(["Ana", "Ben", "Reader"]), [None, None, reader], 1)
    you = Driver.page()
    you.session.run(lambda: begin(you.session, match))
    you.press("I am Ana", "card:R1", "confirm-cards", "I am Ben", "card:D1", "confirm-cards").wait()
    for seat, name in enumerate(["Ana", "Ben"]):
        assert f"{name}: I had guessed {named(guess(match.game.opening, seat))}." in you.speech
