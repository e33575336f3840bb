"""The one application. A command chooses where it opens, and who may come: see openings.py."""

import asyncio
import gc
import logging
import os
import re
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote, unquote

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders, HTTPServerRequest
from tornado.routing import Matcher, PathMatches
from tornado.web import Application, OutputTransform, RedirectHandler

from ..base.errors import PedroError
from ..base.shipped import shipped_notebooks
from ..learning.assignments import WORK
from ..lessons.editions import PAGE, START
from ..lessons.units import (
    NOTEBOOK,
    Notebook,
    folder_of,
    lesson_named,
    lessons_in,
    read_own,
    read_units,
)
from .address import Address
from .answers import TO_THE_GAME, TO_THE_LESSONS, NotFoundHandler, PlainHandler, from_this_computer
from .exported import EXPORT_PATH, ExportHandler
from .kernels.transport import allow_sockets, scratch_folder, socket_warning
from .neighbour import ABOUT, about
from .socket.page import SocketPageHandler
from .socket.room import Room, TabSocket
from .voila.handlers import LinkHandler, NeedsLabHandler, NotebookHandler
from .voila.in_class import TRIES, ClassLessons, PupilsLessonHandler, TriesHandler
from .voila.isolation import no_user_settings
from .voila.limits import Limits
from .voila.pool import Wanted

if TYPE_CHECKING:
    from .voila.kernels import VoilaKernels

GAME = "game"  # the game's path, wherever the bare address leads
OWN_GAME = "own-game"  # where a class has that path, for a `pedro` that is started beside it
FEW_SOCKETS = sys.platform == "win32"
TIDY_EVERY = 20  # seconds


class Opening(NamedTuple):
    text: str  # for whoever started it
    url: str  # to open in their browser
    front: str = PAGE  # the notebook at the bare address
    own: Path | None = None  # a teacher's notebook or folder, served in place of our lessons
    export: Mapping[str, bytes] | None = None  # the files of one with notebooks
    room: Room | None = None
    in_class: ClassLessons | None = None
    room_link: str = ""  # the parameter of the links that lead into the room; "" for every link
    game: str = ""  # the path at which a learner at this computer finds their own Home
    tidy: Callable[[], object] = lambda: None  # called now and then


Opener = Callable[[Address], AbstractContextManager[Opening]]


class WithParameter(PathMatches):
    def __init__(self, path: str, parameter: str) -> None:
        super().__init__(path)
        self._parameter = parameter

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        asked = not self._parameter or self._parameter in request.query_arguments
        return super().match(request) if asked else None


class NamingOneOf(PathMatches):
    def __init__(self, path: str, lessons: Sequence[Notebook]) -> None:
        super().__init__(path)
        self._lessons = lessons

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        name = request.query_arguments.get(NOTEBOOK, [b""])[-1].decode(errors="replace")
        return super().match(request) if lesson_named(name, self._lessons) else None


class At(Matcher):
    """One path, however a browser escapes its spaces and accents."""

    def __init__(self, base_url: str, path: str) -> None:
        self._path = unquote(base_url) + path

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return {} if unquote(request.path) == self._path else None


class AtThisComputer(PathMatches):
    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        found = super().match(request)
        return found if found is not None and from_this_computer(request) else None


class AboutHandler(PlainHandler):
    def initialize(self, game: str) -> None:
        self._game = game

    def get(self) -> None:
        self.write(about(self._game))


class CloseAfterUse(OutputTransform):
    """A browser would keep six connections open. Windows has none to spare, even briefly.

    Tornado's `no_keep_alive` would say "close" in a websocket's handshake, which browsers refuse.
    """

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        headers.setdefault("Connection", "close")
        return status_code, headers, chunk


class Server:
    def __init__(
        self, opening: Opening, notebooks: Path, base_url: str, limits: Limits, scratch: str
    ) -> None:
        self._opening, self._notebooks, self._base_url = opening, notebooks, base_url
        self._limits, self._scratch = limits, scratch
        self._kernels: VoilaKernels | None = None
        self._application = Application(
            self._routes(),
            default_handler_class=NotFoundHandler,
            base_url=base_url,
            way_home=TO_THE_GAME if opening.front == PAGE else TO_THE_LESSONS,
        )
        if FEW_SOCKETS:
            self._application.add_transform(CloseAfterUse)

    async def run(self, listener: socket.socket, stopped: asyncio.Event) -> None:
        http = HTTPServer(self._application, max_body_size=2**16, idle_connection_timeout=5)
        http.add_socket(listener)
        tidy_at = 0.0
        try:
            if self._limits.preheat:
                await self._voila()
            gc.freeze()  # or each full collection would walk all that is loaded, and stall a turn
            while not stopped.is_set():
                if self._kernels:
                    self._kernels.pool.tend()
                if time.monotonic() >= tidy_at:
                    tidy_at = time.monotonic() + TIDY_EVERY
                    self._tidy()
                await asyncio.sleep(0.25)
        finally:
            http.stop()
            if room := self._opening.room:
                room.close()
            if self._kernels:
                await self._kernels.close()

    def _routes(self) -> list[Any]:
        """Each lesson has a route of its own, so no address is ever taken for a file's name."""

        def run(notebook: str, folder: Path | None = None) -> tuple[Any, ...]:
            return NotebookHandler, {"voila": self._voila, "wanted": Wanted(notebook, folder)}

        opening, base = self._opening, re.escape(self._base_url)
        pages = {"": run(opening.front), GAME: run(PAGE), START: run(START)}
        own = opening.own
        lessons = lessons_in(read_own(own) if own else read_units(self._notebooks))
        for lesson in lessons:
            refer: tuple[Any, ...] = NeedsLabHandler, {"title": lesson.title}
            if opening.export:
                url = f"{self._base_url}{EXPORT_PATH}?{NOTEBOOK}={quote(lesson.name)}"
                refer = RedirectHandler, {"url": url, "permanent": False}
            pages[lesson.path] = (
                refer if lesson.needs_code else run(lesson.path, own and folder_of(own))
            )
        for_kernels = []
        if in_class := opening.in_class:
            for path in (START, *(one.path for one in lessons if not one.needs_code)):
                pages[path] = PupilsLessonHandler, pages[path][1] | {"lessons": in_class}
            tries = AtThisComputer(f"{base}{TRIES}([0-9a-f]+)")
            for_kernels.append((tries, TriesHandler, {"school": in_class.school}))
        if own and own.is_file():
            pages[""] = pages[own.name]
        in_the_room = [
            (WithParameter(f"{base}(?:{GAME})?", opening.room_link), SocketPageHandler),
            (f"{base}socket", TabSocket, {"room": opening.room}),
        ]
        with_code = [one for one in lessons if one.needs_code]  # no class's page can show these
        return [
            (NamingOneOf(base, with_code), LinkHandler, {"lessons": lessons}),
            *(in_the_room if opening.room else []),
            *for_kernels,
            (
                WithParameter(f"{base}(?:{GAME}|{OWN_GAME})?", NOTEBOOK),
                LinkHandler,
                {"lessons": lessons},
            ),
            (WithParameter(base, WORK), *run(PAGE)),  # homework, whatever the bare address opens
            *([(AtThisComputer(base + OWN_GAME), *run(PAGE))] if opening.game == OWN_GAME else []),
            (base + re.escape(ABOUT), AboutHandler, {"game": opening.game}),
            *((At(self._base_url, path), *page) for path, page in pages.items()),
            (f"{base}{EXPORT_PATH}(.*)", ExportHandler, {"files": opening.export or {}}),
            (base.removesuffix("/"), RedirectHandler, {"url": self._base_url, "permanent": False}),
        ]

    async def _voila(self) -> "VoilaKernels":
        """It is most of a server's memory and start-up time, and a class may never need it."""
        if not self._kernels:
            kernels = await asyncio.to_thread(import_module, ".voila.kernels", __package__)
        if not self._kernels:  # or another request has come first
            made = kernels.VoilaKernels(
                self._notebooks, self._base_url, self._limits, self._scratch
            )
            self._kernels = made
            self._application.settings.update(made.app.settings)
            self._application.add_handlers(".*", made.app.routes(made.pool))
        assert self._kernels
        return self._kernels

    def _tidy(self) -> None:
        with suppress(PedroError):  # busy or full: the screens say so, and this tries again
            self._opening.tidy()
            if room := self._opening.room:
                room.db.scrub()


def serve(
    opener: Opener,
    address: Address,
    limits: Limits,
    *,
    open_browser: bool,
    notebooks: Path | None = None,
) -> None:
    """Until interrupted."""
    folder = notebooks or shipped_notebooks()
    if not (folder / PAGE).is_file():
        raise PedroError(f"{folder / PAGE} is missing. Install pedro-widget again.")
    # A refused request or a dropped connection is the visitor's news, not the host's.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado").setLevel(logging.ERROR)

    async def main(scratch: str) -> None:
        stopped = asyncio.Event()
        for request in _stop_signals():
            signal.signal(request, lambda *_: stopped.set())
        with opener(address) as opening:
            allow_sockets(limits.max_kernels, opening.room.places if opening.room else 0)
            os.environ["PEDRO_HOME"] = address.base_url + opening.game  # for the kernels' links
            server = Server(opening, folder, address.base_url, limits, scratch)
            print(opening.text, flush=True)
            if warning := socket_warning(limits.max_kernels):
                print(warning, file=sys.stderr, flush=True)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[opening.url], daemon=True).start()
            await server.run(listener, stopped)

    with ExitStack() as held:
        listener, address = address.listen()
        held.enter_context(listener)
        held.enter_context(no_user_settings(scratch := held.enter_context(scratch_folder())))
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads would spin against others
        # ZeroMQ cannot use Windows's default loop.
        held.enter_context(asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)).run(
            main(scratch)
        )


def _stop_signals() -> list[signal.Signals]:
    """Closing the terminal is one too, except under `nohup`."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        return [signal.SIGINT, signal.SIGTERM]
    return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
