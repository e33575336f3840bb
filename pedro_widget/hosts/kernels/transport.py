"""How a server reaches its kernels."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import zmq
from filelock import FileLock

# Kernels that start together can pick the same TCP port.
TRANSPORT = "ipc" if sys.platform != "win32" and zmq.has("ipc") else "tcp"
# Any program on the computer can reach a port. The other kind of socket is in a private folder.
ENCRYPTION = "auto" if TRANSPORT == "tcp" and zmq.has("curve") else "disabled"
FILES_PER_KERNEL = 40  # its channels and its browser's connections, with room to spare
# Windows's event loop watches 512 sockets at most. A tab needs 6, and more while it loads.
MOST_TABS_ON_WINDOWS = 512 // 8


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A private folder for the kernels' sockets and keys.

    Closing its window ends a program on Windows with no time to tidy up, so the next run does that.
    """
    # A socket's path may have only 103 bytes, and macOS's temporary folder takes half of them.
    cramped = TRANSPORT == "ipc" and len(tempfile.gettempdirb()) > 30
    short = "/tmp" if cramped and os.access("/tmp", os.W_OK) else None
    with (
        tempfile.TemporaryDirectory(prefix="pedro-", dir=short, ignore_cleanup_errors=True) as own,
        FileLock(Path(own, "lock")),
    ):
        _remove_deserted(Path(own).parent)
        Path(own, "locked").touch()  # only now may a free lock be taken for the end of this run
        yield own
    with suppress(FileNotFoundError):  # it is still there only if Windows had a file of it open
        Path(own, "locked").touch()


def _remove_deserted(temporary: Path) -> None:
    for folder in temporary.glob("pedro-*"):
        with suppress(OSError):  # it is in use, or another user's
            if (folder / "locked").exists():
                with FileLock(folder / "lock", timeout=0):
                    pass
                shutil.rmtree(folder)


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
