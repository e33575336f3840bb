"""How a server reaches its kernels."""

import os
import sys
import tempfile
from contextlib import suppress

import zmq

# Kernels that start together can pick the same TCP port.
TRANSPORT = "ipc" if sys.platform != "win32" and zmq.has("ipc") else "tcp"
FILES_PER_KERNEL = 40  # its channels and its browser's connections, with room to spare
# Windows's event loop watches 512 sockets at most. A tab needs 6, and more while it loads.
MOST_TABS_ON_WINDOWS = 512 // 8


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    """A private folder for the kernels' sockets and keys."""
    # A socket's path may have only 103 bytes, and macOS's temporary folder takes half of them.
    cramped = TRANSPORT == "ipc" and len(tempfile.gettempdirb()) > 30
    short = "/tmp" if cramped and os.access("/tmp", os.W_OK) else None
    return tempfile.TemporaryDirectory(prefix="pedro-", dir=short, ignore_cleanup_errors=True)


def allow_sockets(kernels: int, tabs: int = 0) -> None:
    """macOS starts a program with room for 256 open files, which a small class would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 256 + FILES_PER_KERNEL * kernels + 4 * tabs
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):  # the system may have a cap of its own
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def socket_warning(kernels: int) -> str | None:
    if sys.platform == "win32" and kernels > MOST_TABS_ON_WINDOWS:
        return (
            f"Warning: on Windows one server can hold about {MOST_TABS_ON_WINDOWS} tabs, not "
            f"{kernels}, and may stop beyond that. Share the visitors among several servers."
        )
    return None
