"""Zips and notebooks as pupils, their computers and the platforms write them."""

import json
import zipfile
from io import BytesIO

from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.paper.solutions import solved


def bot(condition="True", name="my_bot"):
    return f"def {name}(view, rng):\n    assert {condition}\n    return view.hand[0]\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


class Unflagged(zipfile.ZipInfo):
    """A member whose name is in an encoding that the zip does not state."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.encoding = encoding

    def _encodeFilenameFlags(self):
        return self.filename.encode(self.encoding), 0


def zipped(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            member = Unflagged(name, encoding) if encoding else zipfile.ZipInfo(name)
            archive.writestr(member, content, method)
    return data.getvalue()


def locked(data):
    """With its last member marked as encrypted."""
    at = data.rindex(b"PK\1\2") + 8
    return data[:at] + bytes([data[at] | 1]) + data[at + 1 :]


def notebook(*cells, lesson=None, filled=True):
    """One of our lessons, or an empty notebook, with more cells at its end."""
    book = {"cells": [], "nbformat": 4, "nbformat_minor": 4, "metadata": {}}
    if lesson:
        book = json.loads(next(shipped_notebooks().glob(f"bots/{lesson}-*")).read_bytes())
        book = solved(book) if filled else book
    book["cells"] += [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps(book)
