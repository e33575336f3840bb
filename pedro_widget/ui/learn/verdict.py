"""What follows a try: stars, or what went wrong."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...course.attempt import Attempt
from ...course.file import built_in
from ...course.misreadings import MISREADINGS
from ...course.verdict import Verdict
from ...engine.events import Pay
from ...game.narration import count, sentence
from ..draft import Draft
from ..play.ending import confetti
from ..table.layout import Prompt
from ..table.payout import payout
from ..table.seats import Company


def stars(number: int) -> h.Element:
    return h.span(".pp-stars", role="img", aria_label=count(number, "star"))[
        [icon("star", "" if n < number else "ghost") for n in range(3)]
    ]


def verdict_prompt(attempt: Attempt, verdict: Verdict) -> Prompt:
    if verdict.won:
        return Prompt(verdict.headline, attempt.level.moral, "good")
    if verdict.misreading:
        return Prompt(verdict.headline, MISREADINGS[verdict.misreading].feedback, "bad")
    return Prompt(verdict.headline, attempt.level.hint or "Have another go.", "bad")


def verdict_panel(
    ui: Draft,
    attempt: Attempt,
    verdict: Verdict,
    company: Company,
    revise: Callable[[str], object] | None,
    buttons: h.Node,
) -> h.Node:
    """`revise` opens the level that teaches a misread rule."""
    line = attempt.playthrough
    pays = [e for e in line.taught(line.moves[-1]) if isinstance(e, Pay)]
    paid = payout(pays, line.state.rules, company) if pays else None
    if verdict.won:
        ui.notes.append(f"{count(attempt.stars, 'star')}.")
        return [h.div(".pp-panel.pp-cheers")[confetti(), stars(attempt.stars)], buttons, paid]
    in_the_panel = {sentence(pay, line.names) for pay in pays}
    story = [text for text in verdict.story if text not in in_the_panel]
    lesson = MISREADINGS[verdict.misreading].lesson if verdict.misreading else None
    told = h.div(".pp-panel.pp-story")[h.h3["What happened"], [h.p[text] for text in story[-8:]]]
    teacher = None
    if lesson and revise and built_in().levels[lesson] is not attempt.level:
        label = f"Learn this rule: {built_in().levels[lesson].title}"
        teacher = ui.button(label, partial(revise, lesson), key="Revise")
    question = attempt.level.question
    return [buttons, teacher, paid if paid and question and question.about_pay else told]
