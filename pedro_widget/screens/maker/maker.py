"""From the maker's links to its screens."""

import re

import htpy as h

from ...base.errors import PedroError
from ...base.slow import slowly
from ...learning.courses.exercises import Written
from ...learning.courses.file import built_in
from ...learning.levels.link import OWN, read_level_code
from ...learning.proof.solver import prove
from ...page.page import Action, Page
from ...page.routes import Asked
from ...page.session import Session
from ...text import Message, shown, tr
from ..questions.screen import QuestionScreen
from .draft import Draft
from .editor import Editor
from .folder import MAKE, DraftCourse, new_name
from .workshop import Workshop

LAST_FOLDER = "last-made"  # in storage


class Maker:
    """It keeps the screens of this stay, so that Undo outlasts a try."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._editors: dict[str, Editor] = {}
        self._workshops: dict[str, Workshop] = {}

    def open(self, asked: Asked) -> None:
        session, folder, name = self.session, self._folder(asked[MAKE]), asked.get("edit")
        if not asked[MAKE] and not folder.keys():  # a newcomer starts with a brush in their hand
            name = new_name(session.rng, "level-")
        if not name:
            workshop = self._workshops.setdefault(folder.name, Workshop(session, folder))
            session.go(workshop, folder.link())
        elif name in built_in().levels and not folder.level(name):
            self._try_ours(folder, name)
        else:
            self._edit(folder, _checked(name), asked)

    def open_shared(self, asked: Asked) -> None:
        slowly(prove, level := read_level_code(asked[OWN]))
        mine = self.session.link(MAKE)
        self._play(level, f"{OWN}={asked[OWN]}", Message("Make your own"), mine, copies=True)

    def _folder(self, name: str) -> DraftCourse:
        """By its name, or else the one last used."""
        storage = self.session.storage
        folders = DraftCourse.all(storage)
        for one in folders:
            self.session.notice = one.set_aside_damage() or self.session.notice
        if not name:
            known, last = [one.name for one in folders], storage.read(LAST_FOLDER)
            name = last if last in known else known[0] if known else new_name(self.session.rng)
        storage.write(LAST_FOLDER, _checked(name))
        return DraftCourse(storage, name)

    def _edit(self, folder: DraftCourse, name: str, asked: Asked) -> None:
        session, link, tab = self.session, folder.link(name), asked.get("tab", "")
        editor = self._editors.setdefault(link, Editor(session, Draft(folder, name)))
        if "try" in asked and editor.examiner.works(level := editor.draft.written):
            self._play(level, f"{link}&try", Message("Keep making"), editor.show)
        else:
            editor.show(int(tab) if re.fullmatch("[0-9]", tab) else None)

    def _try_ours(self, folder: DraftCourse, name: str) -> None:
        back = self.session.link(folder.link())
        level, link = built_in().levels[name], f"{folder.link(name)}&try"
        self._play(level, link, Message("Your course"), back, copies=True)

    def _play(
        self, level: Written, link: str, label: Message, leave: Action, copies: bool = False
    ) -> None:
        session = self.session

        def copy() -> None:
            folder = self._folder("")
            session.site.follow(folder.link(folder.add(level, session.rng)))

        def bar(ui: Page) -> h.Node:
            change = copies and ui.button("copy", tr("Change a copy"), copy, "quiet")
            back = not link.startswith(OWN) and ui.button("back", tr(label), leave, "quiet")
            return session.bar(ui, change, back, title=h.bdi[shown(level.title)])

        screen = QuestionScreen(session, level, bar=bar, onward=(label, leave), home_made=True)
        session.go(screen, link)


def _checked(name: str) -> str:
    """It becomes part of a key in storage."""
    if not re.fullmatch(r"[\w-]{1,80}", name):
        raise PedroError(tr("Its level is cut off or damaged. Copy the whole link again."))
    return name
