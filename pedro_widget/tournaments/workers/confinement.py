"""Keeping a bot's process to its own folder. docs/reference.md says what each guard misses."""

import errno
import os
import sys
import zoneinfo
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from ...base.python import LIBRARIES

MAX_WRITTEN, MAX_FILES = 50_000_000, 200  # in one batch of games
WROTE_TOO_MUCH = (
    f"It wrote too much: the limit is {MAX_WRITTEN // 10**6} MB and {MAX_FILES} files. "
    "Look for a loop that writes a log."
)

# By audit event, which of its arguments are paths that it changes.
_CHANGES = {
    **dict.fromkeys(("os.link", "os.rename", "os.symlink"), (0, 1)),
    **dict.fromkeys(("os.chflags", "os.chmod", "os.chown", "os.mkdir", "os.remove"), (0,)),
    **dict.fromkeys(("os.removexattr", "os.rmdir", "os.setxattr", "os.truncate"), (0,)),
    **dict.fromkeys(("os.utime", "shutil.rmtree", "sqlite3.connect", "_winapi.CreateFile"), (0,)),
    **dict.fromkeys(("shutil.copyfile", "_winapi.CopyFile2", "_winapi.CreateJunction"), (1,)),
}
_READS = {"os.listdir", "os.scandir", "os.chdir", "shutil.copyfile", "_winapi.CopyFile2"}
_NETWORK = "socket.bind socket.connect socket.getaddrinfo socket.gethostbyaddr socket.sendto"
_MORE_NETWORK = "socket.gethostbyname socket.getnameinfo socket.sendmsg syslog.syslog"
_PROGRAMS = "os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile os.system"
_REGISTRY = "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SaveKey winreg.SetValue"
_BANNED = {
    **dict.fromkeys(f"{_NETWORK} {_MORE_NETWORK}".split(), "use the network"),
    **dict.fromkeys(f"{_PROGRAMS} subprocess.Popen".split(), "start a program"),
    "_winapi.CreateProcess": "start a program",
    **dict.fromkeys(_REGISTRY.split(), "change the registry"),
    **dict.fromkeys(("os.kill", "os.killpg", "_winapi.OpenProcess"), "stop another program"),
}
_WATCHED = {"open", *_CHANGES, *_READS, *_BANNED}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# What compiled libraries load.
_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom"),
    *zoneinfo.TZPATH,  # conda's is its own, and Babel reads it
)


def protection() -> str:
    """In a line."""
    if not (version := landlock_version()):
        return "Protection: Python's audit hook, which stops accidents but not an attack."
    kept = "files, programs and TCP" if version >= 4 else "files and programs"
    return f"Protection: Linux's Landlock for {kept}, and Python's audit hook."


@cache
def landlock_version() -> int:
    """0 if there is none."""
    if sys.platform == "linux":
        from py_landlock import LandlockError, get_abi_version

        with suppress(LandlockError, OSError):
            return get_abi_version()
    return 0


def library_path() -> list[str]:
    """Of sys.path, what is Python's own or installed. A prefix itself may be the user's folder."""
    prefixes = tuple(os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix))  # noqa: PTH118
    return [p for p in sys.path if p.startswith((*LIBRARIES, *prefixes)) or p.endswith("-packages")]


def size_of(folder: Path) -> int:
    total = 0
    for root, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # it has just gone
                total += os.lstat(os.path.join(root, name)).st_size  # noqa: PTH118
    return total


class Confinement:
    """Once made, it holds for the life of the process."""

    def __init__(self, folder: Path, readable: Iterable[Path] | None) -> None:
        """With None, anything may be read."""
        self.written = set[str]()
        self.counting = False
        self._sizes: dict[str, int] = {}  # of files, when they were first written
        self._writable = _prefixes([folder, os.devnull])
        self._readable: tuple[str, ...] = ("",)
        places: list[str | Path] = ["/"]
        if readable is not None:
            own = [Path(prefix, "lib") for prefix in (sys.prefix, sys.base_prefix)]
            places = [*readable, *LIBRARIES, *library_path(), *own, *_SYSTEM]
            self._readable = (*self._writable, *_prefixes(places))
        if landlock_version():
            _lock(folder, [path for path in map(Path, places) if path.exists()])
        if sys.platform != "win32":
            import _posixsubprocess
            import resource

            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
            limit = MAX_WRITTEN if most == resource.RLIM_INFINITY else min(most, MAX_WRITTEN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, most))
            # multiprocessing calls this, which has no audit event before Python 3.14.
            vars(_posixsubprocess)["fork_exec"] = lambda *_: _refuse("start a program")
        sys.addaudithook(self._hear)

    def count_afresh(self) -> None:
        self.written.clear()
        self._sizes.clear()
        self.counting = True

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _WATCHED:
            return
        if event in _BANNED:
            if not (event == "os.kill" and arguments[0] == os.getpid()):
                _refuse(_BANNED[event])
        elif event == "open" and arguments[2] & _WRITING:
            self._change(arguments[0], grows=True)
        elif event == "open" or event in _READS:
            self._read(arguments[0])
        for number in _CHANGES.get(event, ()):
            self._change(arguments[number], grows=event in ("os.mkdir", "sqlite3.connect"))

    def _read(self, given: Any) -> None:
        if (path := _real(given)) and not path.startswith(self._readable):
            _refuse(f"read {os.fsdecode(given or '.')}, which is outside its folder")

    def _change(self, given: Any, grows: bool) -> None:
        if given == ":memory:" or not (path := _real(given)):
            return
        if not path.startswith(self._writable):
            _refuse(f"change {os.fsdecode(given)}, which is outside its folder")
        if not self.counting or path == self._writable[-1]:
            return
        self.written.add(path)
        if grows:
            sizes = {one: size for one in {*self._sizes, path} if (size := _size(one)) >= 0}
            self._sizes = {one: self._sizes.get(one, size) for one, size in sizes.items()}
            grown = sum(sizes.values()) - sum(self._sizes.values())
            self._sizes.setdefault(path, 0)
            if len(self._sizes) > MAX_FILES or grown >= MAX_WRITTEN:
                raise OSError(errno.EFBIG, WROTE_TOO_MUCH)


def _lock(folder: Path, readable: Iterable[Path]) -> None:
    from py_landlock import AccessFs, Landlock

    lock = Landlock(strict=False).allow_read_write(folder)
    lock.add_path_rule(folder, access=AccessFs.REFER | AccessFs.TRUNCATE)
    lock.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    for path in readable:
        listing = AccessFs.READ_DIR if path.is_dir() else AccessFs(0)
        lock.add_path_rule(path, access=AccessFs.READ_FILE | listing)
    lock.apply()


def _real(path: Any) -> str:
    """It ends in a separator. An open file has none."""
    if isinstance(path, int):
        return ""
    return os.path.normcase(os.path.realpath(os.fsdecode(path or "."))).rstrip(os.sep) + os.sep


def _prefixes(paths: Iterable[str | Path]) -> tuple[str, ...]:
    return tuple(map(_real, paths))


def _size(path: str) -> int:
    try:
        return os.lstat(path[:-1]).st_size
    except OSError:
        return -1


def _refuse(deed: str) -> NoReturn:
    raise PermissionError(errno.EACCES, f"In a tournament, a bot may not {deed}")
