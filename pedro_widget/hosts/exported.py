"""An export's files, served beside a class. Its notebooks run in the pupils' own browsers."""

import asyncio
import gzip
import mimetypes
from collections.abc import Mapping
from functools import cache
from zlib import crc32

from tornado.web import HTTPError

from .answers import PlainHandler

EXPORT_PATH = "notebooks/"
# Not the system's table, where Windows may call a script plain text.
_TYPES = mimetypes.MimeTypes()
_packed = cache(gzip.compress)
_checksum = cache(crc32)


class ExportHandler(PlainHandler):
    def initialize(self, files: Mapping[str, bytes]) -> None:
        self._files = files

    async def get(self, path: str) -> None:
        name = f"{path}index.html" if not path or path.endswith("/") else path
        if f"{path}/index.html" in self._files:  # as any web server does; JupyterLite relies on it
            self.redirect(f"{self.request.path}/?{self.request.query}")
            return
        if (data := self._files.get(name)) is None:
            raise HTTPError(404)
        self.set_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
        self.set_header("Vary", "Accept-Encoding")
        if name.endswith(".bin"):  # gzipped already, with its checksum in its name
            self.set_header("Cache-Control", "max-age=31536000, immutable")
        else:
            self.set_header("Cache-Control", "no-cache")
            if "gzip" in self.request.headers.get("Accept-Encoding", ""):
                self.set_header("Content-Encoding", "gzip")
                data = await asyncio.to_thread(_packed, data)
        self.set_header("Etag", f'"{_checksum(data):x}"')
        if self.check_etag_header():
            self.set_status(304)
        else:
            self.write(data)
