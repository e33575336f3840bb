"""The pages that a kernel runs: the game against bots, and the lessons."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import quote, urlencode

from tornado.web import HTTPError

from ...lessons.editions import PAGE, START
from ...lessons.units import NOTEBOOK, Notebook, lesson_named, no_such_lesson
from ...page.reader import PARAMETER, Reader
from ...text import shown, tr
from ..answers import TO_THE_LESSONS, PlainHandler
from .pool import Visit, Wanted

if TYPE_CHECKING:
    from .kernels import VoilaKernels


class NotebookHandler(PlainHandler):
    def initialize(self, voila: Callable[[], Awaitable["VoilaKernels"]], wanted: Wanted) -> None:
        self._voila, self._wanted = voila, wanted
        self._release: Callable[[], object] = lambda: None
        self._gone = False

    def head(self) -> None:
        """Tell a health check that the server is up, without spending a kernel."""

    async def get(self) -> None:
        voila = await self._voila()
        visit: Visit | None = await voila.pool.take(self._wanted.owner)
        if not visit:
            raise HTTPError(503)
        self._release = partial(voila.pool.release, visit.kernel_id)
        if self._gone:
            self._release()
            return
        visit.go_on(partial(voila.run, self._wanted._replace(language=self._language())))
        async for part in visit.page():
            self.write(part)
            self.flush()
        if visit.failed:
            self.write_error(500)

    def on_connection_close(self) -> None:
        self._gone = True
        self._release()

    def _language(self) -> str:
        """A lesson's text is sent before any script runs. The game finds out for itself."""
        if self._wanted == Wanted(PAGE):
            return ""
        wishes = re.findall(r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", ""))
        return Reader(asked=self.get_query_argument(PARAMETER, ""), browsers=wishes).language("")


class LinkHandler(PlainHandler):
    """`?notebook=`. It leads to the lesson's own path, from which the links in its text work."""

    def initialize(self, lessons: Sequence[Notebook]) -> None:
        self._lessons = lessons

    def get(self) -> None:
        name, base = self.get_query_argument(NOTEBOOK), self.settings["base_url"]
        lesson = lesson_named(name, self._lessons)
        if lesson or name in ("", "start", START):
            kept = {one: self.get_query_argument(one, "") for one in ("theme", PARAMETER)}
            query = urlencode({one: value for one, value in kept.items() if value})
            self.redirect(base + quote(lesson.path if lesson else START) + (query and f"?{query}"))
            return
        self.set_status(404)
        self.notify(
            lambda: (tr("There is no such lesson"), no_such_lesson(name, self._lessons)),
            base + START,
            TO_THE_LESSONS,
        )


class NeedsLabHandler(PlainHandler):
    def initialize(self, title: str) -> None:
        self._title = title

    def get(self) -> None:
        self.notify(self._say, self.settings["base_url"] + START, TO_THE_LESSONS, "pedro lab")

    def _say(self) -> tuple[str, str]:
        text = tr(
            "In “{lesson}” you write Python of your own, which these pages cannot run. "
            "Ask your teacher for JupyterLab, or open it with this command:",
            lesson=shown(self._title),
        )
        return tr("Time to write some code"), text
