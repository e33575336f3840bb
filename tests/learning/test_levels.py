"""Every level of the course, played through the engine."""

import pytest

from pedro_widget import Card, PedroError
from pedro_widget.engine import DECK
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.attempts.hints import hints
from pedro_widget.learning.courses.course import QUICK
from pedro_widget.learning.courses.guessing import GUESSING
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.proof.solver import Solver
from tests.learning.attempts import after, attempts, options
from tests.our_course import CHAPTERS, COURSE, LEVELS, QUICK_PATH

every_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)


def can_win(attempt):
    return any(one.verdict and one.verdict.won for one in attempts(attempt))


@every_level
def test_a_level_can_be_won_and_lost_and_every_ending_is_explained(level):
    verdicts = [one.verdict for one in attempts(Attempt(level)) if one.verdict]
    assert {verdict.won for verdict in verdicts} == {True, False}
    assert all(verdict.headline for verdict in verdicts)


@every_level
def test_every_hint_at_every_step_leaves_a_solution(level):
    for attempt in attempts(Attempt(level)):
        if attempt.verdict:
            continue
        steps = hints(attempt.playthrough)
        winning = {option for option in options(attempt) if can_win(after(attempt, option))}
        if not winning:
            assert "Start again" in steps[-1].text
            continue
        assert all(winning & set(step.leaves) for step in steps)
        assert set(steps[-1].leaves) <= winning
        assert steps[0].text == level.hint


@every_level
def test_the_words_fit_the_screen(level):
    assert 0 < len(level.title) <= 22
    assert 0 < len(level.text) <= 125
    assert 0 < len(level.hint) <= 90
    assert len(level.moral) <= 90
    assert level.moral or level.then
    assert len(level.text) + len(level.ask) <= 125
    assert level.task not in level.text


@every_level
def test_the_position_fits_the_screen(level):
    board = level.start.board
    assert (board.width, board.height) in {(7, 5), (9, 7)}
    assert set(level.names) <= {"You", "Monkey", "Turtle"}
    secret = {len(p.holds) for p in level.cast if not p.plays and p.name != "You"}
    assert all(size <= 4 for size in secret)
    if secret and len(level.start.order) == len(level.cast):
        assert {len(player.holds) for player in level.cast} == secret
    if not level.question:
        assert len(level.cast[level.me].holds) <= 6


def test_nothing_is_used_before_it_is_taught():
    chapters = COURSE.steps[COURSE.steps.index("first-steps") :]
    for steps, duel in [(QUICK_PATH, "showdown"), (chapters, "first-and-third")]:
        for name in steps[: steps.index(duel)]:
            assert len(LEVELS[name].start.order) == len(LEVELS[name].cast), name
    for level in map(LEVELS.get, CHAPTERS["cards"].steps):
        for attempt in attempts(Attempt(level)):
            assert not attempt.playthrough.fall and not attempt.playthrough.state.stones, (
                level.title
            )


def test_names_titles_and_texts_are_unique():
    count = sum(step not in (COURSE.guided_game, *GUESSING) for step in COURSE.steps)
    assert len(LEVELS) == count >= 45
    assert len({level.title for level in LEVELS.values()}) == count
    assert len({level.text for level in LEVELS.values()}) == count
    assert not set(LEVELS) & {*CHAPTERS, QUICK}


def test_the_quick_path_is_short_and_in_the_order_of_the_course():
    assert len(QUICK_PATH) <= 11
    assert [step for step in COURSE.steps if step in QUICK_PATH] == list(QUICK_PATH)


def test_lessons_are_found_by_name():
    assert COURSE.route("Quick") == QUICK_PATH
    assert COURSE.route("duel") == ("first-and-third", "in-the-middle", "third-bite")
    assert COURSE.route("No jumping") == ("no-jumping",)
    assert COURSE.route("first_game") == ("first-game",)
    with pytest.raises(PedroError, match="sombrero"):
        COURSE.route("sombero")


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (9, 1)])
def test_misses_cost_stars(slips, stars):
    attempt = Attempt(LEVELS["first-steps"])
    for _ in range(slips):
        attempt.choose((Card.parse("U1"),))
        assert not attempt.verdict.won
        attempt.restart()
    attempt.choose(*Solver().solutions(attempt.playthrough))
    assert attempt.verdict.won
    assert attempt.stars == stars


def test_each_new_hint_costs_as_much_as_a_miss():
    attempt = Attempt(LEVELS["first-steps"])
    seen = []
    for _ in range(5):
        attempt.ask_for_hint()
        seen.append(attempt.stars)
    assert seen == [2, 2, 1, 1, 1]
    assert attempt.slips == len(hints(Playthrough(attempt.level))) == 3
    assert attempt.hint == "Play Right 3."


def test_moves_that_are_not_on_offer_are_refused_and_cost_nothing():
    playing, asking = Attempt(LEVELS["first-steps"]), Attempt(LEVELS["ones-pay"])
    with pytest.raises(PedroError, match="cannot be played"):
        playing.choose((DECK[-1],))
    with pytest.raises(PedroError, match="not an answer"):
        asking.answer("99")
    asking.answer("3")
    with pytest.raises(PedroError, match="not an answer"):
        asking.answer("2")
    assert playing.stars == asking.stars == 3
