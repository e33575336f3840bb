"""The first screen of the page."""

from functools import partial

import htpy as h

from ...art.faces import PEOPLE
from ...art.html import portrait
from ...bots.ladder import LADDER
from ...learning.courses.course import Course
from ...learning.progress.rival_records import beaten, challenger
from ...lessons.units import NOTEBOOK
from ...page.globe import language_button
from ...page.page import Page
from ...page.profile_sheet import profile_button
from ...page.riverside import crossing, figure, shore
from ...page.session import Session
from ...text import Message, tr
from ..assignments.questions import reminder
from ..feats import open_feats
from ..play.afterwards import challenge, medal
from ..play.game import set_up
from ..saving import file_buttons
from ..who import Who
from .doors import PlayDoor, learn_door, puzzle_door


class Home:
    def __init__(self, session: Session, course: Course, *, friends: bool = False) -> None:
        self.session, self.course, self._play = session, course, PlayDoor(session)
        self._records, self._friends = open_feats(session).rivals, friends

    def draw(self, ui: Page) -> h.Node:
        session = self.session
        return h.div(".pp-home")[
            h.div(".pp-far")[
                shore(),
                h.div(".pp-corner")[
                    language_button(ui, session),
                    profile_button(ui, session, self._own_things),
                    session.sound_switch(ui),
                ],
                h.div(".pp-welcome")[
                    h.h1[h.span["Piranha"], " ", h.span["Pedro"]],
                    reminder(ui, session) or self._pitch(),
                ],
                self._cast(ui),
            ],
            crossing(),
            h.div(".pp-doors")[
                learn_door(ui, session, self.course),
                self._play.draw(ui, "sombrero"),
                puzzle_door(ui, session),
            ],
            h.div(".pp-near")[
                h.div(".pp-elsewhere")[
                    ui.button("rules", tr("Rules"), session.link("rules")),
                    session.host.notebooks
                    and ui.button("lessons", tr("Lessons"), session.link(NOTEBOOK)),
                    self._friends and self._friends_button(ui),
                ],
                h.div(".pp-others")[
                    ui.button(
                        "set-up", tr("Set up a game"), self._set_up, "quiet", inside=tr("Set up")
                    ),
                    self._play.shelf_link(ui),
                    ui.button("make", tr("Make a level"), session.link("make"), "quiet"),
                    ui.button("together", tr("Teach a class"), session.link("together"), "quiet"),
                ],
                h.p(".pp-credit")[tr("Unofficial. Game by Jens-Peter Schliemann.")],
            ],
        ]

    def _own_things(self, ui: Page) -> h.Element:
        session, people = self.session, self.session.host.people
        leave = partial(
            session.confirm,
            Message("Leave this browser?"),
            Message("All that you keep in this browser is deleted. Save your progress first."),
            Message("Delete"),
            self._leave,
        )
        return h.div(".pp-own-things")[
            ui.button("who", tr("Change player"), partial(Who(session).follow, "")),
            file_buttons(ui, session),
            people.can_leave and ui.button("leave", tr("Leave this browser"), leave, "quiet"),
        ]

    def _leave(self) -> None:
        self.session.host.people.forget_me()
        self.session.host.start_again("")

    def _pitch(self) -> h.Element:
        if self.course.id:
            return h.p(".pp-pitch.pp-course-sign")[self.course.title]
        return h.p(".pp-pitch")[tr("Everybody steers. Don’t drop Pedro!")]

    def _cast(self, ui: Page) -> h.Element:
        """The rivals wait on the bank, and lead to their ladder."""
        down, up_next = beaten(self._records), challenger(self._records)
        figures = [
            figure(rival, "worried", medal(self._records[rival]))
            if rival in down
            else figure(rival, "smug" if rival == up_next else "calm")
            for rival in LADDER
        ]
        news = challenge(up_next) if self._records else ""
        inside: h.Node = [h.span(".pp-row")[figures], h.span(".pp-signpost")[news or tr("Rivals")]]
        label = f"{tr('Rivals')}. {news}" if news else tr("Rivals")
        return ui.button("rivals", label, self.session.link("rivals"), "troupe", inside=inside)

    def _friends_button(self, ui: Page) -> h.Element:
        label, link = tr("Play with friends"), self.session.link("friends")
        faces = h.span(".pp-row")[[portrait(face, n) for n, face in enumerate([*PEOPLE][:3])]]
        return ui.button("friends", label, link, "friends", inside=[faces, tr("With friends")])

    def _set_up(self) -> None:
        set_up(self.session, self._play.new_match())
