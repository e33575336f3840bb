"""The one page that every such tab loads. Every script and style is in it."""

import gzip
from functools import cache
from hashlib import sha256

from ...engine import DECK
from ...page.reader import in_each, preset
from ...text import languages, tr
from ...web.files import SOCKET, render, scripts, style_sheet
from ...web.traits import stage_words
from ..answers import FULL_HOUSE, TEMPLATE_WORDS, PlainHandler


@cache
def _scripts() -> dict[str, str]:
    return scripts() | {"line.js": (SOCKET / "line.js").read_text(encoding="utf-8")}


@cache
def edition() -> str:
    """A page that outlives its server must not speak to a later release with its old scripts."""
    return sha256(repr((_scripts(), style_sheet())).encode()).hexdigest()[:16]


@cache
def _compressed(base_url: str) -> bytes:
    said = (*TEMPLATE_WORDS, *FULL_HOUSE)
    page = render(
        "socket.html.j2",
        preset=preset(),
        words=in_each(languages(), lambda: {one: tr(one) for one in said}),
        styles=style_sheet(),
        settings={
            "socket": f"{base_url}socket?edition={edition()}",
            "scripts": _scripts(),
            "cards": list(DECK),
            "words": in_each(languages(), stage_words),
        },
    )
    return gzip.compress(page.encode(), compresslevel=6, mtime=0)


class SocketPageHandler(PlainHandler):
    def head(self) -> None:
        """For a health check."""

    def get(self) -> None:
        page = _compressed(self.settings["base_url"])
        self.set_header("Cache-Control", "no-cache")  # asked for each time, and sent once
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(page)
        else:
            self.write(gzip.decompress(page))
