import json
import re
from random import Random

import pytest

import pedro_widget as pedro
from pedro_widget.art.marks import Route
from pedro_widget.learning.levels.misreadings import MISREADINGS
from pedro_widget.learning.levels.picture import flags
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.learning.progress.progress_file import ProgressFile
from pedro_widget.screens.learn.guided import TIPS
from tests.benchmarks import quick_path
from tests.our_course import COURSE, LEVELS, QUICK_PATH
from tests.screens.driver import Driver
from tests.screens.learning import answer, solve, stars


@pytest.mark.parametrize("name", LEVELS)
def test_every_level_is_solved_with_the_controls_that_it_offers(name):
    you = Driver.page(f"lesson={name}")
    assert LEVELS[name].text in you.text
    assert stars(solve(you)) == {name: 3}


@pytest.mark.parametrize("name", LEVELS)
def test_every_level_says_all_that_it_depends_on(name):
    level, speech = LEVELS[name], Driver.page(f"lesson={name}").speech
    state = level.start
    needed = [level.text, f"Pedro is on {state.pedro}", *state.stones, *state.piranhas]
    needed += [*state.board.island, *(f"flag is on {flag.square}" for flag in flags(level))]
    for seat, player in enumerate(level.cast):
        if "stones" in level.counters:
            needed.append(f"{player.name}: {state.stocks[seat]} stone")
        if level.question:
            needed += [card.label for card in player.plays]
        elif seat != level.me and state.faller is None:
            needed += [card.label for card in player.plays[:1] or player.holds]
    if level.question and level.question.shows_hand:
        needed += [card.label for card in state.hands[level.me]]
    assert [fact for fact in needed if fact not in speech] == []


def test_a_card_says_what_it_pays_and_a_slot_what_lies_there():
    html = Driver.page("play=careful&seed=1").press("Left 1").html
    names = re.findall(r'(?:aria|data)-label="([^"]*)"', html)
    assert {"Up 1, pays 1 stone if kept", "Up 2, a kept pair pays 1 stone", "Up 3"} <= set(names)
    assert {"1st: Left 1", "3rd: no card yet"} <= set(names)


def test_the_first_level_shows_no_counter_and_no_spare_control():
    you = Driver.page().press("Learn")
    assert set(you.offers) - {"Sound", "Zoom out to the whole board"} == {
        "Up 2",
        "Right 1",
        "Right 3",
        "Hint",
        "Home",
        "All levels",
    }
    assert not re.search("pp-(stock|bites|hat)", you.html)
    assert "pp-pay" not in you.html


def test_a_misreading_is_named_and_its_level_offered():
    belief = MISREADINGS["leftovers-kept"]
    level = LEVELS["pairs-pay"]
    you = Driver.page("lesson=pairs-pay")
    answer(you, level.question.answer(Playthrough(level, belief=belief).played_out()))
    assert belief.feedback in you.text
    assert LEVELS[belief.lesson].text in you.press(f"revise:{belief.lesson}").text


def test_a_hint_costs_a_star_and_a_better_try_wins_it_back():
    you = Driver.page("lesson=first-steps").press("Hint")
    assert LEVELS["first-steps"].hint in you.text
    assert stars(solve(you)) == {"first-steps": 2}
    assert stars(solve(you.press("Play again"))) == {"first-steps": 3}


def test_the_quick_path_ends_in_a_guided_game_that_tells_each_tip_once():
    you, rng, told = Driver.page().press("Learn"), Random(1), []
    for _ in QUICK_PATH[:-1]:
        solve(you).press("Next")
    while "next" not in you.wait().session.page.actions:
        told += [tip for tip in TIPS.values() if tip in you.text]
        you.move(rng)
    told += [tip for tip in TIPS.values() for beat in you.beats if tip in beat.get("say", "")]
    assert len(told) == len(set(told))
    assert {TIPS["start"], TIPS["later"], TIPS["stone"]} <= set(told)
    assert stars(you).keys() == set(QUICK_PATH)
    assert you.press("Meet your rivals").links[-1] == "rivals"


FORMER_PATH = """first-steps once-each first-stone free-stones three-dangers sombrero-first
    secret-cards take-one pedro-stays ones-pay pairs-pay empty-hands second-bite first-and-third
    first-game""".split()  # noqa: SIM905


def having_won(steps):
    progress = {"format": "pedro-progress", "version": 1, "stars": dict.fromkeys(steps, 2)}
    return {"progress": json.dumps(progress)}


@pytest.mark.parametrize(
    ("won", "link"),
    [(15, "rivals=reckless"), (14, "level=first-game"), (9, "lesson=quick&level=turtle-joins")],
)
def test_nobody_is_sent_through_what_the_former_quick_path_taught_them(won, link):
    you = Driver.page("learn=on", having_won(FORMER_PATH[:won]))
    assert you.links[-1].partition("&game")[0] == link
    assert stars(you) == dict.fromkeys(FORMER_PATH[:won], 2)


@pytest.mark.parametrize("name", FORMER_PATH[:-1])
def test_a_link_into_the_former_quick_path_opens_its_level(name):
    assert Driver.page(f"lesson=quick&level={name}").screen.level is LEVELS[name]


def test_a_level_that_is_not_in_the_links_lesson_opens_in_its_own_chapter():
    you = Driver.page("lesson=stones&level=first-steps")
    assert you.links[-1] == f"lesson={COURSE.chapter_of('first-steps')}&level=first-steps"
    assert "no level called 'nowhere'" in Driver.page("lesson=stones&level=nowhere").text


def test_the_first_chapter_leads_to_the_first_game():
    you = solve(Driver.page("lesson=monkey&level=showdown")).press("next")
    assert TIPS["start"] in you.text


def test_after_the_first_move_only_what_comes_then_is_said():
    you = Driver.page("lesson=stepping-stones").press("Right 3")
    assert LEVELS["stepping-stones"].then in you.text
    assert LEVELS["stepping-stones"].ask not in you.text


def test_a_mistake_is_drawn_on_the_board_and_pedro_complains():
    you = Driver.page("lesson=second-guess").press("Down 1", "Play cards")
    routes = [mark for mark in you.session.page.scene.marks if isinstance(mark, Route)]
    assert [(route.leg.card, route.supposed) for route in routes] == [("R1", True), ("D1", False)]
    assert "That fish has teeth!" in you.text
    assert "You sent Pedro into the piranha on E4" in you.speech


def test_after_a_wrong_answer_each_card_still_lies_by_its_owner():
    def seats(you):
        return re.findall(r'aria-label="(\d\w\w: \w+ \d)', you.html)

    asked = seats(you := Driver.page("lesson=two-by-two"))
    assert seats(answer(you, "0")) == asked == ["3rd: Left 1", "1st: Right 2", "2nd: Left 3"]


def test_the_quick_path_keeps_to_its_clicks_and_words():
    stops = quick_path.walk()
    assert [stop.step for stop in stops] == list(QUICK_PATH)
    assert quick_path.over_the_limit(stops) == []
    # The count takes in prompts, verdicts, buttons, playback and the board.
    read = {text for stop in stops for text in stop.read}
    assert {LEVELS["showdown"].text, "Gotcha!", "Next", "Skip", "Piranha!"} <= read


@pytest.mark.parametrize("name", ["beat-monkey", "climb-back", "two-by-two", "monkey-bitten"])
def test_a_level_has_one_row_of_buttons_which_ends_with_the_way_on(name):
    def row(you):
        (buttons,) = re.findall(r'data-part="controls".*?"pp-actions">(.*?)</div>', you.html)
        return re.findall(r'data-act="([^"]+)"', buttons)

    assert row(you := Driver.page(f"lesson={name}"))[0] == "hint"
    assert row(solve(you)) == ["restart", "next"]


def test_reset_asks_first():
    you = solve(Driver.page("lesson=first-steps")).press("All levels", "Reset", "Cancel")
    assert stars(you)
    assert stars(you.press("Reset", "confirm")) == {}


def test_damaged_progress_is_set_aside_with_a_message():
    you = Driver.page("lesson=stones", {"progress": '{"format": "pedro-pro'})
    assert "set aside" in you.text
    solve(you.press("OK"))
    assert you.stored["damaged-1:progress"] == '{"format": "pedro-pro'


def test_a_notebook_keeps_its_stars_in_a_file(progress_file):
    solve(Driver.of(pedro.lesson("Cards")))
    assert Progress(ProgressFile()).stars() == {"first-steps": 3}
    assert LEVELS["beat-monkey"].text in Driver.of(pedro.learn()).text


def test_an_unknown_lesson_suggests_the_nearest():
    with pytest.raises(pedro.PedroError, match="Did you mean 'stones'"):
        pedro.lesson("stoens")
    assert "Did you mean 'stones'" in Driver.page("lesson=stoens").text


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_puzzle_is_solved_and_shared(difficulty):
    you = Driver.page(f"puzzle={difficulty}&seed=1")
    level = you.screen.level
    assert "http://localhost/?puzzle=1" in you.press("Share").html
    assert you.reloaded().screen.level == level
    assert solve(you.press("Close")).press("Next puzzle").screen.level != level


@pytest.mark.parametrize("link", ["lesson=first-steps", "puzzle=easy&seed=1"])
def test_a_reload_forgets_no_hint(link):
    assert "1 star." in solve(Driver.page(link).press("Hint", "Hint", "Hint").reloaded()).speech


def slip(you):
    level = you.screen.level
    if not level.question:
        return you.press("Hint")
    truth = level.question.answer(Playthrough(level).played_out())
    wrong = next(one for one in level.question.options(Playthrough(level)) if one != truth)
    return answer(you, wrong).press("Try again")


@pytest.mark.parametrize(("missed", "score"), [((), 7), ((0, 1, 5, 6), 3)])
def test_the_quiz_ends_with_a_result_and_the_rules_to_revisit(missed, score):
    you = Driver.page("lesson=check")
    for number in range(7):
        you = solve(slip(you).reloaded() if number in missed else you)
        assert "know all the rules" not in you.text
        you.press("next")
    assert f"{score} of 7 questions right" in you.reloaded().text
    assert ("You know all the rules" in you.text) == (not missed)
    rules = [name for name in you.offers if name.startswith("Learn this rule")]
    assert len(rules) == len(missed)
    if missed:
        assert "3 of 7" in solve(you.press(rules[0])).press("next").text


def test_a_second_go_at_the_quiz_is_no_first_try():
    you = Driver.page("lesson=check")
    for number in range(7):
        solve(slip(you) if number < 4 else you).press("next")
    you.press("Try the quiz again")
    for _ in range(7):
        solve(you).press("next")
    assert "3 of 7 questions right at the first try" in you.text
    assert "You know all the rules" in you.text


def test_questions_that_were_never_asked_are_not_missed():
    assert "No answers yet" in Driver.page("lesson=check&result").text
    first, *_, last = COURSE.chapters["check"].steps
    you = solve(Driver.page(f"lesson=check&level={last}")).press("next")
    assert "1 of 1 question right at the first try 6 questions are still to do." in you.text
    assert "rule" not in you.text
    assert you.press("Carry on").screen.level is LEVELS[first]


def test_learning_a_rule_leads_back_to_the_quick_path_also_after_a_reload():
    you = answer(Driver.page("lesson=quick&level=two-by-two"), "6")
    you = you.press(next(name for name in you.offers if name.startswith("Learn this"))).reloaded()
    assert you.screen.level is LEVELS["old-stones-go"]
    assert solve(you).press("next").links[-1] == "lesson=quick&level=two-by-two"


def test_a_puzzle_offers_the_level_of_a_misreading_and_is_there_afterwards():
    def misread(seed, card):
        you = Driver.page(f"puzzle=easy&seed={seed}")
        you.press(you.screen.level.start.hands[2][card].label)
        return you.screen.attempt.verdict.misreading and you

    you = next(filter(None, (misread(seed, card) for seed in range(50) for card in range(4))))
    level = you.screen.level
    you.press(next(name for name in you.offers if name.startswith("Learn this")))
    assert you.press("Go back").screen.level == level


def test_the_chosen_difficulty_keeps_its_puzzle():
    you = Driver.page("puzzle=easy&seed=1")
    level = you.screen.level
    assert you.press("Easy").screen.level == level


def test_share_says_when_a_link_works_on_this_computer_only():
    you = Driver.page("puzzle=easy&seed=1").press("Share")
    assert "on this computer only" in you.text
    you.session.host = you.session.host._replace(address=lambda: "https://school.example/pedro/")
    assert "on this computer only" not in you.press("Close", "Share").text


def test_the_guided_game_is_one_game_and_repeats_no_tip():
    you = Driver.page("lesson=quick&level=first-game")
    assert TIPS["start"] in you.text
    played = you.press("Right 1", "Play cards").game.history
    again = you.press("All levels").press("level:first-game")
    assert again.game.history == played
    assert TIPS["start"] not in again.text


def test_the_guided_game_earns_three_stars_only_if_it_is_won():
    earned = {}
    for seed in range(40):
        you = Driver.page()
        you.session.rng.seed(seed)
        you.session.run(you.session.link("level=first-game"))
        won = you.finish(Random(seed)).game.state.loser != 0
        earned[won] = stars(you)["first-game"]
        if len(earned) == 2:
            break
    assert earned == {True: 3, False: 1}


@pytest.mark.parametrize("card", ["Up 1", "Right 3"])
def test_a_miss_at_monkey_ends_the_level(card):
    assert "Try again" in Driver.page("level=beat-monkey").press(card, "Play cards").wait().offers


def test_a_short_supply_says_why_nobody_is_paid():
    assert "cannot pay everybody in full" in solve(Driver.page("lesson=short-supply")).text


@pytest.mark.parametrize("skipped", sorted(COURSE.known_from))
def test_the_map_ends_with_a_level_that_was_skipped(skipped):
    won = {step: 3 for step in COURSE.steps if step != skipped}
    progress = json.dumps({"format": "pedro-progress", "version": 1, "stars": won})
    you = Driver.page("learn", {"progress": progress})
    assert not you.session.notice
    assert "You have done every level" not in you.text
    assert you.press("Carry on").links[-1].endswith(f"level={skipped}")
