"""What a browser may ask of the page's server, besides assets and its own kernel."""

from collections.abc import Callable
from secrets import compare_digest
from typing import Any

from tornado.web import HTTPError, RequestHandler

from ...page.reader import in_each, preset
from ...text import Message, tr
from ...web.files import render
from .pool import Pool, Render, Visit

NOTICES = {
    404: (Message("There is no such page"), Message("Pedro looked everywhere.")),
    503: (
        Message("The island is full"),
        Message("Every place is taken just now. This page will keep trying."),
    ),
}
TROUBLE = (Message("Something went wrong"), Message("The game could not start."))
TO_THE_GAME = Message("Go to the game")
# By their English, which plain Voilà shows, since it runs the templates without us.
TEMPLATE_WORDS = (
    Message("Waking the piranhas…"),
    Message("The game has not come up. Its server may be busy, or out of reach."),
    Message("Try again"),
    Message("The game needs JavaScript. Please turn it on."),
    Message("All lessons"),
)
RETRY_SECONDS = 5
TEACHERS_TABS = 3


class PlainHandler(RequestHandler):
    """Answers every refusal with a friendly page."""

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 503:
            self.set_header("Retry-After", RETRY_SECONDS)
            self.set_header("Refresh", RETRY_SECONDS)
        heading, text = NOTICES.get(status_code, TROUBLE)
        home = self.settings["base_url"] if status_code == 404 else ""
        self.notify(lambda: (tr(heading), tr(text)), home)

    def notify(self, say: Callable[[], tuple[str, str]], home: str, command: str = "") -> None:
        """A page of a heading and a few words, with a link to `home`, or else to itself."""

        def write() -> dict[str, str]:
            heading, text = say()
            link = tr(self.settings.get("way_home", TO_THE_GAME)) if home else tr("Try again now")
            return {"heading": heading, "text": text, "link": link}

        words = in_each(self.settings["languages"], write)
        self.finish(
            render("notice.html.j2", words=words, preset=preset(), command=command, home=home)
        )


class NotFoundHandler(PlainHandler):
    def prepare(self) -> None:
        raise HTTPError(404)


class PageHandler(PlainHandler):
    def initialize(self, pool: Pool, lesson: Render | None = None) -> None:
        """Without a lesson, a visitor gets the page that the pool has begun."""
        self.pool, self.lesson = pool, lesson
        self.visit: Visit | None = None
        self.gone = False

    def head(self) -> None:
        """Tell a health check that the server is up, without spending a kernel."""

    async def get(self) -> None:
        self.visit = await self.pool.take(extra=TEACHERS_TABS * self._is_teacher())
        if not self.visit:
            raise HTTPError(503)
        if self.gone:
            self.pool.release(self.visit.kernel_id)
            return
        if self.lesson:
            self.visit.go_on(self.lesson)
        async for part in self.visit.page():
            self.write(part)
            self.flush()
        if self.visit.failed:
            self.write_error(500)

    def _is_teacher(self) -> bool:
        """The link is shown once. After that a cookie lets the teacher reload in a full house."""
        key = self.settings.get("pass_key", "")
        shown = self.get_query_argument("teacher", "") or self.get_cookie("pedro-teacher") or ""
        if not key or not compare_digest(shown.encode(), key.encode()):
            return False
        self.set_cookie("pedro-teacher", key, httponly=True, samesite="Strict")
        return True

    def on_connection_close(self) -> None:
        self.gone = True
        if self.visit:
            self.pool.release(self.visit.kernel_id)


class GoodbyeHandler(RequestHandler):
    """Frees the kernel of a closing tab. Only that tab knows the id, so it needs no other proof."""

    def initialize(self, pool: Pool) -> None:
        self.pool = pool

    def post(self, kernel_id: str) -> None:
        self.pool.release(kernel_id)
        self.set_status(204)
