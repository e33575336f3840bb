"""Texts that outlast a screen, by key: stars, settings and unfinished games."""

from itertools import count
from pathlib import Path


class Storage:
    """Keeps its texts in memory. To keep them elsewhere, override `read`, `write` and `keys`."""

    nicknamed = False  # its owner has a name already, and may choose only a face

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def read(self, key: str) -> str:
        return self._texts.get(key, "")

    def write(self, key: str, text: str) -> None:
        """An empty text removes the key."""
        self._texts[key] = text
        if not text:
            del self._texts[key]

    def keys(self) -> list[str]:
        return list(self._texts)

    def keys_from(self, prefix: str) -> list[str]:
        return [key for key in self.keys() if key.startswith(prefix)]

    def texts_from(self, prefix: str) -> dict[str, str]:
        return {key: self.read(key) for key in self.keys_from(prefix)}

    def replace(self, key: str, text: str, spare: str) -> None:
        """Write over what `read` gives. If somebody else got there first, write under `spare`."""
        self.write(key, text)

    def set_aside(self, key: str) -> Path | None:
        """Keep a damaged text where nothing overwrites it. If that is a file, say which."""
        places = (f"damaged-{number}:{key}" for number in count(1))
        self.write(next(place for place in places if not self.read(place)), self.read(key))
        self.write(key, "")
        return None
