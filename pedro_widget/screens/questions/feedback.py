"""What an exercise says back: its verdict, its hints and its solution."""

import htpy as h

from ...art.html import icon
from ...learning.attempts.attempt import Attempt
from ...learning.questions.exercise import said
from ...learning.questions.marking import kept_in_words, right_as_kept
from ...learning.questions.numerals import Numeral
from ...learning.questions.prose import plain, prose
from ...learning.questions.sources import right_source
from ...page.page import Page
from ...text import tr, tr_n
from .verdict import stars


def reason(attempt: Attempt) -> str:
    parts = [
        attempt.verdict and attempt.verdict.reason,
        attempt.won and said(attempt.exercise.after),
        attempt.missed and attempt.quiz and tr("In a quiz, the first answer counts."),
    ]
    return "\n\n".join(part for part in parts if isinstance(part, str) and part)


def in_words(attempt: Attempt) -> str:
    if not (verdict := attempt.verdict):
        return ""
    why = reason(attempt) if _quotes_the_pupil(attempt) else plain(reason(attempt))
    told = f"{verdict.headline} {why}".strip()
    printed = verdict.printed and f"{tr('It printed:')}\n{verdict.printed.rstrip()}"
    return "\n".join(filter(None, [told, *verdict.lines, printed]))


def _quotes_the_pupil(attempt: Attempt) -> bool:
    """Their stars and dollars are no markup."""
    unclear = attempt.verdict is not None and attempt.verdict.status == "unclear"
    return unclear and attempt.exercise.form != "function"


def invitation(attempt: Attempt) -> str:
    if attempt.exercise.form == "function":
        return tr("Write your code in place of the `...`, and run the cell again.")
    return tr('Answer here, or in the cell: replace `...` with `"your answer"`, in quotes.')


def verdict_html(ui: Page, attempt: Attempt, cheered: bool) -> h.Node:
    """If it is `cheered`, any stars are over the board. Its key lets a second miss be seen."""
    if not (verdict := attempt.verdict):
        return None
    starred = verdict.won and not attempt.in_a_cell
    if starred:
        ui.speech.append(tr_n("{n} star.", "{n} stars.", attempt.stars))
    cheered &= starred
    prize = stars(attempt.stars) if starred and not cheered else verdict.won and icon("star")
    cue = verdict.won and not (attempt.typed or cheered) and "win"
    looks = ["pp-verdict", f"pp-is-{verdict.status}"]
    a_chance = attempt.exercise.form == "chance" and attempt.missed and verdict.answer
    return h.div(class_=looks, data_key=attempt.answers, data_cue=cue, tabindex="-1")[
        verdict.headline and h.p(".pp-line")[prize, verdict.headline],
        h.p[reason(attempt)] if _quotes_the_pupil(attempt) else prose(reason(attempt)),
        a_chance and _scale(verdict.answer),
        bool(verdict.lines) and h.pre["\n".join(verdict.lines)],
        verdict.printed and [h.b[tr("It printed:")], h.pre(tabindex="0")[verdict.printed]],
    ]


def help_html(ui: Page, attempt: Attempt) -> h.Node:
    asked, taken = attempt.exercise, [] if attempt.won else attempt.hints
    notes = [(tr("Hint {n}", n=n), hint.text, "") for n, hint in enumerate(taken, 1)]
    if attempt.solution_open:
        words, code = said(asked.solution), ""
        if asked.form == "function" or (attempt.in_a_cell and not words):
            code = right_source(asked)
        elif not words:
            words = kept_in_words(asked, right_as_kept(asked), most_pairs=144)
        notes.append((tr("Solution"), words, code))
    ui.speech += [f"{heading}: {plain(words)} {code}" for heading, words, code in notes]
    return h.div(".pp-help")[
        [
            h.div(".pp-aid")[h.b[heading], h.div[prose(words), code and h.pre(tabindex="0")[code]]]
            for heading, words, code in notes
        ]
    ]


def _scale(chance: Numeral) -> h.Element:
    """Where the pupil's own chance lies."""
    share = f"--share:{min(max(float(chance.value), 0), 1):.1%}"
    return h.div(".pp-scale", style=share, aria_hidden="true")[
        h.span[tr("never")], h.i, h.span[tr("always")]
    ]
