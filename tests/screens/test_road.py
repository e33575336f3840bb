"""The road up the ladder: the lesson before each rival, and the chapter on guessing."""

from itertools import cycle, islice
from random import Random

import pytest

from pedro_widget.bots.coach.foresight import foresight
from pedro_widget.bots.ladder import LADDER
from pedro_widget.classroom.marks.report import results_csv
from pedro_widget.engine.cards import card_name
from pedro_widget.learning.attempts.guessing_match import ME, GuessingMatch
from pedro_widget.learning.courses.guessing import DOWN, GUESSING, TRAP_FOR, UP
from pedro_widget.learning.progress import feats
from pedro_widget.learning.progress.rival_records import Record
from pedro_widget.learning.tricks import TRICKS
from pedro_widget.screens.learn.small_match import small_match
from tests.benchmarks import tricks
from tests.browser.screens import Room
from tests.our_course import COURSE
from tests.screens.driver import Driver
from tests.screens.learning import duel, solve, stars, sudden_death


def having_beaten(*rivals):
    records = dict.fromkeys(rivals, Record(frozenset({1})))
    return {feats.KEY: feats.dumps(feats.Feats(records))}


def test_home_follows_the_ladder_once_the_rules_are_known():
    you = Driver.page("", having_beaten("reckless", "careful", "miser"))
    assert "Next: Fox" in you.text
    assert TRICKS["trapper"].title in you.press("Learn").text
    assert you.press("All levels").links[-1] == "learn"


def test_a_win_against_monkey_alone_skips_no_rule():
    assert "Start here" in Driver.page("", having_beaten("reckless")).text


@pytest.mark.parametrize("rival", LADDER)
def test_each_rival_has_a_lesson_that_can_be_skipped(rival):
    you = Driver.page(f"rivals={rival}")
    assert TRICKS[rival].step in COURSE.steps
    assert you.press(f"duel:{rival}").game.names == ("You", rival.title())


def test_a_link_to_no_rivals_lesson_says_so():
    assert "no bot called 'traper'" in Driver.page("rivals=traper").text


def test_two_cards_are_practised_before_the_first_duel():
    you = Driver.page("rivals").press("The trick against Monkey", "step")
    assert len(you.screen.laid.table.selection.places) == 2
    assert solve(you).press("next").links[-1] == "rivals=reckless"


def test_the_next_rival_comes_with_a_lesson():
    you = Driver.page("play=reckless&seed=1")
    while "Rematch" not in you.wait().offers:
        if "Hint" in you.offers:
            you.press("Hint", "Play cards")
        else:
            you.move(Random(1))
    assert you.press("Next rival").links[-1] == "rivals=careful"


def test_a_lost_duel_leads_to_the_trick():
    assert duel(sudden_death(), win=False).press("The trick").links[-1] == "rivals=reckless"


def test_a_small_match_survives_a_reload_and_goes_on_no_record():
    you = Driver.page("rivals=trapper").press("A small match", "Up 1", "Right 1", "Play cards")
    again = you.reloaded()
    assert again.game.history == you.game.history
    assert feats.KEY not in again.finish(Random(1)).stored
    assert again.press("Review").reloaded().links[-1] == again.links[-1]
    assert Driver.page("rivals=trapper", again.stored).press("small").game.history == ()


@pytest.mark.parametrize("rival", ["careful", "miser", "trapper"])
def test_the_rival_plays_what_pedro_foretells(rival):
    told = []
    for seed in range(6):
        match, rng = small_match(rival, seed), Random(seed)
        while (state := match.state).faller is None and state.loser is None:
            words = foresight(state, 1, rival)
            match.choose(0, rng.choice(tricks.safe_and_cheap(state)))
            turn = next(move for move in reversed(match.history) if move.cards)
            if words:
                played = card_name(turn.cards[state.order.index(1)])
                told.append(played in words.partition(" will ")[2])
    assert len(told) > 10 and all(told)


def test_a_small_match_cannot_be_learnt_by_heart():
    assert len({small_match("trapper", seed).state.board for seed in range(40)}) == 8


def test_a_locked_rivals_trick_can_be_read():
    assert "Think one step past Fox" in Driver.page("rivals").press("trick:trapper").text


@pytest.mark.slow
@pytest.mark.parametrize("rival", ["reckless", "careful", "miser", "trapper"])
def test_whoever_follows_the_trick_beats_the_rival(rival):
    assert tricks.play(tricks.FOLLOWERS[rival], rival, 12)[0] > 0.5


# The chapter on guessing


def rounds(name, cards, seed=0):
    match = GuessingMatch(GUESSING[name], Random(seed))
    for card in islice(cycle(cards), match.step.rounds):
        match.choose(ME, [card])
    return match


def test_no_card_is_safe_and_each_beats_the_trap_for_the_other():
    state = GuessingMatch(GUESSING["he-knows"], Random(0)).state
    for expected, trap in TRAP_FOR.items():
        assert [card for card in (UP, DOWN) if state.after(trap, card).faller == ME] == [expected]


def test_what_beats_one_rival_loses_to_the_next():
    same, switching = [DOWN], [UP, DOWN]
    assert [rounds(name, same).won for name in GUESSING] == [True, False, False]
    assert [rounds(name, switching).won for name in GUESSING] == [False, True, False]


@pytest.mark.parametrize("pattern", [[UP], [DOWN, UP], [UP, UP, DOWN], [UP, UP, DOWN, DOWN]])
def test_owl_learns_a_pattern(pattern):
    for seed in range(10):
        late = rounds("mix-it-up", pattern, seed).history[6:]
        assert all(turn.after.faller == ME for turn in late)


def test_a_coin_wins_half_of_the_rounds_and_always_passes():
    matches = [GuessingMatch(GUESSING["mix-it-up"], Random(seed)) for seed in range(200)]
    for match in matches:
        while not match.over:
            match.toss()
    assert sum(match.dry for match in matches) / (12 * 200) == pytest.approx(0.5, abs=0.03)
    assert all(match.won for match in matches)


def test_the_chapter_is_played_through_and_earns_stars():
    you = Driver.page("learn").press("level:spot-the-habit", "Up 1")
    assert "Splash! Turtle played Left 1, so your Up 1 dropped me." in you.text
    you.press(*["Down 1"] * 4, "Next", *["Down 1"] * 7)
    assert GUESSING["he-knows"].hint in you.text and "Up 1" not in you.offers
    you.press("Try again", *["Up 1", "Down 1"] * 3, "Up 1", "Next", *["Toss a coin"] * 12)
    assert stars(you) == {"spot-the-habit": 3, "he-knows": 2, "mix-it-up": 3}


def test_a_pupils_guessing_reaches_the_desk_and_the_results(tmp_path):
    room = Room(tmp_path)
    ana = room.join("Ana")
    ana.session.run(ana.session.link("lesson=guessing"))
    ana.press(*["Up 1"] * 5, "Try again", *["Down 1"] * 5)
    assert "Ana" in room.desk.look().text and not room.desk.session.notice
    heads, row = results_csv(room.school.db, room.school.running().id, COURSE).split(b"\r\n")[:2]
    assert heads.endswith(b",spot-the-habit") and row.endswith(b",2")
