"""A class's lessons: a kernel for a pupil who has a ticket, and the way back for its tries."""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from tornado.web import HTTPError

from ...base.errors import PedroError
from ...base.languages import read_language
from ...classroom.lesson_work import LessonWork
from ...classroom.pupil import Pupil
from ...classroom.school import School
from ...learning.progress.log import read_tries, row_of
from ...lessons.units import NOTEBOOK
from ...screens.class_links import TICKET
from ...text import speaking
from ..answers import PlainHandler, from_this_computer
from .handlers import NotebookHandler
from .pool import Wanted

if TYPE_CHECKING:
    from .kernels import VoilaKernels

TRIES = "tries/"  # and then a kernel's secret


class ClassLessons:
    def __init__(self, school: School, url: str) -> None:
        """`url` is where a kernel finds the server."""
        self.school, self.url = school, url
        # Thirty kernels that start at once are all ready last, and starve the class's own pages.
        self.turns = asyncio.Semaphore(os.cpu_count() or 1)


class PupilsLessonHandler(NotebookHandler):
    def initialize(  # type: ignore[override]
        self, voila: Callable[[], Awaitable["VoilaKernels"]], wanted: Wanted, lessons: ClassLessons
    ) -> None:
        super().initialize(voila, wanted)
        self._lessons = lessons

    async def get(self) -> None:
        lessons, secret = self._lessons, self.get_query_argument(TICKET, None)
        tickets, notebook = lessons.school.tickets, self._wanted.notebook
        if secret is None and from_this_computer(self.request):  # as for a `pedro` beside it
            await super().get()
        elif secret is None:  # the class's page finds out who it is
            query = urlencode({NOTEBOOK: notebook.removesuffix(".ipynb")}, safe="/")
            self.redirect(f"{self.settings['base_url']}?{query}")
        elif (ticket := tickets.of_browser.get(secret)) and ticket.lesson == notebook:
            log = lessons.url + TRIES + tickets.for_kernel(ticket)
            self._wanted = self._wanted._replace(owner=ticket.token, log=log)
            async with lessons.turns:
                if not Pupil(lessons.school, ticket.token).entry():
                    raise HTTPError(404)
                if not self._gone:
                    await super().get()
        else:
            raise HTTPError(404)


class TriesHandler(PlainHandler):
    """What ui/remote_log.py asks. Its answer is sent once the try is on the disk."""

    def initialize(self, school: School) -> None:
        self._school = school

    def post(self, secret: str) -> None:
        if not (ticket := self._school.tickets.of_kernel.get(secret)):
            raise HTTPError(404)
        asked: dict[str, Any] = json.loads(self.request.body)
        try:
            with speaking(read_language(asked["lang"])):
                work = LessonWork(self._school, ticket)
                if "add" in asked:
                    (try_,) = read_tries([asked["add"]]) or ()
                    work.add(try_)
                if "reset" in asked:
                    work.reset(asked["reset"])
                self.write({"name": work.marked_as, "tries": [*map(row_of, work.history())]})
        except PedroError as refusal:
            self.set_status(409)
            self.write({"refused": str(refusal)})
