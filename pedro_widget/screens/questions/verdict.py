"""What follows a try: stars, or what went wrong."""

import htpy as h

from ...art.html import icon
from ...art.marks import Route
from ...art.timeline import worth_playing
from ...engine import State
from ...engine.events import Pay
from ...engine.walking import walk
from ...game import Turn
from ...learning.attempts.attempt import Attempt
from ...learning.levels.predictions import QUESTIONS
from ...learning.levels.workings import Workings, workings
from ...page.page import Page
from ...table.controller import Controller
from ...table.ending import confetti
from ...table.layout import Display, Prompt
from ...table.payout import payout
from ...table.playback import splash
from ...table.seats import token
from ...table.slots import turned_over
from ...text import shown, tr, tr_n


def stars(number: int) -> h.Element:
    return h.span(".pp-stars", role="img", aria_label=tr_n("{n} star", "{n} stars", number))[
        [icon("star", "" if n < number else "ghost") for n in range(3)]
    ]


def cheers(attempt: Attempt, state: State) -> h.Element:
    """Over the board, and clear of Pedro."""
    below = 2 * state.pedro.y + 1 < state.board.height
    return h.div(class_=["pp-cheers", below and "pp-below"])[confetti(), stars(attempt.stars)]


def judged(
    ui: Page, attempt: Attempt, table: Controller, lesson: h.Node, buttons: h.Node
) -> Display:
    """A level's. `lesson` leads to the rule that was misread."""
    level, verdict, history = attempt.level, attempt.verdict, table.match.history
    assert verdict
    state, fall = _aftermath(attempt, history[-1]), attempt.playthrough.fall
    pays = [event for event in history[-1].events if isinstance(event, Pay)]
    paid = payout(pays, [table.lineup.me or 0], table.lineup) if pays else None
    if counted := workings(attempt.playthrough):
        paid = _counted(ui, counted)  # the turn shown is only an example, so its pay-out is idle
    if verdict.won:
        ui.speech.append(tr_n("{n} star.", "{n} stars.", attempt.stars))
        return Display(
            Prompt(verdict.headline, shown(level.moral), "good"),
            [paid, buttons],
            marks=splash(history),
            state=state,
            moods={**({fall.seat: "bitten"} if fall else {}), level.me: "triumphant"},
            over=cheers(attempt, state),
        )
    onward = shown(level.hint) or tr("Have another go.")
    onward = tr("In a quiz, the first answer counts.") if attempt.quiz else onward
    turn = next(move for move in reversed(history) if move.cards)
    # Cards lie by walking order, so they can be shown only with the sombrero where it was.
    about_hat = level.question is QUESTIONS["sombrero"]
    return Display(
        Prompt(verdict.headline, verdict.reason or onward, "bad"),
        [paid, lesson, buttons],
        {} if about_hat else turned_over(turn.events),
        marks=[*_footprints(turn, level.me), *splash(history)],
        state=state if about_hat else state._replace(sombrero=turn.before.sombrero),
    )


def _counted(ui: Page, counted: Workings) -> h.Element:
    ui.speech += counted.in_words()
    cases = [
        h.li(class_={"pp-marked": case.marked})[h.span[map(token, case.cards)], h.b[case.label]]
        for case in counted.cases
    ]
    return h.div(".pp-workings")[h.p[counted.caption], h.ul[cases]]


def _aftermath(attempt: Attempt, last: Turn) -> State:
    """The table as it is shown: the hands are put away, and whoever fell still looks it."""
    state, fall = attempt.playthrough.state, attempt.playthrough.fall
    if fall and not {"pay", "bites"} <= attempt.level.counters:
        state = worth_playing(last.before, last.events)[-1].state  # the rest is yet to be taught
    return state._replace(hands=((),) * state.players, faller=fall.seat if fall else None)


def _footprints(turn: Turn, me: int) -> list[Route]:
    """Where each card walked: dashed, unless it was the learner's."""
    legs = walk(turn.before, zip(turn.before.order, turn.cards, strict=True)).legs
    return [Route(leg, supposed=leg.seat != me) for leg in legs]
