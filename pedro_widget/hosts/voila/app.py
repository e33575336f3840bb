"""Standalone Voilà, cut down to one page."""

import asyncio
import logging
import re
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import voila
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders
from tornado.web import Application, OutputTransform, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from ...base.errors import PedroError
from ...page.reader import in_each, preset
from ...text import languages, tr
from ...web.files import TEMPLATES
from ..address import Address
from ..kernels.kernelspecs import OwnLeanPython
from ..kernels.transport import TRANSPORT, allow_sockets, scratch_folder, socket_warning
from .assets import AssetHandler, files_in
from .handlers import TEMPLATE_WORDS, GoodbyeHandler, NotFoundHandler, PageHandler
from .isolation import no_user_settings
from .kernels import VoilaKernels
from .limits import Limits
from .pool import Pool

STATIC = f"static-{voila.__version__}"
KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"
FEW_SOCKETS = sys.platform == "win32"


class CloseAfterUse(OutputTransform):
    """A browser would keep six connections open. Windows has none to spare, even briefly.

    Tornado's `no_keep_alive` would say "close" in a websocket's handshake, which browsers refuse.
    """

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        headers.setdefault("Connection", "close")
        return status_code, headers, chunk


class Welcome(NamedTuple):
    """How a server greets whoever started it."""

    text: str
    url: str  # to open in their browser
    pass_key: str = ""  # `?teacher=` with this gets in even when the house is full
    when_ready: str = ""  # printed once every kernel is preheated


def plain_welcome(address: Address) -> Welcome:
    return Welcome(f"Piranha Pedro is at {address.url} (Ctrl-C stops it)", address.url)


class PageServer(Voila):  # type: ignore[misc]
    """Voilà's kernel plumbing, with our pool and only the routes that the page needs.

    It reads no voila.json, so nothing on the machine can widen what a visitor may do.
    """

    kernels_class = VoilaKernels

    def __init__(self, notebook: Path, base_url: str, limits: Limits, scratch: str) -> None:
        super().__init__(config=_config(), log_level=logging.ERROR)
        self.notebook_path = str(notebook)
        self.base_url = base_url
        self.connection_dir = scratch
        self.voila_configuration = VoilaConfiguration(parent=self)
        self.setup_template_dirs()
        self.template_paths = [str(TEMPLATES)]
        self.settings = self.init_settings()
        # A sleeping tablet closes no connection: only its silence shows that it has gone.
        self.settings.update(
            ws_ping_interval=1000 * limits.ping, ws_ping_timeout=3500 * limits.ping
        )
        self.page_config = get_page_config(base_url, {}, self.log, self.voila_configuration)
        self.page_config["fullStaticUrl"] = f"{base_url}voila/{STATIC}"
        self.page_config["goodbyeUrl"] = f"{base_url}voila/api/shutdown/"
        self.settings["languages"] = spoken = self.languages()
        self.page_config["words"] = in_each(
            spoken, lambda: {one: tr(one) for one in TEMPLATE_WORDS}
        )
        self.page_config["preset"] = preset()
        self.kernels = self.kernels_class(self, self.page_config)
        self.pool = Pool(self.kernels, limits)

    def languages(self) -> Sequence[str]:
        return languages()

    def pages(self) -> list[Any]:
        return [(re.escape(self.base_url), PageHandler, {"pool": self.pool})]

    def assets(self) -> dict[str, Path]:
        files = files_in(self.static_paths, STATIC)
        for name in (extension["name"] for extension in self.page_config["federated_extensions"]):
            folders = [Path(root, name, "static") for root in self.labextensions_path]
            files |= files_in(folders, f"labextensions/{name}/static")
        return files

    def init_handlers(self) -> list[Any]:
        base, pool = re.escape(self.base_url), {"pool": self.pool}
        return [
            *self.pages(),
            (base.removesuffix("/"), RedirectHandler, {"url": self.base_url, "permanent": False}),
            (f"{base}api/kernels/{KERNEL_ID}", KernelHandler),
            # Not Voilà's subclass: on a binary message in the older protocol, it hangs the server.
            (f"{base}api/kernels/{KERNEL_ID}/channels", KernelWebsocketHandler),
            (f"{base}voila/api/shutdown/{KERNEL_ID}", GoodbyeHandler, pool),
            (f"{base}voila/(.+)", AssetHandler, {"files": self.assets()}),
        ]

    def tend(self) -> None:
        self.pool.tend()

    async def run(self, listener: socket.socket, stopped: asyncio.Event, welcome: Welcome) -> None:
        routes, news = self.init_handlers(), welcome.when_ready
        self.settings["pass_key"] = welcome.pass_key
        application = Application(routes, default_handler_class=NotFoundHandler, **self.settings)
        if FEW_SOCKETS:
            application.add_transform(CloseAfterUse)
        http = HTTPServer(application, max_body_size=2**16, idle_connection_timeout=5)
        http.add_socket(listener)
        try:
            while not stopped.is_set():
                self.tend()
                if news and self.pool.ready:
                    print(news, flush=True)
                    news = ""
                await asyncio.sleep(0.25)
        finally:
            http.stop()
            self.log.setLevel(logging.CRITICAL)  # Voilà reports a half-started kernel as dead
            await self.pool.close()


def serve(
    notebook: Path,
    address: Address,
    limits: Limits,
    *,
    open_browser: bool,
    welcome: Callable[[Address], Welcome] = plain_welcome,
    kind: type[PageServer] = PageServer,
) -> None:
    """Serve the notebook as a page until interrupted."""
    if not notebook.is_file():
        raise PedroError(f"{notebook} is missing. Install pedro-widget again.")
    allow_sockets(limits.max_kernels)
    listener, address = address.listen()
    # A refused request or a dropped connection is the visitor's news, not the host's.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado").setLevel(logging.ERROR)

    async def main(scratch: str) -> None:
        server = kind(notebook, address.base_url, limits, scratch)
        stopped = asyncio.Event()
        for request in _stop_signals():
            signal.signal(request, lambda *_: stopped.set())
        print((greeting := welcome(address)).text, flush=True)
        if warning := socket_warning(limits.max_kernels):
            print(warning, file=sys.stderr, flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[greeting.url], daemon=True).start()
        await server.run(listener, stopped, greeting)

    # ZeroMQ cannot use Windows's default loop.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with listener, scratch_folder() as scratch, no_user_settings(scratch), runner:
        runner.run(main(scratch))


def _stop_signals() -> list[signal.Signals]:
    """Closing the terminal is one too, except under `nohup`."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        return [signal.SIGINT, signal.SIGTERM]
    return [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def _config() -> Config:
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "kernel_spec_manager_class": OwnLeanPython,
        },
        KernelManager={"transport": TRANSPORT},
        # A restarted kernel has no widgets: the page must hear that its own is dead.
        KernelRestarter={"restart_limit": 0, "time_to_dead": 1},
        VoilaExecutor={"cell_error_instruction": "The terminal that runs pedro has the details."},
    )
