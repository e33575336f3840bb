"""How bots are marked. tests/test_notebooks.py tries every right answer and foreseen mistake."""

from random import Random

from pedro_widget.learning.questions.marking import mark
from pedro_widget.lessons.bots.judging import safe_cards, views
from pedro_widget.lessons.exercises import find


def test_the_positions_have_every_fall_every_place_and_hands_with_no_safe_card():
    falls = {view.walk(card).fall for view in views() for card in view.hand}
    assert falls == {None, "edge", "piranha", "water"}
    assert {view.place for view in views()} == {0, 1, 2}
    assert safe_cards(views()[0])
    assert not safe_cards(views()[-1])


def test_any_bot_that_follows_the_plan_passes_whatever_its_ties():
    def last_shortest(view, rng):
        return min(reversed(view.hand), key=lambda card: card.steps)

    verdict = mark(find("shortest-card-bot"), last_shortest)
    assert verdict.status == "right"
    assert "of 200 games" in verdict.reason


def test_luck_seldom_decides_a_mark_for_strength():
    target, rng = find("fair-fight").judge, Random(1)

    def passes(share):
        games = iter(lambda: rng.random() < share, None)
        return sum(target.decide(games)[2] for _ in range(2000))

    assert passes(0.45) >= 1998
    assert passes(0.15) < 40


def test_a_bot_that_passes_by_its_strength_has_won_what_the_question_asks_for():
    exercise, rng = find("fair-fight"), Random(1)
    target, games = exercise.judge, iter(lambda: rng.random() < 0.3, None)
    marks = [target.decide(games) for _ in range(2000)]
    assert f"over the {target.too_little:.0%}" in exercise.question
    assert min(wins / played for wins, played, passed in marks if passed) > target.too_little + 0.05
