"""The scripts and styles that the page loads: the only files that a visitor can read."""

import gzip
import mimetypes
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from tornado.web import HTTPError

from ..answers import PlainHandler

# Windows takes media types from its registry, where scripts are often listed as plain text.
TEXT = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def files_in(folders: Iterable[str | Path], prefix: str) -> dict[str, Path]:
    """Each file by its address. Of two with the same name, the earlier folder's is kept."""
    found: dict[str, Path] = {}
    for folder in map(Path, folders):
        for path in folder.rglob("*"):
            if path.is_file():
                found.setdefault(f"{prefix}/{path.relative_to(folder).as_posix()}", path)
    return found


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=4)


class AssetHandler(PlainHandler):
    def initialize(self, files: Mapping[str, Path]) -> None:
        self.files = files

    def get(self, name: str) -> None:
        if not (path := self.files.get(name)):
            raise HTTPError(404)
        kind = TEXT.get(path.suffix) or mimetypes.guess_type(path)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        # Every address holds a version or a hash, so what it names never changes.
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if path.suffix in TEXT and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(compressed(path))
        else:
            self.write(path.read_bytes())

    def compute_etag(self) -> None:
        return None
