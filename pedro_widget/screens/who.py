"""Who is playing? It is asked in a new tab, and only where several people share the browser."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ..art.html import face, icon
from ..game.profile import read_profile
from ..learning.assignments.copies import copies
from ..page.page import Page
from ..page.people import People, Person
from ..page.profile_sheet import open_profile
from ..page.session import Session
from ..text import tr

Greeting = Callable[[Session, str], object]  # with the link's query


def asking_who(greet: Greeting) -> Greeting:
    def ask_or_greet(session: Session, query: str) -> None:
        if session.host.people.in_doubt:
            Who(session).arrive(query)
        else:
            greet(session, query)

    return ask_or_greet


def become(session: Session, person: Person | None, link: str = "") -> None:
    """None is somebody new. No screen of the one before is left."""
    session.host.people.choose(person)
    session.host.start_again(link)


def name_of(people: People, person: Person) -> str:
    storage = people.storage_of(person)
    signed = next((copy.pupil for copy in copies(storage) if copy.pupil), "")
    number = [one.id for one in people.all()].index(person.id) + 1
    return read_profile(storage).name or signed or tr("Player {number}", number=number)


def player_switch(ui: Page, people: People) -> h.Node:
    """For a screen that keeps nothing of its reader's, and so need not start again."""
    everybody = {one.id: one for one in people.all()}
    names = {id_: name_of(people, one) for id_, one in everybody.items()}
    return len(names) > 1 and ui.switch(
        "person",
        tr("Who is playing?"),
        names,
        people.me.id,
        lambda id_: partial(people.choose, everybody[id_]),
    )


class Who:
    """A site too, so that Back gets nobody past it."""

    has_home = False

    def __init__(self, session: Session) -> None:
        self.session, self._people, self._wanted = session, session.host.people, ""

    def arrive(self, query: str) -> None:
        self.follow(query)

    def follow(self, link: str) -> None:
        self._wanted, self.session.site = link, self
        self.session.go(self)

    def draw(self, ui: Page) -> h.Node:
        ui.speech.append(question := tr("Who is playing?"))
        return h.div(".pp-entrance", data_key="who")[
            icon("pedro"),
            h.h1(tabindex="-1")[question],
            h.div(".pp-names")[[self._button(ui, one) for one in self._people.all()]],
            ui.button("somebody-new", tr("Somebody new"), self._add, "quiet"),
        ]

    def _button(self, ui: Page, person: Person) -> h.Element:
        name, profile = name_of(self._people, person), read_profile(self._people.storage_of(person))
        choose = partial(become, self.session, person, self._wanted)
        return ui.button(
            f"person:{person.id}", name, choose, inside=[face(profile.face), h.bdi[name]]
        )

    def _add(self) -> None:
        become(self.session, None, self._wanted)
        open_profile(self.session)
