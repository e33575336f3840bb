"""What follows a try: stars, or what went wrong."""

from collections.abc import Callable

import htpy as h

from ...art.html import icon
from ...art.timeline import worth_playing
from ...course.attempt import Attempt
from ...course.misreadings import MISREADINGS
from ...engine.events import Pay
from ...game.narration import sentence
from ...table.controller import Controller
from ...table.ending import confetti
from ...table.layout import Display, Prompt
from ...table.page import Page
from ...table.payout import payout
from ...table.playback import splash
from ...text import shown, tr, tr_n


def stars(number: int) -> h.Element:
    return h.span(".pp-stars", role="img", aria_label=tr_n("{n} star", "{n} stars", number))[
        [icon("star", "" if n < number else "ghost") for n in range(3)]
    ]


def judged(
    ui: Page,
    attempt: Attempt,
    table: Controller,
    buttons: h.Node,
    revise: Callable[[Page, str], h.Node],
) -> Display:
    level, verdict, history = attempt.level, attempt.verdict, table.match.history
    assert verdict
    last, state = history[-1], table.match.state
    if attempt.playthrough.fall and not {"pay", "bites"} <= level.counters:
        state = worth_playing(last.before, last.events)[-1].state  # the rest is yet to be taught
    pays = [event for event in last.events if isinstance(event, Pay)]
    paid = payout(pays, state.rules, table.lineup) if pays else None
    board = Display(Prompt(""), marks=splash(history), state=state)
    if verdict.won:
        ui.speech.append(tr_n("{n} star.", "{n} stars.", attempt.stars))
        cheers = h.div(".pp-panel.pp-cheers")[confetti(), stars(attempt.stars)]
        return board._replace(
            prompt=Prompt(verdict.headline, shown(level.moral), "good"),
            controls=[cheers, buttons, paid],
            slots=None if paid else {},
        )
    misreading = MISREADINGS[verdict.misreading] if verdict.misreading else None
    advice = misreading.feedback if misreading else shown(level.hint) or tr("Have another go.")
    payments = {sentence(pay, level.names) for pay in pays}
    story = [h.p[line] for line in verdict.story if line not in payments][-8:]
    told = h.div(".pp-panel.pp-story")[h.h3[tr("What happened")], story]
    about_pay = level.question and level.question.about_pay
    return board._replace(
        prompt=Prompt(verdict.headline, advice, "bad"),
        controls=[
            buttons,
            revise(ui, misreading.lesson) if misreading else None,
            (about_pay and paid) or told,
        ],
    )
