"""JSON made small, for a link or a code. zlib's checksum notices any damage."""

import json
import zlib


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
