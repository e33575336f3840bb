"""What a level says, and that nothing depends on its language."""

from gettext import NullTranslations

import pytest

import pedro_widget as pedro
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.text import messages
from tests.our_course import LEVELS


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"[{message}]"


@pytest.fixture
def switch_language(monkeypatch):
    return lambda: monkeypatch.setattr(messages, "catalogue", lambda language: Bracketed())


def asking(what, rival="Ann"):
    players = f"You: plays R1; {rival}: plays L1; Bob: plays R1"
    return pedro.Level("Look.", board="P#", players=players, goal=f"predict {what}")


def answers(level):
    question = level.question
    return {id_: question.label(id_) for id_ in question.options(Playthrough(level))}


def test_answers_have_ids_and_labels():
    assert answers(asking("cause")) == {
        "cause:edge": "Over the edge",
        "cause:piranha": "Into a piranha",
        "cause:water": "No stone left",
        "cause:none": "He stays dry",
    }
    winners = answers(asking("winner"))
    assert (winners["You;Bob"], winners["winner:none"]) == ("You and Bob", "Nobody yet")
    assert answers(asking("square")) == {"A1": "A1", "B1": "B1"}
    assert answers(asking("laid"))["2"] == "2"


def test_a_player_called_nobody_is_somebody():
    attempt = Attempt(asking("faller", rival="Nobody"))
    attempt.answer("Nobody")
    assert not attempt.verdict.won


def test_a_hint_and_a_verdict_follow_a_change_of_language(switch_language):
    hinted, judged = Attempt(LEVELS["first-steps"]), Attempt(asking("cause"))
    hinted.ask_for_hint()
    judged.answer("cause:edge")
    assert judged.verdict.headline == "Oops! Not “Over the edge”, but “He stays dry”."
    switch_language()
    assert hinted.hint == "[Count the squares from Pedro to the flag.]"
    assert judged.verdict.headline == "[Oops! Not “[Over the edge]”, but “[He stays dry]”.]"


def test_a_teachers_hint_stays_as_written(switch_language):
    switch_language()
    level = pedro.Level("Go.", board="P#", players="You: holds R1", goal="reach B1", hint="Right!")
    (attempt := Attempt(level)).ask_for_hint()
    assert (attempt.hint, level.task) == ("Right!", "[Make Pedro stop on the flag.]")


def test_the_square_question_keeps_its_instruction_apart():
    level = asking("square")
    assert level.task == "Where does Pedro stand afterwards?"
    assert (level.question.instruction, level.question.on_board) == ("Tap that square.", True)


def test_a_level_may_word_its_own_task():
    level = pedro.Level("Go.", board="P#", players="You: holds R1", goal="reach B1", ask="Hop!")
    assert level.task == "Hop!"


def test_one_stone_is_not_stones():
    level = pedro.Level(
        "Go.", board="#P.", players="You: 1 stone, holds R1 L1", goal="keep 1 in 1 turn"
    )
    (attempt := Attempt(level)).choose((pedro.Card("R1"),))
    assert level.task == "Keep at least 1 stone."
    assert attempt.verdict.headline == "You kept 0 stones, not 1."
