import pytest

from pedro_widget.learning.rule_examples import EXAMPLES
from tests.screens.driver import Driver


def test_home_leads_to_the_rules_and_a_reload_stays_there():
    you = Driver.page().press("Rules").reloaded()
    assert "not checked this layout against a printed board" in you.text


@pytest.mark.parametrize(
    ("kept", "pay"),
    [
        ((4, 4, 4), "6 stones"),
        ((0, 3, 0), "1 stone"),
        ((0, 1, 4), "0 stones"),
        ((0, 0, 0), "0 stones"),
    ],
)
def test_the_counter_pays_a_hand(kept, pay):
    you = Driver.page("rules").press(*(f"kept-{n}:{cards}" for n, cards in enumerate(kept, 1)))
    assert f"This hand pays {pay}." in you.text


def test_every_answer_plays_itself_and_leads_to_the_next():
    you = Driver.page("rules").press("show:order")
    for number, example in enumerate(EXAMPLES.values(), 1):
        game = example.played()
        assert f"{example.question} {example.answer}" in you.text
        assert you.session.page.scene.pedro == game.opening.pedro
        assert len(you.wait().timelines) == number
        assert you.session.page.scene.pedro == game.state.pedro
        you.press("Next")
    assert you.links[-1] == "rules=order"


def test_an_answer_plays_again_and_leads_back_to_its_question():
    you = Driver.page("rules=supply").wait().press("Watch")
    assert len(you.timelines) == 2
    assert 'data-act="show:supply"' in you.press("Rules").html.partition("data-in-view")[2][:200]


def test_the_browsers_back_leads_to_that_question_too():
    visits = [one for one in Driver.page("rules").press("show:supply").requests if "link" in one]
    steps = [(one["link"], one["step"]) for one in visits[-2:]]
    assert steps == [("rules&at=supply", False), ("rules=supply", True)]


def test_a_misspelt_question_is_refused():
    assert "Did you mean 'supply'?" in Driver.page("rules=suply").session.notice
