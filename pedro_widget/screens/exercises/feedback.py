"""What an exercise says back: its verdict, its hints and its solution."""

import htpy as h

from ...art.html import icon
from ...engine import DECK
from ...game.narration import card_name
from ...learning.questions.answering import Answering
from ...learning.questions.exercise import said
from ...learning.questions.numerals import Numeral
from ...learning.questions.sources import right_source
from ...page.page import Page
from ...text import listed, tr
from .prose import plain, prose


def headline(answering: Answering) -> str:
    verdict, is_code = answering.verdict, answering.asked.form == "function"
    if verdict.status == "right":
        return tr("Yes, that works!") if is_code else tr("Yes: {answer}!", answer=_named(answering))
    if verdict.status != "wrong":
        return ""
    if is_code or isinstance(verdict.answer, frozenset):
        return tr("Not yet.")
    return tr("Not “{given}”.", given=_named(answering))


def reason(answering: Answering) -> str:
    parts = [answering.verdict.reason, said(answering.asked.after) if answering.right else ""]
    return "\n\n".join(filter(None, parts))


def in_words(answering: Answering) -> str:
    verdict = answering.verdict
    told = plain(f"{headline(answering)} {reason(answering)}")
    printed = verdict.printed and f"{tr('It printed:')}\n{verdict.printed.rstrip()}"
    return "\n".join(filter(None, [told, *verdict.lines, printed]))


def invitation(answering: Answering) -> str:
    if answering.asked.form == "function":
        return tr("Write your code in place of the `...`, and run the cell again.")
    return tr("Answer here, or in place of the `...` in the cell.")


def verdict_html(answering: Answering, serial: int) -> h.Node:
    """`serial` makes it a new element each time, so that a second miss is seen to arrive."""
    verdict = answering.verdict
    if verdict.status == "blank":
        return None
    looks = ["pp-verdict", f"pp-is-{verdict.status}"]
    cue = answering.right and not answering.typed and "win"
    return h.div(class_=looks, data_key=serial, data_cue=cue, tabindex="-1")[
        (line := headline(answering)) and h.p(".pp-line")[answering.right and icon("star"), line],
        prose(reason(answering)),
        answering.asked.form == "chance" and verdict.status == "wrong" and _scale(verdict.answer),
        bool(verdict.lines) and h.pre["\n".join(verdict.lines)],
        verdict.printed and [h.b[tr("It printed:")], h.pre(tabindex="0")[verdict.printed]],
    ]


def help_html(ui: Page, answering: Answering) -> h.Node:
    asked, taken = answering.asked, 0 if answering.right else answering.hints
    notes = [(tr("Hint {n}", n=n), said(hint), "") for n, hint in enumerate(asked.hints[:taken], 1)]
    if answering.solution_open:
        words = said(asked.solution)
        code = right_source(asked) if asked.form == "function" or not words else ""
        notes.append((tr("Solution"), words, code))
    ui.speech += [f"{heading}: {plain(words)} {code}" for heading, words, code in notes]
    return h.div(".pp-help")[
        [
            h.div(".pp-aid")[h.b[heading], h.div[prose(words), code and h.pre(tabindex="0")[code]]]
            for heading, words, code in notes
        ]
    ]


def _named(answering: Answering) -> str:
    """The answer as a pupil would say it. A saved result keeps the cards' codes."""
    form, answer = answering.asked.form, answering.verdict.answer
    if form == "card":
        return card_name(answer)
    if form == "cards" and answer:
        return listed(card_name(card) for card in DECK if card in answer)
    return answering.verdict.given


def _scale(chance: Numeral) -> h.Element:
    """Where the pupil's own chance lies."""
    share = f"--share:{min(max(float(chance.value), 0), 1):.1%}"
    return h.div(".pp-scale", style=share, aria_hidden="true")[
        h.span[tr("never")], h.i, h.span[tr("always")]
    ]
