"""The turns that mattered, as a row of pictures to tap."""

from collections.abc import Callable, Mapping
from functools import partial

import htpy as h

from ...art.html import icon
from ...bots.coach.notes import TurnNote
from ...bots.coach.story import PRAISED
from ...page.page import Page
from ...text import tr


def story(
    ui: Page, told: Mapping[int, TurnNote], current: int, go: Callable[[int], object]
) -> h.Element:
    """Turns count from 0."""
    if not told:
        return h.p(".pp-panel.pp-untold")[tr("No turn stood out.")]

    def moment(at: int, note: TurnNote) -> h.Element:
        turn = tr("Turn {n}", n=at + 1)
        art = "splash" if note.fall else "scared" if note.improvable else "star"
        inside: h.Node = [icon(art), h.b[turn], " ", h.span(".pp-gist")[note.headline]]
        return ui.button(
            f"moment:{at}",
            f"{turn}. {note.headline}",
            partial(go, at),
            f"moment {tone(note)}",
            inside=inside,
            pressed=at == current,
        )

    label = tr("The turns that mattered")
    return h.div(".pp-story", role="group", aria_label=label)[
        h.h2[label], [moment(at, note) for at, note in told.items()]
    ]


def tone(note: TurnNote) -> str:
    if note.fall or note.improvable:
        return "bad"
    return "good" if note.judgement in PRAISED else ""
