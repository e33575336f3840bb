"""The tile in JupyterLab's launcher, through jupyter-server-proxy.

Every Jupyter server imports this as it starts, so Voilà waits until the tile is opened.
"""

import socket
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..address import Address
from ..voila.limits import Limits

# One person's tabs, on a host where every pupil's spare kernel would add up.
LIMITS = Limits(max_kernels=4, preheat=0)


def entry() -> dict[str, Any]:
    return {
        "command": [sys.executable, "-m", __name__, "{unix_socket}", "{base_url}pedro/"],
        # The page has no login, and any user of the host could reach a loopback port.
        "unix_socket": True,
        "absolute_url": True,
        "timeout": 60,  # a whole class may click at once
        "launcher_entry": {
            "enabled": hasattr(socket, "AF_UNIX"),  # not on Windows
            "title": "Piranha Pedro",
            "icon_path": str(Path(__file__).parents[2] / "web/templates/piranha.svg"),
        },
    }


@dataclass(frozen=True, kw_only=True)
class UnixAddress(Address):
    path: Path
    """In a folder that jupyter-server-proxy makes for this user alone."""

    @property
    def url(self) -> str:
        return self.base_url

    def listen(self, usual: Sequence[int] = ()) -> tuple[socket.socket, Address]:
        self.path.unlink(missing_ok=True)  # a server that crashed is restarted on the same path
        listener = socket.create_server(str(self.path), family=socket.AF_UNIX)
        listener.setblocking(False)
        return listener, self


def main(path: str, base_url: str) -> None:
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]  # as `pedro` does
    from ..openings import alone
    from ..server import serve

    serve(alone, UnixAddress(path=Path(path), base_url=base_url), LIMITS, open_browser=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
