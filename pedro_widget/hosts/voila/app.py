"""Standalone Voilà, cut down to its kernels' plumbing and the routes that a page needs."""

import logging
import os
import re
from pathlib import Path
from typing import Any

import voila
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import RequestHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

from ...base.shipped import typeface_file
from ...lessons.editions import PAGE
from ...page.reader import in_each, preset
from ...text import languages, tr
from ...web.files import TEMPLATES
from ..answers import TEMPLATE_WORDS
from ..kernels.kernelspecs import OwnLeanPython
from ..kernels.transport import ENCRYPTION, TRANSPORT
from .assets import AssetHandler, files_in
from .limits import Limits
from .pool import Pool

STATIC = f"static-{voila.__version__}"
KERNEL_ID = r"(?P<kernel_id>[0-9a-f-]{36})"
TYPEFACE = "fredoka-2.ttf"  # a lesson's text comes before the widgets, which carry their own


class GoodbyeHandler(RequestHandler):
    """Frees the kernel of a closing tab. Only that tab knows the id, so it needs no other proof."""

    def initialize(self, pool: Pool) -> None:
        self.pool = pool

    def post(self, kernel_id: str) -> None:
        self.pool.release(kernel_id)
        self.set_status(204)


class LeanVoila(Voila):  # type: ignore[misc]
    """It reads no voila.json, so nothing on the machine can widen what a visitor may do."""

    def __init__(self, notebooks: Path, base_url: str, limits: Limits, scratch: str) -> None:
        super().__init__(config=_config(), log_level=logging.ERROR)
        self.notebook_path = str(notebooks / PAGE)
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
        self.page_config = get_page_config(base_url, {}, self.log, self.voila_configuration) | {
            "fullStaticUrl": f"{base_url}voila/{STATIC}",
            "goodbyeUrl": f"{base_url}voila/api/shutdown/",
            "typefaceUrl": f"{base_url}voila/{TYPEFACE}",
            "lessonsUrl": base_url,
            "homeUrl": os.environ["PEDRO_HOME"],
            "words": in_each(languages(), lambda: {one: tr(one) for one in TEMPLATE_WORDS}),
            "preset": preset(),
        }

    def routes(self, pool: Pool) -> list[Any]:
        base = re.escape(self.base_url)
        return [
            (f"{base}api/kernels/{KERNEL_ID}", KernelHandler),
            # Not Voilà's subclass: on a binary message in the older protocol, it hangs the server.
            (f"{base}api/kernels/{KERNEL_ID}/channels", KernelWebsocketHandler),
            (f"{base}voila/api/shutdown/{KERNEL_ID}", GoodbyeHandler, {"pool": pool}),
            (f"{base}voila/(.+)", AssetHandler, {"files": self._assets()}),
        ]

    def contents_of(self, folder: Path) -> Any:
        return type(self.contents_manager)(parent=self, root_dir=str(folder))

    def _assets(self) -> dict[str, Path]:
        files = files_in(self.static_paths, STATIC) | {TYPEFACE: typeface_file()}
        for name in (extension["name"] for extension in self.page_config["federated_extensions"]):
            folders = [Path(root, name, "static") for root in self.labextensions_path]
            files |= files_in(folders, f"labextensions/{name}/static")
        return files


def _config() -> Config:
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "kernel_spec_manager_class": OwnLeanPython,
        },
        KernelManager={"transport": TRANSPORT, "transport_encryption": ENCRYPTION},
        NotebookNotary={"db_file": ":memory:"},  # Windows cannot remove a file that is still open
        # A restarted kernel has no widgets: the page must hear that its own is dead.
        KernelRestarter={"restart_limit": 0, "time_to_dead": 1},
        VoilaExecutor={"cell_error_instruction": "The terminal that runs pedro has the details."},
    )
