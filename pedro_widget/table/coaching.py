"""The coach at the table: odds on the cards, a heat map on the board, and a hint."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import htpy as h

from ..art.marks import Heat, Mark, heat_map
from ..base.storage import Storage
from ..engine import Card, Square, View
from ..page.hand import CardNote
from ..page.page import Page
from ..text import Message, percent, tr
from .selection import Selection

_OTHERS = {"random": Message("at random"), "sensible": Message("sensibly")}


class Odds(NamedTuple):
    notes: dict[Card, CardNote] = {}  # noqa: RUF012
    heat: Sequence[Mark] = ()
    legend: h.Node = None


def odds_shown(storage: Storage) -> bool:
    return storage.read("odds") in _OTHERS


def flip_odds(storage: Storage) -> None:
    storage.write("odds", "" if odds_shown(storage) else "random")


def shown_odds(ui: Page, storage: Storage, selection: Selection) -> Odds:
    """None beside the player's guesses, of which the odds know nothing."""
    others, guessed = storage.read("odds"), selection.guesses and not selection.hinted
    if others not in _OTHERS or guessed or selection.guessing is not None:
        return Odds()
    view = selection.view
    risks, squares = _outlook(view, others)
    if view.chosen and selection.preview().legs[0].fall:
        risks = {view.chosen[0]: 1}  # no third card would walk, so each would look safe
    heat = _heat(squares) if view.place else []
    meaning = (
        tr("Your risk, and where Pedro may be on your go. The others play:")
        if heat
        else tr("The cards show your risk. The others play:")
    )
    switch = ui.switch(
        "others",
        tr("The others play"),
        {key: tr(label) for key, label in _OTHERS.items()},
        others,
        lambda key: partial(storage.write, "odds", key),
        "slim",
    )
    notes = {card: _note(risk) for card, risk in risks.items()}
    return Odds(notes, heat, h.div(".pp-odds")[h.p(".pp-legend")[meaning], switch])


def _heat(chances: Mapping[Square, float]) -> list[Mark]:
    """If your card walks at all; at six seats it mostly does not. Long shots are left out."""
    walks = sum(chances.values())
    shades = heat_map({square: chance / walks for square, chance in chances.items()})
    return [mark for mark in shades if isinstance(mark, Heat) and (mark.label or mark.shade > 0.3)]


def _note(risk: float) -> CardNote:
    danger = "low" if risk < 0.05 else "some" if risk < 0.15 else "high"
    return CardNote(percent(risk), danger, tr("{percent} risk", percent=percent(risk)))


@lru_cache(maxsize=4)
def _outlook(view: View, others: str) -> tuple[dict[Card, float], dict[Square, float]]:
    from ..bots.analysis.odds import odds, whereabouts  # late, since a level needs no NumPy

    return odds(view, others=others), whereabouts(view, others=others)
