"""`pedro export`."""

import re
from pathlib import Path

from ..base.errors import PedroError
from ..hosts.export import Shelf, export
from ..learning.courses.file import built_in
from .courses import opened


def write_page(folder: Path, course: Path | None, url: str | None, shelf: Shelf | None) -> None:
    address = "" if url is None else _address(url)
    size = export(folder, opened(course) if course else built_in(), address, shelf)
    print(f"Wrote the page to {folder} ({size / 1e6:.1f} MB). Put that folder on any web site.")
    if shelf and shelf.others:
        names = ", ".join([*shelf.others][:5]) + " and more" * (len(shelf.others) > 5)
        print(f"It also holds the files beside your notebooks, for anybody to read: {names}.")
    print(f'To try it first: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
    print("Then open http://127.0.0.1:8000/")


def _address(url: str) -> str:
    """Of the folder, though it may have been copied from the open page."""
    if not (found := re.fullmatch(r"(https?://[^\s/?#][^\s?#]*)([?#]\S*)?", url.strip())):
        raise PedroError("--url takes the page's whole address, as in https://example.org/pedro/")
    return found[1].removesuffix("index.html").rstrip("/") + "/"
