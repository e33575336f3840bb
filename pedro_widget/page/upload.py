"""Many files at once, of any size. controls.js sends them end to end, in pieces, as it is asked."""

import json
from base64 import b64decode
from collections.abc import Callable, Sequence
from itertools import accumulate

import htpy as h

from ..base.errors import PedroError
from ..text import tr
from .page import Fields, Form, Page


class Upload:
    def __init__(
        self,
        read: Callable[[Sequence[tuple[str, bytes]]], object],
        most_bytes: int,
        most_files: int,
    ) -> None:
        """`read` gets each file's name and bytes. If it is slow, mark it with `resumes`."""
        self._read, self._most_bytes, self._most_files = read, most_bytes, most_files
        self._stamp = ""  # of the choice that is being sent
        self._files: list[tuple[str, int]] = []
        self._data = bytearray()

    @property
    def share(self) -> float | None:
        """What has come, while more is on its way."""
        return len(self._data) / self._size if self._files else None

    @property
    def _size(self) -> int:
        return sum(size for _, size in self._files)

    def button(
        self, ui: Page, name: str, label: str, kind: str = "", *, folder: bool = False
    ) -> h.Element:
        chooser = h.input(
            ".pp-unseen",
            type="file",
            multiple=True,
            webkitdirectory=folder,
            data_act=ui.offer(name, Form(self._receive)),
            data_wanted=f"{self._stamp} {len(self._data) if self._files else 'none'}",
        )
        return h.label(class_=["pp-button", kind and f"pp-{kind}"])[label, chooser]

    def _receive(self, fields: Fields) -> None:
        """The first piece lists the files. One small file may come alone, with its name."""
        piece, stamp = b64decode(fields.get("file", "")), fields.get("stamp", "")
        if "file_name" in fields:
            self._begin(stamp, [(fields["file_name"], len(piece))])
        elif "files" in fields:
            self._begin(
                stamp, [(str(name), int(size)) for name, size in json.loads(fields["files"])]
            )
        elif not self._files or stamp != self._stamp:
            return
        self._data += piece
        if len(self._data) >= self._size:
            files, data, self._files, self._data = self._files, self._data, [], bytearray()
            ends, whole = accumulate(size for _, size in files), memoryview(data)
            spans = zip(files, ends, strict=True)
            self._read([(name, bytes(whole[end - size : end])) for (name, size), end in spans])

    def _begin(self, stamp: str, files: list[tuple[str, int]]) -> None:
        self._stamp, self._files, self._data = stamp, [], bytearray()
        if len(files) > self._most_files or sum(size for _, size in files) > self._most_bytes:
            raise PedroError(
                tr(
                    "That is too much at once: the limit is {n} MB, in {files} files. "
                    "Give it in parts.",
                    n=self._most_bytes // 10**6,
                    files=self._most_files,
                )
            )
        self._files = files
