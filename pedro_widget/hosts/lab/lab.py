"""JupyterLab on the learner's copy of the notebooks."""

import asyncio
import secrets
import warnings
from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp

from ...base.errors import PedroError
from ...lessons.editions import START
from ...page.reader import preset
from ..address import LAB_PORTS, Address
from ..kernels.kernelspecs import PupilsPython
from ..kernels.transport import ENCRYPTION, TRANSPORT, scratch_folder
from .copying import hand_out
from .settings import LabServer

NEEDED_EXTENSIONS = ("@jupyter-widgets/", "anywidget", "ipycanvas")


def serve_lab(folder: Path, address: Address, *, open_browser: bool) -> None:
    """Serve until interrupted."""
    # Lab binds its own socket; trying first gives a busy port the same plain message as the page.
    trial, address = address.listen(LAB_PORTS)
    folder = folder.resolve()
    with trial:
        hand_out(folder, preset())
    with scratch_folder() as scratch:
        _run(folder, address, scratch, open_browser)


def _run(folder: Path, address: Address, scratch: str, open_browser: bool) -> None:
    start = f"lab/tree/{START}"
    token = secrets.token_hex(24)
    kernels = f"{PupilsPython.__module__}.{PupilsPython.__name__}"

    settings = {
        "ServerApp.ip": address.ip,
        "ServerApp.port": address.port,
        "ServerApp.port_retries": 0,
        "ServerApp.base_url": address.base_url,
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": open_browser,
        "ServerApp.kernel_spec_manager_class": kernels,
        "ServerApp.log_level": "ERROR",
        "ServerApp.answer_yes": True,  # One Ctrl-C is enough.
        "ServerApp.allow_root": True,  # Containers often have no other user.
        "KernelManager.transport": TRANSPORT,
        "KernelManager.transport_encryption": ENCRYPTION,
        "IdentityProvider.token": token,
        "LabApp.log_level": "ERROR",
        "LabApp.default_url": f"/{start}",
        # Each of these would contact the internet.
        "GatewayClient.url": "",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    # As arguments, these outrank the user's own Jupyter configuration.
    server = _initialized([f"--{name}={value}" for name, value in settings.items()])
    server.kernel_manager.connection_dir = scratch
    server.web_app.settings["page_config_hook"] = _fit_page
    url = address.url.replace("http", "https", 1) if server.certfile else address.url
    line = f"Your notebooks are at {url}{start}?token={token} (Ctrl-C stops JupyterLab)"
    server.io_loop.add_callback(print, line, flush=True)
    server.start()
    _abandon_requests(server.io_loop.asyncio_loop)


def _initialized(arguments: list[str]) -> Any:
    LabApp.serverapp_class = LabServer
    try:
        with warnings.catch_warnings(record=True):  # Lab's deprecations mean nothing to a learner.
            return LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    except (Exception, SystemExit) as error:  # Jupyter has given its reason before it exits.
        reason = f": {error}" if isinstance(error, Exception) else ""
        raise PedroError(
            f"JupyterLab cannot start{reason}. If your own Jupyter settings are the cause, mend "
            "them, or set JUPYTER_NO_CONFIG=1 to do without them."
        ) from error


def _abandon_requests(loop: asyncio.AbstractEventLoop) -> None:
    """A request that was cut short holds a worker thread, for which Python would wait for ever."""
    loop.set_exception_handler(lambda *_: None)
    if tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks, timeout=5))


def _fit_page(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """The widgets are on. There is no question about fetching news, and no offer to rebuild Lab."""
    unwanted = [*page_config["disabledExtensions"], "@jupyterlab/apputils-extension:announcements"]
    disabled = [name for name in unwanted if not name.startswith(NEEDED_EXTENSIONS)]
    return {**page_config, "disabledExtensions": disabled, "buildCheck": False}
