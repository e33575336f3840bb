"""Answers as pupils write them: a right one is never a miss, and a diagnosis is never false."""

from fractions import Fraction
from random import Random

import pytest
from babel.numbers import format_decimal, format_percent
from hypothesis import given
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.engine import DECK
from pedro_widget.game.narration import card_name
from pedro_widget.learning.questions.exercise import Exercise, Grid
from pedro_widget.learning.questions.marking import mark
from pedro_widget.text import languages, listed, speaking

LOCALES = ["en", "de", "de_CH", "es", "es_MX", "fr"]


def asking(truth, **more):
    value = Fraction(truth)
    return Exercise("number", "?", int(value) if value.denominator == 1 else value, **more)


RIGHT = {
    "1728": "1,728|1.728|1 728|1\u202f728|1'728|12³|12^3|12**3|12 x 12 × 12|12·12·12|12 hoch 3|"
    "1728.|1728!|1.728,0|1,728.0|12³ = 1,728|1 728 ways|1.728e3|\uff11728",
    "1/3": "33 1/3%|33⅓ %|100/3%|0.333...|0,33…|0.3...|0.(3)|0,3\u0305|0.3\u0307|0.3 recurring|"
    "0,Periode 3|¹/₃|1 chance sur 3|4 cards out of 12|1 de cada 3|etwa 33 Prozent|1 - 2/3|"
    "P(fall) = 4/12 = 1/3 ≈ 0.3|1/6 : 1/2|1/2 of 2/3|(1/2)(2/3)|0'33|0·33|33,3 pour cent",
    "1/2": "6/12=1/2|50% = 0,5|= .5|2^-1|2⁻¹|1 - 50%|25% + 25%|0.25*2|4/2^3",
    "2/3": "2/3 stones|2/3 Steine|0,67 piedras|0.66...|about 0.67 stones",
    "1/6": "0.16...|0.1(6)|0.1666…|16 2/3 %",
    "-3/2": "−1,5|-1 1/2|-1½|minus 1.5|–3/2",
    "17/9": "1 128/144|1 and 8/9|1⁸/₉",
    "125/216": "1 000/1 728|1,000/1,728|(5/6)³",
    "1/1728": "1/1.728|1/12³|5.8 × 10⁻⁴|5,8e-4",
    "6": "3!|6!|25% of 24|3 times 2|6 times|2(1+2)",
}


@pytest.mark.parametrize("truth", RIGHT)
def test_each_way_of_writing_a_number_is_right_and_is_not_right_for_another(truth):
    for answer in RIGHT[truth].split("|"):
        assert mark(asking(truth), answer).status == "right", answer
        assert mark(asking(Fraction(truth) * 7 / 5), answer).status != "right", answer


@pytest.mark.parametrize(
    "answer",
    [
        *["2 thirds", "3 hundred", "1 or 2", "not 3", "6/12 = 1/3", "9^9^9^9", "1e999", "2^0.5"],
        *["1/0", "1 2", "(", "3//4"],
        *["__import__('os')", "N0", "1 = ", "-" * 98 + "x", "0.17*0.17", 1e300],
        pytest.param(10**5000, id="huge"),
    ],
)
def test_what_may_not_be_a_mistake_is_no_miss(answer):
    assert mark(asking("1/36"), answer).status == "unclear"


def test_numbers_as_any_locale_writes_them_are_right_or_get_the_true_direction():
    rng = Random(1)
    for _ in range(150):
        locale, whole = rng.choice(LOCALES), rng.randrange(1, 10 ** rng.randint(1, 8))
        chance = Fraction(rng.randint(20, 120), 144)
        mean = Fraction(rng.randint(200, 10**6), 144)
        for truth, text in [
            (whole, format_decimal(whole, locale=locale)),
            (chance, format_decimal(float(chance), "0.000", locale)),
            (chance, format_percent(float(chance), locale=locale)),
            (mean, format_decimal(float(mean), "#,##0.000", locale)),
        ]:
            kind = "whole" if truth is whole else "number"
            assert mark(asking(truth, kind=kind), text).status == "right", text
            assert mark(asking(truth * 2, kind=kind), text).reason == "That is too low.", text


@given(st.text("0123456789 .,'·/:^*+-()%!=e…³½\u0305of", max_size=20))
def test_any_jumble_of_signs_gets_a_verdict(text):
    verdict = mark(asking("1/6", out_of=12), text)
    assert verdict.reason or verdict.status in ("right", "blank")


def test_a_diagnosis_is_given_only_where_it_is_sure():
    sixth = asking("1/6", out_of=12, mistakes={"1/5": "Odds.", "35/144": "A.", "34/144": "B."})
    assert all("roughly" in mark(sixth, rough).reason for rough in ("0,2", 0.2, (0, 2)))
    assert [mark(sixth, one).reason for one in ("1/5", "0.243")] == ["Odds.", "A."]
    assert {mark(sixth, one).reason for one in ("24%", "2/3")} == {"That is too high."}


def test_python_may_split_an_answer_at_its_commas_or_find_it_too_long_to_write():
    assert pedro.check("cost-none", 0, 5)
    assert pedro.check(asking(1728), 1, 728) and pedro.check(asking(1728), 1.728)
    assert pedro.check(asking(1000), 1, 000)
    assert pedro.check(Exercise("two", "?", {"U1", "R2"}), "U1", "R2")
    for name in ("cost-none", "which-card", "two-cards", "how-he-falls", "which-piranha"):
        for huge in ([10**5000], [[10**5000]], [1, 10**5000]):
            assert "not" in repr(pedro.check(name, *huge)).replace("too many", "not")


def forms(card):
    way, steps = card.direction, card.steps
    arrow = {"up": "↑", "right": ">", "down": "⬇\ufe0f", "left": "←"}[way]
    words = {"up": "nach oben", "right": "a la derecha", "down": "sur", "left": "gauche"}[way]
    number = ["one", "zwei", "trois"][steps - 1]
    return [card, f"{steps}-{way}", f"{way} {number}", arrow * steps, f"{words} {steps}"]


@pytest.mark.parametrize("language", languages())
def test_a_set_takes_every_form_of_a_card(language):
    rng = Random(language)
    with speaking(language):
        for _ in range(60):
            cards = rng.sample(DECK, rng.randint(1, 4))
            exercise, form = Exercise("set", "?", set(cards), kind="cards"), rng.randrange(5)
            mixed = [rng.choice([*forms(card), card_name(card)]) for card in cards]
            alike = " ".join(forms(card)[form] for card in cards)
            for text in (listed(mixed), "; ".join(mixed), alike, "".join(cards), str(cards)):
                assert mark(exercise, text).status == "right", text


def test_squares_and_pairs_can_be_written_out():
    game = pedro.Game(["Ana", "Ben", "Cy"])
    assert mark(Exercise("squares", "?", {"E5", "A1"}, position=game), "e 5 and a-1.").won
    grid = Exercise("grid", "?", {("U2", "U3"), ("L1", "R1")}, grid=Grid("Ana", "Ben"))
    for text in ("(U2, U3), (L1, R1)", "up 2, up 3; ← →", "[('U2', 'U3'), ('L1', 'R1')]"):
        assert mark(grid, text).won, text


def test_check_with_nothing_chosen_is_right_if_nothing_belongs():
    assert mark(Exercise("empty", "?", set(), kind="cards"), frozenset()).won
