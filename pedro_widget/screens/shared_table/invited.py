"""What the link shows to somebody with no seat: a way in, or why there is none."""

import htpy as h

from ...art.faces import PEOPLE
from ...art.html import icon, portrait
from ...classroom.parties import HOURS_KEPT, Party
from ...game.names import shown_name
from ...game.profile import NAME_LENGTH, Profile, own_name, read_profile, write_profile
from ...page.globe import language_button
from ...page.page import Fields, Form, Page
from ...page.profile_sheet import face_picker
from ...page.riverside import riverside
from ...page.session import Session
from ...text import tr, tr_n
from .party_view import FRIENDS, PartyView


class Invited:
    def __init__(self, session: Session, now: PartyView) -> None:
        self.session, self.now = session, now
        self._name, self._face = read_profile(session.storage)
        worn = [one.face for one in now.party.members] if now.party else []
        self._face = next(face for face in (self._face, *PEOPLE) if face not in worn)

    def refresh(self) -> bool:
        return not self.now.me

    def draw(self, ui: Page) -> h.Node:
        if not (party := self.now.party):
            title = tr("There is no such table")
            why = tr_n(
                "Check that you have the whole link. A table closes when everybody has left, or "
                "after {n} hour without play.",
                "Check that you have the whole link. A table closes when everybody has left, or "
                "after {n} hours without play.",
                HOURS_KEPT,
            )
            body = self._refusal(ui, why)
        elif title := party.refusal:
            why = tr(
                "If you have a seat here, open the link in the browser that you joined with. "
                "If not, you can wait: this page lets you in when a seat is on offer."
            )
            body = self._refusal(ui, why)
        else:
            title, body = tr("Come and play!"), self._form(ui, party)
        ui.speech.insert(0, title)
        return riverside(self.session.bar(ui, language_button(ui, self.session)), title, body)

    def _refusal(self, ui: Page, why: str) -> h.Element:
        ui.speech.append(why)
        own = self.session.link(FRIENDS)
        return h.div(".pp-doorstep.pp-panel")[
            icon("pedro"),
            h.p[why],
            ui.button("own-table", tr("Open a table of your own"), own, "primary", focus=True),
        ]

    def _form(self, ui: Page, party: Party) -> h.Element:
        line = tr("{name} has a seat for you.", name=shown_name(party.host.name))
        ui.speech.append(line)
        return h.form(".pp-doorstep.pp-panel")[
            h.p[h.b[line]],
            h.div(".pp-profile-head")[
                portrait(self._face),
                h.label[tr("Your name"), name_field(self._name, data_focus=True)],
            ],
            face_picker(ui, self._face, lambda face: Form(lambda typed: self._pick(face, typed))),
            ui.button("join", tr("Join"), Form(self._join), "primary"),
        ]

    def _pick(self, face: str, fields: Fields) -> None:
        self._name, self._face = fields.get("name", self._name), face

    def _join(self, fields: Fields) -> None:
        self._pick(self._face, fields)
        self.now.friend.join(chosen := Profile(own_name(self._name), self._face))
        write_profile(self.session.storage, chosen)


def name_field(name: str, **more: str | bool) -> h.Node:
    return h.input(
        type="text", name="name", value=name, maxlength=NAME_LENGTH, autocomplete="off", **more
    )
