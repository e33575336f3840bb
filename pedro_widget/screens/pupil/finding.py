"""At the entrance: finding one's own name, and waiting for the teacher to agree."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from ...art.html import face, icon, portrait
from ...classroom.door import Classmate
from ...classroom.people.presence import Request
from ...page.page import Action, Page
from ...text import tr


def name_list(
    ui: Page, classmates: Sequence[Classmate], claim: Callable[[int], object], others: h.Node
) -> h.Element:
    ui.speech.append(heading := tr("Find your name"))
    names = [
        ui.button(
            f"claim:{one.id}",
            one.name,
            partial(claim, one.id),
            inside=[face(one.face), h.bdi[one.name]],
        )
        for one in classmates
    ]
    return h.div(".pp-entrance.pp-roll", data_key="names")[
        h.h1(tabindex="-1")[heading], h.div(".pp-names")[names], h.div(".pp-others")[others]
    ]


def is_it_you(ui: Page, name: str, face_id: str, yes: Action, no: Action) -> h.Element:
    ui.speech.append(question := tr("Are you {name}?", name=name))
    return h.div(".pp-entrance", data_key="you")[
        h.div(".pp-hello")[portrait(face_id), h.h1[question]],
        h.p[tr("{name} has been in this class before.", name=name)],
        ui.button("it-is-me", tr("Yes, that is me"), yes, "primary", focus=True),
        ui.button("not-me", tr("No, I am somebody else"), no),
    ]


def waiting(ui: Page, request: Request, give_up: Action) -> h.Element:
    heading = tr("Hello, {name}!", name=request.name)
    ui.speech += [heading, advice := tr("Your teacher will let you in. Your number is:")]
    ui.speech.append(str(request.number))
    return h.div(".pp-entrance", data_key="waiting")[
        icon("pedro"),
        h.h1[heading],
        h.p[advice],
        h.p(".pp-code.pp-ticket")[request.number],
        ui.button("not-me", tr("That is not my name"), give_up, "quiet"),
    ]
