"""What comes after the first download, and the screens that wait for it."""

from importlib import import_module

import htpy as h

from ...bots.ladder import LADDER
from ...page.page import Action, Page
from ...page.riverside import figure, riverside
from ...page.session import Draw, Session, Watch
from ...screens.learn.guided import GuidedGame
from ...screens.learn.small_match import SmallMatchScreen
from ...screens.play.game import GameScreen
from ...screens.projector.teams import TeamScreen
from ...screens.review.review import ReviewScreen
from ...text import tr

THINKING = (GameScreen, GuidedGame, ReviewScreen, SmallMatchScreen, TeamScreen)


class Arrival:
    """NumPy comes in the background. A screen with bots or the coach waits under a cover."""

    def __init__(self, session: Session, unpack: Action, fetch_again: Action) -> None:
        self._session, self._unpack, self._fetch_again = session, unpack, fetch_again
        self._share: float | None = 0  # of the download; None once that has failed
        self._downloaded = self._loaded = False
        session.watch = Watch(cover=self._cover)

    def hear(self, share: float | None, downloaded: bool = False) -> None:
        self._share, self._downloaded = share, downloaded
        if self._cover():
            self._session.draw()

    def use_pause(self) -> None:
        if self._downloaded and not self._loaded:
            self._session.run(self._load)

    def _load(self) -> None:
        """It holds up every click, and so is put off until it is needed or nobody is clicking."""
        self._unpack()
        import_module("...bots.coach.hint", __package__)
        self._loaded = True

    def _cover(self) -> Draw | None:
        waits = not self._loaded and isinstance(self._session.screen, THINKING)
        return self._draw if waits else None

    def _draw(self, ui: Page) -> h.Node:
        news: h.Node
        if self._share is None:
            title = tr("The rivals are stuck")
            advice = tr("A download failed. Check your connection, and try again.")
            again = ui.button("retry", tr("Try again"), self._retry, "primary", focus=True)
            news = [h.p[advice], again]
            ui.speech += [title, advice]
        else:
            title = tr("Here come the rivals…")
            bar = h.progress(max=100, value=int(100 * self._share), aria_label=title)
            news = [bar, self._downloaded and ui.soon("load", self._load)]
            ui.speech.append(title)
        cast = [figure(rival, "worried" if self._share is None else "calm") for rival in LADDER]
        body = h.div(".pp-waiting", tabindex="-1")[h.div(".pp-row")[cast], news]
        return riverside(self._session.bar(ui), title, body)

    def _retry(self) -> None:
        self._share = 0
        self._fetch_again()


class DeskArrival:
    """The teacher's screens are fetched when they are first asked for."""

    def __init__(self, session: Session, fetch: Action) -> None:
        self._session, self._fetch = session, fetch
        self._here = self._fetching = False
        self._go_on: Action = lambda: None

    def then(self, go_on: Action) -> None:
        if self._here:
            go_on()
        else:
            self._go_on = go_on
            self._session.go(self)
            self._ask()

    def hear(self, whole: bool) -> None:
        self._here, self._fetching = whole, False
        if self._session.screen is self:
            self._session.run(self._go_on if whole else lambda: None)

    def draw(self, ui: Page) -> h.Node:
        title = tr("Homework and marks")
        news: h.Node = h.progress(aria_label=title)
        if not self._fetching:
            ui.speech.append(
                advice := tr("A download failed. Check your connection, and try again.")
            )
            again = ui.button("retry", tr("Try again"), self._ask, "primary", focus=True)
            news = [h.p[advice], again]
        return riverside(self._session.bar(ui), title, h.div(".pp-waiting", tabindex="-1")[news])

    def _ask(self) -> None:
        if not self._fetching:
            self._fetching = True
            self._fetch()
