"""A level's question: what it depends on, and the controls that answer it."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ...art.html import icon
from ...engine import Card, Square, State
from ...game.narration import card_name
from ...learning.levels.playthrough import Playthrough
from ...learning.levels.predictions import Question
from ...page.page import Page
from ...table.seats import token
from ...text import Message, listed, tr

_NUDGES = {
    "left": Message("Move the ring left"),
    "up": Message("Move the ring up"),
    "down": Message("Move the ring down"),
    "right": Message("Move the ring right"),
}


def known_cards(ui: Page, played: Playthrough, question: Question) -> h.Node:
    """The cards of later turns, and those kept in hand."""
    turns = [move.cards for move in played.played_out().moves if move.cards]
    rows = {tr("Turn {n}", n=number): cards for number, cards in enumerate(turns[1:], 2)}
    if question.shows_hand:
        gone, hand = played.script(played.me), played.state.hands[played.me]
        kept = (card for card in hand if card not in gone)
        rows[tr("You keep")] = tuple(sorted(kept, key=lambda card: card.steps))
    for head, cards in rows.items():
        named = listed(map(card_name, cards)) or tr("none")
        ui.speech.append(tr("{heading}: {cards}.", heading=head, cards=named))
    return [h.div(".pp-held")[h.b[head], map(token, cards)] for head, cards in rows.items()]


def answer_buttons(
    ui: Page, played: Playthrough, question: Question, answer: Callable[[str], object]
) -> h.Element:
    options = question.options(played)
    numbers = all(option.isdigit() for option in options)
    return h.div(
        class_=["pp-options", numbers and "pp-numbers"],
        role="group",
        aria_label=tr("Answers"),
        data_focus=True,
    )[[ui.button(f"answer:{one}", question.label(one), partial(answer, one)) for one in options]]


class Pointer:
    """Picks a square by a tap on the board, or by arrows for keyboards and small screens."""

    def __init__(self, start: State) -> None:
        self._start = start
        self.square: Square | None = None

    def point(self, square: Square) -> None:
        self.square = square

    def arrows(self, ui: Page) -> h.Element:
        return h.div(".pp-arrows", data_focus=True)[
            [
                ui.button(
                    f"ring:{way}",
                    tr(words),
                    partial(self._nudge, way),
                    "repeat",
                    inside=icon(f"arrow-{way}"),
                )
                for way, words in _NUDGES.items()
            ]
        ]

    def confirm(self, ui: Page, answer: Callable[[str], object]) -> h.Element:
        if not (square := self.square):
            return ui.button("answer", tr("There!"), None, "primary")
        ui.speech.append(tr("The ring is on {square}.", square=square))
        label = tr("There! Pedro stands on {square}", square=square)
        hand_in = partial(answer, square)
        return ui.button("answer", label, hand_in, "primary beckon", inside=tr("There!"))

    def _nudge(self, way: str) -> None:
        here = self.square or self._start.pedro
        self.square = self._start.board.ray(here, Card(f"{way} 1"))[0] or here
