"""The files of a zip or a folder, listed alike. Nothing is unpacked before it is read."""

import os
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from time import mktime
from typing import NamedTuple, NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..base.errors import PedroError
from ..text import tr

_JUNK = ("__macosx", "__pycache__", "site-packages", "venv", "thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # a member's flags
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


class Quota(NamedTuple):
    size: int
    files: int


CLASS = Quota(200_000_000, 10_000)
PUPIL = Quota(50_000_000, 1_000)  # for one file, or a zip inside
DEEPEST = 3  # zips within zips


class Item(NamedTuple):
    """A file. An empty folder is one too, whose name is empty."""

    parts: tuple[str, ...]
    read: Callable[[], bytes] = bytes  # a PedroError says what is wrong, to follow the file's name
    size: int = 0
    saved: float = 0  # the minute; copying a folder makes the seconds meaningless
    path: Path | None = None  # if it is on the disk

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    @property
    def suffix(self) -> str:
        return suffix_of(self.parts[-1])

    @property
    def stem(self) -> str:
        return _as_meant(self.parts[-1]).stem


def suffix_of(name: str) -> str:
    return _as_meant(name).suffix.lower()


def _as_meant(name: str) -> PurePosixPath:
    """Some browsers save a notebook as bot.ipynb.txt."""
    return PurePosixPath(re.sub(r"(?i)(?<=\.ipynb)\.(txt|json)$", "", name))


def is_junk(name: str) -> bool:
    """What systems and editors leave about, as .ipynb_checkpoints and Word's ~$essay.docx."""
    return name.lower() in _JUNK or (name.startswith((".", "~$")) and name != "..")


def refused(why: str) -> NoReturn:
    raise PedroError(why)


def on_disk(path: Path, room: Quota = PUPIL) -> Item:
    def read() -> bytes:
        try:
            if path.stat().st_size > room.size:
                refused(too_big(room))
            return path.read_bytes()
        except OSError as error:
            refused(_unreadable(error))

    item = Item((_legible(os.fsencode(path.name)),), read, path=path)
    with suppress(OSError):  # reading it will say why
        return item._replace(size=path.stat().st_size, saved=path.stat().st_mtime // 60)
    return item


def in_memory(name: str, data: bytes) -> Item:
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return Item(tuple(parts), partial(bytes, data), len(data))


def in_folder(folder: Path) -> Iterator[Item]:
    """With the folder's own name in front."""
    unreadable: list[OSError] = []

    def parts(path: str) -> tuple[str, ...]:
        inside = Path(folder.name, Path(path).relative_to(folder))
        return tuple(_legible(os.fsencode(part)) for part in inside.parts)

    for root, folders, files in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not is_junk(name))
        yield Item((*parts(root), ""))
        for path in sorted(Path(root, name) for name in files if not is_junk(name)):
            if path.is_file():
                yield on_disk(path)._replace(parts=parts(str(path)))
    for error in unreadable:
        yield Item(parts(error.filename), partial(refused, _unreadable(error)))


def in_zip(data: bytes, room: Quota) -> list[Item]:
    # Listing a million members would take long. Some leeway is for the junk among them.
    if data.count(b"PK\1\2") > 10 * CLASS.files:
        refused(too_many(room))
    try:
        archive = ZipFile(BytesIO(data))
    except _DAMAGE:
        refused(tr("is damaged or cut off, or it is no zip."))
    members = (_member(archive, info) for info in archive.infolist())
    items = [item for item in members if not any(map(is_junk, item.parts))]
    if len(items) > room.files:
        refused(too_many(room))
    if sum(item.size for item in items) > room.size:  # zipfile unpacks no more than is declared
        refused(too_big(room))
    return items


class Unpacking:
    """Opens zips within zips, which have so much room between them."""

    def __init__(self, whole: Quota, each: Quota) -> None:
        self._room = self._whole = whole
        self._each = each  # but one that is on the disk may take all the room

    def opened(self, item: Item, depth: int = 0) -> Iterator[Item]:
        """A zip counts as a folder of that name. A bad one stays, and reading it says why."""
        if item.suffix != ".zip":
            yield item
            return
        try:
            if depth == DEEPEST:
                refused(tr("lies inside too many other zips."))
            data = (on_disk(item.path, self._whole) if item.path else item).read()
            own = self._whole if item.path else self._each
            members = in_zip(data, Quota(*map(min, self._room, own)))
        except PedroError as error:
            yield item._replace(read=partial(refused, str(error)), path=None)
            return
        size = sum(member.size for member in members)
        self._room = Quota(self._room.size - size, self._room.files - len(members))
        for member in members or [Item(("",))]:
            yield from self.opened(member._replace(parts=item.parts + member.parts), depth + 1)


def too_big(room: Quota) -> str:
    return tr("is too big: the limit is {n} MB, packed or unpacked.", n=room.size // 10**6)


def too_many(room: Quota) -> str:
    return tr("holds too many files: the limit is {n}.", n=f"{room.files:,}")


def _unreadable(error: OSError) -> str:
    return tr("cannot be read ({cause}).", cause=error.strerror)


def _member(archive: ZipFile, info: ZipInfo) -> Item:
    *folders, file = (name := _name(info)).split("/")
    parts = (*(part for part in folders if part not in ("", ".", "..")), file)

    def read() -> bytes:
        if ".." in name.split("/") or PureWindowsPath(name).anchor:
            refused(tr("has a path that leads out of the zip, so it was not unpacked."))
        if info.flag_bits & _ENCRYPTED:
            refused(tr("is locked with a password. Zip it again without one."))
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without bounds
            refused(tr("is packed in an unusual way. Zip it again with the usual method, Deflate."))
        try:
            with archive.open(info) as member:
                return member.read(info.file_size + 1)
        except _DAMAGE:
            refused(tr("is damaged inside the zip."))

    return Item(parts, read, info.file_size, mktime((*info.date_time, 0, 0, -1)) // 60)


def _name(info: ZipInfo) -> str:
    raw = info.orig_filename.encode("utf-8" if info.flag_bits & _UTF_8 else "cp437")
    return _legible(raw.replace(b"\0", b"")).replace("\\", "/")


def _legible(name: bytes) -> str:
    """macOS writes UTF-8 without saying so, and splits off accents. Windows uses a code page."""
    try:
        return unicodedata.normalize("NFC", name.decode())
    except UnicodeDecodeError:
        return name.decode("cp850")
