"""What the server says when it has no page to give."""

from collections.abc import Callable
from typing import Any

from tornado.httputil import HTTPServerRequest, split_host_and_port
from tornado.web import HTTPError, RequestHandler

from ..page.reader import in_each, preset
from ..text import Message, languages, tr
from ..web.files import render

FULL_HOUSE = (
    Message("The island is full"),
    Message("Every place is taken just now. This page will keep trying."),
)
NOTICES = {
    404: (Message("There is no such page"), Message("Pedro looked everywhere.")),
    503: FULL_HOUSE,
}
TROUBLE = (Message("Something went wrong"), Message("The game could not start."))
TO_THE_GAME, TO_THE_LESSONS = Message("Go to the game"), Message("All lessons")
# By their English, which plain Voilà shows, since it runs the templates without us.
TEMPLATE_WORDS = (
    Message("Waking the piranhas…"),
    Message("The game has not come up. Its server may be busy, or out of reach."),
    Message("Try again"),
    Message("The game needs JavaScript. Please turn it on."),
    Message("Home"),
    TO_THE_LESSONS,
)
RETRY_SECONDS = 5


def from_this_computer(request: HTTPServerRequest) -> bool:
    """A computer that calls itself does so from the address that it calls.

    So does a proxy on it, but the proxy's callers asked for another port.
    """
    connection: Any = request.connection
    port = split_host_and_port(request.host)[1] or 80
    return bool((request.remote_ip, port) == connection.stream.socket.getsockname()[:2])


class PlainHandler(RequestHandler):
    """Answers every refusal with a friendly page."""

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 503:
            self.set_header("Retry-After", RETRY_SECONDS)
            self.set_header("Refresh", RETRY_SECONDS)
        heading, text = NOTICES.get(status_code, TROUBLE)
        home = self.settings["base_url"], self.settings["way_home"]
        again = "", Message("Try again now")
        self.notify(lambda: (tr(heading), tr(text)), *(home if status_code == 404 else again))

    def notify(
        self, say: Callable[[], tuple[str, str]], url: str, link: Message, command: str = ""
    ) -> None:
        """A page of a heading, a few words and a link."""

        def write() -> dict[str, str]:
            heading, text = say()
            return {"heading": heading, "text": text, "link": tr(link)}

        words = in_each(languages(), write)
        self.finish(
            render("notice.html.j2", words=words, preset=preset(), command=command, home=url)
        )


class NotFoundHandler(PlainHandler):
    def prepare(self) -> None:
        raise HTTPError(404)
