"""What `prove` tells an author: ways, misreadings caught, warnings, and clear refusals."""

import re
from dataclasses import replace

import pytest

import pedro_widget as pedro
from pedro_widget.game.players import read_players
from pedro_widget.learning.attempts.attempt import Attempt
from pedro_widget.learning.levels.level import Level
from pedro_widget.learning.levels.playthrough import Playthrough
from pedro_widget.learning.proof.obstacles import short_of_stones
from pedro_widget.learning.proof.proof import prove
from pedro_widget.learning.proof.solver import TooBig, is_solvable
from tests.learning.attempts import attempts
from tests.our_course import LEVELS
from tests.screens.big_levels import FIVE_RIVALS, TOO_BIG
from tests.screens.driver import Driver

GOOD = {"board": "P..#\n.x..", "players": "You: 2 stones, holds R1 R3", "goal": "reach D1"}
SCRIPTS = "You: plays R1; Ann: plays L1; Bob: plays R1"
EDGE = "You: plays U1; Ann: plays L1; Bob: plays R1"


def level(**changes):
    return Level("Cross the river.", **{**GOOD, **changes})


def test_our_own_levels_need_no_warning():
    assert {name: p.warnings for name, one in LEVELS.items() if (p := prove(one)).warnings} == {}


@pytest.mark.parametrize(
    "name", ["once-each", "stepping-stones", "no-jumping", "take-one", "pay-day", "check-where"]
)
def test_the_proof_agrees_with_playing_in_every_way(name):
    ends = [one.verdict for one in attempts(Attempt(LEVELS[name])) if one.verdict]
    proof = prove(LEVELS[name])
    assert proof.complete
    assert proof.ways == sum(end.won for end in ends)
    assert {end.misreading for end in ends} - {None} <= set(proof.catches)


def test_a_misreading_is_caught_only_where_it_leads_to_a_miss():
    cards = {"players": "You: holds R2 D1", "goal": "safe in 1 turn"}
    assert prove(level(board="Px#\n#..", **cards)).catches == ("jump-piranha",)
    assert prove(level(board="P#x\n#..", **cards)).catches == ()


def test_a_count_that_is_cut_short_says_so():
    proof = prove(level(board="#####\n##P##\n#####\n#####", players="You", goal="safe in 9 turns"))
    assert proof.solvable and proof.ways > 1 and not proof.complete


def test_a_full_hand_on_the_whole_river_is_proved_with_little_work():
    river = level(board=pedro.Game(2).state.board, players="You", goal="reach H5 and keep 2")
    assert is_solvable(river, moves=2_000)


def test_a_proof_can_be_given_less_work():
    with pytest.raises(TooBig):
        prove(level(), moves=1)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"goal": "reach B2"}, "piranha on B2"),
        ({"board": "Px.#\nx..."}, "block every way to D1"),
        ({"players": "You: 1 stone"}, "at least 2 stones"),
        ({"board": "P####", "goal": "reach E1 in 1 turn"}, "too far"),
        ({"goal": "reach B1 and reach D1"}, "'reach B1 then C2'"),
        ({"goal": "reach B1 then D1 in 1 turn"}, "'in 2 turns'"),
        ({"goal": "trap"}, "Add a rival"),
        ({"goal": "keep 3"}, "more stones than you have"),
        ({"goal": "earn 1", "players": "You; A; B", "shows": "pay"}, "Without 'bites'"),
    ],
)
def test_a_plain_obstacle_is_named_without_a_search(changes, reason):
    proof = prove(level(**changes), moves=1)
    assert (proof.solvable, proof.ways) == (False, 0)
    assert reason in proof.warnings[0]
    with pytest.raises(pedro.PedroError, match=f"cannot be solved.*{reason}"):
        pedro.Level("Go.", **{**GOOD, **changes})


@pytest.mark.parametrize(
    ("changes", "fix"),
    [
        ({"players": "You: holds R1; Monkey plays R1; Bob", "goal": "safe"}, "'Monkey: plays R1'"),
        ({"players": "You: holds R1; Ann 2 stones; Bob", "goal": "safe"}, "'Ann: 2 stones'"),
        ({"players": "You: holds R1; Ann\nholds R1", "goal": "safe"}, "on its player's line"),
        ({"players": "You: holds R1; Ann, Bob; Cy", "goal": "safe"}, "';' between players"),
        ({"players": "You: holds R1; you; Cy", "goal": "safe"}, "'you' is a rival"),
        ({"players": "You: holds R1; monkey; Cy", "goal": "safe"}, "Write 'Monkey'"),
        ({"players": "You: plays → →", "goal": "predict square"}, "one card, R2.* R1 R1"),
        ({"players": "You: holds →→ →"}, "one card, R3.* R2 R1"),
        ({"players": "You: holds R3, holds R1 R3"}, "'holds' twice"),
        ({"players": "You: plays R3", "goal": "reach D1 in 1 turn"}, "Write 'holds'"),
        ({"players": f"{SCRIPTS} D1", "goal": "predict square"}, "D1 unplayed for Bob"),
        (
            {"players": "You: holds R1; A: plays L1 R1; B: plays R1", "goal": "safe"},
            "R1 unplayed for A",
        ),
        ({"players": "You: plays U1 R1", "goal": "predict square"}, "Remove the later cards"),
        ({"players": SCRIPTS, "goal": "predict pay"}, "Nobody falls"),
        ({"players": "You: 1 bite, plays U1", "goal": "predict pay"}, "ends the game"),
        ({"players": EDGE, "goal": "predict pay", "shows": "pay"}, "Without 'bites'"),
        ({"players": SCRIPTS, "goal": "predict sombrero", "shows": ""}, "about 'sombrero'"),
        ({"players": "You: plays R1", "goal": "predict winner"}, "more than one player"),
        ({"goal": "safe in 1 turn"}, "Every card wins"),
        ({"goal": "reach D1 and keep 0"}, "1 or more"),
        ({"goal": "keep 1 in 2 turns"}, "'and safe'"),
        ({"goal": "reach D1 in 1 turn", "then": "Go on."}, "never shown"),
        ({"goal": "safest"}, "Nothing is left to chance"),
    ],
)
def test_a_likely_slip_still_loads_and_gets_a_warning_with_its_fix(changes, fix):
    warnings = " ".join(prove(pedro.Level("Go.", **{**GOOD, **changes})).warnings)
    assert re.search(fix, warnings), warnings


def test_a_lesson_shows_its_author_the_warnings():
    easy = pedro.Level("Go.", **{**GOOD, "goal": "safe in 1 turn"})
    you = Driver.of(pedro.lesson(easy))
    assert "Every card wins" in you.text
    assert "Every card wins" not in you.press("OK").text
    assert not Driver.of(pedro.lesson(pedro.Level("Go.", **GOOD))).session.notice


def test_a_game_warns_too_and_keeps_its_meaning():
    with pytest.warns(UserWarning, match="'Ana: 1 stone'"):
        assert pedro.Game.setup(players="Ana 1 stone; Ben").names == ("Ana 1 stone", "Ben")


@pytest.mark.parametrize(
    "line",
    [
        "You: 2 stones, holds U2, R1",
        "you: 2 stones, holds U2 R1",
        "YOU: has 2 stones and holds U2 and R1.",
        "You: 2stones hold 2 up 1 right",
        "You: holds up two, right one, 2 stones",
        "You: 2 stones, holds ↑↑ →",
    ],
)
def test_a_line_may_be_written_as_people_write(line):
    assert level(players=line).cast == tuple(read_players("You: 2 stones, holds U2 R1"))


@pytest.mark.parametrize(
    "goal",
    [
        "Reach D1, keep 1, within two turns.",
        "reach D1 in 2 moves and keep 1 stone",
        "reach D1 & keep 1 in 2 turns",
    ],
)
def test_a_goal_may_be_written_as_people_write(goal):
    plain = level(goal="reach D1 and keep 1 in 2 turns")
    assert (level(goal=goal).goals, level(goal=goal).turns) == (plain.goals, 2)


def test_a_played_card_need_not_be_listed_among_those_held():
    short = level(
        players="You: holds U1, plays L1; A: holds D2, plays R1; B: plays R1", goal="predict pay"
    )
    assert short.start.hands[:2] == (("U1", "L1"), ("R1", "D2"))
    assert prove(short).solvable
    assert level(players="You: holds R3, plays L1").start.hands == (("R3",),)  # no script binds


def test_a_board_may_be_a_board_and_counters_may_have_commas():
    given = level(board=pedro.Board.parse(GOOD["board"]), shows="Stones, pay")
    assert (given.start, given.counters) == (level().start, {"stones", "pay"})


@pytest.mark.parametrize(
    ("changes", "fix"),
    [
        ({"players": "You holds R3"}, "'You: holds R3'"),
        ({"players": "You: holds R3, Ann: plays R1"}, "';' between"),
        ({"players": "You: holds U1 R1, plays R1 L1", "goal": "predict square"}, "Add L1 to it"),
        ({"players": "You: plays R1; A plays L1; B", "goal": "predict square"}, "'A: plays L1'"),
        ({"players": "You: plays R1 R1", "goal": "predict square"}, "stays out"),
        ({"players": "You: holds R1; Ann: holds R1"}, "duel.*'simple'"),
        ({"players": "You: plays R1; Ann: plays R1", "goal": "predict square"}, "duel"),
        ({"goal": "safe in 0 turns"}, "from 'in 1 turn'"),
        ({"goal": ""}, "not a goal"),
        ({"goal": "predict square in 2 turns"}, "stands alone"),
        ({"goal": "safest and keep 1"}, "stands alone"),
        ({"goal": "safest", "players": "You: fell"}, "Remove 'fell'"),
        ({"goal": "safest", "players": "You; A; B; C"}, "20736 ways"),
        ({"goal": "predict chance", "players": "You; A; B"}, "Give You a clause"),
        ({"goal": "predict chance of H9", "players": SCRIPTS}, "H9 is not on"),
        ({"goal": "reach B1 then H9"}, "H9 is not on"),
    ],
)
def test_a_refusal_names_the_fix(changes, fix):
    with pytest.raises(pedro.PedroError, match=fix):
        prove(level(**changes))


def test_the_answer_is_always_on_offer():
    players = "You: plays R3; A: plays R3; B: plays R3"
    long = level(board="P" + "." * 9, players=players, goal="predict laid")
    assert "9" in long.question.options(Playthrough(long))


def test_the_learner_is_told_a_limit_that_binds():
    assert level(goal="reach D1 in 1 turn").task.endswith("flag. You have 1 turn.")
    assert level(goal="reach D1 in 1 turn", ask="Go!").task == "Go! You have 1 turn."
    assert level(goal="trap", players="You; A; B").task.endswith("You have 1 turn.")
    assert level().task == "Make Pedro stop on the flag."


def test_five_full_hands_are_not_listed_for_each_choice(monkeypatch):
    monkeypatch.delattr(Playthrough, "replies")
    assert not is_solvable(FIVE_RIVALS, moves=1000)


def test_looking_for_a_way_over_a_big_board_counts_as_work():
    blocked = replace(TOO_BIG, board=TOO_BIG.board.replace("P.", "Px"))
    charged = []
    assert not short_of_stones(Playthrough(blocked), charged.append)
    assert sum(charged) > 0
