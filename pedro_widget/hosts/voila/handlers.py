"""The pages that a kernel runs: the game against bots, and the lessons."""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from tornado.web import HTTPError

from ...lessons.editions import PAGE, START
from ...page.reader import PARAMETER, Reader
from ...text import shown, tr
from ..answers import TO_THE_LESSONS, PlainHandler
from .pool import Visit

if TYPE_CHECKING:
    from .kernels import VoilaKernels


class NotebookHandler(PlainHandler):
    def initialize(self, voila: Callable[[], Awaitable["VoilaKernels"]], notebook: str) -> None:
        self._voila, self._notebook = voila, notebook
        self._release: Callable[[], object] = lambda: None
        self._gone = False

    def head(self) -> None:
        """Tell a health check that the server is up, without spending a kernel."""

    async def get(self) -> None:
        voila = await self._voila()
        visit: Visit | None = await voila.pool.take()
        if not visit:
            raise HTTPError(503)
        self._release = partial(voila.pool.release, visit.kernel_id)
        if self._gone:
            self._release()
            return
        visit.go_on(partial(voila.run, self._notebook, language=self._language()))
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
        if self._notebook == PAGE:
            return ""
        wishes = re.findall(r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", ""))
        return Reader(asked=self.get_query_argument(PARAMETER, ""), browsers=wishes).language("")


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
