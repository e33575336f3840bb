"""Emphasis and maths in an author's words, and all that stays text."""

from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pedro_widget as pedro
from pedro_widget.cli import main
from pedro_widget.learning.questions.prose import plain, prose


def html(text):
    return "".join(map(str, prose(text)))


@pytest.mark.parametrize(
    ("text", "part", "said"),
    [
        ("Do *not* fall", "<em>not</em>", "Do not fall"),
        ("**a *b* c**.", "<strong>a <em>b</em> c</strong>", "a b c."),
        ("`*a*`", "<code>*a*</code>", "*a*"),
        (r"$P(A \mid B)$", ">|</mo>", "P(A | B)"),
        ("*Is $3/8$ more?*", "<mfrac><mn>3</mn><mn>8</mn></mfrac>", "Is 3/8 more?"),
        (r"$\frac{P(A \cap B)}{1-p}$", "<mfrac>", "P(A ∩ B)/(1−p)"),
        ("$\frac12 \times 12^3$", "<msup>", "1/2 × 12^3"),  # its backslashes were swallowed
        (r"$\text{<b>}$", "<mtext>&lt;b&gt;</mtext>", "<b>"),
    ],
)
def test_marks(text, part, said):
    assert part in html(text)
    assert plain(text) == said


@pytest.mark.parametrize(
    "text",
    ["2*3*4", "2 * 3 * 4", "(1/2)*(1/3)*2", "$5 or $6", "5$ or 6$", r"$\href{x}$", "$a^$", "<i>"],
)
def test_all_else_stays_text(text):
    assert (unescape(html(text)), plain(text)) == (f"<p>{text}</p>", text)


@given(st.lists(st.sampled_from([*"$*`{}^_/1a ", r"\frac", r"\text{", "<script>"])).map("".join))
def test_no_jumble_of_marks_makes_a_tag_of_its_own(text):
    assert "<script" not in html(text) + html(f"${text}$")


def test_a_pupils_stars_are_quoted_as_typed():
    assert "*two*" in repr(pedro.check("cost-none", "*two*"))


def test_a_courses_maths_reaches_its_worksheet(tmp_path):
    (course := tmp_path / "course.toml").write_text(r"""
        format = "pedro-course"
        version = 2
        title = "Chances"
        [[chapter]]
        title = "Counting"
        levels = ["given"]
        [exercise.given]
        question = "What is $\frac{1}{2} \times 3,456$, and *why*?"
        answer = "1,728"
        kind = "whole"
    """)
    assert main(["worksheet", "--course", str(course), "--out", str(tmp_path)]) == 0
    printed = "".join(sheet.read_text(encoding="utf-8") for sheet in tmp_path.glob("*.html"))
    assert all(part in printed for part in ("<mfrac>", "<em>why</em>", "<b>1728</b>"))
