"""`pedro export`."""

import re
from pathlib import Path

from ..base.errors import PedroError
from ..hosts.export import export
from ..learning.courses.file import built_in
from .courses import opened


def write_page(folder: Path, course: Path | None, url: str | None) -> None:
    address = "" if url is None else _address(url)
    size = export(folder, opened(course) if course else built_in(), address)
    print(f"Wrote the page to {folder} ({size / 1e6:.1f} MB). Put that folder on any web site.")
    print(f'To try it first: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    print("Then open http://127.0.0.1:8000/")


def _address(url: str) -> str:
    """Of the folder, though it may have been copied from the open page."""
    if not (found := re.fullmatch(r"(https?://[^\s/?#][^\s?#]*)([?#]\S*)?", url.strip())):
        raise PedroError("--url takes the page's whole address, as in https://example.org/pedro/")
    return found[1].removesuffix("index.html").rstrip("/") + "/"
