"""What follows a try: stars, or what went wrong."""

from collections.abc import Callable

import htpy as h

from ...art.html import icon
from ...art.marks import Route
from ...art.timeline import worth_playing
from ...course.attempt import Attempt
from ...course.misreadings import MISREADINGS
from ...engine.events import Pay
from ...engine.walking import walk
from ...game import Turn
from ...table.controller import Controller
from ...table.ending import confetti
from ...table.layout import Display, Prompt
from ...table.page import Page
from ...table.payout import payout
from ...table.playback import splash
from ...table.slots import turned_over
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
    turn = next(move for move in reversed(history) if move.cards)
    board = Display(Prompt(""), slots=turned_over(turn.events), marks=splash(history), state=state)
    pays = [event for event in last.events if isinstance(event, Pay)]
    paid = payout(pays, state.rules, table.lineup) if pays else None
    if verdict.won:
        ui.speech.append(tr_n("{n} star.", "{n} stars.", attempt.stars))
        cheers = h.div(".pp-cheers")[confetti(), stars(attempt.stars)]
        return board._replace(
            prompt=Prompt(verdict.headline, shown(level.moral), "good"),
            controls=[cheers, paid, buttons],
        )
    misreading = MISREADINGS[verdict.misreading] if verdict.misreading else None
    advice = misreading.feedback if misreading else shown(level.hint) or tr("Have another go.")
    return board._replace(
        prompt=Prompt(verdict.headline, advice, "bad"),
        controls=[paid, revise(ui, misreading.lesson) if misreading else None, buttons],
        marks=[*_footprints(turn, level.me), *board.marks],
    )


def _footprints(turn: Turn, me: int) -> list[Route]:
    """Where each card walked: dashed, unless it was the learner's."""
    legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=True)).legs
    return [Route(leg, supposed=leg.seat != me) for leg in legs]
