"""How a server reaches its kernels."""

import sys
import tempfile

import zmq

# Kernels that start together can pick the same TCP port.
TRANSPORT = "ipc" if sys.platform != "win32" and zmq.has("ipc") else "tcp"


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    """A private folder for the kernels' sockets and keys."""
    # A socket's path may have only 103 bytes, and macOS's temporary folder takes half of them.
    cramped = TRANSPORT == "ipc" and len(tempfile.gettempdir().encode()) > 30
    return tempfile.TemporaryDirectory(
        prefix="pedro-", dir="/tmp" if cramped else None, ignore_cleanup_errors=True
    )
