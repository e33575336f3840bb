"""A Jupyter server that honours the user's own settings, but for those that would break Lab."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server.utils import to_api_path
from traitlets.config import Config

# A subclass's setting outranks an argument to its base, so classes go by how their names end.
OVERRULED = {
    "ServerApp": ("notebook_dir", "file_to_run", "sock", "websocket_url"),
    "ContentsManager": ("root_dir",),
    "FileManager": ("root_dir",),
    "KernelManager": ("root_dir", "transport", "ip"),
    "IdentityProvider": ("token",),
}


class LabServer(ServerApp):
    def update_config(self, config: Config) -> None:
        """Every settings file passes here: Jupyter's, each extension's and the old Notebook's."""
        fitted = deepcopy(config)
        folder = Path(self.cli_config.ServerApp.root_dir)
        for owner, settings in fitted.items():
            if isinstance(settings, Config):
                _fit(owner, settings, folder)
        fitted.merge(self.cli_config)
        super().update_config(fitted)

    def init_configurables(self) -> None:
        if not issubclass(self.contents_manager_class, FileContentsManager):
            self.contents_manager_class = AsyncLargeFileManager  # the notebooks are on this disk
        # Jupyter tells https from http by this setting alone.
        self.certfile = self.certfile or self.ssl_options.get("certfile", "")
        super().init_configurables()


def _fit(owner: str, settings: dict[str, Any], folder: Path) -> None:
    for ending, names in OVERRULED.items():
        if owner.endswith(ending):
            for name in names:
                settings.pop(name, None)
    if preferred := settings.pop("preferred_dir", None):
        place = (folder / to_api_path(str(preferred), str(folder))).resolve()
        if place.is_dir() and place.is_relative_to(folder):
            settings["preferred_dir"] = str(place)
