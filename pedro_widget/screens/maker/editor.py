"""The screen on which a level is made: the table's own layout, with tools in place of the seats."""

from functools import partial

import htpy as h

from ...art.html import icon
from ...art.marks import Flag, Mark
from ...art.river import MARGIN, SQUARE
from ...art.scene import Scene
from ...game.narration import describe
from ...learning.courses.exercises import position_of
from ...learning.levels.level import Level
from ...learning.levels.link import OWN, level_code
from ...page.page import Page, actions
from ...page.session import Session
from ...page.share import share
from ...text import Message, shown, tr
from ..questions.screen import shut_for_a_quiz
from .aim import Aim
from .board_panel import BoardPanel
from .cards_panel import CardsPanel
from .chapters import with_steps
from .draft import STARTER, Draft
from .folder import outline_text
from .goal_panel import GoalPanel
from .painting import ground
from .verdict import Examiner, Opinion
from .words_panel import RulesPanel, WordsPanel


class Editor:
    def __init__(self, session: Session, draft: Draft) -> None:
        self.session, self.draft, self._board = session, draft, BoardPanel(draft)
        self._panels: list[BoardPanel | CardsPanel | GoalPanel | WordsPanel | RulesPanel] = [
            self._board,
            CardsPanel(draft),
            GoalPanel(draft, self._board),
            WordsPanel(draft),
            RulesPanel(draft),
        ]
        self._tab, self.examiner = 0, Examiner(session.waiting)

    def show(self, tab: int | None = None) -> None:
        self._tab = self._tab if tab is None else tab % len(self._panels)
        self.session.go(self, f"{self.draft.folder.link(self.draft.name)}&tab={self._tab}")

    def draw(self, ui: Page) -> h.Node:
        session, draft, level = self.session, self.draft, self.draft.written
        # It would solve any question of the quiz that is copied or painted here.
        if shut := shut_for_a_quiz(ui, session):
            return [session.bar(ui), shut]
        opinion = self.examiner.opinion(level)
        bare = position_of(level) is None
        usable = [
            one for one in self._panels if not bare or isinstance(one, GoalPanel | WordsPanel)
        ]
        panel = self._panels[self._tab] if self._panels[self._tab] in usable else usable[0]
        said = opinion.prompt
        if level == STARTER and opinion.works:
            said = said._replace(more=tr("Now change it, and make it yours."))
        ui.speech += [said.line, said.more]
        course = ui.button("course", tr("Your course"), session.link(draft.folder.link()), "quiet")
        tabs = [
            ui.button(
                f"tab:{n}",
                tr(one.label),
                partial(self.show, n),
                "choice",
                inside=[icon(one.art), h.span[tr(one.label)]],
                pressed=one is panel,
                focus=one is panel,
            )
            for n, one in enumerate(self._panels)
            if one in usable
        ]
        return [
            session.bar(ui, draft.history.buttons(ui), course, title=h.bdi[shown(level.title)]),
            h.div(class_=["pp-table", "pp-maker", bare and "pp-bare"])[
                said.html(),
                not bare and self._easel(ui),
                h.div(".pp-side")[
                    h.div(".pp-tabs", role="group", aria_label=tr("Tools"))[tabs],
                    h.div(".pp-panel.pp-toolbox", data_key=self._tab)[panel.draw(ui)],
                    self._onward(ui, opinion),
                ],
            ],
        ]

    def _easel(self, ui: Page) -> h.Element:
        """The brush in hand paints, or with the goals on show, the flag."""
        level, panel = self.draft.level, self._panels[self._tab]
        state = ground(level.board)
        marks: list[Mark] = [
            Flag(at, str(n) if level.route else "")
            for n, at in enumerate(Aim.of(level).flags, 1)
            if at in state.board
        ]
        brush = "flag" if isinstance(panel, GoalPanel) and marks else self._board.brush
        marks += self._board.offer_strokes(ui, brush)
        board, tap = state.board, partial(self._board.tap, brush=brush)
        return h.div(
            ".pp-water.pp-easel",
            tabindex="0",
            role="application",
            aria_label=tr("The board. Arrow keys move the ring, and Enter paints."),
            data_grid=f"{board.width} {board.height} {MARGIN / SQUARE}",
        )[ui.board(Scene.of(state, marks), describe(state, ()), board.squares, tap)]

    def _onward(self, ui: Page, opinion: Opinion) -> h.Element:
        draft, check = self.draft, partial(self.examiner.take_time, self.draft.level)
        placed = draft.name in draft.folder.outline.steps
        trial = self.session.link(f"{draft.folder.link(draft.name)}&try")
        return actions(
            isinstance(draft.written, Level)  # a link holds only a level
            and ui.button("share", tr("Share"), self._share if opinion.works else None),
            ui.button("add", tr("Done") if placed else tr("Add to course"), self._add),
            ui.button("check", tr("Check it"), check, "primary")
            if opinion.unchecked
            else ui.button("try", tr("Try it"), trial if opinion.may_work else None, "primary"),
        )

    def _add(self) -> None:
        folder = self.draft.folder
        self.draft.keep()
        folder.storage.write(
            folder.key, outline_text(with_steps(folder.outline, [self.draft.name]))
        )
        self.session.site.follow(folder.link())

    def _share(self) -> None:
        link = f"{OWN}={level_code(self.draft.level)}"
        promise = Message("Whoever can open this page can play your level from this link.")
        address = self.session.host.address()
        self.session.open(Message("Share this level"), lambda _: share(address, link, promise))
