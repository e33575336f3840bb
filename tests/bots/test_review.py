from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.bots.asking import gather
from pedro_widget.bots.coach.notes import Judgement
from pedro_widget.bots.coach.story import defeat, moments, why_lost
from pedro_widget.bots.ladder import LADDER
from pedro_widget.engine.walking import walk
from tests.benchmarks.coach import duel, hinted, names_turn_and_cause, safest
from tests.strategies import choosing_states


def choices(state, seat):
    return list(permutations(state.hands[seat], state.order.count(seat)))


def legs(turn, by_seat):
    """The turn, with other cards for some seats."""
    cards = {seat: iter(choice) for seat, choice in by_seat.items()}
    laid = zip(turn.before.order, turn.cards, strict=True)
    return walk(turn.before, [(n, next(cards[n]) if n in cards else c) for n, c in laid]).legs


def faller(turn, by_seat):
    last = legs(turn, by_seat)[-1]
    return last.seat if last.fall else None


def chance_of_a_fall(note, cards, whose, mixes):
    total = 0
    for replies in product(*(mix.items() for mix in mixes.values())):
        weight = 1
        for _, share in replies:
            weight *= share
        others = dict(zip(mixes, (reply for reply, _ in replies), strict=True))
        total += weight and weight * (faller(note.turn, {**others, note.seat: cards}) == whose)
    return total


def check_claims(note, against):
    turn, seat, found = note.turn, note.seat, note.judgement
    state, mine, best = turn.before, note.played.cards, note.best.cards
    study = pedro.analyse(state.view(seat), against)
    anything = {
        other: dict.fromkeys(choices(state, other), 1 / len(choices(state, other)))
        for other in study.expected
    }
    risk = chance_of_a_fall(note, mine, seat, study.expected)
    assert note.played.risk == pytest.approx(risk, abs=1e-5)
    assert note.lost == pytest.approx(max(study.chances.values()) - study.chances[mine])
    assert 0 <= round(note.chance, 4) <= 1
    assert best == study.hint.cards
    assert not (note.avoidable and mine == best)
    assert bool(note.fall) == (faller(turn, {}) == seat)
    if "would have been safe" in note.reason:
        assert note.fall and faller(turn, {seat: note.instead}) != seat
    if note.improvable:
        assert study.chances[best] > study.chances[mine]
    if note.verdict == "read":
        assert note.fall and risk > chance_of_a_fall(note, mine, seat, anything)
    if note.verdict == "mistake" and state.players == 2 and found is not Judgement.BLUNDER:
        assert pedro.analyse(state.view(seat)).mix[mine] < 0.01

    def laid(cards):
        return sum(len(leg.laid) for leg in legs(turn, {seat: cards}) if leg.seat == seat)

    def pay(cards):
        return state.rules.pay([card for card in state.hands[seat] if card not in cards])

    match found:
        case Judgement.GUESSED:
            assert chance_of_a_fall(note, mine, seat, anything) < 0.5 + 1e-9
        case Judgement.BLUNDER:
            assert chance_of_a_fall(note, mine, seat, anything) == pytest.approx(1)
        case Judgement.RISKY | Judgement.ESCAPE:
            assert chance_of_a_fall(note, best, seat, study.expected) < risk
            assert bool(note.fall) == (found is Judgement.RISKY)
        case Judgement.MISSED_TRAP:
            assert chance_of_a_fall(note, best, note.rival, study.expected) > 0.5
        case Judgement.COSTLY:
            assert laid(best) < laid(mine)
        case Judgement.UNPAID:
            assert pay(best) > pay(mine)
        case Judgement.UNLUCKY:
            assert note.fall and risk < 0.5 + 1e-6
        case Judgement.CORNERED:
            for cards in choices(state, seat):
                assert chance_of_a_fall(note, cards, seat, study.expected) > 0.5
        case Judgement.LAST_CARD:
            assert len(choices(state, seat)) == 1
        case Judgement.TRAP:
            assert faller(turn, {}) == note.rival != seat
        case Judgement.DODGE:
            assert not note.fall and faller(turn, {seat: note.instead}) == seat
        case Judgement.BLUFF:
            assert not note.fall and 0 < study.mix[mine] < 0.5


@settings(max_examples=35)
@given(choosing_states(most_players=3), st.sampled_from([*LADDER]), st.integers(0, 99))
def test_every_claim_of_a_note_holds_when_it_is_played_out(state, rival, seed):
    rng, seat = Random(seed), seed % state.players
    game = pedro.Game.starting_from(state, [*"ABC"][: state.players])
    mine = {seat: rng.choice(choices(state, seat))}
    game.play(gather(state, mine, lambda view: LADDER[rival].bot(view, rng)))
    check_claims(*pedro.review(game, seat, rival), rival)


def any_card(view, match):
    return Random(len(match.history) + match.seed).choice(choices(view, view.seat))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("player", "rival"), [(safest, "trapper"), (any_card, "careful"), (any_card, "trapper")]
)
def test_every_claim_about_a_lost_game_holds_when_it_is_played_out(player, rival, seed):
    match = duel(player, rival, seed)
    notes, lost = pedro.review(match.game, 0, rival), why_lost(match.history, 0, match.faces)
    assert lost == defeat(notes)
    for note in notes:
        assert match.history[note.move] is note.turn
        check_claims(note, rival)
    assert lost.turning in moments(notes) and len(moments(notes)) <= 3
    assert len(choices(lost.turning.turn.before, 0)) > 1
    fatal = lost.fatal.turn
    saved = any(faller(fatal, {0: cards}) != 0 for cards in choices(fatal.before, 0))
    assert saved == (lost.turning is lost.fatal)
    assert ("too few stones" in lost.cause) == (not saved and legs(fatal, {})[-1].fall == "water")


@pytest.mark.parametrize(
    ("cards", "verdict", "headline"),
    [
        (("U3", "U1", "U3"), "mistake", "That was too risky."),
        (("U3", "U1", "U1"), "unlucky", "Bad luck."),
        (("D1", "D1", "U3"), "mistake", "A lucky escape."),
        (("D1", "D1", "R1"), "good", "A sound choice."),
    ],
)
def test_bad_luck_is_told_from_a_bad_choice(cards, verdict, headline):
    game = pedro.Game(3)
    game.play(*cards)
    (note,) = pedro.review(game, 2, against="reckless")
    assert (note.move, note.verdict, note.headline) == (0, verdict, headline)
    assert (note.luck < -0.1) == bool(note.fall)


def test_a_fall_that_no_card_could_avoid():
    game = pedro.Game(2, board="xPx")
    game.play("U1", "U1", "L1")
    assert pedro.review(game, 0)[0].verdict == "forced"


def test_a_fall_into_the_trappers_trap_is_no_bad_luck():
    match = duel(safest, "trapper", seed=1)
    verdicts = [note.verdict for note in pedro.review(match.game, 0, "trapper") if note.fall]
    assert "read" in verdicts and "unlucky" not in verdicts
    assert names_turn_and_cause(why_lost(match.history, 0, match.faces))


def test_the_story_of_a_win_has_a_trap_that_worked():
    told = moments(pedro.review(duel(hinted, "careful", seed=48).game, 0, "careful"))
    assert Judgement.TRAP in [note.judgement for note in told]


def test_no_card_of_the_equilibrium_is_a_mistake():
    game = pedro.Game(2, sombrero=1)
    study = pedro.analyse(game.view(0))
    for (mine,), (first, third) in product(
        *([cards for cards in mix if mix[cards] > 0.01] for mix in (study.mix, study.expected[1]))
    ):
        game.play(first, mine, third)
        assert not pedro.review(game, 0)[0].avoidable
        game.undo()


def test_nobody_is_blamed_for_missing_a_habit_that_was_not_kept():
    game = pedro.Game(2)
    game.play("U3", "U3", "U2")
    assert pedro.review(game, 0, "careful")[0].lost == pedro.review(game, 0)[0].lost


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("game.json", 0), "Game.load"),
        ((pedro.Game(2), 2), "seat"),
        ((pedro.Game(2), "You"), "seat"),
    ],
)
def test_bad_arguments_are_refused(arguments, words):
    with pytest.raises(pedro.PedroError, match=words):
        pedro.review(*arguments)
