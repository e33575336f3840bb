"""JSON made small, for a link or a code. zlib's checksum notices any damage."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from ..text import Message, tr
from .errors import PedroError

MAX_CODE = 1_900  # letters, since a link is read up to its 2,000th and has more to say

T = TypeVar("T")


class LinkCode(NamedTuple):
    """One kind of code: a digit for its version, and then its packed value in base 64."""

    version: str
    most_bytes: int  # once unpacked
    damaged: Message

    def write(self, value: object) -> str:
        return self.version + urlsafe_b64encode(pack(value)).decode().rstrip("=")

    def read(self, code: str, build: Callable[[Any], T]) -> T:
        """`build` may take the value's shape for granted: where it trips, that is damage."""
        if self.version < code[:1] <= "9":
            raise PedroError(tr("The link is from a newer release. Upgrade pedro-widget."))
        if code[:1] != self.version or len(code) > MAX_CODE:
            raise PedroError(tr(self.damaged))
        try:
            return build(unpack(urlsafe_b64decode(code[1:] + "=="), self.most_bytes))
        except (LookupError, TypeError, ValueError) as error:
            raise PedroError(tr(self.damaged)) from error


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 9)


def unpack(packed: bytes, most: int) -> object:
    """None if it is damaged, cut off, or longer than `most` bytes."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(packed, most)
        return json.loads(text) if unpacker.eof else None
    except (ValueError, RecursionError, zlib.error):
        return None
