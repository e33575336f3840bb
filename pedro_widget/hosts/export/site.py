"""An export's files, and their names."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from ...base.errors import PedroError
from ...learning.courses.course import Course
from ...web.files import EXPORT
from .archives import Files, zipped
from .contents import downloads
from .folder import ExportFolder
from .head import EDITION, dressing, head
from .index import index
from .licences import licences
from .lite.app import addresses, lite_files
from .lite.kernel import kernel_downloads
from .lite.shelf import Shelf
from .lite.wheels import wheels
from .trial import NEEDED, start_once

KEEPER = EXPORT / "offline.js"


def export(folder: Path, course: Course, address: str = "", shelf: Shelf | None = None) -> int:
    """Gives the bytes written. `address` is where the page will be, for the link's preview."""
    with _files_explained(folder):
        target = ExportFolder(folder)
        target.fill(files := exported(course, address, shelf))
        start_once(_read_back(folder, files, NEEDED))
    return sum(map(len, files.values()))


def exported(course: Course, address: str = "", shelf: Shelf | None = None) -> Files:
    with _files_explained("the export's cache"):
        contents = downloads(course, notebooks=bool(shelf))
        libraries = wheels() if shelf else {}
        terms = {"licences.txt": licences(libraries).encode()}
        if not shelf:
            return site(course, contents, address) | terms
        more = {**kernel_downloads(libraries), "files.zip": zipped(shelf.others)}
    packed, listing = _packed(contents | more)
    del listing["desk.zip"]
    return {
        **packed,
        **lite_files(shelf, libraries, listing),
        ".nojekyll": b"",  # or GitHub Pages would leave out names that begin with _
        **site(course, contents, address, addresses(shelf)),
        **terms,
    }


def site(
    course: Course, contents: Files, address: str = "", notebooks: Mapping[str, str] | None = None
) -> dict[str, bytes]:
    """Each file comes after those that it names. `notebooks` has the address of each."""
    packed, listing = _packed(contents)
    dress = dressing(course)
    page = index(course, listing, head(course, address, notebooks or {}), bool(notebooks))
    edition = sha256(b"".join([page.encode(), *dress.values()])).hexdigest()[:16]
    # If the host labels a file as gzip, a browser checks it unpacked. Either sum will do.
    sums = {
        url: f"{_integrity(data)} {_integrity(content)}"
        for (url, data), content in zip(packed.items(), contents.values(), strict=True)
    }
    kept = json.dumps({"edition": edition, "files": sums})
    return {
        **packed,
        **dress,
        "index.html": page.replace(EDITION, edition).encode(),
        "offline.js": f"const EXPORT = {kept};\n".encode() + KEEPER.read_bytes(),
    }


def _packed(contents: Files) -> tuple[dict[str, bytes], dict[str, dict[str, object]]]:
    """The files, and by name the `url` and the `size` of each, and its size `unpacked`."""
    packed, listing = {}, dict[str, dict[str, object]]()
    for name, content in contents.items():
        data = _gzipped(content)
        url = f"{_stem(name)}.{sha256(data).hexdigest()[:12]}.bin"
        packed[url], listing[name] = data, {"url": url, "size": len(data), "unpacked": len(content)}
    return packed, listing


def _stem(name: str) -> str:
    return name.removesuffix(".zip").replace(".", "-")


def _read_back(folder: Path, written: Files, names: Iterable[str]) -> Files:
    urls = {url.partition(".")[0]: url for url in written if url.endswith(".bin")}
    return {name: gzip.decompress((folder / urls[_stem(name)]).read_bytes()) for name in names}


@lru_cache(16)  # the page and the notebooks share most of theirs
def _gzipped(content: bytes) -> bytes:
    """Here, since a host may not. The name ends in .bin, so that no host unpacks or refuses it."""
    return gzip.compress(content, 6, mtime=0)


@contextmanager
def _files_explained(place: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise PedroError(
            f"Cannot use {error.filename or place}: {error.strerror}. Choose a folder that you "
            "may write to and that has room. PEDRO_CACHE names another for the downloads."
        ) from error


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
