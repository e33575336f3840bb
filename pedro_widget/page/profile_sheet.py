"""Choosing a face and a name. Nobody has to."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ..art.faces import PEOPLE
from ..art.html import face, portrait
from ..game.profile import NAME_LENGTH, Profile, own_name, read_profile, write_profile
from ..text import Message, tr
from .page import Action, Fields, Form, Page, actions
from .session import Draw, Session


def profile_button(ui: Page, session: Session, more: Draw) -> h.Element:
    chosen = read_profile(session.storage).face
    label = tr("Your face and name")
    return ui.button(
        "profile", label, partial(open_profile, session, more), "me", inside=portrait(chosen)
    )


def open_profile(session: Session, more: Draw = lambda _: None) -> None:
    """`more` is drawn below."""
    storage = session.storage
    if storage.nicknamed:
        session.open(Message("Your face"), lambda ui: [_face_alone(session, ui), more(ui)])
        return

    def keep(fields: Fields, chosen: str = "") -> None:
        old = read_profile(storage)
        write_profile(storage, Profile(own_name(fields.get("name", old.name)), chosen or old.face))

    def done(fields: Fields) -> None:
        keep(fields)
        session.close()

    def draw(ui: Page) -> h.Node:
        profile = read_profile(storage)
        name = h.input(
            type="text", name="name", value=profile.name, maxlength=NAME_LENGTH, autocomplete="off"
        )
        return h.form(".pp-profile")[
            h.div(".pp-profile-head")[
                portrait(profile.face),
                h.label[tr("Your name, if you like"), name],
            ],
            face_picker(ui, profile.face, lambda new: Form(lambda fields: keep(fields, new))),
            actions(ui.button("done", tr("Done"), Form(done), "primary")),
        ]

    session.open(Message("Your face and name"), lambda ui: [draw(ui), more(ui)])


def _face_alone(session: Session, ui: Page) -> h.Node:
    wear = partial(write_profile, storage := session.storage)
    chosen = read_profile(storage).face
    return face_picker(ui, chosen, lambda new: session.closing(partial(wear, Profile(face=new))))


def face_picker(ui: Page, chosen: str, choose: Callable[[str], Action | Form]) -> h.Element:
    return h.div(".pp-face-picker", role="group", aria_label=tr("Faces"))[
        [
            ui.button(
                f"face:{name}",
                tr(head.label),
                choose(name),
                "pick",
                inside=face(name),
                pressed=name == chosen,
            )
            for name, head in PEOPLE.items()
        ]
    ]
